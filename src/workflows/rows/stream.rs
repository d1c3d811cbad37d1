//! A window of decoded text that moves through a file.

use std::rc::Rc;

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use crate::client::fs::PIECE_BYTES;
use crate::host::File;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::MIB;

/// Several times what any model can be sent, so that a row too large to judge still fails alone.
const ROW_BYTES: usize = 16 * MIB;

pub(super) struct Stream {
    file: Rc<dyn File>,
    offset: u64,
    decoder: Decoder,
    text: String,
    start: usize,
    pub is_at_end: bool,
    /// The line on which `rest` starts, counted from 1.
    pub line: usize,
}

impl Stream {
    /// Reads UTF-8, or UTF-16 that starts with a byte-order mark.
    pub fn open(file: Rc<dyn File>) -> Result<Self> {
        let decoder = UTF_8.new_decoder();
        let mut stream = Self { file, offset: 0, decoder, text: String::new(), start: 0, is_at_end: false, line: 1 };
        // The second read finds the end of a small file.
        stream.extend()?;
        stream.extend()?;
        if stream.text.bytes().take(4).any(|byte| byte == 0) {
            return Err(Error::invalid_input("This is not UTF-8 text. Save it as UTF-8."));
        }
        Ok(stream)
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
        self.text.reserve(self.decoder.max_utf8_buffer_length_without_replacement(count).unwrap_or(0));
        match self.decoder.decode_to_string_without_replacement(&bytes[..count], &mut self.text, self.is_at_end) {
            (DecoderResult::InputEmpty, _) => Ok(true),
            _ => Err(Error::invalid_input(format!(
                "Line {} is not UTF-8 text. Save the file as UTF-8, which Excel calls \"CSV UTF-8\".",
                self.line + count_lines(self.text.as_bytes())
            ))),
        }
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

fn count_lines(bytes: &[u8]) -> usize {
    let ends_line = |at: &usize| bytes[*at] == b'\n' || bytes.get(at + 1) != Some(&b'\n');
    memchr::memchr2_iter(b'\n', b'\r', bytes).filter(ends_line).count()
}
