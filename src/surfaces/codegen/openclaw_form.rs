//! The settings' schemas for OpenClaw, whose form can check a value only against these.
//!
//! The host also refuses to start on a configuration that fails them, so each must pass whatever the core can use.

use serde_json::{Value, json};

use super::form;
use crate::client::settings::Definition;
use crate::protocol::catalog;
use crate::surfaces::tools;

const WHOLE: &str = r"(\d+|[1-9]\d{0,2}(,\d{3})+)";

pub fn schema(setting: &Definition) -> Value {
    let mut schema = form::schema(setting);
    match (setting.name, schema["type"].as_str()) {
        ("service", _) => return service(),
        ("baseUrl", _) => schema["pattern"] = text_or_blank(&format!(r"{}?:[^\s?#]+", any_case("https"))).into(),
        ("model", _) => schema["pattern"] = text_or_blank(r"[\w./:~@-]+").into(),
        ("tools", _) => {
            let words = ["", "-"].iter().flat_map(|sign| tools::all().map(move |tool| format!("{sign}{}", tool.name)));
            schema["items"]["enum"] = words.collect();
        }
        ("maxUsdPerDay", _) => return number(schema, &format!(r"\$?{WHOLE}(\.\d+)?")),
        (_, Some("integer")) if schema["minimum"] == 0 => return number(schema, WHOLE),
        (_, Some("integer")) => return number(schema, r"[1-9]\d{0,2}(,\d{3}){1,2}"),
        (_, Some("number")) => return number(schema, r"0?\.\d+"),
        // The host copies a default into the settings, which is harmless for a word. A number's is only a placeholder,
        // since a cap that counted as set would overrule a higher one in a variable.
        _ if schema["enum"].is_array() => schema["default"] = (setting.default)(),
        _ => {}
    }
    schema
}

pub fn hints(setting: &Definition) -> Value {
    let mut hints = form::hints(setting);
    match setting.name {
        "service" => hints["placeholder"] = "Automatic".into(),
        "baseUrl" => hints["help"] = format!("{}. A bare local origin means Kev, with no key", setting.help()).into(),
        _ => {}
    }
    hints
}

/// The form silently moves a number into its range, so that 70 for a probability becomes 1. A field that may also hold
/// text is marked as invalid instead, and not saved.
fn number(mut schema: Value, as_text: &str) -> Value {
    schema["type"] = json!([schema["type"], "string"]);
    schema["pattern"] = format!("^{as_text}$").into();
    schema
}

/// The form leaves out an alternative that allows null, and shows the other as a list. The one left out passes every
/// spelling that the core reads, such as "OpenRouter".
fn service() -> Value {
    let listed: Vec<_> = catalog::services().iter().map(|service| json!({ "const": service.id })).collect();
    let names = catalog::services().iter().flat_map(|service| service.aliases.iter().chain([&service.id]));
    let spellings = text_or_blank(&names.map(|name| any_case(name)).collect::<Vec<_>>().join("|"));
    json!({ "anyOf": [{ "type": "string", "anyOf": listed }, { "type": ["string", "null"], "pattern": spellings }] })
}

/// A cleared field is saved as an empty text, and the host fills in `${VARIABLE}` only later.
fn text_or_blank(pattern: &str) -> String {
    format!(r"^\s*({pattern})?\s*$|\$\{{")
}

fn any_case(word: &str) -> String {
    word.chars().map(|letter| format!("[{letter}{}]", letter.to_ascii_uppercase())).collect()
}
