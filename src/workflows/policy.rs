//! A policy turns a probability into accept, reject or review. `jev calibrate --save` writes one, and
//! `jev learn --save` one that also holds its model.
//!
//! A threshold does not carry over to another question, model or column, so a policy holds only for those that it was
//! measured on.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tsify::Tsify;

use crate::protocol::answer::{Answer, Decision};
use crate::protocol::error::{Error, Result};
use crate::protocol::json::Content;
use crate::protocol::limits::MIB;
use crate::protocol::message::{Message, message};
use crate::protocol::number::{probability, rounded};
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::{plain, quoted};
use crate::protocol::{admission, json};
use crate::workflows::learned::{self, Judgement, Model};
use crate::workflows::rows::{Field, Source, is_same_name, joined_text};

/// Version 1 had no `columns`, and version 2 no `learned` or `examples`.
const VERSION: u32 = 3;
/// A policy that needs nothing newer is written in this version, which earlier releases can open.
const PLAIN_VERSION: u32 = 2;
/// A learned policy with the most options takes 6 MiB.
pub const MOST_BYTES: usize = 32 * MIB;
/// The column in which a row holds a line, a string or a file.
const BARE_TEXT: &str = "text";
const REMEDY: &str = "Make a new one with `jev calibrate --save` or `jev learn --save`.";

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

/// As in `Policy`.
#[derive(Clone, Copy)]
pub struct Thresholds {
    pub accept_at: f64,
    pub reject_at: Option<f64>,
}

impl Thresholds {
    /// Leaves nothing for review.
    pub fn split_at(accept_at: f64) -> Self {
        Self { accept_at, reject_at: Some(accept_at.next_down()) }
    }

    pub fn verdict(self, probability: f64) -> Verdict {
        if probability >= self.accept_at {
            Verdict::Accept
        } else if self.reject_at.is_some_and(|at| probability <= at) {
            Verdict::Reject
        } else {
            Verdict::Review
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Policy {
    pub question: Question,
    /// The version that answered during calibration.
    pub model: String,
    /// What the model saw of each row. It is empty for whole rows whose fields differ, and `None` if it is not known.
    pub columns: Option<Vec<String>>,
    /// A hash of the examples that the model was shown with each row.
    pub examples: Option<String>,
    pub measure: Measure,
    /// A probability at or above this is accepted.
    pub accept_at: f64,
    /// One at or below this is rejected. Without it, whatever is not accepted goes to review.
    pub reject_at: Option<f64>,
    /// What was measured, for whoever reads the file.
    pub evidence: Value,
    /// The model itself, if `jev learn` made it. `model` is then its name.
    pub learned: Option<Rc<Model>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct File {
    jev_policy: u32,
    model: String,
    questions: Content,
    question_hash: String,
    columns: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    examples: Option<String>,
    measure: Measure,
    accept_at: f64,
    reject_at: Option<f64>,
    #[serde(default)]
    evidence: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    learned: Option<learned::Stored>,
}

impl Policy {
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
        let File { model, columns, examples, measure, accept_at, reject_at, evidence, learned, .. } = file;
        if probability(accept_at).is_none() || reject_at.is_some_and(|at| !(0.0..accept_at).contains(&at)) {
            return Err(refuse("A policy's thresholds lie between 0 and 1, with rejectAt below acceptAt."));
        }
        if learned.is_none() && learned::is_name(&model) {
            return Err(refuse("The policy's weights are missing."));
        }
        if learned.is_some() && columns.as_ref().is_none_or(Vec::is_empty) {
            return Err(refuse("A learned policy names the columns that it reads."));
        }
        let learned = learned.map(|stored| Model::from_stored(stored, &question.kind, &model).map(Rc::new));
        let learned = learned.transpose().map_err(refuse)?;
        Ok(Self { question, model, columns, examples, measure, accept_at, reject_at, evidence, learned })
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        let file = File {
            jev_policy: if self.learned.is_some() || self.examples.is_some() { VERSION } else { PLAIN_VERSION },
            model: self.model.clone(),
            questions: Content::of(&crate::protocol::question::by_id(std::slice::from_ref(&self.question))),
            question_hash: fingerprint(&self.question),
            columns: self.columns.clone(),
            examples: self.examples.clone(),
            measure: self.measure,
            accept_at: self.accept_at,
            reject_at: self.reject_at,
            evidence: self.evidence.clone(),
            learned: self.learned.as_deref().map(Model::to_stored),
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
        if self.learned.is_some() {
            return Err(Error::invalid_input(format!(
                "The policy holds a learned model, and its thresholds say nothing about the answers of {}.",
                quoted(model)
            )));
        }
        Err(Error::invalid_input(message!(
            "policy.otherModel",
            "The policy was made for the model {own}, and the model here is {model}. Ask for the former with {setting}, or calibrate again.",
            own = quoted(&self.model),
            model = quoted(model),
            setting = Message::setting("model")
        )))
    }

    /// `hash` is that of the examples for its question.
    pub fn check_examples(&self, hash: Option<String>) -> Result<()> {
        let problem = match (&self.examples, hash) {
            (own, given) if *own == given => return Ok(()),
            (None, _) => "without examples. Leave them out, or calibrate again with them",
            (_, None) => "with examples. Give the same ones with --examples, or calibrate again without",
            _ => "with other examples. Give those, or calibrate again with these",
        };
        Err(Error::invalid_input(format!("The policy was made {problem}.")))
    }

    /// The columns to judge, given those that the caller named.
    pub fn columns_for(&self, named: &[String]) -> Result<Vec<String>> {
        let Some(own) = &self.columns else { return Ok(named.to_vec()) };
        let is_own = |name: &String| own.iter().any(|own| is_same_name(own, name));
        if named.is_empty() || named.len() == own.len() && named.iter().all(is_own) {
            return Ok(own.clone());
        }
        Err(self.other_input("other columns were named. Leave them out"))
    }

    /// The same, for an input that must then have them. Lines, strings and files have no columns of their own, so their
    /// text stands for a policy's only one.
    pub fn columns_in(&self, source: &mut Source<'_>, named: &[String]) -> Result<Vec<String>> {
        let Some(own) = &self.columns else { return Ok(named.to_vec()) };
        source.expected.extend(own.iter().cloned());
        let mut reader = source.read()?;
        let has_header = reader.header().is_some();
        let Some(first) = reader.next_row()? else { return self.columns_for(named) };
        let is_text = source.is_files() || first.fields().map(|(name, _)| name).eq([BARE_TEXT]);
        match own.iter().find(|name| first.field(name).is_none()) {
            Some(_) if is_text && own.len() == 1 && named.iter().all(|name| name == BARE_TEXT) => {
                Ok(vec![BARE_TEXT.to_owned()])
            }
            Some(missing) if has_header => {
                Err(self.other_input(&format!("{} has no column {}. Name one so", source.name, quoted(missing))))
            }
            _ => self.columns_for(named),
        }
    }

    /// Fails unless a state has the shape of what was judged of a row: one column's value, or an object of several.
    pub fn check_state(&self, state: &Content) -> Result<()> {
        let object = serde_json::from_str::<Map<String, Value>>(state.json());
        let fields: Vec<_> = object.iter().flat_map(Map::keys).cloned().collect();
        let has = |name: &String| fields.iter().any(|field| is_same_name(field, name));
        match self.columns.as_deref() {
            Some([only]) if has(only) => Err(self.other_input("this is a whole row. Give that value alone")),
            Some([]) if object.is_err() => Err(self.other_input("this is not a row. Give the state as an object")),
            Some(own @ [_, _, ..]) if own.len() != fields.len() || !own.iter().all(has) => {
                Err(self.other_input("this is something else. Give the state as an object with just those fields"))
            }
            _ => Ok(()),
        }
    }

    /// What a learned model reads of a state that `check_state` passed. It is the text that such a row was learned as.
    pub fn text_of(&self, state: &Content) -> String {
        let whole = Field::Json(state.json());
        match self.columns.as_deref() {
            Some(own @ [_, _, ..]) => joined_text(own.iter().map(|name| whole.member(name).unwrap_or(Field::Text("")))),
            _ => whole.text().into_owned(),
        }
    }

    /// For a caller that only ever has a text, and asks a service about it.
    pub fn check_judges_text(&self) -> Result<()> {
        match self.columns.as_deref() {
            _ if self.learned.is_some() => {
                Err(Error::invalid_input("A learned policy is applied only by ask and map."))
            }
            _ if self.examples.is_some() => Err(Error::invalid_input(
                "The policy was made with examples, and here it gets none. Calibrate without.",
            )),
            None | Some([_]) => Ok(()),
            Some(_) => Err(self.other_input("here it gets one text. Use a policy for one column")),
        }
    }

    fn other_input(&self, difference: &str) -> Error {
        let names: Vec<_> = self.columns.iter().flatten().map(|name| quoted(name)).collect();
        let judged = match &names[..] {
            [] => "whole rows".to_owned(),
            [only] => format!("the column {only}"),
            _ => format!("the columns {}", names.join(", ")),
        };
        let command = if self.learned.is_some() { "learn" } else { "calibrate" };
        Error::invalid_input(format!(
            "The policy was made for {judged}, and {difference}, or {command} again with --column."
        ))
    }

    /// For an answer whose question and model have been checked.
    pub fn verdict(&self, answer: &Answer) -> Verdict {
        self.measure.of(answer).map_or(Verdict::Review, |probability| self.verdict_at(probability))
    }

    /// For an answer of its own learned model.
    pub fn verdict_of(&self, judgement: &Judgement) -> Verdict {
        if judgement.is_familiar { self.verdict(&judgement.answer) } else { Verdict::Review }
    }

    pub fn thresholds(&self) -> Thresholds {
        Thresholds { accept_at: self.accept_at, reject_at: self.reject_at }
    }

    pub fn verdict_at(&self, probability: f64) -> Verdict {
        self.thresholds().verdict(probability)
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
