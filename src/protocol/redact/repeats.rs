//! A value that its name gave away is as secret wherever else it stands.

use aho_corasick::{AhoCorasick, AhoCorasickKind, Input, MatchKind};
use indexmap::IndexMap;

use super::Found;
use super::formats::PRIVATE_KEY;
use super::syntax::{WINDOW, whole};
use super::values::{is_mixed, is_random};

/// Adds to the findings of each text the other places of what was found in any.
pub(super) fn add(searched: &mut [(&str, Vec<Found>)]) {
    let mut firsts = IndexMap::new();
    for (text, found) in &*searched {
        // Every private key starts alike.
        for first in found.iter().filter(|first| first.kind != PRIVATE_KEY) {
            let start =
                &text[first.span.start..text.floor_char_boundary(first.span.end.min(first.span.start + WINDOW))];
            if is_distinctive(start) {
                firsts.entry(start).or_insert_with(|| first.clone());
            }
        }
    }
    if firsts.is_empty() {
        return;
    }
    // The other kinds of automaton take hundreds of bytes for each byte of a value.
    let finder = AhoCorasick::builder()
        .kind(Some(AhoCorasickKind::NoncontiguousNFA))
        .dense_depth(0)
        .match_kind(MatchKind::LeftmostLongest)
        .build(firsts.keys())
        .expect("memory runs out before states do");
    for (text, found) in searched {
        let mut at = 0;
        while let Some(place) = finder.find(Input::new(text).range(at..)) {
            let span = whole(text, place.range());
            at = span.end;
            if !text[at..].starts_with('(') {
                found.push(Found { span, ..firsts[place.pattern().as_usize()] });
            }
        }
    }
}

/// Not a word, a name, an address or a call, which a change could hide from its gate by naming it a password.
fn is_distinctive(value: &str) -> bool {
    let is_call = value.contains('(') && value.contains(')');
    value.len() >= 8 && !is_call && (is_random(value) || (is_mixed(value) && !value.contains(['.', '/', '_'])))
}
