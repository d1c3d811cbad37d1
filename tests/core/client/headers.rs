//! A program's own request headers, which are kept as a key is.

use jev_decisions::client::surface::Surface;
use jev_decisions::protocol::error::{ErrorCode, Result};
use serde_json::{Value, json};

use crate::fake::{Fake, Seen, one_noul};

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
fn they_join_ours_and_their_values_are_redacted() {
    let headers = json!({ "X-Gateway": format!("Bearer {TOKEN}"), "x-tenant": "tenant-0042", "x-team": "payments" });
    let state = format!("{TOKEN} tenant-0042 payments");
    let seen = sent(json!({ "baseUrl": GATEWAY, "headers": headers }), &[], &state).unwrap();
    assert_eq!(
        seen.headers.keys().collect::<Vec<_>>(),
        ["authorization", "content-type", "x-gateway", "x-team", "x-tenant"]
    );
    assert_eq!(seen.headers["x-gateway"], format!("Bearer {TOKEN}"));
    assert_eq!(seen.body["state"], "[REDACTED:header:1] [REDACTED:header:2] payments");
}

#[test]
fn they_go_only_to_the_address_beside_them_and_never_in_the_clear() {
    let headers = json!({ "x-gateway": TOKEN });
    let alone = json!({ "apiKey": null, "headers": headers });
    let to_typesafe = sent(alone.clone(), &[("TYPESAFE_API_KEY", "dummy")], "s").unwrap();
    assert_eq!(to_typesafe.headers["x-gateway"], TOKEN);
    for variable in [("TYPESAFE_BASE_URL", GATEWAY), ("OPENROUTER_API_KEY", "dummy")] {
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
