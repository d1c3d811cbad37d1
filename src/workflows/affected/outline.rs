//! A test is sent once for each part of the change, so its size decides the cost. Most of a long one is repetition.

use std::collections::HashSet;

use super::layouts::{declares_test, is_import};
use crate::workflows::parts::Document;

/// A shorter test is sent as it is, since there is little to save.
const WHOLE_BYTES: usize = 1_000;
const NOTE: &str = "(In outline: imports and titles whole, and other words only where they first occur.)";

/// Keeps every distinct word, so whatever the test refers to is still there.
pub(super) fn outline(test: &Document) -> Document {
    let text = if test.text.len() <= WHOLE_BYTES { test.text.clone() } else { shorten(&test.text) };
    Document { is_labelled: true, ..Document::plain(test.path.clone(), text) }
}

fn shorten(source: &str) -> String {
    let (mut text, mut seen) = (NOTE.to_owned(), HashSet::new());
    let mut follows_attribute = false;
    for line in source.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let new_words: Vec<_> = words(line).filter(|word| seen.insert(*word)).collect();
        // In Rust and Java a test's title is on the line after its attribute.
        let is_attribute = declares_test(line) && line.starts_with(['#', '@']);
        if follows_attribute || is_import(line) || (declares_test(line) && !is_attribute) {
            text.extend(["\n", line]);
        } else {
            text.extend(new_words.into_iter().flat_map(|word| [" ", word]));
        }
        follows_attribute = is_attribute;
    }
    text + "\n"
}

/// Paths and flags stay in one piece.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let runs = line.split(|mark: char| !(mark.is_alphanumeric() || "_-/.".contains(mark)));
    let is_chain = |run: &str| !run.contains('/') && !run.starts_with(|first: char| first.is_ascii_digit());
    let words = runs.flat_map(move |run| {
        let is_chain = is_chain(run);
        run.split(move |mark| mark == '.' && is_chain)
    });
    words.filter(|word| word.contains(char::is_alphanumeric))
}
