//! Linear algebra on lower triangular matrices, which are kept row by row.

use crate::client::event_loop::Yielder;
use crate::workflows::learned::{add_scaled, dot, triangle};

/// How much of the measured spread is believed. The rest is taken to be the same in every direction. Chosen on
/// Banking77's training rows, where anything from 0.08 to 0.3 did about as well.
const BELIEF: f32 = 0.15;

/// The matrix that evens out the spread of these deviations, each of `width` values.
pub(super) async fn fit(deviations: impl Iterator<Item = Vec<f32>>, width: usize, yielder: &Yielder<'_>) -> Vec<f32> {
    let mut spread = vec![0.0; triangle(width)];
    for deviation in deviations {
        for (row, &value) in deviation.iter().enumerate() {
            add_scaled(&mut spread[triangle(row)..triangle(row + 1)], &deviation, value);
        }
        yielder.if_due().await;
    }
    let diagonal = || (1..=width).map(|rows| triangle(rows) - 1);
    let mean_variance = diagonal().map(|at| spread[at]).sum::<f32>().max(f32::EPSILON) / width as f32;
    spread.iter_mut().for_each(|value| *value *= BELIEF / mean_variance);
    diagonal().for_each(|at| spread[at] += 1.0 - BELIEF);

    // A row of the Cholesky factor, and then the same row of its inverse.
    let (mut factor, mut inverse) = (spread, Vec::with_capacity(triangle(width)));
    for row in 0..width {
        let (above, rest) = factor.split_at_mut(triangle(row));
        let mut inverted = vec![0.0; row + 1];
        for column in 0..row {
            let earlier = triangle(column)..triangle(column + 1);
            let other = &above[earlier.clone()];
            rest[column] = (rest[column] - dot(&rest[..column], &other[..column])) / other[column];
            add_scaled(&mut inverted, &inverse[earlier], -rest[column]);
        }
        rest[row] = (rest[row] - dot(&rest[..row], &rest[..row])).sqrt();
        inverted[row] = 1.0;
        inverse.extend(inverted.iter().map(|value| value / rest[row]));
        yielder.if_due().await;
    }
    inverse
}
