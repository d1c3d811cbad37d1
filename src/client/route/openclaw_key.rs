//! Which address the key in OpenClaw's settings belongs to. The host's form lets the address change under a key, and
//! someone who picks another server there does not mean to send it the key of the last one.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::openclaw::PLUGIN_ID;
use super::sources::Binding;
use super::{Endpoint, Key};
use crate::client::Client;
use crate::client::fs::files;
use crate::host::Machine;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::json;
use crate::protocol::limits::MIB;
use crate::protocol::text::plain;

const VERSION: u32 = 1;

/// `key-address.json`: the address that stood beside a key when the plugin first saw it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct FirstSeen {
    version: u32,
    key_hash: String,
    url: String,
}

/// What `openclaw jev login` has stored, as a map from id to `{url, key}`.
pub fn logins(machine: &dyn Machine, path: &str) -> Map<String, Value> {
    let stored = files::read_text(machine, path, MIB).ok().and_then(|text| serde_json::from_str::<Value>(&text).ok());
    stored.and_then(|stored| stored["keys"].as_object().cloned()).unwrap_or_default()
}

pub(super) fn hold_to_its_endpoint(client: &Client, binding: &mut Binding) {
    let (Some(machine), Ok(key)) = (client.host.machine(), &binding.key) else { return };
    if let Err(error) = check(machine, &client.setup.host_config, key, &binding.endpoint) {
        binding.key = Err(error);
    }
}

fn check(machine: &dyn Machine, host_config: &Value, key: &Key, endpoint: &Endpoint) -> Result<()> {
    let refuse = |own_url: &str, remedy: &str| {
        let message = format!(
            "The key was entered for another address, {}, so it is not sent to {}. Run `openclaw jev login`, or \
             `openclaw jev logout` if no key is needed.{remedy}",
            plain(own_url),
            endpoint.describe()
        );
        Err(Error::new(ErrorCode::NoCredential, message))
    };

    let logins = host_config["secretsFile"].as_str().map(|path| logins(machine, path)).unwrap_or_default();
    let urls: Vec<_> = logins
        .values()
        .filter(|login| login["key"] == key.expose())
        .filter_map(|login| login["url"].as_str())
        .collect();
    if let Some(own_url) = urls.first() {
        return if urls.contains(&endpoint.url.as_str()) { Ok(()) } else { refuse(own_url, "") };
    }

    let Some(state_folder) = host_config["stateDir"].as_str() else { return Ok(()) };
    let path = machine.resolve_path(state_folder, &format!("{PLUGIN_ID}/key-address.json"));
    let key_hash = blake3::hash(key.expose().as_bytes()).to_string();
    let stored = files::read_text(machine, &path, MIB).ok();
    match stored.and_then(|text| serde_json::from_str::<FirstSeen>(&text).ok()) {
        Some(seen) if seen.key_hash == key_hash && seen.url == endpoint.url => Ok(()),
        Some(seen) if seen.key_hash == key_hash => {
            refuse(&seen.url, &format!(" If the same key is meant for the new address, delete {}.", plain(&path)))
        }
        _ => {
            let seen = FirstSeen { version: VERSION, key_hash, url: endpoint.url.clone() };
            // A state folder that cannot be written to is no reason to refuse a key at the address named with it.
            let _ = machine.write_private_file(&path, &json::to_string(&seen));
            Ok(())
        }
    }
}
