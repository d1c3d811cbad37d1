//! The request headers that a program adds for a gateway.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Value, json};

use super::Reader;

/// Those that we or the transport set, and that say who is asking or how the body is to be read.
const RESERVED: [&str; 10] = [
    "authorization",
    "connection",
    "content-encoding",
    "content-length",
    "content-type",
    "host",
    "transfer-encoding",
    "typesafe-danger-zone-images",
    "typesafe-danger-zone-long-context",
    "x-typesafe-retry-count",
];

/// Names are in lower case. It has no `Debug` or `Serialize`, so a value cannot be shown by accident.
#[derive(Clone, Default)]
pub struct Headers(Rc<BTreeMap<String, String>>);

impl Headers {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn read(given: &Value) -> Option<Self> {
        let mut headers = BTreeMap::new();
        for (name, value) in given.as_object()? {
            let (name, value) = (name.to_ascii_lowercase(), value.as_str()?.trim());
            let is_allowed = is_token(&name)
                && !RESERVED.contains(&&*name)
                && value.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic());
            if !is_allowed || headers.insert(name, value.to_owned()).is_some() {
                return None;
            }
        }
        Some(Self(Rc::new(headers)))
    }
}

/// RFC 9110, section 5.6.2.
fn is_token(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"!#$%&'*+-.^_`|~".contains(&byte))
}

pub const HEADERS: Reader<Headers> = Reader {
    read: Headers::read,
    expected: || {
        let reserved = RESERVED.join(", ");
        format!(
            "a plain object of header names, each given once with a line of ASCII text. A key goes in apiKey, images \
             need no header, and long context is the setting longContext. These names are taken: {reserved}"
        )
        .into()
    },
    schema: || json!({ "type": "object", "additionalProperties": { "type": "string" } }),
    typescript: "Readonly<Record<string, string>>",
};
