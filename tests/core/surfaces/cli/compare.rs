use jev_decisions::workflows::compare::PairedDifference;
use serde_json::{Value, json};

use crate::fake::{Jev, Reply};

/// p is from `mcnemar(exact=True)` in statsmodels 0.15 and `binomtest` in SciPy 1.17. The interval is SciPy's
/// `norm.interval` for the rows' differences with one more gain and loss, stretched to 0 where p shows nothing. The
/// further rows are the fewest at which the exact test's power, summed with `scipy.stats.binom`, reaches 80%.
#[test]
fn the_statistics_agree_with_scipy() {
    for ((gained, lost, rows, comparisons), expected, further_rows) in [
        ((15, 3, 100, 1), [0.007537842, 0.034801926, 0.200492192], None),
        ((3, 15, 100, 1), [0.007537842, -0.200492192, -0.034801926], None),
        ((8, 5, 100, 1), [0.581054688, -0.044789694, 0.103613223], Some(1085)),
        ((6, 0, 20, 1), [0.031250000, 0.047988457, 0.497466088], None),
        ((5, 0, 20, 1), [0.062500000, 0.000000000, 0.443001923], Some(11)),
        ((60, 40, 1000, 1), [0.056887934, 0.000000000, 0.039676539], Some(1043)),
        ((0, 0, 50, 1), [1.000000000, -0.053303993, 0.053303993], None),
        ((15, 5, 200, 1), [0.041389465, 0.004509776, 0.094500125], None),
        ((15, 5, 200, 3), [0.041389465, -0.005453988, 0.104463889], Some(230)),
        ((3000, 2800, 50000, 1), [0.008969436, 0.001014322, 0.006985358], None),
    ] {
        let found = PairedDifference::new(gained, lost, rows, comparisons);
        let figures = [found.p_value, found.interval[0], found.interval[1]];
        assert!(figures.iter().zip(expected).all(|(figure, expected)| (figure - expected).abs() < 1e-8));
        assert_eq!(found.is_shown(), expected[0] < 0.05 / comparisons as f64);
        assert_eq!(found.further_rows.is_some(), further_rows.is_some());
        // Ours is an approximation, and is rounded up.
        let total = |further: Option<u32>| f64::from(rows + further.unwrap_or(0));
        assert!((0.97..1.15).contains(&(total(found.further_rows) / total(further_rows))));
    }
}

/// 100 rows, all labelled yes. The wording "Old?" misses the first 15, and "New?" misses `new_misses` from row 90 on.
/// Any request that holds `failing` fails.
fn with_wordings(new_misses: usize, failing: &'static str) -> Jev {
    let jev = Jev::new();
    let rows: String = (0..100).map(|at| format!("T{at},Ticket {at},yes\n")).collect();
    jev.write("labelled.csv", format!("id,body,label\n{rows}"));
    jev.host.script(move |seen| {
        let (state, is_old) = (seen.body["state"].as_str().unwrap(), seen.text.contains("Old?"));
        let at: usize = state["Ticket ".len()..].parse().unwrap();
        if !is_old && state == failing {
            return Reply::text(413, "Too large");
        }
        let is_missed = if is_old { at < 15 } else { (90..90 + new_misses).contains(&at) };
        Reply::valid(seen, if is_missed { 0.2 } else { 0.8 })
    });
    jev
}

const BOTH: &str = "compare labelled.csv --column body -q Old? -q New?";

fn flips(found: &Value) -> Value {
    let pair = &found["pairs"][0];
    json!([found["rows"], pair["gained"], pair["lost"], pair["better"]])
}

#[test]
fn two_wordings_get_accuracies_costs_a_verdict_and_their_flipped_rows() {
    let jev = with_wordings(3, "");
    let run = jev.run(&format!("{BOTH} --json --report r.html"));
    let found = run.json();
    assert_eq!((run.code, run.requests.len(), flips(&found)), (0, 200, json!([100, 15, 3, "B"])));
    assert_eq!([&found["sides"][0]["accuracy"]["value"], &found["sides"][1]["accuracy"]["value"]], [0.85, 0.97]);
    let cost = |found: &Value, name: &str| found["sides"][1][name].as_f64();
    assert!((cost(&found, "usdPerThousandRows").unwrap() / cost(&found, "costUsd").unwrap() - 10.0).abs() < 1e-6);
    let lost = json!({ "row": 91, "position": 92, "id": "T90", "label": "yes", "first": "yes", "second": "no", "gained": false });
    assert_eq!(found["pairs"][0]["flipped"][15], lost);
    assert!(jev.read("r.html").contains(">B is better than A.</h1>") && jev.read("r.html").contains(">Ticket 90<"));

    // What the cache answers says nothing about a price.
    let again = jev.run(&format!("{BOTH} --json")).json();
    assert_eq!((cost(&again, "costUsd"), cost(&again, "usdPerThousandRows")), (Some(0.0), None));
    let close = with_wordings(10, "").run(BOTH).stdout;
    assert!(close.starts_with("No difference shown between A and B; about 710 more rows would tell.\n"));
}

#[test]
fn a_row_that_fails_on_one_side_counts_for_neither_and_is_named() {
    let run = with_wordings(3, "Ticket 0").run(&format!("{BOTH} --json"));
    let found = run.json();
    assert_eq!((run.code, flips(&found)), (2, json!([99, 14, 3, "B"])));
    assert_eq!(found["verdict"], "B is better than A. That leaves out 1 of 100 rows.");
    assert_eq!([&found["sides"][0]["unanswered"], &found["sides"][1]["unanswered"]], [0, 1]);
    assert!(found["notes"][0].as_str().unwrap().contains("T0"));
    assert_eq!(found["notes"][1], "Rows that count for no side: 1 that some side did not answer.");
}

#[test]
fn each_model_is_asked_and_a_mistake_in_any_side_costs_nothing() {
    let jev = with_wordings(0, "");
    let line = "compare labelled.csv --column body -q Old? --model jev-1.13.0";
    assert!(jev.run(line).refusal().starts_with("There is nothing to compare."));
    assert!(jev.run(&format!("{line} --model 'no such'")).refusal().contains("model"));
    let dry = jev.run(&format!("{line} -m jev-1.14.0 --dry-run --json"));
    assert_eq!((dry.requests.len(), &dry.json()["sides"][1]["estimate"]["requests"]), (0, &json!(100)));
    let run = jev.run(&format!("{line} -m jev-1.14.0"));
    assert_eq!([&run.requests[0].body["model"], &run.requests[100].body["model"]], ["jev-1.13.0", "jev-1.14.0"]);

    for (file, options) in [("a.json", ["yes", "no"]), ("b.json", ["no", "yes"]), ("c.json", ["sure", "no"])] {
        jev.write(file, json!({ "q": { "type": "choice", "instructions": "Old?", "options": options } }).to_string());
    }
    let line = "compare labelled.csv --column body --questions a.json --json --questions";
    assert_eq!(flips(&jev.run(&format!("{line} b.json")).json()), json!([100, 0, 100, "A"]));
    let run = jev.run(&format!("{line} c.json"));
    assert!(run.requests.is_empty() && run.stdout.contains("c.json cannot answer"));
}

#[test]
fn finished_outputs_are_matched_in_any_order_and_are_never_the_labels() {
    let jev = with_wordings(3, "");
    let reversed: String = (0..100).rev().map(|at| format!("T{at},Ticket {at}\n")).collect();
    jev.write("rows.csv", format!("id,body\n{reversed}"));
    jev.run("map rows.csv --column body -q Old? --out old.csv");
    jev.run("map rows.csv --column body -q New? --out new.jsonl");
    let run = jev.run("compare labelled.csv --answers old.csv --answers new.jsonl --json");
    assert_eq!((run.code, run.requests.len(), flips(&run.json())), (0, 0, json!([100, 15, 3, "B"])));
    assert_eq!(
        flips(&jev.run("compare labelled.csv -c body --answers old.csv -q New? --json").json()),
        flips(&run.json())
    );

    for labels in ["old.csv --label answer", "new.jsonl --label answers.answer.noul"] {
        let run = jev.run(&format!("compare {labels} --answers old.csv --answers new.jsonl"));
        assert!(run.refusal().contains("are not labels"));
    }
    // A person's correction is not the model's answer.
    jev.write("old.csv", jev.read("old.csv").replacen("Ticket 0,0.2", "Ticket 0,yes", 1));
    let run = jev.run("compare labelled.csv --answers old.csv --answers new.jsonl --json");
    assert_eq!((run.code, flips(&run.json())), (2, json!([99, 14, 3, "B"])));
    assert_eq!(run.json()["notes"], json!(["Rows that count for no side: 1 that a person answered."]));
}

#[test]
fn a_tables_one_named_noul_is_found_and_one_of_several_is_never_guessed() {
    let jev = with_wordings(3, "");
    let noul = |wording: &str| json!({ "type": "noul", "instructions": wording });
    for (name, questions) in [
        ("old", json!({ "refund": noul("Old?") })),
        ("new", json!({ "refund": noul("New?") })),
        ("two", json!({ "refund": noul("New?"), "urgent": noul("Now?") })),
    ] {
        jev.write("q.json", questions.to_string());
        jev.run(&format!("map labelled.csv -c body --questions q.json --out {name}.csv"));
    }
    let line = "compare labelled.csv --answers old.csv --answers";
    assert_eq!(flips(&jev.run(&format!("{line} new.csv --json")).json()), json!([100, 15, 3, "B"]));
    jev.write("new.csv", jev.read("new.csv").replacen("label,refund,error", "LABEL,REFUND,ERROR", 1));
    assert!(jev.read("new.csv").contains("ERROR"));
    assert_eq!(flips(&jev.run(&format!("{line} new.csv --json")).json()), json!([100, 15, 3, "B"]));
    let two = jev.read("two.csv");
    for first_answer in ["0.8", "no", ""] {
        jev.write("two.csv", two.replacen("Ticket 0,yes,0.8", &format!("Ticket 0,yes,{first_answer}"), 1));
        assert!(jev.read("two.csv").contains(&format!("Ticket 0,yes,{first_answer},")));
        assert!(jev.run(&format!("{line} two.csv")).refusal().starts_with("Pick a question of two.csv with --by"));
    }
    jev.write("other.csv", "id,body,score\nT0,Ticket 0,0.9\n");
    assert!(jev.run(&format!("{line} other.csv")).refusal().starts_with("other.csv has no answers of a model."));
}

#[test]
fn an_answer_that_was_marked_as_no_formula_is_read_without_the_mark() {
    let jev = Jev::new();
    jev.write("labelled.csv", "body,label\nOne,@sales\nTwo,＠経理\nThree,＠経理\n");
    for (name, options) in [("a", ["@sales", "＠経理"]), ("b", ["＠経理", "@sales"])] {
        jev.write(
            "q.json",
            json!({ "q": { "type": "choice", "instructions": "Who?", "options": options } }).to_string(),
        );
        jev.run(&format!("map labelled.csv -c body --questions q.json --out {name}.csv"));
        assert!(jev.read(&format!("{name}.csv")).contains(&format!("'{}", options[0])));
    }
    let found = jev.run("compare labelled.csv --answers a.csv --answers b.csv --json").json();
    assert_eq!(flips(&found), json!([3, 2, 1, null]));
}

#[test]
fn an_outputs_choice_is_not_confused_with_the_label_of_the_same_name() {
    let jev = Jev::new();
    jev.write("labelled.csv", "body,team\nOne,billing\nTwo,billing\nThree,sales\n");
    for (name, options) in [("a", ["billing", "sales"]), ("b", ["sales", "billing"])] {
        jev.write(
            "q.json",
            json!({ "team": { "type": "choice", "instructions": "Which?", "options": options } }).to_string(),
        );
        jev.run(&format!("map labelled.csv -c body --questions q.json --out {name}.csv"));
    }
    for labels in ["labelled.csv", "a.csv"] {
        let found = jev.run(&format!("compare {labels} --label team --answers a.csv --answers b.csv --json")).json();
        assert_eq!(flips(&found), json!([3, 1, 2, null]));
    }
}
