//! SARIF 2.1.0, for code scanning.

use std::collections::HashMap;

use serde_json::{Value, json};
use url::form_urlencoded::byte_serialize;

use super::remarks::{Remark, Severity, remarks};
use super::text::{unused_waivers, waiver_source};
use crate::protocol::text::shortened;
use crate::workflows::gate::{Level, Report, Waiver};
use crate::workflows::parts::Location;

/// A result's rule must be listed, and a part that was not judged must not look like a clean scan.
const NOT_JUDGED: &str = "jev/not-judged";
const TOOL: &str = "jev gate";
/// GitHub takes 1,000 characters, and escaping can double them.
const DESCRIPTION_COLUMNS: usize = 500;

/// Whether a file's text is a log that the gate wrote.
pub(super) fn is_own(text: &str) -> bool {
    serde_json::from_str::<Value>(text).is_ok_and(|log| log["runs"][0]["tool"]["driver"]["name"] == TOOL)
}

/// SARIF reads `{0}` in a message as a placeholder and `[a](b)` as a link.
fn message(text: &str) -> Value {
    let text = text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    json!({ "text": text.replace('{', "{{").replace('}', "}}") })
}

fn place(Location { file, start_line, end_line, end_column, .. }: &Location) -> Value {
    let encoded = |name: &str| byte_serialize(name.as_bytes()).collect::<String>().replace('+', "%20");
    let uri = file.as_deref().unwrap_or("stdin").split('/').map(encoded).collect::<Vec<_>>().join("/");
    let region = json!({ "startLine": start_line, "startColumn": 1, "endLine": end_line, "endColumn": end_column });
    json!({ "physicalLocation": { "artifactLocation": { "uri": uri }, "region": region } })
}

fn descriptor(id: &str, criteria: &str, level: Level, help: &str) -> Value {
    let description = message(&shortened(criteria, DESCRIPTION_COLUMNS));
    json!({
        "id": id,
        "shortDescription": description,
        "fullDescription": description,
        "help": message(help),
        "defaultConfiguration": { "level": level },
    })
}

fn descriptors(report: &Report) -> Vec<Value> {
    let mut descriptors = Vec::new();
    for rule in &report.rules {
        let help = format!(
            "The rule is: {}\nA model judges it, and can be wrong. Mend the lines, or accept them with --waive {}:PATH.",
            rule.criteria, rule.id
        );
        descriptors.push(descriptor(&rule.id, &rule.criteria, rule.level, &help));
    }
    let help = "These lines got no verdict. Mend the cause that the message names, and run the gate again.";
    descriptors.push(descriptor(NOT_JUDGED, "Every part of the change is judged", Level::Error, help));
    descriptors
}

fn suppression(waiver: &Waiver) -> Value {
    let kind = if waiver.comment.is_some() { "inSource" } else { "external" };
    let justification = waiver.reason.clone().unwrap_or_else(|| format!("Waived {}", waiver_source(waiver)));
    json!({ "kind": kind, "status": "accepted", "justification": justification })
}

fn results(report: &Report) -> Vec<Value> {
    let mut counts = HashMap::<String, u32>::new();
    let result = |Remark { about, severity, message: text, location }: Remark<'_>| {
        let id = about.map_or(NOT_JUDGED, |(rule, _)| &rule.id);
        // GitHub keeps a dismissed alert closed for every later result with its fingerprint, so other text must give another.
        let secret = about.map(|(_, finding)| finding.secret);
        let subject = json!([id, secret, location.file, location.version, location.digest]);
        let hash = format!("{:.16}", blake3::hash(subject.to_string().as_bytes()).to_hex());
        let rank = *counts.entry(hash.clone()).and_modify(|count| *count += 1).or_insert(1);
        let level = match severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            // GitHub does not read suppressions, and an error would fail its check.
            Severity::Waived => "note",
        };
        let waiver = about.and_then(|(_, finding)| finding.waiver.as_ref());
        json!({
            "ruleId": id,
            "level": level,
            "message": message(&text),
            "locations": [place(location)],
            "partialFingerprints": { "primaryLocationLineHash": format!("{hash}:{rank}") },
            "suppressions": Vec::from_iter(waiver.map(suppression)),
        })
    };
    remarks(report).into_iter().map(result).collect()
}

pub(super) fn log(report: &Report) -> Value {
    let skipped = report.skipped.iter().map(|skipped| format!("Skipped {skipped}"));
    let unused = unused_waivers(report, |_| true).map(|waiver| format!("A waiver covers no finding: {waiver}"));
    let notes: Vec<_> =
        skipped.chain(unused).map(|note| json!({ "level": "note", "message": message(&note) })).collect();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": { "name": TOOL, "version": crate::VERSION, "rules": descriptors(report) } },
            // GitHub drops the whole log of an unsuccessful run, findings and all. What was not judged is a result.
            "invocations": [{ "executionSuccessful": true, "toolExecutionNotifications": notes }],
            "columnKind": "utf16CodeUnits",
            "results": results(report),
        }],
    })
}
