//! Rows from files as people save them. A reader holds one row at a time, however large the file.

mod delimited;
mod json;
mod layout;
mod packed;
mod row;
pub mod spreadsheet;
mod stream;
mod wrapper;

use std::rc::Rc;

use encoding_rs::{Encoding, UTF_8};

use self::delimited::Table;
use self::json::JsonRows;
pub use self::row::{Field, Row, is_same_name, joined_text};
use self::stream::{Stream, not_in_encoding};
use crate::client::fs::workbook::Sheet;
use crate::client::fs::{self, Paths, Skipped, files};
use crate::host::File;
use crate::protocol::encoding::is_garbled;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::TEXT_BYTES;
use crate::protocol::text::{plain, quoted};

/// Excel's limit.
pub const MOST_COLUMNS: usize = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    Tsv,
    Jsonl,
    Json,
    Lines,
    Files,
}

impl Format {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "csv" => Self::Csv,
            "tsv" => Self::Tsv,
            "jsonl" => Self::Jsonl,
            "json" => Self::Json,
            "lines" => Self::Lines,
            "files" => Self::Files,
            _ => return None,
        })
    }

    /// What a file's extension says, for inputs and outputs alike.
    pub fn of_file(path: &str) -> Option<Self> {
        match &*fs::extension(path) {
            "tab" => Some(Self::Tsv),
            "ndjson" => Some(Self::Jsonl),
            "lines" | "files" => None,
            extension => Self::named(extension),
        }
    }
}

/// Whether a file's extension is that of a table which is not text.
pub fn is_binary_table(path: &str) -> bool {
    matches!(&*fs::extension(path), "xlsx" | "xls" | "ods" | "numbers" | "parquet")
}

/// Where rows come from. It can be read any number of times.
#[derive(Clone)]
pub struct Source<'a> {
    /// For messages.
    pub name: String,
    /// Present if the source is one file.
    pub real_path: Option<String>,
    /// What its folders and patterns covered that is not among its rows.
    pub skipped: Skipped,
    origin: Origin<'a>,
    format: Option<Format>,
    /// Present if the text is a workbook's sheet.
    sheet: Option<Sheet>,
    /// UTF-8 unless it is given. A byte-order mark overrides it.
    pub encoding: Option<&'static Encoding>,
    /// For a file whose cells are not passed on. It may hold bytes that cannot be decoded, as lines and whole files
    /// always may, and cells in columns that have no name.
    pub is_lenient: bool,
    /// The path of the list to read, in a JSON object that holds several.
    pub list: Option<String>,
    pub has_header: bool,
    /// The columns that the caller has named, which show where the header is.
    pub expected: Vec<String>,
    is_wanted: &'a dyn Fn(&Row) -> bool,
}

#[derive(Clone)]
enum Origin<'a> {
    Text(Rc<dyn File>),
    Files(&'a Paths<'a>, Vec<String>),
}

impl<'a> Source<'a> {
    /// Without a format, the name's extension or else the content decides.
    pub fn text(name: &str, file: Rc<dyn File>, format: Option<Format>) -> Result<Self> {
        if format.is_none() && is_binary_table(name) {
            return Err(Error::invalid_input(format!(
                "{} is neither text nor an .xlsx workbook without a password. Save it as one, or as CSV.",
                plain(name)
            )));
        }
        Ok(Self::new(name, Origin::Text(file), format.or(Format::of_file(name))))
    }

    /// One row for each file, with the columns `path` and `text`.
    pub fn files(name: &str, paths: &'a Paths<'a>, files: Vec<String>, skipped: Skipped) -> Self {
        Self { skipped, ..Self::new(name, Origin::Files(paths, files), Some(Format::Files)) }
    }

    fn new(name: &str, origin: Origin<'a>, format: Option<Format>) -> Self {
        Self {
            name: plain(name).into_owned(),
            real_path: None,
            skipped: Skipped::default(),
            origin,
            format,
            sheet: None,
            encoding: None,
            is_lenient: false,
            list: None,
            has_header: true,
            expected: Vec::new(),
            is_wanted: &|_| true,
        }
    }

    #[must_use]
    pub fn only(&self, is_wanted: &'a dyn Fn(&Row) -> bool) -> Self {
        Self { is_wanted, ..self.clone() }
    }

    pub fn is_files(&self) -> bool {
        matches!(self.origin, Origin::Files(..))
    }

    pub fn read(&self) -> Result<Reader<'_>> {
        self.open().map_err(|error| error.within(&self.name))
    }

    fn open(&self) -> Result<Reader<'_>> {
        let reader =
            |kind, header, form: &str| Reader { source: self, kind, form: form.into(), row: Row::under(header) };
        let header = |names: &[&str]| Some(names.iter().map(|&name| name.to_owned()).collect());
        let lines = |stream| reader(Kind::Lines(stream), header(&["text"]), "lines of text");
        let encoding = self.encoding.filter(|_| self.sheet.is_none()).unwrap_or(UTF_8);
        let mut stream = match &self.origin {
            Origin::Text(file) => Stream::open(file.clone(), encoding)?,
            Origin::Files(paths, files) => {
                return Ok(reader(Kind::Files(paths, files.iter()), header(&["path", "text"]), "whole files"));
            }
        };
        let opened = match self.format.or(json::looks_like_json(stream.rest()).then_some(Format::Json)) {
            Some(Format::Json | Format::Jsonl) => {
                self.check_decoding(&stream)?;
                let (rows, form) = JsonRows::open(&mut stream, self)?;
                reader(Kind::Json(stream, rows), None, &form)
            }
            Some(Format::Lines | Format::Files) => lines(stream),
            // A header in the wrong encoding is refused for that, and not for its looks.
            _ => match layout::find_table(&mut stream, self)
                .or_else(|error| self.check_decoding(&stream).and(Err(error)))?
            {
                Some((table, names)) => {
                    let form = self.form_of(&table);
                    reader(Kind::Table(stream, Box::new(table)), Some(names), &form)
                }
                None => lines(stream),
            },
        };
        if self.list.is_some() && !matches!(opened.kind, Kind::Json(_, JsonRows::WrappedArray)) {
            return Err(Error::invalid_input("It is not one JSON object, so leave out --list."));
        }
        Ok(opened)
    }

    /// Cells are passed on to the output, so none may be changed on the way in.
    fn check_decoding(&self, stream: &Stream) -> Result<()> {
        let line = stream.malformed_line.filter(|_| !self.is_lenient);
        line.map_or(Ok(()), |line| Err(not_in_encoding(&format!("Line {line}"), stream.encoding())))
    }

    fn form_of(&self, table: &Table) -> String {
        let form = match (&self.sheet, table.splitter.delimiter) {
            (Some(sheet), _) => format!("a workbook, sheet {}", quoted(&sheet.name)),
            (_, None) => "one column".to_owned(),
            (_, Some(b',')) => "CSV".to_owned(),
            (_, Some(b'\t')) => "TSV".to_owned(),
            (_, Some(other)) => format!("CSV split at {}", quoted(&char::from(other).to_string())),
        };
        let header = table.header_row.map_or("no header".to_owned(), |row| format!("header in row {row}"));
        let is_guessed = self.format.is_none() && self.expected.is_empty();
        format!("{form}, {header}{}", if is_guessed { " (if it is no table, set the format to lines)" } else { "" })
    }
}

pub struct Reader<'a> {
    source: &'a Source<'a>,
    kind: Kind<'a>,
    /// The format and the header, in words.
    form: String,
    row: Row,
}

enum Kind<'a> {
    Table(Stream, Box<Table>),
    Json(Stream, JsonRows),
    Lines(Stream),
    Files(&'a Paths<'a>, std::slice::Iter<'a, String>),
}

impl Reader<'_> {
    /// The names of the columns, unless each row has its own.
    pub fn header(&self) -> Option<&[String]> {
        self.row.header.as_deref()
    }

    /// Whether the rows are the items of a JSON list. Call it before the first.
    pub fn is_list(&self) -> bool {
        matches!(self.kind, Kind::Json(_, JsonRows::Array | JsonRows::WrappedArray))
    }

    /// What separates the cells, if this is a table in a text file.
    pub fn separator(&self) -> Option<char> {
        let Kind::Table(_, table) = &self.kind else { return None };
        table.splitter.delimiter.map(char::from)
    }

    /// How it was read, such as `tickets.csv as CSV, header in row 1`. Call it after the last row.
    pub fn describe(&self) -> String {
        let decoding = match &self.kind {
            Kind::Lines(stream) if stream.malformed_line.is_some() => {
                format!(", with some bytes that are not {} (see --encoding)", stream.encoding().name())
            }
            Kind::Table(stream, _) | Kind::Json(stream, _) | Kind::Lines(stream) if stream.encoding() != UTF_8 => {
                format!(", in {}", stream.encoding().name())
            }
            _ => String::new(),
        };
        format!("{} as {}{decoding}", self.source.name, self.form)
    }

    /// Empty rows are passed over. An error means that the rest cannot be read, and a single bad row has a `flaw`.
    pub fn next_row(&mut self) -> Result<Option<&Row>> {
        while self.advance()? {
            if (self.source.is_wanted)(&self.row) {
                return Ok(Some(&self.row));
            }
        }
        Ok(None)
    }

    fn advance(&mut self) -> Result<bool> {
        let (row, source) = (&mut self.row, self.source);
        row.clear();
        let is_read = match &mut self.kind {
            Kind::Table(stream, table) => table.read_row(stream, row),
            Kind::Json(stream, rows) => rows.read_row(stream, row),
            Kind::Lines(stream) => read_line(stream, row),
            Kind::Files(paths, files) => {
                Ok(files.next().map(|path| read_file(paths, path, source.encoding, row)).is_some())
            }
        };
        row.number += 1;
        let decoded = match &self.kind {
            Kind::Table(stream, _) | Kind::Json(stream, _) => source.check_decoding(stream),
            Kind::Lines(_) | Kind::Files(..) => Ok(()),
        };
        decoded.and(is_read).map_err(|error| error.within(&source.name))
    }
}

fn read_line(stream: &mut Stream, row: &mut Row) -> Result<bool> {
    let Some(length) = stream.next_line()? else { return Ok(false) };
    row.line = stream.line;
    row.push_cell(stream.rest()[..length].trim());
    if stream.malformed_line.is_some() && is_garbled(row.cell(0)) {
        row.flaw = Some(not_in_encoding("This", stream.encoding()));
    }
    stream.advance(length);
    Ok(true)
}

fn read_file(paths: &Paths<'_>, path: &str, encoding: Option<&'static Encoding>, row: &mut Row) {
    row.push_cell(path);
    let bytes = paths.input(path).and_then(|real| match paths.machine.file_info(&real) {
        Ok(info) if !info.is_file => Err(Error::invalid_input(format!("{} is not a file.", plain(path)))),
        _ => files::read_bytes(paths.machine, &real, TEXT_BYTES),
    });
    match bytes.as_ref().map(|bytes| encoding.unwrap_or(UTF_8).decode(bytes)) {
        Ok((text, ..)) if text.contains('\0') => row.flaw = Some(Error::invalid_input("This file is not text.")),
        Ok((text, used, true)) if is_garbled(&text) => row.flaw = Some(not_in_encoding("This", used)),
        Ok((text, ..)) => row.push_cell(&text),
        Err(error) => row.flaw = Some(error.clone()),
    }
}
