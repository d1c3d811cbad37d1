//! A flag for each setting, made from the table of settings.

use clap::{Arg, ArgAction, ArgMatches, Command};
use serde_json::{Map, Value};

use crate::client::settings::{self, Definition};
use crate::client::surface::Surface;
use crate::protocol::error::Error;
use crate::protocol::text::kebab_case;

pub const HEADING: &str = "Service options";

pub fn add_to(command: Command, surface: Surface) -> Command {
    command.args(settings::offered_on(surface).map(flag))
}

pub fn flag(setting: &Definition) -> Arg {
    let flag = Arg::new(setting.name).global(true).help_heading(HEADING).help(setting.help());
    let long = kebab_case(setting.name);
    let aliases = setting.aliases.iter().map(|alias| kebab_case(alias)).filter(|alias| *alias != long);
    match setting.when_off {
        Some(help) => flag.long(format!("no-{long}")).help(help).action(ArgAction::SetTrue),
        None if is_switch(setting) => flag.long(long).action(ArgAction::SetTrue),
        None => flag
            .long(long.clone())
            .aliases(aliases)
            .short(setting.short_flag)
            // An empty setting counts as unset, so `--base-url "$UNSET"` would send the text to the default service.
            .value_parser(not_blank)
            .value_name(if setting.typescript == "number" { "N" } else { "VALUE" }),
    }
}

pub fn apply(matches: &ArgMatches, surface: Surface, settings: &mut Map<String, Value>) {
    // A key in a host's settings belongs to the endpoint set there, and never to one named by a flag.
    if matches.contains_id("service") || matches.contains_id("baseUrl") {
        let is_flag = |name: &str| matches.try_contains_id(name).unwrap_or(false);
        settings.retain(|name, _| is_flag(name) || settings::named(name).is_none_or(|setting| !setting.is_connection));
    }
    for setting in settings::offered_on(surface) {
        let given = if is_switch(setting) {
            matches.get_flag(setting.name).then(|| Value::Bool(setting.when_off.is_none()))
        } else if (setting.schema)()["type"] == "array" {
            matches.get_one::<String>(setting.name).map(|list| list.split(',').map(str::trim).collect())
        } else {
            matches.get_one::<String>(setting.name).cloned().map(Value::String)
        };
        settings.extend(given.map(|value| (setting.name.to_owned(), value)));
    }
}

/// A setting as one argument, which `apply` reads back.
pub fn spelled(setting: &str, value: &Value) -> String {
    let name = kebab_case(setting);
    match value {
        Value::Bool(true) => format!("--{name}"),
        Value::Bool(false) => format!("--no-{name}"),
        Value::String(text) => format!("--{name}={text}"),
        Value::Array(items) => {
            format!("--{name}={}", items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(","))
        }
        number => format!("--{name}={number}"),
    }
}

pub fn misused(misuse: &clap::Error) -> Error {
    Error::invalid_input(misuse.to_string().trim_start_matches("error: ").trim_end())
}

fn not_blank(value: &str) -> Result<String, &'static str> {
    if value.trim().is_empty() { Err("it is empty. Give a value, or leave the flag out") } else { Ok(value.to_owned()) }
}

fn is_switch(setting: &Definition) -> bool {
    setting.typescript == "boolean"
}
