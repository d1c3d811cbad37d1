use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::Text;

/// A JSON value kept as the caller wrote it: a state, instructions, a description or a level. By default it is null.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Content(Box<RawValue>);

impl Content {
    pub fn of(value: &(impl Serialize + ?Sized)) -> Self {
        Self(to_raw_value(value).expect("maps have string keys"))
    }

    pub fn json(&self) -> &str {
        self.0.get()
    }

    pub fn is_null(&self) -> bool {
        self.json() == "null"
    }

    /// Text, an object or an array: what the API takes as content.
    pub fn is_prose_or_structure(&self) -> bool {
        self.json().starts_with(['"', '{', '['])
    }

    /// Says nothing: null, white space, or an empty object or array.
    pub fn is_blank(&self) -> bool {
        matches!(self.json(), "null" | "{}" | "[]") || self.as_text().is_some_and(|text| text.trim().is_empty())
    }

    pub fn as_text(&self) -> Option<Cow<'_, str>> {
        if !self.json().starts_with('"') {
            return None;
        }
        serde_json::from_str::<Text<'_>>(self.json()).ok().map(|text| text.0)
    }

    /// The text itself, or the JSON of anything else.
    pub fn to_text(&self) -> Cow<'_, str> {
        self.as_text().unwrap_or(Cow::Borrowed(self.json()))
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        self.json() == other.json()
    }
}
