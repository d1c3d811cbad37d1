//! Fits a reply, which is plain text, to how the host shows it.

use serde::Serialize;
use tsify::Tsify;

use crate::client::surface::Replies;
use crate::protocol::error::Result;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CommandReply {
    pub text: String,
    pub is_failure: bool,
}

impl CommandReply {
    pub fn new(outcome: Result<String>, shown_as: Replies) -> Self {
        let is_failure = outcome.is_err();
        let text = outcome.unwrap_or_else(|error| error.message);
        let text = match shown_as {
            Replies::Markdown => text.trim_end().split("\n\n").map(as_markdown).collect::<Vec<_>>().join("\n\n"),
            Replies::Folded if !text.contains('\n') => text + "\n",
            Replies::Folded | Replies::Plain => text,
        };
        Self { text, is_failure }
    }
}

/// A block with columns or indents becomes code, which keeps them and which nothing in it can end. Prose can wrap.
fn as_markdown(block: &str) -> String {
    let lines = block.lines().filter(|line| !line.is_empty());
    if block.contains("  ") {
        lines.map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
    } else {
        lines.map(literal).collect::<Vec<_>>().join("  \n")
    }
}

/// Escapes no more than it must, since some chat channels show the backslashes. What stands between backticks is shown
/// as it is, and is how our messages write a command.
fn literal(line: &str) -> String {
    let has_code = line.matches('`').count().is_multiple_of(2) && !line.contains("``");
    let characters: Vec<_> = line.trim_start().chars().collect();
    let is_in_word = |at: usize| characters.get(at).is_some_and(|character| character.is_alphanumeric());
    let mut is_code = false;
    let mut escaped = String::new();
    for (at, &character) in characters.iter().enumerate() {
        let is_active = match character {
            '`' if has_code => {
                is_code = !is_code;
                false
            }
            '_' => !(is_in_word(at.wrapping_sub(1)) && is_in_word(at + 1)),
            '#' | '>' | '-' | '+' | '=' | '|' | ':' => at == 0,
            _ => "\\`*[<~&".contains(character),
        };
        escaped.extend((is_active && !is_code).then_some('\\'));
        escaped.push(character);
    }
    escaped
}
