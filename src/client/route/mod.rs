//! Chooses the endpoint and its key. The first place that asks for an endpoint decides it, and the key is the first
//! that any place has bound to exactly that endpoint.

mod endpoint;
mod key;
pub(crate) mod key_file;
pub mod openclaw;
pub(crate) mod openclaw_key;
pub(crate) mod proxy;
mod sources;

use std::cell::RefCell;
use std::collections::BTreeSet;

use serde::Serialize;
use tsify::Tsify;

pub use self::endpoint::Endpoint;
pub use self::key::Key;
pub use self::sources::named_in_variables;
use self::sources::{Binding, or_typesafe, refuse_if_ambiguous};
use crate::client::Client;
use crate::client::settings::{Headers, Settings};
use crate::client::surface::Words;
use crate::protocol::catalog;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::message::{Message, message};
use crate::protocol::text::quoted;
use crate::protocol::wire::failure::Sent;

const MAX_MODEL_BYTES: usize = 128;

pub struct Route {
    pub endpoint: Endpoint,
    /// An error here says why nothing can be sent.
    pub key: Result<Option<Key>>,
    /// The caller's own, which were given for this endpoint.
    pub headers: Headers,
    pub address: Result<String>,
    pub proxy: Option<String>,
    pub timeout_ms: f64,
    pub endpoint_origin: &'static str,
    pub key_origin: Option<Message>,
    /// What each place had to offer, in order.
    pub considered: Vec<Considered>,
    /// Every key that was seen, used or not, so that none of them leaves in a state.
    pub known_keys: Vec<Key>,
    /// The token counts at which this endpoint was seen to cut its input. They expose later cuts that are too slight to
    /// show by themselves, as when a part has been halved.
    pub seen_windows: RefCell<BTreeSet<u32>>,
    default_model: Option<String>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Considered {
    pub source: &'static str,
    pub found: String,
}

impl Route {
    pub(super) async fn resolve(client: &Client) -> Result<Self> {
        let (settings, variables) = (&client.settings, &client.variables);
        let mut chosen: Option<(Endpoint, &'static str)> = None;
        let mut bindings: Vec<Binding> = Vec::new();
        let mut fallback = None;
        let mut considered = Vec::new();
        let mut remarks = String::new();
        // How many of the bindings may be used, once that is settled. The keys of later places are only redacted.
        let mut usable = None;
        for (name, offer) in sources::offers(client).await {
            let offer = match offer {
                Ok(offer) => offer,
                Err(error) if usable.is_some() => {
                    considered.push(Considered { source: name, found: error.message });
                    continue;
                }
                Err(error) => return Err(error),
            };
            considered.push(Considered { source: name, found: offer.describe() });
            remarks.extend(offer.remark.iter().flat_map(|remark| [" ", remark]));
            chosen = chosen.or(offer.endpoint.map(|endpoint| (endpoint, name)));
            let gateway = offer.keys.iter().find(|binding| binding.endpoint.service.chosen_by_key);
            fallback = fallback.or(gateway.map(|binding| (binding.endpoint.clone(), name)));
            bindings.extend(offer.keys);
            let is_served = |(endpoint, _): &(Endpoint, _)| {
                endpoint.service.is_in_process() || bindings.iter().any(|binding| binding.endpoint.url == endpoint.url)
            };
            if usable.is_none() && (offer.is_final || chosen.as_ref().is_some_and(is_served)) {
                usable = Some(bindings.len());
            }
        }

        let (endpoint, endpoint_origin) = chosen.or(fallback).unwrap_or((or_typesafe(None), "the default"));
        let is_bound = |binding: &&Binding| binding.endpoint.url == endpoint.url && !endpoint.service.is_in_process();
        let binding = bindings.iter().take(usable.unwrap_or(bindings.len())).find(is_bound);
        let key = match binding {
            Some(binding) => refuse_if_ambiguous(&endpoint, binding, variables)
                .and(binding.key.clone())
                .and_then(|key| over_safe_transport(key, &endpoint))
                .map(Some),
            None if endpoint.service.needs_key && endpoint.is_official() => {
                Err(no_key(&endpoint, &client.surface().words, &remarks))
            }
            None => Ok(None),
        };
        let account_id = settings.account_id.clone().or_else(|| variables.get("CLOUDFLARE_ACCOUNT_ID"));
        let timeout = settings.timeout.or_else(|| openclaw::provider_timeout(client));
        // The variable names one of TypeSafe's models, which means nothing to a local service chosen somewhere else.
        let takes_variable =
            !endpoint.service.free || (settings.service.is_none() && variables.get("JEV_SERVICE").is_some());
        let model_in_variable = if takes_variable { variables.get("TYPESAFE_DEFAULT_MODEL") } else { None };
        Ok(Self {
            key,
            headers: headers_for(&endpoint, settings)?,
            address: endpoint.address(account_id.as_deref()),
            proxy: proxy::for_url(&endpoint.url, variables),
            timeout_ms: timeout.or(endpoint.service.timeout_ms).unwrap_or(settings.timeout()),
            endpoint_origin,
            key_origin: binding.map(|binding| binding.origin.clone()),
            considered,
            known_keys: bindings.iter().filter_map(|binding| binding.key.clone().ok()).collect(),
            seen_windows: RefCell::default(),
            default_model: settings.model.clone().or(model_in_variable),
            endpoint,
        })
    }

    /// What a failure's message says of a request on this route.
    pub fn sent<'a>(&'a self, url: &'a str, model: &'a str) -> Sent<'a> {
        let to = self.endpoint.describe();
        Sent { to, url: if url.is_empty() { to } else { url }, model, key_origin: self.key_origin.as_ref() }
    }

    /// The name to send for the model that a call asks for, or for the default.
    pub fn model<'a>(&'a self, asked: Option<&'a str>) -> Result<&'a str> {
        let service = self.endpoint.service;
        let name = asked.or(self.default_model.as_deref()).unwrap_or(service.default_model);
        if let Some(known) = service.model(name) {
            return Ok(known.name);
        }
        let is_legal = |byte: u8| byte.is_ascii_alphanumeric() || b"._/-:~@".contains(&byte);
        if name.len() > MAX_MODEL_BYTES || !name.bytes().all(is_legal) {
            return Err(Error::invalid_input(message!(
                "model.malformed",
                "{model} is not a model's name. Run {command} to see some.",
                model = quoted(name),
                command = Message::command("models")
            )));
        }
        match catalog::only_home_of(name) {
            _ if service.is_in_process() && name == service.id => Ok(service.default_model),
            _ if service.is_in_process() => Err(Error::invalid_input(message!(
                "model.notEmbedded",
                "The {service} service has no model {model}. It has {models}.",
                service = service.id,
                model = quoted(name),
                models = service.models.iter().map(|model| model.name).collect::<Vec<_>>().join(", ")
            ))),
            Some(home) if service.needs_key => Err(Error::invalid_input(message!(
                "model.elsewhere",
                "{name} runs on a {home} server of your own, not at {service}. Set {setting} to {id}.",
                setting = Message::setting("service"),
                name,
                home = home.title,
                service = service.title,
                id = home.id
            ))),
            _ => Ok(name),
        }
    }
}

impl sources::Offer {
    fn describe(&self) -> String {
        let keys = self.keys.iter().map(|binding| format!("{} (for {})", binding.origin, binding.endpoint.describe()));
        let is_keyless = |endpoint: &&Endpoint| self.keys.iter().all(|binding| binding.endpoint.url != endpoint.url);
        let named = self.endpoint.iter().filter(is_keyless).map(|endpoint| format!("{}, no key", endpoint.describe()));
        let found: Vec<_> = named.chain(keys).chain(self.remark.clone()).collect();
        if found.is_empty() { "nothing".to_owned() } else { found.join("; ") }
    }
}

fn over_safe_transport(key: Key, endpoint: &Endpoint) -> Result<Key> {
    if endpoint.is_private() {
        return Ok(key);
    }
    Err(Error::configuration(message!(
        "key.unencrypted",
        "A key is never sent unencrypted to {url}. Use https://.",
        url = &endpoint.url
    )))
}

/// Headers belong to the address that is set beside them. Unlike a key's, it is never assumed: a gateway's URL is often
/// read from a variable, and its token must not go to TypeSafe where that is unset.
fn headers_for(endpoint: &Endpoint, settings: &Settings) -> Result<Headers> {
    let Some(headers) = settings.headers.clone().filter(|headers| !headers.is_empty()) else {
        return Ok(Headers::default());
    };
    let named = Endpoint::named(settings.service.as_deref(), settings.base_url.as_deref())?;
    if named.is_none_or(|named| named.url != endpoint.url) {
        return Err(Error::configuration(message!(
            "headers.unbound",
            "The headers have no address beside them, so they are not sent to {to}. Set baseUrl or service with them.",
            to = endpoint.describe()
        )));
    }
    if !endpoint.is_private() && !endpoint.service.is_in_process() {
        return Err(Error::configuration(message!(
            "headers.unencrypted",
            "Headers are never sent unencrypted to {url}. Use https://.",
            url = &endpoint.url
        )));
    }
    Ok(headers)
}

fn no_key(endpoint: &Endpoint, words: &Words, remarks: &str) -> Error {
    let service = endpoint.service;
    let mut login = format!("{} login", words.command);
    // A bare login is for the default service, and would send it another service's key.
    if !service.is_default() {
        login += &format!(" --service {}", service.id);
    }
    let variable = service.key_variables.first().unwrap_or(&"");
    let message = message!(
        "key.missing",
        "There is no key for {service}. {how_to_set}. To use a small local model that needs no key, {how_to_choose}.{remarks}",
        service = service.title,
        how_to_set = (words.how_to_set_key)(&login, variable),
        how_to_choose = (words.how_to_choose_embedded)(),
        remarks,
    );
    Error::new(ErrorCode::NoCredential, message)
}
