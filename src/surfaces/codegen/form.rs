//! How the settings are laid out in a form: OpenClaw's own, and our page in DSH.

use serde_json::{Value, json};

use crate::client::settings::{self, Definition, Group};
use crate::client::surface::Surface;

const GROUPS: [(Group, &str, &str); 5] = [
    (Group::Connection, "connection", "Connection"),
    (Group::Caps, "caps", "Caps"),
    (Group::Features, "features", "Features"),
    (Group::Guard, "guard", "Tool-call guard"),
    (Group::Advanced, "advanced", "Advanced"),
];

/// Without its default, the checkbox of a setting that is on by default would be shown as off.
pub fn schema(setting: &Definition) -> Value {
    let mut schema = (setting.schema)();
    if (setting.default)() == true {
        schema["default"] = true.into();
    }
    schema
}

pub fn hints(setting: &Definition) -> Value {
    let mut hints = json!({ "label": setting.label, "help": setting.help(), "sensitive": setting.is_secret });
    if let Some(placeholder) = (setting.default)().as_f64().map(|number| number.to_string()) {
        hints["placeholder"] = placeholder.into();
    } else if let Some(example) = setting.example {
        hints["placeholder"] = example.into();
    }
    if setting.is_secret {
        hints["help"] = format!("{}. To set it, run: openclaw jev login", setting.help()).into();
    }
    hints
}

/// In the shape of OpenClaw's `configGroups`.
pub fn groups(surface: Surface) -> [Value; 5] {
    GROUPS.map(|(group, id, title)| {
        let settings = settings::offered_on(surface).filter(|setting| setting.group == group);
        json!({ "id": id, "title": title, "properties": settings.map(|setting| setting.name).collect::<Vec<_>>() })
    })
}
