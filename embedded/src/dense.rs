//! The dense layer, where nearly all of the model's time goes.
//!
//! Wasm SIMD has no fused multiply-add, but it multiplies and sums eight pairs of 16-bit integers in one instruction,
//! which is twice the work of a float multiply. So each row of weights and of activations is scaled into 16-bit
//! integers. That rounds about as finely as the half-precision floats in which the weights are published.

use candle_core::{CpuStorage, CustomOp1, Layout, Result, Shape, Tensor, bail};
use wide::{f32x4, f32x8, i16x8, i32x4};

use crate::kernels::{LANES, floats};

/// Rows are scaled to this length at most. By Cauchy-Schwarz the dot product of two then fits an `i32`: the square
/// root of 2^31 is 46,340, and rounding adds at most half the square root of the width.
const MAX_LENGTH: f32 = 46_000.0;
/// A tile of 2 by 4 sums and its operands fit the 16 vector registers of x86-64.
const TILE_INPUTS: usize = 2;
const TILE_OUTPUTS: usize = 4;
/// Rows of input handled at a time, few enough to stay in cache while the weights stream past.
const BLOCK_ROWS: usize = 64;

/// `N` rows as integers, interleaved so that a tile reads them in order. Missing rows are zero.
struct Panel<const N: usize> {
    values: Vec<[i16x8; N]>,
    steps: [f32; N],
}

impl<const N: usize> Panel<N> {
    fn split(rows: &[f32], width: usize) -> Vec<Self> {
        rows.chunks(N * width).map(|rows| Self::new(rows, width)).collect()
    }

    fn new(rows: &[f32], width: usize) -> Self {
        let mut panel = Self { values: vec![[i16x8::ZERO; N]; width / LANES], steps: [0.0; N] };
        for (index, row) in rows.chunks_exact(width).enumerate() {
            let row = row.as_chunks::<LANES>().0.iter().map(|&lanes| f32x8::from(lanes));
            let (squares, peaks) = row
                .clone()
                .fold((f32x8::ZERO, f32x8::ZERO), |(squares, peaks), x| (squares + x * x, peaks.fast_max(x.abs())));
            let peak = peaks.to_array().into_iter().fold(f32::MIN_POSITIVE.sqrt(), f32::max);
            // Written so that a NaN in the row reaches the step, and from there the result.
            let length_step = squares.reduce_add().sqrt() / MAX_LENGTH;
            let peak_step = peak / f32::from(i16::MAX);
            panel.steps[index] = if peak_step > length_step { peak_step } else { length_step };
            let scale = f32x8::splat(panel.steps[index].recip());
            for (slot, x) in panel.values.iter_mut().zip(row) {
                slot[index] = to_integers(x * scale);
            }
        }
        panel
    }
}

/// Adding 1.5 x 2^23 leaves the rounded integer in a float's low bits, and is far cheaper in wasm than a conversion.
fn to_integers(x: f32x8) -> i16x8 {
    let offset = f32x8::splat(12_582_912.0);
    i16x8::from_i32x8_saturate(bytemuck::cast::<_, wide::i32x8>(x + offset) - bytemuck::cast::<_, wide::i32x8>(offset))
}

/// Never inlined: V8 optimises a wasm function only between calls, so the hot loop has to be in a short one.
#[inline(never)]
fn tile(inputs: &Panel<TILE_INPUTS>, weights: &Panel<TILE_OUTPUTS>) -> [f32x4; TILE_INPUTS] {
    let mut sums = [[i32x4::ZERO; TILE_OUTPUTS]; TILE_INPUTS];
    for (xs, ws) in inputs.values.iter().zip(&weights.values) {
        for (output, w) in ws.iter().enumerate() {
            for (input, x) in xs.iter().enumerate() {
                sums[input][output] += x.dot(*w);
            }
        }
    }
    std::array::from_fn(|input| {
        let [a, b, c, d] = i32x4::transpose(sums[input]);
        (a + b + c + d).round_float() * f32x4::from(weights.steps) * inputs.steps[input]
    })
}

pub(crate) struct Dense {
    weights: Vec<Panel<TILE_OUTPUTS>>,
    bias: Vec<f32x4>,
    inputs: usize,
    outputs: usize,
}

impl Dense {
    /// `weights` holds one row for each entry of `bias`.
    pub(crate) fn new(weights: &[f32], bias: &[f32]) -> Result<Self> {
        let inputs = weights.len().checked_div(bias.len()).unwrap_or(0);
        if inputs == 0 || !inputs.is_multiple_of(LANES) || inputs * bias.len() != weights.len() {
            bail!("a dense layer has an unusable shape");
        }
        let outputs = bias.len();
        let bias = bias.chunks(TILE_OUTPUTS).map(|part| std::array::from_fn(|i| *part.get(i).unwrap_or(&0.0)));
        Ok(Self {
            weights: Panel::split(weights, inputs),
            bias: bias.map(f32x4::from_array).collect(),
            inputs,
            outputs,
        })
    }

    pub(crate) fn forward(&self, rows: &Tensor) -> Result<Tensor> {
        let rows = rows.apply_op1_no_bwd(self)?;
        rows.narrow(1, 0, self.outputs)
    }
}

impl CustomOp1 for Dense {
    fn name(&self) -> &'static str {
        "dense"
    }

    /// The rows that come out are padded to whole tiles.
    fn cpu_fwd(&self, storage: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        let (rows, width) = layout.shape().dims2()?;
        if width != self.inputs {
            bail!("a dense layer got {width} inputs in place of {}", self.inputs);
        }
        let columns = self.weights.len();
        let mut result = vec![0.0; rows.next_multiple_of(TILE_INPUTS) * columns * TILE_OUTPUTS];
        let result_blocks = result.as_chunks_mut::<TILE_OUTPUTS>().0.chunks_mut(BLOCK_ROWS * columns);
        for (block, result) in floats(storage, layout)?.chunks(BLOCK_ROWS * width).zip(result_blocks) {
            let panels = Panel::split(block, width);
            for (column, (weights, bias)) in self.weights.iter().zip(&self.bias).enumerate() {
                for (panel, inputs) in panels.iter().enumerate() {
                    for (row, sums) in tile(inputs, weights).into_iter().enumerate() {
                        result[(panel * TILE_INPUTS + row) * columns + column] = (sums + *bias).to_array();
                    }
                }
            }
        }
        result.truncate(rows * columns * TILE_OUTPUTS);
        Ok((CpuStorage::F32(result), (rows, columns * TILE_OUTPUTS).into()))
    }
}

#[cfg(test)]
mod tests {
    use candle_core::Device;

    use super::*;
    use crate::kernels::tests::{largest_difference, noise};

    #[test]
    fn agrees_with_a_float_product_at_every_edge_of_a_tile_or_block() -> Result<()> {
        for (rows, inputs, outputs) in [(1, 8, 2), (3, 384, 7), (64, 64, 4), (131, 3072, 9)] {
            let (x, weights, bias) = (noise(&[rows, inputs], 1)?, noise(&[outputs, inputs], 2)?, noise(&[outputs], 3)?);
            let dense = Dense::new(&weights.flatten_all()?.to_vec1()?, &bias.to_vec1()?)?;
            let expected = x.matmul(&weights.t()?)?.broadcast_add(&bias)?;
            assert!(largest_difference(&dense.forward(&x)?, &expected)? < 2e-5 * inputs as f32);
        }
        Ok(())
    }

    #[test]
    fn the_largest_possible_sum_does_not_overflow() -> Result<()> {
        let dense = Dense::new(&[3.0; 3072], &[0.0])?;
        let sum = dense.forward(&Tensor::full(-5f32, (1, 3072), &Device::Cpu)?)?.to_vec2::<f32>()?[0][0];
        assert!((sum / (-15.0 * 3072.0) - 1.0).abs() < 2e-3, "{sum}");
        Ok(())
    }

    #[test]
    fn zeros_give_the_bias_and_nan_is_not_hidden() -> Result<()> {
        let rows = Tensor::new(&[[0.0; 8], [f32::NAN; 8]], &Device::Cpu)?;
        let result = Dense::new(&[1.0; 8], &[0.5])?.forward(&rows)?.to_vec2::<f32>()?;
        assert_eq!(result[0], [0.5]);
        assert!(result[1][0].is_nan());
        Ok(())
    }
}
