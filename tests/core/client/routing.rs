//! Default routing, which cannot be tried over HTTP, and the choice of a proxy.

use jev_decisions::client::surface::Surface;
use jev_decisions::protocol::error::ErrorCode;
use jev_decisions::protocol::error::ErrorCode::{Configuration, NoCredential};
use serde_json::{Value, json};

use crate::fake::{Fake, Seen, one_noul};

fn sent(mut settings: Value, variables: &[(&str, &str)]) -> Result<Seen, ErrorCode> {
    let fake = Fake::new();
    variables.iter().for_each(|(name, value)| fake.set_variable(name, value));
    settings["apiKey"] = settings["apiKey"].take();
    let outcome = fake.try_client(Surface::Library, settings).and_then(|client| fake.ask(&client, &one_noul("s")));
    outcome.map(|_| fake.last()).map_err(|error| {
        assert!(fake.requests() == 0 && !error.message.contains("dummy"), "{error}");
        error.code
    })
}

const EVERY_KEY: [(&str, &str); 5] = [
    ("TYPESAFE_API_KEY", "typesafe"),
    ("OPENROUTER_API_KEY", "openrouter"),
    ("AI_GATEWAY_API_KEY", "vercel"),
    ("CLOUDFLARE_API_TOKEN", "cloudflare"),
    ("CLOUDFLARE_ACCOUNT_ID", "abc123"),
];

#[test]
fn each_service_gets_its_own_address_key_and_model_name() {
    let cloudflare = "https://api.cloudflare.com/client/v4/accounts/abc123/ai/run";
    let clef = format!("{cloudflare}/@cf/cloudflare/clef");
    for (settings, url, key, model) in [
        (json!({}), "https://api.typesafe.ai/v1/systemone", Some("typesafe"), json!("jev-latest")),
        (
            json!({ "baseUrl": "https://api.typesafe.ai/v1/" }),
            "https://api.typesafe.ai/v1/systemone",
            Some("typesafe"),
            json!("jev-latest"),
        ),
        (
            json!({ "service": "OpenRouter", "model": "jev-latest" }),
            "https://openrouter.ai/api/v1/systemone",
            Some("openrouter"),
            json!("~typesafe/jev-latest"),
        ),
        (
            json!({ "baseUrl": "https://openrouter.ai" }),
            "https://openrouter.ai/api/v1/systemone",
            Some("openrouter"),
            json!("~typesafe/jev-latest"),
        ),
        (
            json!({ "service": "vercel" }),
            "https://ai-gateway.vercel.sh/typesafe/v1/systemone",
            Some("vercel"),
            json!("typesafe-ai/jev"),
        ),
        (json!({ "service": "cloudflare" }), cloudflare, Some("cloudflare"), json!("typesafe/jev")),
        (json!({ "service": "cloudflare", "model": "clef" }), &clef, Some("cloudflare"), json!("clef")),
        (json!({ "service": "kev" }), "http://127.0.0.1:8009/v1/systemone", None, json!("kev-latest")),
        (json!({ "service": "ollama" }), "http://localhost:11434/v1/systemone", None, json!("nimble")),
        (json!({ "service": "llama.cpp" }), "http://127.0.0.1:8080/v1/systemone", None, Value::Null),
        (
            json!({ "baseUrl": "https://api.typesafe.ai.example" }),
            "https://api.typesafe.ai.example/v1/systemone",
            None,
            json!("jev-latest"),
        ),
        (
            json!({ "baseURL": "https://a.example/v1/systemone", "model": "new-1" }),
            "https://a.example/v1/systemone",
            None,
            json!("new-1"),
        ),
    ] {
        let seen = sent(settings, &EVERY_KEY).unwrap();
        let bearer = seen.headers.get("authorization").map(|value| value.trim_start_matches("Bearer "));
        assert_eq!((&*seen.url, bearer, &seen.body["model"]), (url, key, &model));
    }
}

#[test]
fn a_gateways_key_alone_chooses_that_gateway_and_is_never_sent_to_typesafe() {
    let only = [("OPENROUTER_API_KEY", "dummy")];
    assert_eq!(sent(json!({}), &only).unwrap().url, "https://openrouter.ai/api/v1/systemone");
    assert_eq!(sent(json!({ "service": "typesafe" }), &only).unwrap_err(), NoCredential);
}

#[test]
fn a_key_that_cannot_be_used_fails_closed_without_being_shown() {
    let fallback = [("TYPESAFE_API_KEY", "dummy")];
    for (settings, code) in [
        (json!({ "apiKey": "dummy-one\ndummy-two" }), Configuration),
        (json!({ "apiKey": "dummy-é" }), Configuration),
        (json!({ "apiKey": "  " }), NoCredential),
        (json!({ "apiKeyRef": "NOT_SET" }), NoCredential),
        (json!({ "apiKeyEnv": "dummy-pasted-here" }), NoCredential),
        (json!({ "apiKey": "dummy", "baseUrl": "http://relay.example" }), Configuration),
        (json!({ "baseUrl": "https://relay.example/?key=dummy" }), Configuration),
        (json!({ "baseUrl": "https://Aé.example" }), Configuration),
        (json!({ "baseUrl": "https://A%C3%A9.example" }), Configuration),
        (json!({ "timeoutMs": 3_000_000_000u64 }), Configuration),
        (json!({ "timeoutMs": "dummy" }), Configuration),
        (json!({ "apikey": "dummy" }), Configuration),
    ] {
        assert_eq!(sent(settings.clone(), &fallback).unwrap_err(), code, "{settings}");
    }
    assert_eq!(sent(json!({ "apiKey": " dummy\n" }), &[]).unwrap().headers["authorization"], "Bearer dummy");
}

#[test]
fn the_proxy_follows_the_usual_variables_and_never_takes_loopback() {
    let proxy = |base_url: &str, no_proxy: &str| {
        let variables = [("HTTPS_PROXY", "proxy:1"), ("http_proxy", "http://proxy:2"), ("NO_PROXY", no_proxy)];
        sent(json!({ "baseUrl": base_url }), &variables).unwrap().proxy
    };
    assert_eq!(proxy("https://a.example", "").as_deref(), Some("http://proxy:1"));
    assert_eq!(proxy("http://a.example", "ample,a.example:1").as_deref(), Some("http://proxy:2"));
    for no_proxy in ["*", "b, .example", "A.example", "*.example", "a.example:443"] {
        assert_eq!(proxy("https://a.example", no_proxy), None, "{no_proxy}");
    }
    assert_eq!(proxy("http://localhost:9", ""), None);
}
