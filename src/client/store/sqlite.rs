//! The store that every process on the machine shares.
//!
//! Every parameter is a bare `?`. The `node:sqlite` of Node 22.19 and 24.4 cannot bind a numbered one by position.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::{
    Account, Admit, Attempt, CACHE_BYTES, CacheKey, DAYS_KEPT, Forecast, GuardRow, LAPSE_MS, RouteId, Store, Tally,
};
use crate::host::{Database, Fault, Machine};
use crate::protocol::error::Result;
use crate::protocol::json;

/// `MIGRATIONS[n]` takes a database from version n, kept in `user_version`, to version n + 1.
const MIGRATIONS: &[&[&str]] = &[
    &[
        "CREATE TABLE spend (day INTEGER, service TEXT, model TEXT, feature TEXT, requests INTEGER, failures INTEGER,
       input_tokens INTEGER, output_tokens INTEGER, nano_usd INTEGER, estimated INTEGER,
       PRIMARY KEY (day, service, model, feature)) STRICT, WITHOUT ROWID",
        "CREATE TABLE sessions (id TEXT PRIMARY KEY, calls INTEGER NOT NULL, day INTEGER NOT NULL) STRICT, WITHOUT ROWID",
        "CREATE TABLE switches (session TEXT, name TEXT, value TEXT NOT NULL, day INTEGER NOT NULL,
       PRIMARY KEY (session, name)) STRICT, WITHOUT ROWID",
        // `position` counts all bytes ever stored, so the oldest entries can be dropped without adding up their sizes.
        "CREATE TABLE cache (position INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, stored_at REAL, entry TEXT) STRICT",
        "CREATE TABLE guard (number INTEGER PRIMARY KEY, entry TEXT NOT NULL, approved INTEGER) STRICT",
        "CREATE TABLE notices (day INTEGER, text TEXT) STRICT",
        "PRAGMA user_version = 1",
    ],
    &[
        "CREATE TABLE reservations (id INTEGER PRIMARY KEY, day INTEGER NOT NULL, renewed_at REAL NOT NULL,
       likely_tokens INTEGER NOT NULL, likely_nano_usd INTEGER NOT NULL,
       most_tokens INTEGER NOT NULL, most_nano_usd INTEGER NOT NULL) STRICT",
        "CREATE TABLE last_calls (route INTEGER PRIMARY KEY, call TEXT NOT NULL, day INTEGER NOT NULL) STRICT",
        "PRAGMA user_version = 2",
    ],
];

pub(super) const TOO_NEW: &str = "TOO_NEW";
const DAMAGED: &str = "SQLITE_11";
const NONE: [(); 0] = [];

pub(super) fn is_locked(fault: &Fault) -> bool {
    matches!(&*fault.code, "SQLITE_5" | "SQLITE_6" | "SQLITE_15")
}

pub(super) fn is_damage(fault: &Fault) -> bool {
    matches!(&*fault.code, DAMAGED | "SQLITE_26")
}

/// Renames a damaged file and starts a new one that says so. Does nothing if another process has got there first.
pub(super) fn set_aside(machine: &dyn Machine, path: &str, unix_ms: f64, day: i32) -> Result<Option<String>, Fault> {
    let close = || machine.open_database(path).map(|database| database.map(|database| database.close()));
    close()?;
    let check = |store: SqliteStore| store.rows::<(String,)>("PRAGMA integrity_check(1)", NONE);
    match SqliteStore::open(machine, path).and_then(|store| store.map(check).transpose()) {
        Ok(Some(verdict)) if verdict.first().is_some_and(|(first,)| first == "ok") => return Ok(None),
        Err(fault) if !is_damage(&fault) => return Err(fault),
        _ => close()?,
    };
    let aside = format!("{path}.damaged-{unix_ms:.0}");
    for suffix in ["-wal", "-shm", ""] {
        match machine.rename_file(&format!("{path}{suffix}"), &format!("{aside}{suffix}")) {
            Err(fault) if !fault.is_missing() => return Err(fault),
            _ => {}
        }
    }
    let notice =
        format!("The ledger was damaged and has been kept as {aside}. Spend before then is no longer counted.");
    if let Some(store) = SqliteStore::open(machine, path)? {
        store.run("INSERT INTO notices VALUES (?, ?)", (day, &notice))?;
    }
    Ok(Some(notice))
}

pub struct SqliteStore(Rc<dyn Database>);

impl SqliteStore {
    pub(super) fn open(machine: &dyn Machine, path: &str) -> Result<Option<Self>, Fault> {
        let Some(store) = machine.open_database(path)?.map(Self) else { return Ok(None) };
        store.run("PRAGMA busy_timeout = 10", NONE)?;
        // With WAL this survives a killed process, and skips a disk flush on every call.
        store.run("PRAGMA synchronous = NORMAL", NONE)?;
        if store.version()? != MIGRATIONS.len() {
            store.run("PRAGMA journal_mode = WAL", NONE)?;
            store.transaction(|| {
                let pending = MIGRATIONS.get(store.version()?..).ok_or_else(|| Fault::new(TOO_NEW))?;
                pending.iter().copied().flatten().try_for_each(|sql| store.run(sql, NONE))
            })?;
        }
        Ok(Some(store))
    }

    fn version(&self) -> Result<usize, Fault> {
        Ok(self.rows::<(usize,)>("PRAGMA user_version", NONE)?.first().map_or(0, |(version,)| *version))
    }

    fn rows<Row: DeserializeOwned>(&self, sql: &'static str, parameters: impl Serialize) -> Result<Vec<Row>, Fault> {
        serde_json::from_str(&self.0.query(sql, &json::to_string(&parameters))?).map_err(|_| Fault::new(DAMAGED))
    }

    fn run(&self, sql: &'static str, parameters: impl Serialize) -> Result<(), Fault> {
        self.rows::<IgnoredAny>(sql, parameters).map(drop)
    }

    fn transaction<T>(&self, work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
        self.run("BEGIN IMMEDIATE", NONE)?;
        let outcome = work().and_then(|value| self.run("COMMIT", NONE).map(|()| value));
        if outcome.is_err() {
            // SQLite may have rolled back already, and the first fault is the one that matters.
            let _ = self.run("ROLLBACK", NONE);
        }
        outcome
    }

    fn prune(&self) -> Result<(), Fault> {
        self.run(
            "DELETE FROM spend WHERE day <= (SELECT DISTINCT day FROM spend ORDER BY day DESC LIMIT 1 OFFSET ?)",
            [DAYS_KEPT],
        )?;
        self.run("DELETE FROM reservations WHERE day < (SELECT max(day) FROM spend) - 1", NONE)?;
        self.run("DELETE FROM switches WHERE day < (SELECT max(day) FROM spend) - ?", [DAYS_KEPT])?;
        self.run("DELETE FROM last_calls WHERE day < (SELECT max(day) FROM spend) - ?", [DAYS_KEPT])?;
        self.run("DELETE FROM sessions WHERE day < (SELECT max(day) FROM spend) - ?", [DAYS_KEPT])
    }

    /// The clock can be set back, so a renewal that lies far in the future has lapsed too.
    fn in_flight(&self, day: i32, unix_ms: f64) -> Result<Forecast, Fault> {
        let mut sums = self.rows(
            "SELECT count(*), sum(likely_tokens), sum(likely_nano_usd), sum(most_tokens), sum(most_nano_usd)
             FROM reservations WHERE day = ? AND abs(renewed_at - ?) < ? HAVING count(*) > 0",
            (day, unix_ms, LAPSE_MS),
        )?;
        let (requests, likely_tokens, likely_nano_usd, most_tokens, most_nano_usd) = sums.pop().unwrap_or_default();
        let tally = |input_tokens, nano_usd| Tally {
            requests,
            input_tokens,
            nano_usd,
            estimated: requests,
            ..Tally::default()
        };
        Ok(Forecast { likely: tally(likely_tokens, likely_nano_usd), most: tally(most_tokens, most_nano_usd) })
    }

    fn adjust(&self, account: &Account, change: Tally) -> Result<(), Fault> {
        let Account { day, service, model, feature } = account;
        let Tally { requests, failures, input_tokens, output_tokens, nano_usd, estimated } = change;
        self.run(
            "UPDATE spend SET requests = requests + ?, failures = failures + ?, input_tokens = max(0, input_tokens + ?),
               output_tokens = output_tokens + ?, nano_usd = max(0, nano_usd + ?), estimated = max(0, estimated + ?)
             WHERE day = ? AND service = ? AND model = ? AND feature = ?",
            (requests, failures, input_tokens, output_tokens, nano_usd, estimated, day, service, model, feature),
        )
    }
}

impl Store for SqliteStore {
    fn on_disk(&self) -> Result<&SqliteStore, Fault> {
        Ok(self)
    }

    fn reserve(&self, attempt: &Attempt, unix_ms: f64, admit: Admit<'_>) -> Result<Result<u64>, Fault> {
        let Account { day, service, model, feature } = &attempt.account;
        let Forecast { likely, most } = attempt.forecast;
        self.transaction(|| {
            let of_day = self.rows::<Tally>(
                "SELECT requests, failures, input_tokens, output_tokens, nano_usd, estimated FROM spend WHERE day = ?",
                [day],
            )?;
            if of_day.is_empty() {
                self.prune()?;
            }
            let counted = of_day.into_iter().fold(Tally::default(), |sum, tally| sum + tally);
            if let Err(refusal) = admit(counted, self.in_flight(*day, unix_ms)?) {
                return Ok(Err(refusal));
            }
            self.run(
                "INSERT OR IGNORE INTO spend VALUES (?, ?, ?, ?, 0, 0, 0, 0, 0, 0)",
                (day, service, model, feature),
            )?;
            self.adjust(&attempt.account, likely)?;
            // Ids start from the time in microseconds, so a ledger that replaces a damaged one does not repeat them.
            let mut added = self.rows(
                "INSERT INTO reservations
                 VALUES (max(?, coalesce((SELECT max(id) FROM reservations), 0) + 1), ?, ?, ?, ?, ?, ?) RETURNING id",
                (
                    (unix_ms * 1e3) as u64,
                    day,
                    unix_ms,
                    likely.input_tokens,
                    likely.nano_usd,
                    most.input_tokens,
                    most.nano_usd,
                ),
            )?;
            Ok(Ok(added.pop().map_or(0, |(id,)| id)))
        })
    }

    fn renew(&self, id: u64, unix_ms: f64) -> Result<(), Fault> {
        self.run("UPDATE reservations SET renewed_at = ? WHERE id = ?", (unix_ms, id))
    }

    fn settle(&self, id: u64, attempt: &Attempt, actual: Tally) -> Result<(), Fault> {
        self.transaction(|| {
            let ended = self.rows::<IgnoredAny>("DELETE FROM reservations WHERE id = ? RETURNING id", [id])?;
            if ended.is_empty() { Ok(()) } else { self.adjust(&attempt.account, actual - attempt.forecast.likely) }
        })
    }

    fn accounts(&self, first_day: i32) -> Result<Vec<(Account, Tally)>, Fault> {
        let rows =
            self.rows("SELECT * FROM spend WHERE day >= ? ORDER BY day, service, model, feature", [first_day])?;
        let split =
            |(day, service, model, feature, requests, failures, input_tokens, output_tokens, nano_usd, estimated)| {
                (
                    Account { day, service, model, feature },
                    Tally { requests, failures, input_tokens, output_tokens, nano_usd, estimated },
                )
            };
        Ok(rows.into_iter().map(split).collect())
    }

    fn last_call(&self, route: RouteId) -> Result<Option<String>, Fault> {
        Ok(self.rows("SELECT call FROM last_calls WHERE route = ?", [route])?.pop().map(|(call,)| call))
    }

    fn set_last_call(&self, route: RouteId, call: &str, day: i32) -> Result<(), Fault> {
        self.run("INSERT OR REPLACE INTO last_calls VALUES (?, ?, ?)", (route, call, day))
    }

    fn cached(&self, key: &CacheKey) -> Result<Option<(f64, Vec<u8>)>, Fault> {
        let found = self.rows::<(f64, String)>("SELECT stored_at, entry FROM cache WHERE key = ?", [hex(key)])?.pop();
        Ok(found.and_then(|(stored_at, entry)| Some((stored_at, STANDARD.decode(entry).ok()?))))
    }

    fn remember(&self, key: &CacheKey, unix_ms: f64, entry: &[u8]) -> Result<(), Fault> {
        let (key, entry) = (hex(key), STANDARD.encode(entry));
        self.transaction(|| {
            self.run(
                "INSERT OR REPLACE INTO cache VALUES (coalesce((SELECT max(position) FROM cache), 0) + ?, ?, ?, ?)",
                (entry.len() + 2 * key.len(), &key, unix_ms, &entry),
            )?;
            self.run("DELETE FROM cache WHERE position < (SELECT max(position) FROM cache) - ?", [CACHE_BYTES])
        })
    }
}

/// What only the hosts keep, which always have SQLite.
impl SqliteStore {
    /// Counts one more call, unless the session has already made `most`.
    pub fn count_call(&self, session: &str, most: u64, day: i32) -> Result<bool, Fault> {
        let counted = self.rows::<IgnoredAny>(
            "INSERT INTO sessions (id, calls, day) SELECT ?, 1, ? WHERE ? > 0
               ON CONFLICT DO UPDATE SET calls = calls + 1, day = excluded.day WHERE calls < ? RETURNING calls",
            (session, day, most, most),
        )?;
        Ok(!counted.is_empty())
    }

    /// What a slash command last set this switch to, in this session.
    pub fn switch(&self, session: &str, name: &str) -> Result<Option<String>, Fault> {
        let mut rows = self.rows("SELECT value FROM switches WHERE session = ? AND name = ?", [session, name])?;
        Ok(rows.pop().map(|(value,)| value))
    }

    pub fn set_switch(&self, session: &str, name: &str, value: &str, day: i32) -> Result<(), Fault> {
        self.run("INSERT OR REPLACE INTO switches VALUES (?, ?, ?, ?)", (session, name, value, day))
    }

    /// Gives the entry's number. Of the answered entries, and of the others, only the latest `kept` stay.
    pub fn add_guard_entry(&self, entry: &str, kept: u32) -> Result<u32, Fault> {
        self.transaction(|| {
            let added = self.rows::<(usize,)>("INSERT INTO guard (entry) VALUES (?) RETURNING number", [entry])?;
            let number = added.first().map_or(0, |(number,)| *number as u32);
            self.run(
                "DELETE FROM guard WHERE number <= ? - ? AND number NOT IN
                   (SELECT number FROM guard WHERE approved IS NOT NULL ORDER BY number DESC LIMIT ?)",
                [number, kept, kept],
            )?;
            Ok(number)
        })
    }

    pub fn answer_guard_entry(&self, number: u32, is_approved: bool) -> Result<(), Fault> {
        self.run("UPDATE guard SET approved = ? WHERE number = ?", [u32::from(is_approved), number])
    }

    /// Oldest first.
    pub fn guard_entries(&self) -> Result<Vec<GuardRow>, Fault> {
        let rows = self.rows::<(u32, String, Option<u32>)>("SELECT * FROM guard ORDER BY number", NONE)?;
        Ok(rows.into_iter().map(|(number, entry, approved)| (number, entry, approved.map(|flag| flag != 0))).collect())
    }

    /// What happened to earlier ledgers in this folder, since `first_day`.
    pub fn notices(&self, first_day: i32) -> Result<Vec<String>, Fault> {
        let rows = self.rows("SELECT text FROM notices WHERE day >= ?", [first_day])?;
        Ok(rows.into_iter().map(|(text,)| text).collect())
    }
}

fn hex(key: &CacheKey) -> String {
    blake3::Hash::from_bytes(*key).to_string()
}
