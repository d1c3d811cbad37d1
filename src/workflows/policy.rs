//! A policy turns a probability into accept, reject or review. `jev calibrate --save` writes one.
//!
//! A threshold does not carry over to another question or model, so a policy holds only for those it was measured on.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

use crate::client::fs::files;
use crate::host::Machine;
use crate::protocol::answer::{Answer, Decision};
use crate::protocol::error::{Error, Result};
use crate::protocol::json::Content;
use crate::protocol::limits::TEXT_BYTES;
use crate::protocol::number::{probability, rounded};
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::{plain, quoted};
use crate::protocol::{admission, json};

const VERSION: u32 = 1;
const REMEDY: &str = "Make a new one with `jev calibrate --save`.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[tsify(rename = "PolicyVerdict")]
pub enum Verdict {
    Accept,
    Reject,
    Review,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// Which probability of an answer is compared with a threshold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    /// A noul's chance of yes.
    Yes,
    /// That of the chosen option or the likeliest level.
    Leader,
    /// That of the option at this position.
    Option(usize),
    /// That of this level and all above it.
    AtLeast(usize),
}

impl Measure {
    pub fn suits(self, kind: &Kind) -> bool {
        match (self, kind) {
            (Self::Yes, Kind::Noul { .. }) | (Self::Leader, Kind::Choice(_) | Kind::Score(_)) => true,
            (Self::Option(position), Kind::Choice(options)) => position < options.len(),
            (Self::AtLeast(level), Kind::Score(levels)) => level < levels.len(),
            _ => false,
        }
    }

    /// `None` if the answer is to another kind of question.
    pub fn of(self, answer: &Answer) -> Option<f64> {
        let chances = answer.probabilities();
        match self {
            Self::Yes => answer.noul(),
            Self::Leader => chances.get(answer.leader()?).copied(),
            Self::Option(position) => chances.get(position).copied(),
            Self::AtLeast(level) => {
                let above = chances.get(level..).filter(|above| !above.is_empty())?;
                Some(rounded(above.iter().sum()).min(1.0))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Policy {
    pub question: Question,
    /// The version that answered during calibration.
    pub model: String,
    pub measure: Measure,
    /// A probability at or above this is accepted.
    pub accept_at: f64,
    /// One at or below this is rejected. Without it, whatever is not accepted goes to review.
    pub reject_at: Option<f64>,
    /// What was measured, for whoever reads the file.
    pub evidence: Value,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct File {
    jev_policy: u32,
    model: String,
    questions: Content,
    question_hash: String,
    measure: Measure,
    accept_at: f64,
    reject_at: Option<f64>,
    #[serde(default)]
    evidence: Value,
}

impl Policy {
    pub fn read(machine: &dyn Machine, path: &str) -> Result<Self> {
        Self::parse(&files::read_text(machine, path, TEXT_BYTES)?).map_err(|error| error.within(&plain(path)))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let refuse = |cause: &str| Error::invalid_input(format!("{cause} {REMEDY}"));
        let version = serde_json::from_str::<Value>(text).ok().and_then(|file| file["jevPolicy"].as_u64());
        if version.ok_or_else(|| refuse("This is not a policy file."))? > VERSION.into() {
            return Err(Error::invalid_input("This policy was written by a newer jev-decisions. Upgrade this one."));
        }
        let file: File = serde_json::from_str(text)
            .map_err(|error| refuse(&format!("The policy is damaged: {}.", plain(&error.to_string()))))?;
        let question = admission::questions(file.questions.json())?.into_iter().next();
        let question = question
            .filter(|question| fingerprint(question) == file.question_hash && file.measure.suits(&question.kind))
            .ok_or_else(|| refuse("The policy's question was changed after it was calibrated."))?;
        let File { model, measure, accept_at, reject_at, evidence, .. } = file;
        if probability(accept_at).is_none() || reject_at.is_some_and(|at| !(0.0..accept_at).contains(&at)) {
            return Err(refuse("A policy's thresholds lie between 0 and 1, with rejectAt below acceptAt."));
        }
        Ok(Self { question, model, measure, accept_at, reject_at, evidence })
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        let file = File {
            jev_policy: VERSION,
            model: self.model.clone(),
            questions: Content::of(&crate::protocol::question::by_id(std::slice::from_ref(&self.question))),
            question_hash: fingerprint(&self.question),
            measure: self.measure,
            accept_at: self.accept_at,
            reject_at: self.reject_at,
            evidence: self.evidence.clone(),
        };
        format!("{:#}\n", json::to_value(&file))
    }

    /// The position of the question that it was made for. Ids do not matter, since the model never sees them.
    pub fn find_question(&self, questions: &[Question]) -> Result<usize> {
        let own = fingerprint(&self.question);
        questions.iter().position(|question| fingerprint(question) == own).ok_or_else(|| {
            let wording =
                self.question.instructions.as_ref().map_or(self.question.id.as_str().into(), Content::to_text);
            Error::invalid_input(format!(
                "The policy was made for another question, {}, and even a change of wording moves the probabilities. \
                 {REMEDY}",
                quoted(&wording)
            ))
        })
    }

    /// `model` is the version that answered, never an alias.
    pub fn check_model(&self, model: &str) -> Result<()> {
        if model == self.model {
            return Ok(());
        }
        Err(Error::invalid_input(format!(
            "The policy was made for the model {}, and the model here is {}. Ask for the former with --model, or \
             calibrate again.",
            quoted(&self.model),
            quoted(model)
        )))
    }

    /// For an answer whose question and model have been checked.
    pub fn verdict(&self, answer: &Answer) -> Verdict {
        self.measure.of(answer).map_or(Verdict::Review, |probability| self.verdict_at(probability))
    }

    pub fn verdict_at(&self, probability: f64) -> Verdict {
        if probability >= self.accept_at {
            Verdict::Accept
        } else if self.reject_at.is_some_and(|at| probability <= at) {
            Verdict::Reject
        } else {
            Verdict::Review
        }
    }

    /// Checks the question and the model, and gives the verdict.
    pub fn judge(&self, decision: &Decision) -> Result<Verdict> {
        let position = self.find_question(&decision.questions)?;
        self.check_model(&decision.model)?;
        Ok(decision.answers.get(position).map_or(Verdict::Review, |answer| self.verdict(answer)))
    }
}

/// Covers everything that the model sees of a question, however its JSON was spaced or escaped.
pub fn fingerprint(question: &Question) -> String {
    blake3::hash(json::to_value(question).to_string().as_bytes()).to_hex()[..32].to_owned()
}
