//! A policy's evidence: what is saved of a calibration, and whether new labels still bear it out.

use std::rc::Rc;

use serde_json::{Value, json};

use super::choose::rejection_floor;
use super::{Calibration, CheckStatus, Floors, PolicyCheck, Recommendation, Trial, trace};
use crate::protocol::error::{Error, Result};
use crate::protocol::question::Question;
use crate::workflows::labelled::{Labelled, too_many_failed};
use crate::workflows::learned::Model;
use crate::workflows::policy::{Measure, Policy};
use crate::workflows::rate::{Rate, exact_percent};

impl Calibration {
    /// `None` if the rows support no thresholds, or too many of them failed.
    pub fn to_policy(&self, trial: Trial<'_>, question: &Question, model: &str) -> Result<Option<Policy>> {
        let Some(recommended) = self.recommended.as_ref().filter(|_| !too_many_failed(self.errors, self.scored)) else {
            return Ok(None);
        };
        if self.brier.is_none() {
            return Err(Error::invalid_input("A policy compares probabilities, and some scores lie outside 0 to 1."));
        }
        let evidence = json!({
            "rows": self.scored,
            "failed": self.errors,
            "copies": self.counts.copies,
            "doubtful": self.counts.doubtful,
            "positive": self.positive,
            "minPrecision": self.target.min_precision,
            "minRecall": self.target.min_recall,
            "heldOut": self.rates(),
        });
        Ok(Some(Policy {
            question: question.clone(),
            model: model.to_owned(),
            columns: trial.labelled.columns.clone(),
            examples: None,
            measure: trial.measure,
            accept_at: recommended.all.threshold,
            reject_at: recommended.thresholds().reject_at,
            evidence,
            learned: None,
        }))
    }
}

/// The policy with its model, which was learned from these rows.
pub fn with_model(mut policy: Policy, model: Model, labelled: &Labelled) -> Policy {
    policy.evidence["trace"] = trace::trace_of(labelled).into();
    Policy { learned: Some(Rc::new(model)), ..policy }
}

/// The lower end of a rate in a policy's evidence, which reads "precision 90% (9 of 10; …". It is rounded down to a
/// whole percent.
fn measured_floor(evidence: &Value, name: &str) -> Option<f64> {
    let line = evidence["heldOut"].as_array()?.iter().find_map(|line| line.as_str()?.strip_prefix(name))?;
    let (count, of) = line.split(['(', ';']).nth(1)?.split_once(" of ")?;
    let (count, of) = (count.parse().ok()?, of.parse().ok()?);
    (count <= of).then(|| (Rate::new(count, of).low * 100.0).floor() / 100.0)
}

/// The label that meant yes in the rows that a noul's policy was made from. Any other policy has it in its measure.
pub(super) fn positive_of(policy: &Policy) -> Option<String> {
    policy.evidence["positive"].as_str().filter(|_| policy.measure == Measure::Yes).map(str::to_owned)
}

fn stated_floors(evidence: &Value) -> Floors {
    Floors { min_precision: evidence["minPrecision"].as_f64(), min_recall: evidence["minRecall"].as_f64() }
}

/// What a policy promised: the floors that it was made for, or else the least that its held-out rows showed.
pub(super) fn floors_of(Policy { evidence, .. }: &Policy) -> Result<Floors> {
    let measured =
        Floors { min_precision: measured_floor(evidence, "precision"), min_recall: measured_floor(evidence, "recall") };
    [stated_floors(evidence), measured].into_iter().find(Floors::is_set).ok_or_else(|| {
        Error::invalid_input("The policy does not say what it achieved. Give --min-precision or --min-recall.")
    })
}

/// A rate holds if its whole interval reaches its floor, and fails if all of it is under. Anything else may be chance.
pub(super) fn check(
    policy: &Policy,
    labelled: &Labelled,
    found: &Recommendation,
    floors: Floors,
    errors: u32,
) -> PolicyCheck {
    let evidence = &policy.evidence;
    let least_rejected =
        rejection_floor(stated_floors(evidence)).or_else(|| measured_floor(evidence, "rightly rejected"));
    let rejected = found.reject.as_ref().map(|reject| reject.correct).filter(|correct| correct.of > 0);
    let promises = [
        ("Precision", floors.min_precision.zip(Some(found.held_out.precision))),
        ("Recall", floors.min_recall.zip(Some(found.held_out.recall))),
        ("The share rightly rejected", least_rejected.zip(rejected)),
    ];
    let mut check = PolicyCheck { status: CheckStatus::Holds, findings: Vec::new() };
    if let Some(share) = evidence["trace"].as_str().and_then(|trace| trace::share_in(trace, labelled)) {
        check.status = CheckStatus::Unclear;
        check.findings.push(format!(
            "The policy was learned from about {:.0}% of these rows, so the figures flatter it. Check it on new rows only.",
            share * 100.0
        ));
    }
    for (name, floor, rate) in promises.into_iter().filter_map(|(name, both)| Some((name, both?.0, both?.1))) {
        let target = exact_percent(floor);
        let (status, finding) = match rate.value {
            None => (CheckStatus::Unclear, "cannot be measured on these rows".to_owned()),
            _ if rate.high < floor => (CheckStatus::Broken, format!("is {rate}, which is under {target}")),
            Some(value) if value < floor => {
                (CheckStatus::Unclear, format!("is {rate}, which is under {target}, though that may be chance"))
            }
            _ if rate.low < floor => (CheckStatus::Unclear, format!("is {rate}, on too few rows to show {target}")),
            _ => (CheckStatus::Holds, format!("is {rate}, which meets {target}")),
        };
        check.status = check.status.max(status);
        check.findings.push(format!("{name} {finding}."));
    }
    if too_many_failed(errors, found.held_out.rows) {
        check.status = check.status.max(CheckStatus::Unclear);
    }
    check
}
