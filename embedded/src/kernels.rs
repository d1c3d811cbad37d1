//! SIMD versions of the two element-wise steps that candle computes one number at a time.

use candle_core::{CpuStorage, CustomOp1, CustomOp3, Layout, Result, Shape, bail};
use wide::f32x8;

pub(crate) const LANES: usize = 8;

pub(crate) fn floats<'a>(storage: &'a CpuStorage, layout: &Layout) -> Result<&'a [f32]> {
    let Some((start, end)) = layout.contiguous_offsets() else { bail!("a kernel needs a contiguous tensor") };
    Ok(&storage.as_slice()?[start..end])
}

fn map_in_place(values: &mut [f32], function: impl Fn(f32x8) -> f32x8) {
    let (whole, rest) = values.as_chunks_mut::<LANES>();
    for lanes in whole {
        *lanes = function(f32x8::from(*lanes)).to_array();
    }
    let last = function(f32x8::from_array(std::array::from_fn(|lane| *rest.get(lane).unwrap_or(&0.0)))).to_array();
    rest.copy_from_slice(&last[..rest.len()]);
}

pub(crate) struct Gelu;

impl CustomOp1 for Gelu {
    fn name(&self) -> &'static str {
        "gelu"
    }

    fn cpu_fwd(&self, storage: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        // Abramowitz and Stegun 7.1.28: erfc(z) is this polynomial to the power -16, to within 3e-7.
        const POLYNOMIAL: [f32; 7] = [4.30638e-5, 2.765672e-4, 1.520143e-4, 9.270527e-3, 0.04228201, 0.07052308, 1.0];
        let mut values = floats(storage, layout)?.to_vec();
        map_in_place(&mut values, |x| {
            let z = x.abs() * std::f32::consts::FRAC_1_SQRT_2;
            let base = POLYNOMIAL.iter().fold(f32x8::ZERO, |sum, &coefficient| sum * z + coefficient);
            let power = (0..4).fold(base, |power, _| power * power);
            (x + x.abs() - x.abs() / power) * 0.5
        });
        Ok((CpuStorage::F32(values), layout.shape().clone()))
    }
}

/// DeBERTa's attention weights: the softmax of content-to-content, content-to-position and position-to-content scores.
/// The operands are shaped (head, query, key), (head, query, position) and (head, key, position).
pub(crate) struct AttentionWeights {
    /// The position that stands for `key - query`, from the most negative difference up.
    pub(crate) positions: Vec<usize>,
    pub(crate) scale: f32,
}

impl CustomOp3 for AttentionWeights {
    fn name(&self) -> &'static str {
        "attention-weights"
    }

    fn cpu_fwd(
        &self,
        content: &CpuStorage,
        layout: &Layout,
        by_query: &CpuStorage,
        by_query_layout: &Layout,
        by_key: &CpuStorage,
        by_key_layout: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let (_, queries, keys) = layout.shape().dims3()?;
        let (_, _, span) = by_key_layout.shape().dims3()?;
        let (by_query, by_key) = (floats(by_query, by_query_layout)?, floats(by_key, by_key_layout)?);
        let mut weights = floats(content, layout)?.to_vec();
        for (index, (row, by_query)) in weights.chunks_exact_mut(keys).zip(by_query.chunks_exact(span)).enumerate() {
            let (head, query) = (index / queries, index % queries);
            let by_key = by_key[head * keys * span..].chunks_exact(span);
            let mut peak = f32::MIN;
            for ((score, &position), by_key) in row.iter_mut().zip(&self.positions[keys - 1 - query..]).zip(by_key) {
                *score += by_query[position] + by_key[position];
                peak = if *score > peak { *score } else { peak };
            }
            // Below e^-40 a weight counts for nothing, and subnormal floats would slow the next product.
            map_in_place(row, |scores| ((scores - peak) * self.scale).fast_max(f32x8::splat(-40.0)).exp());
            let share = row.iter().sum::<f32>().recip();
            row.iter_mut().for_each(|weight| *weight *= share);
        }
        Ok((CpuStorage::F32(weights), layout.shape().clone()))
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use candle_core::{Device, Tensor};

    use super::*;

    /// Repeatable values between -1 and 1.
    pub(crate) fn noise(shape: &[usize], seed: u32) -> Result<Tensor> {
        let states = std::iter::successors(Some(seed), |s| Some(s.wrapping_mul(1_664_525).wrapping_add(1_013_904_223)));
        let values = states.skip(3).map(|state| state as i32 as f32 / i32::MAX as f32).take(shape.iter().product());
        Tensor::from_iter(values, &Device::Cpu)?.reshape(shape)
    }

    pub(crate) fn largest_difference(a: &Tensor, b: &Tensor) -> Result<f32> {
        let differences = (a - b)?.abs()?.flatten_all()?.to_vec1::<f32>()?;
        Ok(differences.into_iter().max_by(f32::total_cmp).unwrap_or(f32::NAN))
    }

    #[test]
    fn gelu_agrees_with_candle() -> Result<()> {
        for size in [0.1, 6.0, 1e4] {
            let x = (noise(&[1003], 1)? * size)?;
            assert!(largest_difference(&x.apply_op1_no_bwd(&Gelu)?, &x.gelu_erf()?)? < 1e-5);
        }
        Ok(())
    }

    #[test]
    fn attention_weights_follow_the_definition() -> Result<()> {
        let (heads, n, span) = (2, 11, 21);
        let [content, by_query, by_key] = [(n, 1), (span, 2), (span, 3)].map(|(w, seed)| noise(&[heads, n, w], seed));
        let (content, by_query, by_key) = (content?, by_query?, by_key?);
        let op = AttentionWeights { positions: (0..span).rev().collect(), scale: 3.0 };

        let index = (0..n * n).map(|cell| (cell / n + n - 1 - cell % n) as u32);
        let index = Tensor::from_iter(index, &Device::Cpu)?.reshape((1, n, n))?.repeat((heads, 1, 1))?;
        let scores = (&content + by_query.gather(&index, 2)? + by_key.gather(&index.t()?.contiguous()?, 2)?.t()?)?;
        let expected = candle_nn::ops::softmax(&(scores * 3.0)?, 2)?;
        assert!(largest_difference(&content.apply_op3_no_bwd(&by_query, &by_key, &op)?, &expected)? < 1e-5);
        Ok(())
    }
}
