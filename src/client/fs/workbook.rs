//! The core's side of the workbook module, which `workbook/` builds.
//!
//! A sheet comes as CSV in which each record is the row of the same number. A cell that is not text holds what the sheet
//! shows, `VALUE_MARK`, and its value as JSON. A workbook is written from JSON Lines: the columns, and then each row.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{MemoryFile, PIPED_BYTES};
use crate::host::{Fault, File, Machine};
use crate::protocol::error::{Error, Result};
use crate::protocol::json;
use crate::protocol::text::quoted;

pub const VALUE_MARK: char = '\u{ffff}';
/// Excel's limits, less the header.
pub const MOST_ROWS: u32 = 1_048_575;
pub const LONGEST_TEXT: usize = 32_767;
/// What the module calls the sheet that it writes.
pub const WRITTEN_SHEET: &str = "Answers";
const CHOICES_SHOWN: usize = 30;

#[derive(Clone)]
pub struct Sheet {
    pub name: String,
    /// Its number of columns.
    pub width: usize,
    pub csv: Rc<dyn File>,
}

#[derive(Deserialize)]
struct Contents {
    read: Option<String>,
    /// The visible sheets that hold anything.
    choices: Vec<String>,
    width: usize,
}

/// Without a name, the workbook must have just one visible sheet that holds anything.
pub async fn read_sheet(machine: &dyn Machine, workbook: &[u8], wanted: Option<&str>) -> Result<Sheet> {
    let mut bytes = machine.read_sheet(workbook, wanted, PIPED_BYTES).await.map_err(unreadable)?;
    let first_line: Vec<_> = bytes.drain(..memchr::memchr(b'\n', &bytes).map_or(0, |end| end + 1)).collect();
    let Contents { read, choices, width } =
        serde_json::from_slice(&first_line).map_err(|_| unreadable(Fault::new("EFTYPE")))?;
    let listed = choices.iter().take(CHOICES_SHOWN).map(|name| quoted(name)).collect::<Vec<_>>().join(", ");
    let problem = match (read, wanted) {
        (Some(name), _) => return Ok(Sheet { name, width, csv: MemoryFile::holding(bytes) }),
        _ if choices.is_empty() => "Its sheets are empty.".to_owned(),
        (None, Some(wanted)) => format!("It has no sheet {}. Its sheets are {listed}.", quoted(wanted)),
        (None, None) => format!("It has the sheets {listed}. Pick one with --sheet."),
    };
    Err(Error::invalid_input(problem))
}

fn unreadable(fault: Fault) -> Error {
    match &*fault.code {
        "EFBIG" => Error::too_large("It unpacks to too much to be read as a workbook. Export the sheet as CSV."),
        "EFTYPE" => Error::invalid_input("It is damaged, or is no .xlsx workbook. Save it again as .xlsx or CSV."),
        _ => not_started(&fault),
    }
}

fn not_started(fault: &Fault) -> Error {
    let message = format!("The module for workbooks could not be started: {fault}.");
    if fault.is_left_out_of_bundle() { Error::configuration(message) } else { Error::invalid_input(message) }
}

/// Takes a `header_line`, and a `row_line` for each row.
pub async fn write(machine: &dyn Machine, lines: &str) -> Result<Vec<u8>> {
    machine.write_workbook(lines).await.map_err(|fault| match &*fault.code {
        "EFTYPE" => Error::too_large("The rows are more than a workbook can hold. Write CSV or JSON Lines."),
        _ => not_started(&fault),
    })
}

#[derive(Serialize)]
pub struct Column<'a> {
    pub name: &'a str,
    /// What its drop-down offers, if it has one.
    pub choices: Vec<String>,
}

pub fn header_line(columns: &[Column<'_>]) -> String {
    json::to_string(columns) + "\n"
}

/// Each cell is JSON: text, a number, a boolean, or a number and its format, such as `[45000,"yyyy-mm-dd"]`.
pub fn row_line(cells: &[String], is_marked: bool) -> String {
    format!("{{\"marked\":{is_marked},\"cells\":[{}]}}\n", cells.join(","))
}

/// The cell for a plain decimal, which then looks as it was typed. `None` for what only looks like a number and would
/// change as one, such as 007 or an id of more than the 15 digits that Excel keeps.
pub fn number_cell(text: &str) -> Option<String> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = digits.split_once('.').map_or((digits, None), |(whole, rest)| (whole, Some(rest)));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let decimals = fraction.map_or(0, str::len);
    let is_plain = is_digits(whole) && fraction.is_none_or(is_digits) && (whole == "0" || !whole.starts_with('0'));
    let point = if decimals > 0 { "." } else { "" };
    (is_plain && whole.len() + decimals <= 15).then(|| format!("[{text},\"0{point}{}\"]", "0".repeat(decimals)))
}
