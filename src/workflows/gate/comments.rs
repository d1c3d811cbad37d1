//! Finds comments such as `// jev-waive sql: the table's name is a constant`, and the lines that each is about.

use std::ops::{Range, RangeInclusive};

use super::Rule;
use crate::protocol::text::shortened;
use crate::workflows::parts::{Document, Line, Location, Role};

const MARK: &str = "jev-waive ";
const OPENERS: [&str; 9] = ["{/*", "/*", "//", "<!--", "--", "#", ";", "%", "*"];
const CLOSERS: [&str; 3] = ["*/}", "*/", "-->"];
/// A comment above a class must not waive all of it.
const MOST_LINES: usize = 25;
const REASON_COLUMNS: usize = 200;

pub(super) struct Comment {
    pub rule: usize,
    pub reason: Option<String>,
    pub location: Location,
    /// The comment's line and those that it is about, as bytes of the document and as lines of the new file.
    pub span: Range<usize>,
    pub lines: RangeInclusive<u32>,
}

/// Those that name a rule which covers the document. One that the change removes is no longer there.
pub(super) fn comments_in(document: &Document, rules: &[Rule]) -> Vec<Comment> {
    if !document.text.contains(MARK) {
        return Vec::new();
    }
    let lines = document.lines_in(&(0..document.text.len()));
    let comment = |(at, line): (usize, &Line)| {
        // A file whose lines end in a bare CR is one line here, and one comment would waive all of it.
        let text = Some(document.text_of(line)).filter(|text| line.is_in_new_file() && !text.contains('\r'))?;
        let (before, after) = text.split_once(MARK)?;
        let code = OPENERS.iter().find_map(|opener| before.trim_end().strip_suffix(opener))?;
        let (rule, reason) = rule_and_reason(after.trim(), rules).filter(|(rule, _)| rules[*rule].covers(document))?;
        let is_alone = code.chars().all(|mark| mark.is_whitespace() || "/#;%*\u{feff}".contains(mark));
        let last = if is_alone { end_of_statement(document, &lines[at + 1..]).unwrap_or(line) } else { line };
        let end = last.start + document.text[last.start..].split_inclusive('\n').next().map_or(0, str::len);
        let location = document.locate(&(line.start..line.start + 1));
        Some(Comment { rule, reason, location, span: line.start..end, lines: line.number..=last.number })
    };
    lines.iter().enumerate().filter_map(comment).collect()
}

fn rule_and_reason(text: &str, rules: &[Rule]) -> Option<(usize, Option<String>)> {
    let text = CLOSERS.iter().find_map(|closer| text.strip_suffix(closer)).unwrap_or(text);
    let reading = |(at, rule): (usize, &Rule)| {
        let rest = text.strip_prefix(&rule.id).filter(|rest| rest.is_empty() || rest.starts_with([':', '：', ' ']))?;
        let reason = rest.trim_start_matches([':', '：', ' ', '-']).trim_end();
        Some((at, reason.contains(char::is_alphanumeric).then(|| shortened(reason, REASON_COLUMNS))))
    };
    rules.iter().enumerate().filter_map(reading).max_by_key(|(at, _)| rules[*at].id.len())
}

/// The first of these lines goes on through those that are indented further, as far as the hunk reaches.
fn end_of_statement<'a>(document: &Document, following: &'a [Line]) -> Option<&'a Line> {
    let indent = |line: &Line| document.text_of(line).chars().take_while(|blank| matches!(blank, ' ' | '\t')).count();
    let mut lines =
        following.iter().take_while(|line| line.role != Role::HunkHeader).filter(|line| line.is_in_new_file());
    let first = lines.next()?;
    Some(lines.take(MOST_LINES - 1).take_while(|line| indent(line) > indent(first)).last().unwrap_or(first))
}
