//! What a gate found, for programs and for a terminal.

use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

use super::Rule;
use crate::protocol::error::Error;
use crate::protocol::json;
use crate::protocol::text::plain;
use crate::surfaces::cli::Outcome;
use crate::workflows::parts::{Document, Job, Location, Masked, Spent, Unread, Version};

/// A terminal shows this many entries of a list. The other formats have them all.
const MOST_SHOWN: usize = 20;

/// The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Rejected,
    /// The rule's policy leaves it to a person.
    Review,
    Unjudged,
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
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RuleReport {
    pub id: String,
    pub criteria: String,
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
    pub parts: usize,
    pub spent: Spent,
    pub elapsed_ms: f64,
    pub fails_open: bool,
    /// `--fail-open` applies to all that was not judged.
    pub is_excused: bool,
}

impl Finding {
    pub(super) fn of_score(probability: f64, locations: Vec<Location>) -> Self {
        Self { probability: Some(probability), secret: None, locations }
    }

    pub(super) fn of_secret(secret: Masked) -> Self {
        Self { probability: None, secret: Some(secret.kind), locations: vec![secret.location] }
    }

    fn evidence(&self) -> String {
        match (self.secret, self.probability) {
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

/// One thing to point at in a file, for the formats that do.
pub(super) struct Remark<'a> {
    /// `None` for a part that was not judged.
    pub rule: Option<&'a RuleReport>,
    pub is_error: bool,
    pub message: String,
    pub location: &'a Location,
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

    pub fn is_empty(&self) -> bool {
        self.parts == 0 && self.unjudged.is_empty()
    }

    pub fn outcome(&self) -> Outcome {
        let is_rejected = self.rules.iter().any(|rule| rule.status <= Status::Review);
        match (is_rejected, self.unjudged.is_empty()) {
            (true, is_whole) if is_whole || self.fails_open => Outcome::Rejected,
            (false, is_whole) if is_whole || self.is_excused => Outcome::Done,
            _ => Outcome::CouldNotJudge,
        }
    }

    /// The outcome as a name, and in a sentence.
    pub(super) fn conclusion(&self) -> (&'static str, &'static str) {
        match self.outcome() {
            Outcome::Done if self.is_empty() => ("empty", "Nothing to judge, which --allow-empty lets through."),
            Outcome::Done if self.unjudged.is_empty() => ("passed", "Gate PASSED."),
            Outcome::Done => {
                ("failed-open", "NOT JUDGED: the service is down or unconfigured, and --fail-open is set.")
            }
            Outcome::Rejected => ("rejected", "Gate REJECTED."),
            Outcome::CouldNotJudge if self.fails_open => {
                ("unjudged", "NOT JUDGED. --fail-open excuses only a service that is down or unconfigured throughout.")
            }
            Outcome::CouldNotJudge => ("unjudged", "NOT JUDGED in full, so the gate stays shut."),
        }
    }

    /// The first six fields are dsh-jev's, and describe the rule that fared worst.
    pub fn to_json(&self) -> Value {
        let margin = |rule: &RuleReport| rule.probability.map_or(0.0, |probability| probability - rule.threshold);
        let worst = self.rules.iter().min_by(|a, b| a.status.cmp(&b.status).then(margin(a).total_cmp(&margin(b))));
        let is_told = |rule: &&RuleReport| self.unjudged.is_empty() || rule.status <= Status::Review;
        let probability = worst.filter(is_told).and_then(|rule| rule.probability);
        let mut report = json!({
            "passed": self.outcome() == Outcome::Done,
            "probability": probability,
            "criteria": worst.map(|rule| &rule.criteria),
            "threshold": worst.map(|rule| rule.threshold),
            "elapsedMs": self.elapsed_ms as u64,
            "answer": probability.map(|yes| json!({ "type": "noul", "value": yes, "raw": { "type": "noul", "noul": yes } })),
            "outcome": self.conclusion().0,
            "parts": self.parts,
            "notUtf8": self.not_utf8,
        });
        report["rules"] = json::to_value(&self.rules);
        report["unjudged"] = json::to_value(&self.unjudged);
        report["skipped"] = json::to_value(&self.skipped);
        report["redacted"] = json::to_value(&self.redacted);
        report["usage"] = json::to_value(&self.spent);
        if let Some(Unjudged { error, .. }) = self.unjudged.first() {
            report["error"] = json!({ "code": error.code, "message": error.message });
        }
        report
    }

    pub(super) fn remarks(&self) -> Vec<Remark<'_>> {
        let mut remarks = Vec::new();
        for (rule, finding) in self.rules.iter().flat_map(|rule| rule.findings.iter().map(move |found| (rule, found))) {
            let verdict = if rule.status == Status::Review { "Needs review" } else { "Does not hold" };
            let message = format!("{verdict}: {} ({})", rule.criteria, finding.evidence());
            let remark = |location| Remark { rule: Some(rule), is_error: true, message: message.clone(), location };
            remarks.extend(finding.locations.iter().map(remark));
        }
        for Unjudged { locations, error, .. } in &self.unjudged {
            let message = format!("Not judged: {error}");
            let remark =
                |location| Remark { rule: None, is_error: !self.is_excused, message: message.clone(), location };
            remarks.extend(locations.iter().map(remark));
        }
        // These are shown beside the newest version of the file, which may not have the lines that are meant.
        for remark in remarks.iter_mut().filter(|remark| remark.location.version.is_some()) {
            remark.message += &format!(" This is about the file{}.", Version::suffix(remark.location.version));
        }
        remarks
    }
}

/// No line starts with a file's name, which a CI runner could take for a command.
fn list(out: &mut fmt::Formatter<'_>, entries: impl Iterator<Item = String>) -> fmt::Result {
    let mut count = 0_usize;
    for entry in entries {
        count += 1;
        if count <= MOST_SHOWN {
            writeln!(out, "    - {}", plain(&entry))?;
        }
    }
    if count > MOST_SHOWN { writeln!(out, "    and {} more; --json lists all", count - MOST_SHOWN) } else { Ok(()) }
}

fn located(finding: &Finding) -> impl Iterator<Item = String> {
    finding.locations.iter().map(|location| format!("{location} ({})", finding.evidence()))
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rule in &self.rules {
            let (mark, word) = match rule.status {
                Status::Rejected => ('✗', "rejected"),
                Status::Review => ('?', "needs review"),
                Status::Unjudged => ('!', "not judged"),
                Status::Passed => ('✓', "passed"),
                Status::NotApplicable => ('·', "no file to judge under its paths"),
            };
            let id = if self.rules.len() > 1 { format!("{}: ", plain(&rule.id)) } else { String::new() };
            let figures = rule.probability.map(|chance| format!(", {chance:.2} against {}", rule.threshold));
            writeln!(out, "{mark} {id}{} ({word}{})", plain(&rule.criteria), figures.unwrap_or_default())?;
            list(out, rule.findings.iter().flat_map(located))?;
        }
        for same in self.unjudged.chunk_by(|a, b| a.error.message == b.error.message) {
            writeln!(out, "Not judged: {}", plain(&same[0].error.to_string()))?;
            list(out, same.iter().flat_map(|part| &part.locations).map(Location::to_string))?;
        }
        let sections: [(_, Vec<_>); 3] = [
            ("Skipped", self.skipped.iter().map(Skipped::to_string).collect()),
            ("Judged as far as readable, since not all is UTF-8 text", self.not_utf8.clone()),
            ("Secrets on added lines", self.redacted.iter().flat_map(located).collect()),
        ];
        for (heading, entries) in sections.into_iter().filter(|(_, entries)| !entries.is_empty()) {
            writeln!(out, "{heading}:")?;
            list(out, entries.into_iter())?;
        }
        let mut places = self.rules.iter().flat_map(|rule| &rule.findings).flat_map(|finding| &finding.locations);
        if places.any(|place| place.version.is_some()) {
            writeln!(out, "What is staged or committed is judged too, where it differs. Stage or commit the mend.")?;
        }
        writeln!(out, "{}", self.conclusion().1)
    }
}
