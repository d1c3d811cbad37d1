//! The report of `--dry-run`.

use serde_json::{Value, json};

use super::range::title;
use super::text::{not_judged, with_rule};
use crate::surfaces::cli::change::list;
use crate::workflows::change::Commit;
use crate::workflows::gate::{Preview, Skipped};
use crate::workflows::parts::{Estimate, Location};

pub(super) fn to_json(preview: &Preview) -> Value {
    let mut report = json!(preview);
    report["dryRun"] = true.into();
    report
}

pub(super) fn describe(preview: &Preview) -> String {
    details(preview) + &last_line(preview.estimate)
}

pub(super) fn range_to_json(previews: &[(Commit, Preview)]) -> Value {
    let commit = |(commit, preview): &(Commit, Preview)| {
        let mut entry = json!(preview);
        (entry["commit"], entry["subject"]) = (json!(commit.id), json!(commit.subject));
        entry
    };
    json!({ "dryRun": true, "commits": previews.iter().map(commit).collect::<Vec<_>>(), "estimate": total(previews) })
}

pub(super) fn describe_range(previews: &[(Commit, Preview)]) -> String {
    let commit = |(commit, preview): &(Commit, Preview)| format!("{}\n{}\n", title(commit), details(preview));
    previews.iter().map(commit).collect::<String>() + &last_line(total(previews))
}

fn total(previews: &[(Commit, Preview)]) -> Estimate {
    previews.iter().map(|(_, preview)| preview.estimate).fold(Estimate::NOTHING, Estimate::plus)
}

fn details(preview: &Preview) -> String {
    let mut text = String::new();
    for (part, number) in preview.parts.iter().zip(1..) {
        let heading = format!("Part {number}, about {} tokens, for {}", part.tokens, part.rules.join(", "));
        text += &list(&heading, part.locations.iter().map(Location::to_string));
    }
    text += &list("Waivers", preview.waivers.iter().map(with_rule));
    text + &not_judged(&preview.unjudged) + &list("Skipped", preview.skipped.iter().map(Skipped::to_string))
}

fn last_line(estimate: Estimate) -> String {
    format!("Dry run, with nothing sent: {estimate}. Locating a finding costs about as much as its part again.\n")
}
