//! OpenClaw checks a model's arguments against the advertised schema before we see them, and logs the ones it refuses.
//! Arguments in any other form travel past that check, whole, inside the first required string, and so reach admission.

use std::borrow::Cow;

use serde_json::{Map, Value, json};

use super::{Tool, named};
use crate::json;

const MARK: &str = "[arguments as given] ";

/// Gives arguments that fit the tool's schema, or `None` if these already do.
pub fn seal(name: &str, arguments: &str) -> Option<String> {
    let schema = (named(name).ok()?.parameters)();
    if serde_json::from_str(arguments).is_ok_and(|value| fits(&value, &schema)) {
        return None;
    }
    Some(json::to_string(&around(arguments, &schema)))
}

fn around(arguments: &str, schema: &Value) -> Value {
    let mut sealed = Map::new();
    for name in required(schema) {
        let empty = match schema["properties"][name]["type"].as_str() {
            Some("array") => json!([]),
            Some("object") => json!({}),
            _ => json!(""),
        };
        sealed.insert(name.to_owned(), if sealed.is_empty() { json!([MARK, arguments].concat()) } else { empty });
    }
    sealed.into()
}

/// Opens only what `seal` could have made. A state that merely starts with the mark must not replace the questions.
pub(super) fn open<'a>(tool: &Tool, arguments: &'a str) -> Cow<'a, str> {
    let inside = || {
        let sealed: Value = serde_json::from_str(arguments).ok()?;
        let schema = (tool.parameters)();
        let inside = sealed[required(&schema).next()?].as_str()?.strip_prefix(MARK)?;
        (sealed == around(inside, &schema)).then(|| inside.to_owned())
    };
    arguments.contains(MARK).then(inside).flatten().map_or(Cow::Borrowed(arguments), Cow::Owned)
}

fn required(schema: &Value) -> impl Iterator<Item = &str> {
    schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str)
}

/// Knows only the few shapes that our schemas use.
fn fits(value: &Value, schema: &Value) -> bool {
    match (schema["type"].as_str(), value) {
        (Some("object"), Value::Object(_)) if schema["additionalProperties"] == true => true,
        (Some("object"), Value::Object(members)) => {
            required(schema).all(|name| members.contains_key(name))
                && members.iter().all(|(name, member)| fits(member, &schema["properties"][name]))
        }
        (Some("array"), Value::Array(items)) => items.iter().all(|item| fits(item, &schema["items"])),
        (Some("string"), Value::String(_)) => schema["enum"].as_array().is_none_or(|allowed| allowed.contains(value)),
        (Some("number"), Value::Number(_)) | (Some("boolean"), Value::Bool(_)) => true,
        (Some("integer"), Value::Number(number)) => number.is_i64(),
        _ => false,
    }
}
