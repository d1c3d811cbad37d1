//! Services, models, prices and limits. They are data with a date and a source, and a name that is not listed still works.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::protocol::error::{Error, Result};
use crate::protocol::message::message;
use crate::protocol::text::quoted;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Service {
    pub id: &'static str,
    pub aliases: Vec<&'static str>,
    pub title: &'static str,
    /// Its label in a host's list of models, if choosing it is all that it takes to use it.
    offered_as: Option<&'static str>,
    /// When the entry was last compared with `source`.
    pub checked: &'static str,
    pub source: &'static str,
    pub backend: Backend,
    /// Empty for a model that runs in this process.
    pub url: &'static str,
    pub models_query: &'static str,
    pub key_variables: Vec<&'static str>,
    pub needs_key: bool,
    /// Its key in the environment is enough to choose it, when nothing else is configured.
    pub chosen_by_key: bool,
    pub free: bool,
    /// Its probabilities only rank the options. Results say so, and the guard does not enforce by them.
    pub uncalibrated: bool,
    /// The model only scores whether a text entails a statement. It has no prompt of its own, wants a bare statement for
    /// a question, and reads the text once for each option, with its whole window for each.
    pub scores_entailment: bool,
    /// Replaces the default of the setting, for a slow back end.
    pub timeout_ms: Option<f64>,
    /// For a back end with a few workers, since a request's deadline runs while it waits for one.
    pub most_in_flight: Option<usize>,
    pub dialect: Dialect,
    pub default_model: &'static str,
    pub limits: Limits,
    pub models: Vec<Model>,
    /// They run in this process. A service that has some finds skills and tools with them, and asks no question for it.
    #[serde(default)]
    pub encoders: Vec<Encoder>,
}

/// Which file of `client/outbound/backend` answers. Nothing else looks at this.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Backend {
    #[default]
    Http,
    Embedded,
}

/// How a service departs from TypeSafe's API.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Dialect {
    pub protocol: Protocol,
    pub images: ImageForm,
    /// Levels must be text, and `instructions` must be present.
    pub text_levels: bool,
    /// Every description of a side, an option or a level must be text.
    pub text_descriptions: bool,
    /// A question must have instructions, even if its criteria say it all.
    pub needs_instructions: bool,
    /// A question's id must be at most 100 of `A-Za-z0-9_.-`.
    pub needs_plain_ids: bool,
    /// A noul that describes one side must describe both.
    pub needs_both_sides: bool,
    /// The server answers with the model it has loaded when none is named.
    pub omits_default_model: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Protocol {
    #[default]
    SystemOne,
    Cloudflare,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ImageForm {
    #[default]
    Assets,
    Base64,
    DataUrl,
    None,
}

/// `None` means that the limit is not known.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Limits {
    /// The state plus the longest question.
    pub state_tokens: Option<u32>,
    /// The state plus all questions.
    pub request_tokens: Option<u32>,
    /// What the long-context header lifts both to.
    pub long_context_tokens: Option<u32>,
    /// The model silently drops input beyond this.
    pub truncates_at: Option<u32>,
    pub options: Option<usize>,
    pub questions: Option<usize>,
    /// 0 for a model that cannot see.
    pub images: Option<usize>,
    /// The least and the most pixels on each side of an image.
    pub image_side: Option<[usize; 2]>,
    pub image_pixels: Option<usize>,
    /// Of one image's file.
    pub image_mib: Option<usize>,
    pub all_images_mib: Option<usize>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Model {
    pub name: &'static str,
    /// Names that other services use for the same model.
    pub aliases: Vec<&'static str>,
    /// Its label in a host's list of models, if it is to be there.
    offered_as: Option<&'static str>,
    pub description: &'static str,
    /// For input tokens. Output is free everywhere.
    pub usd_per_million: Option<f64>,
    /// The name always means the same weights.
    pub pinned: bool,
    /// No other service has it.
    exclusive: bool,
    /// Added to the service's URL, for a model that has an address of its own.
    pub path: &'static str,
    /// Replaces the service's limits.
    limits: Option<Limits>,
    pub weights: Option<Weights>,
}

/// A model that turns a text into a vector, and answers no questions.
#[derive(Clone, Debug, Deserialize)]
pub struct Encoder {
    pub name: &'static str,
    aliases: Vec<&'static str>,
    /// Otherwise it reads only English.
    pub multilingual: bool,
    /// The number of values in a vector.
    pub width: usize,
    pub weights: Weights,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Weights {
    pub repo: &'static str,
    pub revision: &'static str,
    pub files: Vec<WeightsEntry>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct WeightsEntry {
    pub name: &'static str,
    pub bytes: f64,
    pub sha256: &'static str,
}

static SERVICES: LazyLock<Vec<Service>> = LazyLock::new(|| {
    let mut services: Vec<Service> = serde_json::from_str(include_str!("services.json")).expect("a test reads it");
    services.push(serde_json::from_str(include_str!("embedded.json")).expect("a test reads it"));
    services
});

/// An address that we do not know is taken for a relay to TypeSafe, which may hold the key itself.
static CUSTOM: LazyLock<Service> =
    LazyLock::new(|| Service { id: "custom", title: "The service", needs_key: false, ..typesafe().clone() });

pub fn services() -> &'static [Service] {
    &SERVICES
}

/// The names that a host lists for its user to pick from, each with its label. Other names work too.
pub fn offered() -> impl Iterator<Item = (&'static str, &'static str)> {
    let models = services().iter().flat_map(|service| &service.models).map(|model| (model.name, model.offered_as));
    let whole_services = services().iter().map(|service| (service.id, service.offered_as));
    models.chain(whole_services).filter_map(|(name, label)| Some((name, label?)))
}

pub fn typesafe() -> &'static Service {
    &SERVICES[0]
}

pub fn custom() -> &'static Service {
    &CUSTOM
}

pub fn service(name: &str) -> Result<&'static Service> {
    let is_name = |known: &&str| known.eq_ignore_ascii_case(name.trim());
    services().iter().find(|service| is_name(&service.id) || service.aliases.iter().any(is_name)).ok_or_else(|| {
        let ids: Vec<_> = services().iter().map(|service| service.id).collect();
        Error::configuration(message!(
            "service.unknown",
            "There is no service {name}. Use one of {known}, or give any other by its base URL.",
            name = quoted(name),
            known = ids.join(", ")
        ))
    })
}

fn encoders() -> impl Iterator<Item = &'static Encoder> {
    services().iter().flat_map(|service| &service.encoders)
}

pub fn encoder(name: &str) -> Option<&'static Encoder> {
    encoders().find(|encoder| encoder.name == name || encoder.aliases.contains(&name))
}

pub fn encoder_for(multilingual: bool) -> &'static Encoder {
    encoders().find(|encoder| encoder.multilingual == multilingual).expect("a test asks for both")
}

/// The one service that has this model, if no other can.
pub fn only_home_of(model: &str) -> Option<&'static Service> {
    services().iter().find(|service| service.model(model).is_some_and(|model| model.exclusive))
}

impl Service {
    /// Whether it is where a request, or a key, goes when nothing names a service.
    pub fn is_default(&self) -> bool {
        self.id == typesafe().id
    }

    /// False for the stand-in for an address that we do not know.
    pub fn is_listed(&self) -> bool {
        self.id != custom().id
    }

    /// Then it has no address, takes no key, and has no models but those in the catalog.
    pub fn is_in_process(&self) -> bool {
        self.url.is_empty()
    }

    pub fn model(&self, name: &str) -> Option<&Model> {
        self.models.iter().find(|model| model.name == name || model.aliases.contains(&name))
    }

    /// A service's token limits are Jev's, so of the models that are not listed they hold only for its other versions.
    pub fn limits_of(&self, model: &str) -> Limits {
        let version = model.rsplit('/').next().and_then(|name| name.strip_prefix("jev-"));
        match self.model(model) {
            Some(listed) => listed.limits.unwrap_or(self.limits),
            None if version.is_some_and(|version| version.starts_with(char::is_numeric)) => self.limits,
            None => Limits { state_tokens: None, request_tokens: None, long_context_tokens: None, ..self.limits },
        }
    }

    /// Dollars for a million input tokens. Gateways answer with a date after the model's name.
    pub fn price_of(&self, model: &str) -> Option<f64> {
        if self.free {
            return Some(0.0);
        }
        let undated = model.rsplit_once('-').filter(|(_, date)| date.len() == 8 && date.parse::<u32>().is_ok());
        self.model(undated.map_or(model, |(name, _)| name))?.usd_per_million
    }
}

pub fn is_key_variable(name: &str) -> bool {
    services().iter().any(|service| service.key_variables.contains(&name))
}
