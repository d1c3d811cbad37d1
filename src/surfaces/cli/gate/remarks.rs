//! What SARIF and GitHub's annotations both show.

use super::text::waiver_source;
use crate::workflows::gate::{Finding, Level, Report, RuleReport, Status, Unjudged};
use crate::workflows::parts::{Location, Version};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Severity {
    Error,
    Warning,
    Waived,
}

/// One thing to point at in a file.
pub(super) struct Remark<'a> {
    /// `None` for a part that was not judged.
    pub about: Option<(&'a RuleReport, &'a Finding)>,
    pub severity: Severity,
    pub message: String,
    pub location: &'a Location,
}

pub(super) fn remarks(report: &Report) -> Vec<Remark<'_>> {
    let mut remarks = Vec::new();
    for (rule, finding) in report.findings() {
        let verdict = if rule.status == Status::Review { "Needs review" } else { "Does not hold" };
        let found = format!("{} ({})", rule.criteria, finding.evidence());
        let (severity, message) = match (&finding.waiver, rule.level) {
            (Some(waiver), _) => (Severity::Waived, format!("Waived: {found}, {}", waiver_source(waiver))),
            (None, Level::Warning) => (Severity::Warning, format!("{verdict}: {found}")),
            (None, Level::Error) => (Severity::Error, format!("{verdict}: {found}")),
        };
        let remark = |location| Remark { about: Some((rule, finding)), severity, message: message.clone(), location };
        remarks.extend(finding.locations.iter().map(remark));
    }
    let severity = if report.is_excused { Severity::Warning } else { Severity::Error };
    for Unjudged { locations, error, .. } in &report.unjudged {
        let remark = |location| Remark { about: None, severity, message: format!("Not judged: {error}"), location };
        remarks.extend(locations.iter().map(remark));
    }
    // These are shown beside the newest version of the file, which may not have the lines that are meant.
    for remark in remarks.iter_mut().filter(|remark| remark.location.version.is_some()) {
        remark.message += &format!(" This is about the file{}.", Version::suffix(remark.location.version));
    }
    remarks
}
