//! What DSH's settings page lays out.

use serde_json::{Map, Value, json};

use super::form;
use crate::client::saved_settings;
use crate::client::surface::Surface;

pub fn page_form() -> Value {
    let field = |setting| {
        let mut field = form::hints(setting);
        field["schema"] = form::schema(setting);
        (setting.name.to_owned(), field)
    };
    json!({ "groups": form::groups(Surface::Dsh), "fields": saved_settings::editable().map(field).collect::<Map<_, _>>() })
}
