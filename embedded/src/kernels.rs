//! The steps between the matrix products, each on one row.

use std::f32::consts::{FRAC_1_SQRT_2, LOG2_E};
use std::hint::black_box;

use bytemuck::cast;
use wide::{f32x8, i32x8};

use crate::matrix::LANES;

/// Adding 1.5 x 2^23 leaves the rounded integer in a float's low bits, and is far cheaper in wasm than a conversion.
pub(crate) const ROUNDER: f32 = 12_582_912.0;

/// Takes the coefficients from the highest power down.
fn polynomial<const N: usize>(coefficients: [f32; N]) -> impl Fn(f32x8) -> f32x8 {
    // V8 would build each constant again for every vector, which takes longer than the arithmetic.
    let coefficients = black_box(coefficients.map(f32x8::splat));
    move |x| coefficients[1..].iter().fold(coefficients[0], |sum, &coefficient| sum * x + coefficient)
}

pub(crate) fn gelu(row: &mut [f32x8]) {
    // Abramowitz and Stegun 7.1.28: erfc(z) is this polynomial to the power -16, to within 3e-7.
    const ERFC: [f32; 7] = [4.30638e-5, 2.765672e-4, 1.520143e-4, 9.270527e-3, 0.04228201, 0.07052308, 1.0];
    // Scaled so that it gives the normal distribution's tail, which is erfc(x / sqrt 2) / 2.
    let scale = |at: usize| FRAC_1_SQRT_2.powi(6 - at as i32) * 2f32.powf(1.0 / 16.0);
    let base = polynomial::<7>(std::array::from_fn(|at| ERFC[at] * scale(at)));
    for x in row {
        let power = (0..4).fold(base(x.abs()), |power, _| power * power);
        *x = x.fast_max(f32x8::ZERO) - x.abs() / power;
    }
}

/// Of the first `count` values, each times `scale`. The rest become next to nothing.
pub(crate) fn softmax(row: &mut [f32x8], count: usize, scale: f32) {
    // Taylor's series of 2^x, which is within 4e-6 from -0.5 to 0.5.
    let power_of_two =
        polynomial([0.001_333_356, 0.009_618_129, 0.055_504_11, 0.240_226_5, std::f32::consts::LN_2, 1.0]);
    // Below 2^-60 a weight counts for nothing, and subnormal floats would slow the next product.
    let [least, rounder] = black_box([-60.0, ROUNDER].map(f32x8::splat));
    bytemuck::cast_slice_mut(row)[count..].fill(f32::NEG_INFINITY);
    let peak = largest(row.iter().fold(f32x8::splat(f32::MIN), |peaks, &x| peaks.fast_max(x)));
    for x in row.iter_mut() {
        let exponent = ((*x - peak) * (scale * LOG2_E)).fast_max(least);
        let whole = exponent + rounder;
        // The whole part goes straight into the result's exponent bits.
        *x = cast(cast::<_, i32x8>(power_of_two(exponent - (whole - rounder))) + (cast::<_, i32x8>(whole) << 23));
    }
    let share = total(row, |x| x).recip();
    row.iter_mut().for_each(|x| *x *= share);
}

pub(crate) fn largest(lanes: f32x8) -> f32 {
    // `f32::max` is a call in wasm.
    lanes.to_array().into_iter().fold(f32::MIN, |a, b| if a > b { a } else { b })
}

pub(crate) fn length(row: &[f32x8]) -> f32 {
    total(row, |x| x * x).sqrt()
}

fn total(row: &[f32x8], term: impl Fn(f32x8) -> f32x8) -> f32 {
    row.iter().fold(f32x8::ZERO, |sum, &x| sum + term(x)).reduce_add()
}

pub(crate) struct LayerNorm {
    pub(crate) gain: Vec<f32x8>,
    pub(crate) bias: Vec<f32x8>,
    pub(crate) epsilon: f32,
}

impl LayerNorm {
    pub(crate) fn apply(&self, row: &mut [f32x8]) {
        let width = (row.len() * LANES) as f32;
        let mean = total(row, |x| x) / width;
        let scale = (total(row, |x| (x - mean) * (x - mean)) / width + self.epsilon).sqrt().recip();
        for ((x, &gain), &bias) in row.iter_mut().zip(&self.gain).zip(&self.bias) {
            *x = (*x - mean) * scale * gain + bias;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_gives(step: impl Fn(&mut [f32x8]), values: [f32; 8], expected: [f32; 8]) {
        let mut row = [f32x8::from(values)];
        step(&mut row);
        assert!(row[0].to_array().iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-5), "{row:?}");
    }

    #[test]
    fn gelu_is_x_times_the_normal_distribution() {
        let expected = [0.0, -0.004_049_7, -0.158_655_3, 0.0, 0.345_731_2, 1.954_499_7, 6.0, 1e4];
        assert_gives(gelu, [-1e4, -3.0, -1.0, 0.0, 0.5, 2.0, 6.0, 1e4], expected);
    }

    #[test]
    fn softmax_leaves_out_the_padding_however_low_the_scores() {
        let scores = [-50.0, -50.0 + 3f32.ln() / 2.0, -900.0, 0.0, 0.0, 0.0, 0.0, 0.0];
        assert_gives(|row| softmax(row, 3, 2.0), scores, [0.25, 0.75, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    }

    #[test]
    fn a_layer_norm_standardises_and_then_scales() {
        let norm = LayerNorm { gain: vec![f32x8::splat(2.0)], bias: vec![f32x8::ONE], epsilon: 0.0 };
        let expected = [-2.0, 0.0, 0.0, 0.0, 1.0, 1.0, 3.0, 5.0];
        assert_gives(|row| norm.apply(row), [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0], expected);
    }
}
