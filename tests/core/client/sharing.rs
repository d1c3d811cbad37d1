use std::pin::pin;
use std::rc::Rc;

use futures_util::future::{join, join_all, select};
use jev_decisions::client::Client;
use jev_decisions::client::outbound::Call;
use jev_decisions::client::surface::Surface;
use jev_decisions::host::Host;
use jev_decisions::protocol::admission;
use jev_decisions::protocol::answer::Decision;
use jev_decisions::protocol::error::{ErrorCode, Result};
use serde_json::{Value, json};

use crate::fake::{Fake, INPUT_TOKENS, Reply};

/// A service whose answer to a question is the number in its instructions, and which refuses the instructions "bad".
fn service() -> Rc<Fake> {
    let fake = Fake::new();
    fake.script(|seen| {
        let answer = |(id, question): (&String, &Value)| {
            let chance: f64 = question["instructions"].as_str()?.trim().parse().ok()?;
            Some((id.clone(), json!({ "type": "noul", "noul": chance })))
        };
        let answers: Option<_> = seen.body["questions"].as_object().unwrap().iter().map(answer).collect();
        answers.map_or(Reply::text(400, ""), Reply::answers)
    });
    fake
}

async fn ask(client: &Client, state: &str, instructions: &str) -> Result<Decision> {
    let request = json!({ "state": state, "questions": { "q": { "type": "noul", "instructions": instructions } } });
    client.decide(&admission::request(&request.to_string())?, &Call::of("test").shareable()).await
}

fn chance(outcome: &Result<Decision>) -> Result<f64, ErrorCode> {
    outcome.as_ref().map(|decision| decision.answers[0].noul().unwrap()).map_err(|error| error.code)
}

#[test]
fn calls_on_one_state_are_one_request_and_their_shares_add_up() {
    let fake = service();
    let client = fake.client(json!({}));
    let outcomes = fake.run(join_all(["0.1", "0.2", "0.1", "0.4"].map(|number| ask(&client, "s", number))));
    assert_eq!(outcomes.iter().map(chance).collect::<Vec<_>>(), [Ok(0.1), Ok(0.2), Ok(0.1), Ok(0.4)]);
    assert_eq!((fake.requests(), fake.last().body["questions"].as_object().unwrap().len()), (1, 3));
    let decisions = || outcomes.iter().flatten();
    assert_eq!(decisions().map(|decision| decision.usage.input_tokens).sum::<u32>(), INPUT_TOKENS);
    assert!((decisions().map(|decision| decision.receipt.cost_usd.unwrap()).sum::<f64>() - 0.0000126).abs() < 1e-15);
    assert!(decisions().all(|decision| decision.questions[0].id == "q" && decision.receipt.shared_by == Some(4)));
    assert!(fake.run(ask(&client, "s", "0.4")).unwrap().receipt.cached);
}

#[test]
fn other_states_and_other_clients_are_kept_apart_but_a_hosts_clients_are_not() {
    let fake = service();
    let (one, other) = (fake.client(json!({})), fake.client(json!({})));
    fake.run(join_all([ask(&one, "s", "0.1"), ask(&one, "t", "0.1"), ask(&other, "s", "0.1")]));
    assert_eq!(fake.requests(), 3);
    let [one, other, keyed] = [json!({}), json!({}), json!({ "apiKey": "another" })]
        .map(|settings| fake.try_client(Surface::Dsh, settings).unwrap());
    fake.run(join_all([ask(&one, "s", "0.1"), ask(&other, "s", "0.2"), ask(&keyed, "s", "0.3")]));
    assert_eq!(fake.requests(), 5);
}

#[test]
fn one_callers_bad_question_fails_that_caller_alone() {
    let fake = service();
    let client = fake.client(json!({}));
    let outcomes = fake.run(join_all(["0.1", "bad", "7", "0.4"].map(|number| ask(&client, "s", number))));
    let expected = [Ok(0.1), Err(ErrorCode::InvalidInput), Err(ErrorCode::InvalidResponse), Ok(0.4)];
    assert_eq!(outcomes.iter().map(chance).collect::<Vec<_>>(), expected);
}

#[test]
fn the_request_outlives_the_caller_that_began_it_and_a_late_twin_joins_it() {
    let fake = service();
    let client = fake.client(json!({ "cache": false }));
    let impatient = async { drop(select(pin!(ask(&client, "s", "0.1")), fake.sleep(100.0)).await) };
    let late = async {
        fake.sleep(50.0).await;
        ask(&client, "s", "0.1").await
    };
    let ((), outcome) = fake.run(join(impatient, late));
    assert_eq!((chance(&outcome), fake.requests(), fake.now()), (Ok(0.1), 1, 250.0));
}

#[test]
fn a_merged_request_stays_within_the_models_limit() {
    let fake = service();
    let client = fake.client(json!({}));
    let long: Vec<_> = (0..6).map(|number| format!("0.{number}{}", " ".repeat(40_000))).collect();
    assert!(fake.run(join_all(long.iter().map(|text| ask(&client, "s", text)))).iter().all(Result::is_ok));
    assert_eq!(fake.requests(), 2);
}
