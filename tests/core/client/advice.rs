//! A message names what its reader has.

use jev_decisions::client::surface::Surface;
use serde_json::{Value, json};

use crate::fake::{Fake, Jev, KEY, Reply, one_noul};

fn failure_of_tool(jev: &Jev, surface: Surface, settings: Value, arguments: &Value) -> String {
    let failure =
        jev.plugin(surface, settings).run(json!({ "name": "tool", "tool": "jev_decide" }), &arguments.to_string());
    failure["message"].as_str().unwrap().to_owned()
}

fn question() -> Value {
    json!({ "state": "Hello", "question": "So?" })
}

#[test]
fn a_setting_is_an_option_a_flag_or_a_field() {
    let (fake, capped) = (Fake::new(), || json!({ "apiKey": KEY, "maxRequestsPerDay": 0 }));
    let in_library = fake.ask(&fake.client(capped()), &one_noul("Hello")).unwrap_err().message;
    assert!(in_library.contains("Raise maxRequestsPerDay or JEV_"), "{in_library}");
    let run = Jev::new().run("ask -q So? --state Hello --max-requests-per-day 0");
    assert!(run.refusal().contains("Raise --max-requests-per-day or JEV_"));
    for surface in [Surface::Dsh, Surface::OpenClaw] {
        let jev = Jev::for_host();
        for message in
            [failure_of_tool(&jev, surface, capped(), &question()), jev.plugin(surface, capped()).command("")]
        {
            assert!(message.contains(r#" "Requests a day" (maxRequestsPerDay) or JEV_"#), "{message}");
        }
    }
}

#[test]
fn a_command_is_one_that_can_be_run_there() {
    let (fake, misspelt) = (Fake::new(), || json!({ "apiKey": KEY, "model": "jev 1.14" }));
    let in_host = |jev: &Jev, surface| failure_of_tool(jev, surface, misspelt(), &question());
    for (message, command) in [
        (fake.ask(&fake.client(misspelt()), &one_noul("Hello")).unwrap_err().message, "models()"),
        (Jev::new().run("ask -q So? --state Hello -m 'jev 1.14'").refusal().to_owned(), "jev models"),
        (in_host(&Jev::for_host(), Surface::Dsh), "/jev models"),
        (in_host(&Jev::for_host(), Surface::OpenClaw), "/jev models"),
        (in_host(&Jev::new(), Surface::OpenClaw), "openclaw jev models"),
    ] {
        assert!(message.starts_with(&format!("\"jev 1.14\" is not a model's name. Run `{command}`")), "{message}");
    }
    let jev = Jev::for_host();
    jev.host.script(|_| Reply::json(200, &json!({ "models": [{ "name": "jev-next" }] })));
    assert!(jev.plugin(Surface::Dsh, json!({ "apiKey": KEY })).command("models").starts_with("jev-next, jev-latest"));
}

#[test]
fn a_missing_argument_has_the_name_in_the_callers_schema() {
    let in_tool = |arguments| failure_of_tool(&Jev::for_host(), Surface::Dsh, json!({ "apiKey": KEY }), &arguments);
    assert!(in_tool(json!({ "state": "x", "question": "So?", "type": "choice" })).ends_with(r#"under "options"."#));
    assert!(in_tool(json!({ "state": "x", "question": "So?", "levels": ["a"] })).ends_with(r#"under "levels"."#));
    assert!(in_tool(json!({ "state": "x" })).contains(r#""question" is missing"#));
    let fake = Fake::new();
    let request = json!({ "state": "x", "questions": { "q": { "type": "choice", "instructions": "So?" } } });
    assert!(fake.ask(&fake.client(json!({})), &request).unwrap_err().message.ends_with(r#"under "criteria"."#));
}

#[test]
fn a_longer_timeout_is_advised_only_where_it_would_help() {
    let jev = Jev::for_host();
    jev.host.script(|seen| Reply::valid(seen, 0.1).after(60_000.0));
    let settings = json!({ "apiKey": KEY, "guard": "enforce" });
    let step = json!({ "name": "guard", "step": { "step": "rule", "tool": "bash", "canAsk": false } });
    let reason = jev.plugin(Surface::Dsh, settings.clone()).run(step, "{}")["reason"].to_string();
    assert!(reason.contains("within 10000 ms") && !reason.contains("timeoutMs"), "{reason}");
    assert!(
        failure_of_tool(&jev, Surface::Dsh, settings, &question()).ends_with(r#"raise "Timeout (ms)" (timeoutMs)."#)
    );
}

#[test]
fn a_missing_key_points_to_the_hosts_page() {
    let jev = Jev::for_host();
    jev.host.script(|_| Reply::text(401, ""));
    for (surface, page) in [(Surface::Dsh, "Settings → TypeSafe / Jev"), (Surface::OpenClaw, "Settings → Plugins")]
    {
        for settings in [json!({}), json!({ "baseUrl": "http://127.0.0.1:1/v1" })] {
            let message = failure_of_tool(&jev, surface, settings, &question());
            assert!(message.contains(page) && !message.contains("`jev "), "{message}");
        }
    }
}

#[test]
fn a_bare_local_address_is_said_to_mean_kev() {
    let (jev, bare) = (Jev::for_host(), || json!({ "baseUrl": "http://127.0.0.1:1" }));
    jev.host.script(|_| Reply::text(401, ""));
    assert!(failure_of_tool(&jev, Surface::OpenClaw, bare(), &question()).contains("means Kev, which is sent no key"));
    assert!(jev.plugin(Surface::OpenClaw, bare()).status()["notices"].to_string().contains("means Kev"));
    let named = json!({ "baseUrl": "http://127.0.0.1:1", "service": "kev" });
    assert_eq!(jev.plugin(Surface::OpenClaw, named).status()["notices"], json!([]));
}
