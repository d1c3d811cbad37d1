//! One quick pass over JSON text, for what a parser would let through or refuse without naming the field.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr2, memmem};
use serde::Deserialize;
use serde::de::IgnoredAny;
use tsify::Tsify;

use super::{Text, parse};
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::{DEPTH, MIB, TEXT_BYTES};
use crate::protocol::message::{message, question_named};
use crate::protocol::text::quoted;

/// Why a value cannot be sent as JSON. The shim finds these in JavaScript values, and `tidy` in text.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    NonFinite,
    TooDeep,
    TooLarge,
    NotJson,
    /// An image of the official SDK, where none can be sent.
    Image,
    UnreadableBlob,
}

impl Flaw {
    /// `path` holds the outermost keys that lead to the value. Keys inside the state are part of it, and are not shown.
    pub fn at(self, path: &[impl AsRef<str>]) -> Error {
        let field = match path {
            [outer, id, ..] if outer.as_ref() == "questions" => question_named(id.as_ref()),
            [outer, ..] => message!("place.field", "The field {name}", name = quoted(outer.as_ref())),
            [] => message!("place.input", "The input"),
        };
        match self {
            Self::NonFinite => Error::invalid_input(message!(
                "value.notFinite",
                "{field} holds NaN or an infinite number. Send it as text or as null.",
                field
            )),
            Self::TooDeep => Error::invalid_input(message!(
                "value.tooDeep",
                "{field} contains itself, or is nested deeper than the limit of {most} levels. Flatten it.",
                field,
                most = DEPTH
            )),
            Self::TooLarge => Error::too_large(message!(
                "value.tooLarge",
                "{field} takes the request past the limit of {most} MiB of text. Split it, or send only what matters.",
                field,
                most = TEXT_BYTES / MIB
            )),
            Self::NotJson => Error::invalid_input(format!(
                "{field} holds a value that JSON cannot carry, such as a Map, bytes, a function, a Promise, \
                 an instance with getters or an array with named properties. Convert it to plain objects, arrays or text."
            )),
            Self::UnreadableBlob => Error::invalid_input("An image's Blob cannot be read. Open its file again."),
            Self::Image => Error::invalid_input(format!("{field} holds an image, which only `ask` can send.")),
        }
    }
}

/// Gives `text` without the white space between tokens, and with each half of a surrogate pair replaced by U+FFFD.
/// Refuses deep nesting and numbers that are not finite. Text that was not JSON is still not JSON afterwards.
pub fn tidy(text: &str) -> Result<Cow<'_, str>> {
    let bytes = text.as_bytes();
    let mut compact = String::new();
    let mut copied_to = 0;
    let mut depth = 0usize;
    let mut last_string = 0..0;
    let mut keys: [Range<usize>; 2] = [0..0, 0..0];
    let flaw = |flaw: Flaw, keys: &[Range<usize>]| {
        let names = keys.iter().map_while(|span| serde_json::from_str::<Text<'_>>(&text[span.clone()]).ok());
        flaw.at(&names.map(|name| name.0).collect::<Vec<_>>())
    };

    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        at += 1;
        match byte {
            b'"' => {
                at = string_end(bytes, start);
                last_string = start..at;
            }
            b':' if depth == 1 => keys = [last_string.clone(), 0..0],
            b':' if depth == 2 => keys[1] = last_string.clone(),
            b'{' | b'[' if depth == DEPTH => return Err(flaw(Flaw::TooDeep, &keys)),
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth = depth.saturating_sub(1),
            b' ' | b'\n' | b'\r' | b'\t' => {
                compact.push_str(&text[copied_to..start]);
                copied_to = at;
            }
            b'-' | b'0'..=b'9' | b'N' | b'I' => {
                at +=
                    bytes[at..].iter().take_while(|next| next.is_ascii_alphanumeric() || b"+-.".contains(next)).count();
                if text[start..at].parse::<f64>().is_ok_and(|number| !number.is_finite()) {
                    return Err(flaw(Flaw::NonFinite, &keys));
                }
            }
            _ => {}
        }
    }

    if copied_to == 0 {
        return Ok(repair_surrogates(Cow::Borrowed(text)));
    }
    // Dropping white space could join two tokens into one, and would lose the line number of a mistake.
    parse::<IgnoredAny>(text)?;
    compact.push_str(&text[copied_to..]);
    Ok(repair_surrogates(Cow::Owned(compact)))
}

/// The position after the string that opens at `start`, or the end of the text if it is not closed.
pub fn string_end(bytes: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    while let Some(offset) = bytes.get(at..).and_then(|rest| memchr2(b'"', b'\\', rest)) {
        if bytes[at + offset] == b'"' {
            return at + offset + 1;
        }
        at += offset + 2;
    }
    bytes.len()
}

/// Where the strings and numbers of compact JSON are.
pub fn scalars(json: &str) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut at) = (json.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = at + bytes[at..].iter().position(|byte| matches!(byte, b'"' | b'-' | b'0'..=b'9'))?;
        at = match bytes[start] {
            b'"' => string_end(bytes, start),
            _ => start + bytes[start..].iter().take_while(|byte| !b",]}".contains(byte)).count(),
        };
        Some(start..at)
    })
}

fn repair_surrogates(mut text: Cow<'_, str>) -> Cow<'_, str> {
    const ESCAPE: usize = r"\ud83d".len();
    let unit_at = |at: usize| u16::from_str_radix(text.get(at..at + ESCAPE)?.strip_prefix(r"\u")?, 16).ok();
    let mut lone = Vec::new();
    let mut paired_to = 0;
    for at in memmem::find_iter(text.as_bytes(), br"\u") {
        let is_escaped = text.as_bytes()[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1;
        if is_escaped || at < paired_to {
            continue;
        }
        match (unit_at(at), unit_at(at + ESCAPE)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => paired_to = at + 2 * ESCAPE,
            (Some(0xd800..=0xdfff), _) => lone.push(at),
            _ => {}
        }
    }
    for at in lone {
        text.to_mut().replace_range(at..at + ESCAPE, r"\ufffd");
    }
    text
}
