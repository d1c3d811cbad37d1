//! Rows from files as people save them. A reader holds one row at a time, however large the file.

mod delimited;
mod json;
mod layout;
mod row;
mod stream;

use std::rc::Rc;

use self::delimited::Table;
use self::json::JsonRows;
pub use self::row::{Field, Row, is_same_name};
use self::stream::Stream;
use crate::client::fs::{self, Paths, Skipped};
use crate::host::File;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::TEXT_BYTES;
use crate::protocol::text::plain;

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
            return Err(Error::invalid_input(format!("{} is not text. Export it as CSV.", plain(name))));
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
            has_header: true,
            expected: Vec::new(),
            is_wanted: &|_| true,
        }
    }

    #[must_use]
    pub fn only(&self, is_wanted: &'a dyn Fn(&Row) -> bool) -> Self {
        Self { is_wanted, ..self.clone() }
    }

    /// Whether nothing but its content says how to read it.
    pub fn is_undeclared(&self) -> bool {
        self.format.is_none() && self.expected.is_empty()
    }

    pub fn is_files(&self) -> bool {
        matches!(self.origin, Origin::Files(..))
    }

    pub fn read(&self) -> Result<Reader<'_>> {
        let (kind, header) = self.open().map_err(|error| error.within(&self.name))?;
        Ok(Reader { name: &self.name, is_wanted: self.is_wanted, kind, row: Row::under(header) })
    }

    fn open(&self) -> Result<(Kind<'_>, Option<Rc<[String]>>)> {
        let header = |names: &[&str]| Some(names.iter().map(|&name| name.to_owned()).collect());
        let mut stream = match &self.origin {
            Origin::Files(paths, files) => return Ok((Kind::Files(paths, files.iter()), header(&["path", "text"]))),
            Origin::Text(file) => Stream::open(file.clone())?,
        };
        let format = self.format.or(json::looks_like_json(stream.rest()).then_some(Format::Json));
        Ok(match format {
            Some(Format::Json | Format::Jsonl) => {
                let rows = JsonRows::open(&mut stream, format == Some(Format::Jsonl))?;
                (Kind::Json(stream, rows), None)
            }
            Some(Format::Lines | Format::Files) => (Kind::Lines(stream), header(&["text"])),
            _ => match layout::find_table(&mut stream, format, self.has_header, &self.expected)? {
                Some((table, names)) => (Kind::Table(stream, Box::new(table)), Some(names)),
                None => (Kind::Lines(stream), header(&["text"])),
            },
        })
    }
}

pub struct Reader<'a> {
    name: &'a str,
    is_wanted: &'a dyn Fn(&Row) -> bool,
    kind: Kind<'a>,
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

    /// How many lines above the header were taken for a title.
    pub fn title_lines(&self) -> usize {
        if let Kind::Table(_, table) = &self.kind { table.title_lines } else { 0 }
    }

    /// Empty rows are passed over. An error means that the rest cannot be read, and a single bad row has a `flaw`.
    pub fn next_row(&mut self) -> Result<Option<&Row>> {
        while self.advance()? {
            if (self.is_wanted)(&self.row) {
                return Ok(Some(&self.row));
            }
        }
        Ok(None)
    }

    fn advance(&mut self) -> Result<bool> {
        let row = &mut self.row;
        row.clear();
        let is_read = match &mut self.kind {
            Kind::Table(stream, table) => table.read_row(stream, row),
            Kind::Json(stream, rows) => rows.read_row(stream, row),
            Kind::Lines(stream) => read_line(stream, row),
            Kind::Files(paths, files) => Ok(files.next().map(|path| read_file(paths, path, row)).is_some()),
        };
        row.number += 1;
        is_read.map_err(|error| error.within(self.name))
    }
}

fn read_line(stream: &mut Stream, row: &mut Row) -> Result<bool> {
    let Some(length) = stream.next_line()? else { return Ok(false) };
    row.line = stream.line;
    row.push_cell(stream.rest()[..length].trim());
    stream.advance(length);
    Ok(true)
}

fn read_file(paths: &Paths<'_>, path: &str, row: &mut Row) {
    row.push_cell(path);
    let text = match paths.machine.file_info(&paths.input(path).unwrap_or_default()) {
        Ok(info) if !info.is_file => Err(Error::invalid_input(format!("{} is not a file.", plain(path)))),
        _ => paths.read_text(path, TEXT_BYTES),
    };
    match text {
        Ok(text) if text.contains('\0') => row.flaw = Some(Error::invalid_input("This file is not text.")),
        Ok(text) => row.push_cell(&text),
        Err(error) => row.flaw = Some(error),
    }
}
