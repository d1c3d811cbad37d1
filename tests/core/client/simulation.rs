//! Seeded schedules of faults, cancellations and clock jumps, with the promises that must hold in every one.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::pin;
use std::rc::Rc;

use futures_util::future::{Either, join, join_all, select};
use jev_decisions::client::outbound::Call;
use jev_decisions::client::store::{Attempt, Forecast, Store, Tally, today};
use jev_decisions::host::Host;
use jev_decisions::protocol::admission;
use jev_decisions::protocol::error::{Error, ErrorCode};
use jev_decisions::protocol::wire::tokens::REQUEST_OVERHEAD;
use serde_json::{Value, json};

use crate::fake::{Fake, Reply, Seen};

/// `npm test` asks for ten times as many, through `JEV_SCHEDULES`.
const EVERYDAY_SCHEDULES: u64 = 1_000;
const DAY_MS: f64 = 86_400_000.0;
/// Makes a request long enough for its upper bound to be well over its estimate.
const PADDING: usize = 600;

fn below(fake: &Fake, bound: u32) -> u32 {
    (fake.random() * f64::from(bound)) as u32
}

/// Each state and question has an answer of its own, so one that reaches the wrong caller is seen.
fn true_answer(state: &Value, instructions: &Value) -> f64 {
    let number = |text: &Value| text.as_str().unwrap().trim().parse::<f64>().unwrap();
    (10.0 * number(state) + number(instructions)) / 100.0
}

/// The reply, and whether the service charges for it.
fn serve(fake: &Fake, seen: &Seen, tokens: u32) -> (Reply, bool) {
    let answer = |(id, question): (&String, &Value)| {
        (id.clone(), json!({ "type": "noul", "noul": true_answer(&seen.body["state"], &question["instructions"]) }))
    };
    let answers: Value = seen.body["questions"].as_object().unwrap().iter().map(answer).collect();
    let usage = json!({ "input_tokens": tokens, "output_tokens": 20 });
    let valid = Reply::json(200, &json!({ "model": "jev-1.14.0", "answers": answers, "usage": usage }));
    let latency = f64::from(below(fake, 600));
    match below(fake, 16) {
        0 => (Reply::fault("ECONNRESET").after(latency), true),
        1 => (Reply::fault("ECONNREFUSED"), false),
        2 => (valid.after(1e9), true),
        3 => (Reply::text(200, r#"{"model":"jev-1.14.0","answers":{"#).after(latency), true),
        4 => (Reply::text(429, "").header("retry-after-ms", &below(fake, 3000).to_string()), false),
        5 => (Reply::text(429, "").header("retry-after", "Sat, 02 Jan 2027 12:00:02 GMT"), false),
        6 => (Reply::text(503, "<html>").after(latency), false),
        7 => (Reply::answers(json!({ "other": { "type": "noul", "noul": 0.99 } })), true),
        8 => (Reply::text(400, "garbage"), false),
        9 => (Reply::text(504, "<html>").after(latency), true),
        _ => (valid.after(latency), true),
    }
}

/// Gives the outcome of each call that was not cancelled.
fn simulate(seed: u64) -> Vec<Option<ErrorCode>> {
    let fake = Fake::seeded(seed);
    let (most_requests, most_tokens) = (below(&fake, 16), below(&fake, 9000));
    let most_nano_usd = below(&fake, 400_000);
    let client = fake.client(json!({
        "maxRequestsPerDay": most_requests,
        "maxInputTokensPerDay": most_tokens,
        "maxUsdPerDay": f64::from(most_nano_usd) / 1e9,
    }));
    // Two is the densest text that has been measured, and one the densest that there could be.
    let bytes_per_token = if below(&fake, 3) == 0 { 1 } else { 2 };
    // Requests and billed tokens by day, as the service counts them.
    let served = Rc::new(RefCell::new(BTreeMap::<i32, (u32, u32)>::new()));
    let (service, counts) = (Rc::downgrade(&fake), served.clone());
    fake.script(move |seen| {
        let fake = service.upgrade().unwrap();
        let evidence = seen.body["state"].to_string() + &seen.body["questions"].to_string();
        let billed = REQUEST_OVERHEAD + evidence.len() as u32 / bytes_per_token;
        let (reply, is_billed) = serve(&fake, seen, billed);
        let mut counts = counts.borrow_mut();
        let (requests, tokens) = counts.entry(today(&*fake)).or_default();
        *requests += 1;
        *tokens += u32::from(is_billed) * billed;
        reply
    });

    let caller = async |_| {
        fake.sleep(f64::from(below(&fake, 4)) * 200.0).await;
        let (state, instructions) =
            (json!(format!("{:PADDING$}", below(&fake, 3))), json!(below(&fake, 3).to_string()));
        let request = json!({ "state": state, "questions": { "q": { "type": "noul", "instructions": instructions } } });
        let request = admission::request(&request.to_string()).unwrap();
        let timeout_ms = f64::from(1 + below(&fake, 3000));
        let call =
            Call { timeout_ms: Some(timeout_ms), cache: Some(below(&fake, 4) > 0), ..Call::of("test").shareable() };
        let patience = fake.sleep(if below(&fake, 5) == 0 { f64::from(below(&fake, 1500)) } else { 1e8 });
        let started = fake.now();
        let outcome = match select(pin!(client.decide(&request, &call)), patience).await {
            Either::Left((outcome, _)) => Some(outcome),
            Either::Right(_) => None,
        };
        assert!(fake.now() - started <= timeout_ms + 1e-6, "seed {seed}: a call outlived its deadline");
        let right = |decision: &jev_decisions::protocol::answer::Decision| {
            decision.answers[0].noul() == Some(true_answer(&state, &instructions))
        };
        assert!(outcome.iter().flatten().all(right), "seed {seed}: a caller got another's answer");
        outcome.map(|outcome| outcome.err().map(|error| error.code))
    };
    let jump = async {
        fake.sleep(f64::from(below(&fake, 1500))).await;
        fake.clock_jump_ms.set([0.0, DAY_MS, -DAY_MS, -60_000.0][below(&fake, 4) as usize]);
    };
    let (outcomes, ()) = fake.run(join(join_all((0..1 + below(&fake, 8)).map(caller)), jump));

    assert_eq!(fake.pending(), 0, "seed {seed}: a timer or a request was left behind");
    let nothing_held = |_, in_flight: Forecast| {
        assert_eq!(in_flight.most, Tally::default(), "seed {seed}: a reservation was left behind");
        Err(Error::cancelled())
    };
    let accounts = fake.run(client.storage.with(|store| store.accounts(0))).unwrap();
    for (account, _) in &accounts {
        let attempt = Attempt { account: account.clone(), forecast: Forecast::default() };
        let look = |store: &dyn Store| store.reserve(&attempt, 0.0, &nothing_held);
        assert!(client.storage.at_once(look).unwrap().is_err());
    }
    for (day, &(requests, tokens)) in served.borrow().iter() {
        let of_day = accounts.iter().filter(|(account, _)| account.day == *day);
        let counted = of_day.fold(Tally::default(), |sum, (_, tally)| sum + *tally);
        assert!(
            requests <= most_requests
                && counted.input_tokens <= most_tokens.into()
                && counted.nano_usd <= most_nano_usd.into(),
            "seed {seed}: a cap was passed"
        );
        // Only an estimate can fall short, and only of text that is denser than any measured.
        let is_covered = counted.input_tokens >= tokens.into() && counted.nano_usd >= (42 * tokens).into();
        assert!(
            counted.requests == i64::from(requests) && (is_covered || (bytes_per_token == 1 && counted.estimated > 0)),
            "seed {seed}: the ledger is under"
        );
    }
    outcomes.into_iter().flatten().collect()
}

#[test]
fn every_call_settles_in_time_with_its_own_answer_and_no_cap_is_passed() {
    let schedules = std::env::var("JEV_SCHEDULES").map_or(EVERYDAY_SCHEDULES, |count| count.parse().unwrap());
    let outcomes: Vec<_> = (0..schedules).flat_map(simulate).collect();
    use ErrorCode::*;
    for outcome in [
        None,
        Some(Budget),
        Some(Timeout),
        Some(RateLimited),
        Some(Unavailable),
        Some(InvalidResponse),
        Some(InvalidInput),
    ] {
        let times = outcomes.iter().filter(|&&seen| seen == outcome).count() as u64;
        assert!(times > schedules / 100, "{outcome:?} was hardly exercised");
    }
}
