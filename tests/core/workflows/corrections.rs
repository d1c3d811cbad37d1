//! Labels that a person puts in a review file or an output, and what later runs make of them.

use jev_decisions::client::fs::MemoryFile;
use jev_decisions::workflows::review::{is_from_review, is_our_column, person_label};
use jev_decisions::workflows::rows::Source;
use serde_json::{Value, json};

use crate::fake::Jev;

const ROWS: &str = "id,text\n001,Refund me\n002,Hmm\n003,Well\n004,Maybe\n";
const MAP: &str = "map rows.csv -q Angry? --no-cache --out out.csv --review unsure.csv";

/// The model is sure only of the first row.
fn reviewed_by(line: &str) -> Jev {
    let jev = Jev::new();
    jev.write("rows.csv", ROWS);
    jev.write("q.json", questions(&["billing", "technical"]).to_string());
    jev.answer(|request| if request.contains("Refund") { 0.95 } else { 0.6 });
    assert_eq!(jev.run(line).code, 0);
    jev
}

fn questions(teams: &[&str]) -> Value {
    let criteria: Value = teams.iter().map(|team| (*team, Value::Null)).collect();
    json!({
        "team": { "type": "choice", "instructions": "Which team?", "criteria": criteria },
        "anger": { "type": "score", "instructions": "How angry?", "criteria": ["Calm", "Cross"] },
        "urgent": { "type": "noul", "instructions": "Urgent?" },
    })
}

#[track_caller]
fn edit(jev: &Jev, path: &str, old: &str, new: &str) {
    let text = jev.read(path);
    assert!(text.contains(old), "{old} is not in {text}");
    jev.write(path, text.replacen(old, new, 1));
}

fn remove(jev: &Jev, path: &str) {
    std::fs::remove_file(jev.machine.path(path)).unwrap();
}

/// The rows under the header, each without its stamp.
fn rows(jev: &Jev, path: &str) -> Vec<String> {
    jev.read(path).lines().skip(1).map(|line| line.rsplit_once(',').unwrap().0.to_owned()).collect()
}

fn kept_aside(jev: &Jev) -> Vec<String> {
    jev.list(".").iter().filter(|name| name.contains(".jev-edited-")).map(|name| jev.read(name)).collect()
}

#[test]
fn a_label_or_a_changed_answer_comes_back_as_the_persons_however_excel_saved_it() {
    let jev = reviewed_by(MAP);
    assert!(jev.read("unsure.csv").starts_with("id,text,answer,error,label,jev_row\n002,Hmm,0.6,,,r"));
    // Sorted, with a remark, semicolons, decimal commas, ids as numbers, and in a code page.
    let text = jev.read("unsure.csv").replace(',', ";").replace("0.6", "0,60").replace("\n00", "\n");
    let text = text.replace("Hmm;0,60;;", "Hmm;0,60;;No").replace("Well;0,60", "Well;WAHR");
    let lines: Vec<_> = text.lines().collect();
    let saved = format!("{};\r\n{};caf@\r\n{}\r\n{}\r\n", lines[0], lines[3], lines[2], lines[1]);
    let saved: Vec<_> = saved.bytes().map(|byte| if byte == b'@' { 0xe9 } else { byte }).collect();
    jev.write("unsure.csv", &saved);

    for is_first in [true, false] {
        let run = jev.run(MAP);
        assert_eq!((run.code, run.requests.len(), run.stderr.contains("is kept as it was")), (0, 0, is_first));
        assert!(run.stderr.starts_with("4 of 4 rows answered, 2 by a person.") && run.stderr.contains("Uncertain: 1,"));
        let out = ["001,Refund me,0.95,,model", "002,Hmm,no,,person", "003,Well,yes,,person", "004,Maybe,0.6,,model"];
        assert_eq!(rows(&jev, "out.csv"), out);
        assert_eq!(rows(&jev, "unsure.csv"), ["002,Hmm,0.6,,No", "003,Well,0.6,,WAHR", "004,Maybe,0.6,,"]);
    }
    let aside: Vec<_> = jev.list(".").into_iter().filter(|name| name.starts_with("unsure.jev-edited-")).collect();
    assert_eq!((aside.len(), std::fs::read(jev.machine.path(&aside[0])).unwrap()), (1, saved));
}

#[test]
fn a_label_outlasts_the_loss_of_any_one_place_that_holds_it() {
    for lost in [&["unsure.csv"][..], &["out.csv"], &["unsure.csv", "out.csv"], &["out.csv.jev-journal"]] {
        let jev = reviewed_by(MAP);
        edit(&jev, "unsure.csv", "Hmm,0.6,,", "Hmm,0.6,,no");
        jev.run(MAP);
        lost.iter().for_each(|path| remove(&jev, path));
        let run = jev.run(MAP);
        assert!(run.code == 0 && !json!(run.states()).to_string().contains("Hmm"));
        assert_eq!(rows(&jev, "out.csv")[1], "002,Hmm,no,,person", "{lost:?}");
    }
}

#[test]
fn it_outlasts_a_run_that_fails_a_deleted_row_and_a_changed_input() {
    let jev = reviewed_by(MAP);
    edit(&jev, "unsure.csv", "Hmm,0.6,,", "Hmm,0.6,,no");
    let edited = jev.read("unsure.csv");
    assert_eq!(jev.run(&format!("{MAP} --dry-run --json")).json()["labelled"], 1);
    assert!(jev.run(&format!("{MAP} --column nothing")).refusal().contains("no column"));
    assert_eq!(jev.read("unsure.csv"), edited);

    jev.write("unsure.csv", edited.lines().next().unwrap());
    jev.write("rows.csv", "id,text\n009,New\n002,Hmm\n");
    assert_eq!(jev.run(&format!("{MAP} --column text")).code, 0);
    assert_eq!(rows(&jev, "out.csv"), ["009,New,0.6,,model", "002,Hmm,no,,person"]);
}

#[test]
fn a_label_can_be_changed_in_either_file_and_taken_back() {
    let jev = reviewed_by(MAP);
    let after = |path, old, new| {
        edit(&jev, path, old, new);
        assert_eq!((jev.run(MAP).code, jev.run(MAP).code), (0, 0));
        [rows(&jev, "out.csv")[1].clone(), rows(&jev, "unsure.csv")[0].clone()]
    };
    assert_eq!(after("unsure.csv", "Hmm,0.6,,", "Hmm,0.6,,no"), ["002,Hmm,no,,person", "002,Hmm,0.6,,no"]);
    assert_eq!(after("out.csv", "Hmm,no", "Hmm,yes"), ["002,Hmm,yes,,person", "002,Hmm,0.6,,yes"]);
    assert_eq!(after("unsure.csv", "Hmm,0.6,,yes", "Hmm,0.6,,"), ["002,Hmm,0.6,,model", "002,Hmm,0.6,,"]);

    edit(&jev, "out.csv", "Hmm,0.6", "Hmm,yes");
    edit(&jev, "unsure.csv", "Hmm,0.6,,", "Hmm,0.6,,no");
    assert!(jev.run(MAP).refusal().starts_with("Row 3 of out.csv and Row 2 of unsure.csv are the same row"));
}

#[test]
fn labels_that_fit_no_option_are_all_named_and_stay() {
    let jev = reviewed_by(MAP);
    for (text, label) in [("Hmm", "dunno"), ("Well", "?"), ("Maybe", "dunno")] {
        edit(&jev, "unsure.csv", &format!("{text},0.6,,"), &format!("{text},0.6,,{label}"));
    }
    for _ in 0..2 {
        assert!(jev.run(MAP).stderr.contains(r#""dunno" 2 times, first for row 3 (002), "?" for row 4 (003)."#));
        assert_eq!(rows(&jev, "unsure.csv"), ["002,Hmm,0.6,,dunno", "003,Well,0.6,,?", "004,Maybe,0.6,,dunno"]);
        assert!(!jev.read("out.csv").contains("person"));
    }
}

#[test]
fn labels_are_not_passed_on_to_what_may_be_another_question() {
    let jev = reviewed_by(MAP);
    edit(&jev, "unsure.csv", "Hmm,0.6,,", "Hmm,0.6,,no");
    jev.run(MAP);
    let other = MAP.replace("Angry?", "Cross?");
    assert!(jev.run(&other).refusal().contains("People's labels are kept"));
    remove(&jev, "out.csv");
    assert!(jev.run(&other).refusal().contains("--keep-labels"));
    remove(&jev, "unsure.csv");
    assert_eq!((jev.run(&other).requests.len(), jev.read("out.csv").contains("person")), (4, false));
    for line in [&format!("{other} --keep-labels"), &other] {
        assert_eq!((jev.run(line).code, &*rows(&jev, "out.csv")[1]), (0, "002,Hmm,no,,person"));
    }
}

#[test]
fn each_of_several_questions_has_its_label_which_follows_its_id() {
    let line = MAP.replace("-q Angry?", "--questions q.json");
    let jev = reviewed_by(&line);
    assert!(jev.read("unsure.csv").contains(",error,team_label,anger_label,urgent_label,jev_row\n"));
    edit(&jev, "unsure.csv", "Hmm,billing,1,0,Calm,1,0.6,,,,", "Hmm,billing,1,0,Cross,1,0.6,,Technical,,yes");
    edit(&jev, "unsure.csv", "Well,billing", "Well,technical");
    jev.run(&line);
    let out = [
        "002,Hmm,technical,,1,Cross,,yes,,person,person,person",
        "003,Well,technical,,0,Calm,1,0.6,,person,model,model",
    ];
    assert_eq!(rows(&jev, "out.csv")[1..3], out);

    remove(&jev, "out.csv");
    jev.write("q.json", questions(&["technical", "sales"]).to_string());
    assert_eq!(jev.run(&line).requests.len(), 3);
    assert_eq!(rows(&jev, "out.csv")[1..3], out);

    remove(&jev, "out.csv");
    jev.write("q.json", questions(&["billing", "sales"]).to_string().replace("urgent", "soon"));
    let notes = jev.run(&line).stderr;
    assert!(notes.contains(r#""Technical" for row 3"#) && notes.contains("not in this run: 1."));
    assert!(kept_aside(&jev).iter().any(|file| file.contains(",Technical,Cross,yes,r")));
}

#[test]
fn json_lines_take_labels_too_and_get_no_invented_probability() {
    let line = "map rows.csv --questions q.json --out out.jsonl --review unsure.jsonl";
    let jev = reviewed_by(line);
    edit(&jev, "unsure.jsonl", r#""urgent_label":null"#, r#""urgent_label":false"#);
    edit(&jev, "unsure.jsonl", r#""choice":"billing""#, r#""choice":"technical""#);
    jev.run(line);
    let row: Value = jev.read("out.jsonl").lines().nth(1).unwrap().parse().unwrap();
    let team = json!({ "type": "choice", "choice": "technical", "label": "technical", "by": "person" });
    assert_eq!(row["answers"]["team"], team);
    assert_eq!(row["answers"]["urgent"], json!({ "type": "noul", "label": "no", "by": "person" }));
    assert_eq!(row["answers"]["anger"]["by"], Value::Null);
}

#[test]
fn a_file_that_is_saved_during_the_run_or_sorted_in_part_is_left_alone() {
    let jev = reviewed_by(MAP);
    jev.write("rows.csv", format!("{ROWS}005,New\n"));
    let run = jev.command(MAP).meanwhile(100.0, || edit(&jev, "unsure.csv", "Hmm,0.6,,", "Hmm,0.6,,no")).run();
    assert!(run.code == 2 && run.stderr.contains("unsure.csv was saved during the run"));
    assert_eq!((jev.run(MAP).requests.len(), &*rows(&jev, "out.csv")[1]), (0, "002,Hmm,no,,person"));

    let swapped = jev.read("unsure.csv").replace("003,Well", "@").replace("004,Maybe", "003,Well");
    jev.write("unsure.csv", swapped.replace('@', "004,Maybe"));
    assert!(jev.run(MAP).refusal().contains("sorted without jev_row"));
}

#[test]
fn a_persons_label_is_told_from_a_models_answer_and_from_the_inputs_own_columns() {
    let jev = Jev::new();
    jev.write("rows.csv", "label,answer,text\na,b,Hmm\nc,d,Well\n");
    jev.answer(|_| 0.6);
    jev.run(MAP);
    edit(&jev, "unsure.csv", "Hmm,0.6", "Hmm,no");
    let read = |path| {
        let source = Source::text(path, MemoryFile::holding(jev.read(path).into()), None).unwrap();
        let (mut reader, mut found) = (source.read().unwrap(), Vec::new());
        while let Some(row) = reader.next_row().unwrap() {
            let theirs: Vec<_> = row.fields().map(|(name, _)| name).filter(|name| !is_our_column(row, name)).collect();
            assert_eq!(theirs, ["label", "answer", "text"]);
            found.push(json!([person_label(row, "answer"), is_from_review(row)]));
        }
        json!(found)
    };
    assert_eq!(read("unsure.csv"), json!([["no", true], [null, true]]));
    jev.run(MAP);
    assert_eq!(read("unsure.csv"), json!([["no", true], [null, true]]));
    assert_eq!(read("out.csv"), json!([["no", false], [null, false]]));
}

#[test]
fn a_level_is_given_by_its_name_which_may_be_a_number() {
    let line = format!("{MAP} -l low,mid,high");
    let jev = reviewed_by(&line);
    edit(&jev, "out.csv", "Hmm,0,low", "Hmm,0,high");
    jev.run(&line);
    edit(&jev, "unsure.csv", ",,high,", ",,2,");
    let notes = jev.run(&line).stderr;
    assert!(notes.contains(r#""2" for row 3 (002). Rows are numbered as in rows.csv. Give a level by its name"#));
    assert!(!jev.read("out.csv").contains("person"));

    remove(&jev, "out.csv");
    jev.run(&format!("{MAP} -l 1,2,3"));
    assert_eq!(rows(&jev, "out.csv")[1], "002,Hmm,1,2,,,person");
}

#[test]
fn an_answer_that_was_only_rounded_is_not_a_persons() {
    let jev = reviewed_by(MAP);
    for (old, new) in [("Hmm,0.6", "Hmm,1"), ("Well,0.6", "Well,0"), ("Maybe,0.6", "Maybe,100%")] {
        edit(&jev, "unsure.csv", old, new);
    }
    edit(&jev, "out.csv", "me,0.95", "me,0.9");
    let notes = jev.run(MAP).stderr;
    assert!(notes.contains(r#"unsure.csv that were not taken as labels: "answer" in 2 rows, from row 2."#), "{notes}");
    let out = ["001,Refund me,0.95,,model", "002,Hmm,0.6,,model", "003,Well,no,,person", "004,Maybe,0.6,,model"];
    assert_eq!(rows(&jev, "out.csv"), out);
}

#[test]
fn the_label_column_may_change_its_letter_case_but_not_its_name() {
    let jev = reviewed_by(MAP);
    edit(&jev, "unsure.csv", "Hmm,0.6,,", "Hmm,0.6,,no");
    edit(&jev, "unsure.csv", ",label,jev_row", ",my label,JEV_ROW");
    let edited = jev.read("unsure.csv");
    assert!(jev.run(MAP).refusal().starts_with("unsure.csv: A column of labels was renamed"));
    assert_eq!(jev.read("unsure.csv"), edited);
    edit(&jev, "unsure.csv", "my label", "Label");
    assert_eq!((jev.run(MAP).code, &*rows(&jev, "out.csv")[1]), (0, "002,Hmm,no,,person"));
}

#[test]
fn a_change_to_the_inputs_own_label_or_to_a_verdict_is_named() {
    let jev = Jev::new();
    jev.write("rows.csv", "label,text\nvip,Hmm\n,Well\n");
    jev.answer(|_| 0.6);
    assert!(jev.run(MAP).stderr.contains(r#"own column "label", so a reviewer's labels go under "jev_label"."#));
    edit(&jev, "unsure.csv", ",Well", "no,Well");
    assert!(jev.run(MAP).stderr.contains(r#"labels: "label" in 1 row, from row 3. Give a label under "jev_label"."#));

    let mut policy: Value = include_str!("../../fixtures/stored/0.1.0/policy.json").parse().unwrap();
    (policy["acceptAt"], policy["rejectAt"]) = (json!(0.9), json!(0.1));
    jev.write("p.json", policy.to_string());
    let line = "map rows.csv --column text --policy p.json --out a.csv --review u.csv";
    assert_eq!(jev.run(line).code, 0);
    edit(&jev, "u.csv", ",review,", ",accept,");
    assert!(jev.run(line).stderr.contains(r#"u.csv that were not taken as labels: "verdict" in 1 row, from row 2."#));
}

#[test]
fn what_yes_means_is_part_of_the_wording() {
    let jev = reviewed_by(MAP);
    edit(&jev, "unsure.csv", "Hmm,0.6,,", "Hmm,0.6,,no");
    jev.run(MAP);
    remove(&jev, "out.csv");
    let other = format!("{MAP} --yes Shouting");
    assert!(jev.run(&other).refusal().contains("--keep-labels"));
    assert_eq!(
        (jev.run(&format!("{other} --keep-labels")).code, &*rows(&jev, "out.csv")[1]),
        (0, "002,Hmm,no,,person")
    );
}

#[test]
fn an_old_copy_that_replaces_a_later_label_is_named() {
    let jev = reviewed_by(MAP);
    edit(&jev, "unsure.csv", "Hmm,0.6,,", "Hmm,0.6,,no");
    let old = jev.read("unsure.csv");
    assert!(!jev.run(MAP).stderr.contains("replace"));
    edit(&jev, "unsure.csv", "Hmm,0.6,,no", "Hmm,0.6,,yes");
    jev.run(MAP);
    jev.write("unsure.csv", old);
    assert!(jev.run(MAP).stderr.contains(r#"replace earlier ones: Row 2 of unsure.csv ("yes" is now "no")."#));
}

#[test]
fn a_label_whose_text_has_changed_is_named_and_one_that_was_taken_back_from_a_copy_is_not() {
    let line = format!("{MAP} --column text");
    let jev = reviewed_by(&line);
    jev.write("rows.csv", format!("{ROWS}005,Hmm\n"));
    edit(&jev, "unsure.csv", "Hmm,0.6,,", "Hmm,0.6,,no");
    edit(&jev, "unsure.csv", "Well,0.6,,", "Well,0.6,,no");
    jev.run(&line);
    assert_eq!(rows(&jev, "out.csv")[4], "005,Hmm,no,,person");

    edit(&jev, "unsure.csv", "002,Hmm,0.6,,no", "002,Hmm,0.6,,");
    let notes = jev.run(&line).stderr;
    assert!(notes.contains(r#"Row 2 of unsure.csv ("no" is now "")"#) && !notes.contains("Labels in it"), "{notes}");
    assert_eq!(rows(&jev, "out.csv")[4], "005,Hmm,0.6,,model");

    edit(&jev, "rows.csv", "Well", "Well then");
    assert!(jev.run(&line).stderr.contains("Labels in it for rows whose text may have changed"));
}

/// With "no" for the row "Hmm" and "yes" for "Well".
fn labelled_after(line: &str) -> Jev {
    let jev = reviewed_by(line);
    edit(&jev, "unsure.csv", "Hmm,0.6,,", "Hmm,0.6,,no");
    edit(&jev, "unsure.csv", "Well,0.6,,", "Well,0.6,,yes");
    jev
}

#[test]
fn calibrate_and_compare_take_no_label_that_was_given_for_another_question() {
    let jev = labelled_after(MAP);
    for line in ["calibrate unsure.csv -q Happy?", "compare unsure.csv -q Happy? -q Glad?"] {
        assert!(jev.run(line).refusal().starts_with(r#"unsure.csv: Row 2: The label "no" is for a question that"#));
        assert_eq!(jev.run(&format!("{line} --keep-labels")).code, 0);
    }
    for line in ["calibrate unsure.csv -q Angry?", "compare unsure.csv -q Cross? -q Angry?"] {
        assert_eq!(jev.run(line).code, 0);
    }

    let jev = Jev::new();
    jev.answer(|_| 0.6);
    jev.write("rows.csv", ROWS);
    let ask =
        |id: &str, words| jev.write("q.json", json!({ id: { "type": "noul", "instructions": words } }).to_string());
    ask("anger", "Angry?");
    jev.run(&MAP.replace("-q Angry?", "--questions q.json"));
    edit(&jev, "unsure.csv", "Hmm,0.6,,", "Hmm,0.6,,no");
    for (id, code) in [("anger", 0), ("refund", 2)] {
        ask(id, "Cross?");
        assert_eq!(jev.run("calibrate unsure.csv --questions q.json").code, code);
    }
}

#[test]
fn calibrate_judges_the_columns_that_were_reviewed_and_none_that_a_person_added() {
    const CALIBRATE: &str = "calibrate unsure.csv -q Angry? --no-cache";
    let add_truth = |jev: &Jev| {
        jev.write("unsure.csv", jev.read("unsure.csv").replace('\n', ",no\n").replacen(",no\n", ",truth\n", 1));
    };
    let jev = labelled_after(&format!("{MAP} --column text"));
    add_truth(&jev);
    assert_eq!(jev.run(CALIBRATE).states(), ["Hmm", "Well"]);

    let jev = labelled_after(MAP);
    let whole_row = json!({ "id": "002", "text": "Hmm" });
    assert_eq!(jev.run(CALIBRATE).states()[0], whole_row);
    add_truth(&jev);
    assert!(jev.run(CALIBRATE).refusal().starts_with("The columns of unsure.csv are not those that were judged."));
    assert_eq!(jev.run(&format!("{CALIBRATE} --label truth")).states()[0], whole_row);
}

#[test]
fn calibrate_and_compare_refuse_the_files_that_map_refuses() {
    let jev = labelled_after(MAP);
    let sound = jev.read("unsure.csv");
    let sorted = sound.replace("003,Well", "@").replace("004,Maybe", "003,Well").replace('@', "004,Maybe");
    for broken in [sorted, sound.replace(",label,", ",mine,")] {
        jev.write("unsure.csv", broken);
        let of_map = jev.run(MAP);
        for line in ["calibrate unsure.csv -q Angry?", "compare unsure.csv -q Angry? -q Cross?"] {
            assert_eq!(jev.run(line).refusal(), of_map.refusal());
        }
    }
}

#[test]
fn calibrate_takes_no_label_that_map_would_not() {
    let jev = labelled_after(MAP);
    edit(&jev, "unsure.csv", "Hmm,0.6,,no", "Hmm,0.6,,dunno");
    edit(&jev, "unsure.csv", "Maybe,0.6,,", "Maybe,0.6,,dunno");
    let run = jev.run("calibrate unsure.csv -q Angry? --positive angry");
    assert!(run.refusal().contains(r#"fit no option: "dunno" (2 rows, from row 2)."#));

    let jev = reviewed_by(&format!("{MAP} -l low,mid,high"));
    edit(&jev, "out.csv", "Hmm,0,low", "Hmm,0,high");
    jev.run(&format!("{MAP} -l low,mid,high"));
    let line = "calibrate unsure.csv -q Angry? -l low,mid,high --dry-run";
    assert_eq!(jev.run(line).code, 0);
    edit(&jev, "unsure.csv", ",,high,", ",,0,");
    assert!(jev.run(line).refusal().contains(r#"fit no option: "0" (1 row: row 2)."#));
}
