//! The types that a setting can have: how each is read, described in a schema, and named in a message.

use serde::Serialize;
use serde_json::{Value, json};

use super::numeral;
use crate::protocol::message::{Message, message};
use crate::protocol::number::probability;

pub trait SettingValue: Sized {
    const TYPESCRIPT: &'static str;
    /// Completes "must be ...".
    fn expected() -> Message;
    /// Numbers and switches are also read from text, which is how flags, variables and forms give them.
    fn read(value: &Value) -> Option<Self>;
    fn schema() -> Value;
}

impl SettingValue for String {
    const TYPESCRIPT: &'static str = "string";

    fn expected() -> Message {
        message!("expected.text", "text")
    }

    fn read(value: &Value) -> Option<Self> {
        Some(value.as_str()?.trim().to_owned())
    }

    fn schema() -> Value {
        json!({ "type": "string" })
    }
}

impl SettingValue for bool {
    const TYPESCRIPT: &'static str = "boolean";

    fn expected() -> Message {
        message!("expected.switch", "true or false")
    }

    fn read(value: &Value) -> Option<Self> {
        value.as_bool().or_else(|| match value.as_str()?.trim().to_ascii_lowercase().as_str() {
            "1" | "true" | "yes" | "on" => Some(true),
            "0" | "false" | "no" | "off" => Some(false),
            _ => None,
        })
    }

    fn schema() -> Value {
        json!({ "type": "boolean" })
    }
}

/// A finite number, 0 or more.
fn amount(value: &Value) -> Option<f64> {
    let number = value.as_f64().or_else(|| numeral::read(value.as_str()?))?;
    (number.is_finite() && number >= 0.0).then_some(number)
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize)]
pub struct Dollars(pub f64);

impl SettingValue for Dollars {
    const TYPESCRIPT: &'static str = "number";

    fn expected() -> Message {
        message!("expected.number", "a number, 0 or more, written like 2.5")
    }

    fn read(value: &Value) -> Option<Self> {
        let unsigned = value.as_str().and_then(|text| text.trim().strip_prefix(['$', '＄'])).map(Value::from);
        amount(unsigned.as_ref().unwrap_or(value)).map(Self)
    }

    fn schema() -> Value {
        json!({ "type": "number", "minimum": 0 })
    }
}

impl SettingValue for u64 {
    const TYPESCRIPT: &'static str = "number";

    fn expected() -> Message {
        message!("expected.count", "a whole number, 0 or more, written like 5000")
    }

    fn read(value: &Value) -> Option<Self> {
        amount(value).filter(|number| number.fract() == 0.0).map(|number| number as u64)
    }

    fn schema() -> Value {
        json!({ "type": "integer", "minimum": 0 })
    }
}

impl SettingValue for Vec<String> {
    const TYPESCRIPT: &'static str = "readonly string[]";

    fn expected() -> Message {
        "a list of strings".into()
    }

    fn read(value: &Value) -> Option<Self> {
        value.as_array()?.iter().map(|item| item.as_str().map(str::to_owned)).collect()
    }

    fn schema() -> Value {
        json!({ "type": "array", "items": { "type": "string" } })
    }
}

/// A span of time that a JavaScript timer can hold. A longer one would fire at once.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Milliseconds(pub f64);

impl SettingValue for Milliseconds {
    const TYPESCRIPT: &'static str = "number";

    fn expected() -> Message {
        message!("expected.milliseconds", "a number of milliseconds from 1 to 2147483647")
    }

    fn read(value: &Value) -> Option<Self> {
        amount(value).filter(|span| (1.0..=f64::from(i32::MAX)).contains(span)).map(Self)
    }

    fn schema() -> Value {
        json!({ "type": "integer", "minimum": 1, "maximum": i32::MAX })
    }
}

#[derive(Clone)]
pub enum KeySetting {
    Plain(String),
    /// An OpenClaw SecretRef, which only the host can resolve.
    Reference,
}

impl SettingValue for KeySetting {
    const TYPESCRIPT: &'static str = "string";

    fn expected() -> Message {
        "text, or in OpenClaw a SecretRef".into()
    }

    fn read(value: &Value) -> Option<Self> {
        if value.is_object() { Some(Self::Reference) } else { String::read(value).map(Self::Plain) }
    }

    fn schema() -> Value {
        json!({ "type": ["string", "object"] })
    }
}

#[derive(Clone, Debug)]
pub enum StoreSetting {
    /// Whether to use the data folder that the CLI and the hosts share.
    Shared(bool),
    Folder(String),
}

impl SettingValue for StoreSetting {
    const TYPESCRIPT: &'static str = "boolean | string";

    fn expected() -> Message {
        "true, or the path of a folder".into()
    }

    fn read(value: &Value) -> Option<Self> {
        value.as_bool().map(Self::Shared).or_else(|| String::read(value).map(Self::Folder))
    }

    fn schema() -> Value {
        json!({ "type": ["boolean", "string"] })
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Probability(pub f64);

impl SettingValue for Probability {
    const TYPESCRIPT: &'static str = "number";

    fn expected() -> Message {
        message!("expected.probability", "a probability from 0 to 1, written like 0.65")
    }

    fn read(value: &Value) -> Option<Self> {
        amount(value).and_then(probability).map(Self)
    }

    fn schema() -> Value {
        json!({ "type": "number", "minimum": 0, "maximum": 1 })
    }
}
