use serde_json::json;

use crate::fake::{Jev, Reply};

const MAP: &str = "map rows.csv --column text -q Angry? --no-cache";

fn with_tickets() -> Jev {
    let jev = Jev::new();
    jev.write("rows.csv", "id,text\na,Refund me\nb,Thanks\nc,Refund me\nd,Hmm\n");
    jev.answer(|request| match request {
        _ if request.contains("Refund") => 0.95,
        _ if request.contains("Thanks") => 0.02,
        _ => 0.6,
    });
    jev
}

/// Rows that say "Row 0", "Row 1" and so on.
fn numbered(count: usize) -> String {
    (0..count).fold("id,text\n".to_owned(), |rows, at| rows + &format!("{at},Row {at}\n"))
}

#[test]
fn each_distinct_row_is_asked_once_and_every_row_is_written() {
    let jev = with_tickets();
    let run = jev.run(&format!("{MAP} --out out.csv"));
    assert_eq!((run.code, &*run.stdout), (0, ""));
    assert_eq!(run.states(), ["Refund me", "Thanks", "Hmm"]);
    assert_eq!(
        jev.read("out.csv"),
        "id,text,answer,error\na,Refund me,0.95,\nb,Thanks,0.02,\nc,Refund me,0.95,\nd,Hmm,0.6,\n"
    );
    assert_eq!(jev.list("."), ["out.csv", "out.csv.jev-journal", "rows.csv"]);
    assert_eq!(
        run.stderr,
        "\
4 of 4 rows answered. Wrote 4 to out.csv.
3 asked, 1 identical to others. jev-1.14.0, 900 tokens, $0.000038, 0.2 s.
answer: yes 3, no 1
Uncertain: 1
Least certain:
  row 5 (d): answer is yes (0.60)
  row 2 (a): answer is yes (0.95)
  row 4 (c): answer is yes (0.95)
  row 3 (b): answer is no (0.98)
Read rows.csv as CSV, header in row 1: 4 rows, judged by \"text\".
"
    );
}

#[test]
fn the_output_keeps_the_inputs_separator_and_values_and_a_blank_row_is_no_failure() {
    let jev = with_tickets();
    jev.write("rows.csv", "Tickets\n\nn;text\n-1.5e-3;\"Refund\nme\"\n\n-;\n-5%;Hmm,=A1\n");
    let run = jev.run(&format!("{MAP} --out out.csv"));
    assert_eq!(jev.read("out.csv"), "n;text;answer;error\n-1.5e-3;\"Refund\nme\";0.95;\n-;;;\n-5%;\"Hmm,'=A1\";0.6;\n");
    assert!(run.code == 0 && run.stderr.starts_with("2 of 3 rows answered, 1 blank."));
    assert!(run.stderr.contains("row 7: answer is yes") && run.stderr.contains("split at \";\", header in row 3"));
    assert_eq!(jev.run(MAP).stdout.lines().nth(1), Some(r#"{"row":2,"id":2,"skipped":"blank"}"#));
}

#[test]
fn a_code_page_is_read_once_it_is_named() {
    for (label, bytes, text) in [
        ("windows-1252", &b"Caf\xe9 \x80"[..], "Café €"),
        ("GBK", b"\xcd\xcb\xbf\xee", "退款"),
        ("cp932", b"\x95\x5c", "表"),
    ] {
        let jev = Jev::new();
        jev.write("rows.csv", [b"id,text\n1,", bytes].concat());
        assert!(jev.run(MAP).refusal().contains("Line 2 is not UTF-8 text. Name the file's encoding with --encoding"));
        assert_eq!(jev.run(&format!("{MAP} --encoding {label}")).states(), [text]);
    }
}

#[test]
fn one_of_several_lists_is_picked_by_its_path() {
    let jev = Jev::new();
    jev.write("a.json", r#"{"open":["a"],"more":{"shut":["b"]}}"#);
    assert_eq!(jev.run("map a.json -q So? --list more.shut").states(), ["b"]);
    assert!(jev.run("map a.json -q So? --list shut").refusal().contains(r#"Its lists are "open", "more.shut"."#));
}

#[test]
fn a_sample_is_spread_over_the_file_and_counts_towards_the_full_run() {
    let jev = Jev::new();
    jev.write("rows.csv", numbered(100));
    let run = |limit: &str| jev.run(&format!("{MAP} --out out.csv {limit}"));
    let sample = run("--limit 10").states();
    assert!(sample.len() == 10 && sample.iter().any(|state| state.as_str().unwrap()[4..].parse::<u32>().unwrap() > 50));
    assert_eq!(jev.read("out.csv").lines().count(), 11);
    assert_eq!([run("--limit 10").requests.len(), run("--limit 15").requests.len()], [0, 5]);
    let full = run("");
    assert!(full.requests.len() == 85 && !full.stderr.contains("Note"));
}

#[test]
fn piped_lines_are_ranked_onto_standard_output() {
    let run = with_tickets().command("map - -q Angry? --top 2").input("Thanks\nHmm\nRefund me\n").run();
    assert_eq!(
        run.stdout,
        r#"{"row":3,"id":3,"answers":{"answer":{"type":"noul","noul":0.95}}}
{"row":2,"id":2,"answers":{"answer":{"type":"noul","noul":0.6}}}
"#
    );
}

#[test]
fn a_run_that_a_cap_stopped_goes_on_the_next_day() {
    let jev = Jev::new();
    jev.write("rows.csv", numbered(5));
    let line = format!("{MAP} --out out.csv --max-requests-per-day 3 --json");
    let first = jev.run(&line);
    assert_eq!((first.code, &first.json()["error"]["code"]), (2, &json!("budget")));
    assert_eq!(first.states(), ["Row 0", "Row 1", "Row 2"]);

    jev.host.clock_jump_ms.set(86_400_000.0);
    let second = jev.run(&line);
    assert_eq!((second.code, second.states()), (0, vec![json!("Row 3"), json!("Row 4")]));
    assert_eq!(
        jev.read("out.csv"),
        "id,text,answer,error\n0,Row 0,0.9,\n1,Row 1,0.9,\n2,Row 2,0.9,\n3,Row 3,0.9,\n4,Row 4,0.9,\n"
    );
}

#[test]
fn answers_follow_their_rows_when_the_file_is_reordered() {
    let jev = with_tickets();
    jev.run(&format!("{MAP} --out out.csv"));
    jev.write("rows.csv", "id,text\nz,New\nb,Thanks\na,Refund me\n");
    assert_eq!(jev.run(&format!("{MAP} --out out.csv")).states(), ["New"]);
    assert_eq!(jev.read("out.csv"), "id,text,answer,error\nz,New,0.6,\nb,Thanks,0.02,\na,Refund me,0.95,\n");
}

#[test]
fn ctrl_c_keeps_the_answers_in_flight_and_a_rerun_asks_only_the_rest() {
    let jev = Jev::new();
    jev.write("rows.csv", numbered(20));
    let first = jev.command(MAP).meanwhile(100.0, || jev.press_ctrl_c()).run();
    assert_eq!((first.code, first.requests.len()), (2, 8));
    assert_eq!(jev.list("~/.jev-decisions/unfinished").len(), 1);

    let second = jev.run(MAP);
    assert_eq!(second.states(), (8..20).map(|at| format!("Row {at}")).collect::<Vec<_>>());
    assert_eq!((second.code, second.stdout.matches(r#""noul":0.9"#).count()), (0, 20));
    assert_eq!(jev.list("~/.jev-decisions/unfinished"), [""; 0]);
}

#[test]
fn a_journal_that_was_cut_in_the_middle_of_a_line_costs_only_that_row() {
    let jev = with_tickets();
    let line = format!("{MAP} --out out.csv");
    jev.run(&line);
    let (whole, journal) = (jev.read("out.csv"), jev.read("out.csv.jev-journal"));
    // As a process leaves things that is killed while it records its last answer.
    jev.write("out.csv.jev-journal", &journal[..journal.rfind("0.6").unwrap()]);
    std::fs::remove_file(jev.machine.path("out.csv")).unwrap();
    assert_eq!(jev.run(&line).states(), ["Hmm"]);
    assert_eq!(jev.read("out.csv"), whole);
    assert_eq!(jev.run(&line).requests.len(), 0);
}

#[test]
fn a_row_that_fails_gets_an_error_and_no_number() {
    let jev = with_tickets();
    jev.host.enqueue([Reply::text(413, "")]);
    let run = jev.run(MAP);
    let rows: Vec<serde_json::Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
    let outcomes: Vec<_> =
        rows.iter().map(|row| json!([row["answers"]["answer"]["noul"], row["error"]["code"]])).collect();
    assert_eq!(json!(outcomes), json!([[null, "too-large"], [0.02, null], [null, "too-large"], [0.6, null]]));
    assert_eq!(run.code, 2);
}

#[test]
fn an_output_is_never_named_for_a_format_that_it_does_not_have() {
    for name in ["out.numbers", "out.xls", "out.csv.gz"] {
        assert!(with_tickets().run(&format!("{MAP} --out {name}")).refusal().contains("cannot be written"));
    }
}
