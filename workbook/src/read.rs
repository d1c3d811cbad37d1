//! A sheet as CSV, in which each record is the row of the same number.

use std::io::{self, Cursor, Read};
use std::iter::repeat_n;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use serde_json::json;
use zip::ZipArchive;

use crate::Refusal;
use crate::cell::Cells;

/// Real workbooks unpack to 5 to 30 times their size, and a zip bomb to 1,000 times.
const MOST_GROWTH: u64 = 200;
const ALWAYS_UNPACKED_BYTES: u64 = 32 << 20;
const MOST_UNPACKED_BYTES: u64 = 1 << 30;
const MOST_ROWS: u32 = 1_048_576;
const MOST_COLUMNS: u32 = 16_384;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// A row that holds something.
struct Filled {
    row: u32,
    first_column: u32,
    last_column: u32,
    csv: String,
}

/// Without a name it reads the one visible sheet that holds anything. If it cannot tell which is meant, `read` is null.
pub fn sheet(bytes: &[u8], wanted: Option<&str>, max_bytes: usize) -> Result<String, Refusal> {
    refuse_bomb(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let is_wanted =
        |name: &str| wanted.is_some_and(|wanted| name.trim().to_lowercase() == wanted.trim().to_lowercase());
    let named = sheets.iter().map(|sheet| &sheet.name).find(|name| is_wanted(name));
    let mut choices = Vec::new();
    for sheet in sheets.iter().filter(|sheet| named.is_none() && sheet.visible == SheetVisible::Visible) {
        if holds_anything(&mut workbook, &sheet.name)? {
            choices.push(&sheet.name);
        }
    }
    let read = named.or(choices.first().copied().filter(|_| wanted.is_none() && choices.len() == 1));
    let rows = read.map(|name| filled_rows(&mut workbook, name, max_bytes)).transpose()?.unwrap_or_default();

    // Empty columns on the left are a margin.
    let margin = rows.iter().map(|row| row.first_column).min().unwrap_or(0);
    let width = rows.iter().map(|row| row.last_column + 1 - margin).max().unwrap_or(0);
    let mut text = format!("{}\n", json!({ "read": read, "choices": choices, "width": width }));
    let mut rows_written = 0;
    for Filled { row, first_column, csv, .. } in rows {
        text.extend(repeat_n('\n', (row - rows_written) as usize));
        text.extend(repeat_n(',', (first_column - margin) as usize));
        text.extend([&csv, "\n"]);
        rows_written = row + 1;
        if text.len() > max_bytes {
            return Err(Refusal::TooLarge);
        }
    }
    Ok(text)
}

/// The sizes that a zip declares may be false, so what it holds is unpacked and counted.
fn refuse_bomb(bytes: &[u8]) -> Result<(), Refusal> {
    let mut room = (MOST_GROWTH * bytes.len() as u64).clamp(ALWAYS_UNPACKED_BYTES, MOST_UNPACKED_BYTES);
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let size = match entry.size() {
            declared if declared > room => declared,
            _ => io::copy(&mut entry.take(room + 1), &mut io::sink())?,
        };
        room = room.checked_sub(size).ok_or(Refusal::TooLarge)?;
    }
    Ok(())
}

fn holds_anything(workbook: &mut Workbook<'_>, sheet: &str) -> Result<bool, Refusal> {
    let mut reader = workbook.worksheet_cells_reader(sheet)?;
    while let Some(cell) = reader.next_cell()? {
        if *cell.get_value() != DataRef::Empty {
            return Ok(true);
        }
    }
    Ok(false)
}

fn filled_rows(workbook: &mut Workbook<'_>, sheet: &str, max_bytes: usize) -> Result<Vec<Filled>, Refusal> {
    let counts_from_1904 = workbook.has_1904_epoch();
    let mut reader = workbook.worksheet_cells_reader(sheet)?;
    let cells = Cells::new(reader.styles(), counts_from_1904);
    let (mut rows, mut room) = (Vec::<Filled>::new(), max_bytes);
    while let Some((cell, style)) = reader.next_cell_with_style_id()? {
        let ((row, column), mut text) = (cell.get_position(), cells.spell(cell.get_value(), style));
        if text.is_empty() {
            continue;
        }
        let is_in_order = rows.last().is_none_or(|last| (last.row, last.last_column) < (row, column));
        if !is_in_order || row >= MOST_ROWS || column >= MOST_COLUMNS {
            return Err(Refusal::Malformed);
        }
        if text.bytes().any(|byte| matches!(byte, b'"' | b',' | b'\n' | b'\r')) {
            text = format!("\"{}\"", text.replace('"', "\"\""));
        }
        room = room.checked_sub(text.len()).ok_or(Refusal::TooLarge)?;
        match rows.last_mut().filter(|last| last.row == row) {
            Some(last) => {
                let commas = (column - last.last_column) as usize;
                room = room.checked_sub(commas).ok_or(Refusal::TooLarge)?;
                last.csv.extend(repeat_n(',', commas));
                last.csv.push_str(&text);
                last.last_column = column;
            }
            None => rows.push(Filled { row, first_column: column, last_column: column, csv: text }),
        }
    }
    Ok(rows)
}
