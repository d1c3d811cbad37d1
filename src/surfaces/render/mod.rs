//! How a decision is shown: to a model, in a terminal, and on a card.

mod bars;
mod card;
mod summary;
mod tool_card;
mod wording;

pub use self::bars::bars;
pub use self::card::Card;
pub use self::summary::summary;
pub use self::tool_card::ToolCard;
pub use self::wording::{PageFailure, Wording};

use crate::protocol::answer::Decision;
use crate::protocol::text::{dollars, plain};

/// Who answered and what it took, on one line.
pub fn provenance(decision: &Decision) -> String {
    let receipt = &decision.receipt;
    let mut parts = vec![plain(&decision.model).into_owned()];
    if receipt.uncalibrated {
        parts.push("uncalibrated".to_owned());
    }
    if receipt.cached {
        parts.push("cached".to_owned());
    } else {
        parts.push(format!("{:.0} ms", receipt.elapsed_ms));
        parts.push(format!("{} tokens", decision.usage.input_tokens));
        parts.push(receipt.cost_usd.map_or("cost unknown".to_owned(), dollars));
    }
    match receipt.redactions {
        0 => {}
        1 => parts.push("1 secret redacted".to_owned()),
        count => parts.push(format!("{count} secrets redacted")),
    }
    parts.join(", ")
}
