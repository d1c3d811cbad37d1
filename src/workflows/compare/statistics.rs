//! Whether one side is right more often than another on the same rows. Only the rows where they differ can tell.

use serde::Serialize;
use tsify::Tsify;

use crate::workflows::rate::{Z_95, about};

/// The chance of calling any side better or worse than the first when all are alike.
const ALPHA: f64 = 0.05;
/// The two-sided z-score for `ALPHA` when one comparison has it, when two share it, and so on (Bonferroni).
const Z_SHARED: [f64; 7] =
    [Z_95, 2.241_402_728, 2.393_979_800, 2.497_705_474, 2.575_829_304, 2.638_257_273, 2.690_109_527];
pub(super) const MOST_SIDES: usize = Z_SHARED.len() + 1;
/// The z-score for showing a real difference four times in five.
const Z_POWER: f64 = 0.841_621_234;

/// How a side fares against the first.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PairedDifference {
    /// Rows that it gets right and the first side gets wrong.
    pub gained: u32,
    /// Rows that it gets wrong and the first side gets right.
    pub lost: u32,
    /// Its accuracy less that of the first side.
    pub difference: f64,
    /// Bonett and Price's, stretched to 0 where the test shows no difference. The 95% holds for all pairs together.
    pub interval: [f64; 2],
    /// Of McNemar's exact test, for this pair alone.
    pub p_value: f64,
    /// About how many more rows would show a difference of this size. Null if one is shown, or there is none.
    pub further_rows: Option<u32>,
}

impl PairedDifference {
    /// `comparisons` is the number of sides besides the first.
    pub fn new(gained: u32, lost: u32, rows: u32, comparisons: usize) -> Self {
        let z = Z_SHARED[comparisons - 1];
        let p_value = sign_test(gained, lost);
        let [up, down] = [gained, lost].map(|count| (f64::from(count) + 1.0) / (f64::from(rows) + 2.0));
        let margin = z * ((up + down - (up - down).powi(2)) / (f64::from(rows) + 2.0)).sqrt();
        let mut interval = [-margin, margin].map(|margin| (up - down + margin).clamp(-1.0, 1.0));
        if p_value >= ALPHA / comparisons as f64 {
            interval = [interval[0].min(0.0), interval[1].max(0.0)];
        }
        let difference = (f64::from(gained) - f64::from(lost)) / f64::from(rows);
        let mut found = Self { gained, lost, difference, interval, p_value, further_rows: None };
        if !found.is_shown() && gained != lost {
            // Connor's (1987) size for McNemar's test. The last term makes up for the exact test's caution.
            let (gap, differing) = (difference.abs(), f64::from(gained + lost) / f64::from(rows));
            let needed = ((z * differing.sqrt() + Z_POWER * (differing - gap * gap).sqrt()) / gap).powi(2) + 1.0 / gap;
            found.further_rows = Some(about(needed - f64::from(rows)));
        }
        found
    }

    pub fn is_shown(&self) -> bool {
        self.interval[0] > 0.0 || self.interval[1] < 0.0
    }
}

/// The chance that a fair coin splits at least this unevenly. Each term is kept as a logarithm, since 2^-n underflows.
fn sign_test(first: u32, second: u32) -> f64 {
    let tosses = first + second;
    let (mut term, mut tail) = (-f64::from(tosses) * std::f64::consts::LN_2, 0.0);
    for heads in 0..=first.min(second) {
        tail += term.exp();
        term += (f64::from(tosses - heads) / f64::from(heads + 1)).ln();
    }
    (2.0 * tail).min(1.0)
}
