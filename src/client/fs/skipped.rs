//! What a folder or a pattern covered and a run leaves out.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Copy)]
pub(super) enum Reason {
    Ignored,
    Hidden,
    Link,
    Binary,
}

/// A folder that is skipped whole counts as one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Skipped {
    ignored: u32,
    hidden: u32,
    links: u32,
    binary: u32,
}

impl Skipped {
    pub(super) fn count<'a>(reasons: impl Iterator<Item = &'a Reason>) -> Self {
        let mut skipped = Self::default();
        for reason in reasons {
            match reason {
                Reason::Ignored => skipped.ignored += 1,
                Reason::Hidden => skipped.hidden += 1,
                Reason::Link => skipped.links += 1,
                Reason::Binary => skipped.binary += 1,
            }
        }
        skipped
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [
            (self.ignored, "ignored by git"),
            (self.hidden, "hidden or node_modules"),
            (self.links, "behind a link"),
            (self.binary, "binary"),
        ];
        let listed: Vec<_> =
            counts.iter().filter(|(count, _)| *count > 0).map(|(count, why)| format!("{count} {why}")).collect();
        write!(to, "Skipped files and folders: {}. To judge one of them, name it.", listed.join(", "))
    }
}
