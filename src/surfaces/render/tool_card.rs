//! What a tool's call came to, as a page draws it. DSH keeps these in the session's record, as it does a `Card`.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;
use tsify::Tsify;

use super::PageFailure;
use super::bars::MOST_ROWS;
use super::card::{Card, TEXT_COLUMNS, VERSION};
use crate::protocol::question::Kind;
use crate::protocol::text::{dollars, shortened};
use crate::workflows::find::{Finding, Match, Method};
use crate::workflows::map::Summary;

const DESCRIPTION_COLUMNS: usize = 160;

#[derive(Debug, Serialize, Tsify)]
#[serde(untagged)]
pub enum ToolCard {
    Decision(Card),
    Finder(FinderCard),
    Run(RunCard),
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct FinderCard {
    #[tsify(type = "1")]
    version: u8,
    task: String,
    outcome: FinderOutcome,
    /// Each one's name and description, best first.
    picks: Vec<(String, String)>,
    threshold: f64,
    judged: usize,
    roster_size: usize,
    decision: Option<Card>,
    /// The option of `decision` that stands for none of the entries.
    none_label: Option<String>,
    /// Why no model answered.
    failure: Option<PageFailure>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FinderOutcome {
    Sure,
    /// No pick reaches the threshold.
    Doubtful,
    None,
    Similarity,
    Lexical,
    Listing,
}

impl From<&Finding> for ToolCard {
    fn from(finding: &Finding) -> Self {
        let outcome = match finding.method {
            _ if finding.none_fits => FinderOutcome::None,
            Method::Listing => FinderOutcome::Listing,
            Method::Similarity => FinderOutcome::Similarity,
            Method::Lexical => FinderOutcome::Lexical,
            Method::Model if finding.is_low_confidence => FinderOutcome::Doubtful,
            Method::Model => FinderOutcome::Sure,
        };
        let pick =
            |name: &str, description| (shortened(name, TEXT_COLUMNS), shortened(description, DESCRIPTION_COLUMNS));
        let picks = match outcome {
            FinderOutcome::Listing => finding.candidates.iter().map(|name| pick(name, "")).collect(),
            _ => finding.recommended.iter().map(|Match { entry, .. }| pick(&entry.name, &entry.description)).collect(),
        };
        let none_label =
            finding.decision.as_ref().and_then(|decision| match &decision.answered().next()?.question.kind {
                Kind::Choice(options) => Some(options.last()?.label.clone()),
                _ => None,
            });
        Self::Finder(FinderCard {
            version: VERSION,
            task: shortened(&finding.query, TEXT_COLUMNS),
            outcome,
            picks,
            threshold: finding.threshold,
            judged: finding.candidates.len(),
            roster_size: finding.roster_size,
            decision: finding.decision.as_ref().map(Card::of),
            none_label,
            failure: finding.failure.as_ref().map(PageFailure::from),
        })
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct RunCard {
    #[tsify(type = "1")]
    version: u8,
    outcome: RunOutcome,
    rows: u32,
    answered: u32,
    failed: u32,
    pending: u32,
    blank: u32,
    uncertain: u32,
    /// The output, if any row is in it.
    out: Option<String>,
    /// For the first questions, how many rows got each of the commonest answers.
    tallies: Vec<(String, Vec<(String, u32)>)>,
    models: Vec<String>,
    /// In a dry run, these two are estimates.
    input_tokens: u64,
    cost: Option<String>,
    /// Why it stopped early, or else why the first row failed.
    failure: Option<PageFailure>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum RunOutcome {
    Complete,
    Partial,
    Failed,
    Estimate,
}

impl From<&Summary> for ToolCard {
    fn from(summary: &Summary) -> Self {
        let Summary { rows, answered, failed, pending, blank, uncertain, .. } = *summary;
        let outcome = match answered {
            _ if summary.estimate.is_some() => RunOutcome::Estimate,
            _ if summary.is_complete() => RunOutcome::Complete,
            0 => RunOutcome::Failed,
            _ => RunOutcome::Partial,
        };
        let (input_tokens, cost_usd) = match &summary.estimate {
            Some(estimate) => (estimate.input_tokens, estimate.cost_usd),
            None => (summary.input_tokens, summary.cost_usd),
        };
        let tallies = summary.counts.iter().map(|(id, counts)| (shortened(id, TEXT_COLUMNS), commonest(counts)));
        Self::Run(RunCard {
            version: VERSION,
            outcome,
            rows,
            answered,
            failed,
            pending,
            blank,
            uncertain,
            out: summary.out.clone().filter(|_| summary.written > 0),
            tallies: tallies.take(MOST_ROWS).collect(),
            models: summary.models.clone(),
            input_tokens,
            cost: cost_usd.map(dollars),
            failure: summary.error.as_ref().or(summary.first_failure.as_ref()).map(PageFailure::from),
        })
    }
}

fn commonest(counts: &IndexMap<String, u32>) -> Vec<(String, u32)> {
    let mut counts: Vec<_> = counts.iter().map(|(answer, &count)| (shortened(answer, TEXT_COLUMNS), count)).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.truncate(MOST_ROWS);
    counts
}
