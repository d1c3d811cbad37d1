//! What a failed attempt counts for, and calls that wait for room under a cap.

use std::pin::pin;
use std::rc::Rc;

use futures_util::future::{join, join_all, select};
use jev_decisions::client::Client;
use jev_decisions::client::outbound::Call;
use jev_decisions::host::Host;
use jev_decisions::protocol::admission;
use jev_decisions::protocol::answer::Decision;
use jev_decisions::protocol::error::ErrorCode::{Budget, Cancelled, Timeout};
use jev_decisions::protocol::error::Result;
use jev_decisions::workflows::bulk::run_from_json;
use serde_json::{Value, json};

use super::spend::today;
use crate::fake::{Fake, Reply, one_noul};

const LARGE_BYTES: usize = 60_000;
/// What the service bills for a large state, at 3 bytes a token.
const LARGE_TOKENS: i64 = 20_000;
/// Room for the upper bound of one large request beside what three have cost, but never for two in flight.
const TIGHT_CAP: i64 = 6 * LARGE_TOKENS + 500;

fn large(number: usize) -> String {
    format!("{number:03}{}", "a".repeat(LARGE_BYTES - 3))
}

fn billing(tokens: i64) -> Reply {
    let usage = json!({ "input_tokens": tokens, "output_tokens": 1 });
    let answers = json!({ "q": { "type": "noul", "noul": 1 } });
    Reply::json(200, &json!({ "model": "jev-1.14.0", "answers": answers, "usage": usage }))
}

/// A service that gives every request this reply, and a client with these settings.
fn serving(reply: Reply, settings: Value) -> (Rc<Fake>, Client) {
    let fake = Fake::new();
    fake.script(move |_| reply.clone());
    let client = fake.client(settings);
    (fake, client)
}

async fn ask(client: &Client, state: String) -> Result<Decision> {
    client.decide(&admission::request(&one_noul(state).to_string())?, &Call::of("test").shareable()).await
}

#[test]
fn an_attempt_that_was_turned_away_costs_nothing() {
    let statuses = [307, 400, 401, 402, 408, 413, 429, 500, 501, 502, 503, 520, 521, 522, 529];
    let faults = ["ECONNREFUSED", "ENOTFOUND", "EHOSTUNREACH", "ERR_SSL_WRONG_VERSION_NUMBER", "CERT_HAS_EXPIRED"];
    let replies = statuses.map(|status| Reply::text(status, "")).into_iter().chain(faults.map(Reply::fault));
    for reply in replies {
        let (fake, client) = serving(reply, json!({ "maxRetries": 0 }));
        let error = fake.run(ask(&client, large(0))).unwrap_err();
        let spend = today(&fake, &client);
        assert_eq!((spend.requests, spend.failures), (1, 1), "{error}");
        assert_eq!((spend.input_tokens, spend.usd, spend.estimated), (0, 0.0, 0), "{error}");
    }
}

#[test]
fn an_attempt_of_unknown_fate_counts_at_an_estimate_and_holds_nothing_more() {
    let stall = billing(LARGE_TOKENS).after(1e9);
    for (reply, patience_ms) in [
        (Reply::text(504, ""), 1e6),
        (Reply::text(524, ""), 1e6),
        (Reply::fault("ECONNRESET"), 1e6),
        (Reply::text(200, "{\"answers\":"), 1e6),
        (stall.clone(), 1e6),
        (stall, 100.0),
    ] {
        let (fake, client) = serving(billing(1), json!({ "maxRetries": 0, "maxInputTokensPerDay": 100_000 }));
        fake.enqueue([reply]);
        drop(fake.run(select(Box::pin(ask(&client, large(0))), fake.sleep(patience_ms))));
        let spend = today(&fake, &client);
        assert_eq!((spend.requests, spend.failures, spend.estimated), (1, 1, 1));
        assert!((30_000..31_000).contains(&spend.input_tokens), "{spend:?}");
        assert_eq!(spend.cells()[2..], [format!("≈{}", spend.input_tokens), "≈$0.0013".to_owned()]);
        fake.run(ask(&client, large(1))).unwrap();
    }
}

#[test]
fn an_alias_that_has_moved_counts_the_tokens_that_were_billed() {
    let answers = json!({ "q": { "type": "noul", "noul": 1 } });
    let usage = json!({ "input_tokens": LARGE_TOKENS, "output_tokens": 1 });
    let (fake, client) =
        serving(Reply::json(200, &json!({ "model": "jev-9.0.0", "answers": answers, "usage": usage })), json!({}));
    fake.run(ask(&client, large(0))).unwrap();
    assert_eq!(today(&fake, &client).cost(), "≈$0.000840");
}

#[test]
fn calls_wait_in_order_for_room_and_a_refusal_states_what_was_spent() {
    for (settings, used) in [
        (json!({ "maxInputTokensPerDay": TIGHT_CAP }), "(80000 used today)"),
        (json!({ "maxUsdPerDay": TIGHT_CAP as f64 * 42e-9 }), "($0.0034 used today)"),
    ] {
        let (fake, client) = serving(billing(LARGE_TOKENS), settings);
        let outcomes = fake.run(join_all((0..6).map(|number| ask(&client, large(number)))));
        assert_eq!(outcomes.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, true, true, false, false]);
        for error in outcomes.iter().filter_map(|outcome| outcome.as_ref().err()) {
            assert!(error.code == Budget && error.message.contains(used), "{error}");
        }
        assert!(fake.now() < 1_100.0, "{}", fake.now());
    }
}

#[test]
fn a_call_that_no_settling_could_make_room_for_is_refused_at_once() {
    let (fake, client) = serving(billing(LARGE_TOKENS).after(5e3), json!({ "maxRequestsPerDay": 1 }));
    let second = async { (ask(&client, large(1)).await.unwrap_err(), fake.now()) };
    let (_, (error, ended)) = fake.run(join(ask(&client, large(0)), second));
    assert!(error.message.contains("(1 used today)") && ended == 0.0, "{error} at {ended}");
}

#[test]
fn a_call_that_runs_out_of_time_waiting_blames_the_cap_and_not_the_service() {
    let settings = json!({ "maxInputTokensPerDay": TIGHT_CAP, "timeoutMs": 2_000 });
    let (fake, client) = serving(billing(LARGE_TOKENS).after(1e9), settings);
    let mut outcomes = fake.run(join_all((0..4).map(|number| ask(&client, large(number))))).into_iter();
    assert_eq!(outcomes.next().unwrap().unwrap_err().code, Timeout);
    for error in outcomes.map(Result::unwrap_err) {
        assert_eq!(error.code, Budget);
        assert!(error.message.contains("still in flight") && error.message.contains("(0 used today)"), "{error}");
    }
    assert_eq!(fake.requests(), 1);
}

#[test]
fn a_call_that_waited_says_how_long_the_service_had_and_none_is_sent_at_the_last_moment() {
    let settings = json!({ "maxInputTokensPerDay": TIGHT_CAP, "timeoutMs": 1_000 });
    let (fake, client) = serving(billing(LARGE_TOKENS).after(1e9), settings.clone());
    fake.enqueue([billing(LARGE_TOKENS).after(300.0)]);
    let error = fake.run(join(ask(&client, large(0)), ask(&client, large(1)))).1.unwrap_err();
    let (_, rest) = error.message.split_once("did not answer within the ").unwrap();
    assert!((670..=700).contains(&rest[..3].parse::<u32>().unwrap()), "{error}");
    assert!(rest[3..].starts_with(" ms that a wait for room under a daily cap left of 1000 ms."), "{error}");

    let (fake, client) = serving(billing(LARGE_TOKENS).after(800.0), settings);
    let error = fake.run(join(ask(&client, large(0)), ask(&client, large(1)))).1.unwrap_err();
    assert_eq!((error.code, fake.requests()), (Budget, 1));
}

#[test]
fn a_request_that_no_day_has_room_for_is_told_its_size_and_not_to_wait() {
    for (settings, size) in [
        (json!({ "maxInputTokensPerDay": 10_000 }), "10000 input tokens (it may count for 60"),
        (json!({ "maxUsdPerDay": 0 }), "$0 (it may count for $0.0025)"),
        (json!({ "maxRequestsPerDay": 0 }), "0 requests (it may count for 1)"),
    ] {
        let (fake, client) = serving(billing(1), settings);
        let error = fake.run(ask(&client, large(0))).unwrap_err();
        assert!(error.message.contains(size) && error.message.ends_with("_PER_DAY (the lower holds)."), "{error}");
    }
}

#[test]
fn a_retry_that_the_cap_refuses_names_the_failure_before_it() {
    let (fake, client) = serving(Reply::text(503, ""), json!({ "maxRequestsPerDay": 1 }));
    let error = fake.run(ask(&client, large(0))).unwrap_err();
    assert!(error.code == Budget && error.message.contains("503") && error.message.contains("daily cap"), "{error}");
}

#[test]
fn a_call_that_is_cancelled_or_withdrawn_while_it_waits_is_never_sent() {
    let (fake, client) = serving(billing(LARGE_TOKENS), json!({ "maxInputTokensPerDay": TIGHT_CAP }));
    let cancelled = async {
        select(pin!(ask(&client, large(1))), fake.sleep(100.0)).await;
        fake.is_withdrawn.set(true);
    };
    let ((first, ()), withdrawn) = fake.run(join(join(ask(&client, large(0)), cancelled), ask(&client, large(2))));
    assert_eq!((first.is_ok(), withdrawn.unwrap_err().code), (true, Cancelled));
    let spend = today(&fake, &client);
    assert_eq!((fake.requests(), spend.requests, spend.input_tokens), (1, 1, LARGE_TOKENS));
}

fn map_large(fake: &Fake, client: &Client, rows: usize) -> Value {
    let job = json!({ "rows": (0..rows).map(large).collect::<Vec<_>>(), "questions": one_noul("")["questions"] });
    serde_json::from_str(&fake.run(run_from_json(client, &job.to_string(), Call::of("map"))).unwrap()).unwrap()
}

#[test]
fn a_run_that_just_fits_is_finished_and_waiting_never_times_out_a_paid_request() {
    for latency_ms in [250.0, 8_000.0, 20_000.0] {
        let settings = json!({ "maxInputTokensPerDay": 36 * LARGE_TOKENS + TIGHT_CAP });
        let (fake, client) = serving(billing(LARGE_TOKENS).after(latency_ms), settings);
        let summary = map_large(&fake, &client, 40);
        assert_eq!(summary["answered"], fake.requests(), "{latency_ms} ms");
        // The last rows go one at a time, and at 20 seconds each they use up their retries in waiting.
        assert!(fake.requests() >= if latency_ms < 20e3 { 40 } else { 36 }, "{latency_ms} ms: {}", summary["error"]);
    }
}

#[test]
fn a_spell_of_bad_gateways_takes_nothing_from_a_run() {
    let (fake, client) = serving(billing(0), json!({ "maxInputTokensPerDay": 36 * LARGE_TOKENS + TIGHT_CAP }));
    fake.script(|seen| if seen.at > 500.0 { billing(LARGE_TOKENS) } else { Reply::text(502, "").after(20.0) });
    let summary = map_large(&fake, &client, 40);
    let spend = today(&fake, &client);
    assert!(spend.failures >= 30, "{spend:?}");
    assert_eq!((&summary["answered"], spend.input_tokens), (&json!(40), 40 * LARGE_TOKENS));
    assert!(summary["costUsd"].is_number());
}
