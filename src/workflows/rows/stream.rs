//! A window of decoded text that moves through a file.

use std::rc::Rc;

use encoding_rs::{Decoder, Encoding};

use crate::client::fs::PIECE_BYTES;
use crate::host::File;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::MIB;

/// Several times what any model can be sent, so that a row too large to judge still fails alone.
const ROW_BYTES: usize = 16 * MIB;

pub(super) struct Stream {
    file: Rc<dyn File>,
    offset: u64,
    encoding: &'static Encoding,
    decoder: Decoder,
    text: String,
    start: usize,
    pub is_at_end: bool,
    /// The line on which `rest` starts, counted from 1.
    pub line: usize,
    /// The first line so far with bytes that could not be decoded, and are now U+FFFD.
    pub malformed_line: Option<usize>,
}

impl Stream {
    /// A byte-order mark overrides the encoding.
    pub fn open(file: Rc<dyn File>, encoding: &'static Encoding) -> Result<Self> {
        let (decoder, text) = (encoding.new_decoder(), String::new());
        let mut stream = Self {
            file,
            offset: 0,
            encoding,
            decoder,
            text,
            start: 0,
            is_at_end: false,
            line: 1,
            malformed_line: None,
        };
        // The second read finds the end of a small file.
        stream.extend()?;
        stream.extend()?;
        if stream.text.bytes().take(4).any(|byte| byte == 0) {
            return Err(not_in_encoding("This", encoding));
        }
        Ok(stream)
    }

    /// Another stream, from the start of the same file.
    pub fn reopened(&self) -> Result<Self> {
        Self::open(self.file.clone(), self.encoding)
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.decoder.encoding()
    }

    pub fn rest(&self) -> &str {
        &self.text[self.start..]
    }

    pub fn advance(&mut self, length: usize) {
        self.line += count_lines(&self.rest().as_bytes()[..length]);
        self.start += length;
    }

    /// Lengthens `rest`, at least doubling it so that starting a long row again stays cheap. False at the end.
    pub fn extend(&mut self) -> Result<bool> {
        if self.is_at_end {
            return Ok(false);
        }
        self.text.drain(..std::mem::take(&mut self.start));
        if self.text.len() > ROW_BYTES {
            return Err(Error::too_large(format!(
                "The row on line {} is longer than the limit of {} MiB. Look there for a quote that is never closed.",
                self.line,
                ROW_BYTES / MIB
            )));
        }
        let mut bytes = vec![0; PIECE_BYTES.max(self.text.len())];
        let count = self.file.read_at(self.offset, &mut bytes);
        let count = count.map_err(|fault| Error::invalid_input(format!("It cannot be read: {fault}.")))?;
        self.offset += count as u64;
        self.is_at_end = count == 0;
        self.text.reserve(self.decoder.max_utf8_buffer_length(count).unwrap_or(0));
        let held = self.text.len();
        let (_, _, is_malformed) = self.decoder.decode_to_string(&bytes[..count], &mut self.text, self.is_at_end);
        if is_malformed && self.malformed_line.is_none() {
            let at = held + self.text[held..].find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            self.malformed_line = Some(self.line + count_lines(&self.text.as_bytes()[..at]));
        }
        Ok(true)
    }

    /// Moves past a run of these ASCII characters, and gives the byte after it.
    pub fn skip(&mut self, skipped: impl Fn(u8) -> bool) -> Result<Option<u8>> {
        loop {
            let length = self.rest().bytes().take_while(|&byte| skipped(byte)).count();
            // A line feed may follow a carriage return in the next piece, and they are one line end.
            let is_whole = length < self.rest().len() || self.is_at_end;
            self.advance(if is_whole { length } else { length.saturating_sub(self.rest().ends_with('\r').into()) });
            if is_whole {
                return Ok(self.rest().bytes().next());
            }
            self.extend()?;
        }
    }

    /// Moves to the next line that is not blank, and gives its length.
    pub fn next_line(&mut self) -> Result<Option<usize>> {
        // A byte-order mark starts a line where files have been joined.
        while self.skip(|byte| byte.is_ascii_whitespace())?.is_some() && self.rest().starts_with('\u{feff}') {
            self.advance('\u{feff}'.len_utf8());
        }
        loop {
            match memchr::memchr2(b'\n', b'\r', self.rest().as_bytes()) {
                None if self.extend()? => {}
                end => return Ok(Some(end.unwrap_or(self.rest().len())).filter(|&length| length > 0)),
            }
        }
    }
}

/// `what` is the subject, such as "Line 3".
pub(super) fn not_in_encoding(what: &str, encoding: &'static Encoding) -> Error {
    Error::invalid_input(format!(
        "{what} is not {} text. Name the file's encoding with --encoding, such as windows-1252, gbk or shift_jis, or \
         save it as UTF-8, which Excel calls \"CSV UTF-8\".",
        encoding.name()
    ))
}

pub(super) fn count_lines(bytes: &[u8]) -> usize {
    let ends_line = |at: &usize| bytes[*at] == b'\n' || bytes.get(at + 1) != Some(&b'\n');
    memchr::memchr2_iter(b'\n', b'\r', bytes).filter(ends_line).count()
}
