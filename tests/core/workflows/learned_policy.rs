//! A learned policy at work: in `ask` and `map`, and with a service for the rows that it is unsure of.

use std::cell::RefCell;
use std::rc::Rc;

use jev_decisions::client::outbound::{Call, Observer};
use jev_decisions::client::surface::Surface;
use jev_decisions::workflows::{ask, bulk};
use serde_json::{Value, json};

use super::learn::{TOPICS, table};
use crate::fake::{Jev, KEY, Reply};

/// Like the examples of billing, like those of shipping, and like none.
const NEW: &str = "id,body\na,my invoice charge refund\nb,my parcel courier tracking\nc,zebra quantum violin\n";
const MAP: &str = "map new.csv --policy p.json --out out.csv";

/// A machine with no key, and the name of the model that it has learned: is a row about billing?
fn learned() -> (Jev, String) {
    let jev = Jev::without_key();
    jev.write("labelled.csv", table(40, 2, |topic, _| ["yes", "no"][topic]));
    jev.write("new.csv", NEW);
    let run = jev.run("learn labelled.csv -q 'Is it about money?' --save p.json --json");
    jev.machine.encoder.batches.take();
    let name = run.json()["model"].as_str().unwrap().to_owned();
    (jev, name)
}

fn with_key() -> (Jev, String) {
    let (jev, name) = learned();
    jev.host.set_variable("TYPESAFE_API_KEY", KEY);
    (jev, name)
}

/// The cells of a column, in a table with no quotes but in its errors.
fn column(table: &str, name: &str) -> Vec<String> {
    let cells = |line: &str| {
        let unquoted: String =
            line.split('"').enumerate().map(|(at, part)| if at % 2 == 0 { part } else { "…" }).collect();
        unquoted.split(',').map(str::to_owned).collect::<Vec<_>>()
    };
    let at = cells(table.lines().next().unwrap()).iter().position(|own| own == name).unwrap();
    table.lines().skip(1).map(|line| cells(line).swap_remove(at)).collect()
}

#[test]
fn ask_needs_no_key_and_names_the_learned_model() {
    let (jev, name) = learned();
    let ask = |state: &str| jev.run(&format!("ask --policy p.json --state '{state}' --json"));
    let [yes, no, odd] = ["my invoice charge refund", "my parcel courier tracking", "zebra quantum violin"].map(ask);
    assert_eq!([yes.code, no.code, odd.code], [0, 1, 2]);
    let (result, odd) = (yes.json(), odd.json());
    assert_eq!([&result["model"], &result["receipt"]["service"]], [&*name, "learned"]);
    assert_eq!(
        [&odd["verdict"], &odd["unfamiliar"], &result["unfamiliar"]],
        [&json!("review"), &json!(true), &json!(null)]
    );
    assert_eq!(jev.host.requests(), 0);
}

#[test]
fn map_sends_nothing_unasked_even_with_a_key_and_sets_unfamiliar_rows_aside() {
    let (jev, name) = with_key();
    let run = jev.run(&format!("{MAP} --review review.csv"));
    assert_eq!((run.code, run.requests.len()), (0, 0));
    assert_eq!(column(&jev.read("out.csv"), "verdict"), ["accept", "reject", "review"]);
    assert_eq!(column(&jev.read("out.csv"), "answer_by"), [&*name; 3]);
    assert_eq!(column(&jev.read("review.csv"), "id"), ["c"]);
    assert!(run.stderr.contains("3 judged locally") && run.stderr.contains("Uncertain: 1, 1 unlike"), "{}", run.stderr);
    assert!(!jev.read("out.csv.jev-journal").contains("zebra"));

    // The journal keeps that the row was unfamiliar, and then a person settles it.
    jev.run(&format!("{MAP} --review review.csv"));
    assert_eq!((jev.machine.encoder.texts().len(), &*column(&jev.read("out.csv"), "verdict")[2]), (3, "review"));
    jev.write("review.csv", jev.read("review.csv").replace(&format!("{name},,"), &format!("{name},no,")));
    let run = jev.run(&format!("{MAP} --review review.csv --escalate"));
    assert_eq!((run.code, run.requests.len()), (0, 0));
    assert_eq!(column(&jev.read("out.csv"), "answer_by"), [&name, &name, "person"]);
    assert_eq!(column(&jev.read("out.csv"), "verdict")[2], "reject");
    // The review file still shows the model's answer, which the person's verdict is not about.
    assert_eq!(column(&jev.read("review.csv"), "verdict"), ["review"]);
}

#[test]
fn a_stopped_run_goes_on_and_a_new_policy_judges_afresh() {
    let (jev, name) = learned();
    let run = jev.run(&format!("{MAP} --max-seconds 0 --json"));
    assert_eq!((run.code, &run.json()["answered"], &run.json()["pending"]), (2, &json!(1), &json!(2)));
    let run = jev.run(&format!("{MAP} --json"));
    assert_eq!((run.code, &run.json()["reused"], &run.json()["judgedLocally"]), (0, &json!(1), &json!(2)));

    jev.write("labelled.csv", table(40, 2, |topic, _| ["no", "yes"][topic]));
    jev.run("learn labelled.csv -q 'Is it about money?' --save p.json");
    assert_eq!(jev.run(MAP).code, 0);
    assert_eq!(column(&jev.read("out.csv"), "verdict"), ["reject", "accept", "review"]);
    assert!(!jev.read("out.csv").contains(&name));
}

#[test]
fn every_row_of_a_long_input_gets_its_own_answer() {
    let (jev, _) = learned();
    let rows = (0..2_100).map(|row| format!("{row},my {} {row}\n", TOPICS[row % 2].1)).collect::<String>();
    jev.write("new.csv", format!("id,body\n{rows}blank,\ncopy,my {} 0\n", TOPICS[0].1));
    let summary = jev.run(&format!("{MAP} --json")).json();
    assert_eq!([&summary["judgedLocally"], &summary["duplicates"], &summary["blank"]], [2_100, 1, 1]);
    let answers = column(&jev.read("out.csv"), "answer");
    assert!((0..2_100).all(|row| (answers[row].parse::<f64>().unwrap() > 0.5) == (row % 2 == 0)));
}

#[test]
fn only_unsure_rows_escalate_and_the_learned_thresholds_do_not_judge_them() {
    let (jev, name) = with_key();
    jev.write("new.csv", format!("{NEW}d,zebra quantum violin\ne,walrus my tuba origami comet\n"));
    jev.answer(|request| if request.contains("zebra") { 0.99 } else { 0.7 });
    let line = format!("{MAP} --escalate --examples labelled.csv --review review.csv");
    let dry = jev.run(&format!("{line} --dry-run"));
    assert!(dry.stdout.contains("Left to the service: 3 of 5 rows (60%).\n2 requests"), "{}", dry.stdout);
    assert!(jev.run(&format!("{line} --dry-run --json")).json()["estimate"]["costUsd"].as_f64().unwrap() > 0.0);
    assert_eq!((jev.host.requests(), jev.list(".").iter().any(|name| name.starts_with("out"))), (0, false));

    // The output of a run that did not escalate is taken over.
    jev.run(MAP);
    let run = jev.run(&line);
    assert_eq!(
        (run.code, run.states()),
        (0, vec![json!("zebra quantum violin"), json!("walrus my tuba origami comet")])
    );
    let out = jev.read("out.csv");
    assert_eq!(column(&out, "answer_by"), [&name, &name, "jev-1.14.0", "jev-1.14.0", "jev-1.14.0"]);
    assert_eq!(column(&out, "verdict"), ["accept", "reject", "", "", ""]);
    assert_eq!(column(&jev.read("review.csv"), "id"), ["e"]);
    assert!(!run.stderr.contains("More than one model"));

    assert_eq!(jev.run(&format!("{line} --review-below 0.6 --no-cache")).requests.len(), 0);
    assert_eq!(jev.read("review.csv").lines().count(), 1);
    assert!(jev.run("learn out.csv --column body --label answer").refusal().contains("model's answers"));
}

#[test]
fn a_row_that_the_service_fails_on_does_not_get_the_learned_guess() {
    let (jev, _) = with_key();
    jev.host.enqueue([Reply::text(500, "")]);
    let line = format!("{MAP} --escalate --max-retries 0");
    assert_eq!(jev.run(&line).code, 2);
    let last = |name| column(&jev.read("out.csv"), name).swap_remove(2);
    assert_eq!([last("answer"), last("verdict"), last("answer_by")], [""; 3]);
    assert!(!last("error").is_empty());
    assert_eq!((jev.run(&line).code, last("answer")), (0, "0.9".to_owned()));
}

#[test]
fn a_row_that_the_service_has_not_settled_stays_up_for_review() {
    for review in ["review.csv", "review.jsonl"] {
        let (jev, _) = with_key();
        let line = format!("{MAP} --review {review} --json");
        jev.run(&line);
        let line = format!("{line} --escalate --max-requests-per-day 0");
        let summary = jev.run(&line).json();
        assert_eq!([&summary["uncertain"], &summary["pending"], &summary["reused"]], [1, 1, 2]);
        let labelled = jev.read(review).replace("[budget],,,", "[budget],,no,").replace("null", "\"no\"");
        jev.write(review, labelled);
        assert_eq!(jev.run(&line).code, 0, "{}", jev.read(review));
        assert_eq!(column(&jev.read("out.csv"), "answer_by")[2], "person");
    }
}

#[test]
fn json_lines_say_which_rows_are_unfamiliar() {
    let (jev, _) = learned();
    let lines = jev.run("map new.csv --policy p.json").stdout;
    assert_eq!(
        lines.lines().map(|line| line.contains("\"unfamiliar\":true")).collect::<Vec<_>>(),
        [false, false, true]
    );
}

#[test]
fn a_service_cannot_pass_its_answer_off_as_a_persons() {
    let (jev, _) = with_key();
    let answers = json!({ "answer": { "type": "noul", "noul": 1 } });
    let reply = json!({ "model": "person", "answers": answers, "usage": { "input_tokens": 300, "output_tokens": 1 } });
    jev.host.enqueue([Reply::json(200, &reply)]);
    jev.run(&format!("{MAP} --escalate --review review.csv"));
    assert_eq!(column(&jev.read("out.csv"), "answer_by")[2], "model");
}

#[test]
fn a_program_gives_the_policy_as_an_object_and_hears_of_each_row() {
    let (jev, name) = learned();
    let client = jev.host.try_client(Surface::Library, json!({})).unwrap();
    let policy: Value = serde_json::from_str(&jev.read("p.json")).unwrap();
    let request = json!({ "state": "my invoice charge refund", "policy": policy }).to_string();
    let asked = jev.host.run(ask::run_from_json(&client, &request, Vec::new(), &Call::of("ask"))).unwrap();
    let job = json!({ "rows": ["my invoice charge refund"], "policy": policy }).to_string();
    let events = Rc::new(RefCell::new(Vec::<Value>::new()));
    let heard = events.clone();
    let observer = Observer::new(move |event| heard.borrow_mut().push(serde_json::from_str(event).unwrap()));
    let mapped = jev.host.run(bulk::run_from_json(&client, &job, Call { observer, ..Call::of("map") })).unwrap();
    let (asked, mapped) = (serde_json::to_value(asked).unwrap(), serde_json::from_str::<Value>(&mapped).unwrap());
    for field in ["answers", "verdict", "model"] {
        assert_eq!(asked[field].to_string(), mapped["results"][0][field].to_string());
    }
    assert_eq!([&asked["model"], &asked["verdict"]], [&*name, "accept"]);
    assert_eq!(events.take().iter().map(|event| &event["model"]).collect::<Vec<_>>(), [&name]);
}

#[test]
fn calibrate_checks_it_on_new_labels_with_unfamiliar_rows_left_for_review() {
    let (jev, _) = learned();
    let known = (0..80).map(|row| format!("my {} {row},{}\n", TOPICS[row % 2].1, ["yes", "no"][row % 2]));
    let odd = (0..40).map(|row| format!("zebra{row} quantum{row} violin{row},no\n"));
    jev.write("later.csv", format!("body,label\n{}", known.chain(odd).collect::<String>()));
    let run = jev.run("calibrate later.csv --policy p.json --min-precision 0.9 --json");
    assert_eq!((run.code, run.requests.len()), (0, 0));
    assert_eq!(run.json()["recommended"]["heldOut"]["precision"]["of"], 40);
}

#[test]
fn the_rows_that_it_was_learned_from_cannot_show_that_it_holds() {
    let (jev, _) = learned();
    let run = jev.run("calibrate labelled.csv --policy p.json --min-precision 0.5 --json");
    assert_eq!((run.code, &run.json()["check"]["status"]), (2, &json!("unclear")));
    assert!(run.json()["check"]["findings"][0].as_str().unwrap().contains("learned from about 100% of these rows"));
}

#[test]
fn what_a_learned_policy_cannot_do_is_refused() {
    let (jev, _) = learned();
    let questions = |more: &str| format!(r#"{{"a":{{"type":"noul","instructions":"Is it about money?"}}{more}}}"#);
    jev.write("two.json", questions(r#","b":{"type":"noul","instructions":"Urgent?"}"#));
    for (line, cause) in [
        (&*format!("{MAP} --escalate"), "There is no key"),
        (&format!("{MAP} --examples labelled.csv"), "Add --escalate"),
        (&format!("{MAP} --questions two.json"), "only its own question"),
        (&format!("{MAP} -q Urgent?"), "another question"),
        ("map new.csv -q Urgent? --escalate", "Only a policy from `jev learn`"),
        ("ask --policy p.json --state Hello --examples labelled.csv", "takes no examples"),
        ("gate -f new.csv --policy p.json", "only by ask and map"),
    ] {
        assert!(jev.run(line).refusal().contains(cause), "{line}");
    }
    jev.machine.encoder.is_broken.set(true);
    for line in [MAP, "ask --policy p.json --state Hello"] {
        assert!(jev.run(line).refusal().contains("model stopped"), "{line}");
    }
    assert!(!jev.list(".").contains(&"out.csv".to_owned()));
}
