//! Verified answers. They hold numbers only: ids, labels and levels come from the question at the same position.

use std::rc::Rc;

use serde::ser::{SerializeMap, Serializer};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::protocol::question::{AsMap, Kind, Question};

/// Identical requests typically move by 0.02 to 0.05, so a smaller lead may not survive asking again.
const NEAR_TIE: f64 = 0.05 + 1e-9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Noul(f64),
    Choice { chosen: usize, confidence: f64, probabilities: Vec<f64> },
    Score { score: f64, confidence: f64, probabilities: Vec<f64> },
    Box { edges: Edges, confidence: Option<f64> },
}

/// A rectangle, as fractions of the image's height and width.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Edges {
    pub top: f64,
    pub bottom: f64,
    pub left: f64,
    pub right: f64,
}

impl Answer {
    /// The answer that the API would give with these probabilities, one for each option or level, or for no and yes.
    pub fn from_probabilities(kind: &Kind, chances: &[f64]) -> Self {
        // Four decimals keep the sum of 255 options close to 1.
        let short = |value: f64| (value * 1e4).round() / 1e4;
        let (probabilities, count) = (chances.iter().copied().map(short).collect(), chances.len() as f64);
        let chosen = likeliest(chances, None).unwrap_or(0);
        // TypeSafe's confidence is 1 when all the probability is on one answer, and 0 when it is spread evenly.
        let confidence = |spread: f64, even_spread: f64| short((1.0 - spread / even_spread).max(0.0));
        let distances = |from: f64| (0..chances.len()).map(move |level| (level as f64 - from).abs());
        let mean_distance = |from| distances(from).zip(chances).map(|(far, chance)| far * chance).sum::<f64>();
        match kind {
            Kind::Choice(_) => Self::Choice {
                chosen,
                confidence: confidence(1.0 - chances[chosen], 1.0 - count.recip()),
                probabilities,
            },
            Kind::Score(_) => Self::Score {
                score: short(mean_distance(0.0)),
                confidence: confidence(
                    mean_distance(chosen as f64),
                    distances((count - 1.0) / 2.0).sum::<f64>() / count,
                ),
                probabilities,
            },
            Kind::Noul { .. } | Kind::Box => Self::Noul(probabilities[1]),
        }
    }

    /// Whether it has the shape of an answer to such a question.
    pub fn fits(&self, kind: &Kind) -> bool {
        let count = self.probabilities().len();
        match (self, kind) {
            (Self::Noul(_), Kind::Noul { .. }) | (Self::Box { .. }, Kind::Box) => true,
            (Self::Choice { chosen, .. }, Kind::Choice(options)) => count == options.len() && *chosen < count,
            (Self::Score { .. }, Kind::Score(levels)) => count == levels.len(),
            _ => false,
        }
    }

    /// The chance of yes, if this answers a noul.
    pub fn noul(&self) -> Option<f64> {
        if let Self::Noul(chance) = self { Some(*chance) } else { None }
    }

    /// One probability for each option or level.
    pub fn probabilities(&self) -> &[f64] {
        match self {
            Self::Choice { probabilities, .. } | Self::Score { probabilities, .. } => probabilities,
            Self::Noul(_) | Self::Box { .. } => &[],
        }
    }

    /// The position of the chosen option, or of the likeliest level.
    pub fn leader(&self) -> Option<usize> {
        match self {
            Self::Choice { chosen, .. } => Some(*chosen),
            _ => likeliest(self.probabilities(), None),
        }
    }

    /// The position of the likeliest option or level other than the leader.
    pub fn runner_up(&self) -> Option<usize> {
        likeliest(self.probabilities(), self.leader())
    }

    /// Whether asking again could change the winner. A score is a point on a scale, and has no winner.
    pub fn is_near_tie(&self) -> bool {
        match self {
            Self::Noul(chance) => (2.0 * chance - 1.0).abs() <= NEAR_TIE,
            Self::Choice { chosen, probabilities, .. } => {
                self.runner_up().is_some_and(|next| probabilities[*chosen] - probabilities[next] <= NEAR_TIE)
            }
            Self::Score { .. } | Self::Box { .. } => false,
        }
    }
}

fn likeliest(probabilities: &[f64], except: Option<usize>) -> Option<usize> {
    let candidates = (0..probabilities.len()).filter(|&position| Some(position) != except);
    candidates.min_by(|&a, &b| probabilities[b].total_cmp(&probabilities[a]))
}

/// Tokens, in the API's own shape. An answer from the cache used none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Usage {
    pub input_tokens: u32,
    pub output_tokens: u32,
    /// In US dollars, from services that report it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
}

/// How an answer was obtained.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Receipt {
    /// The id of the service that answered, or "custom".
    pub service: String,
    pub request_id: Option<String>,
    /// Requests sent, retries included.
    pub attempts: u32,
    pub elapsed_ms: f64,
    /// Estimated, in US dollars. Null when the price is unknown or a failed attempt may have been billed.
    pub cost_usd: Option<f64>,
    pub cached: bool,
    /// How many secrets were replaced before sending.
    pub redactions: u32,
    /// The ids of questions whose answer leads by 0.05 or less.
    pub near_ties: Vec<String>,
    /// Present when several calls shared one request, with their number. `usage` and the cost are then this call's share.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub shared_by: Option<u32>,
    /// Present when the model's probabilities are not calibrated.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub uncalibrated: bool,
    /// Things that the operator should know, such as a damaged ledger that was set aside.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub warnings: Vec<String>,
}

/// The result of one call. It serialises as `{model, answers, usage, receipt}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// The version that answered.
    pub model: String,
    pub questions: Rc<[Question]>,
    /// One for each question.
    pub answers: Vec<Answer>,
    pub usage: Usage,
    pub receipt: Receipt,
}

impl Decision {
    pub fn answered(&self) -> impl Iterator<Item = Answered<'_>> + Clone {
        self.questions.iter().zip(&self.answers).map(|(question, answer)| Answered { question, answer })
    }

    /// The API's map from id to answer.
    pub fn answers_by_id(&self) -> impl Serialize {
        AsMap(self.answered().map(|answered| (&answered.question.id, answered)))
    }
}

impl Serialize for Decision {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("model", &self.model)?;
        map.serialize_entry("answers", &self.answers_by_id())?;
        map.serialize_entry("usage", &self.usage)?;
        map.serialize_entry("receipt", &self.receipt)?;
        map.end()
    }
}

/// An answer with its question. It serialises to the API's own shape.
#[derive(Clone, Copy)]
pub struct Answered<'a> {
    pub question: &'a Question,
    pub answer: &'a Answer,
}

impl<'a> Answered<'a> {
    /// The label of the chosen option, if this is a choice.
    pub fn choice(&self) -> Option<&'a str> {
        match (&self.question.kind, self.answer) {
            (Kind::Choice(options), Answer::Choice { chosen, .. }) => Some(&options.get(*chosen)?.label),
            _ => None,
        }
    }

    /// Probabilities by label, or by the number of the level.
    pub fn distribution(&self) -> impl Serialize + use<'a> {
        let kind = &self.question.kind;
        AsMap(self.answer.probabilities().iter().enumerate().map(move |(position, chance)| match kind {
            Kind::Choice(options) => (options[position].label.as_str(), chance),
            _ => (LEVEL_KEYS[position], chance),
        }))
    }
}

/// How the API names a score's levels.
pub const LEVEL_KEYS: [&str; *crate::protocol::limits::LEVELS.end()] =
    ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

impl Serialize for Answered<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("type", self.question.kind.name())?;
        match self.answer {
            Answer::Noul(chance) => map.serialize_entry("noul", chance)?,
            Answer::Choice { confidence, .. } => {
                map.serialize_entry("choice", &self.choice())?;
                map.serialize_entry("confidence", confidence)?;
                map.serialize_entry("probabilities", &self.distribution())?;
            }
            Answer::Score { score, confidence, .. } => {
                map.serialize_entry("score", score)?;
                map.serialize_entry("confidence", confidence)?;
                if let Kind::Score(levels) = &self.question.kind {
                    map.serialize_entry("legend", &AsMap(LEVEL_KEYS.iter().zip(levels)))?;
                }
                map.serialize_entry("probabilities", &self.distribution())?;
            }
            Answer::Box { edges, confidence } => {
                map.serialize_entry("box", edges)?;
                map.serialize_entry("confidence", confidence)?;
            }
        }
        map.end()
    }
}
