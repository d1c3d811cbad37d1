//! The kinds of value that a setting can have: how each is read, described in a schema, and named in a message.

use serde_json::{Value, json};

use super::numeral;
use crate::protocol::message::{Message, message};
use crate::protocol::number::probability;

pub struct Reader<T> {
    /// Numbers and switches are also read from text, which is how flags, variables and forms give them.
    pub read: fn(&Value) -> Option<T>,
    /// Completes "must be ...".
    pub expected: fn() -> Message,
    pub schema: fn() -> Value,
    pub typescript: &'static str,
}

pub const TEXT: Reader<String> = Reader {
    read: |value| Some(value.as_str()?.trim().to_owned()),
    expected: || message!("expected.text", "text"),
    schema: || json!({ "type": "string" }),
    typescript: "string",
};

pub const SWITCH: Reader<bool> = Reader {
    read: |value| {
        value.as_bool().or_else(|| match value.as_str()?.trim().to_ascii_lowercase().as_str() {
            "1" | "true" | "yes" | "on" => Some(true),
            "0" | "false" | "no" | "off" => Some(false),
            _ => None,
        })
    },
    expected: || message!("expected.switch", "true or false"),
    schema: || json!({ "type": "boolean" }),
    typescript: "boolean",
};

/// A finite number, 0 or more.
fn amount(value: &Value) -> Option<f64> {
    let number = value.as_f64().or_else(|| numeral::read(value.as_str()?))?;
    (number.is_finite() && number >= 0.0).then_some(number)
}

pub const DOLLARS: Reader<f64> = Reader {
    read: |value| {
        let unsigned = value.as_str().and_then(|text| text.trim().strip_prefix(['$', '＄'])).map(Value::from);
        amount(unsigned.as_ref().unwrap_or(value))
    },
    expected: || message!("expected.number", "a number, 0 or more, written like 2.5"),
    schema: || json!({ "type": "number", "minimum": 0 }),
    typescript: "number",
};

pub const COUNT: Reader<u64> = Reader {
    read: |value| amount(value).filter(|number| number.fract() == 0.0).map(|number| number as u64),
    expected: || message!("expected.count", "a whole number, 0 or more, written like 5000"),
    schema: || json!({ "type": "integer", "minimum": 0 }),
    typescript: "number",
};

pub const TEXTS: Reader<Vec<String>> = Reader {
    read: |value| value.as_array()?.iter().map(|item| item.as_str().map(str::to_owned)).collect(),
    expected: || "a list of strings".into(),
    schema: || json!({ "type": "array", "items": { "type": "string" } }),
    typescript: "readonly string[]",
};

/// A span of time that a JavaScript timer can hold. A longer one would fire at once.
pub const MILLISECONDS: Reader<f64> = Reader {
    read: |value| amount(value).filter(|span| (1.0..=f64::from(i32::MAX)).contains(span)),
    expected: || message!("expected.milliseconds", "a number of milliseconds from 1 to 2147483647"),
    schema: || json!({ "type": "integer", "minimum": 1, "maximum": i32::MAX }),
    typescript: "number",
};

#[derive(Clone)]
pub enum KeySetting {
    Plain(String),
    /// An OpenClaw SecretRef, which only the host can resolve.
    Reference,
}

pub const KEY: Reader<KeySetting> = Reader {
    read: |value| {
        if value.is_object() { Some(KeySetting::Reference) } else { (TEXT.read)(value).map(KeySetting::Plain) }
    },
    expected: || "text, or in OpenClaw a SecretRef".into(),
    schema: || json!({ "type": ["string", "object"] }),
    typescript: "string",
};

#[derive(Clone, Debug)]
pub enum StoreSetting {
    /// Whether to use the data folder that the CLI and the hosts share.
    Shared(bool),
    Folder(String),
}

pub const STORE: Reader<StoreSetting> = Reader {
    read: |value| value.as_bool().map(StoreSetting::Shared).or_else(|| (TEXT.read)(value).map(StoreSetting::Folder)),
    expected: || "true, or the path of a folder".into(),
    schema: || json!({ "type": ["boolean", "string"] }),
    typescript: "boolean | string",
};

pub const PROBABILITY: Reader<f64> = Reader {
    read: |value| amount(value).and_then(probability),
    expected: || message!("expected.probability", "a probability from 0 to 1, written like 0.65"),
    schema: || json!({ "type": "number", "minimum": 0, "maximum": 1 }),
    typescript: "number",
};
