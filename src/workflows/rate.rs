//! Shares of rows, with their intervals, and how they are written.

use std::fmt;

use serde::Serialize;
use tsify::Tsify;

/// The z-score of a two-sided 95% interval.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// A share, with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Rate {
    pub count: u32,
    pub of: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
    pub low: f64,
    pub high: f64,
}

impl Rate {
    pub fn new(count: u32, of: u32) -> Self {
        let [low, high] = interval(count, of, Z_95);
        Self { count, of, value: ratio(count, of), low, high }
    }

    /// For a sentence.
    pub fn roughly(&self) -> String {
        self.value.map_or("none".to_owned(), rough_percent)
    }

    /// For a sentence, as in "93 to 99%".
    pub fn rough_interval(&self) -> String {
        format!("{} to {}", rough_percent(self.low).trim_end_matches('%'), rough_percent(self.high))
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, of, value, low, high } = *self;
        write!(to, "{} ({count} of {of}; {} to {})", percent_or_dash(value), percent(low), percent(high))
    }
}

pub fn ratio(count: u32, of: u32) -> Option<f64> {
    (of > 0).then(|| f64::from(count) / f64::from(of))
}

/// Wilson's score interval.
pub fn interval(count: u32, of: u32, z: f64) -> [f64; 2] {
    if of == 0 {
        return [0.0, 1.0];
    }
    let (count, of) = (f64::from(count), f64::from(of));
    let margin = z * (count * (of - count) / of + z * z / 4.0).sqrt();
    [-margin, margin].map(|margin| ((count + z * z / 2.0 + margin) / (of + z * z)).clamp(0.0, 1.0))
}

/// A share that is near 0 or 1 is never rounded to 0% or 100%.
pub fn percent(share: f64) -> String {
    let is_between = share > 1e-9 && share < 1.0 - 1e-9;
    format!("{}%", (if is_between { share.clamp(0.001, 0.999) } else { share } * 1e3).round() / 10.0)
}

pub fn percent_or_dash(share: Option<f64>) -> String {
    share.map_or("-".to_owned(), percent)
}

/// With all its digits, for a share that the user chose.
pub fn exact_percent(share: f64) -> String {
    format!("{}%", (share * 1e8).round() / 1e6)
}

fn rough_percent(share: f64) -> String {
    if (0.01..=0.99).contains(&share) { format!("{:.0}%", share * 100.0) } else { percent(share) }
}

/// Rounds up to two significant digits, which is as much as an estimate of rows can claim.
pub fn about(rows: f64) -> u32 {
    let rows = rows.ceil().clamp(1.0, 1e9) as u32;
    rows.next_multiple_of(10_u32.pow(rows.ilog10().saturating_sub(1)))
}
