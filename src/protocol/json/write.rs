//! Writes our own types, none of which can fail to serialise.

use std::io;

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

pub fn to_string(value: &(impl Serialize + ?Sized)) -> String {
    append(String::with_capacity(128), value)
}

pub fn append(text: String, value: &(impl Serialize + ?Sized)) -> String {
    let mut bytes = text.into_bytes();
    value.serialize(&mut Serializer::with_formatter(&mut bytes, Hundredths)).expect("maps have string keys");
    // SAFETY: it was a string, and serde_json writes only UTF-8, as its own `to_string` relies on.
    unsafe { String::from_utf8_unchecked(bytes) }
}

/// Nearly every number that we write is a probability with two decimals, which needs no general algorithm.
struct Hundredths;

impl Formatter for Hundredths {
    fn write_f64<W: ?Sized + io::Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        let hundredths = (value * 100.0 + 0.5) as u32;
        if hundredths >= 1000 || f64::from(hundredths) / 100.0 != value {
            return CompactFormatter.write_f64(writer, value);
        }
        let digit = |place: u32| b'0' + (hundredths / place % 10) as u8;
        let text = [digit(100), b'.', digit(10), digit(1)];
        writer.write_all(&text[..if hundredths.is_multiple_of(100) { 1 } else { 4 - usize::from(text[3] == b'0') }])
    }
}
