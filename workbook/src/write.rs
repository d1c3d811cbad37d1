//! A table as a workbook. No cell is ever written as a formula.

use std::collections::HashMap;

use rust_xlsxwriter::utility::cell_range_absolute;
use rust_xlsxwriter::{DataValidation, Format, Formula, Workbook, Worksheet};
use serde::Deserialize;

use crate::Refusal;

/// A hidden sheet holds what the drop-downs offer, since a list written in place can have no comma and 255 characters.
const CHOICES_SHEET: &str = "Choices";
const MARKED_COLOUR: u32 = 0xff_f2_cc;
/// In characters.
const NARROWEST: usize = 10;
const WIDEST: usize = 60;

#[derive(Deserialize)]
struct Column {
    name: String,
    /// What its drop-down offers, if it has one.
    choices: Vec<String>,
}

#[derive(Deserialize)]
struct Row {
    marked: bool,
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Cell {
    Text(String),
    Number(f64),
    /// With the code of its number format, such as `yyyy-mm-dd`.
    Formatted(f64, String),
    Truth(bool),
}

pub fn workbook(lines: &[u8]) -> Result<Vec<u8>, Refusal> {
    let mut lines = str::from_utf8(lines)?.lines();
    let columns: Vec<Column> = serde_json::from_str(lines.next().unwrap_or_default())?;
    let mut sheet = Worksheet::new();
    let mut widths: Vec<_> = columns.iter().map(|column| column.name.chars().count()).collect();
    let mut formats = HashMap::new();
    let mut last_row = 0;
    for line in lines {
        let Row { marked, cells } = serde_json::from_str(line)?;
        last_row += 1;
        for ((column, cell), width) in (0..).zip(cells).zip(&mut widths) {
            let code = match &cell {
                // This format keeps a cell text when it is edited.
                Cell::Text(text) if !text.is_empty() => "@",
                Cell::Formatted(_, code) => code,
                _ => "",
            };
            *width = (*width).max(if let Cell::Text(text) = &cell { text.chars().count() } else { code.len() });
            let format = formats.entry((code.to_owned(), marked)).or_insert_with(|| cell_format(code, marked));
            match cell {
                Cell::Text(text) => sheet.write_string_with_format(last_row, column, text, format),
                Cell::Number(number) | Cell::Formatted(number, _) => {
                    sheet.write_number_with_format(last_row, column, number, format)
                }
                Cell::Truth(truth) => sheet.write_boolean_with_format(last_row, column, truth, format),
            }?;
        }
    }

    let bold = Format::new().set_bold();
    for ((position, column), width) in (0..).zip(&columns).zip(widths) {
        sheet.write_string_with_format(0, position, &column.name, &bold)?;
        // The filter's button takes some room.
        sheet.set_column_width(position, (width + 3).clamp(NARROWEST, WIDEST) as f64)?;
    }
    sheet.set_name("Answers")?.set_freeze_panes(1, 0)?;
    sheet.autofilter(0, 0, last_row, u16::try_from(columns.len().saturating_sub(1))?)?;
    let choices = add_drop_downs(&mut sheet, &columns, last_row.max(1))?;
    let mut workbook = Workbook::new();
    for sheet in [sheet].into_iter().chain(choices) {
        workbook.push_worksheet(sheet);
    }
    Ok(workbook.save_to_buffer()?)
}

fn cell_format(code: &str, is_marked: bool) -> Format {
    let format = if code.is_empty() { Format::new() } else { Format::new().set_num_format(code) };
    if is_marked { format.set_background_color(MARKED_COLOUR) } else { format }
}

/// Gives the sheet of choices, if there are any.
fn add_drop_downs(sheet: &mut Worksheet, columns: &[Column], last_row: u32) -> Result<Option<Worksheet>, Refusal> {
    let mut hidden = None;
    for (position, Column { choices, .. }) in (0..).zip(columns).filter(|(_, column)| !column.choices.is_empty()) {
        let hidden = hidden.get_or_insert_with(Worksheet::new).set_name(CHOICES_SHEET)?.set_hidden(true);
        for (row, choice) in (0..).zip(choices) {
            hidden.write_string(row, position, choice)?;
        }
        let range = cell_range_absolute(0, position, choices.len() as u32 - 1, position);
        let list = DataValidation::new().allow_list_formula(Formula::new(format!("={CHOICES_SHEET}!{range}")));
        sheet.add_data_validation(1, position, last_row, position, &list)?;
    }
    Ok(hidden)
}
