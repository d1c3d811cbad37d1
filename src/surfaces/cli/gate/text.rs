//! A gate's report for a terminal.

use crate::protocol::text::plain;
use crate::workflows::gate::{Conclusion, Finding, Report, Skipped, Status};
use crate::workflows::parts::Location;

/// Of the entries of a list. The other formats have them all.
const MOST_SHOWN: usize = 20;

pub(super) fn describe(report: &Report) -> String {
    let mut text = String::new();
    for rule in &report.rules {
        let (mark, word) = match rule.status {
            Status::Rejected => ('✗', "rejected"),
            Status::Review => ('?', "needs review"),
            Status::Unjudged => ('!', "not judged"),
            Status::Passed => ('✓', "passed"),
            Status::NotApplicable => ('·', "no file to judge under its paths"),
        };
        let id = if report.rules.len() > 1 { format!("{}: ", plain(&rule.id)) } else { String::new() };
        let figures = rule.probability.map(|chance| format!(", {chance:.2} against {}", rule.threshold));
        text += &format!("{mark} {id}{} ({word}{})\n", plain(&rule.criteria), figures.unwrap_or_default());
        text += &list(rule.findings.iter().flat_map(located));
    }
    for same in report.unjudged.chunk_by(|a, b| a.error.message == b.error.message) {
        text += &format!("Not judged: {}\n", plain(&same[0].error.to_string()));
        text += &list(same.iter().flat_map(|part| &part.locations).map(Location::to_string));
    }
    let sections = [
        ("Skipped", list(report.skipped.iter().map(Skipped::to_string))),
        ("Judged as far as readable, since not all is UTF-8 text", list(report.not_utf8.iter().cloned())),
        ("Redacted on added lines", list(report.redacted.iter().flat_map(located))),
    ];
    for (heading, entries) in sections.into_iter().filter(|(_, entries)| !entries.is_empty()) {
        text += &format!("{heading}:\n{entries}");
    }
    let mut places = report.rules.iter().flat_map(|rule| &rule.findings).flat_map(|finding| &finding.locations);
    if places.any(|place| place.version.is_some()) {
        text += "What is staged or committed is judged too, where it differs. Stage or commit the mend.\n";
    }
    text + last_line(report) + "\n"
}

fn last_line(report: &Report) -> &'static str {
    match report.conclusion() {
        Conclusion::Empty => "Nothing to judge, which --allow-empty lets through.",
        Conclusion::Passed => "Gate PASSED.",
        Conclusion::FailedOpen => "NOT JUDGED: the service is down or unconfigured, and --fail-open is set.",
        Conclusion::Rejected => "Gate REJECTED.",
        Conclusion::Unjudged if report.fails_open => {
            "NOT JUDGED. --fail-open excuses only a service that is down or unconfigured throughout."
        }
        Conclusion::Unjudged => "NOT JUDGED in full, so the gate stays shut.",
    }
}

/// No line starts with a file's name, which a CI runner could take for a command.
fn list(mut entries: impl Iterator<Item = String>) -> String {
    let shown: String = entries.by_ref().take(MOST_SHOWN).map(|entry| format!("    - {}\n", plain(&entry))).collect();
    match entries.count() {
        0 => shown,
        more => format!("{shown}    and {more} more; --json lists all\n"),
    }
}

fn located(finding: &Finding) -> impl Iterator<Item = String> {
    finding.locations.iter().map(|location| format!("{location} ({})", finding.evidence()))
}
