//! From a text's vector and n-grams to what a head weighs. Fitting and answering both go through here.

use serde::{Deserialize, Serialize};

use super::{BUCKETS, Table};

/// The length of the n-grams' part, beside the vector's 1. Chosen on the training rows of Banking77 and CLINC150.
const GRAMS_LENGTH: f32 = 0.6;
/// A feature that every text has, whose weights are the classes' biases.
const CONSTANT: f32 = 0.1;
/// Sums that are kept apart, so that the compiler can add them in parallel.
const LANES: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Features {
    /// Of the examples' vectors.
    pub mean: Table,
    /// A lower triangular matrix, row by row. It shrinks the directions in which texts of one class differ.
    pub whitening: Table,
    /// For each bucket, its inverse document frequency.
    pub rarity: Table,
}

/// One text's features.
pub struct Input<'a> {
    /// The whitened vector, and then `CONSTANT`.
    dense: Vec<f32>,
    buckets: &'a [u16],
    rarity: &'a [f32],
    /// Times a bucket's rarity, it is that feature's value.
    grams_scale: f32,
}

impl Features {
    /// `width` is the encoder's.
    pub fn count(width: usize) -> usize {
        width + 1 + BUCKETS
    }

    pub fn of<'a>(&'a self, buckets: &'a [u16], vector: &[f32]) -> Input<'a> {
        let centred: Vec<_> = vector.iter().zip(self.mean.iter()).map(|(value, mean)| value - mean).collect();
        let whitened = |row| dot(&self.whitening[triangle(row)..triangle(row + 1)], &centred[..=row]);
        let mut dense: Vec<_> = (0..centred.len()).map(whitened).collect();
        let length = dot(&dense, &dense).sqrt().max(f32::EPSILON);
        dense.iter_mut().for_each(|value| *value /= length);
        dense.push(CONSTANT);

        let squares: f32 = buckets.iter().map(|&bucket| self.rarity[usize::from(bucket)].powi(2)).sum();
        Input { dense, buckets, rarity: &self.rarity, grams_scale: GRAMS_LENGTH / squares.sqrt().max(f32::EPSILON) }
    }
}

impl Input<'_> {
    /// The position and value of each feature that the text has.
    pub fn values(&self) -> impl Iterator<Item = (usize, f32)> {
        let buckets = self.buckets.iter().map(|&bucket| usize::from(bucket));
        let grams = buckets.map(|bucket| (self.dense.len() + bucket, self.rarity[bucket] * self.grams_scale));
        self.dense.iter().copied().enumerate().chain(grams)
    }

    /// The evidence for each class. `weights` is laid out as `Head::weights`.
    pub fn times(&self, weights: &[f32], classes: usize) -> Vec<f32> {
        let mut evidence = vec![0.0; classes];
        self.values().for_each(|(at, value)| add_scaled(&mut evidence, &weights[at * classes..][..classes], value));
        evidence
    }
}

/// The number of values in so many rows of a triangular matrix.
pub fn triangle(rows: usize) -> usize {
    rows * (rows + 1) / 2
}

/// Both have the same length.
pub fn dot(first: &[f32], second: &[f32]) -> f32 {
    let ((first, first_rest), (second, second_rest)) = (first.as_chunks::<LANES>(), second.as_chunks::<LANES>());
    let mut sums = [0.0; LANES];
    for (first, second) in first.iter().zip(second) {
        for lane in 0..LANES {
            sums[lane] += first[lane] * second[lane];
        }
    }
    sums.iter().sum::<f32>() + first_rest.iter().zip(second_rest).map(|(first, second)| first * second).sum::<f32>()
}

pub fn add_scaled(sums: &mut [f32], values: &[f32], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += scale * value;
    }
}
