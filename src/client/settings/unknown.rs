//! What is said of a name that is no setting, and of a value that is no data.

use serde_json::{Map, Value};

use super::{DEFINITIONS, named, per_call};
use crate::client::surface::{Process, Properties, Surface};
use crate::protocol::error::{Error, Result};
use crate::protocol::json::Flaw;
use crate::protocol::text::quoted;

/// The options that the shim takes for itself, since they are not data.
const CLIENT_FUNCTIONS: [&str; 2] = ["fetch", "onDecision"];
const CALL_VALUES: [&str; 2] = ["signal", "metadata"];

/// Lists only the settings that this surface offers.
pub fn refuse_unknown(given: &Map<String, Value>, surface: &Properties) -> Result<()> {
    given.keys().try_for_each(|name| check_setting(name, surface))
}

pub fn refuse_unless_per_call(given: &Map<String, Value>) -> Result<()> {
    given.keys().try_for_each(|name| check_call_option(name))
}

/// Like `Flaw::at`, for a JavaScript value, which may also be a client's settings or a call's options.
pub fn describe_flaw(flaw: Flaw, path: &[String]) -> Error {
    let (name, checked) = match path {
        _ if !matches!(flaw, Flaw::NonFinite | Flaw::NotJson) => return flaw.at(path),
        [outer, name, ..] if outer == "settings" => (name, check_setting(name, Surface::default().properties())),
        [outer, name, ..] if outer == "options" => (name, check_call_option(name)),
        _ => return flaw.at(path),
    };
    checked.err().or_else(|| Some(named(name)?.malformed(name))).unwrap_or_else(|| flaw.at(path))
}

fn check_setting(name: &str, surface: &Properties) -> Result<()> {
    if named(name).is_some() {
        return Ok(());
    }
    let offered = DEFINITIONS.iter().filter(|setting| (setting.is_offered)(surface)).map(|setting| setting.name);
    Err(match in_place_of_sdk_option(name) {
        _ if surface.process != Process::Callers => setting(name, offered),
        Some(advice) => Error::configuration(format!("There is no setting {}. {advice}", quoted(name))),
        None => setting(name, offered.chain(CLIENT_FUNCTIONS)),
    })
}

fn check_call_option(name: &str) -> Result<()> {
    if per_call().any(|known| known == name) {
        return Ok(());
    }
    let known = CALL_VALUES.into_iter().chain(per_call()).collect::<Vec<_>>().join(", ");
    let advice = match in_place_of_sdk_option(name) {
        Some(advice) => advice.to_owned(),
        None if named(name).is_some() => format!("Give it to createClient. A call's options are {known}."),
        None => format!("Its options are {known}."),
    };
    Err(Error::invalid_input(format!("A call has no option {}. {advice}", quoted(name))))
}

pub(super) fn setting(name: &str, known: impl Iterator<Item = &'static str>) -> Error {
    let known = known.collect::<Vec<_>>().join(", ");
    Error::configuration(format!("There is no setting {}. The settings are {known}.", quoted(name)))
}

/// For the options of `@typesafe-ai/sdk` 0.7.0. They are not taken as aliases, since several mean something else.
fn in_place_of_sdk_option(name: &str) -> Option<&'static str> {
    Some(match name {
        "defaultModel" => "Use model.",
        "defaultHeaders" => "Use headers.",
        "timeout" => "Use timeoutMs, which is for the whole call and not for each attempt.",
        "retry" => "Use maxRetries, which is a number.",
        "logger" | "logLevel" => "Use onDecision, which is told of every call.",
        "compression" => "Remove it: requests are never compressed.",
        "dangerouslyAllowBrowser" => "Remove it: a browser needs no permission. Keep the key on your own relay.",
        _ => return None,
    })
}
