//! What passes between the core and a host that it is plugged into.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Skills,
    Tools,
}

impl Listing {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Skills => "skill",
            Self::Tools => "tool",
        }
    }
}

/// A skill, a tool, or anything else to choose from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Entry {
    pub name: String,
    #[serde(default)]
    pub description: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(type = "string | undefined")]
    pub location: Option<String>,
}

impl Entry {
    pub fn new(name: &str, description: &str) -> Self {
        Self { name: name.to_owned(), description: description.to_owned(), location: None }
    }
}

/// Sets one value that the host keeps, or with null removes it.
#[derive(Debug, Serialize, Tsify)]
pub struct Edit {
    /// In DSH the name of a credential. In OpenClaw a path in its configuration.
    pub path: Vec<String>,
    #[tsify(type = "unknown")]
    pub value: Value,
}

impl Edit {
    pub fn new(path: &[&str], value: impl Into<Value>) -> Self {
        Self { path: path.iter().map(|&part| part.to_owned()).collect(), value: value.into() }
    }
}
