//! Turns a sheet into text, and text into a workbook. What the rows mean is the core's business.
//!
//! `src/client/fs/workbook.rs` in the core is the other side of both formats.

mod cell;
mod read;
mod write;

use wasm_bindgen::prelude::*;

/// Why a workbook cannot be read or written. JavaScript gets its code as a string.
enum Refusal {
    TooLarge,
    Malformed,
}

impl<E: std::error::Error> From<E> for Refusal {
    fn from(_: E) -> Self {
        Self::Malformed
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        Self::from_str(match refusal {
            Refusal::TooLarge => "EFBIG",
            Refusal::Malformed => "EFTYPE",
        })
    }
}

/// Gives a line of JSON that says what the workbook holds, and then the sheet as CSV of at most `max_bytes`.
#[wasm_bindgen(js_name = readSheet)]
pub fn read_sheet(workbook: &[u8], sheet: Option<String>, max_bytes: usize) -> Result<Vec<u8>, JsValue> {
    Ok(read::sheet(workbook, sheet.as_deref(), max_bytes)?.into_bytes())
}

/// Takes JSON Lines: the columns, and then each row.
#[wasm_bindgen(js_name = writeWorkbook)]
pub fn write_workbook(lines: &[u8]) -> Result<Vec<u8>, JsValue> {
    Ok(write::workbook(lines)?)
}
