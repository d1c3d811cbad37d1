//! The library's `calibrate`. It is synchronous, because programs written for the dsh-jev package call it that way.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::protocol::json;
use crate::workflows::calibrate;

/// Gives the JSON of a `Calibration` as a string, or an error as an object. `id_of` takes a row, counted from 1, and
/// is called only for the few that are listed.
#[wasm_bindgen]
pub fn calibrate(name: &str, labels: &[f64], scores: &[f64], targets: &str, id_of: &Function) -> JsValue {
    let mut found = match calibrate::from_numbers(name, labels, scores, targets) {
        Ok(found) => found,
        Err(error) => return super::to_js(&error),
    };
    for miss in [&mut found.missed, &mut found.flagged, &mut found.worst].into_iter().flatten() {
        miss.name.id = id_of.call1(&JsValue::UNDEFINED, &miss.name.row.into()).ok().and_then(|id| id.as_string());
    }
    found.text = Some(found.to_string().trim_end().to_owned());
    json::to_string(&found).into()
}
