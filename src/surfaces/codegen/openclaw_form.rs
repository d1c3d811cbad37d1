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
        ("baseUrl", _) => return text(&format!(r"{}?:[^\s?#]+", any_case("https")), json!({ "type": "string" })),
        ("model", _) => return text(r"[\w./:~@-]+", json!({ "type": "string" })),
        ("tools", _) => {
            let words = ["", "-"].iter().flat_map(|sign| tools::all().map(move |tool| format!("{sign}{}", tool.name)));
            schema["items"]["enum"] = words.collect();
        }
        ("maxUsdPerDay", _) => return number(schema, &format!(r"\$?{WHOLE}(\.\d+)?")),
        (_, Some("integer")) if schema["minimum"] == 0 => return number(schema, WHOLE),
        (_, Some("integer")) => return number(schema, r"[1-9]\d{0,2}(,?\d{3}){0,2}"),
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

/// Passes what `checked` does, while the form draws `field`.
///
/// A field that holds the rules itself moves a number into range, so that 70 for a probability becomes 1, and leaves
/// other refused text standing as if it were saved. One that takes anything goes back to the saved value when the
/// settings as a whole refuse the change. The form draws only `field` because it skips an alternative that allows null.
fn drawn_as(field: Value, mut checked: Value) -> Value {
    checked["anyOf"] = json!([field, { "type": ["string", "null"] }]);
    checked
}

fn number(mut schema: Value, as_text: &str) -> Value {
    schema["type"] = json!([schema["type"], "string"]);
    schema["pattern"] = format!("^{as_text}$").into();
    // A field that takes no empty text removes the setting when it is cleared.
    let either = json!([{ "type": "number" }, { "type": "string" }]);
    drawn_as(json!({ "type": ["number", "string"], "anyOf": either, "minLength": 1 }), schema)
}

/// A cleared field is saved as an empty text, and the host fills in `${VARIABLE}` only later.
fn text(pattern: &str, field: Value) -> Value {
    drawn_as(field, json!({ "type": "string", "pattern": format!(r"^\s*({pattern})?\s*$|\$\{{") }))
}

/// A list, though every spelling that the core reads passes, such as "OpenRouter".
fn service() -> Value {
    let listed: Vec<_> = catalog::services().iter().map(|service| json!({ "const": service.id })).collect();
    let names = catalog::services().iter().flat_map(|service| service.aliases.iter().chain([&service.id]));
    let spellings: Vec<_> = names.map(|name| any_case(name)).collect();
    text(&spellings.join("|"), json!({ "type": "string", "anyOf": listed }))
}

fn any_case(word: &str) -> String {
    word.chars().map(|letter| format!("[{letter}{}]", letter.to_ascii_uppercase())).collect()
}
