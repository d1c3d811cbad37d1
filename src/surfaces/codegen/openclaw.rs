//! The generated part of `openclaw.plugin.json`.
//!
//! OpenClaw's form checks a value only against the settings' schemas here. The host also
//! refuses to start on a configuration that fails them, so each must pass whatever the core can use.

use serde_json::{Map, Value, json};

use super::{cli_command, form};
use crate::client::settings::{self, Definition};
use crate::client::surface::Surface;
use crate::protocol::{catalog, limits};
use crate::surfaces::openclaw::provider;
use crate::surfaces::tools;

const WHOLE: &str = r"(\d+|[1-9]\d{0,2}(,\d{3})+)";

pub fn manifest() -> Value {
    let by_setting = |describe: fn(&Definition) -> Value| -> Map<_, _> {
        settings::offered_on(Surface::OpenClaw).map(|setting| (setting.name.to_owned(), describe(setting))).collect()
    };
    let names = || tools::all().map(|tool| tool.name);
    let capabilities = json!({
        "questionTypes": ["boolean", "choice", "score"],
        "maxChoiceAlternatives": limits::OPTIONS.end(),
        "maxScoreLevels": limits::LEVELS.end(),
    });
    let model = |(id, name)| json!({ "provider": provider::ID, "id": id, "name": name, "capabilities": capabilities });
    json!({
        "contracts": { "decisionProviders": [provider::ID],  "tools": names().collect::<Vec<_>>() },
        "toolMetadata": names().map(|name| (name.to_owned(), json!({ "profiles": ["coding", "full"] }))).collect::<Map<_, _>>(),
        "decisionModels": catalog::offered().map(model).collect::<Vec<_>>(),
        "configSchema": { "type": "object", "additionalProperties": false, "properties": by_setting(schema) },
        "uiHints": by_setting(hints),
        "cliCommands": [cli_command()],
        "configGroups": form::groups(Surface::OpenClaw),
    })
}

fn schema(setting: &Definition) -> Value {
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

fn hints(setting: &Definition) -> Value {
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
