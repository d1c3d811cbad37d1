//! Splits text into search terms: its words, in lower case and without their English endings.

use std::collections::BTreeSet;

use crate::protocol::text::half_width;

/// Words that say nothing about a task.
const STOP_WORDS: [&str; 58] = [
    "a", "about", "am", "an", "and", "any", "are", "as", "at", "be", "by", "can", "could", "do", "does", "for", "from",
    "have", "how", "i", "if", "in", "into", "is", "it", "its", "m", "me", "my", "of", "on", "or", "our", "please", "s",
    "should", "so", "some", "that", "the", "their", "there", "these", "this", "to", "was", "we", "were", "what",
    "when", "where", "which", "who", "will", "with", "would", "you", "your",
];
/// An ending stays on unless it leaves at least this many bytes.
const SHORTEST_STEM: usize = 3;

pub fn of_text(text: &str) -> Vec<String> {
    words(text).into_iter().map(stem).collect()
}

/// The distinct terms of a query, without the stop words.
pub(super) fn of_query(query: &str) -> BTreeSet<String> {
    words(query).into_iter().filter(|word| !STOP_WORDS.contains(&word.as_str())).map(stem).collect()
}

/// Scripts that put no spaces between words: Thai, kana, Han and, for its particles, Hangul.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{e00}'..='\u{e7f}' | '\u{3041}'..='\u{30fa}' | '\u{30fc}' | '\u{3400}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

/// Drops English endings, so that "queries" finds "query" and "creating" finds "create".
fn stem(mut word: String) -> String {
    if word.len() > SHORTEST_STEM && word.ends_with('s') && !word.ends_with("ss") {
        word.pop();
    }
    let stems = ["ing", "ied", "ion", "ed", "ie", "e", "y"].into_iter().filter_map(|ending| word.strip_suffix(ending));
    if let Some(length) = stems.map(str::len).find(|&length| length >= SHORTEST_STEM) {
        word.truncate(length);
    }
    word
}

/// In lower case, with camel case split. In a script without spaces, each character and each neighbouring pair counts
/// as a word.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut word, mut previous) = (Vec::new(), String::new(), ' ');
    for character in text.chars().map(half_width).chain([' ']) {
        let is_in_word = character.is_alphanumeric() && !is_unspaced(character);
        if !word.is_empty() && (!is_in_word || (character.is_uppercase() && previous.is_lowercase())) {
            words.push(std::mem::take(&mut word));
        }
        if is_in_word {
            word.extend(character.to_lowercase());
        } else if is_unspaced(character) {
            words.push(character.to_string());
            if is_unspaced(previous) {
                words.push(String::from_iter([previous, character]));
            }
        }
        previous = character;
    }
    words
}
