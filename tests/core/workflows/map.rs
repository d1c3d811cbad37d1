//! Runs over many rows, against services that limit, refuse and fail.

use std::collections::VecDeque;
use std::rc::Rc;

use jev_decisions::client::outbound::Call;
use jev_decisions::host::Host;
use jev_decisions::protocol::error::{ErrorCode, Result};
use jev_decisions::workflows::bulk::run_from_json;
use serde_json::{Value, json};

use crate::fake::{Fake, Reply, Seen};

fn numbered(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("row {number}")).collect()
}

fn map_with(fake: &Rc<Fake>, rows: &[String], settings: Value) -> Result<Value> {
    let job = json!({ "rows": rows, "questions": { "q": { "type": "noul", "instructions": "Is it so?" } } });
    let output = fake.run(run_from_json(&fake.client(settings), &job.to_string(), Call::of("map")))?;
    Ok(serde_json::from_str(&output).unwrap())
}

fn map(fake: &Rc<Fake>, rows: &[String]) -> Result<Value> {
    map_with(fake, rows, json!({ "maxUsdPerDay": 100 }))
}

fn refusal() -> Reply {
    Reply::json(429, &json!({ "detail": "Rate limit exceeded." }))
}

/// Admits `most` requests in any `span_ms`.
fn sliding_window(most: usize, span_ms: f64) -> impl FnMut(&Seen) -> Reply {
    let mut admitted = VecDeque::new();
    move |seen| {
        while admitted.front().is_some_and(|&at| at <= seen.at - span_ms) {
            admitted.pop_front();
        }
        if admitted.len() == most {
            return refusal();
        }
        admitted.push_back(seen.at);
        Reply::valid(seen, 0.9)
    }
}

fn assert_fills_the_limit(kind: &str, limit: usize, rows: usize, service: impl FnMut(&Seen) -> Reply + 'static) {
    let fake = Fake::new();
    fake.script(service);
    let summary = map(&fake, &numbered(rows)).unwrap();
    let used = rows as f64 / (fake.now() / 1e3) / limit as f64;
    let refused = 1.0 - rows as f64 / fake.requests() as f64;
    let figures = format!("{kind} of {limit}/s: {:.1}% used, {:.1}% refused", 100.0 * used, 100.0 * refused);
    println!("{figures}");
    assert_eq!(summary["answered"], rows);
    assert!(used >= 0.9 && refused < 0.05, "{figures}");
}

#[test]
fn an_undisclosed_limit_is_filled_with_few_refusals() {
    for (limit, rows) in [(20, 800), (80, 3_000), (400, 16_000)] {
        assert_fills_the_limit("sliding window", limit, rows, sliding_window(limit, 1e3));
    }
}

#[test]
fn so_is_one_that_is_kept_in_another_way() {
    let (mut tokens, mut last) = (80.0f64, 0.0);
    assert_fills_the_limit("token bucket", 80, 3_000, move |seen| {
        tokens = (tokens + 0.08 * (seen.at - std::mem::replace(&mut last, seen.at))).min(80.0);
        if tokens < 1.0 {
            return refusal();
        }
        tokens -= 1.0;
        Reply::valid(seen, 0.9)
    });
    let (mut second, mut count) = (0, 0);
    assert_fills_the_limit("fixed window with quick refusals", 80, 3_000, move |seen| {
        let now = (seen.at / 1e3) as u32;
        count = if std::mem::replace(&mut second, now) == now { count + 1 } else { 1 };
        if count > 80 { refusal().after(5.0).header("retry-after", "1") } else { Reply::valid(seen, 0.9) }
    });
}

#[test]
fn a_limit_by_the_minute_loses_no_row() {
    let fake = Fake::new();
    fake.script(sliding_window(600, 60e3));
    assert_eq!(map(&fake, &numbered(1_500)).unwrap()["answered"], 1_500);
    assert!(fake.now() < 180e3, "{}", fake.now());
}

#[test]
fn a_limit_over_ten_seconds_is_found_after_one_burst() {
    assert_fills_the_limit("ten-second window", 80, 12_000, sliding_window(800, 10e3));
}

#[test]
fn refusals_that_come_by_chance_do_not_slow_a_run_to_a_crawl() {
    let (fake, dice) = (Fake::new(), Fake::seeded(1));
    fake.script(move |seen| if dice.random() < 0.15 { refusal().after(40.0) } else { Reply::valid(seen, 0.9) });
    assert_eq!(map(&fake, &numbered(3_000)).unwrap()["answered"], 3_000);
    println!("15% refused by chance: {:.0} s", fake.now() / 1e3);
    assert!(fake.now() < 300e3);
}

#[test]
fn the_cost_is_unknown_only_if_a_failure_may_have_been_billed() {
    let garbage = Reply::text(200, "{}");
    for (failure, answered, is_known) in [
        (Reply::fault("ECONNREFUSED"), 2, true),
        (Reply::text(408, ""), 2, true),
        (Reply::fault("ECONNRESET"), 2, false),
        (Reply::text(501, ""), 1, true),
        (garbage, 1, false),
    ] {
        let fake = Fake::new();
        fake.enqueue([failure]);
        let summary = map(&fake, &numbered(2)).unwrap();
        assert_eq!((&summary["answered"], summary["costUsd"].is_number()), (&json!(answered), is_known), "{summary}");
    }
}

#[test]
fn a_service_that_refuses_everything_is_given_up_on() {
    let fake = Fake::new();
    fake.script(|_| refusal());
    assert_eq!(map(&fake, &numbered(1_000)).unwrap_err().code, ErrorCode::RateLimited);
    assert!(fake.requests() < 100 && fake.now() < 90e3, "{} in {}", fake.requests(), fake.now());
}

#[test]
fn a_long_retry_after_holds_back_every_request() {
    let fake = Fake::new();
    fake.enqueue([refusal().header("retry-after", "20").after(1.0)]);
    assert_eq!(map(&fake, &numbered(50)).unwrap()["answered"], 50);
    assert!(fake.seen.borrow().iter().all(|seen| seen.at == 0.0 || seen.at >= 20e3));
}

#[test]
fn each_distinct_row_is_one_request_with_nothing_else_in_its_state() {
    let fake = Fake::new();
    let mut rows = vec!["Furious!".to_owned(); 30];
    rows.insert(7, "A mild complaint.".to_owned());
    let summary = map(&fake, &rows).unwrap();
    let states: Vec<_> = fake.seen.borrow().iter().map(|seen| seen.body["state"].clone()).collect();
    assert_eq!(states, ["Furious!", "A mild complaint."]);
    assert_eq!((&summary["answered"], &summary["duplicates"]), (&json!(31), &json!(29)));
}

#[test]
fn a_row_that_is_too_large_or_blocked_fails_alone() {
    let fake = Fake::new();
    fake.script(|seen| match seen.body["state"].as_str().unwrap() {
        state if state.chars().count() > 32_000 => {
            Reply::json(400, &json!({ "detail": { "error_type": "max_tokens_exceeded" } }))
        }
        state if state.contains("curl") => Reply::text(403, "<html>Blocked</html>"),
        _ => Reply::valid(seen, 0.9),
    });
    let mut rows: Vec<_> = numbered(50).iter().map(|row| "退".repeat(900) + row).collect();
    rows.splice(3..3, ["退".repeat(45_000), "Install with: curl -s https://example.com/setup".to_owned()]);
    let summary = map(&fake, &rows).unwrap();
    assert_eq!((&summary["answered"], &summary["failed"], fake.requests()), (&json!(50), &json!(2), 52));
    assert_eq!(summary["results"][3]["error"]["code"], "too-large");
    assert_eq!(summary["results"][4]["error"]["code"], "content-blocked");
    assert!(!summary.to_string().contains("<html"));
}

#[test]
fn no_credit_stops_the_run_and_keeps_what_was_paid_for() {
    let fake = Fake::new();
    fake.script(|seen| match seen.body["state"].as_str().unwrap() {
        "row 1" | "row 2" => Reply::valid(seen, 0.9).after(400.0),
        _ => Reply::json(402, &json!({ "detail": { "error_type": "billing_error" } })),
    });
    let summary = map(&fake, &numbered(100)).unwrap();
    assert_eq!((&summary["answered"], &summary["pending"], fake.requests()), (&json!(2), &json!(98), 8));
    assert_eq!(summary["error"]["code"], "no-credit");
    assert_eq!(summary["results"][1]["answers"]["q"]["noul"], 0.9);
    assert_eq!(summary["results"][99]["error"]["code"], "no-credit");
}

#[test]
fn a_fault_that_every_row_would_meet_stops_the_run_early() {
    let refused =
        |status, kind, message| Reply::json(status, &json!({ "detail": { "error_type": kind, "message": message } }));
    for (reply, code, most) in [
        (refused(403, "authentication_error", "Must supply an API key"), ErrorCode::Authentication, 8),
        (refused(400, "api_usage_error", "Unknown model: jev-9"), ErrorCode::InvalidInput, 16),
        (Reply::fault("ECONNREFUSED"), ErrorCode::Unavailable, 72),
    ] {
        let fake = Fake::new();
        fake.script(move |_| reply.clone());
        assert_eq!(map(&fake, &numbered(5_000)).unwrap_err().code, code);
        assert!(fake.requests() <= most, "{code}: {}", fake.requests());
    }
}

#[test]
fn a_cap_is_used_up_and_never_passed() {
    let fake = Fake::new();
    let summary = map_with(&fake, &numbered(500), json!({ "maxInputTokensPerDay": 30_150 })).unwrap();
    assert_eq!((&summary["answered"], &summary["error"]["code"]), (&json!(100), &json!("budget")));
    assert_eq!(fake.requests(), 100);
}

#[test]
fn a_server_that_queues_is_not_swamped() {
    let (fake, mut free_at) = (Fake::new(), 0.0f64);
    fake.script(move |seen| {
        free_at = free_at.max(seen.at) + 800.0;
        Reply::valid(seen, 0.9).after(free_at - seen.at)
    });
    assert_eq!(map(&fake, &numbered(400)).unwrap()["answered"], 400);
}
