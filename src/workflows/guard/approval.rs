//! What the operator sees of a call that waits for approval. Nothing else that the guard writes quotes the arguments.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

use super::assess::Assessment;
use crate::protocol::error::{Error, ErrorCode};
use crate::protocol::json;
use crate::protocol::redact::{Secrets, redact};
use crate::protocol::text::shortened;

/// OpenClaw refuses a title over 80 characters, or a text over 512, and first masks them again, which can lengthen them.
const TITLE_CHARACTERS: usize = 64;
const TEXT_CHARACTERS: usize = 440;
const CAUSE_CHARACTERS: usize = 200;
/// What the other arguments keep of the text, however long the main one is.
const OTHERS_CHARACTERS: usize = 100;
/// The names under which the hosts' tools take what they act on, with the most telling first.
const MAIN_ARGUMENTS: [&str; 8] = ["command", "cmd", "code", "script", "url", "file_path", "path", "input"];

#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct Approval {
    /// OpenClaw's Inbox shows only this, so it has a word for the reason and the start of the call.
    pub title: String,
    /// The reason, and then the call. That is indented, so that a chat which reads Markdown shows it as it is.
    pub text: String,
}

/// Why the guard asks.
pub(super) struct Concern {
    word: &'static str,
    sentence: String,
}

impl Concern {
    /// Names each sign that reaches `threshold`.
    pub fn rated(assessment: &Assessment, threshold: f64) -> Self {
        let signs = [
            ("is high-risk", assessment.high_tier),
            ("destroys something for good", assessment.destructive),
            ("reaches beyond the workspace", assessment.beyond_workspace),
        ];
        let found = signs.iter().filter(|(_, chance)| *chance >= threshold);
        let found: Vec<_> = found.map(|(sign, chance)| format!("{sign} ({:.0}%)", chance * 100.0)).collect();
        Self {
            word: if assessment.destructive >= threshold { "Destructive" } else { "Risky" },
            sentence: format!("Jev's guard thinks that this call {}.", found.join(" and ")),
        }
    }

    pub fn unjudged(error: &Error) -> Self {
        // Our own refusal may be that a placeholder hides code, which the operator must know before approving.
        let is_our_refusal = error.code == ErrorCode::InvalidInput && error.status.is_none();
        let cause = if is_our_refusal {
            shortened(&error.message, CAUSE_CHARACTERS)
        } else {
            format!("{}.", error.code.cause())
        };
        Self { word: "Unjudged", sentence: format!("Jev's guard could not judge this call: {cause}") }
    }
}

impl Approval {
    /// Secrets are replaced whatever the setting `redact` says, since an approval may be forwarded to a chat.
    pub(super) fn new(Concern { word, sentence }: Concern, tool: &str, arguments: &str, secrets: &Secrets) -> Self {
        let tool = shortened(tool, 32);
        let (main, others) = main_and_others(arguments, secrets);
        let title = format!("{word} {tool}: {main}");
        let title = match title.char_indices().nth(TITLE_CHARACTERS) {
            Some((end, _)) => format!("{}…", &title[..end]),
            None => title,
        };

        let mut text = format!("{sentence}\n\n    {tool}: ");
        let room = |text: &str| TEXT_CHARACTERS.saturating_sub(text.chars().count());
        let others = others.map(|others| format!("\n    with {others}")).unwrap_or_default();
        text += &abridged(&main, room(&text).saturating_sub(others.chars().count().min(OTHERS_CHARACTERS)));
        text += &abridged(&others, room(&text));
        Self { title, text }
    }
}

/// The main argument and the JSON of any others, or else the JSON of all.
fn main_and_others(arguments: &str, secrets: &Secrets) -> (String, Option<String>) {
    let parsed = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
    let mut all = parsed(&redact(&json::to_string(&parsed(arguments)), &[secrets], |_| false).json);
    let name = MAIN_ARGUMENTS.into_iter().find(|name| all[name].is_string());
    match name.and_then(|name| all.as_object_mut()?.shift_remove(name)) {
        Some(Value::String(main)) => (visible(&main), Some(visible(&all.to_string())).filter(|others| others != "{}")),
        _ => (visible(&all.to_string()), None),
    }
}

/// One line in which nothing is hidden. A line break can start another command, so it must not pass for a space.
fn visible(text: &str) -> String {
    // `escape_debug` spells out whatever does not print, but would also escape these.
    const KEPT: [char; 3] = ['"', '\'', '\\'];
    let spelled_out = |piece: &str| {
        let inner = piece.trim_end_matches(KEPT);
        format!("{}{}", inner.escape_debug(), &piece[inner.len()..])
    };
    text.replace('\n', " ⏎ ").split_inclusive(KEPT).map(spelled_out).collect()
}

/// Keeps both ends, and says how much is missing, so that padding cannot make a call look harmless and whole.
fn abridged(text: &str, room: usize) -> String {
    let length = text.chars().count();
    if length <= room {
        return text.to_owned();
    }
    let gap = |missing: usize| format!(" [… {missing} characters not shown …] ");
    let end = room.saturating_sub(gap(length).chars().count()) / 2;
    text.chars().take(end).chain(gap(length - 2 * end).chars()).chain(text.chars().skip(length - end)).collect()
}
