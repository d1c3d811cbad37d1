//! What a calibration found. The first fields of each type are those that the plugin dsh-jev returned.

use serde::Serialize;
use tsify::Tsify;

use super::choose::interval;
use super::ranked::{Counts, Z_95};

/// A figure that the rows cannot give is left out.
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Calibration {
    pub name: String,
    pub scored: u32,
    pub positives: u32,
    pub negatives: u32,
    /// Rows that have a label and no score.
    pub errors: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub auc: Option<f64>,
    /// The sweep, lowest threshold first.
    pub rows: Vec<SweepRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recommended: Option<Recommendation>,
    /// Up to 100 positives under the recommended threshold, lowest first.
    pub missed: Vec<Miss>,
    /// Up to 100 negatives at or above it, highest first.
    pub flagged: Vec<Miss>,
    /// Why nothing is recommended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The best threshold on all rows at once. Nothing was held out, so it is no recommendation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<SweepRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub auc_interval: Option<[f64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average_precision: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub brier: Option<f64>,
    /// Expected calibration error, over `bins`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ece: Option<f64>,
    /// The surest mistakes.
    pub worst: Vec<Miss>,
    pub bins: Vec<Bin>,
    /// Recall as x and precision as y.
    pub precision_recall: Vec<CurvePoint>,
    /// The share of rows decided as x, and the error among them as y.
    pub coverage_error: Vec<CurvePoint>,
    /// For a choice or a score, where a positive is a row that the model got right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<f64>,
    /// For a score, in levels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_absolute_error: Option<f64>,
    pub classes: Vec<Class>,
    /// Rows that were left out for lack of a label.
    pub unlabelled: u32,
    /// The version that answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// From the library: what `formatCalibration` gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// A row is flagged when its score is at or above the threshold.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SweepRow {
    pub threshold: f64,
    pub flagged: u32,
    pub tp: u32,
    pub fp: u32,
    #[serde(rename = "fn")]
    pub missed: u32,
    pub tn: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub precision: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recall: Option<f64>,
    pub flag_rate: f64,
    pub f1: f64,
}

fn ratio(count: u32, of: u32) -> Option<f64> {
    (of > 0).then(|| f64::from(count) / f64::from(of))
}

impl SweepRow {
    pub(super) fn new(threshold: f64, reached: Counts, total: Counts) -> Self {
        let (tp, fp, rest) = (reached.positives, reached.negatives, total - reached);
        Self {
            threshold,
            flagged: tp + fp,
            tp,
            fp,
            missed: rest.positives,
            tn: rest.negatives,
            precision: ratio(tp, tp + fp),
            recall: ratio(tp, total.positives),
            flag_rate: ratio(tp + fp, total.positives + total.negatives).unwrap_or(0.0),
            f1: ratio(2 * tp, tp + fp + total.positives).unwrap_or(0.0),
        }
    }
}

/// The threshold at which to accept, with its counts on all rows.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recommendation {
    #[serde(flatten)]
    pub all: SweepRow,
    pub held_out: HeldOut,
    /// Scores between this and the threshold go to review. Without it, all under the threshold do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reject: Option<Rejection>,
}

/// Measured on rows that had no part in choosing the thresholds.
#[derive(Debug, Serialize, Tsify)]
pub struct HeldOut {
    pub rows: u32,
    pub precision: Rate,
    pub recall: Rate,
    /// The share of rows that is neither accepted nor rejected.
    pub review: Rate,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Rejection {
    /// Reject at or below this.
    pub at: f64,
    /// The share of rejected held-out rows that are negatives.
    pub correct: Rate,
}

/// A share, with its 95% Wilson interval.
#[derive(Debug, Serialize, Tsify)]
pub struct Rate {
    pub count: u32,
    pub of: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
    pub low: f64,
    pub high: f64,
}

impl Rate {
    pub(super) fn new(count: u32, of: u32) -> Self {
        let [low, high] = interval(count, of, Z_95);
        Self { count, of, value: ratio(count, of), low, high }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Miss {
    /// Counted from 1.
    pub row: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    pub label: bool,
    pub score: f64,
    /// For a choice or a score, what was answered and what was right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Bin {
    pub from: f64,
    pub to: f64,
    pub count: u32,
    pub mean_score: f64,
    /// The share of positives.
    pub observed: f64,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CurvePoint {
    pub threshold: f64,
    pub x: f64,
    pub y: f64,
}

/// An option or a level: how many rows have it as their label, were given it, and both.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Class {
    pub name: String,
    pub labelled: u32,
    pub answered: u32,
    pub correct: u32,
}

/// In TypeScript.
pub fn declarations() -> String {
    let parts = [Rate::DECL, Rejection::DECL, HeldOut::DECL, Miss::DECL, Bin::DECL, CurvePoint::DECL, Class::DECL];
    [&[Calibration::DECL, SweepRow::DECL, Recommendation::DECL], &parts[..]].concat().join("\n")
}
