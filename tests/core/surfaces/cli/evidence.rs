//! What counts as evidence in `jev calibrate`, what a policy keeps of it, and what the report says.

use serde_json::{Value, json};

use crate::fake::{Jev, Reply};

fn rows(count: usize, row: impl Fn(usize) -> String) -> String {
    (0..count).map(|at| row(at) + "\n").collect()
}

/// The model says yes to a refund and is unsure of a maybe. `labelled.csv` has 200 rows that it gets right.
fn shop() -> Jev {
    let jev = Jev::new();
    jev.answer(|request| match request {
        _ if request.contains("Refund") => 0.9,
        _ if request.contains("Maybe") => 0.4,
        _ => 0.1,
    });
    let pair = |at| format!("R{at},Hello,Refund {at},yes\nT{at},Hello,Thanks {at},no");
    jev.write("labelled.csv", format!("id,subject,body,label\n{}", rows(100, pair)));
    jev
}

fn with_policy(flags: &str) -> Jev {
    let jev = shop();
    assert_eq!(jev.run(&format!("calibrate labelled.csv -q Money? --save p.json {flags}")).code, 0);
    jev
}

fn of_scores(scores: &str, flags: &str) -> Value {
    let jev = Jev::without_key();
    jev.write("scores.csv", format!("label,score\n{scores}"));
    jev.run(&format!("calibrate scores.csv --json {flags}")).json()
}

#[test]
fn a_positive_label_is_known_however_it_is_spelled_and_no_gap_or_total_is_a_negative() {
    let counts = |found: Value| json!([found["positives"], found["negatives"], found["unlabelled"]]);
    assert_eq!(counts(of_scores("1,0.9\n1.0,0.8\n0,0.1\n0.0,0.2\n", "--positive 1")), json!([2, 2, 0]));
    let few = "spam,0.9\nSpam.,0.8\nham,0.1\n?,0.5\nnull,0.5\nTotal,2.8\n";
    assert_eq!(counts(of_scores(few, "--positive spam")), json!([2, 1, 3]));
    assert_eq!(counts(of_scores("spam,0.9\nham,0.1\n-,0.5\n-,0.6\n—,0.5\n", "--positive spam")), json!([1, 1, 3]));
    assert_eq!(counts(of_scores("+,0.9\n-,0.1\n-,0.2\n", "--positive +")), json!([1, 2, 0]));

    let many = rows(20, |_| "spam,0.9\nham,0.1\nnews,0.2".to_owned()) + "spma,0.9\n20 spam,24\n";
    let found = of_scores(&many, "--positive spam");
    let strays =
        "Left out, since each may be a slip or a total: \"spma\" (1 row: row 62), \"20 spam\" (1 row: row 63).";
    assert_eq!(found["notes"], json!(["Counted as no: \"ham\" (20), \"news\" (20).", strays]));
    assert_eq!(counts(found), json!([20, 40, 2]));
}

#[test]
fn capitals_with_accents_are_labels_and_the_first_json_row_needs_none() {
    assert_eq!(of_scores("SÍ,0.9\nNO,0.1\n", "")["positives"], 1);
    let jev = Jev::new();
    jev.write(
        "rows.jsonl",
        "{\"text\":\"a\"}\n{\"text\":\"b\",\"label\":1}\n{\"text\":\"c\",\"label\":0,\"score\":0}\n",
    );
    assert_eq!(jev.run("calibrate rows.jsonl -q So? --column text").states(), ["b", "c"]);
    let found = jev.run("calibrate rows.jsonl --json").json();
    assert_eq!([&found["unlabelled"], &found["errors"], &found["scored"]], [1, 1, 1]);
}

#[test]
fn unknown_labels_are_all_listed_with_their_counts_before_anything_is_asked() {
    let jev = Jev::new();
    jev.write("rows.csv", format!("text,label\na,billing\n{}b,odd 0\n", rows(15, |at| format!("t{at},odd {at}"))));
    let run = jev.run("calibrate rows.csv -q Team? --options billing,technical");
    assert!(run.refusal().contains(": \"odd 0\" (2 rows, from row 3), \"odd 1\" (1 row: row 4), "));
    assert_eq!(run.refusal().matches("\"odd ").count(), 15);
}

#[test]
fn ten_texts_repeated_twenty_times_are_worth_ten() {
    let jev = shop();
    let row = |at: usize| {
        let (text, label) = if at.is_multiple_of(2) { ("Refund", "yes") } else { ("Thanks", "no") };
        format!("{at},{text}{}{},{label}", " ".repeat(1 + at / 100), at % 10)
    };
    jev.write("ten.csv", format!("id,body,label\n{}", rows(10, row)));
    jev.write("copies.csv", format!("id,body,label\n{}", rows(200, row)));
    for column in ["", "--column body"] {
        let run =
            |file| jev.run(&format!("calibrate {file} -q Money? --min-precision 0.9 --save p.json --json {column}"));
        let (ten, copies) = (run("ten.csv"), run("copies.csv"));
        assert_eq!((copies.code, &copies.json()["reason"]), (1, &ten.json()["reason"]));
        assert_eq!([&copies.json()["scored"], &copies.json()["copies"]], [10, 190]);
    }
    assert!(!jev.list(".").contains(&"p.json".to_owned()));

    jev.write("scores.csv", "text,label,score\nA,1,0.9\na,0,0.9\nA,1,0.9\nB,1,0.2\nB,0,0.2\n,0,0.1\n,0,0.1\n");
    let found = jev.run("calibrate scores.csv --json").json();
    assert_eq!([&found["positives"], &found["negatives"], &found["copies"]], [1, 3, 3]);
    assert!(found["notes"][0].as_str().unwrap().starts_with("Texts whose copies have different labels: 2."));
}

#[test]
fn a_policy_judges_its_own_columns_or_refuses() {
    let jev = with_policy("--column body");
    jev.write("new.csv", "id,subject,body\n1,Refund,Thanks again\n");
    let run = jev.run("map new.csv --policy p.json");
    assert_eq!((run.states(), &run.json()["verdict"]), (vec![json!("Thanks again")], &json!("reject")));
    let made_for = "The policy was made for the column \"body\", and ";
    assert!(jev.run("map new.csv --policy p.json --column subject").refusal().starts_with(made_for));
    jev.write("other.csv", "id,message\n1,Refund\n");
    assert!(jev.run("map other.csv --policy p.json").refusal().contains("other.csv has no column \"body\""));
    jev.write("lines.txt", "Refund me\n");
    assert_eq!(jev.run("map lines.txt --policy p.json").states(), ["Refund me"]);
    let row =
        r#"{"state":{"subject":"Refund","body":"Thanks"},"questions":{"q":{"type":"noul","instructions":"Money?"}}}"#;
    assert!(jev.command("ask --policy p.json").input(row).run().refusal().contains("this is a whole row"));
}

#[test]
fn a_policy_for_several_columns_takes_no_other_and_no_bare_text() {
    let jev = with_policy("");
    jev.write("new.csv", "note,body,subject,id\nRefund,Thanks,Hi,1\n");
    assert_eq!(
        jev.run("map new.csv --policy p.json").states(),
        [json!({ "id": "1", "subject": "Hi", "body": "Thanks" })]
    );
    for line in ["ask --policy p.json --state Refund", "gate --policy p.json -f new.csv"] {
        assert!(jev.run(line).refusal().contains("made for the columns \"id\", \"subject\", \"body\""));
    }
}

#[test]
fn failed_rows_are_recorded_and_many_of_them_save_no_policy() {
    for (failing, failed, is_saved) in [("Refund 7\"", 1, true), ("Refund 7", 11, false)] {
        let jev = shop();
        jev.host.script(move |seen| match &seen.text {
            text if text.contains(failing) => Reply::text(413, "Too large"),
            text => Reply::valid(seen, if text.contains("Refund") { 0.9 } else { 0.1 }),
        });
        let run = jev.run("calibrate labelled.csv -q Money? --column body --save p.json --json");
        assert_eq!((run.code, &run.json()["errors"]), (2, &json!(failed)));
        assert_eq!(jev.list(".").contains(&"p.json".to_owned()), is_saved);
        if is_saved {
            assert_eq!(jev.read("p.json").parse::<Value>().unwrap()["evidence"]["failed"], 1);
        } else {
            assert!(run.json()["notes"][1].as_str().unwrap().starts_with("No policy was saved."));
        }
    }
}

#[test]
fn a_saved_policy_holds_breaks_or_cannot_be_judged_on_new_labels() {
    // With no floor, the policy promises the 92% that 50 of 50 held-out rows showed.
    for floor in ["", "--min-precision 0.9"] {
        let jev = with_policy(&format!("--column body {floor}"));
        for (wrong, code, status) in [(0, 0, "holds"), (2, 2, "unclear"), (7, 2, "unclear"), (20, 1, "broken")] {
            let pair = |at| format!("Refund,Thanks a lot {at},no\nHi,Refund now {at},{}", at >= wrong);
            jev.write("new.csv", format!("subject,body,label\n{}", rows(60, pair)));
            let run = jev.run("calibrate new.csv --policy p.json --json");
            assert_eq!((run.code, &run.json()["check"]["status"]), (code, &json!(status)));
            assert_eq!(run.json()["recommended"]["heldOut"]["precision"]["count"], 60 - wrong);
        }
        assert!(jev.run("calibrate new.csv --policy p.json").stdout.contains("\nThe policy no longer holds. "));
        assert!(jev.run("calibrate new.csv --policy p.json -q Other?").refusal().contains("another question"));
    }
}

#[test]
fn two_rows_cannot_show_that_a_policy_holds() {
    let jev = with_policy("--column body");
    jev.write("two.csv", "body,label\nRefund now,yes\nThanks a lot,no\n");
    for floor in ["", "--min-precision 0.99"] {
        let run = jev.run(&format!("calibrate two.csv --policy p.json {floor}"));
        assert_eq!(run.code, 2);
        assert!(run.stdout.contains("\n\nThese rows cannot tell whether the policy holds. "), "{}", run.stdout);
        assert!(run.stdout.contains("on too few rows to show"));
    }
}

#[test]
fn a_policy_remembers_the_label_that_means_yes() {
    let jev = shop();
    jev.write("named.csv", jev.read("labelled.csv").replace(",yes", ",refund").replace(",no", ",other"));
    assert_eq!(jev.run("calibrate named.csv -q Money? -c body --positive refund --save p.json").code, 0);
    for rest in ["named.csv", "labelled.csv --positive yes"] {
        let run = jev.run(&format!("calibrate {rest} --policy p.json --json"));
        assert_eq!((run.code, &run.json()["positives"]), (0, &json!(100)));
    }
}

#[test]
fn a_policy_of_version_1_is_checked_by_its_own_evidence() {
    let jev = shop();
    jev.write("p.json", include_str!("../../../fixtures/stored/0.1.0/policy.json"));
    let found = jev.run("calibrate labelled.csv --policy p.json --column body --json").json();
    assert_eq!(
        json!([found["check"]["status"], found["target"]]),
        json!(["holds", { "minPrecision": 0.72, "minRecall": 0.72 }])
    );
}

#[test]
fn a_reviewed_file_adds_a_persons_labels_and_never_the_models_answers() {
    let jev = shop();
    jev.write("new.csv", "id,subject,body\nN1,Hi,Maybe 1\nN2,Hi,Maybe 2\nN3,Hi,Maybe 3\nN4,Hi,Refund it\n");
    jev.run("map new.csv -q Money? --column body --out answers.csv --review review.csv");
    for file in ["review.csv", "answers.csv --label answer"] {
        assert!(jev.run(&format!("calibrate {file} -q Money?")).refusal().contains("A model's answers are not labels"));
    }
    let mut table: Vec<Vec<_>> =
        jev.read("review.csv").lines().map(|line| line.split(',').map(str::to_owned).collect()).collect();
    let label = table[0].iter().position(|name| name == "label").unwrap();
    (table[1][label], table[2][label]) = ("yes".to_owned(), "no".to_owned());
    jev.write("review.csv", rows(table.len(), |at| table[at].join(",")));

    let both = "calibrate labelled.csv review.csv -q Money?";
    assert!(jev.run(both).refusal().starts_with("The files have different columns."));
    let found = jev.run(&format!("{both} --column body --json")).json();
    assert_eq!([&found["scored"], &found["positives"], &found["doubtful"], &found["unlabelled"]], [202, 101, 2, 1]);
    assert!(found["notes"][0].as_str().unwrap().contains("picked for being doubtful"));

    jev.write("labelled.csv", jev.read("labelled.csv").replace(",yes", ",refund").replace(",no", ",other"));
    assert_eq!(jev.run(&format!("{both} --column body --positive refund --json")).json()["positives"], 101);
    jev.write("old.csv", "body,label,label_probability,error\nRefund,a,0.9,\n");
    assert!(jev.run("calibrate old.csv -q Team? --options a,b").refusal().contains("holds a model's answers"));
}

#[test]
fn a_dry_run_reads_every_label_and_sends_and_writes_nothing() {
    let jev = shop();
    jev.write("more.csv", "body,label\nRefund 1,yes\nNew,no\n,yes\n");
    let line = "calibrate labelled.csv more.csv -q Money? --dry-run --save p.json --report r.html";
    assert!(jev.run(line).refusal().starts_with("The files have different columns."));
    let run = jev.run(&format!("{line} --column body"));
    assert_eq!((run.code, run.requests.len(), jev.list(".").len()), (0, 0, 2));
    assert!(run.stdout.starts_with("labelled.csv, more.csv: 201 labelled rows, 1 blank, 1 copies.\n"));
    assert!(run.stdout.contains("\n201 requests"));
}

#[test]
fn every_section_uses_the_recommended_threshold() {
    let jev = Jev::without_key();
    let pair =
        |at| format!("yes,0.{:02},Wanted {at}\nno,{},Unwanted {at}", 6 + at % 30, if at < 3 { 0.2 } else { 0.01 });
    jev.write("scores.csv", format!("label,score,text\n{}", rows(100, pair)));
    let found = jev.run("calibrate scores.csv --json --report r.html").json();
    assert_eq!([&found["recommended"]["threshold"], &found["judgedAt"]], [0.04, 0.04]);
    let worst: Vec<_> =
        found["worst"].as_array().unwrap().iter().map(|miss| json!([miss["label"], miss["verdict"]])).collect();
    assert_eq!(worst, vec![json!([false, "accept"]); 3]);
    assert!(found["coverageError"].as_array().unwrap().contains(&json!({ "threshold": 0.04, "x": 1, "y": 0.015 })));

    let (page, printed) = (jev.read("r.html"), jev.run("calibrate scores.csv").stdout);
    assert!(page.contains("'good'>100% of rows are decided automatically, and 9") && page.contains(">Unwanted 2<"));
    assert_eq!(page.matches("class='chosen'").count(), 3);
    assert!(printed.lines().any(|line| line.trim_start().starts_with("0.04 ") && line.ends_with("recommended")));
    assert!(!printed.contains("Unwanted") && !found.to_string().contains("Unwanted"));
}

#[test]
fn the_report_names_the_option_and_the_target_and_calls_no_right_answer_a_mistake() {
    let jev = Jev::new();
    jev.write(
        "rows.csv",
        format!("text,label\n{}", rows(12, |at| format!("t{at},{}", ["billing", "billing", "sales"][at % 3]))),
    );
    let line = "calibrate rows.csv -q Team? --options billing,sales";
    let printed = jev.run(&format!("{line} --positive billing --min-precision 0.95")).stdout;
    assert!(printed.contains("it is \"billing\".\nTarget: at least 95% of accepted rows are right.\n"));
    assert!(printed.contains("accepted  labelled sales") && !printed.contains("answered"));
    let pair = json!({ "labelled": "sales", "answered": "billing", "isPositive": false, "accept": 4, "review": 0, "reject": 0 });
    assert_eq!(jev.run(&format!("{line} --json")).json()["confusion"][1], pair);
}

#[test]
fn distinct_thresholds_print_apart_and_a_hair_above_the_floor_gets_no_huge_estimate() {
    let jev = Jev::without_key();
    jev.write("scores.csv", "label,score\n1,1\n1,0.999999\n0,0.99999\n");
    let printed = jev.run("calibrate scores.csv").stdout;
    assert!(["0.999990 ", "0.999999 ", "1.000000 "].iter().all(|threshold| printed.contains(threshold)));

    let scores = rows(30, |at| format!("1,0.9\n0,{}", if at < 8 { 0.9 } else { 0.1 }));
    let precision = of_scores(&scores, "")["recommended"]["heldOut"]["precision"]["value"].as_f64().unwrap();
    let reason = &of_scores(&scores, &format!("--min-precision {}", precision - 0.005))["reason"];
    assert!(reason.as_str().unwrap().contains("too near the floor to count on more rows"));
}
