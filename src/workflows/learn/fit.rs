//! Fits a head by stochastic gradient descent on the logistic loss. The same examples always give the same head.
//!
//! The constants were chosen on the training rows of Banking77.

use super::whitening;
use crate::client::encoder::Vector;
use crate::client::event_loop::Yielder;
use crate::workflows::learned::{BUCKETS, Features, Head, Input, Table, add_scaled, dot, softmax};

/// It falls evenly to zero.
const FIRST_RATE: f32 = 2.0;
/// Passes over the examples: enough for this many steps, within these bounds.
const STEPS: usize = 60_000;
const PASSES: (usize, usize) = (8, 20);
/// A margin helps only with more examples of a class than this. It grows with their logarithm.
const EXAMPLES_BEFORE_MARGIN: f32 = 10.0;
const WIDEST_MARGIN: f32 = 3.0;
/// In each pass, for each unit of rate and of margin.
const DECAY: f32 = 0.033;

pub(super) struct Example {
    pub class: usize,
    pub vector: Vector,
    pub buckets: Vec<u16>,
}

pub(super) struct Fitting<'a> {
    /// The encoder's.
    pub width: usize,
    /// As in `Tuning`.
    pub log_prior: &'a [f64],
    pub yielder: &'a Yielder<'a>,
}

impl Fitting<'_> {
    /// `show` is told the share of the work that is done.
    pub async fn head(&self, examples: &[&Example], show: &dyn Fn(f64)) -> Head {
        let mut sums = vec![vec![0.0; self.width]; self.log_prior.len()];
        let (mut counts, mut uses) = (vec![0.0; sums.len()], vec![0.0; BUCKETS]);
        for example in examples {
            add_scaled(&mut sums[example.class], &example.vector, 1.0);
            counts[example.class] += 1.0;
            example.buckets.iter().for_each(|&bucket| uses[usize::from(bucket)] += 1.0);
            self.yielder.if_due().await;
        }
        let (total, mut mean) = (examples.len() as f32, vec![0.0; self.width]);
        sums.iter().for_each(|sum| add_scaled(&mut mean, sum, total.recip()));
        let rarity: Vec<_> = uses.iter().map(|uses: &f32| ((1.0 + total) / (1.0 + uses)).ln() + 1.0).collect();
        let deviations = examples.iter().map(|example| {
            let mut deviation = example.vector.clone();
            add_scaled(&mut deviation, &sums[example.class], -1.0 / counts[example.class]);
            deviation
        });
        let whitening = whitening::fit(deviations, self.width, self.yielder).await;
        let [mean, whitening, rarity] = [mean, whitening, rarity].map(|values| Table::rounded(&values));
        let features = Features { mean, whitening, rarity };

        let mut inputs = Vec::with_capacity(examples.len());
        for example in examples {
            inputs.push((features.of(&example.buckets, &example.vector), example.class));
            self.yielder.if_due().await;
        }
        let weights = Table::rounded(&self.weights(inputs, show).await);
        self.yielder.if_due().await;
        let centres: Vec<_> = sums.iter().flat_map(|sum| direction(sum)).collect();
        Head { features, weights, centres: Table::rounded(&centres) }
    }

    /// Each input comes with its class.
    async fn weights(&self, mut inputs: Vec<(Input<'_>, usize)>, show: &dyn Fn(f64)) -> Vec<f32> {
        let (count, classes) = (inputs.len(), self.log_prior.len());
        let passes = STEPS.div_ceil(count).clamp(PASSES.0, PASSES.1);
        let margin = (count as f32 / classes as f32 / EXAMPLES_BEFORE_MARGIN).ln().clamp(0.0, WIDEST_MARGIN);
        let rate_after = |steps: usize| FIRST_RATE * (1.0 - steps as f32 / (passes * count) as f32);
        let mut weights = vec![0.0; Features::count(self.width) * classes];
        for pass in 0..passes {
            shuffle(&mut inputs, pass);
            for (step, (input, class)) in (pass * count..).zip(&inputs) {
                let (mut evidence, rate) = (input.times(&weights, classes), rate_after(step));
                evidence[*class] -= margin;
                let log_odds = evidence.iter().zip(self.log_prior).map(|(value, prior)| f64::from(*value) + prior);
                // Through 1 and back, so that no error is a subnormal number, with which processors are very slow.
                let mut errors: Vec<_> =
                    softmax(log_odds.collect()).iter().map(|chance| (chance + 1.0 - 1.0) as f32).collect();
                errors[*class] -= 1.0;
                input.values().for_each(|(at, value)| {
                    add_scaled(&mut weights[at * classes..][..classes], &errors, -rate * value);
                });
                self.yielder.if_due().await;
            }
            let kept = (-DECAY * margin * rate_after(pass * count + count / 2)).exp();
            weights.iter_mut().for_each(|weight| *weight *= kept);
            show((pass + 1) as f64 / passes as f64);
        }
        weights
    }
}

fn direction(vector: &[f32]) -> impl Iterator<Item = f32> {
    let length = dot(vector, vector).sqrt().max(f32::EPSILON);
    vector.iter().map(move |value| value / length)
}

/// The same `seed` always gives the same order.
pub(super) fn shuffle<T>(items: &mut [T], seed: usize) {
    let mut noise = blake3::Hasher::new().update(&(seed as u64).to_le_bytes()).finalize_xof();
    let mut bytes = vec![0; 4 * items.len()];
    noise.fill(&mut bytes);
    for (last, random) in bytes.as_chunks().0.iter().enumerate() {
        items.swap(last, u32::from_le_bytes(*random) as usize % (last + 1));
    }
}
