//! Tries rules on history: judges each commit of a range as a change of its own, and sums up by rule.

use serde::Serialize;

use super::{Conclusion, Level, Options, Preview, Report, Rule, Status, is_down, is_outage, judge, preview};
use crate::client::pace::concerns_every_request;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::workflows::change::{Checkout, Commit, Origin};
use crate::workflows::parts::Spent;

pub struct Judged {
    pub commit: Commit,
    pub report: Result<Report>,
}

impl Judged {
    pub fn conclusion(&self) -> Conclusion {
        self.report.as_ref().map_or(Conclusion::Unjudged, Report::conclusion)
    }

    /// Why it has no verdict.
    pub fn error(&self) -> Option<&Error> {
        self.report.as_ref().map_or_else(Some, |report| report.unjudged.first().map(|part| &part.error))
    }
}

/// In how many commits a rule had each status.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RuleTotals {
    pub id: String,
    pub criteria: String,
    pub level: Level,
    pub rejected: usize,
    pub review: usize,
    pub waived: usize,
    pub passed: usize,
    pub not_applicable: usize,
    pub unjudged: usize,
}

pub struct History {
    /// Oldest first.
    pub commits: Vec<Judged>,
    pub rules: Vec<RuleTotals>,
    pub spent: Spent,
}

impl History {
    pub fn count(&self, conclusion: Conclusion) -> usize {
        self.commits.iter().filter(|commit| commit.conclusion() == conclusion).count()
    }

    pub fn conclusion(&self) -> Conclusion {
        let worst_first = [Conclusion::Unjudged, Conclusion::Rejected, Conclusion::Passed];
        worst_first.into_iter().find(|&conclusion| self.count(conclusion) > 0).unwrap_or(Conclusion::Empty)
    }
}

/// After a failure that every commit would meet, the rest are left unjudged with that error. `on_progress` is told how
/// many commits are done.
pub async fn judge_each(
    checkout: &mut Checkout<'_>,
    commits: Vec<Commit>,
    rules: &[Rule],
    options: Options<'_>,
    on_progress: impl Fn(usize),
) -> History {
    let (mut judged, mut spent, mut halt) = (Vec::new(), Spent::default(), None::<Error>);
    for commit in commits {
        checkout.origin = Origin::Commit(commit.clone());
        let report = match &halt {
            Some(error) => Err(error.clone()),
            None => judge(checkout, rules, options).await,
        };
        match &report {
            Ok(report) => {
                spent.include(&report.spent);
                halt = lasting_failure(checkout, report).await;
            }
            Err(error) => halt = (error.code != ErrorCode::TooLarge).then(|| error.clone()),
        }
        judged.push(Judged { commit, report });
        on_progress(judged.len());
    }
    let rules = rules.iter().enumerate().map(|(at, rule)| totals(at, rule, &judged)).collect();
    History { commits: judged, rules, spent }
}

pub async fn preview_each(
    checkout: &mut Checkout<'_>,
    commits: Vec<Commit>,
    rules: &[Rule],
    options: Options<'_>,
) -> Result<Vec<(Commit, Preview)>> {
    let mut previews = Vec::new();
    for commit in commits {
        checkout.origin = Origin::Commit(commit.clone());
        let planned = preview(checkout, rules, options).await.map_err(|error| error.within(&commit.id))?;
        previews.push((commit, planned));
    }
    Ok(previews)
}

async fn lasting_failure(checkout: &Checkout<'_>, report: &Report) -> Option<Error> {
    let errors = || report.unjudged.iter().map(|part| &part.error);
    if let Some(error) = errors().find(|error| concerns_every_request(error)) {
        return Some(error.clone());
    }
    let outage = errors().find(|error| is_outage(error))?;
    is_down(&checkout.client).await.then(|| outage.clone())
}

fn totals(at: usize, rule: &Rule, commits: &[Judged]) -> RuleTotals {
    let status_in = |commit: &Judged| commit.report.as_ref().map_or(Status::Unjudged, |report| report.rules[at].status);
    let count = |status| commits.iter().filter(|commit| status_in(commit) == status).count();
    RuleTotals {
        id: rule.id.clone(),
        criteria: rule.criteria.clone(),
        level: rule.level,
        rejected: count(Status::Rejected),
        review: count(Status::Review),
        waived: count(Status::Waived),
        passed: count(Status::Passed),
        not_applicable: count(Status::NotApplicable),
        unjudged: count(Status::Unjudged),
    }
}
