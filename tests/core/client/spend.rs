use futures_util::future::join_all;
use jev_decisions::client::Client;
use jev_decisions::client::outbound::Call;
use jev_decisions::client::surface::Surface;
use jev_decisions::host::Host;
use jev_decisions::protocol::admission;
use jev_decisions::protocol::error::ErrorCode::{Budget, Configuration};
use jev_decisions::workflows::status::{Spend, UsageReport};
use serde_json::json;

use crate::fake::{Fake, INPUT_TOKENS, Reply, one_noul};

pub fn today(fake: &Fake, client: &Client) -> Spend {
    fake.run(UsageReport::new(client, 1)).unwrap().today
}

#[test]
fn parallel_calls_cannot_pass_any_cap() {
    for (settings, most) in [
        (json!({ "maxRequestsPerDay": 7 }), 7),
        (json!({ "maxInputTokensPerDay": 3000 }), 10),
        (json!({ "maxUsdPerDay": 0.000126 }), 10),
    ] {
        let fake = Fake::new();
        let client = fake.client(settings);
        let requests: Vec<_> =
            (0..50).map(|n| admission::request(&one_noul(n.to_string()).to_string()).unwrap()).collect();
        let call = Call::of("test");
        let outcomes = fake.run(join_all(requests.iter().map(|request| client.decide(request, &call))));
        assert!((7..=most).contains(&fake.requests()), "{}", fake.requests());
        assert_eq!(
            outcomes.iter().filter(|outcome| outcome.as_ref().is_err_and(|error| error.code == Budget)).count(),
            50 - fake.requests()
        );
        assert_eq!(today(&fake, &client).input_tokens, fake.requests() as i64 * i64::from(INPUT_TOKENS));
    }
}

#[test]
fn a_cap_of_zero_allows_nothing_and_the_lowest_cap_wins() {
    for name in ["JEV_MAX_REQUESTS_PER_DAY", "DSH_JEV_MAX_INPUT_TOKENS_PER_DAY", "PI_TYPESAFE_MAX_USD_PER_DAY"] {
        let fake = Fake::new();
        fake.set_variable(name, "0");
        let client = fake.client(json!({ "maxRequestsPerDay": 9, "maxInputTokensPerDay": 9000, "maxUsdPerDay": 9 }));
        assert_eq!((fake.ask(&client, &one_noul("s")).unwrap_err().code, fake.requests()), (Budget, 0));
    }
}

#[test]
fn a_malformed_cap_is_an_error() {
    for value in ["ten", "-1", "1,5", "$5", "1.5", "NaN", "inf"] {
        let fake = Fake::new();
        fake.set_variable("JEV_MAX_REQUESTS_PER_DAY", value);
        let error = fake.try_client(Surface::Library, json!({})).err().unwrap();
        assert!(error.code == Configuration && error.message.contains("JEV_MAX_REQUESTS_PER_DAY"), "{value}");
    }
}

#[test]
fn the_count_starts_again_at_midnight() {
    let fake = Fake::new();
    let client = fake.client(json!({ "maxRequestsPerDay": 1 }));
    fake.ask(&client, &one_noul("a")).unwrap();
    fake.run(fake.sleep(11.9 * 3_600_000.0));
    assert_eq!(fake.ask(&client, &one_noul("b")).unwrap_err().code, Budget);
    fake.run(fake.sleep(0.2 * 3_600_000.0));
    fake.ask(&client, &one_noul("b")).unwrap();
    let dates: Vec<_> = fake.run(UsageReport::new(&client, 31)).unwrap().days.into_iter().map(|day| day.date).collect();
    assert_eq!(dates, ["2027-01-02", "2027-01-03"]);
}

#[test]
fn cost_is_unknown_after_an_attempt_that_may_have_been_billed() {
    for (first, cost) in [
        (Reply::text(429, ""), Some(0.0000126)),
        (Reply::fault("ECONNREFUSED"), Some(0.0000126)),
        (Reply::fault("ECONNRESET"), None),
        (Reply::text(502, ""), Some(0.0000126)),
        (Reply::text(504, ""), None),
    ] {
        let fake = Fake::new();
        fake.enqueue([first]);
        let client = fake.client(json!({}));
        assert_eq!(fake.ask(&client, &one_noul("s")).unwrap().receipt.cost_usd, cost);
        let spend = today(&fake, &client);
        assert_eq!((spend.requests, spend.failures, spend.estimated), (2, 1, i64::from(cost.is_none())));
    }
}

#[test]
fn a_paid_model_of_unknown_price_still_meets_the_default_cap() {
    let fake = Fake::new();
    let usage = json!({ "input_tokens": 60_000, "output_tokens": 1 });
    fake.script(move |_| {
        Reply::json(
            200,
            &json!({ "model": "jev-9", "answers": { "q": { "type": "noul", "noul": 1 } }, "usage": usage }),
        )
    });
    let client = fake.client(json!({ "model": "jev-9", "cache": false }));
    assert_eq!(fake.ask(&client, &one_noul("s")).unwrap().receipt.cost_usd, None);
    let refusal = (0..40).find_map(|_| fake.ask(&client, &one_noul("s")).err());
    assert_eq!(refusal.unwrap().code, Budget);
}

#[test]
fn an_identical_request_is_answered_from_the_cache_until_its_alias_may_have_moved() {
    for (model, requests_after_an_hour) in [("jev-latest", 3), ("jev-1.14.0", 2)] {
        let fake = Fake::new();
        let client = fake.client(json!({ "model": model }));
        let first = fake.ask(&client, &one_noul("s")).unwrap();
        let second = fake.ask(&client, &one_noul("s")).unwrap();
        assert_eq!((&second.answers, &second.model), (&first.answers, &first.model));
        assert_eq!((second.receipt.cached, second.receipt.cost_usd, second.usage.input_tokens), (true, Some(0.0), 0));
        assert!(!fake.ask(&client, &one_noul("t")).unwrap().receipt.cached);
        fake.run(fake.sleep(3_600_000.0));
        fake.ask(&client, &one_noul("s")).unwrap();
        assert_eq!(fake.requests(), requests_after_an_hour);
    }
}

#[test]
fn the_name_under_which_a_model_answers_cannot_take_the_day_past_its_cap() {
    for (service, answering, cost) in [("cloudflare", "jev-1.13.0", Some(0.0000126)), ("typesafe", "jev-9.0.0", None)] {
        let fake = Fake::new();
        let usage = json!({ "input_tokens": INPUT_TOKENS, "output_tokens": 1 });
        let reply = json!({ "model": answering, "answers": { "q": { "type": "noul", "noul": 1 } }, "usage": usage });
        fake.script(move |_| Reply::json(200, &reply));
        let client = fake.client(json!({ "service": service, "accountId": "a", "maxUsdPerDay": 0.00002 }));
        assert_eq!(fake.ask(&client, &one_noul("s")).unwrap().receipt.cost_usd, cost);
        assert!(today(&fake, &client).usd <= 0.00002, "{service}");
    }
}
