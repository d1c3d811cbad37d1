//! The store of a client that has no disk. It lasts as long as the client.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};

use lru::LruCache;

use super::{Account, Admit, Attempt, CACHE_BYTES, CacheKey, Forecast, RouteId, Store, Tally};
use crate::host::Fault;
use crate::protocol::error::Result;

/// Roughly what a key, a time and the links between entries take.
const ENTRY_OVERHEAD: usize = 100;

pub(super) struct MemoryStore {
    accounts: RefCell<BTreeMap<Account, Tally>>,
    /// By day.
    in_flight: RefCell<BTreeMap<i32, Forecast>>,
    last_calls: RefCell<HashMap<RouteId, String>>,
    cache: RefCell<LruCache<CacheKey, (f64, Vec<u8>)>>,
    cache_bytes: Cell<usize>,
}

impl MemoryStore {
    pub fn new() -> Self {
        let (accounts, in_flight, last_calls, cache_bytes) = Default::default();
        Self { accounts, in_flight, last_calls, cache: RefCell::new(LruCache::unbounded()), cache_bytes }
    }
}

impl Store for MemoryStore {
    /// These reservations end with their process, so they need no id and never lapse.
    fn reserve(&self, attempt: &Attempt, _unix_ms: f64, admit: Admit<'_>) -> Result<Result<u64>, Fault> {
        let Attempt { account, forecast } = attempt;
        let first = Account { day: account.day, service: String::new(), model: String::new(), feature: String::new() };
        let (mut accounts, mut in_flight) = (self.accounts.borrow_mut(), self.in_flight.borrow_mut());
        let in_flight = in_flight.entry(account.day).or_default();
        let of_day = accounts.range(first..).take_while(|(other, _)| other.day == account.day);
        let counted = of_day.fold(Tally::default(), |sum, (_, tally)| sum + *tally);
        Ok(admit(counted, *in_flight).map(|()| {
            let tally = accounts.entry(account.clone()).or_default();
            *tally = *tally + forecast.likely;
            *in_flight = Forecast { likely: in_flight.likely + forecast.likely, most: in_flight.most + forecast.most };
            0
        }))
    }

    fn renew(&self, _id: u64, _unix_ms: f64) -> Result<(), Fault> {
        Ok(())
    }

    fn settle(&self, _id: u64, attempt: &Attempt, actual: Tally) -> Result<(), Fault> {
        let Attempt { account, forecast } = attempt;
        if let Some(tally) = self.accounts.borrow_mut().get_mut(account) {
            *tally = *tally - forecast.likely + actual;
        }
        if let Some(in_flight) = self.in_flight.borrow_mut().get_mut(&account.day) {
            *in_flight = Forecast { likely: in_flight.likely - forecast.likely, most: in_flight.most - forecast.most };
        }
        Ok(())
    }

    fn accounts(&self, first_day: i32) -> Result<Vec<(Account, Tally)>, Fault> {
        Ok(self.accounts.borrow().clone().into_iter().filter(|(account, _)| account.day >= first_day).collect())
    }

    fn last_call(&self, route: RouteId) -> Result<Option<String>, Fault> {
        Ok(self.last_calls.borrow().get(&route).cloned())
    }

    fn set_last_call(&self, route: RouteId, call: &str, _day: i32) -> Result<(), Fault> {
        self.last_calls.borrow_mut().insert(route, call.to_owned());
        Ok(())
    }

    fn cached(&self, key: &CacheKey) -> Result<Option<(f64, Vec<u8>)>, Fault> {
        Ok(self.cache.borrow_mut().get(key).cloned())
    }

    fn remember(&self, key: &CacheKey, unix_ms: f64, entry: &[u8]) -> Result<(), Fault> {
        let size = |entry: &[u8]| entry.len() + ENTRY_OVERHEAD;
        let mut cache = self.cache.borrow_mut();
        let mut bytes = self.cache_bytes.get() + size(entry);
        bytes -= cache.put(*key, (unix_ms, entry.to_owned())).map_or(0, |(_, replaced)| size(&replaced));
        while bytes > CACHE_BYTES
            && let Some((_, (_, oldest))) = cache.pop_lru()
        {
            bytes -= size(&oldest);
        }
        self.cache_bytes.set(bytes);
        Ok(())
    }
}
