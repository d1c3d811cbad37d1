//! What a calibration found. The first fields of each type are those that the plugin dsh-jev returned.

use serde::Serialize;
use tsify::Tsify;

use super::ranked::{Counts, Part, Ranked};
use crate::workflows::labelled::{RowCounts, RowName};
use crate::workflows::policy::{Thresholds, Verdict};
use crate::workflows::rate::{Rate, ratio};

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
    /// In the check of a policy, that policy's thresholds, with every row held out.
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
    /// Wrongly accepted rows, wrongly rejected ones, and then misses that go to review. At most ten.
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
    pub confusion: Vec<Confusion>,
    /// The accept threshold of `worst` and `confusion`, which is the recommended one if there is one.
    pub judged_at: f64,
    pub target: Floors,
    /// The label that counts as yes, if one was named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub positive: Option<String>,
    /// Present if a saved policy was checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check: Option<PolicyCheck>,
    #[serde(flatten)]
    pub counts: RowCounts,
    /// What a reader should know about the rows.
    pub notes: Vec<String>,
    /// The version that answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// From the library: what `formatCalibration` gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// What a threshold must achieve. With no floor, it is the one with the best F1.
#[derive(Clone, Copy, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Floors {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_precision: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_recall: Option<f64>,
}

impl Floors {
    pub fn is_set(&self) -> bool {
        self.min_precision.or(self.min_recall).is_some()
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct PolicyCheck {
    #[tsify(type = "\"holds\" | \"unclear\" | \"broken\"")]
    pub status: CheckStatus,
    /// A sentence for each rate that the policy promised.
    pub findings: Vec<String>,
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckStatus {
    Holds,
    Unclear,
    Broken,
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

impl Recommendation {
    /// Takes its rates from `part` of the rows.
    pub(super) fn measure(ranked: &Ranked, thresholds: Thresholds, part: Part) -> Self {
        let Thresholds { accept_at, reject_at } = thresholds;
        let size = |counts: Counts| counts.positives + counts.negatives;
        let [accepted, rejected] =
            [Verdict::Accept, Verdict::Reject].map(|verdict| ranked.given(verdict, thresholds, part));
        let total = ranked.total(part);
        let (rows, decided) = (size(total), size(accepted) + size(rejected));
        Self {
            all: SweepRow::new(accept_at, ranked.at_or_above(accept_at, Part::All), ranked.total(Part::All)),
            held_out: HeldOut {
                rows,
                precision: Rate::new(accepted.positives, size(accepted)),
                recall: Rate::new(accepted.positives, total.positives),
                review: Rate::new(rows - decided, rows),
                decided: Rate::new(decided, rows),
                right: Rate::new(accepted.positives + rejected.negatives, decided),
            },
            reject: reject_at.map(|at| Rejection { at, correct: Rate::new(rejected.negatives, size(rejected)) }),
        }
    }

    pub fn thresholds(&self) -> Thresholds {
        Thresholds { accept_at: self.all.threshold, reject_at: self.reject.as_ref().map(|reject| reject.at) }
    }
}

/// Measured on rows that had no part in choosing the thresholds.
#[derive(Debug, Serialize, Tsify)]
pub struct HeldOut {
    pub rows: u32,
    pub precision: Rate,
    pub recall: Rate,
    /// The share of rows that is neither accepted nor rejected.
    pub review: Rate,
    /// The share that is one or the other.
    pub decided: Rate,
    /// The share of those that is right.
    pub right: Rate,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Rejection {
    /// Reject at or below this.
    pub at: f64,
    /// The share of rejected held-out rows that are negatives.
    pub correct: Rate,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Miss {
    #[serde(flatten)]
    pub name: RowName,
    pub label: bool,
    pub score: f64,
    #[tsify(type = "PolicyVerdict")]
    pub verdict: Verdict,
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

/// The rows with one label, and for a choice or a score one answer, by their verdicts.
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Confusion {
    pub labelled: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answered: Option<String>,
    /// Whether it is right to accept these rows.
    pub is_positive: bool,
    pub accept: u32,
    pub review: u32,
    pub reject: u32,
}

/// In TypeScript.
pub fn declarations() -> String {
    let whole =
        [Calibration::DECL, SweepRow::DECL, Recommendation::DECL, Floors::DECL, PolicyCheck::DECL, Confusion::DECL];
    let parts = [Rate::DECL, Rejection::DECL, HeldOut::DECL, Miss::DECL, Bin::DECL, CurvePoint::DECL, Class::DECL];
    [&whole[..], &parts, &[RowCounts::DECL, RowName::DECL]].concat().join("\n")
}
