//! Writes our own types, none of which can fail to serialise.

use std::io;

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

pub fn to_string(value: &(impl Serialize + ?Sized)) -> String {
    let mut bytes = Vec::new();
    value.serialize(&mut Serializer::with_formatter(&mut bytes, WholeNumbers)).expect("maps have string keys");
    String::from_utf8(bytes).expect("serde_json writes UTF-8")
}

/// Writes 1.0 as `1` and -0.0 as `0`, as JavaScript does, so that the CLI and the library print the same answer.
struct WholeNumbers;

impl Formatter for WholeNumbers {
    fn write_f64<W: ?Sized + io::Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        let whole = value as i32;
        if f64::from(whole) == value {
            CompactFormatter.write_i32(writer, whole)
        } else {
            CompactFormatter.write_f64(writer, value)
        }
    }
}
