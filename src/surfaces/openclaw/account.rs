//! Keys behind an OpenClaw SecretRef. Plugins cannot write to the host's secret store, so the reference is to a private
//! file of ours.

use serde_json::{Map, Value, json};

use crate::client::Client;
use crate::client::fs::files;
use crate::client::route::openclaw::PLUGIN_ID;
use crate::client::route::openclaw_key::logins;
use crate::client::route::{Endpoint, Key};
use crate::host::Edit;
use crate::protocol::error::{Error, Result};
use crate::workflows::account::{after_logout, naming};

const VERSION: u32 = 1;
const PROVIDER: [&str; 3] = ["secrets", "providers", PLUGIN_ID];

fn setting(name: &str, value: Value) -> Edit {
    Edit::new(&["plugins", "entries", PLUGIN_ID, "config", name], value)
}

/// Each of OpenClaw's profiles has a file of its own.
fn secrets_path(client: &Client) -> Result<String> {
    let unknown = || Error::configuration("OpenClaw did not say where its state folder is.");
    let folder = client.setup.host_config["stateDir"].as_str().ok_or_else(unknown)?;
    Ok(client.machine()?.resolve_path(folder, &format!("{PLUGIN_ID}/secrets.json")))
}

async fn configure(client: &Client, edits: &[Edit]) -> Result<()> {
    let refused = |_| Error::configuration("OpenClaw refused to change its configuration. Run `openclaw doctor`.");
    client.host.edit(edits).await.map_err(refused)
}

/// Every key gets a new id. The configuration therefore changes, which makes a running gateway load the key, and the
/// old key never stands behind a reference that belongs to the new endpoint. Gives the file's path.
pub async fn save(client: &Client, endpoint: &Endpoint, key: &Key) -> Result<String> {
    let (machine, path) = (client.machine()?, secrets_path(client)?);
    let write = |keys: &Map<String, Value>| {
        let text = json!({ "version": VERSION, "keys": keys }).to_string();
        files::write_private(machine, &path, &text)
    };
    let mut keys = logins(machine, &path);
    let id = format!("k{:.0}", client.host.unix_ms());
    keys.insert(id.clone(), json!({ "url": endpoint.url, "key": key.expose() }));
    write(&keys)?;

    let mut edits = vec![
        Edit::new(&PROVIDER, json!({ "source": "file", "path": path, "mode": "json" })),
        setting("apiKey", json!({ "source": "file", "provider": PLUGIN_ID, "id": format!("/keys/{id}/key") })),
    ];
    edits.extend(naming(endpoint).map(|(name, value)| setting(name, value)));
    edits.extend(client.settings.account_id.as_deref().map(|account| setting("accountId", account.into())));
    configure(client, &edits).await?;
    keys.retain(|other, _| *other == id);
    write(&keys).map(|()| path.clone())
}

pub async fn logout(client: &Client) -> Result<String> {
    let was_set = client.settings.api_key.is_some();
    if was_set {
        let path = secrets_path(client)?;
        configure(client, &[setting("apiKey", Value::Null), Edit::new(&PROVIDER, Value::Null)]).await?;
        files::remove(client.machine()?, &path)?;
    }
    after_logout(&client.with_settings([("apiKey", Value::Null)])?, was_set).await
}
