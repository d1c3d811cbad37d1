//! Words a question as statements that the model can find true or false of the state.

use crate::Refusal;
use crate::request::{Kind, Question, text};

/// One hypothesis for a noul, and one for each option or level.
pub(crate) fn hypotheses(question: &Question) -> Result<Vec<String>, Refusal> {
    let instructions = text(&question.instructions);
    Ok(match &question.kind {
        Kind::Noul { criteria } => {
            let yes = criteria.as_ref().map(|sides| text(&sides.yes)).filter(|_| instructions.is_empty());
            vec![yes.unwrap_or(instructions)]
        }
        Kind::Choice { criteria } => {
            criteria.iter().map(|(label, what)| format!("This text is about {label} {}", text(what))).collect()
        }
        Kind::Score { criteria } => criteria.iter().map(|level| format!("{instructions} {}", text(level))).collect(),
        Kind::Box {} => return Err(Refusal::Images),
    })
}
