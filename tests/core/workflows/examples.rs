//! Labelled rows in each request.

use serde_json::{Value, json};

use crate::fake::{Jev, Seen};

const LABELLED: &str = "id,body,label
a,Please refund my order,yes
b,Where is my order?,no
c,The camera crashes,no
d,please  REFUND my order,yes
";

fn jev() -> Jev {
    let jev = Jev::new();
    jev.write("labelled.csv", LABELLED);
    jev
}

fn examples_in<'a>(request: &'a Seen, id: &str) -> &'a Value {
    &request.body["questions"][id]["instructions"]["examples"]
}

#[test]
fn the_nearest_rows_join_the_question_and_leave_the_state_alone() {
    let run = jev().run("ask -q 'Money back?' --state 'Refund this order' --examples labelled.csv --column body");
    let instructions = &run.requests[0].body["questions"]["answer"]["instructions"];
    assert_eq!((run.code, run.states()), (0, vec![json!("Refund this order")]));
    assert_eq!(instructions["question"], "Money back?");
    let nearest = json!([{ "case": "Please refund my order", "answer": true }, { "case": "Where is my order?", "answer": false }]);
    assert_eq!(instructions["examples"], nearest);

    let run = jev().run("ask -q 'Money back?' --state Hello --examples labelled.csv");
    assert_eq!(run.requests[0].body["questions"]["answer"]["instructions"], "Money back?");
}

#[test]
fn neither_a_row_nor_its_copy_is_its_own_example() {
    for line in [
        "map labelled.csv --column body",
        "calibrate labelled.csv",
        "calibrate labelled.csv --column body",
        "ask --state 'PLEASE refund my order '",
    ] {
        let run = jev().run(&format!("{line} -q 'Money back?' --examples labelled.csv"));
        let is_about_refund = |seen: &&Seen| seen.body["state"].to_string().to_lowercase().contains("refund");
        let shown = run.requests.iter().filter(is_about_refund).map(|seen| examples_in(seen, "answer").to_string());
        let shown: Vec<_> = shown.collect();
        assert!(!shown.is_empty(), "{line}");
        assert!(shown.iter().all(|shown| shown.contains("Where is") && !shown.contains("lease")), "{line}: {shown:?}");
    }
}

#[test]
fn a_whole_row_is_not_sent_with_its_own_label() {
    let jev = jev();
    let run = jev.run("map ./labelled.csv -q 'Money back?' --examples labelled.csv");
    assert!(run.refusal().contains("each row's own answer") && run.requests.is_empty());
    jev.write("new.csv", "id,body\nx,Refund my order\n");
    assert_eq!(jev.run("map new.csv -q 'Money back?' --examples labelled.csv").code, 0);
}

#[test]
fn ask_takes_a_review_file_for_another_wording_when_told_to() {
    let jev = Jev::new();
    jev.write("new.csv", "body\nRefund my order\n");
    jev.answer(|_| 0.6);
    jev.run("map new.csv -q 'Money back?' --out out.csv --review review.csv");
    jev.write("review.csv", jev.read("review.csv").replace("0.6,,", "0.6,,yes"));
    let line = "ask -q 'A refund?' --state 'Where is my order?' --examples review.csv";
    assert!(jev.run(line).refusal().contains("--keep-labels"));
    let run = jev.run(&format!("{line} --keep-labels"));
    assert_eq!(examples_in(&run.requests[0], "answer"), &json!([{ "case": "Refund my order", "answer": true }]));
}

#[test]
fn examples_are_redacted_by_form_and_by_their_columns_names() {
    let (jev, token) = (Jev::new(), format!("ghp_{}", "a1B2c3".repeat(6)));
    jev.write("labelled.csv", format!("body,password,label\nMy login {token} fails,Tr0ub4dor&3xyz,yes\n"));
    let run = jev.run("ask -q Login? --state 'The login fails' --examples labelled.csv --json");
    let sent = &run.requests[0].text;
    assert!(sent.contains("My login [REDACTED") && !sent.contains(&token) && !sent.contains("Tr0ub4dor"), "{sent}");
    assert_eq!(run.json()["receipt"]["redactions"], 2);
}

#[test]
fn there_are_at_most_24_and_none_is_cut_or_passes_the_models_limit() {
    let jev = Jev::new();
    let shown = |words: usize, model: &str| {
        let rows: String = (0..40).map(|at| format!("{}{at},yes\n", "order ".repeat(words))).collect();
        jev.write("labelled.csv", format!("body,label\n{rows}"));
        // The fake service's token count would look like a cut, and only what is sent matters here.
        let run = jev.run(&format!("ask -q So? --state order --examples labelled.csv --model {model}"));
        let examples = examples_in(&run.requests[0], "answer").as_array().cloned().unwrap_or_default();
        assert!(examples.iter().all(|example| example["case"].as_str().unwrap().len() > 6 * words));
        examples.len()
    };
    // A row of 1,000 words counts as 3,000 tokens.
    assert_eq!([shown(1, "jev-latest"), shown(1_000, "jev-latest"), shown(1_000, "unlisted")], [24, 9, 1]);
    assert_eq!(shown(2_000, "unlisted"), 0);
}

#[test]
fn each_of_several_questions_gets_the_labels_under_its_id() {
    let jev = jev();
    let questions = json!({
        "team": { "instructions": "Which team?", "options": ["billing", "technical"] },
        "urgent": { "type": "noul", "instructions": "Urgent?" },
    });
    jev.write("questions.json", questions.to_string());
    jev.write("new.csv", "body\nA refund please\n");
    jev.write("teams.csv", "body,team\nRefund me,Billing\n");
    let line = "map new.csv --column body --questions questions.json --examples";
    let run = jev.run(&format!("{line} teams.csv"));
    assert_eq!(*examples_in(&run.requests[0], "team"), json!([{ "case": "Refund me", "answer": "billing" }]));
    assert_eq!(run.requests[0].body["questions"]["urgent"]["instructions"], "Urgent?");
    assert!(jev.run(&format!("{line} labelled.csv")).refusal().contains("name each column of labels after its own"));
}

#[test]
fn a_persons_labels_serve_and_a_models_answers_do_not() {
    let jev = jev();
    jev.answer(|_| 0.6);
    jev.write("new.csv", "body\nRefund one\nRefund two\n");
    jev.run("map new.csv --column body -q So? --out plain.csv");
    let ask = |more: &str| jev.run(&format!("ask -q So? --state 'Refund three' --examples {more}"));
    assert!(ask("plain.csv").refusal().contains("holds a model's answers"));

    jev.run("map new.csv --column body -q So? --out out.csv --review review.csv");
    jev.write("review.csv", jev.read("review.csv").replacen("0.6,,,", "0.6,,no,", 1));
    assert_eq!(
        *examples_in(&ask("review.csv").requests[0], "answer"),
        json!([{ "case": "Refund one", "answer": false }])
    );
}

#[test]
fn a_dry_run_counts_them_and_a_run_keeps_no_answer_that_had_others() {
    let jev = jev();
    jev.write("new.csv", "body\nRefund this order\n");
    let line = "map new.csv --column body -q So?";
    let tokens =
        |more: &str| jev.run(&format!("{line} --dry-run --json {more}")).json()["estimate"]["inputTokens"].as_u64();
    assert!(tokens("--examples labelled.csv").unwrap() > tokens("").unwrap() + 50);

    let line = format!("{line} --examples labelled.csv --out out.csv");
    assert_eq!([jev.run(&line).requests.len(), jev.run(&line).requests.len()], [1, 0]);
    jev.write("labelled.csv", LABELLED.replace("order?,no", "order?,yes"));
    assert!(jev.run(&line).refusal().contains("other questions or examples"));
}

#[test]
fn compare_asks_without_and_with_them() {
    let jev = Jev::new();
    let rows: String = (0..20).map(|at| format!("Refund order {at},yes\n")).collect();
    jev.write("labelled.csv", format!("body,label\n{rows}"));
    jev.answer(|request| if request.contains("\"examples\"") { 0.9 } else { 0.1 });
    let result = jev.run("compare labelled.csv --column body -q So? --examples labelled.csv --json").json();
    assert_eq!([&result["verdict"], &result["sides"][1]["source"]], ["B is better than A.", "With examples: So?"]);
}

#[test]
fn a_policy_holds_only_with_the_examples_that_it_was_made_with() {
    let jev = Jev::new();
    let rows: String = (0..60).map(|at| format!("Refund order {at},yes\nTrack parcel {},no\n", at + 100)).collect();
    jev.write("labelled.csv", format!("body,label\n{rows}"));
    jev.write("fewer.csv", LABELLED);
    jev.answer(|request| if request.contains("\"state\":\"Refund") { 0.9 } else { 0.1 });
    let calibrate = "calibrate labelled.csv --column body -q So? --save";
    assert_eq!(jev.run(&format!("{calibrate} with.json --examples labelled.csv")).code, 0);
    assert_eq!(jev.run(&format!("{calibrate} without.json")).code, 0);

    for command in ["ask --state 'Refund it'", "map fewer.csv"] {
        let run = |more: &str| jev.run(&format!("{command} --policy {more}"));
        assert_eq!(run("with.json --examples labelled.csv").code, 0);
        assert!(run("with.json").refusal().contains("made with examples"));
        assert!(run("with.json --examples fewer.csv").refusal().contains("made with other examples"));
        assert!(run("without.json --examples labelled.csv").refusal().contains("made without examples"));
    }
    assert!(jev.run("gate -f fewer.csv --policy with.json").refusal().contains("made with examples"));
}

#[test]
fn what_would_be_ignored_is_refused() {
    let jev = jev();
    for (line, cause) in [
        ("ask -q So? --state Refund --examples labelled.csv --service embedded", "takes no examples"),
        ("ask -q So? --state Refund --label team", "only for \"examples\""),
        ("map labelled.csv -q So? --positive spam", "only for \"examples\""),
        ("map labelled.csv -q So? --examples missing.csv", "The examples: "),
        ("calibrate labelled.csv --examples labelled.csv", "take no --examples"),
    ] {
        assert!(jev.run(line).refusal().contains(cause), "{line}");
    }
}
