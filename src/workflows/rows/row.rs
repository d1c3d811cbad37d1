//! One row, whatever format it came in.

use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

use serde_json::value::RawValue;

use crate::protocol::error::Error;
use crate::protocol::json::{self, Pairs, Text};

#[derive(Default)]
pub struct Row {
    /// Counted from 1, leaving out the header and empty rows.
    pub number: u32,
    /// Where it starts in its file. 0 for a row that is a whole file.
    pub line: usize,
    /// Its number as a spreadsheet shows it, if it is a row of a table.
    pub sheet_row: Option<usize>,
    /// Why this row cannot be used.
    pub flaw: Option<Error>,
    /// `None` for JSON, where each row names its own fields.
    pub(super) header: Option<Rc<[String]>>,
    pub(super) text: String,
    pub(super) cells: Vec<Range<usize>>,
    pub(super) names: Vec<Range<usize>>,
    /// For a row of a workbook, the JSON of each cell's value. It is empty for text.
    pub(super) values: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field<'a> {
    Text(&'a str),
    Json(&'a str),
}

impl<'a> Field<'a> {
    /// As a spreadsheet would show it. Null is empty.
    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Json("null") => Cow::Borrowed(""),
            Self::Json(json) if json.starts_with('"') => {
                serde_json::from_str::<Text<'_>>(json).map_or(Cow::Borrowed(json), |text| text.0)
            }
            Self::Text(text) | Self::Json(text) => Cow::Borrowed(text),
        }
    }

    pub fn json(self) -> Cow<'a, str> {
        match self {
            Self::Text(text) => Cow::Owned(json::to_string(text)),
            Self::Json(json) => Cow::Borrowed(json),
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Json("{}" | "[]")) || self.text().trim().is_empty()
    }

    /// Of a JSON object.
    pub fn member(self, name: &str) -> Option<Self> {
        let Self::Json(json) = self else { return None };
        let (_, value) = members(json)?.into_iter().find(|(key, _)| is_same_name(key, name))?;
        Some(Self::Json(value.get()))
    }
}

/// Several fields as one text.
pub fn joined_text<'a>(fields: impl Iterator<Item = Field<'a>>) -> String {
    fields.map(Field::text).collect::<Vec<_>>().join(" · ")
}

pub(super) fn members(json: &str) -> Option<Pairs<'_, &RawValue>> {
    match serde_json::from_str(json).ok()? {
        json::Loose::<'_, &RawValue>::Object(members) => Some(members),
        _ => None,
    }
}

impl Row {
    pub(super) fn under(header: Option<Rc<[String]>>) -> Self {
        Self { header, ..Self::default() }
    }

    pub(super) fn clear(&mut self) {
        self.flaw = None;
        self.text.clear();
        self.cells.clear();
        self.names.clear();
        self.values.clear();
    }

    pub(super) fn store(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }

    pub(super) fn push_cell(&mut self, text: &str) {
        let cell = self.store(text);
        self.cells.push(cell);
    }

    pub(super) fn cell(&self, position: usize) -> &str {
        self.cells.get(position).and_then(|cell| self.text.get(cell.clone())).unwrap_or("")
    }

    /// The number of cells up to the last that holds something.
    pub(super) fn extent(&self) -> usize {
        (0..self.cells.len()).rfind(|&position| !self.cell(position).trim().is_empty()).map_or(0, |last| last + 1)
    }

    /// Whether it opens or closes a code block, as around a table that was copied from a chat.
    pub(super) fn is_fence(&self) -> bool {
        let language = self.cell(0).strip_prefix("```");
        self.extent() == 1 && language.is_some_and(|name| matches!(name, "" | "csv" | "tsv"))
    }

    pub fn is_ascii(&self) -> bool {
        self.text.is_ascii() && (self.header.is_some() || !self.text.contains("\\u"))
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn fields(&self) -> impl Iterator<Item = (&str, Field<'_>)> + Clone {
        let count = self.header.as_ref().map_or(self.names.len(), |header| header.len());
        (0..count).map(|position| match &self.header {
            Some(header) => (header[position].as_str(), Field::Text(self.cell(position))),
            None => (&self.text[self.names[position].clone()], Field::Json(self.cell(position))),
        })
    }

    /// Letter case matters only between names that differ in nothing else. In JSON, `a.b` also reaches into `a`.
    pub fn field(&self, name: &str) -> Option<Field<'_>> {
        let direct = |name: &str| {
            let exact = self.fields().find(|(own, _)| *own == name);
            exact.or_else(|| self.fields().find(|(own, _)| is_same_name(own, name))).map(|(_, field)| field)
        };
        direct(name).or_else(|| {
            let (first, rest) = name.split_once('.')?;
            rest.split('.').try_fold(direct(first)?, Field::member)
        })
    }

    pub fn is_from_workbook(&self) -> bool {
        !self.values.is_empty()
    }

    /// What lies behind a number, a date or a boolean that a workbook shows, as `workbook::row_line` takes it.
    pub fn workbook_value(&self, name: &str) -> Option<&str> {
        self.workbook_value_at(self.header.as_ref()?.iter().position(|own| own == name)?)
    }

    pub fn workbook_value_at(&self, position: usize) -> Option<&str> {
        self.text.get(self.values.get(position)?.clone()).filter(|value| !value.is_empty())
    }

    /// The number by which a person finds it: in a table the spreadsheet's, which counts the header and empty rows.
    pub fn position(&self) -> usize {
        self.sheet_row.unwrap_or(self.number as usize)
    }

    /// For messages.
    pub fn place(&self) -> String {
        match (self.sheet_row, self.line) {
            (None, line @ 1..) => format!("Line {line}"),
            _ => format!("Row {}", self.position()),
        }
    }
}

/// Whether two names differ only in letter case, or in the spaces, hyphens and underscores between their words.
pub fn is_same_name(first: &str, second: &str) -> bool {
    fn folded(name: &str) -> impl Iterator<Item = char> {
        let spaced = name.trim().chars().map(|letter| if matches!(letter, '_' | '-') { ' ' } else { letter });
        spaced.flat_map(char::to_lowercase)
    }
    folded(first).eq(folded(second))
}
