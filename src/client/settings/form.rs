//! How the settings are laid out in a form: OpenClaw's own, and our page in DSH.

use serde_json::{Value, json};

use super::Definition;
use crate::client::settings;
use crate::client::surface::Surface;

/// Each group's id, title and settings. A setting that is in none of them goes in the last.
const GROUPS: [(&str, &str, &[&str]); 5] = [
    ("connection", "Connection", &["service", "baseUrl", "apiKey", "accountId", "model"]),
    ("caps", "Caps", &["maxUsdPerDay", "maxRequestsPerDay", "maxInputTokensPerDay", "maxToolCallsPerSession"]),
    ("features", "Features", &["enabled", "auto", "cache", "redact", "tools"]),
    (
        "guard",
        "Tool-call guard",
        &["guard", "guardAskAt", "guardDenyAt", "guardOnFailure", "guardAtCap", "guardUnattended", "guardSkipTools"],
    ),
    ("advanced", "Advanced", &[]),
];

const ON_BY_DEFAULT: [&str; 3] = ["enabled", "cache", "redact"];
const PLACEHOLDERS: [(&str, &str); 10] = [
    ("service", "typesafe"),
    ("baseUrl", "https://api.example.com/v1"),
    ("model", "jev-latest"),
    ("maxUsdPerDay", "1"),
    ("maxToolCallsPerSession", "200"),
    ("threshold", "0.65"),
    ("guardAskAt", "0.7"),
    ("guardDenyAt", "0.9"),
    ("timeoutMs", "30000"),
    ("maxRetries", "2"),
];

/// A box that shows no default would say that a switch is off when it is on.
pub fn schema(setting: &Definition) -> Value {
    let mut schema = (setting.schema)();
    if ON_BY_DEFAULT.contains(&setting.name) {
        schema["default"] = true.into();
    }
    schema
}

pub fn hints(setting: &Definition) -> Value {
    let mut hints = json!({ "label": setting.label, "help": setting.help, "sensitive": setting.name == "apiKey" });
    if let Some((_, placeholder)) = PLACEHOLDERS.iter().find(|(name, _)| *name == setting.name) {
        hints["placeholder"] = (*placeholder).into();
    }
    if setting.name == "apiKey" {
        hints["help"] = format!("{}. To set it, run: openclaw jev login", setting.help).into();
    }
    hints
}

/// In the shape of OpenClaw's `configGroups`.
pub fn groups(surface: Surface) -> Vec<Value> {
    let offered: Vec<_> = settings::offered_on(surface).map(|setting| setting.name).collect();
    let is_ungrouped = |name: &&&str| GROUPS.iter().all(|(.., names)| !names.contains(name));
    let group = |(id, title, names): &(&str, &str, &[&str])| {
        let properties: Vec<_> = match names {
            [] => offered.iter().filter(is_ungrouped).collect(),
            names => names.iter().filter(|name| offered.contains(name)).collect(),
        };
        json!({ "id": id, "title": title, "properties": properties })
    };
    GROUPS.iter().map(group).collect()
}
