//! Keys in DSH's credential store.

use serde_json::Value;

use crate::client::Client;
use crate::client::route::{Endpoint, Key};
use crate::client::saved_settings::SavedSettings;
use crate::client::settings::is_overruled;
use crate::host::Edit;
use crate::protocol::answer::Decision;
use crate::protocol::error::{Error, Result};
use crate::protocol::message::message;
use crate::workflows::account::{after_logout, naming, verify};

fn credential_name(client: &Client, endpoint: &Endpoint) -> Result<String> {
    if client.settings.api_key.is_some() {
        return Err(Error::configuration(message!(
            "profile.setsKey",
            "The profile's configuration sets apiKey. Change or remove it there."
        )));
    }
    Ok(client.settings.api_key_ref.clone().unwrap_or_else(|| endpoint.credential_name()))
}

async fn store(client: &Client, name: &str, value: Value) -> Result<()> {
    client.host.edit(&[Edit::new(&[name], value)]).await.map_err(|_| {
        Error::configuration(message!(
            "credentials.readOnly",
            "DSH could not change its credential store. This profile may have none, or the key's name may be exported \
             in the shell that started DSH. A key that is exported needs no store."
        ))
    })
}

/// Whether the store holds a key for this endpoint that `logout` would remove.
pub async fn is_stored(client: &Client, endpoint: &Endpoint) -> bool {
    let Ok(name) = credential_name(client, endpoint) else { return false };
    let credential = client.host.credential(&name).await.ok().flatten();
    credential.is_some_and(|credential| !credential.source.is_some_and(|source| source.ends_with("env")))
}

pub async fn login(client: &Client, endpoint: &Endpoint, typed: &str) -> Result<Decision> {
    let name = credential_name(client, endpoint)?;
    let is_named = client.settings.service.is_some() || client.settings.base_url.is_some();
    // With no endpoint beside it, a named key belongs to TypeSafe.
    if !is_named
        && is_overruled(&client.setup.settings, "service")
        && endpoint.url != crate::protocol::catalog::typesafe().url
    {
        return Err(Error::configuration(message!(
            "profile.setsKeyName",
            "The profile's configuration sets apiKeyRef for TypeSafe. Name the service there too."
        )));
    }
    let key = Key::new(typed, Key::entered())?;
    let decision = verify(client, endpoint, &key).await?;
    store(client, &name, key.expose().into()).await?;
    if !is_named && !is_overruled(&client.setup.settings, "service") {
        let changes = naming(endpoint).into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
        SavedSettings::new(client.machine()?, &client.variables).change(changes)?;
    }
    Ok(decision)
}

pub async fn logout(client: &Client) -> Result<String> {
    let endpoint = &client.route().await?.endpoint;
    let name = credential_name(client, endpoint)?;
    let was_stored = is_stored(client, endpoint).await;
    if was_stored {
        store(client, &name, Value::Null).await?;
    }
    after_logout(&client.with_settings([])?, was_stored).await
}
