//! The places that can name an endpoint or hold a key. Each binds its keys to endpoints by itself, so that no key from
//! one place can be sent to an address from another.

use serde::Deserialize;

use super::key_file::KeyFile;
use super::{Endpoint, Key, openclaw};
use crate::client::fs::files;
use crate::client::settings::{KeySetting, is_overruled};
use crate::client::surface::{Keys, ProjectDotenv};
use crate::client::variables::Variables;
use crate::client::{Client, Parts, compat};
use crate::host::{Credential, Fault, Machine};
use crate::protocol::catalog;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::message::{Message, message};
use crate::protocol::text::plain;

/// What one place offers.
#[derive(Default)]
pub(super) struct Offer {
    /// The endpoint that this place asks for, by naming it or by holding a key for it.
    pub endpoint: Option<Endpoint>,
    pub keys: Vec<Binding>,
    /// No later place may add a key.
    pub is_final: bool,
    /// Something found here that was deliberately not used.
    pub remark: Option<String>,
}

/// A key, and the one endpoint that it may be sent to.
pub(super) struct Binding {
    pub endpoint: Endpoint,
    /// A key that is malformed is an error only if it comes to be used.
    pub key: Result<Key>,
    pub origin: Message,
}

impl Binding {
    pub fn new(endpoint: Endpoint, text: &str, origin: impl Into<Message>) -> Self {
        let origin = origin.into();
        Self { endpoint, key: Key::new(text, origin.clone()), origin }
    }

    /// A key that is configured but cannot be had. It fails closed.
    pub fn unavailable(endpoint: Endpoint, origin: impl Into<Message>, fix: impl Into<Message>) -> Self {
        let origin: Message = origin.into();
        let message = message!(
            "key.unavailable",
            "The key is set to come from {origin}, which is not available. {fix}",
            origin = origin.clone(),
            fix
        );
        Self { endpoint, key: Err(Error::new(ErrorCode::NoCredential, message)), origin }
    }
}

impl Offer {
    pub fn of(binding: Binding) -> Self {
        Self { endpoint: Some(binding.endpoint.clone()), keys: vec![binding], ..Self::default() }
    }
}

/// The name and the offer of each place that this surface reads, in order of precedence.
pub(super) async fn offers(client: &Client) -> Vec<(&'static str, Result<Offer>)> {
    let (surface, variables) = (client.surface(), &client.variables);
    let takes_project_keys = matches!(surface.project_dotenv, ProjectDotenv::KeysAndCaps);
    let has_secret_refs = surface.keys == Keys::SecretRefs && !client.setup.is_trial;
    let in_settings = if has_secret_refs { openclaw::offer(client).await } else { from_settings(client).await };

    let mut offers = vec![(surface.words.settings, in_settings)];
    if takes_project_keys && client.setup.env_file.is_some() {
        offers.push(("--env-file", from_variables(|name| variables.env_file.get(name), " in --env-file")));
    }
    offers.push(("the environment", from_environment(client)));
    if surface.uses_data_folder
        && let Some(machine) = client.host.machine()
    {
        offers.push(("jev login", from_key_file(&KeyFile::new(machine, variables))));
        offers.push(("other plugins' key files", from_other_plugins(machine, variables)));
    }
    if takes_project_keys && client.setup.env_file.is_none() {
        offers.push(("the project's .env", from_project(variables)));
    }
    offers
}

const SERVICE_VARIABLE: &str = "JEV_SERVICE";
const BASE_URL_VARIABLE: &str = "TYPESAFE_BASE_URL";

/// The service and base URL that `--env-file` names, or else those that the environment names.
pub fn named_in_variables(variables: &Variables) -> (Option<String>, Option<String>) {
    match (variables.env_file.get(SERVICE_VARIABLE), variables.env_file.get(BASE_URL_VARIABLE)) {
        (None, None) => (variables.own(SERVICE_VARIABLE), variables.own(BASE_URL_VARIABLE)),
        named => named,
    }
}

/// A key that came without an address may be meant for the one that the variables name, as it is in TypeSafe's SDKs.
pub(super) fn refuse_if_ambiguous(chosen: &Endpoint, binding: &Binding, variables: &Variables) -> Result<()> {
    if !chosen.is_assumed {
        return Ok(());
    }
    let (service, base_url) = named_in_variables(variables);
    let (variable, setting) = if base_url.is_some() {
        (BASE_URL_VARIABLE, message!("baseUrl", "base URL"))
    } else {
        (SERVICE_VARIABLE, message!("service", "service"))
    };
    match Endpoint::named(service.as_deref(), base_url.as_deref()).map_err(|error| error.within(variable))? {
        Some(named) if named.url != chosen.url => Err(Error::configuration(message!(
            "key.ambiguous",
            "The key from {origin} has no address beside it, so it could be for {assumed} or for {named}, which {variable} names. \
             Set that {setting} where the key is set, or set the service there to typesafe.",
            origin = binding.origin.clone(),
            assumed = chosen.describe(),
            named = named.describe(),
            variable,
            setting
        ))),
        _ => Ok(()),
    }
}

pub(super) fn or_typesafe(named: Option<&Endpoint>) -> Endpoint {
    named.cloned().unwrap_or_else(|| Endpoint { is_assumed: true, ..Endpoint::of(catalog::typesafe()) })
}

async fn from_settings(client: &Client) -> Result<Offer> {
    let Parts { host, setup, settings, variables, .. } = &**client;
    let named = Endpoint::named(settings.service.as_deref(), settings.base_url.as_deref())?;
    let endpoint = or_typesafe(named.as_ref());
    // DSH's store also answers from the project's `.env`, which must not choose who judges.
    let stored = async |name: &str| -> Result<Option<Credential>> {
        let unreadable = |fault: Fault| {
            Error::new(
                ErrorCode::NoCredential,
                message!("credentials.failed", "The host's credential store failed: {fault}.", fault = &fault),
            )
        };
        let credential = host.credential(name).await.map_err(unreadable)?;
        Ok(credential.filter(|credential| credential.source.as_deref() != Some("project-env")))
    };

    match (&settings.api_key, &settings.api_key_ref) {
        (Some(KeySetting::Plain(key)), _) => {
            let origin = if setup.is_trial { Key::entered() } else { message!("origin.setting", "the setting apiKey") };
            return Ok(Offer::of(Binding::new(endpoint, key, origin)));
        }
        (Some(KeySetting::Reference), _) => {
            return Err(Error::configuration(message!("key.notText", "The setting apiKey must be text.")));
        }
        (None, Some(name)) => {
            // A key pasted in place of its name must not be shown.
            let is_name = name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || byte == b'_');
            let origin = if is_name { name.into() } else { message!("origin.reference", "the name in apiKeyRef") };
            let key = stored(name).await?.map(|credential| credential.value).or_else(|| variables.get(name));
            return Ok(Offer::of(match key {
                Some(key) => Binding::new(endpoint, &key, origin),
                None => Binding::unavailable(
                    endpoint,
                    origin,
                    message!("key.storeIt", "Store or export the key under that name."),
                ),
            }));
        }
        (None, None) => {}
    }

    if setup.surface.properties().keys != Keys::Credentials {
        return Ok(Offer { endpoint: named, ..Offer::default() });
    }
    let in_store = |name: &str| message!("origin.credential", "the host's credential {name}", name);
    let name = endpoint.credential_name();
    if let Some(credential) = stored(&name).await? {
        // The credential's name says which endpoint it was entered for.
        let endpoint = Endpoint { is_assumed: false, ..endpoint };
        return Ok(Offer::of(Binding::new(endpoint, &credential.value, in_store(&name))));
    }
    // A key stored under a service's usual name is that service's. It may go to a relay on this machine that the host's
    // own configuration names, but no further, and never to an address typed on the settings page.
    let is_configured_relay = endpoint.is_loopback() && is_overruled(&setup.settings, "baseUrl");
    if endpoint.is_official() || is_configured_relay {
        for name in &endpoint.service.key_variables {
            let Some(credential) = stored(name).await? else { continue };
            // An exported key is left to the environment, which may name an endpoint for it.
            let is_exported = matches!(credential.source.as_deref(), Some("env" | "user-env"));
            if !is_exported || (endpoint.is_loopback() && variables.own(BASE_URL_VARIABLE).is_none()) {
                return Ok(Offer::of(Binding::new(endpoint, &credential.value, in_store(name))));
            }
        }
    }
    Ok(Offer { endpoint: named, ..Offer::default() })
}

fn from_environment(client: &Client) -> Result<Offer> {
    // If a doubtful choice of service were ignored, text meant for a local service could go to a hosted one.
    if client.settings.service.is_none() && client.settings.base_url.is_none() {
        client.variables.refuse_if_doubtful(SERVICE_VARIABLE)?;
        client.variables.refuse_if_replaced(BASE_URL_VARIABLE)?;
    }
    let remark = catalog::services().iter().flat_map(|service| &service.key_variables).find_map(|name| {
        let file = plain(client.variables.file_that_sets(name)?);
        Some(format!("{name} is not used, because a project sets it in {file}."))
    });
    Ok(Offer { remark, ..from_variables(|name| client.variables.own(name), "")? })
}

fn from_variables(get: impl Fn(&str) -> Option<String>, place: &str) -> Result<Offer> {
    let base_url = get(BASE_URL_VARIABLE);
    let named = Endpoint::named(get(SERVICE_VARIABLE).as_deref(), base_url.as_deref())
        .map_err(|error| error.within(&format!("{SERVICE_VARIABLE} or {BASE_URL_VARIABLE}{place}")))?;
    let mut keys = Vec::new();
    for service in catalog::services() {
        // TypeSafe's own SDKs pair its key variable with its URL variable, whoever is at that URL.
        let is_default = service.is_default();
        let own = named.as_ref().filter(|named| named.service.id == service.id || (is_default && base_url.is_some()));
        for name in &service.key_variables {
            let is_assumed = is_default && named.is_none();
            let endpoint = || own.cloned().unwrap_or_else(|| Endpoint { is_assumed, ..Endpoint::of(service) });
            keys.extend(get(name).map(|key| Binding::new(endpoint(), &key, format!("{name}{place}"))));
        }
    }
    // Where two keys are bound to the named endpoint, the service's own comes before TypeSafe's.
    keys.sort_by_key(|binding| {
        !binding.endpoint.service.key_variables.iter().any(|name| binding.origin.to_string().starts_with(name))
    });
    let is_default = |binding: &&Binding| binding.endpoint.service.is_default();
    let endpoint = named.or_else(|| keys.iter().find(is_default).map(|binding| binding.endpoint.clone()));
    Ok(Offer { endpoint, keys, ..Offer::default() })
}

fn from_project(variables: &Variables) -> Result<Offer> {
    let get = |name: &str| variables.project.get(name);
    if get(SERVICE_VARIABLE).or_else(|| get(BASE_URL_VARIABLE)).is_none() {
        return from_variables(get, " in .env");
    }
    let remark = "The project's .env names an endpoint, so it is used only with --env-file .env.";
    Ok(Offer { remark: Some(remark.to_owned()), ..Offer::default() })
}

fn from_key_file(file: &KeyFile<'_>) -> Result<Offer> {
    let keys: Vec<_> =
        file.keys()?.into_iter().map(|(endpoint, key)| Binding::new(endpoint, &key, &*file.path)).collect();
    Ok(Offer { endpoint: keys.first().map(|latest| latest.endpoint.clone()), keys, ..Offer::default() })
}

fn from_other_plugins(machine: &dyn Machine, variables: &Variables) -> Result<Offer> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Auth {
        api_key: Option<String>,
    }
    for (variable, in_home, name) in compat::KEY_FILES {
        let path = machine.resolve_path(&variables.folder(machine, variable, in_home), name);
        let damaged = |_| {
            Error::configuration(message!(
                "key.fileDamaged",
                "The key file {path} is damaged. Mend or remove it.",
                path = &path
            ))
        };
        let text = files::read_private(machine, &path).and_then(|text| match text {
            Some(json) if name.ends_with(".json") => Ok(serde_json::from_str::<Auth>(&json).map_err(damaged)?.api_key),
            text => Ok(text),
        });
        if let Some(text) = text.transpose() {
            let key = text.and_then(|text| Key::new(&text, &path));
            return Ok(Offer::of(Binding { endpoint: or_typesafe(None), key, origin: path.into() }));
        }
    }
    Ok(Offer::default())
}
