//! The library's `calibrate` and `formatCalibration`, which return at once, as dsh-jev's do.

use wasm_bindgen::prelude::*;

use crate::calibrate::{self, Calibration};
use crate::error::{Error, Result};
use crate::json;

/// Gives the JSON of a `Calibration` as a string, or an error as an object.
#[wasm_bindgen]
pub fn calibrate(name: &str, labels: &[f64], scores: &[f64], targets: &str) -> JsValue {
    text_or_error(calibrate::from_numbers(name, labels, scores, targets).map(|found| json::to_string(&found)))
}

#[wasm_bindgen(js_name = formatCalibration)]
pub fn format_calibration(json: &str) -> JsValue {
    let calibration = serde_json::from_str::<Calibration>(json);
    let calibration = calibration.map_err(|_| Error::invalid_input("Pass what calibrate() returned."));
    text_or_error(calibration.map(|calibration| calibration.to_string().trim_end().to_owned()))
}

fn text_or_error(outcome: Result<String>) -> JsValue {
    outcome.map_or_else(|error| super::to_js(&error), JsValue::from)
}
