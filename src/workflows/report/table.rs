//! A table with a heading, which a terminal and a page both show.

use std::fmt;

use crate::protocol::text::{html_escaped, plain, shortened, table};

const WIDEST_CELL_IN_A_TERMINAL: usize = 48;
/// The alignment of a column that holds a row's own text. Only a page shows it, since what a command prints ends up in
/// logs and transcripts.
const ROW_TEXT: char = 't';

#[derive(Clone, Copy, Default)]
pub enum Tone {
    #[default]
    Plain,
    Right,
    Wrong,
    Marked,
}

pub struct Cell {
    text: String,
    tone: Tone,
}

impl Cell {
    pub fn new(text: impl ToString, tone: Tone) -> Self {
        Self { text: text.to_string(), tone }
    }

    pub fn of(text: impl ToString) -> Self {
        Self::new(text, Tone::Plain)
    }

    /// Zero is left plain.
    pub fn count(count: u32, tone: Tone) -> Self {
        Self::new(count, if count == 0 { Tone::Plain } else { tone })
    }
}

/// A table with no rows is not shown, nor a column with nothing in it.
#[derive(Default)]
pub struct Table {
    pub heading: String,
    pub caption: String,
    /// Each one's name, and `l` or `r` for its alignment, or `t` for a row's own text.
    pub columns: Vec<(String, char)>,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    pub fn new(heading: &str, caption: &str, names: &[&str], alignment: &str) -> Self {
        let columns = names.iter().map(|&name| name.to_owned()).zip(alignment.chars()).collect();
        Self { heading: heading.to_owned(), caption: caption.to_owned(), columns, rows: Vec::new() }
    }

    #[must_use]
    pub fn with_rows(self, rows: impl Iterator<Item = Vec<Cell>>) -> Self {
        Self { rows: rows.collect(), ..self }
    }

    fn filled_columns(&self) -> impl Iterator<Item = (usize, &(String, char))> {
        self.columns.iter().enumerate().filter(|(at, _)| self.rows.iter().any(|row| !row[*at].text.is_empty()))
    }

    pub(super) fn to_html(&self) -> String {
        let columns: Vec<_> = self.filled_columns().map(|(at, (name, side))| (at, html_escaped(name), side)).collect();
        let (heading, caption) = (html_escaped(&self.heading), html_escaped(&self.caption));
        let mut html = format!("<section><h2>{heading}</h2><p class='small'>{caption}</p><div><table><thead><tr>");
        html.extend(columns.iter().map(|(_, name, side)| format!("<th class='{side}'>{name}</th>")));
        html += "<tbody>";
        for row in &self.rows {
            html += "\n<tr>";
            for (at, name, side) in &columns {
                let Cell { text, tone } = &row[*at];
                let tone = ["", " right", " wrong", " marked"][*tone as usize];
                html += &format!("<td class='{side}{tone}' data-name=\"{name}\">{}</td>", html_escaped(text));
            }
        }
        html + "</table></div></section>\n"
    }
}

impl fmt::Display for Table {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rows.is_empty() {
            return Ok(());
        }
        let columns: Vec<_> = self.filled_columns().filter(|(_, (_, side))| *side != ROW_TEXT).collect();
        let line = |row: &Vec<Cell>| {
            columns.iter().map(|(at, _)| shortened(&row[*at].text, WIDEST_CELL_IN_A_TERMINAL)).collect()
        };
        let names = columns.iter().map(|(_, (name, _))| name.clone()).collect();
        let lines: Vec<_> = [names].into_iter().chain(self.rows.iter().map(line)).collect();
        let alignment: String = columns.iter().map(|(_, (_, side))| side).collect();
        write!(to, "\n{}. {}\n{}", plain(&self.heading), plain(&self.caption), table(&alignment, &lines))
    }
}
