//! What SARIF and GitHub's annotations both show.

use crate::workflows::gate::{Report, RuleReport, Status, Unjudged};
use crate::workflows::parts::{Location, Version};

/// One thing to point at in a file.
pub(super) struct Remark<'a> {
    /// `None` for a part that was not judged.
    pub rule: Option<&'a RuleReport>,
    pub is_error: bool,
    pub message: String,
    pub location: &'a Location,
}

pub(super) fn remarks(report: &Report) -> Vec<Remark<'_>> {
    let mut remarks = Vec::new();
    for (rule, finding) in report.rules.iter().flat_map(|rule| rule.findings.iter().map(move |found| (rule, found))) {
        let verdict = if rule.status == Status::Review { "Needs review" } else { "Does not hold" };
        let message = format!("{verdict}: {} ({})", rule.criteria, finding.evidence());
        let remark = |location| Remark { rule: Some(rule), is_error: true, message: message.clone(), location };
        remarks.extend(finding.locations.iter().map(remark));
    }
    for Unjudged { locations, error, .. } in &report.unjudged {
        let message = format!("Not judged: {error}");
        let remark = |location| Remark { rule: None, is_error: !report.is_excused, message: message.clone(), location };
        remarks.extend(locations.iter().map(remark));
    }
    // These are shown beside the newest version of the file, which may not have the lines that are meant.
    for remark in remarks.iter_mut().filter(|remark| remark.location.version.is_some()) {
        remark.message += &format!(" This is about the file{}.", Version::suffix(remark.location.version));
    }
    remarks
}
