//! A decision as a page draws it. DSH keeps the card in the session's record, so the format has a version.

use serde::Serialize;
use tsify::Tsify;

use super::bars::rows;
use super::summary::verdict;
use crate::protocol::answer::{Answer, Answered, Decision, Receipt};
use crate::protocol::text::{dollars, shortened};

pub(super) const VERSION: u8 = 1;
/// A card wraps its text, so this only keeps a whole document out of it.
pub(super) const TEXT_COLUMNS: usize = 1_000;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Card {
    #[tsify(type = "1")]
    pub version: u8,
    pub model: String,
    pub answers: Vec<CardAnswer>,
    pub input_tokens: u32,
    /// Null when unknown.
    pub cost: Option<String>,
    pub receipt: Receipt,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct CardAnswer {
    pub id: String,
    pub question: String,
    #[tsify(type = "\"noul\" | \"choice\" | \"score\" | \"box\"")]
    pub kind: &'static str,
    /// The chosen label, the likeliest level, or a box's edges.
    pub leader: String,
    /// The chance of yes, or the score.
    pub value: Option<f64>,
    pub bars: Vec<(String, f64)>,
    /// How many less likely options have no bar.
    pub hidden: usize,
    pub is_near_tie: bool,
}

impl Card {
    pub fn of(decision: &Decision) -> Self {
        Self {
            version: VERSION,
            model: decision.model.clone(),
            answers: decision.answered().map(CardAnswer::of).collect(),
            input_tokens: decision.usage.input_tokens,
            cost: decision.receipt.cost_usd.map(dollars),
            receipt: decision.receipt.clone(),
        }
    }
}

impl CardAnswer {
    fn of(answered: Answered<'_>) -> Self {
        let Answered { question, answer } = answered;
        let options = answer.probabilities().len();
        let mut bars = rows(answered, TEXT_COLUMNS);
        if bars.len() < options {
            bars.retain(|(_, chance)| *chance >= 0.005);
        }
        let likeliest_level = || answer.leader().and_then(|level| bars.get(level)).map(|(label, _)| label.clone());
        let (leader, value) = match answer {
            Answer::Noul(chance) => (None, Some(*chance)),
            Answer::Choice { .. } => (answered.choice().map(|label| shortened(label, TEXT_COLUMNS)), None),
            Answer::Score { score, .. } => (likeliest_level(), Some(*score)),
            Answer::Box { .. } => (Some(verdict(answered)), None),
        };
        Self {
            id: shortened(&question.id, TEXT_COLUMNS),
            question: question.instructions.iter().map(|text| shortened(&text.to_text(), TEXT_COLUMNS)).collect(),
            kind: question.kind.name(),
            leader: leader.unwrap_or_default(),
            // DSH fails a call whose card holds -0.
            value: value.map(f64::abs),
            hidden: options.saturating_sub(bars.len()),
            bars: bars.into_iter().map(|(label, chance)| (label, chance.abs())).collect(),
            is_near_tie: answer.is_near_tie(),
        }
    }
}
