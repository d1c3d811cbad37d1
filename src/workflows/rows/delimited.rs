//! CSV, TSV and other tables with a separator.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::Row;
use super::stream::Stream;
use crate::client::fs::workbook::VALUE_MARK;
use crate::protocol::error::{Error, Result};

/// Splits one record at a time.
pub(super) struct Splitter {
    /// `None` for a table with one column, whose commas are text.
    pub delimiter: Option<u8>,
    /// Whether the text is a workbook's sheet, whose cells may carry their values.
    is_sheet: bool,
    parser: csv_core::Reader,
    unquoted: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    pub fn new(delimiter: Option<u8>, is_sheet: bool) -> Self {
        // UTF-8 never holds the byte 0xff.
        let parser = ReaderBuilder::new().delimiter(delimiter.unwrap_or(0xff)).build();
        Self { delimiter, is_sheet, parser, unquoted: vec![0; 1 << 12], ends: vec![0; 64] }
    }

    /// Reads the record that starts `text` into `row`, and gives its length without its line end. Gives `None` if it
    /// may go on past `text`.
    pub fn split(&mut self, text: &str, is_last: bool, row: &mut Row) -> Option<usize> {
        let length = self.split_cells(text, is_last, row)?;
        for cell in row.cells.iter_mut().filter(|_| self.is_sheet) {
            let mark = row.text.get(cell.clone()).and_then(|text| text.find(VALUE_MARK)).map(|at| cell.start + at);
            row.values.push(mark.map_or(0..0, |mark| mark + VALUE_MARK.len_utf8()..cell.end));
            cell.end = mark.unwrap_or(cell.end);
        }
        Some(length)
    }

    fn split_cells(&mut self, text: &str, is_last: bool, row: &mut Row) -> Option<usize> {
        row.clear();
        let first_line = memchr::memchr2(b'\n', b'\r', text.as_bytes()).or(is_last.then_some(text.len()))?;
        if text.as_bytes()[..first_line].contains(&b'"') {
            let length = self.parse(text, is_last, row)?;
            if self.is_quoted_soundly(&text[..length], row) {
                return Some(length);
            }
            // The parser takes any text, and would drop these quotes or join this row to the next ones.
            row.clear();
            if self.delimiter.is_some_and(|delimiter| delimiter != b'\t') {
                row.flaw = Some(Error::invalid_input(
                    "A cell opens a quote and does not end with one. Close it, and double any quote inside it.",
                ));
            }
        }
        row.text.push_str(&text[..first_line]);
        let mut start = 0;
        for end in memchr::memchr_iter(self.delimiter.unwrap_or(0xff), row.text.as_bytes()).chain([first_line]) {
            row.cells.push(start..end);
            start = end + 1;
        }
        Some(first_line)
    }

    fn parse(&mut self, text: &str, is_last: bool, row: &mut Row) -> Option<usize> {
        self.parser.reset();
        let (mut read, mut written, mut cells) = (0, 0, 0);
        loop {
            let (outcome, more_read, more_written, more_cells) = self.parser.read_record(
                &text.as_bytes()[read..],
                &mut self.unquoted[written..],
                &mut self.ends[cells..],
            );
            (read, written, cells) = (read + more_read, written + more_written, cells + more_cells);
            match outcome {
                ReadRecordResult::Record | ReadRecordResult::End => break,
                _ if read == text.len() && !is_last => return None,
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.unquoted.resize(2 * self.unquoted.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
            }
        }
        row.text.push_str(std::str::from_utf8(&self.unquoted[..written]).unwrap_or_default());
        let mut start = 0;
        row.cells.extend(self.ends[..cells].iter().map(|&end| std::mem::replace(&mut start, end)..end));
        Some(text.get(..read)?.trim_end_matches(['\r', '\n']).len())
    }

    /// Whether writing the cells again would give the record back, but for spaces after a closing quote.
    fn is_quoted_soundly(&self, record: &str, row: &Row) -> bool {
        let rest = (0..row.cells.len()).try_fold(record.trim_start_matches('\u{feff}'), |rest, position| {
            let cell = row.cell(position);
            let rest = match rest.strip_prefix('"') {
                None => rest.get(cell.len()..)?,
                Some(inside) => {
                    let past_words = cell.trim_end_matches(' ').len() + cell.matches('"').count();
                    let closed = inside.get(past_words..)?.trim_start_matches(' ').strip_prefix('"')?;
                    closed.trim_start_matches(' ')
                }
            };
            if rest.is_empty() { Some(rest) } else { rest.strip_prefix(char::from(self.delimiter?)) }
        });
        rest == Some("")
    }
}

pub(super) struct Table {
    pub splitter: Splitter,
    pub width: usize,
    /// The header as it is spelled, which comes again where files have been joined.
    pub header_line: String,
    /// Its number in a spreadsheet, if there is a header.
    pub header_row: Option<usize>,
    /// How many lines so far are not rows of a spreadsheet, as when a cell has several.
    pub extra_lines: usize,
    /// The header has a space after each separator, so such spaces are no part of a cell.
    pub is_padded: bool,
}

impl Table {
    pub fn read_row(&mut self, stream: &mut Stream, row: &mut Row) -> Result<bool> {
        while stream.skip(|byte| matches!(byte, b'\n' | b'\r'))?.is_some() {
            let Some(length) = self.splitter.split(stream.rest(), stream.is_at_end, row) else {
                stream.extend()?;
                continue;
            };
            let is_header =
                self.width > 1 && stream.rest()[..length].trim_start_matches('\u{feff}') == self.header_line;
            row.line = stream.line;
            row.sheet_row = Some(stream.line - self.extra_lines);
            stream.advance(length);
            self.extra_lines += stream.line - row.line;
            if self.is_padded {
                for cell in row.cells.iter_mut().skip(1) {
                    cell.start += usize::from(row.text.get(cell.clone()).is_some_and(|text| text.starts_with(' ')));
                }
            }
            let extent = row.extent();
            if extent > self.width && row.flaw.is_none() {
                row.flaw = Some(Error::invalid_input(format!(
                    "It has {extent} cells, and the header has {}. Put quotes around a cell that holds the separator.",
                    self.width
                )));
            }
            if extent > 0 && !is_header && !row.is_fence() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
