//! The host's half of DSH's settings page. No reply holds a key.

pub(crate) mod account;
pub(crate) mod quote;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tsify::Tsify;

pub use self::view::View;
use self::view::as_read;
use crate::client::Client;
use crate::client::outbound::Call;
use crate::client::route::Endpoint;
use crate::client::saved_settings::SavedSettings;
use crate::client::settings::is_overruled;
use crate::protocol::admission;
use crate::protocol::error::{Error, Result};
use crate::protocol::message::{Message, message};
use crate::protocol::text::plain;
use crate::surfaces::render::{Card, PageFailure};
use crate::workflows::account::takes_key;
use crate::workflows::status::test_connection;

pub const SAMPLE_REQUEST: &str = include_str!("sample.json");

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PageRequest {
    View {},
    Save(#[tsify(type = "Record<string, unknown>")] Map<String, Value>),
    /// `url` is the address that the page showed beside the key's field.
    Login {
        key: String,
        url: String,
    },
    /// `url` is the address whose key the page offered to remove.
    Logout {
        url: String,
    },
    Test {},
    /// The playground's text.
    Ask(String),
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PageReply {
    /// Everything that the page shows, as it is after the request.
    pub view: View,
    pub card: Option<Card>,
}

/// The page gets a failure as a value, which keeps the parts of its message.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Envelope<T> {
    Reply(T),
    Failure(PageFailure),
}

impl<T> From<Result<T>> for Envelope<T> {
    fn from(outcome: Result<T>) -> Self {
        outcome.map_or_else(|error| Self::Failure((&error).into()), Self::Reply)
    }
}

pub async fn answer(client: &Client, input: &str) -> Result<PageReply> {
    let request = serde_json::from_str(input)
        .map_err(|_| Error::invalid_input(message!("page.outdated", "The page is out of date. Reload it.")))?;
    let decision = match request {
        PageRequest::View {} => None,
        PageRequest::Save(changes) => save(client, changes).await.map(|()| None)?,
        PageRequest::Login { key, url } => {
            let endpoint = takes_key(shown_endpoint(client, &url).await?.clone())?;
            Some(account::login(client, &endpoint, &key).await?)
        }
        PageRequest::Logout { url } => {
            shown_endpoint(client, &url).await?;
            account::logout(client).await.map(|_| None)?
        }
        PageRequest::Test {} => Some(test_connection(client).await?),
        PageRequest::Ask(text) => Some(client.decide(&admission::request(&text)?, &Call::of("playground")).await?),
    };
    Ok(PageReply { view: View::new(&client.with_settings([])?).await?, card: decision.as_ref().map(Card::of) })
}

/// The endpoint in use, provided that it is the one that the page showed. Another tab may have changed it.
async fn shown_endpoint<'a>(client: &'a Client, shown_url: &str) -> Result<&'a Endpoint> {
    let endpoint = &client.route().await?.endpoint;
    if endpoint.url != shown_url {
        return Err(Error::invalid_input(message!(
            "page.serviceChanged",
            "The service has changed since this page was opened, from {shown} to {now}. Reload it.",
            shown = plain(shown_url),
            now = endpoint.describe()
        )));
    }
    Ok(endpoint)
}

async fn save(client: &Client, mut changes: Map<String, Value>) -> Result<()> {
    if let Some(name) = changes.keys().find(|name| is_overruled(&client.setup.settings, name)) {
        return Err(Error::configuration(message!(
            "profile.decides",
            "The profile's configuration decides {setting}. Change it there.",
            setting = Message::setting(name)
        )));
    }
    let saved = SavedSettings::new(client.machine()?, &client.variables);
    if let Some(Value::String(service)) = changes.get("service") {
        saved.switch_service(client.route().await?.endpoint.service.id, service)?;
        changes.remove("service");
    }
    refuse_if_unusable(client, &changes).await?;
    saved.change(changes.into_iter().map(|(name, value)| (name.clone(), as_read(&name, &value))).collect())
}

/// A model or an account with which no call could be made is refused here, and so beside its field.
async fn refuse_if_unusable(client: &Client, changes: &Map<String, Value>) -> Result<()> {
    let client = client.with_settings([])?;
    let route = client.route().await?;
    let typed = |name| changes.get(name).and_then(Value::as_str).filter(|text| !text.is_empty());
    if let Some(model) = typed("model") {
        route.model(Some(model))?;
    }
    if let Some(account) = typed("accountId") {
        route.endpoint.address(Some(account))?;
    }
    Ok(())
}
