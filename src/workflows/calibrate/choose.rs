//! Thresholds are chosen on one half of the rows and judged on the other. A floor counts as met only if the whole 95%
//! interval on the held-out half is at or above it.

use super::ranked::{Counts, Part, Ranked};
use super::{Floors, Recommendation, Targets};
use crate::workflows::policy::{Thresholds, Verdict};
use crate::workflows::rate::{Rate, Z_95, about, exact_percent, interval};

/// A threshold that only just meets a floor while tuning would usually miss it on other rows. With this wider
/// interval it holds there about six times in seven, and more often when the classes are well apart.
const Z_TUNING: f64 = 3.5;
/// The z-score of a one-sided test at 95%.
const Z_BETTER_THAN_CHANCE: f64 = 1.645;
/// Where only recall has a floor, this share of the rejected rows must be negatives.
const DEFAULT_REJECTION_FLOOR: f64 = 0.95;
/// Rejecting may lose this share of the positives, or less under a stricter floor.
const POSITIVES_LOST: f64 = 0.05;
/// Past this many times the rows at hand, an estimate of the rows needed is mostly noise.
const MOST_GROWTH: f64 = 10.0;

/// The share of rejected rows that must be negatives.
pub(super) fn rejection_floor(floors: Floors) -> Option<f64> {
    floors.is_set().then(|| floors.min_precision.unwrap_or(DEFAULT_REJECTION_FLOOR))
}

/// By how much the lower bounds clear the floors. It is negative if one is missed.
fn slack(flagged: Counts, total: Counts, targets: &Targets<'_>, z: f64) -> f64 {
    let over = |floor: Option<f64>, of: u32| floor.map_or(1.0, |floor| interval(flagged.positives, of, z)[0] - floor);
    over(targets.floors.min_precision, flagged.positives + flagged.negatives)
        .min(over(targets.floors.min_recall, total.positives))
}

/// What is made as large as the floors allow: the figure that has no floor, or else F1.
fn merit(flagged: Counts, total: Counts, targets: &Targets<'_>) -> f64 {
    let found = f64::from(flagged.positives);
    match (targets.floors.min_precision, targets.floors.min_recall) {
        // Among equals, the smaller terms prefer fewer false alarms, or more found.
        (Some(_), None) => found - f64::from(flagged.negatives) / (1.0 + total.rows()),
        (None, Some(_)) => found / flagged.rows() + found * 1e-15,
        _ => found / (flagged.rows() + f64::from(total.positives)),
    }
}

/// The threshold that `value` puts highest, among those that it gives one.
fn best(ranked: &Ranked, part: Part, targets: &Targets<'_>, value: &dyn Fn(Counts) -> Option<f64>) -> Option<f64> {
    let mut best: Option<(f64, f64)> = None;
    let mut consider = |threshold: f64, flagged: Counts| {
        if let Some(value) = value(flagged).filter(|&value| best.is_none_or(|(highest, _)| value > highest)) {
            best = Some((value, threshold));
        }
    };
    match &targets.thresholds {
        Some(given) => {
            let flagged = given.iter().map(|&threshold| (threshold, ranked.at_or_above(threshold, part)));
            flagged
                .filter(|(_, flagged)| flagged.positives > 0)
                .for_each(|(threshold, flagged)| consider(threshold, flagged));
        }
        None => ranked
            .steps(part)
            .filter(|step| step.added.positives > 0)
            .for_each(|step| consider(step.score, step.reached)),
    }
    Some(best?.1)
}

/// The best threshold on all rows at once. With nothing held out, its figures are too optimistic.
pub(super) fn best_in_sample(ranked: &Ranked, targets: &Targets<'_>) -> Option<f64> {
    let total = ranked.total(Part::All);
    let value = |flagged| (slack(flagged, total, targets, 0.0) >= 0.0).then(|| merit(flagged, total, targets));
    best(ranked, Part::All, targets, &value)
}

/// Fails with the reason why there is nothing to recommend.
pub(super) fn recommend(
    ranked: &Ranked,
    targets: &Targets<'_>,
    is_about_correctness: bool,
) -> Result<Recommendation, String> {
    let tuning = ranked.total(Part::Tuning);
    targets.objection.map_or(Ok(()), Err)?;
    let remedy = targets.remedy.unwrap_or("reword the question");
    check_signal(ranked, is_about_correctness)?;
    let with_margin =
        |flagged| (slack(flagged, tuning, targets, Z_TUNING) >= 0.0).then(|| merit(flagged, tuning, targets));
    let closest = |flagged| Some(slack(flagged, tuning, targets, Z_95));
    let chosen =
        best(ranked, Part::Tuning, targets, &with_margin).or_else(|| best(ranked, Part::Tuning, targets, &closest));
    let chosen = chosen.ok_or("None of the given thresholds flags a positive row.")?;
    let threshold = if targets.thresholds.is_some() { chosen } else { rounded_down(ranked, chosen) };

    let reject_at = if is_about_correctness { None } else { rejection(ranked, targets.floors, threshold) };
    let found = Recommendation::measure(ranked, Thresholds { accept_at: threshold, reject_at }, Part::HeldOut);
    let (Floors { min_precision, min_recall }, held) = (targets.floors, &found.held_out);
    for (name, floor, rate) in [("precision", min_precision, held.precision), ("recall", min_recall, held.recall)] {
        if let Some(floor) = floor.filter(|&floor| rate.low < floor) {
            return Err(format!(
                "These rows cannot support a {name} of {}. The most promising threshold, {threshold}, had {rate} on \
                 held-out rows. {}",
                exact_percent(floor),
                advice(floor, rate, ranked.total(Part::All).rows(), remedy)
            ));
        }
    }
    Ok(found)
}

fn check_signal(ranked: &Ranked, is_about_correctness: bool) -> Result<(), String> {
    let Counts { positives, negatives } = ranked.total(Part::All);
    if is_about_correctness && positives > 0 {
        return Ok(());
    }
    if positives.min(negatives) < 2 {
        return Err(format!(
            "There are {positives} positive and {negatives} negative rows. Holding some out takes at least two of each, \
             and a threshold worth trusting takes dozens."
        ));
    }
    // The Mann-Whitney test.
    let auc = ranked.auc().map_or(0.5, |(auc, _)| auc);
    let (positives, negatives) = (f64::from(positives), f64::from(negatives));
    let z = (auc - 0.5) / ((positives + negatives + 1.0) / (12.0 * positives * negatives)).sqrt();
    if z < -Z_BETTER_THAN_CHANCE {
        return Err(format!(
            "The scores run against the labels (AUC {auc:.3}). Check which label is the positive one."
        ));
    }
    if z < Z_BETTER_THAN_CHANCE {
        return Err(format!(
            "These rows do not show that the scores are better than chance (AUC {auc:.3}). Label more rows, or reword \
             the question."
        ));
    }
    Ok(())
}

/// A short number in the gap under a score, so that a new row just below that score is still flagged.
fn rounded_down(ranked: &Ranked, score: f64) -> f64 {
    let Some(next) = ranked.steps(Part::Tuning).map(|step| step.score).find(|&lower| lower < score) else {
        return score;
    };
    let middle = next.midpoint(score);
    let mut shortest = [1e2, 1e3, 1e4, 1e6].into_iter().map(|scale| (middle * scale).ceil() / scale);
    shortest.find(|&short| next < short && short <= score).unwrap_or(score)
}

/// The highest score at which a row may be rejected unseen, if the rows support one.
fn rejection(ranked: &Ranked, floors: Floors, accept_at: f64) -> Option<f64> {
    let tuning = ranked.total(Part::Tuning);
    let floor = rejection_floor(floors);
    let highest = |z: f64| {
        let mut below = ranked.steps(Part::Tuning).filter(|step| step.score < accept_at && step.added.negatives > 0);
        below.find(|step| {
            let rejected = tuning - (step.reached - step.added);
            let is_clean = |floor| interval(rejected.negatives, rejected.positives + rejected.negatives, z)[0] >= floor;
            // Where positives are rare, almost any rejection is clean, so the share of them that it loses is held too.
            let lost = floor.map_or(POSITIVES_LOST, |floor| POSITIVES_LOST.min(1.0 - floor));
            floor.is_none_or(is_clean) && f64::from(rejected.positives) <= lost * f64::from(tuning.positives)
        })
    };
    let at = highest(Z_TUNING).or_else(|| highest(Z_95))?.score;
    let rejected = ranked.given(Verdict::Reject, Thresholds { accept_at, reject_at: Some(at) }, Part::HeldOut);
    let correct = Rate::new(rejected.negatives, rejected.positives + rejected.negatives);
    floor.is_none_or(|floor| correct.low >= floor).then_some(at)
}

/// `rate` is from the held-out half of so many `rows`.
fn advice(floor: f64, rate: Rate, rows: f64, remedy: &str) -> String {
    if floor == 1.0 {
        return "No number of rows can show 100%. Lower the floor.".to_owned();
    }
    let Some(value) = rate.value.filter(|&value| value > floor) else {
        return format!("Lower the floor, or {remedy}.");
    };
    let growth = Z_95 * Z_95 * floor * (1.0 - floor) / (value - floor).powi(2) / f64::from(rate.of);
    if growth > MOST_GROWTH && value < 1.0 {
        return format!("That is too near the floor to count on more rows. Lower the floor, or {remedy}.");
    }
    let needed = about(growth * rows);
    format!("At that rate it would take about {needed} labelled rows in all. Label more, or lower the floor.")
}
