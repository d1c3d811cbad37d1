//! Says where JSON text goes wrong, as a person counts, and why. No message quotes the text.

use serde::Deserialize;

use super::string_end;
use crate::protocol::error::{Error, Result};
use crate::protocol::message::{Message, message};

/// What a Chinese or Japanese keyboard, or a word processor, types in place of JSON's own marks.
const LOOK_ALIKES: [(&str, char); 8] = [
    ("，、；", ','),
    ("：", ':'),
    ("“”‘’＂「」", '"'),
    ("｛", '{'),
    ("｝", '}'),
    ("［【", '['),
    ("］】", ']'),
    ("\u{3000}", ' '),
];

/// For types that take any shape, whose errors are about syntax alone.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| syntax_error(text, &error))
}

fn syntax_error(text: &str, error: &serde_json::Error) -> Error {
    // The parser's column is the number of bytes that it has read on its line.
    let earlier: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let read = earlier + error.column();
    // It stops after the byte at fault, except at a control character in a string that it only skips.
    let is_before_control = text.as_bytes().get(read).is_some_and(u8::is_ascii_control) && is_about_control(error);
    let stop =
        text.floor_char_boundary(if error.is_eof() || is_before_control { read } else { read.saturating_sub(1) });
    let (at, cause) = look_alike(text, stop).unwrap_or_else(|| (stop, cause(error)));
    let before = &text[..at];
    Error::invalid_input(message!(
        "json.invalid",
        "This is not valid JSON: {cause} at line {line} column {column}.",
        cause,
        line = before.split('\n').count(),
        column = before.chars().rev().take_while(|&character| character != '\n').count() + 1,
    ))
}

fn look_alike(text: &str, stop: usize) -> Option<(usize, Message)> {
    let at = mistyped_closing_quote(text, stop).unwrap_or(stop);
    let typed = text[at..].chars().next()?;
    let (_, meant) = LOOK_ALIKES.into_iter().find(|(marks, _)| marks.contains(typed))?;
    let cause = message!("json.fullWidth", "found the full-width `{typed}` in place of `{meant}`", typed, meant);
    Some((at, cause))
}

/// A string that was closed with ” runs on, and the parser stops inside it or just after its accidental end.
fn mistyped_closing_quote(text: &str, stop: usize) -> Option<usize> {
    let mut string = 0..0;
    while let Some(offset) = text.get(string.end..stop).and_then(|rest| rest.find('"')) {
        let start = string.end + offset;
        string = start..string_end(text.as_bytes(), start);
    }
    let inside = text.get(string.clone()).filter(|_| string.end >= stop)?;
    let is_closing = |&at: &usize| {
        let is_paired = inside[..at].matches('“').count() > inside[..at].matches('”').count();
        !is_paired && inside[at + '”'.len_utf8()..].trim_start().starts_with([',', ':', '}', ']', '，', '：'])
    };
    // The last ones only, so that a long text of quotations is not counted through for each.
    let quotes = inside[..inside.len().min(stop - string.start)].rmatch_indices(['“', '”']).take(4);
    quotes.map(|(at, _)| at).filter(is_closing).last().map(|at| string.start + at)
}

fn is_about_control(error: &serde_json::Error) -> bool {
    error.to_string().starts_with("control character")
}

/// The parser gives its cause only as text.
fn cause(error: &serde_json::Error) -> Message {
    let text = error.to_string();
    match text.split(" at line ").next().unwrap_or_default() {
        _ if error.is_eof() => message!("json.unfinished", "a quote or a bracket is still open when the text ends"),
        "expected `:`" => message!("json.colon", "expected `:`"),
        "expected `,` or `}`" => message!("json.afterMember", "expected `,` or `}`"),
        "expected `,` or `]`" => message!("json.afterItem", "expected `,` or `]`"),
        "expected value" | "expected ident" => {
            message!("json.value", "expected a value, such as text in double quotes,")
        }
        "key must be a string" => message!("json.key", "expected a name in double quotes"),
        "trailing comma" => message!("json.trailingComma", "trailing comma"),
        "trailing characters" => message!("json.trailingText", "trailing characters"),
        "invalid escape" => message!("json.escape", "invalid escape"),
        "invalid number" | "number out of range" => message!("json.number", "invalid number"),
        _ if is_about_control(error) => {
            message!("json.control", "found a line break or a control character inside quotes")
        }
        other => other.into(),
    }
}
