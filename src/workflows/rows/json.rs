//! JSON Lines, a JSON array, or JSON values one after another as `jq` prints them.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use super::row::members;
use super::stream::Stream;
use super::wrapper::{self, Wrapper};
use super::{Format, Row, Source};
use crate::client::fs::MemoryFile;
use crate::protocol::error::{Error, Result};
use crate::protocol::json::{parse, string_end, tidy};
use crate::protocol::text::quoted;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum JsonRows {
    Lines,
    Array,
    /// An array within an object, whose remainder is not read.
    WrappedArray,
    Values,
}

/// Looks at the first two characters, since a line of a log can start with a bracket too.
pub(super) fn looks_like_json(text: &str) -> bool {
    let mut marks = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    matches!((marks.next(), marks.next()), (Some(b'{'), Some(b'"' | b'}')) | (Some(b'['), Some(b'{' | b'"' | b']')))
}

impl JsonRows {
    /// Also says in a few words what it found.
    pub fn open(stream: &mut Stream, source: &Source<'_>) -> Result<(Self, String)> {
        let first = stream.skip(|byte| byte.is_ascii_whitespace())?;
        let (first_line, others) = stream.rest().split_once(['\n', '\r']).unwrap_or((stream.rest(), ""));
        let has_many_lines = is_json(first_line) && !others.trim().is_empty();
        let expects_lines = source.format == Some(Format::Jsonl) && source.list.is_none() && first_line.trim() != "{";
        if has_many_lines || expects_lines && first != Some(b'[') {
            return Ok((Self::Lines, "JSON Lines".to_owned()));
        }
        if first == Some(b'[') {
            stream.advance(1);
            return Ok((Self::Array, "a JSON list".to_owned()));
        }
        let wrapper = (first == Some(b'{')).then(|| wrapper::open(stream, source.list.as_deref(), &source.expected));
        Ok(match wrapper.transpose()?.unwrap_or(Wrapper::None) {
            Wrapper::None => (Self::Values, "JSON".to_owned()),
            Wrapper::List(path) => (Self::WrappedArray, format!("JSON, from the list {}", quoted(&path))),
            Wrapper::Columns(lines) => {
                let malformed_line = stream.malformed_line;
                *stream = Stream::open(MemoryFile::holding(lines.into_bytes()), encoding_rs::UTF_8)?;
                stream.malformed_line = malformed_line;
                (Self::Lines, "a JSON table with numbered rows".to_owned())
            }
        })
    }

    pub fn read_row(&mut self, stream: &mut Stream, row: &mut Row) -> Result<bool> {
        let length = if *self == Self::Lines {
            let Some(length) = stream.next_line()? else { return Ok(false) };
            length
        } else {
            match (stream.skip(|byte| byte.is_ascii_whitespace() || byte == b',')?, *self) {
                (None, Self::Array) => return Err(Error::invalid_input("The JSON array is never closed.")),
                (None, _) | (Some(b']'), Self::WrappedArray) => return Ok(false),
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
            Err(error) if *self != Self::Lines && !is_json(&stream.rest()[..length]) => {
                return Err(error.within(&format!("The item on line {}", row.line)));
            }
            filled => row.flaw = filled.err(),
        }
        stream.advance(length);
        Ok(true)
    }
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(&without_python_numbers(text)).is_ok()
}

/// Python writes `NaN` for a missing value, which becomes null, and `Infinity`, which becomes text.
fn without_python_numbers(json: &str) -> Cow<'_, str> {
    if !json.contains("NaN") && !json.contains("Infinity") {
        return Cow::Borrowed(json);
    }
    let (mut mended, mut rest) = (String::new(), json);
    while !rest.is_empty() {
        let (outside, from_string) = rest.split_at(rest.find('"').unwrap_or(rest.len()));
        let (string, after) = from_string.split_at(string_end(from_string.as_bytes(), 0));
        mended += &outside.replace("NaN", "null").replace("Infinity", "\"Infinity\"").replace("-\"", "\"-");
        mended += string;
        rest = after;
    }
    Cow::Owned(mended)
}

fn fill(row: &mut Row, json: &str) -> Result<()> {
    let json = without_python_numbers(json);
    let json = tidy(&json)?;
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
pub(super) fn value_length(stream: &mut Stream) -> Result<usize> {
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
