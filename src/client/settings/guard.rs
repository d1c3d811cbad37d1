//! The types of the guard's settings.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tsify::Tsify;

use super::SettingValue;
use crate::protocol::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum GuardMode {
    Off,
    Shadow,
    Enforce,
}

/// The strictest comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Allow,
    Ask,
    Deny,
}

/// What "ask" means where nobody can answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Unattended {
    Deny,
    Allow,
}

macro_rules! one_of {
    ($type:ty, $expected:literal, $($word:literal => $variant:ident),*) => {
        impl SettingValue for $type {
            const TYPESCRIPT: &'static str = "string";

            fn expected() -> Message {
                $expected.into()
            }

            fn read(value: &Value) -> Option<Self> {
                match &*value.as_str()?.trim().to_ascii_lowercase() {
                    $($word => Some(Self::$variant),)*
                    _ => None,
                }
            }

            fn schema() -> Value {
                json!({ "type": "string", "enum": [$($word),*] })
            }
        }
    };
}

one_of!(GuardMode, "off, shadow or enforce", "off" => Off, "shadow" => Shadow, "enforce" => Enforce);
one_of!(Action, "ask, allow or deny", "ask" => Ask, "allow" => Allow, "deny" => Deny);
one_of!(Unattended, "deny or allow", "deny" => Deny, "allow" => Allow);
