//! The one status, as it follows calls and settings.

use jev_decisions::client::surface::Surface;
use jev_decisions::workflows::status::Status;
use serde_json::{Value, json};

use crate::fake::{Fake, Jev, KEY, Reply, START_UNIX_MS, one_noul};

const ASK: &str = "ask -q So? --state Hello --max-retries 0";

fn status(jev: &Jev, flags: &str) -> Value {
    let run = jev.run(&format!("status --json {flags}"));
    assert_eq!((run.code, run.requests.len()), (0, 0), "exit code and requests");
    run.json()
}

fn headline(jev: &Jev, flags: &str) -> String {
    jev.run(&format!("status {flags}")).stdout.lines().next().unwrap().to_owned()
}

#[test]
fn it_tells_a_working_key_from_a_refused_one_and_from_an_outage() {
    let jev = Jev::new();
    assert_eq!([&status(&jev, "")["state"], &status(&jev, "")["lastCall"]], [&json!("untested"), &json!(null)]);
    for (reply, failure, words) in [
        (Reply::text(401, ""), "authentication", "the key was missing or refused (HTTP 401)"),
        (Reply::text(503, ""), "unavailable", "the service was down or out of reach (HTTP 503)"),
        (Reply::fault("ECONNREFUSED"), "unavailable", "the service was down or out of reach"),
        (Reply::text(200, "").after(40_000.0), "timeout", "the service did not answer in time"),
    ] {
        jev.host.enqueue([reply]);
        jev.run(ASK);
        let status = status(&jev, "");
        assert_eq!([&status["state"], &status["lastCall"]["failure"]], ["failing", failure]);
        assert_eq!(headline(&jev, ""), format!("Failing. The last call failed at 2027-01-02 12:00: {words}."));
    }
    jev.host.clock_jump_ms.set(3_600_000.0);
    jev.run(ASK);
    assert_eq!(status(&jev, "")["state"], "ready");
    assert_eq!(headline(&jev, ""), "Ready. The last call succeeded at 2027-01-02 13:00.");
}

#[test]
fn a_call_speaks_only_for_its_address_and_key() {
    let jev = Jev::new();
    jev.run(ASK);
    jev.host.set_variable("OTHER_KEY", "another-key-0123456789");
    let elsewhere = "--api-key-ref TYPESAFE_API_KEY --base-url http://127.0.0.1:1";
    jev.host.enqueue([Reply::text(401, "")]);
    jev.command("login").input("a-refused-replacement").run();
    let states = ["", "--api-key-ref OTHER_KEY", elsewhere].map(|flags| status(&jev, flags)["state"].take());
    assert_eq!(states, ["ready", "untested", "untested"]);
    for file in jev.list("~/.jev-decisions") {
        let bytes = std::fs::read(jev.machine.path(&format!("~/.jev-decisions/{file}"))).unwrap();
        assert!(![KEY, "Hello"].iter().any(|text| String::from_utf8_lossy(&bytes).contains(text)), "{file}");
    }
}

#[test]
fn a_mended_model_clears_its_failure() {
    let jev = Jev::new();
    jev.host.enqueue([Reply::json(400, &json!({ "detail": "Unknown model" }))]);
    jev.run(&format!("{ASK} --model jev-9"));
    assert_eq!([&status(&jev, "--model jev-9")["state"], &status(&jev, "")["state"]], ["failing", "untested"]);
}

#[test]
fn what_never_reached_the_service_changes_nothing() {
    let jev = Jev::new();
    jev.run(ASK);
    jev.host.enqueue([Reply::text(401, "")]);
    jev.run(&format!("{ASK} --no-cache"));
    let cached = jev.run(ASK);
    let capped = jev.run(&format!("{ASK} --no-cache --max-requests-per-day 0"));
    assert_eq!((cached.code, capped.code, jev.host.requests()), (0, 2, 2));
    assert_eq!(status(&jev, "")["lastCall"]["failure"], "authentication");
}

#[test]
fn it_says_what_is_left_and_is_not_ready_once_a_cap_is_spent() {
    let jev = Jev::new();
    jev.run(ASK);
    let roomy = "--max-requests-per-day 2 --max-input-tokens-per-day 1000";
    assert_eq!(status(&jev, roomy)["left"], json!({ "requests": 1, "inputTokens": 700, "usd": 0.9999874 }));
    assert!(jev.run(&format!("status {roomy}")).stdout.contains("Left today  1 request, 700 input tokens, $0.99\n"));
    for (flags, cap) in [
        ("--max-requests-per-day 1", "requests"),
        ("--max-input-tokens-per-day 400", "inputTokens"),
        ("--max-usd-per-day 0", "usd"),
    ] {
        let status = status(&jev, flags);
        assert_eq!([&status["state"], &status["problem"]["code"], &status["spentCap"]], ["not-ready", "budget", cap]);
        assert!(jev.run(&format!("{ASK} --no-cache {flags}")).refusal().contains("daily cap"));
    }
    assert_eq!(status(&jev, "--max-usd-per-day 0 --service kev")["state"], "untested");
}

#[test]
fn it_gives_the_guards_mode_as_it_is_in_force() {
    let jev = Jev::new();
    let guard = |settings| jev.plugin(Surface::Dsh, settings).status()["guard"].take();
    assert_eq!(status(&jev, "")["guard"], json!(null));
    assert_eq!(guard(json!({ "guard": "enforce" })), json!({ "mode": "enforce", "weakenedBy": null }));
    assert_eq!(
        guard(json!({ "guard": "enforce", "service": "embedded" })),
        json!({ "mode": "shadow", "weakenedBy": "uncalibratedModel" })
    );
    let at_cap = jev.plugin(Surface::Dsh, json!({ "guard": "enforce", "maxRequestsPerDay": 0, "guardAtCap": "allow" }));
    assert_eq!(at_cap.status()["guard"]["unjudgedCalls"], "allow");
    assert!(at_cap.command("guard").starts_with("The guard cannot judge now, so it lets every call run."));
    let plugin = jev.plugin(Surface::Dsh, json!({ "guard": "enforce" }));
    assert!(plugin.command("status").contains("\nGuard: The guard is enforcing.\n"));
    plugin.command("disable");
    assert_eq!(plugin.status()["guard"], json!({ "mode": "off", "weakenedBy": "disabled" }));
}

#[test]
fn one_refused_text_does_not_mean_that_the_guard_cannot_judge() {
    let jev = Jev::new();
    let guard = || jev.plugin(Surface::Dsh, json!({ "guard": "enforce" })).status()["guard"].take();
    for (http_status, expected) in [(413, json!(null)), (503, json!("ask"))] {
        jev.host.enqueue([Reply::text(http_status, "")]);
        jev.run(ASK);
        assert_eq!(status(&jev, "")["state"], "failing");
        assert_eq!(guard()["unjudgedCalls"], expected, "after HTTP {http_status}");
    }
}

#[test]
fn the_guards_record_can_be_read_while_the_key_file_is_damaged() {
    let jev = Jev::without_key();
    jev.write("~/.jev-decisions/keys.json", "{");
    let summary = jev.plugin(Surface::Dsh, json!({ "guard": "enforce" })).command("guard");
    assert!(summary.contains("cannot judge now, so it asks about every call. Calls on record: 0."), "{summary}");
}

#[test]
fn a_client_with_no_disk_knows_its_own_last_call() {
    let fake = Fake::new();
    let client = fake.client(json!({}));
    fake.ask(&client, &one_noul("Hello")).unwrap();
    assert_eq!(
        json!(fake.run(Status::new(&client)).unwrap().last_call),
        json!({ "unixMs": START_UNIX_MS + 250.0, "model": "jev-latest", "failure": null, "status": null })
    );
}

#[test]
fn it_names_each_leftover_whose_settings_no_longer_apply() {
    let jev = Jev::new();
    let bundles = json!({ "dsh": { "profile": { "bundles": ["jev-decisions"] } } }).to_string();
    ["web", "headless"].iter().for_each(|name| jev.write(&format!("~/.dsh/profiles/{name}/package.json"), &bundles));
    jev.write("~/.dsh/profiles/web/cordis.patch.yml", "- id: jev-decisions\n# - id: jev\n- id: dsh-typesafe-ask\n");
    jev.write(
        "~/.dsh/cordis.patch.yml",
        "- insert:\n  - id: dsh-jev-decide\n- { id: 'jev', config: { auto: true } }\n",
    );
    jev.write("~/.dsh/settings.yaml", "theme: dark\njev:\n  model: jev-1.13.0\n");
    let entries = json!({
        "typesafe": { "enabled": false, "config": { "apiKey": "k", "baseUrl": "u", "timeoutMs": 5000 } },
        "jev-decisions": { "config": { "apiKey": "k" } },
    });
    jev.write("~/.openclaw/openclaw.json", json!({ "plugins": { "entries": entries } }).to_string());
    let notices = status(&jev, "")["notices"].take();
    let expected = [
        "plugins.entries.typesafe.config sets baseUrl, timeoutMs, which",
        "/home/.dsh/profiles/web/cordis.patch.yml has the row `- id: dsh-typesafe-ask`",
        "/home/.dsh/cordis.patch.yml inserts the row `dsh-jev-decide`",
        "/home/.dsh/cordis.patch.yml has the row `- id: jev`",
        "The section `jev` of /home/.dsh/settings.yaml is not read",
    ];
    assert_eq!(notices.as_array().unwrap().len(), expected.len(), "{notices:#}");
    assert!(expected.iter().all(|words| notices.to_string().contains(words)), "{notices:#}");
}
