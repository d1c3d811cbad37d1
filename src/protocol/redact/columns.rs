//! Secrets that are known by the header of their column, in a table that is given as text: CSV, TSV or Markdown.

use std::ops::Range;

use super::Found;
use super::names::{Setting, Telling, judge, telling};
use super::values::is_code;

/// A line that is longer before the telling name is prose or code.
const LONGEST_HEADER: usize = 1_024;
const LONGEST_TITLE: usize = 64;
/// A tab is spelled in two ways, like the end of a line.
const SEPARATORS: [&str; 5] = [",", ";", "|", "\t", r"\t"];

/// Reads the table whose header has the name at `name`, if there is one. Gives how far it read, since no other table
/// starts before there.
pub(super) fn find(text: &str, name: Range<usize>, found: &mut Vec<Found>) -> usize {
    let Some(table) = Table::around(text, name.clone()) else { return name.end };
    let (header, mut next) = table.line(table.header_start(name.start));
    let mut read_to = header.last().map_or(name.end, |cell| cell.end).max(name.end);
    let titles = || header.iter().map(|cell| &text[cell.clone()]);
    if header.len() < 2 || !titles().all(is_title) {
        return read_to;
    }
    let tellings: Vec<_> = titles().map(|title| telling(title).filter(|&telling| telling > Telling::Hint)).collect();
    while let Some(start) = next {
        let cells;
        (cells, next) = table.line(start);
        if cells.len() != header.len() {
            break;
        }
        read_to = start;
        found.extend(cells.into_iter().zip(&tellings).filter_map(|(cell, telling)| secret(text, cell, (*telling)?)));
    }
    read_to
}

fn is_title(cell: &str) -> bool {
    cell.len() <= LONGEST_TITLE && cell.chars().all(|letter| letter.is_alphanumeric() || " _-.#".contains(letter))
}

/// Lines of code can have the shape of a table, so an identifier, a call or a phrase stays.
fn secret(text: &str, span: Range<usize>, telling: Telling) -> Option<Found> {
    let value = Some(&text[span.clone()]).filter(|value| !value.contains(' ') && !is_code(value, true, false))?;
    let kind = if telling >= Telling::ShortPassword { "password" } else { "credential" };
    Some(Found { span, kind, certainty: judge(telling, Setting::Bare, value)? })
}

struct Table<'a> {
    text: &'a str,
    separator: &'static str,
    /// Whether it is within a JSON string, where a plain quotation mark ends it.
    is_escaped: bool,
}

impl<'a> Table<'a> {
    fn around(text: &'a str, name: Range<usize>) -> Option<Self> {
        let before = text[..name.start].trim_end_matches([' ', '"', '\\']);
        let after = text[name.end..].trim_start_matches([' ', '"']).trim_start_matches(r#"\""#);
        let separator = SEPARATORS.into_iter().find(|mark| after.starts_with(mark) || before.ends_with(mark))?;
        let rest = &after[..after.floor_char_boundary(LONGEST_HEADER)];
        let is_escaped = !rest.contains('\n');
        (!is_escaped || rest.contains(r"\n")).then_some(Self { text, separator, is_escaped })
    }

    fn header_start(&self, name: usize) -> usize {
        let starts_line = |&at: &usize| match &self.text.as_bytes()[..at] {
            [] | [.., b'\n'] => true,
            [.., b'\\', last] => self.is_escaped && *last == b'n',
            [.., last] => self.is_escaped && *last == b'"',
        };
        (name.saturating_sub(LONGEST_HEADER)..=name).rev().find(starts_line).unwrap_or(name)
    }

    /// The cells of a line, without their quotes, padding and a diff's mark, and where the next line starts.
    fn line(&self, start: usize) -> (Vec<Range<usize>>, Option<usize>) {
        let (quote, line_end) = if self.is_escaped { (r#"\""#, r"\n") } else { ("\"", "\n") };
        let bytes = self.text.as_bytes();
        let mut at = start + usize::from(matches!(bytes.get(start), Some(b'+' | b'-')));
        let (mut cells, mut cell_start, mut is_quoted) = (Vec::new(), at, false);
        loop {
            let is_at = |mark: &str| bytes[at..].starts_with(mark.as_bytes());
            let is_last = at == bytes.len() || (self.is_escaped && is_at("\""));
            if is_last || is_at(line_end) {
                cells.push(self.trimmed(cell_start..at, quote));
                return (cells, (!is_last).then_some(at + line_end.len()));
            }
            if !is_quoted && is_at(self.separator) {
                cells.push(self.trimmed(cell_start..at, quote));
                cell_start = at + self.separator.len();
            }
            is_quoted ^= is_at(quote);
            at = bytes.len().min(at + if self.is_escaped && is_at("\\") { 2 } else { 1 });
        }
    }

    fn trimmed(&self, cell: Range<usize>, quote: &str) -> Range<usize> {
        let whole = self.text.get(cell.clone()).unwrap_or_default();
        let rest = whole.trim_start_matches(['\u{feff}', ' ', '`']).trim_start_matches(quote);
        let start = cell.start + whole.len() - rest.len();
        start..start + rest.trim_end_matches(r"\r").trim_end_matches(['\r', ' ', '`']).trim_end_matches(quote).len()
    }
}
