//! Rows as 16-bit integers, and the loop that multiplies them.
//!
//! Wasm SIMD has no fused multiply-add, but it multiplies and sums eight pairs of 16-bit integers in one instruction,
//! which is twice the work of a float multiply. So each row of weights and of activations is scaled into 16-bit
//! integers. That rounds about as finely as half-precision floats do.
//!
//! Relaxed SIMD's 8-bit product is not used. Node 20 lacks it, and onnxruntime's 8-bit sentence vectors fall well short
//! of a cosine of 0.999 to the true ones.

use bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{f32x8, i16x8, i32x4, i32x8};

use crate::kernels::{ROUNDER, largest};
use crate::matrix::{LANES, Matrix};

/// A tile of 4 by 8 sums and its operands fit the 16 vector registers of x86-64.
pub(super) const INPUTS: usize = 4;
pub(super) const OUTPUTS: usize = LANES;
/// Rows are scaled to this length at most. By Cauchy-Schwarz the dot product of two then fits an `i32`: the square
/// root of 2^31 is 46,340, and rounding adds at most half the square root of the width.
const MAX_LENGTH: f32 = 46_000.0;
/// Strassen's method adds up to four values, and their sum must fit too.
const MAX_VALUE: f32 = (i16::MAX / 4) as f32;

/// For each input, its dot products with the weights' rows.
pub(super) type Tile = [i32x8; INPUTS];
pub(super) const BLANK: Tile = [i32x8::ZERO; INPUTS];

/// `N` rows as integers: the first two values of each row, then the next two of each, and so on. Missing rows are zero.
pub(super) struct Panel<const N: usize> {
    pub(super) values: Vec<i16x8>,
    /// What 1 stands for in each row.
    pub(super) steps: [f32; N],
}

impl<const N: usize> Panel<N> {
    pub(super) fn split(matrix: &Matrix) -> Vec<Self> {
        (0..matrix.height()).step_by(N).map(|first| Self::new(matrix, first)).collect()
    }

    fn new(matrix: &Matrix, first: usize) -> Self {
        let mut panel = Self { values: vec![i16x8::ZERO; N * matrix.width() / LANES], steps: [0.0; N] };
        let slots: &mut [[[i32; N]; LANES / 2]] = cast_slice_mut(&mut panel.values);
        for index in 0..N.min(matrix.height() - first) {
            let row = matrix.row(first + index);
            panel.steps[index] = step(row);
            let scale = f32x8::splat(panel.steps[index].recip());
            for (slots, &x) in slots.iter_mut().zip(row) {
                for (slot, pair) in slots.iter_mut().zip(cast::<_, [i32; LANES / 2]>(to_integers(x * scale))) {
                    slot[index] = pair;
                }
            }
        }
        panel
    }
}

fn step(row: &[f32x8]) -> f32 {
    let (squares, peaks) =
        row.iter().fold((f32x8::ZERO, f32x8::ZERO), |(squares, peaks), &x| (squares + x * x, peaks.fast_max(x.abs())));
    let peak_step = (largest(peaks) + f32::MIN_POSITIVE.sqrt()) / MAX_VALUE;
    let length_step = squares.reduce_add().sqrt() / MAX_LENGTH;
    // Written so that a NaN in the row reaches the step, and from there the result.
    if peak_step > length_step { peak_step } else { length_step }
}

fn to_integers(x: f32x8) -> i16x8 {
    let offset = f32x8::splat(ROUNDER);
    i16x8::from_i32x8_saturate(cast::<_, i32x8>(x + offset) - cast::<_, i32x8>(offset))
}

/// Takes the values of as many pairs of panels as there are `results`, end to end. Never inlined: V8 optimises a wasm
/// function only between calls, so the hot loop has to be in a short one.
#[inline(never)]
pub(super) fn multiply(inputs: &[i16x8], weights: &[i16x8], results: &mut [Tile]) {
    let depth = inputs.len() / results.len();
    let panels = inputs.chunks_exact(depth).zip(weights.chunks_exact(depth * OUTPUTS / INPUTS));
    for ((inputs, weights), result) in panels.zip(results) {
        let mut sums = [[i32x4::ZERO; 2]; INPUTS];
        for (pairs, weights) in cast_slice::<_, [i32; INPUTS]>(inputs).iter().zip(weights.as_chunks::<2>().0) {
            for (sums, &pair) in sums.iter_mut().zip(pairs) {
                let pair: i16x8 = cast(i32x4::splat(pair));
                sums[0] += pair.dot(weights[0]);
                sums[1] += pair.dot(weights[1]);
            }
        }
        *result = cast(sums);
    }
}
