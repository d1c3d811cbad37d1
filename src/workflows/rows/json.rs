//! JSON Lines, a JSON array, or JSON values one after another as `jq` prints them.

use serde::de::IgnoredAny;

use super::Row;
use super::row::members;
use super::stream::Stream;
use crate::protocol::error::{Error, Result};
use crate::protocol::json::{parse, string_end, tidy};
use crate::protocol::text::quoted;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum JsonRows {
    Lines,
    Array,
    Values,
}

/// Looks at the first two characters, since a line of a log can start with a bracket too.
pub(super) fn looks_like_json(text: &str) -> bool {
    let mut marks = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    matches!((marks.next(), marks.next()), (Some(b'{'), Some(b'"' | b'}')) | (Some(b'['), Some(b'{' | b'"' | b']')))
}

impl JsonRows {
    pub fn open(stream: &mut Stream, expects_lines: bool) -> Result<Self> {
        stream.skip(|byte| byte.is_ascii_whitespace())?;
        let text = stream.rest();
        let (first_line, others) = text.split_once(['\n', '\r']).unwrap_or((text, ""));
        let is_whole = serde_json::from_str::<IgnoredAny>(first_line).is_ok();
        if is_whole && !others.trim().is_empty() {
            return Ok(Self::Lines);
        }
        if text.starts_with('[') {
            stream.advance(1);
            return Ok(Self::Array);
        }
        if expects_lines && first_line.trim() != "{" {
            return Ok(Self::Lines);
        }
        let holds_rows = |json: &str| json.strip_prefix('[').is_some_and(|items| items.trim_start().starts_with('{'));
        let length = value_length(stream)?;
        let only = stream.rest()[length..].trim().is_empty().then(|| members(&stream.rest()[..length])).flatten();
        match only.iter().flatten().find(|(_, value)| holds_rows(value.get())) {
            Some((name, _)) => Err(Error::invalid_input(format!(
                "This is one object, with a list under {}. Save that list alone, or pass --format files to judge the \
                 whole file as one row.",
                quoted(name)
            ))),
            None => Ok(Self::Values),
        }
    }

    pub fn read_row(&mut self, stream: &mut Stream, row: &mut Row) -> Result<bool> {
        let length = if *self == Self::Lines {
            let Some(length) = stream.next_line()? else { return Ok(false) };
            length
        } else {
            match (stream.skip(|byte| byte.is_ascii_whitespace() || byte == b',')?, *self) {
                (None, Self::Array) => return Err(Error::invalid_input("The JSON array is never closed.")),
                (None, _) => return Ok(false),
                (Some(b']'), Self::Array) => {
                    stream.advance(1);
                    *self = Self::Values;
                    return match stream.skip(|byte| byte.is_ascii_whitespace())? {
                        None => Ok(false),
                        Some(_) => Err(Error::invalid_input(format!("Line {} follows the array's end.", stream.line))),
                    };
                }
                _ => value_length(stream)?,
            }
        };
        row.line = stream.line;
        match fill(row, stream.rest()[..length].trim_end_matches([',', ' '])) {
            // Only a line end says for certain where the next row starts.
            Err(error)
                if *self != Self::Lines && serde_json::from_str::<IgnoredAny>(&stream.rest()[..length]).is_err() =>
            {
                return Err(error.within(&format!("The item on line {}", row.line)));
            }
            filled => row.flaw = filled.err(),
        }
        stream.advance(length);
        Ok(true)
    }
}

fn fill(row: &mut Row, json: &str) -> Result<()> {
    let json = tidy(json)?;
    match members(&json) {
        Some(members) => {
            for (name, value) in members {
                row.push_cell(value.get());
                let name = row.store(&name);
                row.names.push(name);
            }
        }
        None => {
            parse::<IgnoredAny>(&json)?;
            let name = row.store("text");
            row.names.push(name);
            row.push_cell(&json);
        }
    }
    Ok(())
}

/// The length of the value that starts the stream, judged by its brackets alone.
fn value_length(stream: &mut Stream) -> Result<usize> {
    loop {
        let bytes = stream.rest().as_bytes();
        let (mut at, mut depth) = (0, 0usize);
        while let Some(&byte) = bytes.get(at) {
            match byte {
                b',' | b']' | b'\n' | b'\r' if depth == 0 && at > 0 => return Ok(at),
                b'"' => at = string_end(bytes, at) - 1,
                b'{' | b'[' => depth += 1,
                b'}' | b']' if depth <= 1 => return Ok(at + 1),
                b'}' | b']' => depth -= 1,
                _ => {}
            }
            at += 1;
        }
        if !stream.extend()? {
            return Ok(stream.rest().len());
        }
    }
}
