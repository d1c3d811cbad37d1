//! The types of the guard's settings.

use serde::{Deserialize, Serialize};
use serde_json::json;
use tsify::Tsify;

use super::Reader;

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
    ($expected:literal, $($word:literal => $value:expr),*) => {
        Reader {
            read: |value| match &*value.as_str()?.trim().to_ascii_lowercase() {
                $($word => Some($value),)*
                _ => None,
            },
            expected: || $expected.into(),
            schema: || json!({ "type": "string", "enum": [$($word),*] }),
            typescript: "string",
        }
    };
}

pub const GUARD_MODE: Reader<GuardMode> = one_of!("off, shadow or enforce", "off" => GuardMode::Off, "shadow" => GuardMode::Shadow, "enforce" => GuardMode::Enforce);
pub const ACTION: Reader<Action> =
    one_of!("ask, allow or deny", "ask" => Action::Ask, "allow" => Action::Allow, "deny" => Action::Deny);
pub const UNATTENDED: Reader<Unattended> =
    one_of!("deny or allow", "deny" => Unattended::Deny, "allow" => Unattended::Allow);
