//! Replaces secrets in a request with placeholders such as `[REDACTED:github-token:1]`, before anything leaves.
//!
//! A secret is known by its value (`known`), its form (`formats`) or its name (`named`, `columns`), and then sought
//! everywhere else (`repeats`). Each finder reads JSON-escaped text as it reads plain text, so a request is searched as
//! it stands.

mod columns;
mod formats;
mod known;
mod named;
mod names;
mod repeats;
mod syntax;
mod values;

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use memchr::{memchr, memchr_iter};

pub use self::known::Secrets;
pub use self::names::Certainty;
pub use self::values::{has_syntax, is_plainly_a_key};
use crate::protocol::json::{self, Text, scalars};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub span: Range<usize>,
    pub kind: &'static str,
    pub certainty: Certainty,
}

pub struct Redacted {
    pub json: String,
    pub replaced: u32,
}

/// Whether compact JSON needs no redaction.
pub fn is_clear(json: &str, secrets: &[&Secrets]) -> bool {
    find(&plainly_escaped(json), secrets).is_empty()
}

/// Redacts every string, key and number of compact JSON, except those for which `is_ours` holds. The same secret gets
/// the same placeholder throughout, so that the model can still tell whether two values are equal.
pub fn redact(json: &str, secrets: &[&Secrets], is_ours: fn(&str) -> bool) -> Redacted {
    let json = &*plainly_escaped(json);
    let mut found = with_repeats(vec![(json, find(json, secrets))]).flatten().peekable();
    let mut placeholders = Placeholders::default();
    let (mut output, mut copied_to) = (String::new(), 0);
    let mut open_key: Option<Found> = None;
    for place in scalars(json) {
        if found.peek().is_none() && open_key.is_none() {
            break;
        }
        let quotes = usize::from(json[place.clone()].starts_with('"'));
        let inside = place.start + quotes..(place.end - quotes).max(place.start + quotes);
        open_key = open_key.filter(|key| key.span.end > inside.start);
        let mut own = Vec::from_iter(open_key.as_ref().and_then(|key| line_of(key, json, inside.clone())));
        while let Some(next) = found.next_if(|next| next.span.start < inside.end) {
            if inside.start <= next.span.start && next.span.end <= inside.end {
                own.push(next);
            } else if next.kind == formats::PRIVATE_KEY {
                own.extend(line_of(&next, json, inside.clone()));
                open_key = Some(next);
            }
        }
        if !own.is_empty() && !is_ours(&json[inside.clone()]) {
            output.extend([&json[copied_to..place.start], "\"", &placeholders.replace(json, inside, own), "\""]);
            copied_to = place.end;
        }
    }
    Redacted { json: output + &json[copied_to..], replaced: placeholders.replaced }
}

/// Where the secrets of plain texts that leave together are, in order and without overlap. Each text comes with the
/// values that are secret within it alone.
pub fn spans<'a>(texts: impl Iterator<Item = (&'a str, Secrets)>, secrets: &Secrets) -> Vec<Vec<Found>> {
    let searched = texts.map(|(text, own)| (text, find(text, &[secrets, &own]))).collect();
    with_repeats(searched).map(|found| merged(found).collect()).collect()
}

/// Where `secrets` are in a text, except where their form or a name beside them would give them away too.
pub fn known_by_value_alone(text: &str, secrets: &Secrets) -> Vec<Range<usize>> {
    let mut known = Vec::new();
    secrets.find(text, &mut known);
    if !known.is_empty() {
        // Code can lie between the lines of a private key.
        let mut others: Vec<_> =
            find(text, &[]).into_iter().filter(|found| found.kind != formats::PRIVATE_KEY).collect();
        others.sort_by_key(|found| found.span.start);
        let others: Vec<_> = merged(others).map(|found| found.span).collect();
        known.retain(|Found { span, .. }| {
            let before = &others[..others.partition_point(|other| other.start <= span.start)];
            before.last().is_none_or(|other| other.end < span.end)
        });
    }
    known.into_iter().map(|found| found.span).collect()
}

/// Whether the whole text is one of `secrets`, plain or escaped.
pub fn is_spelling(text: &str, secrets: &Secrets) -> bool {
    let mut found = Vec::new();
    secrets.find(text, &mut found);
    found.iter().any(|found| found.span.len() == text.len())
}

/// The best known is first.
fn find(text: &str, secrets: &[&Secrets]) -> Vec<Found> {
    let mut found = Vec::new();
    secrets.iter().for_each(|secrets| secrets.find(text, &mut found));
    formats::find(text, &mut found);
    named::find(text, &mut found);
    found
}

/// All the findings of each text, in order.
fn with_repeats(mut searched: Vec<(&str, Vec<Found>)>) -> impl Iterator<Item = Vec<Found>> {
    repeats::add(&mut searched);
    searched.into_iter().map(|(_, mut found)| {
        found.sort_by_key(|found| found.span.start);
        found
    })
}

fn merged(found: Vec<Found>) -> impl Iterator<Item = Found> {
    let mut found = found.into_iter().peekable();
    std::iter::from_fn(move || {
        let mut first = found.next()?;
        while let Some(next) = found.next_if(|next| next.span.start < first.span.end) {
            first.span.end = first.span.end.max(next.span.end);
            first.certainty = first.certainty.max(next.certainty);
        }
        Some(first)
    })
}

/// What a string holds of a private key that runs over several, as in a list of lines. Keys and sentences between stay.
fn line_of(key: &Found, json: &str, inside: Range<usize>) -> Option<Found> {
    let start = key.span.start.max(inside.start);
    let piece = json.get(start..key.span.end.min(inside.end))?.trim_end_matches(r"\n").trim_end_matches(r"\r");
    let is_word = !piece.is_empty() && !piece.trim_start().contains(' ');
    let is_secret = (is_word || piece.split(' ').any(|word| word.len() >= formats::SHORTEST_KEY_LINE))
        && !json[inside.end..].starts_with("\":");
    is_secret.then(|| Found { span: start..start + piece.len(), ..key.clone() })
}

/// `\/` and `\u0041` can spell a secret so that it is seen only after decoding.
fn plainly_escaped(json: &str) -> Cow<'_, str> {
    let bytes = json.as_bytes();
    if !memchr_iter(b'\\', bytes).any(|at| matches!(bytes.get(at + 1), Some(b'u' | b'/'))) {
        return Cow::Borrowed(json);
    }
    let (mut output, mut copied_to) = (String::with_capacity(json.len()), 0);
    for place in scalars(json) {
        if let Ok(Text(Cow::Owned(text))) = serde_json::from_str(&json[place.clone()]) {
            output.extend([&json[copied_to..place.start], &json::to_string(&text)]);
            copied_to = place.end;
        }
    }
    Cow::Owned(output + &json[copied_to..])
}

/// The character or escape that holds the byte at `offset`. One starts at `from`.
fn escape_around(bytes: &[u8], mut from: usize, offset: usize) -> Range<usize> {
    while let Some(start) = bytes.get(from..=offset).and_then(|before| memchr(b'\\', before)).map(|at| from + at) {
        from = start + if bytes.get(start + 1) == Some(&b'u') { r"\u0000".len() } else { 2 };
        if from > offset {
            return start..from;
        }
    }
    offset..offset + 1
}

#[derive(Default)]
struct Placeholders {
    by_secret: HashMap<String, String>,
    replaced: u32,
}

impl Placeholders {
    /// The inside of a string with its secrets replaced. An escape goes whole or stays whole.
    fn replace(&mut self, json: &str, inside: Range<usize>, found: Vec<Found>) -> String {
        let (mut output, mut copied_to) = (String::new(), inside.start);
        for Found { span, kind, .. } in merged(found) {
            if span.end <= copied_to {
                continue;
            }
            let start = escape_around(json.as_bytes(), copied_to, span.start.max(copied_to)).start;
            let end = escape_around(json.as_bytes(), start, span.end - 1).end.min(inside.end);
            let number = self.by_secret.len() + 1;
            let secret = self.by_secret.entry(json[start..end].to_owned());
            output.extend([&json[copied_to..start], secret.or_insert_with(|| format!("[REDACTED:{kind}:{number}]"))]);
            copied_to = end;
            self.replaced += 1;
        }
        output + &json[copied_to..inside.end]
    }
}
