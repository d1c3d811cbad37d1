//! The SQLite store, as one command after another finds it.

use base64::prelude::*;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::fake::{Jev, KEY};

const LEDGER: &str = "~/.jev-decisions/ledger.db";
const ASK: &str = "ask -q So? --state 'A private matter' --json";
const DAY_MS: f64 = 86_400_000.0;

/// A ledger that has counted one request, and a connection to it such as another process would have.
fn used_once() -> (Jev, Connection) {
    let jev = Jev::new();
    assert_eq!(jev.run(ASK).code, 0);
    let ledger = Connection::open(jev.machine.path(LEDGER)).unwrap();
    (jev, ledger)
}

fn count(ledger: &Connection, sql: &str) -> i64 {
    ledger.query_row(sql, [], |row| row.get(0)).unwrap()
}

fn today(jev: &Jev) -> Value {
    jev.run("usage --json").json()["today"].take()
}

#[test]
fn a_cached_answer_is_not_counted_again() {
    let (jev, ledger) = used_once();
    let run = jev.run(ASK);
    assert_eq!((run.requests.len(), &run.json()["receipt"]["cached"]), (0, &json!(true)));
    let one =
        json!({ "requests": 1, "failures": 0, "inputTokens": 300, "outputTokens": 20, "usd": 1.26e-5, "estimated": 0 });
    assert_eq!(today(&jev), one);
    assert_eq!(count(&ledger, "SELECT count(*) FROM reservations"), 0);
}

#[test]
fn neither_the_key_nor_the_state_is_stored() {
    let (jev, ledger) = used_once();
    assert_eq!(jev.list("~/.jev-decisions"), ["ledger.db"]);
    let mut bytes = std::fs::read(jev.machine.path(LEDGER)).unwrap();
    let cached: String = ledger.query_row("SELECT entry FROM cache", [], |row| row.get(0)).unwrap();
    bytes.extend(BASE64_STANDARD.decode(cached).unwrap());
    let text = String::from_utf8_lossy(&bytes);
    assert_eq!(["jev-1.14.0", KEY, "private matter"].map(|part| text.contains(part)), [true, false, false]);
}

#[test]
fn a_cap_counts_earlier_commands_until_midnight() {
    let (jev, _) = used_once();
    let capped = "ask -q So? --state Other --max-requests-per-day 1";
    assert!(jev.run(capped).refusal().ends_with("or wait until tomorrow. [budget]"));
    // The clock starts at noon.
    jev.host.clock_jump_ms.set(DAY_MS / 2.0);
    assert_eq!(jev.run(capped).code, 0);
}

#[test]
fn nothing_is_sent_until_another_process_lets_go_of_the_ledger() {
    let (jev, ledger) = used_once();
    ledger.execute_batch("BEGIN IMMEDIATE").unwrap();
    let let_go = || {
        assert_eq!(jev.host.requests(), 1);
        ledger.execute_batch("COMMIT").unwrap();
    };
    assert_eq!(jev.command("ask -q So? --state Other").meanwhile(50.0, let_go).run().code, 0);
    assert_eq!(today(&jev)["requests"], 2);
}

#[test]
fn the_first_request_of_a_day_leaves_400_earlier_days() {
    let (jev, ledger) = used_once();
    let earlier_days = "WITH RECURSIVE ago(days) AS (SELECT 1 UNION SELECT days + 1 FROM ago WHERE days < 410)
        INSERT INTO spend SELECT day - days, service, model, feature, 1, 0, 0, 0, 0, 0 FROM ago, spend";
    ledger.execute_batch(earlier_days).unwrap();
    jev.host.clock_jump_ms.set(DAY_MS);
    jev.run("ask -q So? --state Other");
    assert_eq!(count(&ledger, "SELECT max(day) - min(day) FROM spend"), 400);
}

#[test]
fn a_ledger_from_a_newer_version_is_left_alone() {
    let (jev, ledger) = used_once();
    ledger.execute_batch("PRAGMA user_version = 99").unwrap();
    assert_eq!(
        jev.run("ask -q So? --state Other").refusal(),
        "The ledger /home/.jev-decisions/ledger.db was written by a newer jev-decisions. Upgrade this one. [configuration]"
    );
    assert_eq!([count(&ledger, "PRAGMA user_version"), count(&ledger, "SELECT sum(requests) FROM spend")], [99, 1]);
}

#[test]
fn a_damaged_ledger_is_kept_aside_and_later_commands_still_say_so() {
    let (jev, garbage) = (Jev::new(), "Not a database. ".repeat(100));
    jev.write(LEDGER, &garbage);
    assert_eq!(jev.run(ASK).code, 0);
    assert_eq!(jev.read(&format!("{LEDGER}.damaged-1798891200000")), garbage);
    let notice = "The ledger was damaged and has been kept as /home/.jev-decisions/ledger.db.damaged-1798891200000. \
                  Spend before then is no longer counted.";
    assert_eq!(jev.run("usage --json").json()["notices"], json!([notice]));
    assert_eq!(today(&jev)["requests"], 1);
}
