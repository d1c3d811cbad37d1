//! SARIF 2.1.0, for code scanning.

use serde_json::{Value, json};
use url::form_urlencoded::byte_serialize;

use super::remarks::{Remark, remarks};
use crate::workflows::gate::Report;
use crate::workflows::parts::Location;

/// A result's rule must be listed, and a part that was not judged must not look like a clean scan.
const NOT_JUDGED: &str = "jev/not-judged";
const TOOL: &str = "jev gate";

/// Whether a file's text is a log that the gate wrote.
pub(super) fn is_own(text: &str) -> bool {
    serde_json::from_str::<Value>(text).is_ok_and(|log| log["runs"][0]["tool"]["driver"]["name"] == TOOL)
}

/// SARIF reads `{0}` in a message as a placeholder and `[a](b)` as a link.
fn message(text: &str) -> Value {
    let text = text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    json!({ "text": text.replace('{', "{{").replace('}', "}}") })
}

fn place(Location { file, start_line, end_line, .. }: &Location) -> Value {
    let encoded = |name: &str| byte_serialize(name.as_bytes()).collect::<String>().replace('+', "%20");
    let uri = file.as_deref().unwrap_or("stdin").split('/').map(encoded).collect::<Vec<_>>().join("/");
    let region = json!({ "startLine": start_line, "endLine": end_line });
    json!({ "physicalLocation": { "artifactLocation": { "uri": uri }, "region": region } })
}

pub(super) fn log(report: &Report) -> Value {
    let described = report.rules.iter().map(|rule| (&*rule.id, &*rule.criteria));
    let rules: Vec<_> = described
        .chain([(NOT_JUDGED, "Every part of the change is judged")])
        .map(|(id, text)| json!({ "id": id, "shortDescription": message(text) }))
        .collect();
    let result = |remark: Remark<'_>| {
        json!({
            "ruleId": remark.rule.map_or(NOT_JUDGED, |rule| &rule.id),
            "level": if remark.is_error { "error" } else { "warning" },
            "message": message(&remark.message),
            "locations": [place(remark.location)],
        })
    };
    let skipped = report
        .skipped
        .iter()
        .map(|skipped| json!({ "level": "note", "message": message(&format!("Skipped {skipped}")) }));
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": { "name": TOOL, "version": crate::VERSION, "rules": rules } },
            "invocations": [{
                "executionSuccessful": report.unjudged.is_empty(),
                "toolExecutionNotifications": skipped.collect::<Vec<_>>(),
            }],
            "results": remarks(report).into_iter().map(result).collect::<Vec<_>>(),
        }],
    })
}
