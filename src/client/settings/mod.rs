//! Reading settings, and what there is to know of each. `table` lists them.

mod guard;
mod headers;
mod numeral;
mod table;
mod unknown;
mod value;

use serde_json::{Map, Value};

pub use self::guard::{Action, GUARD_MODE, GuardMode, Unattended};
pub use self::headers::Headers;
pub use self::table::{DEFINITIONS, Settings};
pub use self::unknown::{describe_flaw, refuse_unknown, refuse_unless_per_call};
use self::value::TEXT;
pub use self::value::{COUNT, DOLLARS, KEY, KeySetting, MILLISECONDS, PROBABILITY, Reader, SWITCH, StoreSetting};
use crate::client::surface::{Properties, Surface};
use crate::protocol::error::{Error, Result};
use crate::protocol::message::{Message, message};

pub struct Definition {
    pub name: &'static str,
    /// What the plugins that this one replaces call it.
    pub aliases: &'static [&'static str],
    pub label: &'static str,
    summary: &'static str,
    /// Null if there is none.
    pub default: fn() -> Value,
    pub is_offered: fn(&Properties) -> bool,
    pub group: Group,
    /// For a form's empty field.
    pub example: Option<&'static str>,
    pub short_flag: Option<char>,
    /// The help of the flag `--no-NAME`, for a switch that is on by default.
    pub when_off: Option<&'static str>,
    /// It says where a key goes. Such settings are taken together from one place, or not at all.
    pub is_connection: bool,
    pub is_secret: bool,
    /// A settings page may save it. A page can neither hold a key nor point at one, and edits no lists.
    pub is_saved: bool,
    /// A library call may also give it for itself.
    is_per_call: bool,
    pub schema: fn() -> Value,
    pub typescript: &'static str,
    expected: fn() -> Message,
    assign: fn(&mut Settings, &Value) -> Option<()>,
}

/// The section of a form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Connection,
    Caps,
    Features,
    Guard,
    Advanced,
}

impl Definition {
    /// The defaults for the fields that an entry of the table leaves out.
    const PLAIN: Self = Self {
        name: "",
        aliases: &[],
        label: "",
        summary: "",
        default: || Value::Null,
        is_offered: |_| true,
        group: Group::Advanced,
        example: None,
        short_flag: None,
        when_off: None,
        is_connection: false,
        is_secret: false,
        is_saved: true,
        is_per_call: false,
        schema: TEXT.schema,
        typescript: "",
        expected: TEXT.expected,
        assign: |_, _| None,
    };

    pub fn help(&self) -> String {
        let default = match (self.default)() {
            Value::Bool(is_on) => if is_on { "on" } else { "off" }.to_owned(),
            Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
            Value::String(word) => word,
            _ => return self.summary.to_owned(),
        };
        format!("{} (default {default})", self.summary)
    }

    /// `name` is as it was given. The value is never quoted, since it could be a key in the wrong place.
    fn malformed(&self, name: &str) -> Error {
        Error::configuration(message!(
            "setting.invalid",
            "The setting {setting} must be {expected}.",
            setting = Message::setting(name),
            expected = (self.expected)()
        ))
    }

    /// A form leaves a cleared field empty. An empty key counts as given, so that it fails and no other is tried.
    fn is_given(&self, value: &Value) -> bool {
        !value.is_null() && (self.is_secret || value.as_str().is_none_or(|text| !text.trim().is_empty()))
    }
}

impl Settings {
    pub fn read(given: &Map<String, Value>) -> Result<Self> {
        let mut settings = Self::default();
        for (name, value) in given {
            let setting =
                named(name).ok_or_else(|| unknown::setting(name, DEFINITIONS.iter().map(|known| known.name)))?;
            if setting.is_given(value) && (setting.assign)(&mut settings, value).is_none() {
                return Err(setting.malformed(name));
            }
        }
        Ok(settings)
    }
}

/// By its name or an alias.
pub fn named(name: &str) -> Option<&'static Definition> {
    DEFINITIONS.iter().find(|setting| setting.name == name || setting.aliases.contains(&name))
}

pub fn offered_on(surface: Surface) -> impl Iterator<Item = &'static Definition> {
    DEFINITIONS.iter().filter(move |setting| (setting.is_offered)(surface.properties()))
}

pub fn per_call() -> impl Iterator<Item = &'static str> {
    DEFINITIONS.iter().filter(|setting| setting.is_per_call).map(|setting| setting.name)
}

/// The value that the host's configuration gives a setting, under any of its names.
pub fn configured<'a>(config: &'a Map<String, Value>, name: &str) -> Option<&'a Value> {
    let setting = named(name)?;
    let mut values = [&setting.name].into_iter().chain(setting.aliases).filter_map(|name| config.get(*name));
    values.find(|value| setting.is_given(value))
}

/// Whether the host's configuration leaves a settings page no say in this setting.
pub fn is_overruled(config: &Map<String, Value>, name: &str) -> bool {
    let is_connection = named(name).is_some_and(|setting| setting.is_connection);
    let mut together = DEFINITIONS.iter().filter(|other| other.name == name || (is_connection && other.is_connection));
    together.any(|setting| configured(config, setting.name).is_some())
}
