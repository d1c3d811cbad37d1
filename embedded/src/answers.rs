//! Turns logits into the wire response.

use serde_json::{Map, Value, json};

use crate::Refusal;
use crate::hypotheses::evidence;
use crate::request::{Kind, Request};

/// The wire response to `body`, given the logits of its planned pairs in order and the number of tokens in them.
pub fn respond(model: &str, body: &str, mut logits: &[[f32; 2]], tokens: usize) -> Result<Value, Refusal> {
    let mut answers = Map::new();
    for (id, question) in Request::parse(body)?.questions {
        let mut log_odds = Vec::new();
        for evidence in evidence(&question) {
            log_odds.push(evidence.log_odds(logits.split_off(..evidence.terms.len()).ok_or(Refusal::Malformed)?));
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn answer_to(question: Value, log_odds: &[f64]) -> Value {
        answer(serde_json::from_value(question).unwrap(), log_odds).unwrap()
    }

    #[test]
    fn a_choice_keeps_the_callers_order_and_the_first_of_equals() {
        let question = json!({ "type": "choice", "criteria": { "z": null, "2": null, "1": null } });
        assert_eq!(
            answer_to(question, &[0.0, 2f64.ln(), 2f64.ln()]).to_string(),
            r#"{"type":"choice","choice":"2","confidence":0.1,"probabilities":{"z":0.2,"2":0.4,"1":0.4}}"#
        );
    }

    #[test]
    fn a_score_is_the_expected_level() {
        let question = json!({ "type": "score", "criteria": ["low", { "is": "middling" }, "high"] });
        let expected = json!({
            "type": "score",
            "score": 1.1,
            "confidence": 0.55,
            "legend": { "0": "low", "1": { "is": "middling" }, "2": "high" },
            "probabilities": { "0": 0.1, "1": 0.7, "2": 0.2 },
        });
        assert_eq!(answer_to(question, &[0.0, 7f64.ln(), 2f64.ln()]), expected);
        assert_eq!(answer_to(json!({ "type": "score", "criteria": ["only"] }), &[-9.0])["confidence"], 1.0);
    }

    #[test]
    fn each_question_takes_its_own_logits_and_none_is_made_up() {
        let noul = json!({ "type": "noul", "instructions": "It rains." });
        let body = json!({ "state": "x", "questions": { "a": noul, "b": noul } }).to_string();
        let answers = &respond("m", &body, &[[3f32.ln(), 0.0], [0.0, 900.0]], 9).unwrap()["answers"];
        assert_eq!([&answers["a"]["noul"], &answers["b"]["noul"]], [0.75, 0.0]);
        assert_eq!(respond("m", &body, &[[0.0; 2]], 9), Err(Refusal::Malformed));
    }
}
