//! The report of `--range`.

use serde_json::{Value, json};

use super::text::{failures, unused_waivers, with_rule};
use crate::protocol::text::{counted, shortened, table};
use crate::surfaces::cli::change::list;
use crate::workflows::change::Commit;
use crate::workflows::gate::{Conclusion, Grant, History, Judged, Level, RuleTotals};

const SUBJECT_COLUMNS: usize = 72;

pub(super) fn title(commit: &Commit) -> String {
    format!("{:.10} {}", commit.id, shortened(&commit.subject, SUBJECT_COLUMNS))
}

pub(super) fn to_json(history: &History) -> Value {
    let commit = |Judged { commit, report }: &Judged| {
        let mut entry = json!(commit);
        let fields = match report {
            Ok(report) => report.to_json(),
            Err(error) => json!({ "passed": false, "outcome": Conclusion::Unjudged, "error": error.brief() }),
        };
        fields.as_object().into_iter().flatten().for_each(|(name, value)| entry[name] = value.clone());
        entry
    };
    let mut report = json!({
        "passed": history.conclusion().passes(),
        "outcome": history.conclusion(),
        "rules": history.rules,
        "commits": history.commits.iter().map(commit).collect::<Vec<_>>(),
        "usage": history.spent,
    });
    if let Some(error) = history.commits.iter().find_map(Judged::error) {
        report["error"] = error.brief();
    }
    report
}

/// The commits that have findings or no verdict, and then a row for each rule.
pub(super) fn describe(history: &History, grants: &[Grant]) -> String {
    let mut text = String::new();
    for Judged { commit, report } in &history.commits {
        let Ok(report) = report else { continue };
        let idle_comments = unused_waivers(report, |waiver| waiver.comment.is_some());
        let details = failures(report) + &list("Waivers that cover no finding", idle_comments);
        if !details.is_empty() {
            text += &format!("{}\n{details}\n", title(commit));
        }
    }
    let unjudged: Vec<_> = history.commits.iter().filter_map(|one| Some((&one.commit, one.error()?))).collect();
    for same in unjudged.chunk_by(|a, b| a.1.message == b.1.message) {
        text += &list(&format!("Not judged ({})", same[0].1), same.iter().map(|(commit, _)| title(commit)));
    }
    text += &list("Waived in every commit", grants.iter().map(|grant| with_rule(&grant.waiver)));

    let heading = ["Rule", "Rejected", "Review", "Waived", "Passed", "No file", "Not judged"].map(str::to_owned);
    let rows: Vec<_> = [heading.to_vec()].into_iter().chain(history.rules.iter().map(row)).collect();
    let [rejected, passed, empty, unjudged] =
        [Conclusion::Rejected, Conclusion::Passed, Conclusion::Empty, Conclusion::Unjudged]
            .map(|conclusion| history.count(conclusion));
    format!(
        "{text}{}{}: {rejected} rejected, {passed} passed, {empty} with nothing to judge, {unjudged} not judged.\n",
        table("lrrrrrr", &rows),
        counted(history.commits.len(), "commit"),
    )
}

fn row(rule: &RuleTotals) -> Vec<String> {
    let name = if rule.level == Level::Warning { format!("{} (warning)", rule.id) } else { rule.id.clone() };
    let counts = [rule.rejected, rule.review, rule.waived, rule.passed, rule.not_applicable, rule.unjudged];
    [name].into_iter().chain(counts.map(|count| count.to_string())).collect()
}
