//! `jev login`, `logout`, `status` and `usage`.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::fake::{Jev, KEY, Reply};

const ASK: &str = "ask -q So? --state Hello --no-cache";
const KEY_FILE: &str = "~/.jev-decisions/keys.json";

#[test]
fn a_key_serves_from_login_to_logout_and_is_never_shown() {
    let jev = Jev::without_key();
    let login = jev.command("login").at_terminal(80).input(KEY).run();
    assert_eq!((login.code, &*login.stdout, login.requests.len()), (0, "", 1));
    assert_eq!(
        login.stderr,
        "Key for TypeSafe (not shown): \nThe key works, and is saved for TypeSafe in /home/.jev-decisions/keys.json.\n"
    );
    assert_eq!(jev.machine.path(KEY_FILE).metadata().unwrap().permissions().mode() & 0o777, 0o600);

    assert_eq!(jev.run(ASK).requests[0].headers["authorization"], format!("Bearer {KEY}"));
    let status = jev.run("status");
    assert_eq!(
        (status.stdout.lines().next(), status.requests.len()),
        (Some("Ready. The last call succeeded at 2027-01-02 12:00."), 0)
    );
    assert!(!status.stdout.contains(KEY) && !jev.run("status --json").stdout.contains(KEY));

    assert_eq!(jev.run("logout --json").json(), json!({ "removed": true }));
    assert_eq!(jev.run(&format!("{ASK} --json")).json()["error"]["code"], "no-credential");
}

#[test]
fn a_key_that_is_refused_leaves_the_saved_one_in_place() {
    let jev = Jev::without_key();
    jev.command("login").input(KEY).run();
    let saved = jev.read(KEY_FILE);
    jev.host.enqueue([Reply::text(401, "")]);
    let run = jev.command("login --json").input("another-key-0123456789\n").run();
    assert_eq!((run.code, &run.json()["error"]["code"]), (2, &json!("authentication")));
    assert_eq!(jev.read(KEY_FILE), saved);
}

#[test]
fn a_saved_key_does_not_follow_another_address() {
    let jev = Jev::without_key();
    jev.command("login").input(KEY).run();
    let run = jev.run(&format!("{ASK} --base-url http://127.0.0.1:1"));
    assert_eq!(
        (&*run.requests[0].url, run.requests[0].headers.get("authorization")),
        ("http://127.0.0.1:1/v1/systemone", None)
    );
}

#[test]
fn usage_adds_up_by_day_and_by_feature() {
    let jev = Jev::new();
    jev.run(ASK);
    jev.host.clock_jump_ms.set(86_400_000.0);
    jev.command("map - -q So?").input("One\nTwo\n").run();
    assert_eq!(
        jev.run("usage").stdout,
        "\
Today: 2 requests, 600 input tokens, $0.000025 of $1

The last 31 days:

day         requests  failed  tokens       cost
2027-01-02         1       0     300  $0.000013  ██████······
2027-01-03         2       0     600  $0.000025  ████████████

service   model       feature  requests  failed  tokens       cost
typesafe  jev-latest  ask             1       0     300  $0.000013
typesafe  jev-latest  map             2       0     600  $0.000025
"
    );
    let last_day = jev.run("usage --days 1 --json").json();
    assert_eq!([&last_day["days"][0]["date"], &last_day["days"][1]], [&json!("2027-01-03"), &json!(null)]);
}
