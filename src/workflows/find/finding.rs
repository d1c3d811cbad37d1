//! What a search found. It keeps the fields that the plugin dsh-jev returned, and has a probability only where a model gave one.

use std::fmt;

use serde::Serialize;

use crate::host::Entry;
use crate::protocol::answer::Decision;
use crate::protocol::error::Error;
use crate::protocol::text::{plain, shortened};

const DESCRIPTION_COLUMNS: usize = 160;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Model,
    /// By a sentence encoder, joined with shared words.
    Similarity,
    Lexical,
    /// There was nothing to rank, or nothing to rank by.
    #[default]
    Listing,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Match {
    #[serde(flatten)]
    pub entry: Entry,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub probability: Option<f64>,
    /// The cosine of the entry's and the query's vectors. It says nothing of how likely the entry is to fit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub similarity: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub low_confidence: bool,
}

impl Match {
    pub(super) fn of(entry: &Entry, probability: Option<f64>, low_confidence: bool) -> Self {
        Self { entry: entry.clone(), probability, similarity: None, low_confidence }
    }
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub query: String,
    pub threshold: f64,
    pub method: Method,
    /// The names that were compared. They are fewer than `roster_size` after a shortlist.
    pub candidates: Vec<String>,
    pub roster_size: usize,
    pub recommended: Vec<Match>,
    /// Never set by a ranking by words or similarity, which cannot tell that nothing fits.
    pub none_fits: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub none_probability: Option<f64>,
    pub is_low_confidence: bool,
    pub fallback_used: bool,
    /// Why no model answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    pub elapsed_ms: f64,
    #[serde(skip)]
    pub noun: &'static str,
    #[serde(skip)]
    pub decision: Option<Decision>,
    /// What `message` tells of.
    #[serde(skip)]
    pub failure: Option<Error>,
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { noun, roster_size, threshold, .. } = self;
        match (self.method, self.recommended.first()) {
            (Method::Listing, _) if *roster_size == 0 => writeln!(out, "There is no {noun} to choose from."),
            (Method::Listing, _) => writeln!(out, "{roster_size} in all: {}", plain(&self.candidates.join(", "))),
            (Method::Lexical, None) => writeln!(out, "Lexical ranking only: no {noun} shares a word with the task."),
            (Method::Lexical, _) => writeln!(out, "Lexical ranking only, by shared words and with no probabilities:"),
            (Method::Similarity, _) => {
                writeln!(
                    out,
                    "The nearest by meaning and shared words. A similarity is no probability, and none may fit:"
                )
            }
            (Method::Model, None) => {
                writeln!(out, "No {noun} fits ({:.2}).", self.none_probability.unwrap_or_default())
            }
            (Method::Model, _) if self.is_low_confidence => {
                writeln!(out, "No {noun} reaches {threshold}. The closest:")
            }
            (Method::Model, Some(best)) => writeln!(out, "The best {noun} is {}.", plain(&best.entry.name)),
        }?;
        for Match { entry, probability, similarity, .. } in &self.recommended {
            let chance = probability.map(|chance| format!(" ({chance:.2})"));
            let figure = chance.or(similarity.map(|value| format!(" (similarity {value:.2})"))).unwrap_or_default();
            let location = entry.location.as_ref().map(|path| format!(" [{}]", plain(path))).unwrap_or_default();
            let description = shortened(&entry.description, DESCRIPTION_COLUMNS);
            writeln!(out, "- {}{figure}: {description}{location}", plain(&entry.name))?;
        }
        if self.candidates.len() < *roster_size {
            writeln!(out, "({} of {roster_size} were judged, shortlisted by shared words)", self.candidates.len())?;
        }
        self.message.iter().try_for_each(|reason| writeln!(out, "No model answered. {reason}"))
    }
}
