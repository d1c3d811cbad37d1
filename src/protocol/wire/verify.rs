//! Checks each answer against the question that was sent, allowing for rounding and for nothing else.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::reply::Doubt;
use crate::protocol::answer::{Answer, Edges, LEVEL_KEYS};
use crate::protocol::json::{Content, Loose, OnlyObject, Pairs, Text};
use crate::protocol::number::probability;
use crate::protocol::question::{Kind, Question};

/// Values come rounded to two decimals, so each can be this far off.
const ROUNDING: f64 = 0.005 + 1e-9;
/// However many options there are, more missing mass than this is not rounding. Without it, all zeros would pass.
const MOST_MASS_ERROR: f64 = 0.25;

#[derive(Deserialize)]
pub(super) struct WireAnswer<'a> {
    #[serde(rename = "type", borrow)]
    kind: Option<Text<'a>>,
    noul: Option<f64>,
    #[serde(borrow)]
    choice: Option<Text<'a>>,
    score: Option<f64>,
    confidence: Option<f64>,
    #[serde(default, borrow)]
    probabilities: Loose<'a, f64>,
    #[serde(default, borrow)]
    legend: Loose<'a, &'a RawValue>,
    #[serde(rename = "box")]
    edges: Option<OnlyObject<Edges>>,
}

pub(super) fn answers(given: Pairs<'_, OnlyObject<WireAnswer<'_>>>, sent: &[Question]) -> Result<Vec<Answer>, Doubt> {
    let given =
        in_order(given, sent.iter().map(|question| question.id.as_str())).map_err(|mismatch| match mismatch {
            Mismatch::Missing(position) => Doubt::Answer(position, "is missing"),
            Mismatch::Extra => Doubt::Whole("answers a question that was not asked, or answers one twice"),
        })?;
    let check = |(position, (OnlyObject(given), question))| {
        answer(given, question).map_err(|doubt| Doubt::Answer(position, doubt))
    };
    given.into_iter().zip(sent).enumerate().map(check).collect()
}

fn answer(given: WireAnswer<'_>, question: &Question) -> Result<Answer, &'static str> {
    if given.kind.is_none_or(|kind| kind.0 != question.kind.name()) {
        return Err("is of another type than the question");
    }
    let confidence = || given.confidence.and_then(probability).ok_or("has no confidence between 0 and 1");
    match &question.kind {
        Kind::Noul { .. } => {
            given.noul.and_then(probability).map(Answer::Noul).ok_or("has no probability between 0 and 1")
        }
        Kind::Choice(options) => {
            let labels = options.iter().map(|option| option.label.as_str());
            let chosen = given.choice.and_then(|choice| labels.clone().position(|label| label == choice.0));
            let chosen = chosen.ok_or("chooses something that was not offered")?;
            let probabilities = distribution(given.probabilities, labels)?;
            // In a near tie the API can name a choice that is one cent below the top.
            if probabilities.iter().any(|other| other - probabilities[chosen] > 2.0 * ROUNDING) {
                return Err("chooses an option that its own probabilities do not favour");
            }
            Ok(Answer::Choice { chosen, confidence: confidence()?, probabilities })
        }
        Kind::Score(levels) => {
            let probabilities = distribution(given.probabilities, LEVEL_KEYS.into_iter().take(levels.len()))?;
            check_legend(given.legend, levels)?;
            let score = given.score.filter(|score| (0.0..=(levels.len() - 1) as f64).contains(score));
            let score = score.ok_or("has no score within its levels")? + 0.0;
            // The score is worked out before rounding, so only one that points to another level is a contradiction.
            let expected: f64 = probabilities.iter().enumerate().map(|(level, chance)| level as f64 * chance).sum();
            if (score - expected).abs() > 0.5 {
                return Err("has a score that contradicts its own probabilities");
            }
            Ok(Answer::Score { score, confidence: confidence()?, probabilities })
        }
        Kind::Box => {
            let edges = given.edges.and_then(|OnlyObject(Edges { top, bottom, left, right })| {
                let [top, bottom, left, right] = [top, bottom, left, right].map(probability);
                Some(Edges { top: top?, bottom: bottom?, left: left?, right: right? })
            });
            let edges = edges.filter(|edges| edges.top <= edges.bottom && edges.left <= edges.right);
            let confidence = given.confidence.map(|_| confidence()).transpose()?;
            Ok(Answer::Box { edges: edges.ok_or("has no box within the image")?, confidence })
        }
    }
}

fn distribution<'a>(
    given: Loose<'_, f64>,
    keys: impl ExactSizeIterator<Item = &'a str> + Clone,
) -> Result<Vec<f64>, &'static str> {
    let Loose::Object(given) = given else { return Err("has no map of probabilities") };
    let mut probabilities =
        in_order(given, keys).map_err(|_| "has probabilities for other options than were offered")?;
    for chance in &mut probabilities {
        *chance = probability(*chance).ok_or("has a probability that is not between 0 and 1")?;
    }
    let allowed = (ROUNDING * probabilities.len() as f64).min(MOST_MASS_ERROR);
    if (probabilities.iter().sum::<f64>() - 1.0).abs() > allowed {
        return Err("has probabilities that do not add up to 1");
    }
    Ok(probabilities)
}

fn check_legend(legend: Loose<'_, &RawValue>, levels: &[Content]) -> Result<(), &'static str> {
    const DIFFERS: &str = "has a legend that differs from the levels that were sent";
    let Loose::Object(legend) = legend else { return Err("has no legend") };
    let echoes = in_order(legend, LEVEL_KEYS.into_iter().take(levels.len())).map_err(|_| DIFFERS)?;
    let parsed = |json: &str| serde_json::from_str::<Value>(json).ok();
    let is_echo = |(echo, level): (&&RawValue, &Content)| {
        echo.get() == level.json() || parsed(echo.get()).zip(parsed(level.json())).is_some_and(|(a, b)| same(&a, &b))
    };
    if echoes.iter().zip(levels).all(is_echo) { Ok(()) } else { Err(DIFFERS) }
}

/// Equality after a trip through another JSON library, which may write 1.0 as 1.
fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| same(a, b)))
        }
        _ => a == b,
    }
}

enum Mismatch {
    Missing(usize),
    Extra,
}

/// The values in the order of `keys`, each of which must be given exactly once.
fn in_order<'k, T>(
    given: Pairs<'_, T>,
    keys: impl ExactSizeIterator<Item = &'k str> + Clone,
) -> Result<Vec<T>, Mismatch> {
    if given.iter().map(|(key, _)| &**key).eq(keys.clone()) {
        return Ok(given.into_iter().map(|(_, value)| value).collect());
    }
    let count = given.len();
    let mut by_key: HashMap<Cow<'_, str>, T> = given.into_iter().collect();
    let take = |(position, key)| by_key.remove(key).ok_or(Mismatch::Missing(position));
    let ordered: Vec<T> = keys.enumerate().map(take).collect::<Result<_, _>>()?;
    if ordered.len() == count { Ok(ordered) } else { Err(Mismatch::Extra) }
}
