//! One pattern for paths. Its braces are spelled out first, since matching them by backtracking can take hours.

use crate::error::{Error, Result, quoted};

/// Room for a few thousand alternatives.
const SPELLED_OUT_BYTES: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Glob(Vec<String>);

impl Glob {
    pub fn new(pattern: &str) -> Result<Self> {
        let (mut plain, mut pending, mut bytes) = (Vec::new(), vec![pattern.to_owned()], 0);
        while let Some(glob) = pending.pop() {
            let Some(marks) = innermost_braces(&glob) else {
                // The matcher would take it for "not".
                plain.push(if glob.starts_with('!') { format!("\\{glob}") } else { glob });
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
        Ok(Self(plain))
    }

    pub fn matches(&self, path: &str) -> bool {
        self.0.iter().any(|glob| fast_glob::glob_match(glob, path))
    }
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
