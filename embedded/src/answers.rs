//! Turns logits into the wire response.

use serde_json::{Map, Value, json};

use crate::Refusal;
use crate::hypotheses::hypotheses;
use crate::request::{Kind, Request};

/// The wire response to `body`, given the logits of its planned pairs in order and the number of tokens in them.
pub fn respond(model: &str, body: &str, mut logits: &[[f32; 2]], tokens: usize) -> Result<Value, Refusal> {
    let mut answers = Map::new();
    for (id, question) in Request::parse(body)?.questions {
        let own = logits.split_off(..hypotheses(&question)?.len()).ok_or(Refusal::Malformed)?;
        let log_odds: Vec<_> = own.iter().map(|[yes, no]| f64::from(yes - no)).collect();
        answers.insert(id, answer(question.kind, &log_odds));
    }
    Ok(json!({ "model": model, "answers": answers, "usage": { "input_tokens": tokens, "output_tokens": 0 } }))
}

fn answer(_kind: Kind, _log_odds: &[f64]) -> Value { Value::Null }
