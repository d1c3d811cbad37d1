//! Two levels of Strassen's method (1969): four by four tiles from 49 quarter-length products in place of 64.
//!
//! Integer sums wrap and cancel exactly, so the tiles are those of the plain product, bit for bit. After its extra
//! sums, it saves 4% to 8% of the time of a batch.

use wide::{i16x8, i32x8};

use super::tile::{self, BLANK, INPUTS, Panel};

/// Panels on each side of one product.
pub(super) const GROUP: usize = 4;

/// The halves of two panels, from which one level makes its seven factors.
#[derive(Clone, Copy)]
enum Half {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

#[derive(Clone, Copy)]
enum Factor {
    Just(Half),
    Sum(Half, Half),
    Difference(Half, Half),
}

use Factor::{Difference, Just, Sum};
use Half::{BottomLeft, BottomRight, TopLeft, TopRight};

pub(super) struct Side([Factor; 7]);

pub(super) const OF_INPUTS: Side = Side([
    Sum(TopLeft, BottomRight),
    Sum(BottomLeft, BottomRight),
    Just(TopLeft),
    Just(BottomRight),
    Sum(TopLeft, TopRight),
    Difference(BottomLeft, TopLeft),
    Difference(TopRight, BottomRight),
]);

/// A row of weights is a column of the textbook's second matrix.
pub(super) const OF_WEIGHTS: Side = Side([
    Sum(TopLeft, BottomRight),
    Just(TopLeft),
    Difference(BottomLeft, BottomRight),
    Difference(TopRight, TopLeft),
    Just(BottomRight),
    Sum(TopLeft, BottomLeft),
    Sum(TopRight, BottomRight),
]);

impl Side {
    /// This side of each of the 49 products, end to end.
    pub(super) fn factors<const N: usize>(&self, [a, b, c, d]: &[Panel<N>; GROUP]) -> Vec<i16x8> {
        let half = a.values.len() / 2;
        let (mut tops, mut bottoms) = (Vec::with_capacity(7 * half), Vec::with_capacity(7 * half));
        self.one_level(&a.values, &c.values, &mut tops);
        self.one_level(&b.values, &d.values, &mut bottoms);
        let mut factors = Vec::with_capacity(49 * half / 2);
        for (top, bottom) in tops.chunks(half).zip(bottoms.chunks(half)) {
            self.one_level(top, bottom, &mut factors);
        }
        factors
    }

    fn one_level(&self, top: &[i16x8], bottom: &[i16x8], factors: &mut Vec<i16x8>) {
        let middle = top.len() / 2;
        let halves = [&top[..middle], &top[middle..], &bottom[..middle], &bottom[middle..]];
        let both = |a: Half, b: Half| halves[a as usize].iter().zip(halves[b as usize]);
        for factor in self.0 {
            match factor {
                Just(a) => factors.extend(halves[a as usize]),
                Sum(a, b) => factors.extend(both(a, b).map(|(&a, &b)| a + b)),
                Difference(a, b) => factors.extend(both(a, b).map(|(&a, &b)| a - b)),
            }
        }
    }
}

/// Gives `each` the number of a row of inputs, the place of a panel of weights in its group, and their dot products.
#[expect(clippy::needless_range_loop, reason = "each index is used on seven arrays")]
pub(super) fn multiply(groups: &[Vec<i16x8>], weights: &[i16x8], mut each: impl FnMut(usize, usize, i32x8)) {
    let mut products = [[BLANK; 7]; 7];
    for (group, inputs) in groups.iter().enumerate() {
        tile::multiply(inputs, weights, products.as_flattened_mut());
        for row in 0..INPUTS {
            let inner: [_; 7] = std::array::from_fn(|outer| quadrants(|number| products[outer][number - 1][row]));
            for near in 0..4 {
                for (far, sums) in quadrants(|number| inner[number - 1][near]).into_iter().enumerate() {
                    let panel = group * GROUP + far / 2 * 2 + near / 2;
                    each(panel * INPUTS + row, far % 2 * 2 + near % 2, sums);
                }
            }
        }
    }
}

/// A level's four results, from its products `m(1)` to `m(7)`: top left, top right, bottom left and bottom right.
#[inline(always)]
fn quadrants(m: impl Fn(usize) -> i32x8) -> [i32x8; 4] {
    [m(1) + m(4) - m(5) + m(7), m(3) + m(5), m(2) + m(4), m(1) - m(2) + m(3) + m(6)]
}
