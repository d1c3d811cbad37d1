//! OpenClaw's settings, read as its official TypeSafe plugin reads them, so that a configuration carries over.

use serde_json::Value;

use super::Endpoint;
use super::openclaw_key::hold_to_its_endpoint;
use super::sources::{Binding, Offer, or_typesafe};
use crate::client::Client;
use crate::client::settings::{KEY, KeySetting, MILLISECONDS, Settings};
use crate::client::setup::Setup;
use crate::client::surface::Keys;
use crate::protocol::error::{Error, Result};

pub const PLUGIN_ID: &str = "jev-decisions";
const CONVERSATION_ACCESS: &str = "The operator can allow it with: \
    openclaw config set plugins.entries.jev-decisions.hooks.allowConversationAccess true";

/// What the operator has allowed this plugin, on a host where that must be done.
fn permissions(setup: &Setup) -> Option<&Value> {
    setup
        .surface
        .properties()
        .guards_conversations
        .then(|| &setup.host_config["plugins"]["entries"][PLUGIN_ID]["hooks"])
}

/// Why the host would drop a skill hint, if it would.
pub fn hints_blocked(setup: &Setup) -> Option<String> {
    let allowed = permissions(setup)?;
    (allowed["allowConversationAccess"] != true || allowed["allowPromptInjection"] == false).then(|| {
        format!("OpenClaw blocks them unless it lets this plugin read and add to prompts. {CONVERSATION_ACCESS}")
    })
}

/// Why the host gave no list of tools, if that is known.
pub fn tools_hidden(setup: &Setup) -> Option<String> {
    Some(if permissions(setup)?["allowConversationAccess"] == true {
        "OpenClaw shows its tools to plugins once this session has had a turn. Send a message first.".to_owned()
    } else {
        format!("OpenClaw hides its list of tools. {CONVERSATION_ACCESS}")
    })
}

/// What to tell the operator if a bare local address has chosen Kev, as it does in the official plugin.
pub fn taken_for_kev(setup: &Setup, settings: &Settings) -> Option<&'static str> {
    let applies = setup.surface.properties().keys == Keys::SecretRefs && settings.service.is_none();
    (applies && settings.base_url.as_deref().is_some_and(is_bare_local_origin)).then_some(
        "A bare local origin as Base URL means Kev, which is sent no key. For another server add /v1 to it, and for \
         Kev choose the service kev.",
    )
}

/// The paths under which the shim looks up a SecretRef.
const PLUGIN_KEY: &str = "apiKey";
const PROVIDER_KEY: &str = "models.providers.typesafe.apiKey";

pub(super) async fn offer(client: &Client) -> Result<Offer> {
    let settings = &client.settings;
    if let Some(entry) = provider_entry(client) {
        return from_provider_entry(client, entry).await;
    }
    let base_url = settings.base_url.as_deref();
    if let Some(remark) = taken_for_kev(&client.setup, settings) {
        let endpoint = Endpoint::named(Some("kev"), base_url)?;
        return Ok(Offer { endpoint, is_final: true, remark: Some(remark.to_owned()), keys: Vec::new() });
    }
    let named = Endpoint::named(settings.service.as_deref(), base_url)?;
    let mut offer = with_key(client, named, settings.api_key.as_ref(), PLUGIN_KEY).await;
    offer.keys.iter_mut().for_each(|binding| hold_to_its_endpoint(client, binding));
    Ok(offer)
}

/// `models.providers.typesafe` counts only when our own settings say nothing about where to go or with which key.
fn provider_entry(client: &Client) -> Option<&Value> {
    let Settings { service, base_url, api_key, .. } = &client.settings;
    if service.is_none() && base_url.is_none() && api_key.is_none() {
        client.setup.provider_entry.as_ref()
    } else {
        None
    }
}

pub(super) fn provider_timeout(client: &Client) -> Option<f64> {
    (MILLISECONDS.read)(&Value::from(provider_entry(client)?["timeoutSeconds"].as_f64()? * 1000.0))
}

async fn from_provider_entry(client: &Client, entry: &Value) -> Result<Offer> {
    if !entry["request"].is_null() || !entry["headers"].is_null() || entry["authHeader"] == false {
        return Err(Error::configuration(
            "models.providers.typesafe sets request, headers or authHeader, which are not supported. \
             Remove them, or set baseUrl and apiKey on the plugin.",
        ));
    }
    let named = Endpoint::named(None, entry["baseUrl"].as_str())?;
    Ok(with_key(client, named, (KEY.read)(&entry["apiKey"]).as_ref(), PROVIDER_KEY).await)
}

async fn with_key(client: &Client, named: Option<Endpoint>, setting: Option<&KeySetting>, path: &str) -> Offer {
    let Some(setting) = setting else { return Offer { endpoint: named, ..Offer::default() } };
    let endpoint = or_typesafe(named.as_ref());
    let origin = format!("the setting {path}");
    // The host's own answer is fresher than the copy that it may have put into the settings.
    Offer::of(match (client.host.credential(path).await, setting) {
        (Ok(Some(credential)), _) => Binding::new(endpoint, &credential.value, origin),
        (_, KeySetting::Plain(key)) => Binding::new(endpoint, key, origin),
        (_, KeySetting::Reference) => {
            Binding::unavailable(endpoint, origin, "Check the secret, then run `openclaw secrets reload`.")
        }
    })
}

/// Goes by the spelling, so `127.1` and `localhost.` do not count.
fn is_bare_local_origin(base_url: &str) -> bool {
    let authority = base_url.split_once("://").map_or("", |(_, rest)| rest.strip_suffix('/').unwrap_or(rest));
    ["localhost", "127.0.0.1", "[::1]"]
        .iter()
        .filter_map(|host| authority.strip_prefix(host))
        .any(|port| port.is_empty() || port.strip_prefix(':').is_some_and(|digits| digits.parse::<u16>().is_ok()))
}
