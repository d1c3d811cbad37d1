//! Thresholds are chosen on one half of the rows and judged on the other. A floor counts as met only if the whole 95%
//! interval on the held-out half is at or above it.

use super::ranked::{Counts, Part, Ranked, Z_95};
use super::{HeldOut, Rate, Recommendation, Rejection, SweepRow, Targets};

/// A threshold that only just meets a floor while tuning would usually miss it on other rows. With this wider
/// interval it holds there about six times in seven, and more often when the classes are well apart.
const Z_TUNING: f64 = 3.5;
/// The z-score of a one-sided test at 95%.
const Z_BETTER_THAN_CHANCE: f64 = 1.645;
/// Where only recall has a floor, this share of the rejected rows must be negatives.
const DEFAULT_REJECTION_FLOOR: f64 = 0.95;
/// Rejecting may lose this share of the positives, or less under a stricter floor.
const POSITIVES_LOST: f64 = 0.05;

/// Wilson's score interval.
pub(super) fn interval(count: u32, of: u32, z: f64) -> [f64; 2] {
    if of == 0 {
        return [0.0, 1.0];
    }
    let (count, of) = (f64::from(count), f64::from(of));
    let margin = z * (count * (of - count) / of + z * z / 4.0).sqrt();
    [-margin, margin].map(|margin| ((count + z * z / 2.0 + margin) / (of + z * z)).clamp(0.0, 1.0))
}

fn has_floor(targets: &Targets) -> bool {
    targets.min_precision.or(targets.min_recall).is_some()
}

/// By how much the lower bounds clear the floors. It is negative if one is missed.
fn slack(flagged: Counts, total: Counts, targets: &Targets, z: f64) -> f64 {
    let over = |floor: Option<f64>, of: u32| floor.map_or(1.0, |floor| interval(flagged.positives, of, z)[0] - floor);
    over(targets.min_precision, flagged.positives + flagged.negatives).min(over(targets.min_recall, total.positives))
}

/// What is made as large as the floors allow: the figure that has no floor, or else F1.
fn merit(flagged: Counts, total: Counts, targets: &Targets) -> f64 {
    let found = f64::from(flagged.positives);
    match (targets.min_precision, targets.min_recall) {
        // Among equals, the smaller terms prefer fewer false alarms, or more found.
        (Some(_), None) => found - f64::from(flagged.negatives) / (1.0 + total.rows()),
        (None, Some(_)) => found / flagged.rows() + found * 1e-15,
        _ => found / (flagged.rows() + f64::from(total.positives)),
    }
}

/// The threshold that `value` puts highest, among those that it gives one.
fn best(ranked: &Ranked, part: Part, targets: &Targets, value: &dyn Fn(Counts) -> Option<f64>) -> Option<f64> {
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
pub(super) fn best_in_sample(ranked: &Ranked, targets: &Targets) -> Option<f64> {
    let total = ranked.total(Part::All);
    let value = |flagged| (slack(flagged, total, targets, 0.0) >= 0.0).then(|| merit(flagged, total, targets));
    best(ranked, Part::All, targets, &value)
}

/// Fails with the reason why there is nothing to recommend.
pub(super) fn recommend(ranked: &Ranked, targets: &Targets) -> Result<Recommendation, String> {
    let (all, tuning, held) = (ranked.total(Part::All), ranked.total(Part::Tuning), ranked.total(Part::HeldOut));
    check_signal(ranked, targets)?;
    let with_margin =
        |flagged| (slack(flagged, tuning, targets, Z_TUNING) >= 0.0).then(|| merit(flagged, tuning, targets));
    let closest = |flagged| Some(slack(flagged, tuning, targets, Z_95));
    let chosen =
        best(ranked, Part::Tuning, targets, &with_margin).or_else(|| best(ranked, Part::Tuning, targets, &closest));
    let chosen = chosen.ok_or("None of the given thresholds flags a positive row.")?;
    let threshold = if targets.thresholds.is_some() { chosen } else { rounded_down(ranked, chosen) };

    let flagged = ranked.at_or_above(threshold, Part::HeldOut);
    let accepted = flagged.positives + flagged.negatives;
    let (precision, recall) = (Rate::new(flagged.positives, accepted), Rate::new(flagged.positives, held.positives));
    for (name, floor, rate) in
        [("precision", targets.min_precision, &precision), ("recall", targets.min_recall, &recall)]
    {
        if let Some(floor) = floor.filter(|&floor| rate.low < floor) {
            return Err(shortfall(name, floor, threshold, rate));
        }
    }
    let rejection = if targets.is_about_correctness { None } else { rejection(ranked, targets, threshold) };
    let rows = held.positives + held.negatives;
    let undecided = rows - accepted - rejection.as_ref().map_or(0, |rejection| rejection.correct.of);
    Ok(Recommendation {
        all: SweepRow::new(threshold, ranked.at_or_above(threshold, Part::All), all),
        held_out: HeldOut { rows, precision, recall, review: Rate::new(undecided, rows) },
        reject: rejection,
    })
}

fn check_signal(ranked: &Ranked, targets: &Targets) -> Result<(), String> {
    let Counts { positives, negatives } = ranked.total(Part::All);
    if targets.is_about_correctness && positives > 0 {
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
fn rejection(ranked: &Ranked, targets: &Targets, accept_at: f64) -> Option<Rejection> {
    let tuning = ranked.total(Part::Tuning);
    let floor = has_floor(targets).then(|| targets.min_precision.unwrap_or(DEFAULT_REJECTION_FLOOR));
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
    let rejected = ranked.at_or_below(at, Part::HeldOut);
    let correct = Rate::new(rejected.negatives, rejected.positives + rejected.negatives);
    floor.is_none_or(|floor| correct.low >= floor).then_some(Rejection { at, correct })
}

fn shortfall(name: &str, floor: f64, threshold: f64, rate: &Rate) -> String {
    let advice = match rate.value {
        _ if floor == 1.0 => "No number of rows can show 100%. Lower the floor.".to_owned(),
        Some(value) if value > floor => {
            let needed = Z_95 * Z_95 * floor * (1.0 - floor) / (value - floor).powi(2);
            format!(
                "At that rate it would take about {:.0} such held-out rows. Label more, or lower the floor.",
                needed.ceil()
            )
        }
        _ => "Lower the floor, or reword the question.".to_owned(),
    };
    format!(
        "These rows cannot support a {name} of {}%. The most promising threshold, {threshold}, had {rate} on held-out \
         rows. {advice}",
        (floor * 1e8).round() / 1e6
    )
}
