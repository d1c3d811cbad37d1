//! What a comparison found.

use serde::Serialize;
use tsify::Tsify;

use super::statistics::PairedDifference;
use crate::workflows::labelled::{Labelled, RowCounts, RowName, too_many_failed};
use crate::workflows::map::Estimate;
use crate::workflows::rate::Rate;

const FLIPS_LISTED: usize = 100;

#[derive(Debug, Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Comparison {
    pub name: String,
    /// How the labelled rows were read.
    pub read: String,
    /// The sentence to take away.
    pub verdict: String,
    /// The labelled rows that every side answered. All figures are about these.
    pub rows: u32,
    /// Labelled rows that some side has no model's answer for. They count for none.
    pub unanswered: u32,
    #[serde(flatten)]
    pub counts: RowCounts,
    pub sides: Vec<ComparedSide>,
    /// Each side after the first, against the first. Empty in a dry run.
    pub pairs: Vec<ComparedPair>,
    pub notes: Vec<String>,
    /// The path that was written.
    pub report: Option<String>,
}

/// A question put to a model, or a finished output.
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ComparedSide {
    /// A, B and so on.
    pub name: String,
    /// Its file, or the wording of its question.
    pub source: String,
    /// The version that answered.
    pub model: Option<String>,
    /// Null in a dry run.
    pub accuracy: Option<Rate>,
    /// Labelled rows that it has no model's answer for.
    pub unanswered: u32,
    /// What this run spent on it, estimated. An answer from the cache costs nothing. Null when it is not known.
    pub cost_usd: Option<f64>,
    /// From the requests that this run paid for. Null if there were none.
    pub usd_per_thousand_rows: Option<f64>,
    /// For a dry run.
    #[tsify(type = "MapEstimate | null")]
    pub estimate: Option<Estimate>,
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ComparedPair {
    pub first: String,
    pub second: String,
    /// The name of the side that is shown to be right more often.
    pub better: Option<String>,
    #[serde(flatten)]
    pub found: PairedDifference,
    /// Up to 100 rows that the second side gained, and then up to 100 that it lost.
    pub flipped: Vec<FlippedRow>,
}

/// A row that only one of two sides gets right.
#[derive(Debug, Serialize, Tsify)]
pub struct FlippedRow {
    #[serde(flatten)]
    pub name: RowName,
    pub label: String,
    /// Each side's answer.
    pub first: String,
    pub second: String,
    /// Whether it is the second that is right.
    pub gained: bool,
}

/// One side's answer about one example.
pub(super) struct Said {
    pub name: String,
    pub is_right: bool,
}

impl Comparison {
    /// `said` has, for each side, one entry for each example. `by_people` of those have a person's answer on some side.
    pub(super) fn judge(&mut self, labelled: &Labelled, said: &[Vec<Option<Said>>], by_people: u32) {
        let by_all = |at: usize| Some((at, said.iter().map(|side| side[at].as_ref()).collect::<Option<Vec<_>>>()?));
        let common: Vec<_> = (0..labelled.examples.len()).filter_map(by_all).collect();
        self.rows = common.len() as u32;
        self.unanswered = labelled.examples.len() as u32 - self.rows;
        for (position, side) in self.sides.iter_mut().enumerate() {
            let right = common.iter().filter(|(_, answers)| answers[position].is_right).count();
            side.accuracy = Some(Rate::new(right as u32, self.rows));
            side.unanswered = said[position].iter().filter(|answer| answer.is_none()).count() as u32;
        }
        let causes =
            [(self.unanswered - by_people, "that some side did not answer"), (by_people, "that a person answered")];
        let causes: Vec<_> =
            causes.iter().filter(|(count, _)| *count > 0).map(|(count, cause)| format!("{count} {cause}")).collect();
        if !causes.is_empty() {
            let doubt = if too_many_failed(self.unanswered, self.rows) { " That is enough to mislead." } else { "" };
            self.notes.push(format!("Rows that count for no side: {}.{doubt}", causes.join(", and ")));
        }

        for second in 1..self.sides.len() {
            let flips = |gained: bool| {
                let is_flip =
                    move |answers: &[&Said]| answers[second].is_right == gained && answers[0].is_right != gained;
                common.iter().filter(move |(_, answers)| is_flip(answers))
            };
            let describe = |(at, answers): &(usize, Vec<&Said>)| FlippedRow {
                name: labelled.name_of(&labelled.examples[*at]),
                label: labelled.classes[labelled.examples[*at].truth].clone(),
                first: answers[0].name.clone(),
                second: answers[second].name.clone(),
                gained: answers[second].is_right,
            };
            let [gained, lost] = [true, false].map(|gained| flips(gained).count() as u32);
            let found = PairedDifference::new(gained, lost, self.rows, self.sides.len() - 1);
            self.pairs.push(ComparedPair {
                first: self.sides[0].name.clone(),
                second: self.sides[second].name.clone(),
                better: found.is_shown().then(|| self.sides[if gained > lost { second } else { 0 }].name.clone()),
                found,
                flipped: flips(true).take(FLIPS_LISTED).chain(flips(false).take(FLIPS_LISTED)).map(describe).collect(),
            });
        }
        self.verdict = self.verdict_in_words();
    }
}

/// In TypeScript.
pub fn declarations() -> String {
    [Comparison::DECL, ComparedSide::DECL, ComparedPair::DECL, PairedDifference::DECL, FlippedRow::DECL].join("\n")
}
