//! Rows of floats, held as SIMD vectors.

use std::ops::Range;

use wide::f32x8;

pub(crate) const LANES: usize = 8;
/// As many rows of sums as fit the vector registers.
const TILE_ROWS: usize = 4;

/// Each row is padded to a whole number of vectors. What the padding holds means nothing.
pub(crate) struct Matrix {
    vectors: Vec<f32x8>,
    /// Vectors in a row.
    stride: usize,
}

impl Matrix {
    pub(crate) fn zeros(height: usize, width: usize) -> Self {
        let stride = width.div_ceil(LANES);
        Self { vectors: vec![f32x8::ZERO; height * stride], stride }
    }

    pub(crate) fn new(values: &[f32], width: usize) -> Self {
        let mut matrix = Self::zeros(values.len() / width, width);
        for (index, row) in values.chunks_exact(width).enumerate() {
            matrix.values_mut(index)[..width].copy_from_slice(row);
        }
        matrix
    }

    pub(crate) fn height(&self) -> usize {
        self.vectors.len() / self.stride
    }

    /// With the padding.
    pub(crate) fn width(&self) -> usize {
        self.stride * LANES
    }

    pub(crate) fn truncate(&mut self, height: usize) {
        self.vectors.truncate(height * self.stride);
    }

    pub(crate) fn row(&self, index: usize) -> &[f32x8] {
        &self.vectors[index * self.stride..][..self.stride]
    }

    pub(crate) fn row_mut(&mut self, index: usize) -> &mut [f32x8] {
        &mut self.vectors[index * self.stride..][..self.stride]
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32x8]> {
        self.vectors.chunks_exact_mut(self.stride)
    }

    pub(crate) fn values(&self, row: usize) -> &[f32] {
        bytemuck::cast_slice(self.row(row))
    }

    pub(crate) fn values_mut(&mut self, row: usize) -> &mut [f32] {
        bytemuck::cast_slice_mut(self.row_mut(row))
    }

    /// `columns` must start and end at multiples of [`LANES`].
    pub(crate) fn part(&self, rows: Range<usize>, columns: Range<usize>) -> Part<'_> {
        Part { matrix: self, rows, columns }
    }

    pub(crate) fn whole(&self) -> Part<'_> {
        self.part(0..self.height(), 0..self.width())
    }
}

/// A rectangle of a matrix.
pub(crate) struct Part<'a> {
    matrix: &'a Matrix,
    rows: Range<usize>,
    pub(crate) columns: Range<usize>,
}

impl Part<'_> {
    pub(crate) fn height(&self) -> usize {
        self.rows.len()
    }

    fn values(&self, row: usize) -> &[f32] {
        &self.matrix.values(self.rows.start + row)[self.columns.clone()]
    }

    /// The matrix product in floats, for attention, whose matrices are too small to be worth rounding to integers.
    pub(crate) fn times(&self, other: &Part<'_>) -> Matrix {
        let mut result = Matrix::zeros(self.height().next_multiple_of(TILE_ROWS), other.columns.len());
        for first in (0..self.height()).step_by(TILE_ROWS) {
            let rows = std::array::from_fn(|row| self.values((first + row).min(self.height() - 1)));
            for column in 0..result.stride {
                for (row, sums) in other.tile(rows, column).into_iter().enumerate() {
                    result.row_mut(first + row)[column] = sums;
                }
            }
        }
        result.truncate(self.height());
        result
    }

    /// For each row of factors, the sum of one vector of each of our rows, times its factor.
    fn tile(&self, factors: [&[f32]; TILE_ROWS], column: usize) -> [f32x8; TILE_ROWS] {
        let (stride, depth) = (self.matrix.stride, self.height());
        let vectors = &self.matrix.vectors[self.rows.start * stride + self.columns.start / LANES + column..];
        let [a, b, c, d] = factors;
        let factors = [&a[..depth], &b[..depth], &c[..depth], &d[..depth]];
        let mut sums = [f32x8::ZERO; TILE_ROWS];
        for row in 0..depth {
            for (sum, factors) in sums.iter_mut().zip(factors) {
                *sum += vectors[row * stride] * factors[row];
            }
        }
        sums
    }

    /// The dot product of each of our rows with each of `other`'s.
    pub(crate) fn dots(&self, other: &Part<'_>) -> Matrix {
        self.times(&other.transposed().whole())
    }

    fn transposed(&self) -> Matrix {
        let mut result = Matrix::zeros(self.columns.len(), self.height());
        let width = result.width();
        let values: &mut [f32] = bytemuck::cast_slice_mut(&mut result.vectors);
        for row in 0..self.height() {
            for (column, &value) in self.values(row).iter().enumerate() {
                values[column * width + row] = value;
            }
        }
        result
    }
}

pub(crate) fn add_to(sums: &mut [f32x8], terms: &[f32x8]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

#[cfg(test)]
impl Matrix {
    /// Repeatable values between -1 and 1.
    pub(crate) fn noise(height: usize, width: usize, seed: u32) -> Self {
        let states = std::iter::successors(Some(seed), |s| Some(s.wrapping_mul(1_664_525).wrapping_add(1_013_904_223)));
        let values = states.skip(3).map(|state| state as i32 as f32 / i32::MAX as f32).take(height * width);
        Self::new(&values.collect::<Vec<_>>(), width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_of_parts_follows_the_definition() {
        let (a, b) = (Matrix::noise(9, 32, 1), Matrix::noise(14, 32, 2));
        let result = a.part(2..7, 8..24).dots(&b.part(3..14, 16..32));
        assert_eq!(result.height(), 5);
        for (row, column) in (0..5).flat_map(|row| (0..11).map(move |column| (row, column))) {
            let sum: f32 = a.values(2 + row)[8..24].iter().zip(&b.values(3 + column)[16..]).map(|(a, b)| a * b).sum();
            assert_eq!(result.values(row)[column], sum);
        }
    }
}
