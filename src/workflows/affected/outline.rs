//! A test is sent once for each part of the change, so its size decides the cost. Most of a long one is repetition.

use std::collections::HashSet;

use super::layouts::{declares_test, is_import, language_of};
use crate::workflows::parts::Document;

/// A shorter test is sent as it is, since there is little to save.
const WHOLE_BYTES: usize = 1_000;
const NOTE: &str = "(In outline: imports and titles whole, and other words only where they first occur.)";

/// Keeps every distinct word, so whatever the test refers to is still there.
pub(super) fn outline(test: &Document) -> Document {
    let text =
        if test.text.len() <= WHOLE_BYTES { test.text.clone() } else { shorten(language_of(test.name()), &test.text) };
    Document { is_labelled: true, ..Document::plain(test.path.clone(), text) }
}

fn shorten(language: &str, source: &str) -> String {
    let (mut text, mut seen) = (NOTE.to_owned(), HashSet::new());
    let mut follows_attribute = false;
    for line in source.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let new_words: Vec<_> = words(line).filter(|word| seen.insert(*word)).collect();
        // In Rust and Java a test's title is on the line after its attribute.
        let is_declaration = declares_test(language, line);
        let is_attribute = is_declaration && line.starts_with(['#', '@']);
        if follows_attribute || is_import(line) || (is_declaration && !is_attribute) {
            text.extend(["\n", line]);
        } else {
            text.extend(new_words.into_iter().flat_map(|word| [" ", word]));
        }
        follows_attribute = is_attribute;
    }
    text + "\n"
}

/// Paths, flags and numbers stay in one piece, and `a.b` is two words.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let runs = line.split(|mark: char| !(mark.is_alphanumeric() || "_-/.".contains(mark)));
    let words = runs.flat_map(|run| {
        let is_whole = run.contains('/') || run.starts_with(|first: char| first.is_ascii_digit());
        run.split(move |mark| mark == '.' && !is_whole)
    });
    words.filter(|word| word.contains(char::is_alphanumeric))
}
