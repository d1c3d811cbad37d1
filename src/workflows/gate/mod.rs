//! Holds a change to written rules. It passes only if every part was judged and every rule held.

mod locate;
mod report;
mod rules;
mod sources;

pub use self::report::{Conclusion, Finding, Report, RuleReport, Skipped, Status, Unjudged};
pub use self::rules::{Draft, Holds, Rule, checked_threshold};
pub use self::sources::{parse_rules, read_rules};

use indexmap::IndexMap;

use self::locate::Score;
use crate::client::Client;
use crate::client::outbound::Call;
use crate::client::pace::Pacer;
use crate::protocol::answer::Decision;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::question::Question;
use crate::workflows::change::{Checkout, DOTENV_NOTE, Origin};
use crate::workflows::parts::{
    Asked, Document, Job, Location, Masked, Piece, Room, Spent, Unread, Version, ask_all, mask, split,
};
use crate::workflows::policy::{Measure, Verdict};
use crate::workflows::status::test_connection;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Pass if the service is down or unconfigured, and nothing that was judged failed.
    pub fails_open: bool,
    /// Ask again about smaller and smaller parts of what failed, to find its lines.
    pub narrows: bool,
    pub part_tokens: Option<u32>,
}

/// One run, once its documents have been read and their secrets masked.
struct Gate<'a> {
    rules: &'a [Rule],
    documents: &'a [Document],
    questions: Vec<Question>,
    pacer: Pacer<'a>,
    spent: Spent,
}

pub async fn judge(checkout: &Checkout<'_>, rules: &[Rule], options: Options) -> Result<Report> {
    let client = &checkout.client;
    let mut documents = read_change(checkout, rules).await?;
    if checkout.misses_dotenv().await {
        return Err(Error::new(ErrorCode::NoCredential, DOTENV_NOTE));
    }
    let started = client.host.now();
    let has_content = documents.iter().any(|document| document.unread != Some(Unread::Empty));
    let mut report = Report { has_content, fails_open: options.fails_open, ..Report::default() };
    for document in documents.iter().filter(|document| !document.is_repeat) {
        report.account_for(document, rules);
    }
    documents.retain(|document| document.unread.is_none() && rules.iter().any(|rule| is_asked(rule, document)));

    let mut secrets = mask(client, &mut documents).await?;
    secrets.retain(|secret| !documents[secret.document].is_repeat);
    let is_entailment = client.route().await?.endpoint.service.scores_entailment;
    let questions = rules.iter().map(|rule| rule.question(is_entailment)).collect();
    let pacer = Pacer::new(client).await?;
    let mut gate = Gate { rules, documents: &documents, questions, pacer, spent: Spent::default() };
    let jobs = gate.plan(Room::of(client, options.part_tokens).await?)?;

    // Asked before any of the change is sent, which therefore cannot be what took the service down.
    let was_down = options.fails_open && !jobs.is_empty() && is_down(client).await;
    let asked = gate.ask(jobs).await;
    report.parts = asked.len();
    let mut scores = Vec::new();
    for Asked { job, outcome } in asked {
        match outcome {
            Ok(decision) => scores.extend(gate.scores(&job, &decision)?),
            Err(error) => report.unjudged.push(Unjudged::new(&job, error, rules, &documents)),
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
    report.rules = (0..rules.len()).map(|at| gate.conclude(at, &scores, &violations, &secrets, &report)).collect();
    report.redacted = secrets.into_iter().map(Finding::of_secret).collect();
    report.spent = gate.spent;
    report.elapsed_ms = (client.host.now() - started).round();
    Ok(report)
}

/// A rename shows no content. So a file that moves under a rule is read again as a new file if git can do that, and
/// is otherwise reported as not judged.
async fn read_change(checkout: &Checkout<'_>, rules: &[Rule]) -> Result<Vec<Document>> {
    let is_covered = |path: &str| rules.iter().any(|rule| rule.covers_path(path));
    let mut documents = checkout.read_change(true, &is_covered).await?;
    for document in documents.iter_mut().filter(|document| rules.iter().any(|rule| rule.newly_covers(document))) {
        match checkout.origin {
            Origin::Git(_) => return checkout.read_change(false, &is_covered).await,
            Origin::Files(_) => document.unread = document.unread.or(Some(Unread::Withheld)),
        }
    }
    Ok(documents)
}

/// A file that two versions share is judged once. But a rule that must hold for any part has to see each version whole,
/// since one of them may lack the very file that meets it.
fn is_asked(rule: &Rule, document: &Document) -> bool {
    rule.covers(document) && (!document.is_repeat || rule.holds == Holds::Any)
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
    /// Files of one version under the same rules share parts, and a part goes out once with all of those rules.
    fn plan(&self, room: Room) -> Result<Vec<Job>> {
        let mut groups = IndexMap::<(Option<Version>, Vec<usize>), Vec<Piece>>::new();
        for (at, document) in self.documents.iter().enumerate() {
            let rules = (0..self.rules.len()).filter(|&rule| is_asked(&self.rules[rule], document)).collect();
            groups.entry((document.version, rules)).or_default().push(Piece::whole(self.documents, at));
        }
        let size = room.beside(&self.questions)?;
        let jobs = |((_, rules), pieces): ((_, Vec<_>), _)| {
            room.jobs(split(self.documents, pieces, size), &self.questions, &rules)
        };
        Ok(groups.into_iter().flat_map(jobs).collect())
    }

    async fn ask(&mut self, jobs: Vec<Job>) -> Vec<Asked> {
        let asked = ask_all(&self.pacer, &Call::of("gate"), self.documents, &self.questions, jobs).await;
        self.spent.add(&asked);
        asked
    }

    fn scores(&self, job: &Job, decision: &Decision) -> Result<Vec<Score>> {
        let score = |(&at, answer)| {
            let rule: &Rule = &self.rules[at];
            rule.policy.iter().try_for_each(|policy| policy.check_model(&decision.model))?;
            let probability = rule.policy.as_ref().map_or(Measure::Yes, |policy| policy.measure).of(answer);
            let probability =
                probability.ok_or_else(|| Error::invalid_input("The policy does not fit its question."))?;
            Ok(Score { rule: at, part: job.part.clone(), probability, verdict: rule.verdict_at(probability) })
        };
        job.questions.iter().zip(&decision.answers).map(score).collect()
    }

    fn conclude(
        &self,
        at: usize,
        scores: &[Score],
        violations: &[Score],
        secrets: &[Masked],
        report: &Report,
    ) -> RuleReport {
        let rule = &self.rules[at];
        let own = || scores.iter().filter(|score| score.rule == at);
        let by_probability = |a: &&Score, b: &&Score| a.probability.total_cmp(&b.probability);
        let best_in = |version: Option<Version>| {
            let is_in = |piece: &Piece| self.documents[piece.document].version == version;
            own().filter(|score| score.part.pieces.first().is_some_and(is_in)).max_by(by_probability)
        };
        let deciding = match rule.holds {
            Holds::Every => own().min_by(by_probability),
            Holds::Any => [None, Some(Version::Staged), Some(Version::Committed)]
                .into_iter()
                .filter_map(best_in)
                .min_by(by_probability),
        };
        let is_settled = |place: &Location| {
            rule.holds == Holds::Any && best_in(place.version).is_some_and(|score| score.verdict == Verdict::Accept)
        };
        let is_incomplete =
            report.unjudged.iter().any(|part| part.rules.contains(&rule.id) && !part.locations.iter().all(is_settled));
        let status = match (deciding.map(|score| score.verdict), rule.holds) {
            (Some(Verdict::Reject), Holds::Every) => Status::Rejected,
            (Some(Verdict::Review), Holds::Every) => Status::Review,
            _ if is_incomplete => Status::Unjudged,
            (Some(Verdict::Accept), _) => Status::Passed,
            (Some(Verdict::Reject), _) => Status::Rejected,
            (Some(Verdict::Review), _) => Status::Review,
            (None, _) => Status::NotApplicable,
        };
        let deciding = if status == Status::Unjudged { None } else { deciding };
        let finding = |score: &Score| Finding::of_score(score.probability, score.part.locations(self.documents));
        let mut findings: Vec<_> = match rule.holds {
            Holds::Every => violations.iter().filter(|score| score.rule == at).map(finding).collect(),
            Holds::Any if status == Status::Passed => Vec::new(),
            Holds::Any => deciding.map(finding).into_iter().collect(),
        };
        let breaks_rule = |secret: &&Masked| {
            rule.is_about_secrets && secret.is_sure() && rule.covers(&self.documents[secret.document])
        };
        let leaked: Vec<_> = secrets.iter().filter(breaks_rule).cloned().map(Finding::of_secret).collect();
        let has_secret = !leaked.is_empty();
        // What the model made of a placeholder is no verdict on the secret behind it.
        let probability =
            if has_secret && findings.is_empty() { None } else { deciding.map(|score| score.probability) };
        findings.extend(leaked);
        RuleReport {
            id: rule.id.clone(),
            criteria: rule.criteria.clone(),
            status: if has_secret { Status::Rejected } else { status },
            probability,
            threshold: rule.threshold,
            decided_by: deciding.map(|score| score.part.locations(self.documents)).unwrap_or_default(),
            findings,
        }
    }
}
