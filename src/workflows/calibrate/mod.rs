//! What a model's probabilities are worth on labelled rows, and which thresholds to trust.

mod choose;
mod collect;
mod command;
mod html;
mod labels;
mod plot;
mod ranked;
mod result;
mod samples;
mod text;

use serde::Deserialize;

pub use self::command::{Arguments, Options, Report, run};
use self::ranked::{Part, Ranked, Sample};
pub use self::result::{
    Bin, Calibration, Class, CurvePoint, HeldOut, Miss, Rate, Recommendation, Rejection, SweepRow, declarations,
};
pub use self::samples::Samples;
use crate::protocol::error::{Error, Result};
use crate::protocol::number::probability;

const SWEEP_ROWS: usize = 64;
const CURVE_POINTS: usize = 200;
const WORST_SHOWN: usize = 10;
const MISSES_LISTED: usize = 100;

/// What a threshold must achieve. With no floor, it is the one with the best F1.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Targets {
    pub min_precision: Option<f64>,
    pub min_recall: Option<f64>,
    /// The only thresholds to consider.
    pub thresholds: Option<Vec<f64>>,
    /// Rows that could not be scored, for the report.
    pub errors: u32,
    /// A label says whether the model's own answer was right, so a low score is a doubt and never a "no".
    #[serde(skip)]
    pub is_about_correctness: bool,
}

pub fn calibrate(name: &str, mut samples: Samples, targets: &Targets) -> Result<Calibration> {
    if [targets.min_precision, targets.min_recall].iter().flatten().any(|&floor| probability(floor).is_none()) {
        return Err(Error::invalid_input("minPrecision and minRecall lie between 0 and 1."));
    }
    let ranked = Ranked::new(std::mem::take(&mut samples.list));
    let all = ranked.total(Part::All);
    let (auc, auc_interval) = ranked.auc().unzip();
    let (recommended, reason) = match choose::recommend(&ranked, targets) {
        Ok(recommended) => (Some(recommended), None),
        Err(reason) => (None, Some(reason)),
    };
    let row_at = |threshold| SweepRow::new(threshold, ranked.at_or_above(threshold, Part::All), all);
    let thresholds = targets.thresholds.clone().unwrap_or_else(|| ranked.spread(SWEEP_ROWS));

    let bins = ranked.are_probabilities().then(|| ranked.bins());
    let gap = |bin: &Bin| f64::from(bin.count) * (bin.mean_score - bin.observed).abs() / all.rows();
    let threshold = recommended.as_ref().map(|recommended| recommended.all.threshold);
    // Both run from the surest mistake to the least sure.
    let positives = || ranked.samples.iter().rev().filter(|sample| sample.label);
    let negatives = || ranked.samples.iter().filter(|sample| !sample.label);
    let listed = |found: &mut dyn Iterator<Item = &Sample>| {
        found.take(MISSES_LISTED).map(|sample| samples.miss(sample)).collect()
    };
    let boundary = if bins.is_some() { 0.5 } else { threshold.unwrap_or(0.5) };
    let mut low = positives().take_while(|sample| sample.score < boundary && !targets.is_about_correctness).peekable();
    let mut high = negatives().take_while(|sample| sample.score >= boundary || targets.is_about_correctness).peekable();
    let worst = std::iter::from_fn(|| match (low.peek(), high.peek()) {
        (Some(missed), Some(flagged)) if boundary - missed.score < flagged.score - boundary => high.next(),
        (Some(_), _) => low.next(),
        (None, _) => high.next(),
    });

    Ok(Calibration {
        name: name.to_owned(),
        scored: all.positives + all.negatives,
        positives: all.positives,
        negatives: all.negatives,
        errors: targets.errors,
        auc,
        auc_interval: auc_interval.flatten(),
        average_precision: ranked.average_precision(),
        brier: bins.is_some().then(|| ranked.brier()),
        ece: bins.as_ref().map(|bins| bins.iter().map(gap).sum()),
        rows: thresholds.into_iter().map(row_at).collect(),
        best: choose::best_in_sample(&ranked, targets).map(row_at),
        reason,
        missed: listed(&mut positives().take_while(|sample| threshold.is_some_and(|at| sample.score < at))),
        flagged: listed(&mut negatives().take_while(|sample| threshold.is_some_and(|at| sample.score >= at))),
        worst: listed(&mut worst.take(WORST_SHOWN)),
        recommended,
        precision_recall: ranked.precision_recall(CURVE_POINTS),
        coverage_error: ranked.coverage_error(targets.is_about_correctness || bins.is_none(), CURVE_POINTS),
        bins: bins.unwrap_or_default(),
        accuracy: (targets.is_about_correctness && all.rows() > 0.0).then(|| f64::from(all.positives) / all.rows()),
        ..Calibration::default()
    })
}

/// For the library. A label is 1 or 0, and `targets` is JSON.
pub fn from_numbers(name: &str, labels: &[f64], scores: &[f64], targets: &str) -> Result<Calibration> {
    let targets = serde_json::from_str(targets).map_err(|_| {
        Error::invalid_input("The options are minPrecision, minRecall and errors, which are numbers, and thresholds.")
    })?;
    let mut samples = Samples::default();
    for (position, (&label, &score)) in labels.iter().zip(scores).enumerate() {
        if label != 0.0 && label != 1.0 || !score.is_finite() {
            return Err(Error::invalid_input(format!(
                "Sample {} needs a label that is true or false, and a score that is a finite number.",
                position + 1
            )));
        }
        samples.push(position as u32 + 1, label == 1.0, score, "", "");
    }
    calibrate(name, samples, &targets)
}
