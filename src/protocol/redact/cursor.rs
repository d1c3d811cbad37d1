//! Reads the punctuation around a value, in text that may be inside any number of JSON strings.

use std::ops::Range;

use super::values::{is_identifier_byte, is_mixed_case};

/// No more of a value than this is read to judge it, so that names inside values cannot make the work quadratic.
pub(super) const WINDOW: usize = 128;

/// What generated values are made of, in any of the usual encodings.
pub(super) fn is_encoded_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_-+/=.~%|:".contains(byte)
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
}

/// A quotation mark, and the number of backslashes that escape it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Quote(u8, usize);

impl<'a> Cursor<'a> {
    fn window(self) -> &'a [u8] {
        let rest = &self.text.as_bytes()[self.at..];
        &rest[..rest.len().min(WINDOW)]
    }

    pub fn peek(self) -> Option<u8> {
        self.window().first().copied()
    }

    /// In either case.
    pub fn take(&mut self, wanted: &str) -> bool {
        let is_there =
            self.window().get(..wanted.len()).is_some_and(|start| start.eq_ignore_ascii_case(wanted.as_bytes()));
        self.at += if is_there { wanted.len() } else { 0 };
        is_there
    }

    pub fn take_any(&mut self, wanted: &[&str]) -> bool {
        wanted.iter().any(|wanted| self.take(wanted))
    }

    /// `is_wanted` must hold of ASCII only.
    pub fn take_while(&mut self, is_wanted: impl Fn(&u8) -> bool) -> &'a str {
        let start = self.at;
        self.at += self.window().iter().take_while(|byte| is_wanted(byte)).count();
        &self.text[start..self.at]
    }

    /// Skips these bytes, and the escapes whose letter is in `escapes`. Says whether there were any.
    fn skip(&mut self, bytes: &[u8], escapes: &[u8]) -> bool {
        let start = self.at;
        while self.at - start < WINDOW {
            let mut next = *self;
            let wanted = if next.take_while(|&byte| byte == b'\\').is_empty() { bytes } else { escapes };
            if !next.peek().is_some_and(|byte| wanted.contains(&byte)) {
                break;
            }
            self.at = next.at + 1;
        }
        self.at > start
    }

    pub fn skip_spaces(&mut self) -> bool {
        self.skip(b" \t", b"t")
    }

    /// Goes on to the next word, over line ends, brackets and a diff's marks.
    pub fn skip_layout(&mut self) -> bool {
        self.skip(b" \t\r\n\"',:{+-<>/", b"trn\"")
    }

    /// Goes on to the next line's text if only its end is left of this one.
    pub fn skip_line_end(&mut self) -> bool {
        self.skip(b"\r\n", b"rn") && (self.take_any(&["+ ", "- "]) | self.skip_spaces())
    }

    pub fn take_quote(&mut self) -> Option<Quote> {
        let mut next = *self;
        let backslashes = next.take_while(|&byte| byte == b'\\').len();
        let mark = next.peek().filter(|byte| b"\"'`".contains(byte))?;
        self.at = next.at + 1;
        Some(Quote(mark, backslashes))
    }

    /// The rest of a string on one line, and whether it was seen to close.
    pub fn take_quoted(&mut self, quote: Quote) -> (Range<usize>, bool) {
        let start = self.at;
        while self.at - start < WINDOW && self.peek().is_some_and(|byte| !b"\r\n".contains(&byte)) {
            let end = self.at;
            let backslashes = self.take_while(|&byte| byte == b'\\').len();
            let Some(next) = self.text[self.at..].chars().next() else { break };
            self.at += next.len_utf8();
            // Each level of escaping doubles the backslashes that belong to the value.
            if next == char::from(quote.0) && backslashes % (2 * quote.1 + 2) == quote.1 {
                return (start..end + backslashes - quote.1, true);
            }
        }
        (start..self.at, false)
    }

    /// A value with no quotes. A password may hold any symbol, so one ends it only if syntax seems to follow.
    pub fn take_bare(&mut self) -> Range<usize> {
        let start = self.at;
        let run = self.take_while(|byte| byte.is_ascii_graphic() && !b"\"'\\".contains(byte));
        let is_spaced = self.peek() == Some(b' ');
        let ends_value = |&(at, mark): &(usize, &str)| {
            let rest = run[at..].trim_start_matches([';', '&', '|', ',', '<', '>', ')', '}', ']', '/', '.', '`']);
            let (word, after) = rest.split_at(rest.bytes().take_while(is_identifier_byte).count());
            let is_word = word.len() >= 2 && !word.as_bytes()[0].is_ascii_digit() && !is_mixed_case(&word[1..]);
            match after.bytes().next() {
                _ if mark == "<" && run[at..].starts_with("</") => true,
                None => rest.is_empty() || (is_word && (is_spaced || word.len() >= 4)),
                Some(b'=') => is_word || word.len() >= 6 || (mark == "&" && word.len() == 1),
                Some(next) => is_word && word.len() >= 4 && b"(.:/-".contains(&next),
            }
        };
        let mut marks = run.match_indices([';', '&', '|', ',', '<', '>', ')', '}', ']', '`']);
        let value = marks.find(ends_value).map_or(run, |(at, _)| &run[..at]).trim_end_matches('.');
        self.at = start + value.len();
        start..self.at
    }
}
