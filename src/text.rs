//! Bytes into text. It is UTF-8, or UTF-16 that starts with a byte-order mark. Other bytes are refused, since a guess
//! would change what is judged.

use std::borrow::Cow;

use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    /// With its byte order.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Also gives the length of the byte-order mark.
    pub fn of(start: &[u8]) -> (Self, usize) {
        match start {
            [0xef, 0xbb, 0xbf, ..] => (Self::Utf8, 3),
            [0xff, 0xfe, ..] => (Self::Utf16(u16::from_le_bytes), 2),
            [0xfe, 0xff, ..] => (Self::Utf16(u16::from_be_bytes), 2),
            _ => (Self::Utf8, 0),
        }
    }

    /// The text up to the first character that is malformed or cut short, and the number of bytes that it took.
    pub fn decode_start(self, bytes: &[u8]) -> (Cow<'_, str>, usize) {
        match self {
            Self::Utf8 => {
                let text = str::from_utf8(bytes).or_else(|error| str::from_utf8(&bytes[..error.valid_up_to()]));
                let text = text.unwrap_or_default();
                (text.into(), text.len())
            }
            Self::Utf16(unit) => {
                let units = bytes.as_chunks().0.iter().copied().map(unit);
                let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
                let length = 2 * text.encode_utf16().count();
                (text.into(), length)
            }
        }
    }
}

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (encoding, mark) = Encoding::of(bytes);
    match encoding.decode_start(&bytes[mark..]) {
        (text, length) if mark + length == bytes.len() => Ok(text),
        _ => Err(Error::invalid_input("This is not UTF-8 text. Save it as UTF-8.")),
    }
}

/// Where a refusal would hide the rest. What is not UTF-8 becomes U+FFFD.
pub fn decode_leniently(bytes: &[u8]) -> Cow<'_, str> {
    decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes[Encoding::of(bytes).1..]))
}
