//! What is kept between calls: the ledger of spend, counts by session, the last outcome and cached answers. Never a
//! key or a state.

mod memory;
mod sqlite;

use std::cell::RefCell;
use std::ops::{Add, Sub};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::memory::MemoryStore;
use self::sqlite::SqliteStore;
use crate::host::{Fault, Host};
use crate::protocol::error::{Error, Result};

const FILE_NAME: &str = "ledger.db";
/// Days with any use that the ledger keeps.
const DAYS_KEPT: usize = 400;
const CACHE_BYTES: usize = 16 * crate::protocol::limits::MIB;
/// SQLite's own wait blocks the event loop, so it is kept short and the rest of the waiting happens here.
const LOCK_PATIENCE_MS: f64 = 5_000.0;

/// Counts that add up. A correction to a reservation can be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub requests: i64,
    pub failures: i64,
    pub input_tokens: i64,
    pub output_tokens: i64,
    /// Billionths of a dollar, so that sums are exact.
    pub nano_usd: i64,
    /// Requests whose tokens or cost are estimated, because the real figure is not known.
    pub estimated: i64,
}

impl Tally {
    fn combine(self, other: Self, with: fn(i64, i64) -> i64) -> Self {
        Self {
            requests: with(self.requests, other.requests),
            failures: with(self.failures, other.failures),
            input_tokens: with(self.input_tokens, other.input_tokens),
            output_tokens: with(self.output_tokens, other.output_tokens),
            nano_usd: with(self.nano_usd, other.nano_usd),
            estimated: with(self.estimated, other.estimated),
        }
    }

    pub fn usd(&self) -> f64 {
        self.nano_usd as f64 / 1e9
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, i64::saturating_add)
    }
}

impl Sub for Tally {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, i64::saturating_sub)
    }
}

/// One line of the ledger.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Account {
    /// Local days since 1970.
    pub day: i32,
    pub service: String,
    pub model: String,
    pub feature: String,
}

/// What attempts in flight will be billed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast<T = Tally> {
    /// An estimate. It is counted from the start, so it is what stays if the process dies.
    pub likely: T,
    /// An upper bound, which the caps keep room for until the attempt settles.
    pub most: T,
}

/// One try at sending a request: the line of the ledger that it counts under, and what it may cost.
pub struct Attempt {
    pub account: Account,
    pub forecast: Forecast,
}

/// Judges a reservation by the day's count, and by the attempts in flight whose estimates are part of that count.
pub type Admit<'a> = &'a dyn Fn(Tally, Forecast) -> Result<()>;

/// A reservation that has not been renewed for this long is taken to be a dead process's.
pub const LAPSE_MS: f64 = 8_000.0;

pub fn today(host: &dyn Host) -> i32 {
    ((host.unix_ms() / 60_000.0 + f64::from(host.utc_offset_minutes())) / 1440.0).floor() as i32
}

pub type CacheKey = [u8; 32];
/// Stands for an address and a key.
pub type RouteId = u32;

/// An entry of the guard's record: its number, its JSON, and whether an operator approved the call.
pub type GuardRow = (u32, String, Option<bool>);

pub trait Store {
    /// For sessions, the guard's record and notices. Fails in memory.
    fn on_disk(&self) -> Result<&SqliteStore, Fault> {
        Err(Fault::new(NO_SQLITE))
    }

    /// Counts an attempt only if `admit` accepts it, with no other process able to come between. Gives the
    /// reservation's id.
    fn reserve(&self, attempt: &Attempt, unix_ms: f64, admit: Admit<'_>) -> Result<Result<u64>, Fault>;
    /// Shows other processes that the attempt is still in flight.
    fn renew(&self, id: u64, unix_ms: f64) -> Result<(), Fault>;
    /// Ends a reservation, with `actual` in place of its estimate. If the ledger that held it has since been set
    /// aside, there is nothing to correct.
    fn settle(&self, id: u64, attempt: &Attempt, actual: Tally) -> Result<(), Fault>;
    /// In order of day.
    fn accounts(&self, first_day: i32) -> Result<Vec<(Account, Tally)>, Fault>;
    /// The JSON of a `LastCall`.
    fn last_call(&self, route: RouteId) -> Result<Option<String>, Fault>;
    fn set_last_call(&self, route: RouteId, call: &str, day: i32) -> Result<(), Fault>;
    /// The entry, with the time at which it was stored.
    fn cached(&self, key: &CacheKey) -> Result<Option<(f64, Vec<u8>)>, Fault>;
    fn remember(&self, key: &CacheKey, unix_ms: f64, entry: &[u8]) -> Result<(), Fault>;
}

/// Opens the store on first use, waits out locks, and sets a damaged file aside.
pub struct Storage {
    host: Rc<dyn Host>,
    /// `None` keeps everything in memory.
    pub path: Option<String>,
    /// If the runtime has no SQLite, fail instead of counting in memory.
    must_persist: bool,
    open: RefCell<Option<Rc<dyn Store>>>,
    warnings: RefCell<Vec<String>>,
}

impl Storage {
    pub fn new(host: Rc<dyn Host>, folder: Option<String>, must_persist: bool) -> Self {
        let path = folder.zip(host.machine()).map(|(folder, machine)| machine.resolve_path(&folder, FILE_NAME));
        Self { host, path, must_persist, open: RefCell::default(), warnings: RefCell::default() }
    }

    pub async fn with<T>(&self, work: impl Fn(&dyn Store) -> Result<T, Fault>) -> Result<T> {
        let mut locked_since = None;
        let mut has_recovered = false;
        loop {
            let fault = match self.at_once(&work) {
                Ok(value) => return Ok(value),
                Err(fault) => fault,
            };
            let now = self.host.now();
            if sqlite::is_locked(&fault) && now - *locked_since.get_or_insert(now) < LOCK_PATIENCE_MS {
                self.host.sleep(1.0 + 20.0 * self.host.random()).await;
            } else if sqlite::is_damage(&fault) && !std::mem::replace(&mut has_recovered, true) {
                self.recover().map_err(|fault| self.unusable(&fault))?;
            } else {
                return Err(self.unusable(&fault));
            }
        }
    }

    /// One try, for a caller that cannot wait.
    pub fn at_once<T>(&self, work: impl FnOnce(&dyn Store) -> Result<T, Fault>) -> Result<T, Fault> {
        work(&*self.store()?)
    }

    /// Whether it was meant to be on disk, and has been opened in memory for want of SQLite.
    pub fn is_only_in_memory(&self) -> bool {
        self.path.is_some() && self.open.borrow().as_ref().is_some_and(|store| store.on_disk().is_err())
    }

    pub fn warn(&self, warning: String) {
        self.warnings.borrow_mut().push(warning);
    }

    pub fn take_warnings(&self) -> Vec<String> {
        self.warnings.take()
    }

    fn store(&self) -> Result<Rc<dyn Store>, Fault> {
        if let Some(store) = &*self.open.borrow() {
            return Ok(store.clone());
        }
        let sqlite =
            self.path.as_ref().zip(self.host.machine()).map(|(path, machine)| SqliteStore::open(machine, path));
        let store: Rc<dyn Store> = match sqlite.transpose()?.flatten() {
            Some(store) => Rc::new(store),
            None if self.must_persist => return Err(Fault::new(NO_SQLITE)),
            None => Rc::new(MemoryStore::new()),
        };
        Ok(self.open.borrow_mut().insert(store).clone())
    }

    fn recover(&self) -> Result<(), Fault> {
        self.open.take();
        if let Some((path, machine)) = self.path.as_ref().zip(self.host.machine()) {
            let notice = sqlite::set_aside(machine, path, self.host.unix_ms(), today(&*self.host))?;
            self.warnings.borrow_mut().extend(notice);
        }
        Ok(())
    }

    fn unusable(&self, fault: &Fault) -> Error {
        let path = self.path.as_deref().unwrap_or(FILE_NAME);
        Error::configuration(match &*fault.code {
            NO_SQLITE => "A daily cap or a store is set, but this runtime has no SQLite to keep the count in. \
                          Use Node 22.13 or later, or remove the setting."
                .to_owned(),
            sqlite::TOO_NEW => format!("The ledger {path} was written by a newer jev-decisions. Upgrade this one."),
            _ => format!("Spend cannot be counted in {path}: {fault}. Fix that, or set JEV_HOME to another folder."),
        })
    }
}

const NO_SQLITE: &str = "NO_SQLITE";
