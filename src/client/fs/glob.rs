//! Patterns for paths, matched whole or a name at a time. Braces are spelled out first, since matching them by
//! backtracking can take hours.

use std::collections::BTreeSet;

use fast_glob::glob_match;

use crate::protocol::error::{Error, Result};
use crate::protocol::text::quoted;

/// Room for a few thousand alternatives.
const SPELLED_OUT_BYTES: usize = 100_000;
/// POSIX's named classes, which the matcher lacks. None of them is written with a slash, at which patterns are split.
const NAMED_CLASSES: [(&str, &str); 12] = [
    ("[:alnum:]", "0-9A-Za-z"),
    ("[:alpha:]", "A-Za-z"),
    ("[:blank:]", "\t "),
    ("[:cntrl:]", "\x01-\x1f\x7f"),
    ("[:digit:]", "0-9"),
    ("[:graph:]", r"\!-~"),
    ("[:lower:]", "a-z"),
    ("[:print:]", " -~"),
    ("[:punct:]", r"\!-.:-@\[-`\{-~"),
    ("[:space:]", "\t-\r "),
    ("[:upper:]", "A-Z"),
    ("[:xdigit:]", "0-9A-Fa-f"),
];

/// `glob` has no braces, as `spell_out` gives it.
pub fn matches(glob: &str, path: &str) -> bool {
    // The matcher would take a leading `!` for "not".
    if glob.starts_with('!') { glob_match(format!("\\{glob}"), path) } else { glob_match(glob, path) }
}

pub fn is_pattern(path: &str) -> bool {
    path.contains(['*', '?', '[', '{'])
}

/// A wildcard does not stand for these. Names that start with a dot often hold keys.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "node_modules"
}

/// The folders that a pattern starts by naming, with their slashes, and the rest.
pub fn split_at_wildcard(pattern: &str) -> (&str, &str) {
    let literal = pattern.find(['*', '?', '[', '\\']).unwrap_or(pattern.len());
    pattern.split_at(pattern[..literal].rfind('/').map_or(0, |slash| slash + 1))
}

/// Patterns on their way down a tree of folders: what is left of each that can still match.
pub struct Descent<'a>(BTreeSet<Vec<&'a str>>);

/// What patterns make of one entry of a folder.
pub struct Step<'a> {
    /// Whether they match it, if it is a file.
    pub is_match: bool,
    /// What they look for in it, if it is a folder.
    pub below: Descent<'a>,
}

impl<'a> Descent<'a> {
    /// The patterns have no braces.
    pub fn new(patterns: &[&'a str]) -> Result<Self> {
        let mut all = BTreeSet::new();
        for &pattern in patterns {
            let parts: Vec<_> = pattern.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
            if parts.contains(&"..") {
                let name = quoted(pattern);
                return Err(Error::invalid_input(format!(
                    "The pattern {name} has \"..\" after a wildcard. Remove it."
                )));
            }
            all.insert(parts);
        }
        Ok(Self(all))
    }

    pub fn is_over(&self) -> bool {
        self.0.is_empty()
    }

    pub fn step(&self, name: &str) -> Step<'a> {
        self.step_by(name, |_| true)
    }

    /// A hidden name is matched only by a part that spells it, or its dot.
    pub fn step_unless_hidden(&self, name: &str) -> Step<'a> {
        self.step_by(name, |part| !is_hidden(name) || part == name || part.starts_with('.'))
    }

    fn step_by(&self, name: &str, may_match: impl Fn(&str) -> bool) -> Step<'a> {
        let mut step = Step { is_match: false, below: Self(BTreeSet::new()) };
        for parts in &self.0 {
            for (at, &part) in parts.iter().enumerate() {
                // A name may itself hold brackets, as the folder `[id]` of a web application does.
                if may_match(part) && (part == name || matches(part, name)) {
                    step.is_match |= at + 1 == parts.len();
                    let rest = &parts[if part == "**" { at } else { at + 1 }..];
                    if !rest.is_empty() {
                        step.below.0.insert(rest.to_vec());
                    }
                }
                // Only `**` can stand for no folder at all, and so let the next part try.
                if part != "**" {
                    break;
                }
            }
        }
        step
    }
}

/// Turns `[[:digit:]_]` into `[0-9_]`. Outside brackets, `[:digit:]` is itself a class, of its own characters.
pub fn with_classes_as_ranges(pattern: &str) -> String {
    let (mut ranged, mut is_in_brackets) = (String::new(), false);
    for piece in pattern.split_inclusive(']') {
        let named = NAMED_CLASSES.iter().find_map(|&(name, ranges)| Some((piece.strip_suffix(name)?, ranges)));
        let named = named.filter(|(before, _)| is_in_brackets || before.contains('['));
        is_in_brackets = named.is_some();
        ranged.extend(<[&str; 2]>::from(named.unwrap_or((piece, ""))));
    }
    ranged
}

/// One pattern for each way through the braces.
pub fn spell_out(pattern: &str) -> Result<Vec<String>> {
    let (mut plain, mut pending, mut bytes) = (Vec::new(), vec![with_classes_as_ranges(pattern)], 0);
    while let Some(glob) = pending.pop() {
        let Some(marks) = innermost_braces(&glob) else {
            plain.push(glob);
            continue;
        };
        let (before, after) = (&glob[..marks[0]], &glob[marks[marks.len() - 1] + 1..]);
        for ends in marks.windows(2) {
            let spelled = [before, &glob[ends[0] + 1..ends[1]], after].concat();
            bytes += spelled.len() + 1;
            if bytes > SPELLED_OUT_BYTES {
                let name = quoted(pattern);
                return Err(Error::too_large(format!(
                    "The pattern {name} has too many alternatives. Simplify its braces."
                )));
            }
            pending.push(spelled);
        }
    }
    Ok(plain)
}

/// Where the `{`, the commas and the `}` are of the first pair that holds no other.
fn innermost_braces(glob: &str) -> Option<Vec<usize>> {
    let (mut marks, mut class) = (Vec::new(), None);
    let mut bytes = glob.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (byte, class) {
            (b'\\', _) => drop(bytes.next()),
            // A `]` that comes first in a class is one of its members.
            (b']', Some(start)) if !matches!(&glob[start..at], "[" | "[!" | "[^") => class = None,
            (_, Some(_)) => {}
            (b'[', _) => class = Some(at),
            (b'{', _) => marks = vec![at],
            (b',', _) if !marks.is_empty() => marks.push(at),
            (b'}', _) if !marks.is_empty() => return Some([marks, vec![at]].concat()),
            _ => {}
        }
    }
    None
}
