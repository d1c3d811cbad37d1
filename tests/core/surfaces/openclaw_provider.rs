//! OpenClaw's provider contract, and the routing that its official plugin documents.

use std::rc::Rc;

use jev_decisions::client::Client;
use jev_decisions::client::setup::Setup;
use jev_decisions::client::surface::Surface;
use jev_decisions::host::Host;
use jev_decisions::surfaces::openclaw::provider;
use serde_json::{Value, json};

use crate::fake::{Fake, KEY, Reply, one_noul};

fn evaluate(fake: &Rc<Fake>, settings: Value, provider_entry: Option<Value>, model: &str, batch: &Value) -> Value {
    let settings = settings.as_object().unwrap().clone();
    let client =
        Client::new(fake.clone(), Setup { surface: Surface::OpenClaw, settings, provider_entry, ..Setup::default() });
    let context = serde_json::from_value(json!({ "model": model, "deadlineMonotonicMs": 5000 })).unwrap();
    fake.run(provider::evaluate(client.as_ref().map_err(Clone::clone), &batch.to_string(), &context))
}

/// The address and whether the key went there, or the reason why nothing was sent.
fn route(settings: Value, provider_entry: Option<Value>, model: &str) -> Result<(String, bool), String> {
    let fake = Fake::new();
    match evaluate(&fake, settings, provider_entry, model, &one_noul("s"))["reason"].as_str() {
        Some(reason) => Err(format!("{reason} after {} requests", fake.requests())),
        None => Ok((fake.last().url, fake.last().headers.contains_key("authorization"))),
    }
}

#[test]
fn answers_take_the_hosts_shapes() {
    let batch = json!({ "state": "s", "questions": {
        "b": { "type": "boolean", "instructions": "Q", "criteria": null },
        "c": { "type": "choice", "criteria": { "x": null, "y": "Y" } },
        "s": { "type": "score", "criteria": ["low", "high"] },
    } });
    let answers = json!({
        "b": { "type": "boolean", "probabilityTrue": 0.9 },
        "c": { "type": "choice", "choice": "x", "confidence": 1.0, "probabilities": { "x": 1.0, "y": 0.0 } },
        "s": { "type": "score", "score": 0.0, "probabilities": [1.0, 0.0], "confidence": 1.0 },
    });
    assert_eq!(
        evaluate(&Fake::new(), json!({ "apiKey": KEY }), None, "jev-latest", &batch),
        json!({ "status": "ok", "result": { "model": "jev-1.14.0", "answers": answers, "usage": { "inputTokens": 300, "outputTokens": 20 } } })
    );
}

#[test]
fn a_bare_local_origin_is_kev_and_any_other_url_is_an_api_root() {
    for (base_url, url, has_key) in [
        (None, "https://api.typesafe.ai/v1/systemone", true),
        (Some("http://localhost:8009"), "http://localhost:8009/v1/systemone", false),
        (Some("http://[::1]:8009/"), "http://[::1]:8009/v1/systemone", false),
        (Some("http://127.1:8009"), "http://127.0.0.1:8009/v1/systemone", true),
        (Some("http://127.0.0.1:8009/v1"), "http://127.0.0.1:8009/v1/systemone", true),
        (Some("https://relay.example//"), "https://relay.example/v1/systemone", true),
        (Some("https://relay.example/a/b/"), "https://relay.example/a/b/systemone", true),
    ] {
        assert_eq!(
            route(json!({ "apiKey": KEY, "baseUrl": base_url }), None, "jev-latest"),
            Ok((url.to_owned(), has_key))
        );
    }
}

#[test]
fn a_bad_address_or_an_unavailable_key_sends_nothing() {
    let refused = Err("credentials-unavailable after 0 requests".to_owned());
    let long = format!("https://a.example/{}", "x".repeat(2048));
    for base_url in [
        "http://relay.example",
        "https://u:p@a.example",
        "https://a.example?x",
        "https://a.example#x",
        "https://a.example/a b",
        "https://a.example\\b",
        "https://a.example:99999",
        "ftp://a.example",
        &long,
    ] {
        assert_eq!(route(json!({ "apiKey": KEY, "baseUrl": base_url }), None, "jev-latest"), refused, "{base_url}");
    }
    let reference = json!({ "source": "store", "provider": "default", "id": "GONE" });
    assert_eq!(route(json!({ "apiKey": reference, "baseUrl": "https://relay.example" }), None, "jev-latest"), refused);
    assert_eq!(route(json!({}), None, "jev-latest"), refused);
    assert_eq!(
        route(json!({ "apiKey": KEY }), None, "kev-latest"),
        Err("unsupported-input after 0 requests".to_owned())
    );
}

#[test]
fn the_models_provider_entry_applies_whole_or_not_at_all() {
    let entry = || Some(json!({ "baseUrl": "http://localhost:9", "apiKey": KEY }));
    assert_eq!(route(json!({}), entry(), "jev-latest"), Ok(("http://localhost:9/v1/systemone".to_owned(), true)));
    assert_eq!(
        route(json!({ "baseUrl": "https://a.example" }), entry(), "jev-latest"),
        Ok(("https://a.example/v1/systemone".to_owned(), false))
    );
    assert_eq!(
        route(json!({ "apiKey": "another-key" }), entry(), "jev-latest").unwrap().0,
        "https://api.typesafe.ai/v1/systemone"
    );
    assert!(route(json!({}), Some(json!({ "apiKey": KEY, "authHeader": false })), "jev-latest").is_err());
}

#[test]
fn kev_gets_levels_as_text_and_null_instructions() {
    let fake = Fake::new();
    let batch = json!({ "state": "s", "questions": { "s": { "type": "score", "criteria": [null, { "a": 1 }] } } });
    assert_eq!(
        evaluate(&fake, json!({ "baseUrl": "http://127.0.0.1:8009" }), None, "kev-latest", &batch)["status"],
        "ok"
    );
    assert_eq!(
        fake.last().body["questions"]["s"],
        json!({ "type": "score", "instructions": null, "criteria": ["", "{\"a\":1}"] })
    );
}

#[test]
fn failures_become_the_hosts_reasons_within_its_deadline() {
    let unavailable = |reason| json!({ "status": "unavailable", "reason": reason });
    for (reply, outcome) in [
        (Reply::text(401, ""), unavailable("authentication")),
        (Reply::text(413, ""), unavailable("unsupported-input")),
        (Reply::text(422, ""), unavailable("unsupported-input")),
        (Reply::text(404, ""), unavailable("transport")),
        (Reply::text(503, ""), unavailable("transport")),
        (Reply::text(200, "{}"), unavailable("invalid-response")),
        (Reply::text(200, "").after(1e9), unavailable("transport")),
        (
            Reply::text(429, "").header("retry-after", "20"),
            json!({ "status": "unavailable", "reason": "rate-limited", "retryAfterMs": 20_000.0 }),
        ),
    ] {
        let fake = Fake::new();
        fake.script(move |_| reply.clone());
        assert_eq!(evaluate(&fake, json!({ "apiKey": KEY }), None, "jev-latest", &one_noul("s")), outcome);
        assert!(fake.now() <= 5000.0);
    }
}

#[test]
fn a_call_that_the_host_has_withdrawn_is_not_sent() {
    let fake = Fake::new();
    fake.is_withdrawn.set(true);
    assert_eq!(evaluate(&fake, json!({ "apiKey": KEY }), None, "jev-latest", &one_noul("s"))["status"], "unavailable");
    assert_eq!(fake.requests(), 0);
}
