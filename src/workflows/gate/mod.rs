//! Holds a change to written rules. It passes only if every part was judged, and every rule held, was waived or only warns.

mod comments;
mod conclude;
mod locate;
mod plan;
mod range;
mod report;
mod rules;
mod sources;
mod waivers;

pub use self::plan::{PlannedPart, Preview, preview};
pub use self::range::{History, Judged, RuleTotals, judge_each, preview_each};
pub use self::report::{Conclusion, Finding, Report, RuleReport, Skipped, Status, Unjudged};
pub use self::rules::{Draft, Holds, Level, Rule, checked_threshold};
pub use self::sources::{parse_rules, read_rules};
pub use self::waivers::{Grant, Waiver};

use self::locate::Score;
use self::plan::Plan;
use crate::client::Client;
use crate::client::outbound::Call;
use crate::client::pace::Pacer;
use crate::protocol::answer::Decision;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::workflows::change::{Checkout, DOTENV_NOTE};
use crate::workflows::parts::{Asked, Job, Spent, ask_all};
use crate::workflows::policy::{Measure, Verdict};
use crate::workflows::status::test_connection;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// Pass if the service is down or unconfigured, and nothing that was judged failed.
    pub fails_open: bool,
    /// Ask again about smaller and smaller parts of what failed, to find its lines.
    pub narrows: bool,
    pub part_tokens: Option<u32>,
    pub grants: &'a [Grant],
}

/// One run, while it asks.
struct Gate<'a> {
    plan: &'a Plan<'a>,
    pacer: Pacer<'a>,
    spent: Spent,
}

pub async fn judge(checkout: &Checkout<'_>, rules: &[Rule], options: Options<'_>) -> Result<Report> {
    let client = &checkout.client;
    let (plan, mut report) = Plan::new(checkout, rules, options).await?;
    if checkout.misses_dotenv().await {
        return Err(Error::new(ErrorCode::NoCredential, DOTENV_NOTE));
    }
    let started = client.host.now();
    let mut gate = Gate { plan: &plan, pacer: Pacer::new(client).await?, spent: Spent::default() };
    let jobs = plan.jobs()?;

    // Asked before any of the change is sent, which therefore cannot be what took the service down.
    let was_down = options.fails_open && !jobs.is_empty() && is_down(client).await;
    let asked = gate.ask(jobs).await;
    report.parts = asked.len();
    let mut scores = Vec::new();
    for Asked { job, outcome } in asked {
        match outcome {
            Ok(decision) => scores.extend(gate.scores(&job, &decision)?),
            Err(error) => report.unjudged.push(Unjudged::new(&job, error, rules, &plan.documents)),
        }
    }
    // A service that has answered since may be failing on some content alone.
    report.is_excused = was_down
        && report.unjudged.iter().all(|part| is_outage(&part.error))
        && (gate.spent.requests == 0 || is_down(client).await);

    let is_violation = |score: &&Score| rules[score.rule].holds == Holds::Every && score.verdict != Verdict::Accept;
    let mut violations: Vec<_> = scores.iter().filter(is_violation).cloned().collect();
    if options.narrows && report.unjudged.is_empty() {
        violations = gate.narrow(violations).await;
    }
    report.rules = (0..rules.len()).map(|at| plan.conclude(at, &scores, &violations, &report.unjudged)).collect();
    report.redacted = plan.secrets.iter().map(Finding::of_secret).collect();
    report.spent = gate.spent;
    report.elapsed_ms = (client.host.now() - started).round();
    Ok(report)
}

/// Down or unconfigured. A large change can use up a cap, a credit or a rate limit, and content can draw any refusal,
/// so none of those count. Nor does a key that is refused: waiting will not mend it, and the gate would be off for good.
fn is_outage(error: &Error) -> bool {
    matches!(error.code, ErrorCode::NoCredential | ErrorCode::Unavailable | ErrorCode::Timeout)
        && error.status != Some(501)
}

async fn is_down(client: &Client) -> bool {
    test_connection(client).await.is_err_and(|error| is_outage(&error))
}

impl Gate<'_> {
    async fn ask(&mut self, jobs: Vec<Job>) -> Vec<Asked> {
        let call = Call { is_verdict: true, ..Call::of("gate") };
        let asked = ask_all(&self.pacer, &call, &self.plan.documents, &self.plan.questions, jobs).await;
        self.spent.add(&asked);
        asked
    }

    fn scores(&self, job: &Job, decision: &Decision) -> Result<Vec<Score>> {
        let score = |(&at, answer)| {
            let rule: &Rule = &self.plan.rules[at];
            rule.policy.iter().try_for_each(|policy| policy.check_model(&decision.model))?;
            let probability = rule.policy.as_ref().map_or(Measure::Yes, |policy| policy.measure).of(answer);
            let probability =
                probability.ok_or_else(|| Error::invalid_input("The policy does not fit its question."))?;
            Ok(Score { rule: at, part: job.part.clone(), probability, verdict: rule.verdict_at(probability) })
        };
        job.questions.iter().zip(&decision.answers).map(score).collect()
    }
}
