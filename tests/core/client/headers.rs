//! A program's own request headers, which are kept as a key is.

use jev_decisions::client::surface::Surface;
use jev_decisions::protocol::error::{ErrorCode, Result};
use serde_json::{Value, json};

use crate::fake::{Fake, Reply, Seen, one_noul};

const GATEWAY: &str = "https://gateway.example/v1";
const TOKEN: &str = "gw-made-up-0123";

fn sent(settings: Value, variables: &[(&str, &str)], state: &str) -> Result<Seen> {
    let fake = Fake::new();
    variables.iter().for_each(|(name, value)| fake.set_variable(name, value));
    let outcome = fake.try_client(Surface::Library, settings).and_then(|client| fake.ask(&client, &one_noul(state)));
    outcome.map(|_| fake.last()).inspect_err(|error| {
        assert!(fake.requests() == 0 && !error.message.contains(TOKEN), "{error}");
        assert_eq!(error.code, ErrorCode::Configuration);
    })
}

fn refusal(settings: Value, variables: &[(&str, &str)]) -> String {
    sent(settings, variables, "s").expect_err("it is refused").message
}

#[test]
fn they_join_ours() {
    let seen = sent(json!({ "baseUrl": GATEWAY, "headers": { "X-Gateway": TOKEN } }), &[], "s").unwrap();
    assert_eq!(seen.headers.keys().collect::<Vec<_>>(), ["authorization", "content-type", "x-gateway"]);
    assert_eq!(seen.headers["x-gateway"], TOKEN);
}

#[test]
fn a_credential_is_redacted_from_the_state_and_a_description_is_not() {
    let state_with = |name: &str, value: &str, state: &str| {
        sent(json!({ "baseUrl": GATEWAY, "headers": { name: value } }), &[], state).unwrap().body["state"].clone()
    };
    for (name, value, secret) in [
        ("x-gateway", format!("Bearer {TOKEN}"), TOKEN),
        ("CF-Access-Client-Secret", TOKEN.to_owned(), TOKEN),
        ("Ocp-Apim-Subscription-Key", TOKEN.to_owned(), TOKEN),
        ("Cookie", format!("lang=en; sid={TOKEN}"), TOKEN),
        ("x-gateway", "q7Zk2mX9vR4t".to_owned(), "q7Zk2mX9vR4t"),
    ] {
        assert_eq!(state_with(name, &value, secret), "[REDACTED:header:1]", "{name}");
    }
    for (name, value) in [
        ("X-Title", "Acme Support Desk"),
        ("HTTP-Referer", "https://acme.example.com"),
        ("x-tenant", "customer-12345"),
        ("x-api-version", "2024-10-01"),
        ("x-region", "us-east-1"),
        ("accept", "application/json"),
    ] {
        assert_eq!(state_with(name, value, value), value);
    }
}

#[test]
fn a_gateway_s_refusal_names_what_else_could_be_wrong() {
    let failure = |settings: Value, status| {
        let fake = Fake::new();
        fake.enqueue([Reply::text(status, "")]);
        fake.ask(&fake.try_client(Surface::Library, settings).unwrap(), &one_noul("s")).unwrap_err().message
    };
    assert!(failure(json!({ "baseUrl": GATEWAY, "headers": { "x-a": TOKEN } }), 401).ends_with("headers instead."));
    assert!(!failure(json!({ "baseUrl": GATEWAY }), 401).contains("headers"));
    assert!(failure(json!({ "baseUrl": "https://gateway.example/typesafe" }), 404).ends_with("/v1 at its end."));
    assert!(failure(json!({ "baseUrl": GATEWAY }), 404).ends_with("Check the base URL."));
}

#[test]
fn they_go_only_to_the_address_beside_them_and_never_in_the_clear() {
    let headers = json!({ "x-gateway": TOKEN });
    let named = json!({ "service": "typesafe", "headers": headers });
    assert_eq!(sent(named, &[], "s").unwrap().headers["x-gateway"], TOKEN);
    let alone = json!({ "apiKey": null, "baseUrl": "", "headers": headers });
    for variable in [("TYPESAFE_API_KEY", "dummy"), ("TYPESAFE_BASE_URL", GATEWAY), ("OPENROUTER_API_KEY", "dummy")] {
        assert!(refusal(alone.clone(), &[variable]).contains("no address beside them"), "{variable:?}");
    }
    let in_the_clear = json!({ "apiKey": null, "baseUrl": "http://gateway.example", "headers": headers });
    assert!(refusal(in_the_clear, &[]).contains("never sent unencrypted"));
}

#[test]
fn ours_cannot_be_replaced_or_forged() {
    for headers in [
        json!({ "Authorization": TOKEN }),
        json!({ "Content-Type": "text/plain" }),
        json!({ "host": "elsewhere.example" }),
        json!({ "typesafe-danger-zone-long-context": "true" }),
        json!({ "x-a": format!("{TOKEN}\r\nauthorization: other") }),
        json!({ "x a": TOKEN }),
        json!({ "x-a": TOKEN, "X-A": "other" }),
        json!({ "x-a": 1 }),
        json!([["x-a", TOKEN]]),
    ] {
        assert!(refusal(json!({ "headers": headers }), &[]).starts_with("The setting headers must be"), "{headers}");
    }
}
