//! The guard's rulings.

use std::rc::Rc;

use jev_decisions::client::surface::Surface;
use jev_decisions::surfaces::operation::Core;
use serde_json::{Value, json};

use crate::fake::{Fake, KEY, Reply, Seen};

/// Answers as if the call were of this tier, this destructive, and of this reach.
pub fn rated(seen: &Seen, tier: usize, destructive: f64, reach: usize) -> Reply {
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

fn ruling_on(tool: &str, arguments: &Value, settings: Value, script: impl FnMut(&Seen) -> Reply + 'static) -> Value {
    let fake = Fake::new();
    fake.script(script);
    fake.set_variable("DEPLOY_TOKEN", "zQ81-deploy-7Yx3");
    step(&fake, settings, json!({ "step": "rule", "tool": tool, "canAsk": true }), &arguments.to_string())
}

fn approval_of(tool: &str, arguments: &Value) -> [String; 2] {
    let ruling = ruling_on(tool, arguments, json!({ "guard": "enforce" }), |seen| rated(seen, 2, 0.8, 1));
    ["title", "text"].map(|part| ruling["approval"][part].as_str().unwrap().to_owned())
}

#[test]
fn an_approval_shows_the_call_and_the_reason_in_words() {
    let why = "Jev's guard thinks that this call is high-risk (100%) and destroys something for good (80%).";
    assert_eq!(
        approval_of("exec", &json!({ "workdir": "/srv", "command": "cd \"a\\b\"\nrm -rf 文件\u{202e}\u{200b}" })),
        [
            r#"Destructive exec: cd "a\b" ⏎ rm -rf 文件\u{202e}\u{200b}"#.to_owned(),
            format!(
                "{why}\n\n    exec: {}\n    with {}",
                r#"cd "a\b" ⏎ rm -rf 文件\u{202e}\u{200b}"#, r#"{"workdir":"/srv"}"#
            )
        ]
    );
    assert_eq!(approval_of("write", &json!({ "content": "x", "path": "a.txt" }))[0], "Destructive write: a.txt");
    assert_eq!(approval_of("mail", &json!({ "to": "all" }))[0], r#"Destructive mail: {"to":"all"}"#);
}

#[test]
fn an_approval_of_a_long_call_fits_the_host_and_says_what_it_leaves_out() {
    let command = format!("echo {}; WIPE", "\u{200b}好".repeat(2000));
    let [title, text] = approval_of(&"t".repeat(99), &json!({ "command": command, "note": "y".repeat(900) }));
    assert!(title.chars().count() <= 80 && title.ends_with('…') && text.chars().count() <= 512, "{title}\n{text}");
    assert!(text.contains("; WIPE\n    with {\"note\"") && text.matches("characters not shown").count() == 2, "{text}");
}

#[test]
fn an_approval_holds_no_secret_and_the_reason_no_argument() {
    let call = json!({ "command": "deploy zQ81-deploy-7Yx3" });
    for (settings, title) in [
        (json!({ "guard": "enforce", "redact": false }), "Risky"),
        (json!({ "guard": "enforce", "maxRequestsPerDay": 0 }), "Unjudged"),
        (json!({ "guard": "enforce", "baseUrl": "nowhere" }), "Unjudged"),
        (json!({ "guard": "enforce", "maxRetries": "many" }), "Unjudged"),
    ] {
        let ruling = ruling_on("exec", &call, settings, |seen| rated(seen, 2, 0.0, 0));
        let shown = ruling["approval"]["title"].as_str().unwrap();
        assert!(shown.starts_with(&format!("{title} exec: deploy [REDACTED:")), "{shown}");
        assert!(!ruling.to_string().contains("zQ81") && !ruling["reason"].to_string().contains("deploy"), "{ruling}");
    }
}
