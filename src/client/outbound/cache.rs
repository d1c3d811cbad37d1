//! Answers to identical requests. An entry is a hash, a model's name and numbers.

use super::prepare::Prepared;
use crate::client::Client;
use crate::client::route::Route;
use crate::client::store::CacheKey;
use crate::protocol::answer::Answer;
use crate::protocol::error::Result;
use crate::protocol::wire::reply::Reply;

/// An alias such as `jev-latest` can move to another model at any time.
const ALIAS_LIFE_MS: f64 = 10.0 * 60_000.0;
const PINNED_LIFE_MS: f64 = 7.0 * 24.0 * 3_600_000.0;

/// Where the answer to one request is cached, and for how long it counts.
pub(super) struct Slot {
    key: CacheKey,
    life_ms: f64,
}

impl Slot {
    pub fn of(route: &Route, prepared: &Prepared) -> Self {
        let is_pinned =
            route.endpoint.service.model(&prepared.model).is_some_and(|model| model.pinned || model.weights.is_some());
        Self { key: prepared.identity().into(), life_ms: if is_pinned { PINNED_LIFE_MS } else { ALIAS_LIFE_MS } }
    }

    pub async fn read(&self, client: &Client, prepared: &Prepared) -> Result<Option<(String, Vec<Answer>)>> {
        let found = client.storage.with(|store| store.cached(&self.key)).await?;
        let fresh = found.filter(|(stored_at, _)| (0.0..self.life_ms).contains(&(client.host.unix_ms() - stored_at)));
        let entry = fresh.and_then(|(_, entry)| postcard::from_bytes::<(String, Vec<Answer>)>(&entry).ok());
        Ok(entry.filter(|(_, answers)| {
            answers.len() == prepared.asked.len()
                && answers.iter().zip(prepared.asked.iter()).all(|(answer, asked)| answer.fits(&asked.kind))
        }))
    }

    pub async fn write(&self, client: &Client, reply: &Reply) {
        let Ok(entry) = postcard::to_vec(&(&reply.model, &reply.answers)) else { return };
        if let Err(error) = client.storage.with(|store| store.remember(&self.key, client.host.unix_ms(), &entry)).await
        {
            client.storage.warn(format!("The answer was not cached. {}", error.message));
        }
    }
}
