use serde_json::json;

use crate::fake::{Jev, Reply};

/// 80 labelled rows, which the model tells apart without a mistake.
fn with_examples() -> Jev {
    let jev = Jev::new();
    let rows: String = (0..40).map(|at| format!("yes,Refund {at}\nno,Thanks {at}\n")).collect();
    jev.write("labelled.csv", format!("label,text\n{rows},Not labelled\n"));
    jev.answer(|request| match request {
        _ if request.contains("Refund") => 0.8,
        _ if request.contains("Thanks") => 0.1,
        _ => 0.4,
    });
    jev
}

#[test]
fn ready_scores_give_the_figures_that_arithmetic_does_and_need_no_key() {
    let jev = Jev::without_key();
    jev.write("scores.csv", "label,score\n1,1\n1,0.5\n0,0.75\n0,0.25\n");
    let run = jev.run("calibrate scores.csv --json");
    // Three of the four pairs are in order, and the squared errors are 0, 1/4, 9/16 and 1/16.
    assert_eq!([&run.json()["auc"], &run.json()["brier"]], [0.75, 0.218_75]);
    assert_eq!((run.code, run.requests.len()), (0, 0));
}

#[test]
fn the_model_sees_no_label_and_no_row_that_lacks_one() {
    let run = with_examples().run("calibrate labelled.csv -q Angry?");
    let expected: Vec<_> = (0..40).flat_map(|at| [format!("Refund {at}"), format!("Thanks {at}")]).collect();
    assert_eq!(run.states(), expected);
}

#[test]
fn a_saved_policy_gives_each_verdict_its_exit_code_until_the_model_moves() {
    let jev = with_examples();
    assert_eq!(jev.run("calibrate labelled.csv -q Angry? --save policy.json").code, 0);
    let policy: serde_json::Value = jev.read("policy.json").parse().unwrap();
    // Accepting starts midway between the two classes.
    assert_eq!(json!([policy["model"], policy["acceptAt"], policy["rejectAt"]]), json!(["jev-1.14.0", 0.45, 0.1]));
    for (state, code, verdict) in [("Refund", 0, "accept"), ("Thanks", 1, "reject"), ("Hmm", 2, "review")] {
        let run = jev.run(&format!("ask --policy policy.json --state {state} --json"));
        assert_eq!((run.code, &run.json()["verdict"]), (code, &json!(verdict)));
    }

    let usage = json!({ "input_tokens": 1, "output_tokens": 1 });
    let answers = json!({ "answer": { "type": "noul", "noul": 0.99 } });
    jev.host.enqueue([Reply::json(200, &json!({ "model": "jev-1.16.0", "answers": answers, "usage": usage }))]);
    let run = jev.run("ask --policy policy.json --state Later");
    assert_eq!((run.code, &*run.stdout), (2, ""));
    assert_eq!(
        run.stderr,
        "jev: The policy was made for the model \"jev-1.14.0\", and the model here is \"jev-1.16.0\". \
         Ask for the former with --model, or calibrate again. [invalid-input]\n"
    );
}

#[test]
fn another_floor_costs_nothing_and_one_that_the_rows_cannot_support_saves_nothing() {
    let jev = with_examples();
    let line = "calibrate labelled.csv -q Angry? --no-cache --out answers.csv";
    assert_eq!(jev.run(line).requests.len(), 80);
    let run = jev.run(&format!("{line} --min-precision 0.99 --save policy.json --json"));
    assert_eq!((run.code, run.requests.len()), (1, 0));
    assert_eq!(
        run.json()["reason"],
        "These rows cannot support a precision of 99%. The most promising threshold, 0.45, had 100% (20 of 20; 83.9% to \
         100%) on held-out rows. At that rate it would take about 1600 labelled rows in all. Label more, or lower the floor."
    );
    assert_eq!(jev.list("."), ["answers.csv", "answers.csv.jev-journal", "labelled.csv"]);
}
