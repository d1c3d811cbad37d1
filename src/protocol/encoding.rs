//! Bytes into text.

use std::borrow::Cow;

use crate::protocol::error::{Error, Result};
use crate::protocol::text::plain;

/// Reads UTF-8, or UTF-16 that starts with a byte-order mark. Other bytes are refused, since a guess would change what
/// is judged. `name` says in that refusal where they came from.
pub fn decode(bytes: &[u8], name: &str) -> Result<String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Error::invalid_input("This is not UTF-8 text. Save it as UTF-8.").within(&plain(name))),
    }
}

/// For text that is only judged, such as a log, in which a stray byte changes nothing. What is garbled is refused.
pub fn decode_to_judge(bytes: &[u8], name: &str) -> Result<String> {
    let text = decode_leniently(bytes);
    if is_garbled(&text) { decode(bytes, name) } else { Ok(text.into_owned()) }
}

/// Whether over a third of it could not be decoded, so that an answer about it would mean nothing.
pub fn is_garbled(text: &str) -> bool {
    let unreadable = text.matches(char::REPLACEMENT_CHARACTER).count();
    unreadable > 0 && 3 * unreadable > text.chars().count()
}

/// For text that must be read even if part of it is malformed. That part becomes U+FFFD.
pub fn decode_leniently(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
