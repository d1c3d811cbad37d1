//! What `jev learn` makes and a learned policy holds: a linear head on a text's sentence vector and its n-grams.
//!
//! Saved policies depend on every step from a text to an answer here. Changing one needs a new version of their format.

mod features;
mod grams;
mod table;

use serde::{Deserialize, Serialize};

pub use self::features::{Features, Input, add_scaled, dot, triangle};
pub use self::grams::{BUCKETS, buckets_of};
pub use self::table::Table;
use crate::protocol::answer::Answer;
use crate::protocol::catalog::{self, Encoder};
use crate::protocol::question::Kind;

/// How the name of every learned model starts.
const NAME_PREFIX: &str = "learned-";

#[derive(Clone, Debug)]
pub struct Model {
    pub encoder: &'static Encoder,
    pub head: Head,
    pub tuning: Tuning,
}

/// A class is an option or a level. For yes or no, class 1 is yes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Head {
    pub features: Features,
    /// For each feature in turn, a weight for each class.
    pub weights: Table,
    /// For each class, the direction of the mean vector of its examples.
    pub centres: Table,
}

/// What cross-validation found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Tuning {
    /// For each class, the logarithm of its share of the examples. It decides where the head has nothing to say.
    pub log_prior: Vec<f64>,
    /// Scales the head's evidence so that probabilities are calibrated.
    pub trust: f64,
    /// A text with less `Reading::likeness` is unfamiliar.
    pub least_likeness: f32,
}

/// What a head makes of a text.
#[derive(Clone, Default)]
pub struct Reading {
    /// One for each class, in log odds.
    pub evidence: Vec<f32>,
    /// The cosine with the nearest centre.
    pub likeness: f32,
}

pub struct Judgement {
    pub answer: Answer,
    /// Otherwise the text is unlike the examples, and its probabilities mean little.
    pub is_familiar: bool,
}

/// As a policy's file has it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Stored {
    encoder: String,
    encoder_revision: String,
    tuning: Tuning,
    head: Head,
}

impl Head {
    /// `buckets` is what `buckets_of` gives for the text.
    pub fn read(&self, buckets: &[u16], vector: &[f32]) -> Reading {
        let centres = self.centres.chunks(vector.len());
        Reading {
            evidence: self.features.of(buckets, vector).times(&self.weights, centres.len()),
            likeness: centres.map(|centre| dot(centre, vector)).fold(-1.0, f32::max),
        }
    }
}

impl Tuning {
    pub fn probabilities(&self, reading: &Reading) -> Vec<f64> {
        let add = |(evidence, prior): (&f32, &f64)| self.trust * f64::from(*evidence) + prior;
        softmax(reading.evidence.iter().zip(&self.log_prior).map(add).collect())
    }

    pub fn judge(&self, kind: &Kind, reading: &Reading) -> Judgement {
        let answer = Answer::from_probabilities(kind, &self.probabilities(reading));
        Judgement { answer, is_familiar: reading.likeness >= self.least_likeness }
    }
}

/// Whether this is what `Model::name` gives.
pub fn is_name(model: &str) -> bool {
    model
        .strip_prefix(NAME_PREFIX)
        .is_some_and(|hash| hash.len() == 8 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

pub fn softmax(mut log_odds: Vec<f64>) -> Vec<f64> {
    let peak = log_odds.iter().copied().fold(f64::MIN, f64::max);
    log_odds.iter_mut().for_each(|value| *value = (*value - peak).exp());
    let total: f64 = log_odds.iter().sum();
    log_odds.iter_mut().for_each(|value| *value /= total);
    log_odds
}

impl Model {
    /// `kind` is that of the question that was learned, and `vector` is what the encoder gave for `text`.
    pub fn judge(&self, kind: &Kind, text: &str, vector: &[f32]) -> Judgement {
        self.tuning.judge(kind, &self.head.read(&buckets_of(text), vector))
    }

    /// It changes with any weight, so it tells two models apart and shows damage.
    pub fn name(&self) -> String {
        let Head { features: Features { mean, whitening, rarity }, weights, centres } = &self.head;
        let mut hasher = blake3::Hasher::new();
        hasher.update(crate::protocol::json::to_string(&(self.encoder.name, &self.tuning)).as_bytes());
        for table in [mean, whitening, rarity, weights, centres] {
            hasher.update(table.digest());
        }
        format!("{NAME_PREFIX}{}", &hasher.finalize().to_hex()[..8])
    }

    pub fn to_stored(&self) -> Stored {
        let (encoder, encoder_revision) = (self.encoder.name.to_owned(), self.encoder.weights.revision.to_owned());
        Stored { encoder, encoder_revision, tuning: self.tuning.clone(), head: self.head.clone() }
    }

    /// Fails with the cause, unless it is a whole model for such a question.
    pub fn from_stored(stored: Stored, kind: &Kind, name: &str) -> Result<Self, &'static str> {
        let Stored { encoder, encoder_revision, tuning, head } = stored;
        let encoder = catalog::encoder(&encoder).filter(|encoder| encoder.weights.revision == encoder_revision);
        let encoder = encoder.ok_or("The policy needs an encoder that this version of jev-decisions does not have.")?;
        let classes = match kind {
            Kind::Noul { .. } => 2,
            Kind::Choice(options) => options.len(),
            Kind::Score(levels) => levels.len(),
            Kind::Box => return Err("A learned policy cannot locate anything."),
        };
        let (Features { mean, whitening, rarity }, width) = (&head.features, encoder.width);
        let is_whole = [mean.len(), whitening.len(), rarity.len()] == [width, triangle(width), BUCKETS]
            && [head.weights.len(), head.centres.len()] == [Features::count(width) * classes, width * classes]
            && tuning.log_prior.len() == classes;
        let model = Self { encoder, head, tuning };
        if is_whole && model.name() == name { Ok(model) } else { Err("The policy's weights are damaged.") }
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        (self.encoder.name, &self.head, &self.tuning) == (other.encoder.name, &other.head, &other.tuning)
    }
}
