//! What a model's probabilities are worth on labelled rows, and which thresholds to trust.
//!
//! `assess` does no I/O and does not care where answers came from. Its `Calibration` gives the page and the policy.

mod check;
mod choose;
mod command;
mod html;
mod mistakes;
mod ranked;
mod result;
mod tables;
mod text;
mod trace;

use serde::Deserialize;

pub use self::check::with_model;
pub use self::command::{Arguments, Options, Report, run};
use self::mistakes::Mistakes;
use self::ranked::{Part, Ranked, Sample};
pub use self::result::{
    Bin, Calibration, CheckStatus, Class, Confusion, CurvePoint, Floors, HeldOut, Miss, PolicyCheck, Recommendation,
    Rejection, SweepRow, declarations,
};
use crate::protocol::answer::Answer;
use crate::protocol::error::{Error, Result};
use crate::protocol::number::probability;
use crate::workflows::labelled::{Example, Labelled, text_key, too_many_failed};
use crate::workflows::policy::{Measure, Policy, Thresholds};
use crate::workflows::rate::ratio;

const SWEEP_ROWS: usize = 64;
const CURVE_POINTS: usize = 200;
/// The best F1 for "the answer is right" is to accept nearly everything, so a choice or a score needs a floor.
const DEFAULT_ACCURACY_FLOOR: f64 = 0.9;

/// Labelled rows, and what a model made of them.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub labelled: &'a Labelled,
    /// One for each example, and `None` where it failed. Without these, the examples have scores of their own.
    pub answers: Option<&'a [Option<Answer>]>,
    /// For each example, whether it goes to review whatever its score. It is empty unless the model is a learned one.
    pub unfamiliar: &'a [bool],
    pub measure: Measure,
}

#[derive(Clone, Default)]
pub struct Targets<'a> {
    pub floors: Floors,
    /// The only thresholds to consider.
    pub thresholds: Option<Vec<f64>>,
    /// Failed rows that are not among the examples.
    pub errors: u32,
    /// Its thresholds are checked, and none are chosen.
    pub policy: Option<&'a Policy>,
    /// A reason to recommend nothing, which the caller found.
    pub objection: Option<&'a str>,
    /// What may help when a floor is missed, if that is not to reword the question.
    pub remedy: Option<&'a str>,
}

impl Trial<'_> {
    /// A label says whether the model's own answer was right, so a low score is a doubt and never a "no".
    fn is_about_correctness(&self) -> bool {
        self.measure == Measure::Leader
    }

    fn answer(&self, position: usize) -> Option<&Answer> {
        self.answers?[position].as_ref()
    }

    /// `None` for an example with no score.
    fn sample(&self, position: usize) -> Option<Sample> {
        let (Example { truth, score, .. }, answer) = (&self.labelled.examples[position], self.answer(position));
        let score = answer.map_or(*score, |answer| self.measure.of(answer))?;
        let label = answer.and_then(Answer::leader).filter(|_| self.is_about_correctness());
        let label = label.map_or_else(|| self.is_positive(*truth), |leader| leader == *truth);
        let is_unfamiliar = self.unfamiliar.get(position) == Some(&true);
        // Adding zero turns -0 into 0, which would otherwise sort as another score.
        Some(Sample { score: score + 0.0, position: position as u32, label, is_held_out: false, is_unfamiliar })
    }

    /// With `Leader` and scores from a file, class 1 says that the answer was right.
    fn is_positive(&self, class: usize) -> bool {
        match self.measure {
            Measure::Yes | Measure::Leader => class == 1,
            Measure::Option(position) => class == position,
            Measure::AtLeast(level) => class >= level,
        }
    }

    /// Empty unless a choice or a score was answered.
    fn classes(&self) -> Vec<Class> {
        if self.answers.is_none() || self.measure == Measure::Yes {
            return Vec::new();
        }
        let named = |name: &String| Class { name: name.clone(), ..Class::default() };
        let mut classes: Vec<_> = self.labelled.classes.iter().map(named).collect();
        for (position, Example { truth, .. }) in self.labelled.examples.iter().enumerate() {
            let Some(leader) = self.answer(position).and_then(Answer::leader) else { continue };
            classes[*truth].labelled += 1;
            classes[leader].answered += 1;
            classes[*truth].correct += u32::from(leader == *truth);
        }
        classes
    }

    fn mean_absolute_error(&self) -> Option<f64> {
        let distance = |(answer, example): (&Option<Answer>, &Example)| match answer {
            Some(Answer::Score { score, .. }) => Some((score - example.truth as f64).abs()),
            _ => None,
        };
        let distances: Vec<_> = self.answers?.iter().zip(&self.labelled.examples).filter_map(distance).collect();
        (!distances.is_empty()).then(|| distances.iter().sum::<f64>() / distances.len() as f64)
    }
}

pub fn assess(trial: Trial<'_>, mut targets: Targets<'_>) -> Result<Calibration> {
    let Floors { min_precision, min_recall } = targets.floors;
    if min_precision.iter().chain(&min_recall).any(|&floor| probability(floor).is_none()) {
        return Err(Error::invalid_input("minPrecision and minRecall lie between 0 and 1."));
    }
    let (labelled, is_about_correctness) = (trial.labelled, trial.is_about_correctness());
    if !targets.floors.is_set() {
        let default = Floors { min_precision: is_about_correctness.then_some(DEFAULT_ACCURACY_FLOOR), min_recall };
        targets.floors = targets.policy.map_or(Ok(default), check::floors_of)?;
    }
    let ranked = Ranked::new((0..labelled.examples.len()).filter_map(|position| trial.sample(position)).collect());
    let all = ranked.total(Part::All);
    let scored = all.positives + all.negatives;
    let errors = targets.errors.saturating_add(labelled.examples.len() as u32 - scored);
    let mut notes = labelled.notes.clone();
    if too_many_failed(errors, scored) {
        notes.push(format!("{errors} rows failed, so the {scored} that have a score may not stand for them all."));
    }

    let (recommended, reason) = match targets.policy {
        Some(policy) => (Some(Recommendation::measure(&ranked, policy.thresholds(), Part::All)), None),
        None => match choose::recommend(&ranked, &targets, is_about_correctness) {
            Ok(recommended) => (Some(recommended), None),
            Err(reason) => (None, Some(reason)),
        },
    };
    let checked = targets.policy.zip(recommended.as_ref());
    let check = checked.map(|(policy, found)| check::check(policy, labelled, found, targets.floors, errors));
    let thresholds = recommended.as_ref().map(Recommendation::thresholds);
    let best = choose::best_in_sample(&ranked, &targets);
    let bins = ranked.are_probabilities().then(|| ranked.bins());
    let mistakes = Mistakes {
        trial,
        ranked: &ranked,
        thresholds: thresholds.unwrap_or_else(|| match best {
            _ if is_about_correctness => Thresholds { accept_at: 0.0, reject_at: None },
            Some(best) if bins.is_none() => Thresholds::split_at(best),
            _ => Thresholds::split_at(0.5),
        }),
    };

    let row_at = |threshold| SweepRow::new(threshold, ranked.at_or_above(threshold, Part::All), all);
    let gap = |bin: &Bin| f64::from(bin.count) * (bin.mean_score - bin.observed).abs() / all.rows();
    let (auc, auc_interval) = ranked.auc().unzip();
    let (missed, flagged) = if thresholds.is_some() { mistakes.missed_and_flagged() } else { Default::default() };
    Ok(Calibration {
        name: labelled.name(),
        scored,
        positives: all.positives,
        negatives: all.negatives,
        errors,
        auc,
        auc_interval: auc_interval.flatten(),
        average_precision: ranked.average_precision(),
        brier: bins.is_some().then(|| ranked.brier()),
        ece: bins.as_ref().map(|bins| bins.iter().map(gap).sum()),
        rows: targets.thresholds.unwrap_or_else(|| ranked.spread(SWEEP_ROWS)).into_iter().map(row_at).collect(),
        best: best.map(row_at),
        recommended,
        reason,
        check,
        missed,
        flagged,
        worst: mistakes.worst(),
        confusion: mistakes.confusion(),
        judged_at: mistakes.thresholds.accept_at,
        precision_recall: ranked.precision_recall(thresholds, CURVE_POINTS),
        coverage_error: ranked.coverage_error(thresholds, is_about_correctness || bins.is_none(), CURVE_POINTS),
        bins: bins.unwrap_or_default(),
        accuracy: ratio(all.positives, scored).filter(|_| is_about_correctness),
        mean_absolute_error: trial.mean_absolute_error(),
        classes: trial.classes(),
        target: targets.floors,
        positive: match trial.measure {
            Measure::Option(position) => Some(labelled.classes[position].clone()),
            Measure::AtLeast(level) => Some(format!("{} or above", labelled.classes[level])),
            Measure::Yes | Measure::Leader => None,
        },
        counts: labelled.counts,
        notes,
        ..Calibration::default()
    })
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
struct LibraryOptions {
    min_precision: Option<f64>,
    min_recall: Option<f64>,
    thresholds: Option<Vec<f64>>,
    errors: u32,
    /// One for each sample, if any of them has one.
    texts: Vec<String>,
}

/// For the library. A label is 1 or 0, and `options` is JSON.
pub fn from_numbers(name: &str, labels: &[f64], scores: &[f64], options: &str) -> Result<Calibration> {
    let LibraryOptions { min_precision, min_recall, thresholds, errors, texts } = serde_json::from_str(options)
        .map_err(|_| {
            Error::invalid_input(
                "The options are minPrecision, minRecall and errors, which are numbers, and thresholds.",
            )
        })?;
    let mut examples = Vec::with_capacity(labels.len());
    for (number, (&label, &score)) in (1..).zip(labels.iter().zip(scores)) {
        if label != 0.0 && label != 1.0 || !score.is_finite() {
            return Err(Error::invalid_input(format!(
                "Sample {number} needs a label that is true or false, and a score that is a finite number."
            )));
        }
        let (truth, key) = (label as usize, texts.get(examples.len()).and_then(|text| text_key(text)));
        examples.push(Example { number, position: number, truth, score: Some(score), key, ..Example::default() });
    }
    let labelled = &Labelled::in_memory(name, examples);
    let trial = Trial { labelled, answers: None, unfamiliar: &[], measure: Measure::Yes };
    assess(trial, Targets { floors: Floors { min_precision, min_recall }, thresholds, errors, ..Targets::default() })
}
