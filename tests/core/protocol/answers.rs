use jev_decisions::protocol::answer::Decision;
use jev_decisions::protocol::error::ErrorCode::InvalidResponse;
use jev_decisions::protocol::error::Result;
use jev_decisions::protocol::json::{to_string, to_value};
use jev_decisions::surfaces::render::summary;
use serde_json::{Map, Value, json};

use crate::fake::{Fake, KEY, Reply, one_noul};

fn answered(question: Value, answer: Value) -> Result<Decision> {
    let fake = Fake::new();
    fake.enqueue([Reply::answers(json!({ "q": answer }))]);
    fake.ask(&fake.client(json!({})), &json!({ "state": "s", "questions": { "q": question } }))
}

fn choice(choice: &str, probabilities: Value) -> Result<Decision> {
    let labels: Vec<_> = probabilities.as_object().unwrap().keys().cloned().collect();
    let answer = json!({ "type": "choice", "choice": choice, "confidence": 0.5, "probabilities": probabilities });
    answered(json!({ "type": "choice", "criteria": labels }), answer)
}

fn spread(count: usize, first: f64, rest: f64) -> Value {
    (0..count).map(|at| (format!("o{at}"), json!(if at == 0 { first } else { rest }))).collect::<Map<_, _>>().into()
}

#[track_caller]
fn assert_doubted(outcome: Result<Decision>, naming: &str) {
    let error = outcome.unwrap_err();
    assert!(error.code == InvalidResponse && error.message.contains(naming), "{error}");
}

#[test]
fn rounding_over_many_options_is_accepted_and_the_numbers_are_kept() {
    let decision = choice("o0", spread(40, 0.57, 0.01)).unwrap();
    assert_eq!(to_value(&decision)["answers"]["q"]["probabilities"], spread(40, 0.57, 0.01));
}

#[test]
fn numbers_are_written_as_javascript_writes_them() {
    assert_eq!(to_string(&[1.0, 0.0, -0.0, 0.5, 0.07, 250.0]), "[1,0,0,0.5,0.07,250]");
}

#[test]
fn missing_mass_is_refused_however_many_options_there_are() {
    assert_doubted(choice("o0", spread(220, 0.0, 0.0)), "do not add up");
    assert_doubted(choice("o0", spread(2, 0.6, 0.3)), "do not add up");
}

#[test]
fn a_choice_one_cent_below_the_top_is_kept_and_shown_as_a_near_tie() {
    let decision = choice("keep", json!({ "keep": 0.44, "drop": 0.45, "ask": 0.11 })).unwrap();
    assert_eq!(summary(&decision), "q: keep (0.44; near tie with drop 0.45)");
    assert_eq!(decision.receipt.near_ties, ["q"]);
}

#[test]
fn a_choice_that_contradicts_its_distribution_is_refused() {
    assert_doubted(choice("drop", json!({ "keep": 0.93, "drop": 0.07 })), "do not favour");
    assert_doubted(choice("drop", json!({ "keep": 0.51, "drop": 0.49 })), "do not favour");
}

#[test]
fn a_label_from_the_object_prototype_is_refused_unless_it_was_offered() {
    assert_doubted(choice("valueOf", json!({ "a": 1, "b": 0 })), "not offered");
    assert_eq!(summary(&choice("__proto__", json!({ "__proto__": 1, "b": 0 })).unwrap()), "q: __proto__ (1.00)");
}

#[test]
fn a_missing_mistyped_or_extra_answer_never_becomes_a_number() {
    let noul = json!({ "type": "noul", "noul": 0.5 });
    for (answers, naming) in [
        (json!({}), "question \"q\" is missing"),
        (json!([noul]), "no map of answers"),
        (json!({ "q": null }), "wrong type"),
        (json!({ "q": noul, "r": noul }), "not asked"),
        (json!({ "q": { "type": "noul" } }), "no probability"),
        (json!({ "q": { "type": "noul", "noul": -0.2 } }), "no probability"),
        (json!({ "q": { "type": "noul", "noul": "0.5" } }), "wrong type"),
        (json!({ "q": ["noul", 0.5, null, null, null, null, null, null] }), ""),
        (json!({ "q": { "type": "score", "score": 1, "noul": 0.5 } }), "another type"),
    ] {
        let fake = Fake::new();
        fake.enqueue([Reply::answers(answers)]);
        assert_doubted(fake.ask(&fake.client(json!({})), &one_noul("s")), naming);
        assert_eq!(fake.requests(), 1);
    }
}

#[test]
fn a_score_must_agree_with_its_levels_and_its_distribution() {
    let score = |score: f64, legend: Value| {
        let answer = json!({ "type": "score", "score": score, "confidence": 0.9, "legend": legend, "probabilities": { "1": 0.95, "0": 0.05 } });
        answered(json!({ "type": "score", "criteria": ["low", { "a": 1.0, "b": "é" }] }), answer)
    };
    let legend = json!({ "1": { "b": "é", "a": 1 }, "0": "low" });
    assert_eq!(score(0.97, legend.clone()).unwrap().answers[0].probabilities(), [0.05, 0.95]);
    assert_doubted(score(0.1, legend.clone()), "contradicts");
    assert_doubted(score(1.2, legend), "within its levels");
    assert_doubted(score(0.95, json!({ "0": "high", "1": "low" })), "legend");
}

#[test]
fn a_reply_that_is_not_one_is_refused_with_the_address() {
    let with_key = json!({ "model": KEY, "answers": { "q": { "type": "noul", "noul": 1 } }, "usage": { "input_tokens": 1, "output_tokens": 1 } });
    for (body, naming) in [
        ("<html>Welcome</html>".to_owned(), "https://api.typesafe.ai/v1/systemone is not a System One endpoint"),
        (r#"{"hello":1}"#.to_owned(), "not a System One endpoint"),
        (r#"{"model":"m","answ"#.to_owned(), "broken JSON"),
        (r#"{"result":{"state":"Queued","result":{}},"success":true}"#.to_owned(), "did not complete"),
        (with_key.to_string(), "contains the API key"),
    ] {
        let fake = Fake::new();
        fake.enqueue([Reply::text(200, &body)]);
        assert_doubted(fake.ask(&fake.client(json!({})), &one_noul("s")), naming);
    }
}
