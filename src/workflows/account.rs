//! Logging in and out. A key is tried on its endpoint first, and only then stored together with that endpoint.

use serde_json::{Value, json};

use crate::client::Client;
use crate::client::route::{Endpoint, Key, named_in_variables};
use crate::client::setup::Setup;
use crate::protocol::answer::Decision;
use crate::protocol::catalog;
use crate::protocol::error::{Error, Result};
use crate::protocol::message::message;
use crate::workflows::status::test_connection;

/// The endpoint that a key is for when nothing else says so. Earlier logins and other keys do not count, or a key for
/// one service would be tried on another.
pub fn intended_endpoint(client: &Client) -> Result<Endpoint> {
    let (service, base_url) = match (&client.settings.service, &client.settings.base_url) {
        (None, None) => named_in_variables(&client.variables),
        (service, base_url) => (service.clone(), base_url.clone()),
    };
    let named = Endpoint::named(service.as_deref(), base_url.as_deref())?;
    takes_key(named.unwrap_or_else(|| Endpoint::of(catalog::typesafe())))
}

pub fn takes_key(endpoint: Endpoint) -> Result<Endpoint> {
    if endpoint.service.is_in_process() {
        Err(Error::invalid_input(message!("embedded.noKey", "The embedded model needs no key.")))
    } else {
        Ok(endpoint)
    }
}

/// The settings that name exactly this endpoint.
pub fn naming(endpoint: &Endpoint) -> [(&'static str, Value); 2] {
    let service = endpoint.service.is_listed().then_some(endpoint.service.id);
    [("service", json!(service)), ("baseUrl", json!((!endpoint.is_official()).then(|| endpoint.base_url())))]
}

pub async fn verify(client: &Client, endpoint: &Endpoint, key: &Key) -> Result<Decision> {
    let mut setup = Setup { is_trial: true, ..client.setup.clone() };
    let changes = naming(endpoint).into_iter().chain([("baseURL", Value::Null), ("apiKey", json!(key.expose()))]);
    setup.settings.extend(changes.map(|(name, value)| (name.to_owned(), value)));
    let trial = Client::new(client.host.clone(), setup)?;
    let unsaved = |why| message!("key.notSaved", "Nothing was saved.").followed_by(why);
    test_connection(&trial).await.map_err(|error| error.map_message(unsaved))
}

/// What to say after a logout, since another place may still hold a key.
pub async fn after_logout(client: &Client, removed: bool) -> Result<String> {
    let done = if removed { "The key is removed." } else { "No key was stored here." };
    let route = client.route().await?;
    Ok(match &route.key_origin {
        Some(origin) if route.key.is_ok() => format!("{done} A key from {origin} is still in use."),
        _ => done.to_owned(),
    })
}
