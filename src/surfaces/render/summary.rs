//! One compact line for each answer, which is what a model reads.

use crate::protocol::answer::{Answer, Answered, Decision, Edges};
use crate::protocol::question::Kind;
use crate::protocol::text::{plain, shortened};

const LEVEL_COLUMNS: usize = 60;

pub fn summary(decision: &Decision) -> String {
    let line = |answered: Answered<'_>| format!("{}: {}", plain(&answered.question.id), verdict(answered));
    decision.answered().map(line).collect::<Vec<_>>().join("\n")
}

pub(super) fn verdict(Answered { question, answer }: Answered<'_>) -> String {
    let chances = answer.probabilities();
    let (leader, next) = (answer.leader().unwrap_or(0), answer.runner_up().unwrap_or(0));
    match (answer, &question.kind) {
        (Answer::Noul(chance), _) => {
            let lean = if answer.is_near_tie() {
                "near tie"
            } else if *chance > 0.5 {
                "yes"
            } else {
                "no"
            };
            format!("{lean} (P(yes) {chance:.2})")
        }
        (Answer::Choice { .. }, Kind::Choice(options)) => {
            let rival = format!("{} {:.2}", plain(&options[next].label), chances[next]);
            let rival = match chances[next] {
                _ if answer.is_near_tie() => format!("; near tie with {rival}"),
                0.005.. => format!("; next {rival}"),
                _ => String::new(),
            };
            format!("{} ({:.2}{rival})", plain(&options[leader].label), chances[leader])
        }
        (Answer::Score { score, .. }, Kind::Score(levels)) => {
            let level = shortened(&levels[leader].to_text(), LEVEL_COLUMNS);
            format!("{score:.2} on 0-{} (likeliest {leader} \"{level}\" {:.2})", levels.len() - 1, chances[leader])
        }
        (Answer::Box { edges: Edges { top, bottom, left, right }, confidence }, _) => {
            let confidence = confidence.map(|confidence| format!(" (confidence {confidence:.2})")).unwrap_or_default();
            format!("top {top:.2}, bottom {bottom:.2}, left {left:.2}, right {right:.2}{confidence}")
        }
        (Answer::Choice { .. } | Answer::Score { .. }, _) => unreachable!("an answer is verified against its question"),
    }
}
