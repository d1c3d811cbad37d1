//! Works out a table's separator and header from its first rows.

use std::rc::Rc;

use indexmap::IndexSet;

use super::delimited::{Splitter, Table};
use super::stream::{Stream, count_lines};
use super::{MOST_COLUMNS, Row, Source, is_same_name};
use crate::protocol::error::{Error, Result};
use crate::protocol::text::quoted;

/// Where two fit equally well, the earlier is less likely to be part of the text.
const DELIMITERS: [u8; 4] = *b"\t;,|";
const SAMPLED_ROWS: usize = 60;
const MOST_TITLE_ROWS: usize = 12;
const LONGEST_NAME: usize = 40;

struct Sampled {
    row: Row,
    start: usize,
    end: usize,
    precedes_empty_row: bool,
}

/// One way to read the start of a file.
struct Reading {
    delimiter: Option<u8>,
    rows: Vec<Sampled>,
    header: usize,
    /// How many of the caller's columns the header has.
    matches: usize,
    /// How many rows from the header on are as wide as it.
    agreeing: usize,
}

/// Moves the stream past the header. Gives `None` if nothing says that this is a table and it does not look like one.
pub(super) fn find_table(stream: &mut Stream, source: &Source<'_>) -> Result<Option<(Table, Rc<[String]>)>> {
    let Source { format, has_header, ref expected, ref sheet, .. } = *source;
    let declared = match stream.rest().as_bytes() {
        _ if sheet.is_some() => None,
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter @ ..0x80, b'\r' | b'\n', ..] => Some(*delimiter),
        _ => None,
    };
    stream.advance(if declared.is_some() { "sep=;".len() } else { 0 });
    let read = |delimiter| Reading::new(stream, delimiter, source);
    let (table, single) = if sheet.is_some() {
        (read(Some(b',')), None)
    } else {
        let candidates = declared.as_ref().map_or(&DELIMITERS[..], std::slice::from_ref);
        let tables = candidates.iter().filter_map(|&delimiter| read(Some(delimiter))).filter(Reading::is_table);
        (tables.min_by_key(|reading| std::cmp::Reverse((reading.matches, reading.agreeing))), read(None))
    };

    let is_named = |reading: &Reading| reading.matches > 0;
    let best = match (table, single) {
        (Some(table), _) if is_named(&table) => table,
        (_, Some(single)) if is_named(&single) => single,
        (Some(table), _) if format.is_some() || declared.is_some() || table.is_plainly_table() => table,
        (_, Some(single)) if format.is_some() => single,
        (_, None) if format.is_some() && !stream.is_at_end => {
            return Err(Error::invalid_input("The first line is too long to be a header."));
        }
        _ => return Ok(None),
    };

    let Sampled { row: first, start, end, .. } = &best.rows[best.header];
    let width = match sheet {
        Some(sheet) => sheet.width,
        None if has_header && !source.is_lenient => best.named_width(),
        None => first.cells.len(),
    };
    if width > MOST_COLUMNS {
        return Err(Error::too_large(format!("It has {width} columns, and the limit is {MOST_COLUMNS}.")));
    }
    if has_header && best.matches == 0 && best.header_seems_to_be_data() {
        return Err(Error::invalid_input(
            "The first row seems to be data. Add a row of column names, or pass --no-header, which names the columns \
             1, 2 and so on. If it is the header, name one of its columns with --column or --id.",
        ));
    }
    let names = column_names(has_header.then_some(first), width, expected)?;
    let header_line = if has_header { stream.rest()[*start..*end].to_owned() } else { String::new() };
    let is_padded = (1..width).all(|position| first.cell(position).starts_with(' '));
    // A spreadsheet does not show the line that declares the separator.
    let lines_within = |Sampled { start, end, .. }: &Sampled| count_lines(&stream.rest().as_bytes()[*start..*end]);
    let passed = &best.rows[..best.header + usize::from(has_header)];
    let extra_lines = usize::from(declared.is_some()) + passed.iter().map(lines_within).sum::<usize>();
    stream.advance(if has_header { *end } else { 0 });
    let header_row = has_header.then(|| stream.line - extra_lines);
    let splitter = Splitter::new(best.delimiter, sheet.is_some());
    Ok(Some((Table { splitter, width, header_line, header_row, extra_lines, is_padded }, names)))
}

/// An empty name becomes the column's number, and a repeated one gains it.
fn column_names(header: Option<&Row>, width: usize, expected: &[String]) -> Result<Rc<[String]>> {
    let mut names = IndexSet::new();
    for number in 1..=width {
        let mut name = match header.map_or("", |header| header.cell(number - 1).trim()) {
            "" => number.to_string(),
            name => name.to_owned(),
        };
        while names.contains(&name) {
            if expected.iter().any(|wanted| is_same_name(wanted, &name)) {
                return Err(Error::invalid_input(format!("Two columns are named {}. Rename one.", quoted(&name))));
            }
            name = format!("{name} ({number})");
        }
        names.insert(name);
    }
    Ok(names.into_iter().collect())
}

impl Reading {
    fn new(stream: &Stream, delimiter: Option<u8>, source: &Source<'_>) -> Option<Self> {
        let Source { has_header, ref expected, ref sheet, .. } = *source;
        let rows = sample(stream, Splitter::new(delimiter, sheet.is_some()));
        let count_matches = |Sampled { row, .. }: &Sampled| {
            let is_present =
                |name: &&String| (0..row.cells.len()).any(|position| is_same_name(row.cell(position), name));
            expected.iter().filter(is_present).count()
        };
        let share = |width| rows.iter().filter(|sampled| sampled.row.cells.len() == width).count();
        let usual = rows.iter().map(|sampled| sampled.row.cells.len()).max_by_key(|&width| (share(width), width))?;
        let usual = usual.min(rows.iter().map(|sampled| sampled.row.extent()).max()?);

        let top = &rows[..rows.len().min(if has_header { MOST_TITLE_ROWS } else { 1 })];
        // A title is much narrower than the table, or somewhat narrower and set apart from it.
        let is_title = |Sampled { row, precedes_empty_row, .. }: &Sampled| {
            2 * row.extent() <= usual || row.extent() < usual && *precedes_empty_row
        };
        // Names right above wider rows are no title, but a header over cells whose separators lack their quotes.
        let Sampled { row: first, precedes_empty_row, .. } = &top[0];
        let is_name = |cell: &str| cell.starts_with(char::is_alphabetic) && !cell.contains([' ', ':']);
        let starts_with_names = sheet.is_none()
            && !precedes_empty_row
            && first.cells.len() > 1
            && (0..first.cells.len()).all(|position| is_name(first.cell(position)));
        let by_shape = top.iter().position(|sampled| starts_with_names || !is_title(sampled)).unwrap_or(0);
        let rank = |&position: &usize| (std::cmp::Reverse(count_matches(&top[position])), position != by_shape);
        // A lone cell that matches further down is a value.
        let header = (0..if delimiter.is_some() { top.len() } else { 1 }).min_by_key(rank)?;
        let matches = count_matches(&rows[header]);
        let is_agreeing =
            |sampled: &&Sampled| sampled.row.flaw.is_none() && sampled.row.cells.len() == rows[header].row.cells.len();
        Some(Self { delimiter, header, matches, agreeing: rows[header..].iter().filter(is_agreeing).count(), rows })
    }

    /// Columns at the end that have no name count only if the rows fill them.
    fn named_width(&self) -> usize {
        let header = &self.rows[self.header].row;
        let filled = self.rows[self.header..].iter().filter(|sampled| sampled.row.extent() == header.cells.len());
        if 2 * filled.count() >= self.rows.len() - self.header { header.cells.len() } else { header.extent() }
    }

    /// Under a one-word header, sentences with commas would otherwise pass for a title and a table.
    fn is_table(&self) -> bool {
        let has_names = self.header == 0 || self.matches > 0 || self.has_tidy_header();
        self.rows[self.header].row.cells.len() > 1 && has_names
    }

    fn has_tidy_header(&self) -> bool {
        let header = &self.rows[self.header].row;
        let is_name = |cell: &str| cell.len() <= LONGEST_NAME && !cell.starts_with(' ') && !cell.ends_with(['.', '!']);
        (0..header.cells.len()).all(|position| is_name(header.cell(position)))
            && 10 * self.agreeing >= 8 * (self.rows.len() - self.header)
    }

    /// Taking data for a header would lose that row.
    fn header_seems_to_be_data(&self) -> bool {
        let header = &self.rows[self.header].row;
        let first = header.cell(0).trim();
        let is_long = |cell: &str| cell.split_whitespace().count() > 3;
        let is_sentence = first.ends_with(['.', '!', '?', '。', '！', '？']) || is_long(first);
        // A survey's columns are named by questions, and a wide table's by anything.
        let is_prose = |cell: &str| header.extent() <= 3 && is_long(cell) && !cell.ends_with(['?', ':', ')']);
        let is_address = |cell: &str| {
            let is_email = cell.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'));
            !cell.contains(' ') && (is_email || cell.contains("://"))
        };
        let shape = |cell: &str| cell.trim().replace(|letter: char| letter.is_ascii_digit(), "");
        // Such as T-101 above T-102, or a label above the same label. The header comes again in joined files.
        let is_alike = |row: &Row| {
            let is_numbered_alike = shape(first) != first && shape(first) == shape(row.cell(0));
            let is_repeated = |at| !row.cell(at).trim().is_empty() && row.cell(at) == header.cell(at);
            row.text.trim_start_matches('\u{feff}') != header.text
                && (is_numbered_alike || (0..header.extent()).any(is_repeated))
        };
        first.parse::<f64>().is_ok_and(f64::is_finite)
            || header.cells.len() == 1 && is_sentence
            || (0..header.extent()).map(|at| header.cell(at).trim()).any(|cell| is_prose(cell) || is_address(cell))
            || self.rows[self.header + 1..].iter().any(|sampled| is_alike(&sampled.row))
    }

    fn is_plainly_table(&self) -> bool {
        // The lines of a log often have separators, and start with a date.
        let is_dated = self.rows[self.header].row.cell(0).starts_with(|first: char| first.is_ascii_digit());
        self.agreeing > 1 && self.has_tidy_header() && !is_dated
    }
}

fn sample(stream: &Stream, mut splitter: Splitter) -> Vec<Sampled> {
    let text = stream.rest();
    let (mut rows, mut end) = (Vec::<Sampled>::new(), 0);
    while rows.len() < SAMPLED_ROWS {
        let start = text.len() - text[end..].trim_start_matches(['\r', '\n']).len();
        let mut row = Row::default();
        let Some(length) = splitter.split(&text[start..], stream.is_at_end, &mut row).filter(|&length| length > 0)
        else {
            break;
        };
        if let Some(last) = rows.last_mut() {
            last.precedes_empty_row |= row.extent() == 0 || !matches!(&text[end..start], "\n" | "\r" | "\r\n");
        }
        end = start + length;
        if row.extent() > 0 && !row.is_fence() {
            rows.push(Sampled { row, start, end, precedes_empty_row: false });
        }
    }
    rows
}
