//! How the last call to an address with a key went, so that status can tell without sending anything.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::client::Client;
use crate::client::route::{Key, Route};
use crate::client::store::{RouteId, today};
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::json;

/// A failure's message is left out, since it can name the caller's questions.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct LastCall {
    /// When it ended.
    pub unix_ms: f64,
    /// The model that was asked for.
    pub model: String,
    /// Null if it was answered.
    pub failure: Option<ErrorCode>,
    /// The HTTP status with which the service refused it.
    pub status: Option<u16>,
}

impl Route {
    /// `None` if nothing can be sent. Four bytes of a hash tell a user's keys apart, and are too few to find one by.
    fn id(&self) -> Option<RouteId> {
        let key = self.key.as_ref().ok()?.as_ref().map_or("", Key::expose);
        let hash = blake3::hash([self.address.as_ref().ok()?, " ", key].concat().as_bytes());
        hash.as_bytes().first_chunk().copied().map(RouteId::from_le_bytes)
    }
}

impl Client {
    /// The last call with this route's address and key, by any process that shares the ledger.
    pub async fn last_call(&self, route: &Route) -> Result<Option<LastCall>> {
        let Some(id) = route.id() else { return Ok(None) };
        let stored = self.storage.with(|store| store.last_call(id)).await?;
        Ok(stored.and_then(|stored| serde_json::from_str(&stored).ok()))
    }

    /// A failure that we raised before sending, such as for a cap, says nothing of the service and is passed over.
    pub fn note_call(&self, route: &Route, model: &str, failure: Option<&Error>) {
        use ErrorCode::{Configuration, InvalidResponse, Timeout, Unavailable};
        let was_sent = failure.is_none_or(|error| {
            error.status.is_some() || matches!(error.code, Unavailable | Timeout | InvalidResponse | Configuration)
        });
        let Some(id) = (if was_sent { route.id() } else { None }) else { return };
        let call = LastCall {
            unix_ms: self.host.unix_ms(),
            model: model.to_owned(),
            failure: failure.map(|error| error.code),
            status: failure.and_then(|error| error.status),
        };
        // No answer should wait for this. Whoever holds the ledger's lock is making a later call.
        let _ = self.storage.at_once(|store| store.set_last_call(id, &json::to_string(&call), today(&*self.host)));
    }
}
