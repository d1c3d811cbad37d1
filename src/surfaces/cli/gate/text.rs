//! A gate's report for a terminal.

use crate::protocol::text::{counted, plain};
use crate::surfaces::cli::change::{MOST_SHOWN, entries, list};
use crate::workflows::gate::{Conclusion, Finding, Level, Report, RuleReport, Skipped, Status, Unjudged, Waiver};
use crate::workflows::parts::Location;

pub(super) fn describe(report: &Report) -> String {
    let mut text: String = report.rules.iter().map(|rule| of_rule(rule, report)).collect();
    text += &not_judged(&report.unjudged);
    text += &list("Waivers that cover no finding", unused_waivers(report, |_| true));
    text += &list("Skipped", report.skipped.iter().map(Skipped::to_string));
    text += &list("Judged as far as readable, since not all is UTF-8 text", report.not_utf8.iter().cloned());
    text += &list("Redacted on added lines", report.redacted.iter().flat_map(located));
    if report.findings().flat_map(|(_, finding)| &finding.locations).any(|place| place.version.is_some()) {
        text += "What is staged or committed is judged too, where it differs. Stage or commit the mend.\n";
    }
    text + &last_line(report) + "\n"
}

/// Only the rules that have findings.
pub(super) fn failures(report: &Report) -> String {
    report.rules.iter().filter(|rule| !rule.findings.is_empty()).map(|rule| of_rule(rule, report)).collect()
}

fn of_rule(rule: &RuleReport, report: &Report) -> String {
    let (mark, word) = match (rule.status, rule.level) {
        (Status::Rejected | Status::Review, Level::Warning) => ('⚠', "warning"),
        (Status::Rejected, _) => ('✗', "rejected"),
        (Status::Review, _) => ('?', "needs review"),
        (Status::Unjudged, _) => ('!', "not judged"),
        (Status::Waived, _) => ('~', "waived"),
        (Status::Passed, _) => ('✓', "passed"),
        (Status::NotApplicable, _) => ('·', "no file to judge under its paths"),
    };
    let id = if report.rules.len() > 1 { format!("{}: ", plain(&rule.id)) } else { String::new() };
    let figures = rule.probability.map(|chance| format!(", {chance:.2} against {}", rule.threshold));
    let (waived, standing): (Vec<_>, Vec<_>) = rule.findings.iter().partition(|finding| finding.waiver.is_some());
    format!(
        "{mark} {id}{} ({word}{})\n{}{}",
        plain(&rule.criteria),
        figures.unwrap_or_default(),
        entries(standing.into_iter().flat_map(located), MOST_SHOWN),
        entries(waived.into_iter().flat_map(located), usize::MAX)
    )
}

pub(super) fn not_judged(unjudged: &[Unjudged]) -> String {
    let section = |same: &[Unjudged]| {
        let places = same.iter().flat_map(|part| &part.locations).map(Location::to_string);
        format!("Not judged: {}\n{}", plain(&same[0].error.to_string()), entries(places, MOST_SHOWN))
    };
    unjudged.chunk_by(|a, b| a.error.message == b.error.message).map(section).collect()
}

pub(super) fn waiver_source(waiver: &Waiver) -> String {
    match waiver {
        Waiver { comment: Some(place), ignored: Some(why), .. } => format!("by the comment at {place}, but {why}"),
        Waiver { comment: Some(place), reason, .. } => {
            format!("by the comment at {place}: {}", reason.as_deref().unwrap_or_default())
        }
        Waiver { rule, path: Some(path), .. } => format!("by --waive {rule}:{path}"),
        Waiver { rule, .. } => format!("by --waive {rule}"),
    }
}

/// Waivers that no finding shows, of those that are `is_wanted`.
pub(super) fn unused_waivers(report: &Report, is_wanted: fn(&Waiver) -> bool) -> impl Iterator<Item = String> {
    let is_used = |waiver: &Waiver| report.findings().any(|(_, finding)| finding.waiver.as_ref() == Some(waiver));
    let unused = report.waivers.iter().filter(move |waiver| is_wanted(waiver) && !is_used(waiver));
    unused.map(with_rule)
}

pub(super) fn with_rule(waiver: &Waiver) -> String {
    format!("{} {}", waiver.rule, waiver_source(waiver))
}

fn last_line(report: &Report) -> String {
    let line = match report.conclusion() {
        Conclusion::Empty => "Nothing to judge, which --allow-empty lets through.",
        Conclusion::Passed => return format!("Gate PASSED{}.", let_through(report)),
        Conclusion::FailedOpen => "NOT JUDGED: the service is down or unconfigured, and --fail-open is set.",
        Conclusion::Rejected => "Gate REJECTED.",
        Conclusion::Unjudged if report.fails_open => {
            "NOT JUDGED. --fail-open excuses only a service that is down or unconfigured throughout."
        }
        Conclusion::Unjudged => "NOT JUDGED in full, so the gate stays shut.",
    };
    line.to_owned()
}

/// Such as ", with 1 warning and 2 waived findings".
fn let_through(report: &Report) -> String {
    let waived = report.findings().filter(|(_, finding)| finding.waiver.is_some()).count();
    let counts = [(report.findings().count() - waived, "warning"), (waived, "waived finding")];
    let counts: Vec<_> =
        counts.iter().filter(|(count, _)| *count > 0).map(|(count, noun)| counted(count, noun)).collect();
    if counts.is_empty() { String::new() } else { format!(", with {}", counts.join(" and ")) }
}

fn located(finding: &Finding) -> impl Iterator<Item = String> {
    let waived =
        finding.waiver.as_ref().map(|waiver| format!(", waived {}", waiver_source(waiver))).unwrap_or_default();
    finding.locations.iter().map(move |location| format!("{location} ({}){waived}", finding.evidence()))
}
