//! Cross-validation: each example is read by a head that never saw it, and the model is tuned on those readings.

use super::fit::{Example, Fitting, shuffle};
use crate::client::event_loop::Yielder;
use crate::workflows::learned::{Reading, Tuning};

pub(super) const FOLDS: usize = 5;
/// This share of texts that are like the examples go to review as unfamiliar, which is the price of catching the rest.
const FALSE_ALARMS: f64 = 0.02;
/// The natural logarithms between which `Tuning::trust` is sought, and how often that range is halved.
const TRUST_RANGE: (f64, f64) = (-7.0, 3.0);
const HALVINGS: usize = 14;
/// The z-score of a one-sided test at 95%.
const Z_BETTER_THAN_CHANCE: f64 = 1.645;

/// One for each of `examples`, no two of which are copies. Heads also learn from `extras`, but never from one whose
/// original, given by its position among the examples, they are to read.
pub(super) async fn readings(
    fitting: &Fitting<'_>,
    examples: &[Example],
    extras: &[(&Example, Option<usize>)],
    show: &dyn Fn(f64),
) -> Vec<Reading> {
    // Each class is dealt evenly to the folds.
    let mut order: Vec<_> = (0..examples.len()).collect();
    shuffle(&mut order, 0);
    order.sort_by_key(|&at| examples[at].class);
    let mut folds = vec![0; examples.len()];
    order.iter().enumerate().for_each(|(turn, &at)| folds[at] = turn % FOLDS);

    let mut readings = vec![Reading::default(); examples.len()];
    for fold in 0..FOLDS {
        let others = order.iter().filter(|&&at| folds[at] != fold).map(|&at| &examples[at]);
        let extras = extras.iter().filter(|(_, original)| original.is_none_or(|at| folds[at] != fold));
        let seen: Vec<_> = others.chain(extras.map(|(extra, _)| *extra)).collect();
        let head = fitting.head(&seen, &|share| show(fold as f64 + share)).await;
        for &at in order.iter().skip(fold).step_by(FOLDS) {
            readings[at] = head.read(&examples[at].buckets, &examples[at].vector);
            fitting.yielder.if_due().await;
        }
    }
    readings
}

/// Finds the trust under which the labels are likeliest. As in Platt's scaling, each label is doubted a little, so
/// that a few rows with no mistake do not lead to certainty.
pub(super) async fn tune(fitting: &Fitting<'_>, examples: &[Example], readings: &[Reading]) -> Tuning {
    let mut likenesses: Vec<_> = readings.iter().map(|reading| reading.likeness).collect();
    likenesses.sort_by(f32::total_cmp);
    let least_likeness = likenesses[(FALSE_ALARMS * likenesses.len() as f64) as usize];
    let mut tuning = Tuning { log_prior: fitting.log_prior.to_vec(), trust: 1.0, least_likeness };

    let doubt = 2.0 / (examples.len() + 2) as f64;
    let (mut low, mut high) = TRUST_RANGE;
    for _ in 0..HALVINGS {
        tuning.trust = low.midpoint(high).exp();
        let mut slope = 0.0;
        for (example, reading) in examples.iter().zip(readings) {
            let evidence = || reading.evidence.iter().map(|&value| f64::from(value));
            let expected: f64 =
                tuning.probabilities(reading).iter().zip(evidence()).map(|(chance, value)| chance * value).sum();
            let average = evidence().sum::<f64>() / reading.evidence.len() as f64;
            slope += (1.0 - doubt) * f64::from(reading.evidence[example.class]) + doubt * average - expected;
            fitting.yielder.if_due().await;
        }
        *(if slope > 0.0 { &mut low } else { &mut high }) = low.midpoint(high);
    }
    tuning
}

/// Whether the labels are clearly likelier under the model than under their frequencies alone.
pub(super) async fn beats_chance(
    tuning: &Tuning,
    examples: &[Example],
    readings: &[Reading],
    yielder: &Yielder<'_>,
) -> bool {
    let (mut sum, mut squares) = (0.0, 0.0);
    for (Example { class, .. }, reading) in examples.iter().zip(readings) {
        let gain = tuning.probabilities(reading)[*class].ln() - tuning.log_prior[*class];
        (sum, squares) = (sum + gain, squares + gain * gain);
        yielder.if_due().await;
    }
    sum > Z_BETTER_THAN_CHANCE * (squares - sum * sum / examples.len() as f64).max(0.0).sqrt()
}
