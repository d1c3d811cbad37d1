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
        answers.insert(id, answer(question.kind, &log_odds).ok_or(Refusal::Malformed)?);
    }
    Ok(json!({ "model": model, "answers": answers, "usage": { "input_tokens": tokens, "output_tokens": 0 } }))
}

fn answer(kind: Kind, log_odds: &[f64]) -> Option<Value> {
    let shares = softmax(log_odds);
    // The first of equals wins, as `min_by` keeps the first.
    let (top, &peak) = shares.iter().enumerate().min_by(|a, b| b.1.total_cmp(a.1))?;
    let count = shares.len() as f64;
    Some(match kind {
        Kind::Noul { .. } => json!({ "type": "noul", "noul": rounded(softmax(&[*log_odds.first()?, 0.0])[0]) }),
        Kind::Choice { criteria } => json!({
            "type": "choice",
            "choice": criteria.get_index(top)?.0,
            "confidence": confidence(1.0 - peak, 1.0 - count.recip()),
            "probabilities": keyed(criteria.keys(), shares.iter().copied().map(rounded)),
        }),
        Kind::Score { criteria } => {
            let distance = |from: f64| (0..shares.len()).map(move |level| (level as f64 - from).abs());
            let expected_distance = |from| distance(from).zip(&shares).map(|(far, share)| far * share).sum::<f64>();
            let even_spread = distance((count - 1.0) / 2.0).sum::<f64>() / count;
            json!({
                "type": "score",
                "score": rounded(expected_distance(0.0)),
                "confidence": confidence(expected_distance(top as f64), even_spread),
                "legend": keyed(0.., criteria),
                "probabilities": keyed(0.., shares.iter().copied().map(rounded)),
            })
        }
        Kind::Box {} => return None,
    })
}

/// TypeSafe's definition: 1 when all the probability is on one answer, and 0 when it is spread evenly.
fn confidence(spread: f64, even_spread: f64) -> f64 {
    if even_spread > 0.0 { rounded((1.0 - spread / even_spread).max(0.0)) } else { 1.0 }
}

fn softmax(log_odds: &[f64]) -> Vec<f64> {
    let peak = log_odds.iter().copied().fold(f64::MIN, f64::max);
    let total: f64 = log_odds.iter().map(|value| (value - peak).exp()).sum();
    log_odds.iter().map(|value| (value - peak).exp() / total).collect()
}

/// Four decimals keep the sum of 255 options close to 1.
fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

fn keyed(keys: impl Iterator<Item: ToString>, values: impl IntoIterator<Item: Into<Value>>) -> Map<String, Value> {
    keys.zip(values).map(|(key, value)| (key.to_string(), value.into())).collect()
}
