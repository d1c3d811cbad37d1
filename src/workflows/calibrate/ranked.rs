//! Samples in order of score, and the figures that follow from that order. Equal scores are never separated.

use std::ops::Sub;

use super::{Bin, CurvePoint};
use crate::protocol::number::rounded;
use crate::workflows::policy::{Thresholds, Verdict};
use crate::workflows::rate::Z_95;

const BINS: usize = 10;

pub(super) struct Sample {
    pub score: f64,
    pub position: u32,
    pub label: bool,
    pub is_held_out: bool,
    pub is_unfamiliar: bool,
}

impl Sample {
    pub fn verdict(&self, thresholds: Thresholds) -> Verdict {
        if self.is_unfamiliar { Verdict::Review } else { thresholds.verdict(self.score) }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    All,
    /// The half on which thresholds are chosen.
    Tuning,
    /// The half on which they are judged.
    HeldOut,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Counts {
    pub positives: u32,
    pub negatives: u32,
}

impl Counts {
    pub fn rows(self) -> f64 {
        f64::from(self.positives + self.negatives)
    }
}

impl Sub for Counts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { positives: self.positives - other.positives, negatives: self.negatives - other.negatives }
    }
}

/// A distinct score, with the counts at or above it.
#[derive(Clone, Copy, Default)]
struct Level {
    score: f64,
    all: Counts,
    held_out: Counts,
}

impl Level {
    fn counts(&self, part: Part) -> Counts {
        match part {
            Part::All => self.all,
            Part::Tuning => self.all - self.held_out,
            Part::HeldOut => self.held_out,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub score: f64,
    /// At or above the score.
    pub reached: Counts,
    /// At the score.
    pub added: Counts,
}

pub(super) struct Ranked {
    /// Highest first.
    pub samples: Vec<Sample>,
    levels: Vec<Level>,
}

impl Ranked {
    pub fn new(mut samples: Vec<Sample>) -> Self {
        hold_out_half(&mut samples);
        samples.sort_unstable_by_key(|sample| descending(sample.score));
        let mut level = Level::default();
        let levels = samples.chunk_by(|first, second| first.score == second.score).map(|tied| {
            for sample in tied {
                level.score = sample.score;
                for counts in
                    [&mut level.all, &mut level.held_out].into_iter().take(1 + usize::from(sample.is_held_out))
                {
                    counts.positives += u32::from(sample.label);
                    counts.negatives += u32::from(!sample.label);
                }
            }
            level
        });
        Self { levels: levels.collect(), samples }
    }

    pub fn total(&self, part: Part) -> Counts {
        self.at_or_above(f64::MIN, part)
    }

    pub fn at_or_above(&self, threshold: f64, part: Part) -> Counts {
        let reached = &self.levels[..self.levels.partition_point(|level| level.score >= threshold)];
        reached.last().map_or(Counts::default(), |level| level.counts(part))
    }

    pub fn at_or_below(&self, threshold: f64, part: Part) -> Counts {
        self.total(part) - self.at_or_above(threshold.next_up(), part)
    }

    /// The rows that get this verdict.
    pub fn given(&self, verdict: Verdict, thresholds: Thresholds, part: Part) -> Counts {
        let is_in_part = |sample: &&Sample| part == Part::All || sample.is_held_out == (part == Part::HeldOut);
        let mut counts = Counts::default();
        for sample in self.samples.iter().filter(is_in_part).filter(|sample| sample.verdict(thresholds) == verdict) {
            counts.positives += u32::from(sample.label);
            counts.negatives += u32::from(!sample.label);
        }
        counts
    }

    /// The scores that this part has, highest first.
    pub fn steps(&self, part: Part) -> impl Iterator<Item = Step> {
        let mut before = Counts::default();
        self.levels.iter().filter_map(move |level| {
            let reached = level.counts(part);
            let added = reached - std::mem::replace(&mut before, reached);
            (added != Counts::default()).then_some(Step { score: level.score, reached, added })
        })
    }

    /// At most this many of the distinct scores, lowest first.
    pub fn spread(&self, most: usize) -> Vec<f64> {
        let (count, last) = (most.min(self.levels.len()), self.levels.len().saturating_sub(1));
        let position = |nth: usize| (nth as f64 * last as f64 / (count - 1).max(1) as f64).round() as usize;
        (0..count).map(|nth| self.levels[last - position(nth)].score).collect()
    }

    pub fn are_probabilities(&self) -> bool {
        let ends = self.levels.first().zip(self.levels.last());
        ends.is_some_and(|(highest, lowest)| highest.score <= 1.0 && lowest.score >= 0.0)
    }

    /// The chance that a positive outranks a negative, with a tie as half, and its 95% interval by DeLong's variance
    /// on the logit scale. Where the rows show no variance there is no interval, since an empty one would claim certainty.
    pub fn auc(&self) -> Option<(f64, Option<[f64; 2]>)> {
        let total = self.total(Part::All);
        let (positives, negatives) = (f64::from(total.positives), f64::from(total.negatives));
        if positives * negatives == 0.0 {
            return None;
        }
        let above = |reached: u32, added: u32| f64::from(reached) - f64::from(added) / 2.0;
        let beaten = |step: &Step| negatives - above(step.reached.negatives, step.added.negatives);
        let wins: f64 = self.steps(Part::All).map(|step| f64::from(step.added.positives) * beaten(&step)).sum();
        let auc = wins / (positives * negatives);
        let variance = |step: Step| {
            let beating = above(step.reached.positives, step.added.positives);
            let share = |count: u32, placement: f64, of: f64| {
                f64::from(count) * (placement - auc).powi(2) / (of * (of - 1.0).max(1.0))
            };
            share(step.added.positives, beaten(&step) / negatives, positives)
                + share(step.added.negatives, beating / positives, negatives)
        };
        let margin = Z_95 * self.steps(Part::All).map(variance).sum::<f64>().sqrt();
        let bound = |margin: f64| auc / (auc + (1.0 - auc) * (margin / (auc * (1.0 - auc))).exp());
        Some((auc, (margin > 0.0 && positives.min(negatives) > 1.0).then(|| [margin, -margin].map(bound))))
    }

    pub fn average_precision(&self) -> Option<f64> {
        let positives = self.total(Part::All).positives;
        let gained =
            |step: Step| f64::from(step.added.positives) * f64::from(step.reached.positives) / step.reached.rows();
        (positives > 0).then(|| self.steps(Part::All).map(gained).sum::<f64>() / f64::from(positives))
    }

    pub fn brier(&self) -> f64 {
        let error = |sample: &Sample| (sample.score - f64::from(u8::from(sample.label))).powi(2);
        self.samples.iter().map(error).sum::<f64>() / self.samples.len() as f64
    }

    /// Ten bins of equal width that hold their upper edges, as scikit-learn's do. Empty ones are left out.
    pub fn bins(&self) -> Vec<Bin> {
        let mut rest = &self.samples[..];
        let bin = |nth: usize| {
            let (from, to) = (nth as f64 / BINS as f64, (nth + 1) as f64 / BINS as f64);
            let (higher, inside) = rest.split_at(rest.partition_point(|sample| sample.score > to));
            rest = higher;
            let mean = |of: fn(&Sample) -> f64| inside.iter().map(of).sum::<f64>() / inside.len() as f64;
            let (mean_score, observed) = (mean(|sample| sample.score), mean(|sample| u8::from(sample.label).into()));
            (!inside.is_empty()).then_some(Bin { from, to, count: inside.len() as u32, mean_score, observed })
        };
        (0..BINS).filter_map(bin).collect()
    }

    /// Like `spread`, but highest first, and with the chosen threshold among them.
    fn spread_through(&self, chosen: Option<Thresholds>, most: usize) -> Vec<f64> {
        let mut scores = self.spread(most);
        scores.extend(chosen.map(|chosen| chosen.accept_at));
        scores.sort_by(|first, second| second.total_cmp(first));
        scores.dedup();
        scores
    }

    pub fn precision_recall(&self, chosen: Option<Thresholds>, points: usize) -> Vec<CurvePoint> {
        let positives = f64::from(self.total(Part::All).positives);
        let point = |threshold| {
            let reached = self.at_or_above(threshold, Part::All);
            let found = f64::from(reached.positives);
            (positives * reached.rows() > 0.0).then(|| CurvePoint {
                threshold,
                x: found / positives,
                y: found / reached.rows(),
            })
        };
        self.spread_through(chosen, points).into_iter().filter_map(point).collect()
    }

    /// The share of rows decided and the error among them, as less and less sure rows are accepted. What `chosen`
    /// rejects stays rejected. With none, a probability near 0 is a sure "no", unless `is_one_sided`.
    pub fn coverage_error(&self, chosen: Option<Thresholds>, is_one_sided: bool, points: usize) -> Vec<CurvePoint> {
        let (rows, is_mirrored) = (self.total(Part::All).rows(), chosen.is_none() && !is_one_sided);
        let point = |threshold: f64| {
            let mirrored = is_mirrored.then(|| rounded(1.0 - threshold).min(threshold.next_down()));
            let reject_at = chosen.map_or(mirrored, |chosen| chosen.reject_at);
            if reject_at.is_some_and(|at| at >= threshold) {
                return None;
            }
            let yes = self.at_or_above(threshold, Part::All);
            let no = reject_at.map_or(Counts::default(), |at| self.at_or_below(at, Part::All));
            let decided = yes.rows() + no.rows();
            let error = f64::from(yes.negatives + no.positives) / decided;
            (decided > 0.0).then_some(CurvePoint { threshold, x: decided / rows, y: error })
        };
        let cents = || (50..=100).rev().map(|cents| f64::from(cents) / 100.0).collect();
        let thresholds = if is_mirrored { cents() } else { self.spread_through(chosen, points) };
        thresholds.into_iter().filter_map(point).collect()
    }
}

/// An integer that sorts as the score does, from the highest down.
fn descending(score: f64) -> u64 {
    if score < 0.0 { score.to_bits() } else { !score.to_bits() & (u64::MAX >> 1) }
}

/// Picks half of each class by selection sampling. The seed is fixed, so a file always gives the same result.
fn hold_out_half(samples: &mut [Sample]) {
    let positives = samples.iter().filter(|sample| sample.label).count() as u64;
    let mut left = [samples.len() as u64 - positives, positives];
    let mut wanted = left.map(|count| count / 2);
    let mut state = 0x4a45_5631_u64;
    for sample in samples {
        // Knuth's linear congruential generator, whose high bits are good enough for this.
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let class = usize::from(sample.label);
        sample.is_held_out = ((state >> 32) * left[class]) >> 32 < wanted[class];
        wanted[class] -= u64::from(sample.is_held_out);
        left[class] -= 1;
    }
}
