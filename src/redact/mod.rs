//! Replaces secrets in a request with placeholders such as `[REDACTED:github-token:1]`, before anything leaves.

mod formats;
mod known;
mod runs;

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use memchr::{memchr_iter, memmem};

pub use self::known::Secrets;
use crate::json::{self, Text, string_end};

struct Found {
    span: Range<usize>,
    kind: &'static str,
}

pub struct Redacted {
    pub json: String,
    pub replaced: u32,
}

/// Whether compact JSON surely needs no redaction. Both finders know JSON's usual escapes, so nearly every request is
/// cleared by this one look at its raw text.
pub fn is_clear(json: &str, secrets: &[&Secrets]) -> bool {
    find(json, secrets).is_empty() && !has_needless_escape(json)
}

/// Redacts every string, key and number of compact JSON, except those for which `is_ours` holds. The same secret gets
/// the same placeholder throughout, so that the model can still tell whether two values are equal.
pub fn redact(json: &str, secrets: &[&Secrets], is_ours: fn(&str) -> bool) -> Redacted {
    let find = |text: &str| find(text, secrets);
    let mut in_raw_text = find(json);
    in_raw_text.retain(|found| formats::KNOWN_BY_CONTEXT.contains(&found.kind));
    let mut by_context = merged(in_raw_text).peekable();
    let bytes = json.as_bytes();
    let mut placeholders = Placeholders::default();
    let mut output = String::with_capacity(json.len());
    let (mut copied_to, mut at) = (0, 0);
    while let Some(offset) = bytes[at..].iter().position(|byte| matches!(byte, b'"' | b'-' | b'0'..=b'9')) {
        let start = at + offset;
        let text = if bytes[start] == b'"' {
            at = string_end(bytes, start);
            serde_json::from_str::<Text<'_>>(&json[start..at]).map_or(Cow::Borrowed(&json[start..at]), |text| text.0)
        } else {
            at = start + bytes[start..].iter().take_while(|byte| !b",]}".contains(byte)).count();
            Cow::Borrowed(&json[start..at])
        };
        let mut found = find(&text);
        while by_context.next_if(|earlier| earlier.span.end <= start).is_some() {}
        found.extend(by_context.peek().and_then(|around| piece_of(around, json, start..at, &text)));
        if !found.is_empty() && !is_ours(&text) {
            output.push_str(&json[copied_to..start]);
            output.push_str(&json::to_string(&placeholders.replace(&text, found)));
            copied_to = at;
        }
    }
    output.push_str(&json[copied_to..]);
    Redacted { json: output, replaced: placeholders.replaced }
}

/// The value at `place`, which decodes to `text`, if it is one word of a secret: a line of a key in a list of lines.
fn piece_of(secret: &Found, json: &str, place: Range<usize>, text: &str) -> Option<Found> {
    let raw = json[place.clone()].strip_prefix('"')?.strip_suffix('"')?;
    let end = place.start + 1 + raw.trim_end_matches(r"\n").trim_end_matches(r"\r").len();
    let is_inside = secret.span.start <= place.start + 1 && end <= secret.span.end;
    let word = text.trim_end();
    let is_word = || !word.is_empty() && !word.trim_start().contains(' ');
    (is_inside && is_word() && !json[place.end..].starts_with(':'))
        .then_some(Found { span: 0..word.len(), kind: secret.kind })
}

/// Where the secrets of a plain text are, in order and without overlap, each with its kind.
pub fn spans(text: &str, secrets: &[&Secrets]) -> Vec<(Range<usize>, &'static str)> {
    merged(find(text, secrets)).map(|Found { span, kind }| (span, kind)).collect()
}

fn find(text: &str, secrets: &[&Secrets]) -> Vec<Found> {
    let mut found = Vec::new();
    secrets.iter().for_each(|secrets| secrets.find(text, &mut found));
    formats::find(text, &mut found);
    found
}

fn merged(mut found: Vec<Found>) -> impl Iterator<Item = Found> {
    found.sort_by_key(|found| found.span.start);
    let mut found = found.into_iter().peekable();
    std::iter::from_fn(move || {
        let Found { mut span, kind } = found.next()?;
        while let Some(overlapping) = found.next_if(|next| next.span.start < span.end) {
            span.end = span.end.max(overlapping.span.end);
        }
        Some(Found { span, kind })
    })
}

/// `\/` and `\u0041` can spell a secret so that it is seen only after decoding.
fn has_needless_escape(json: &str) -> bool {
    memchr_iter(b'\\', json.as_bytes()).next().is_some()
        && [br"\u", br"\/"].iter().any(|escape| memmem::find(json.as_bytes(), *escape).is_some())
}

#[derive(Default)]
struct Placeholders {
    by_secret: HashMap<String, String>,
    replaced: u32,
}

impl Placeholders {
    fn replace(&mut self, text: &str, found: Vec<Found>) -> String {
        let mut output = String::new();
        let mut copied_to = 0;
        for Found { span, kind } in merged(found) {
            let number = self.by_secret.len() + 1;
            let secret = self.by_secret.entry(text[span.clone()].to_owned());
            output.push_str(&text[copied_to..span.start]);
            output.push_str(secret.or_insert_with(|| format!("[REDACTED:{kind}:{number}]")));
            copied_to = span.end;
            self.replaced += 1;
        }
        output + &text[copied_to..]
    }
}
