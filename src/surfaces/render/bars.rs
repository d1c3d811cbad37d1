//! Answers as probability bars, for a terminal.

use unicode_width::UnicodeWidthStr;

use super::summary::verdict;
use crate::protocol::answer::{Answer, Answered, Decision};
use crate::protocol::question::Kind;
use crate::protocol::text::{bar, plain, shortened};

const BAR_COLUMNS: usize = 24;
/// As many as a score can have. A longer choice shows its likeliest options.
pub(super) const MOST_ROWS: usize = 10;

pub fn bars(decision: &Decision, columns: usize) -> String {
    let label_room = columns.saturating_sub(BAR_COLUMNS + "   0.00  ".len()).clamp(8, 40);
    let blocks: Vec<_> = decision.answered().map(|answered| (answered, rows(answered, label_room))).collect();
    let widest = blocks.iter().flat_map(|(_, rows)| rows).map(|(label, _)| label.width()).max().unwrap_or(0);
    let mut text = String::new();
    for (answered, rows) in &blocks {
        text += &format!("{}: {}\n", plain(&answered.question.id), verdict(*answered));
        for (label, chance) in rows {
            let padding = " ".repeat(widest - label.width());
            text += &format!("  {label}{padding} {} {chance:.2}\n", bar(*chance, BAR_COLUMNS));
        }
        if let Some(hidden @ 1..) = answered.answer.probabilities().len().checked_sub(rows.len()) {
            text += &format!("  and {hidden} less likely\n");
        }
        text.push('\n');
    }
    text
}

pub(super) fn rows(Answered { question, answer }: Answered<'_>, label_room: usize) -> Vec<(String, f64)> {
    let chances = answer.probabilities().iter().copied();
    match (&question.kind, answer) {
        (Kind::Choice(options), _) => {
            let mut rows: Vec<_> =
                options.iter().map(|option| shortened(&option.label, label_room)).zip(chances).collect();
            if rows.len() > MOST_ROWS {
                rows.sort_by(|a, b| b.1.total_cmp(&a.1));
                rows.truncate(MOST_ROWS);
            }
            rows
        }
        (Kind::Score(levels), _) => {
            let numbered = levels.iter().enumerate().map(|(number, level)| format!("{number} {}", level.to_text()));
            numbered.map(|label| shortened(&label, label_room)).zip(chances).collect()
        }
        (_, Answer::Noul(chance)) => vec![("yes".to_owned(), *chance)],
        _ => Vec::new(),
    }
}
