//! JSON as callers and services really send it, with key order and number spelling kept.

mod content;
mod loose;
mod syntax;
mod tidy;
mod write;

pub use self::content::Content;
pub use self::loose::{Loose, OnlyObject, Pairs, Text};
pub use self::syntax::parse;
pub use self::tidy::{Flaw, scalars, string_end, tidy};
pub use self::write::to_string;

use serde::Serialize;

/// Text as it is spelled inside a JSON string.
pub fn escaped(text: &str) -> String {
    let quoted = to_string(text);
    quoted[1..quoted.len() - 1].to_owned()
}

/// Like `to_string`, but gives a tree.
pub fn to_value(value: &(impl Serialize + ?Sized)) -> serde_json::Value {
    serde_json::to_value(value).expect("maps have string keys")
}
