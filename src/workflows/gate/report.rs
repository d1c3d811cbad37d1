//! What a gate found.

use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Level, Rule, Waiver};
use crate::protocol::error::Error;
use crate::workflows::parts::{Document, Job, Location, Masked, POSSIBLE, Spent, Unread, Version};

/// How a gate ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Conclusion {
    Passed,
    /// There was nothing to judge.
    Empty,
    /// Some of the change was not judged, and `Options::fails_open` excuses that.
    FailedOpen,
    Rejected,
    Unjudged,
}

impl Conclusion {
    pub fn passes(self) -> bool {
        matches!(self, Self::Passed | Self::Empty | Self::FailedOpen)
    }
}

/// The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Rejected,
    /// The rule's policy leaves it to a person.
    Review,
    Unjudged,
    /// It does not hold, and every finding has a waiver.
    Waived,
    Passed,
    /// No file of the change is under the rule's paths.
    NotApplicable,
}

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    /// That the rule holds here. Null for a secret, which is found by its form.
    pub probability: Option<f64>,
    /// The kind of secret.
    pub secret: Option<&'static str>,
    pub locations: Vec<Location>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waiver: Option<Waiver>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RuleReport {
    pub id: String,
    pub criteria: String,
    pub level: Level,
    pub status: Status,
    pub probability: Option<f64>,
    pub threshold: f64,
    /// The part that `probability` is from.
    pub decided_by: Vec<Location>,
    pub findings: Vec<Finding>,
}

#[derive(Debug, Serialize)]
pub struct Unjudged {
    pub rules: Vec<String>,
    pub locations: Vec<Location>,
    pub error: Error,
}

#[derive(Debug, Serialize)]
pub struct Skipped {
    pub file: String,
    pub reason: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<Version>,
}

impl fmt::Display for Skipped {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{} ({})", self.file, Version::suffix(self.version), self.reason)
    }
}

#[derive(Debug, Default)]
pub struct Report {
    pub rules: Vec<RuleReport>,
    pub unjudged: Vec<Unjudged>,
    pub skipped: Vec<Skipped>,
    /// Files that were judged although some of their bytes are not text.
    pub not_utf8: Vec<String>,
    /// Secrets on added lines.
    pub redacted: Vec<Finding>,
    /// Used or not.
    pub waivers: Vec<Waiver>,
    pub parts: usize,
    pub spent: Spent,
    pub elapsed_ms: f64,
    pub fails_open: bool,
    /// Some file of the change is not empty, even if none was judged.
    pub has_content: bool,
    /// All that was not judged is due to an outage, which `fails_open` excuses.
    pub is_excused: bool,
}

impl Finding {
    pub(super) fn of_score(probability: f64, locations: Vec<Location>) -> Self {
        Self { probability: Some(probability), secret: None, locations, waiver: None }
    }

    pub(super) fn of_secret(secret: &Masked) -> Self {
        Self { probability: None, secret: Some(secret.kind), locations: vec![secret.location.clone()], waiver: None }
    }

    pub fn evidence(&self) -> String {
        match (self.secret, self.probability) {
            (Some(POSSIBLE), _) => "possibly a secret, which rejects no rule by itself".to_owned(),
            (Some(kind), _) => format!("adds a secret: {kind}"),
            (_, Some(probability)) if self.locations.len() > 1 => format!("{probability:.2} for these files together"),
            (_, probability) => probability.map(|probability| format!("{probability:.2}")).unwrap_or_default(),
        }
    }
}

impl Unjudged {
    pub(super) fn new(job: &Job, error: Error, rules: &[Rule], documents: &[Document]) -> Self {
        let rules = job.questions.iter().map(|&at| rules[at].id.clone()).collect();
        Self { rules, locations: job.part.locations(documents), error }
    }
}

impl Report {
    /// Lists a file if any of it will not be judged.
    pub(super) fn account_for(&mut self, document: &Document, rules: &[Rule]) {
        let file = document.name().to_owned();
        let rules: Vec<_> = rules.iter().filter(|rule| rule.covers(document)).map(|rule| rule.id.clone()).collect();
        match if rules.is_empty() { Some(Unread::Excluded) } else { document.unread } {
            Some(Unread::Empty) if document.path.is_none() => {}
            Some(unread) => match unread.complaint().map(Error::invalid_input) {
                Some(error) => self.unjudged.push(Unjudged { rules, locations: vec![document.locate(&(0..0))], error }),
                None => self.skipped.push(Skipped { file, reason: unread.reason(), version: document.version }),
            },
            None if document.has_unreadable_bytes() => self.not_utf8.push(file),
            None => {}
        }
    }

    pub fn findings(&self) -> impl Iterator<Item = (&RuleReport, &Finding)> {
        self.rules.iter().flat_map(|rule| rule.findings.iter().map(move |finding| (rule, finding)))
    }

    pub fn is_empty(&self) -> bool {
        self.parts == 0 && self.unjudged.is_empty()
    }

    pub fn conclusion(&self) -> Conclusion {
        let is_rejected = self.rules.iter().any(|rule| rule.level == Level::Error && rule.status <= Status::Review);
        let is_all_judged = self.unjudged.is_empty();
        match is_rejected {
            true if is_all_judged || self.fails_open => Conclusion::Rejected,
            false if self.is_empty() => Conclusion::Empty,
            false if is_all_judged => Conclusion::Passed,
            false if self.is_excused => Conclusion::FailedOpen,
            _ => Conclusion::Unjudged,
        }
    }

    /// The first six fields are those that the gate of dsh-jev prints, and describe the rule that fared worst.
    pub fn to_json(&self) -> Value {
        let margin = |rule: &RuleReport| rule.probability.map_or(0.0, |probability| probability - rule.threshold);
        // A rule that only warns, or is waived, did not decide the outcome.
        let rank = |rule: &RuleReport| {
            (rule.status == Status::NotApplicable, rule.level, rule.status == Status::Waived, rule.status)
        };
        let worst = self.rules.iter().min_by(|a, b| rank(a).cmp(&rank(b)).then(margin(a).total_cmp(&margin(b))));
        let has_verdict = |rule: &&RuleReport| self.unjudged.is_empty() || rule.status <= Status::Review;
        let probability = worst.filter(has_verdict).and_then(|rule| rule.probability);
        let mut report = json!({
            "passed": self.conclusion().passes(),
            "probability": probability,
            "criteria": worst.map(|rule| &rule.criteria),
            "threshold": worst.map(|rule| rule.threshold),
            "elapsedMs": self.elapsed_ms as u64,
            "answer": probability.map(|yes| json!({ "type": "noul", "value": yes, "raw": { "type": "noul", "noul": yes } })),
            "outcome": self.conclusion(),
            "parts": self.parts,
            "notUtf8": self.not_utf8,
            "rules": self.rules,
            "waivers": self.waivers,
            "unjudged": self.unjudged,
            "skipped": self.skipped,
            "redacted": self.redacted,
            "usage": self.spent,
        });
        if let Some(Unjudged { error, .. }) = self.unjudged.first() {
            report["error"] = error.brief();
        }
        report
    }
}
