//! The dense layer, where nearly all of a model's time goes. A row of the result never depends on the other rows.

mod strassen;
mod tile;

use wide::{f32x8, i16x8, i32x8};

use self::strassen::{GROUP, OF_INPUTS, OF_WEIGHTS};
use self::tile::{BLANK, INPUTS, OUTPUTS, Panel};
use crate::matrix::Matrix;

/// With fewer rows, Strassen's sums of the weights cost more than they save.
const LEAST_ROWS_FOR_STRASSEN: usize = 64;

/// Rows that are ready for any dense layer of their width.
pub(crate) struct Inputs {
    height: usize,
    panels: Vec<Panel<INPUTS>>,
    /// Strassen's factors for each whole group of panels, or for none.
    groups: Vec<Vec<i16x8>>,
}

impl Inputs {
    pub(crate) fn new(rows: &Matrix) -> Self {
        let height = rows.height();
        let panels = Panel::split(rows);
        let groups = if height < LEAST_ROWS_FOR_STRASSEN { &[] } else { panels.as_chunks().0 };
        Self { height, groups: groups.iter().map(|group| OF_INPUTS.factors(group)).collect(), panels }
    }
}

pub(crate) struct Dense {
    weights: Vec<Panel<OUTPUTS>>,
    /// One vector for each panel.
    bias: Vec<f32x8>,
}

impl Dense {
    /// `weights` holds one row for each value of `bias`.
    pub(crate) fn new(weights: &Matrix, bias: Vec<f32x8>) -> Self {
        Self { weights: Panel::split(weights), bias }
    }

    pub(crate) fn forward(&self, rows: &Matrix) -> Matrix {
        self.apply(&Inputs::new(rows))
    }

    pub(crate) fn apply(&self, inputs: &Inputs) -> Matrix {
        let mut result = Matrix::zeros(inputs.panels.len() * INPUTS, self.weights.len() * OUTPUTS);
        let mut store = |row: usize, column: usize, sums: i32x8| {
            let steps = f32x8::from(self.weights[column].steps);
            let step = inputs.panels[row / INPUTS].steps[row % INPUTS];
            result.row_mut(row)[column] = sums.round_float() * steps * step + self.bias[column];
        };
        let (groups, _) = if inputs.groups.is_empty() { Default::default() } else { self.weights.as_chunks() };
        for (across, weights) in groups.iter().enumerate() {
            let factors = OF_WEIGHTS.factors(weights);
            strassen::multiply(&inputs.groups, &factors, |row, place, sums| store(row, across * GROUP + place, sums));
        }
        // Whatever lies outside the whole groups.
        let mut tiles = [BLANK];
        for (column, weights) in self.weights.iter().enumerate() {
            let done = if column < groups.len() * GROUP { inputs.groups.len() * GROUP } else { 0 };
            for (panel, inputs) in inputs.panels.iter().enumerate().skip(done) {
                tile::multiply(&inputs.values, &weights.values, &mut tiles);
                (panel * INPUTS..).zip(tiles[0]).for_each(|(row, sums)| store(row, column, sums));
            }
        }
        result.truncate(inputs.height);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_float_product_at_every_edge_of_a_tile() {
        for (height, width, outputs) in [(1, 8, 2), (3, 384, 7), (9, 3072, 9), (99, 104, 96), (96, 96, 104)] {
            let (x, weights) = (Matrix::noise(height, width, 1), Matrix::noise(outputs, width, 2));
            let bias = Matrix::noise(1, outputs, 3);
            let result = Dense::new(&weights, bias.row(0).to_vec()).forward(&x);
            assert_eq!(result.height(), height);
            for (row, output) in (0..height).flat_map(|row| (0..outputs).map(move |output| (row, output))) {
                let sum: f32 = x.values(row).iter().zip(weights.values(output)).map(|(x, weight)| x * weight).sum();
                assert!((result.values(row)[output] - sum - bias.values(0)[output]).abs() < 3e-5 * width as f32);
            }
        }
    }

    #[test]
    fn a_row_gives_the_same_bits_alone_as_under_strassens_method() {
        let (mut x, mut weights) = (Matrix::noise(100, 96, 1), Matrix::noise(96, 96, 2));
        // Peaks that meet in Strassen's sums.
        for panel in 0..GROUP {
            x.values_mut(panel * INPUTS)[panel * 24] = 1e3;
            weights.values_mut(panel * OUTPUTS)[panel * 24] = 1e3;
        }
        let dense = Dense::new(&weights, vec![f32x8::ZERO; 12]);
        let together = dense.forward(&x);
        for row in 0..100 {
            assert_eq!(together.values(row), dense.forward(&Matrix::new(x.values(row), 96)).values(0));
        }
    }

    #[test]
    fn the_largest_possible_sum_does_not_overflow() {
        let [x, weights] = [-5.0, 3.0].map(|value| Matrix::new(&[value; 3072], 3072));
        let sum = Dense::new(&weights, vec![f32x8::ZERO]).forward(&x).values(0)[0];
        assert!((sum / (-15.0 * 3072.0) - 1.0).abs() < 2e-3, "{sum}");
    }

    #[test]
    fn zeros_give_the_bias_and_nan_is_not_hidden() {
        let rows = Matrix::new([[0.0; 8], [f32::NAN; 8]].as_flattened(), 8);
        let result = Dense::new(&Matrix::new(&[1.0; 8], 8), vec![f32x8::HALF]).forward(&rows);
        assert_eq!(result.values(0)[0], 0.5);
        assert!(result.values(1)[0].is_nan());
    }
}
