//! Finds comments such as `// jev-waive sql: the table's name is a constant`, and the lines that each is about.

use std::ops::{Range, RangeInclusive};

use super::Rule;
use crate::protocol::text::shortened;
use crate::workflows::parts::{Document, Line, Location, Role};

const MARK: &str = "jev-waive ";
/// How a comment opens, and how it closes unless it runs to the end of the line.
const FORMS: [(&str, Option<&str>); 8] = [
    ("/*", Some("*/")),
    ("*", Some("*/")),
    ("<!--", Some("-->")),
    ("//", None),
    ("--", None),
    ("#", None),
    (";", None),
    ("%", None),
];
/// A comment above a class must not waive all of it.
const MOST_LINES: usize = 25;
const REASON_COLUMNS: usize = 200;

pub(super) struct Comment {
    /// The rule that it names, which may not exist.
    pub id: String,
    pub reason: Option<String>,
    pub location: Location,
    /// The comment's line and those that it is about, as bytes of the document and as lines of the new file.
    pub span: Range<usize>,
    pub lines: RangeInclusive<u32>,
}

/// One that the change removes is no longer there.
pub(super) fn comments_in(document: &Document, rules: &[Rule]) -> Vec<Comment> {
    if !document.text.contains(MARK) {
        return Vec::new();
    }
    let lines = document.lines_in(&(0..document.text.len()));
    let comment = |(at, line): (usize, &Line)| {
        // A file whose lines end in a bare CR is one line here, and one comment would waive all of it.
        let text = Some(document.text_of(line)).filter(|text| line.is_in_new_file() && !text.contains('\r'))?;
        let (before, after) = text.split_once(MARK)?;
        let (code, closer) =
            FORMS.iter().find_map(|(opener, closer)| Some((before.trim_end().strip_suffix(opener)?, closer)))?;
        let (words, more_code) = closer.and_then(|closer| after.split_once(closer)).unwrap_or((after, ""));
        let (id, reason) = id_and_reason(words.trim(), rules)?;
        let last = match is_only_marks(code, more_code) {
            true => end_of_statement(document, line, &lines[at + 1..]).unwrap_or(line),
            false => line,
        };
        let end = last.start + document.text[last.start..].split_inclusive('\n').next().map_or(0, str::len);
        let location = document.locate(&(line.start..line.start + 1));
        Some(Comment { id, reason, location, span: line.start..end, lines: line.number..=last.number })
    };
    lines.iter().enumerate().filter_map(comment).collect()
}

/// Whether a comment is alone on its line. JSX puts one in braces.
fn is_only_marks(before: &str, after: &str) -> bool {
    let (before, after) = (before.trim_start_matches('\u{feff}').trim(), after.trim());
    (before, after) == ("{", "}") || (after.is_empty() && before.chars().all(|mark| " /#;%*".contains(mark)))
}

/// An id may hold a colon or a space, so the longest that fits is meant, and otherwise the first word.
fn id_and_reason(text: &str, rules: &[Rule]) -> Option<(String, Option<String>)> {
    const ENDS: [char; 3] = [':', '：', ' '];
    let fits = |id: &&str| text.strip_prefix(id).is_some_and(|rest| rest.is_empty() || rest.starts_with(ENDS));
    let known = rules.iter().map(|rule| rule.id.as_str()).filter(fits).max_by_key(|id| id.len());
    let word = known.or(text.split(ENDS).next()).filter(|word| !word.is_empty())?;
    let reason = text[word.len()..].trim_start_matches(ENDS).trim_start_matches(['-', ' ']);
    let id = known.map_or_else(|| shortened(word, REASON_COLUMNS), str::to_owned);
    Some((id, reason.contains(char::is_alphanumeric).then(|| shortened(reason, REASON_COLUMNS))))
}

/// The first of the following lines goes on through those that are indented further, as far as the hunk reaches. A comment
/// at the end of a block has no statement, since what follows is outside that block.
fn end_of_statement<'a>(document: &Document, comment: &Line, following: &'a [Line]) -> Option<&'a Line> {
    let indent = |line: &Line| document.text_of(line).chars().take_while(|blank| matches!(blank, ' ' | '\t')).count();
    let mut lines =
        following.iter().take_while(|line| line.role != Role::HunkHeader).filter(|line| line.is_in_new_file());
    let first =
        lines.next().filter(|first| indent(first) >= indent(comment) && !document.text_of(first).trim().is_empty())?;
    Some(lines.take(MOST_LINES - 1).take_while(|line| indent(line) > indent(first)).last().unwrap_or(first))
}
