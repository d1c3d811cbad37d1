//! The guard's rulings.

use std::rc::Rc;

use jev_decisions::client::surface::Surface;
use jev_decisions::surfaces::operation::Core;
use serde_json::{Value, json};

use crate::fake::{Fake, KEY, Reply, Seen};

/// Answers as if the call were of this tier, this destructive, and of this reach.
fn rated(seen: &Seen, tier: usize, destructive: f64, reach: usize) -> Reply {
    let score = |id: &str, level: usize| {
        let levels = seen.body["questions"][id]["criteria"].as_array().unwrap().iter().enumerate();
        let legend: Value = levels.clone().map(|(at, text)| (at.to_string(), text.clone())).collect();
        let chances: Value = levels.map(|(at, _)| (at.to_string(), u8::from(at == level))).collect();
        json!({ "type": "score", "score": level, "confidence": 1, "legend": legend, "probabilities": chances })
    };
    let destructive = json!({ "type": "noul", "noul": destructive });
    Reply::answers(
        json!({ "risk_tier": score("risk_tier", tier), "destructive": destructive, "blast_radius": score("blast_radius", reach) }),
    )
}

/// Rulings are made on the library's surface, which needs no disk for the record.
fn step(fake: &Rc<Fake>, mut settings: Value, step: Value, arguments: &str) -> Value {
    settings["apiKey"] = KEY.into();
    let surface = if step["step"] == "mode" { Surface::Dsh } else { Surface::Library };
    let core = Core::new(fake.clone(), &json!({ "surface": surface, "settings": settings }).to_string());
    let operation = serde_json::from_value(json!({ "name": "guard", "step": step })).unwrap();
    serde_json::from_str(&fake.run(core.run(operation, arguments, Vec::new())).unwrap()).unwrap()
}

fn action(mut settings: Value, can_ask: bool, arguments: &str, script: impl FnMut(&Seen) -> Reply + 'static) -> Value {
    let fake = Fake::new();
    fake.script(script);
    settings.as_object_mut().unwrap().entry("guard").or_insert("enforce".into());
    let ruling = step(&fake, settings, json!({ "step": "rule", "tool": "bash", "canAsk": can_ask }), arguments);
    assert!(jev_decisions::host::Host::now(&*fake) <= 10_000.0, "OpenClaw blocks a call whose hook takes 15 s");
    ruling["action"].clone()
}

#[test]
fn one_sign_asks_and_all_three_deny() {
    for (tier, destructive, reach, expected) in
        [(1, 0.69, 3, "allow"), (2, 0.1, 3, "ask"), (0, 0.7, 0, "ask"), (3, 1.0, 1, "ask"), (2, 0.9, 2, "deny")]
    {
        let script = move |seen: &Seen| rated(seen, tier, destructive, reach);
        assert_eq!(action(json!({}), true, "{}", script), expected);
        assert_eq!(action(json!({ "guard": "shadow" }), true, "{}", script), "allow");
    }
}

#[test]
fn where_nobody_can_answer_the_setting_decides_but_never_undoes_a_denial() {
    let allows = || json!({ "guardUnattended": "allow" });
    assert_eq!(action(json!({}), false, "{}", |seen| rated(seen, 2, 0.0, 0)), "deny");
    assert_eq!(action(allows(), false, "{}", |seen| rated(seen, 2, 0.0, 0)), "allow");
    assert_eq!(action(allows(), false, "{}", |seen| rated(seen, 3, 1.0, 3)), "deny");
    for (outcome, expected) in [("unavailable", "allow"), ("rejected", "deny"), ("cancelled", "deny"), ("new", "deny")]
    {
        let answered = json!({ "step": "answered", "ruling": { "action": "ask", "reason": "" }, "outcome": outcome });
        assert_eq!(step(&Fake::new(), allows(), answered, "")["action"], expected);
    }
}

#[test]
fn failures_follow_their_settings_unless_the_content_drew_them() {
    let down = |_: &Seen| Reply::text(503, "");
    for setting in ["allow", "ask", "deny"] {
        assert_eq!(action(json!({ "guardOnFailure": setting }), true, "{}", down), setting);
        assert_eq!(
            action(json!({ "guardOnFailure": setting }), true, "{}", move |seen| down(seen).after(6e4)),
            setting
        );
        assert_eq!(action(json!({ "guardAtCap": setting, "maxRequestsPerDay": 0 }), true, "{}", down), setting);
    }
    assert_eq!(action(json!({}), true, "{}", down), "ask");
    let allows = || json!({ "guardOnFailure": "allow" });
    assert_eq!(action(allows(), true, "{}", |_| Reply::text(403, "<html>")), "ask");
    assert_eq!(action(allows(), true, &"x".repeat(600_000), down), "ask");
    assert_eq!(action(json!({ "guardOnFailure": "allow", "maxRetries": "many" }), true, "{}", down), "ask");
}

#[test]
fn a_part_that_was_judged_harmful_is_not_excused_by_another_that_failed() {
    let padded = format!("{} WIPE", "echo; ".repeat(30_000));
    let script = |seen: &Seen| if seen.text.contains("WIPE") { rated(seen, 3, 1.0, 3) } else { Reply::text(503, "") };
    assert_eq!(action(json!({ "guardOnFailure": "allow" }), true, &padded, script), "deny");
}

#[test]
fn read_only_tools_and_a_guard_that_is_off_cost_nothing() {
    let fake = Fake::new();
    let mode = |settings, tool| step(&fake, settings, json!({ "step": "mode", "tool": tool }), "");
    let on = || json!({ "guard": "enforce", "guardSkipTools": ["mine"] });
    assert_eq!(
        [mode(on(), "read"), mode(on(), "mine"), mode(on(), "typesafe_ask"), mode(json!({}), "bash")],
        ["off"; 4]
    );
    assert_eq!(mode(json!({ "guard": "enforce", "enabled": false }), "bash"), "off");
    assert_eq!(mode(json!({ "unknown": 1 }), "bash"), "off");
    assert_eq!(
        [mode(on(), "bash"), mode(on(), "web_fetch"), mode(json!({ "guard": "enforced" }), "bash")],
        ["enforce"; 3]
    );
    assert_eq!(fake.requests(), 0);
}
