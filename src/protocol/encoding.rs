//! Bytes into text.

use std::borrow::Cow;

use crate::protocol::error::{Error, Result};

/// Reads UTF-8, or UTF-16 that starts with a byte-order mark. Other bytes are refused, since a guess would change what
/// is judged.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err(Error::invalid_input("This is not UTF-8 text. Save it as UTF-8.")),
    }
}

/// For text that must be read even if part of it is malformed. That part becomes U+FFFD.
pub fn decode_leniently(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
