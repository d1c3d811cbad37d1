//! The same questions about every row of a file.
//!
//! A run reads its input three times: to survey it, to ask, and to write. In between it holds only a hash and an
//! offset for each distinct row, and the answers themselves are in the journal. With a learned policy its model answers
//! in place of the service, which is asked only what that is unsure of, and only with `escalate`.

mod asking;
mod corrections;
mod exact;
mod input;
mod journal;
mod journal_file;
mod labels;
mod layout;
mod locally;
mod options;
mod outputs;
mod progress;
mod sample;
mod selection;
mod service;
mod state;
mod summary;
mod survey;
mod writing;

use std::cell::Cell;
use std::rc::Rc;

pub use self::exact::quote_inexact_numbers;
pub use self::input::{Piped, open_source};
use self::journal::{Answerer, Answers, Journal, Key, key_of};
use self::journal_file::JournalFile;
use self::labels::Labels;
pub use self::options::{Arguments, GivenQuestions, Options, Reading, definitions};
use self::outputs::Outputs;
use self::sample::Sample;
use self::selection::Criterion;
pub use self::selection::{measure_of, position_by_name, position_of};
use self::service::Service;
pub use self::state::object as json_object;
pub use self::summary::{Estimate, Summary};
pub use self::survey::no_such_column;
use self::survey::{Survey, Wanted};
use crate::client::event_loop::Yielder;
use crate::client::fs::Paths;
use crate::client::outbound::Call;
use crate::client::{Client, interruption};
use crate::protocol::answer::Answer;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::{counted, dollars};
use crate::workflows::examples::Examples;
use crate::workflows::learned::Judgement;
use crate::workflows::local::LocalModel;
use crate::workflows::policy::{Policy, Verdict};
use crate::workflows::review::wording;
use crate::workflows::rows::{Row, Source};

/// What the journal records as the input of a run over a sample.
const SAMPLE: &str = "sample";

pub struct Judged {
    /// One for each question.
    pub answers: Vec<Answer>,
    pub model: String,
    /// None for a row that a learned policy left to the service, since its thresholds say nothing about that answer.
    pub verdict: Option<Verdict>,
    /// To a learned model.
    pub is_unfamiliar: bool,
}

pub struct Job<'a> {
    pub source: &'a Source<'a>,
    pub questions: Rc<[Question]>,
    pub model: Option<&'a str>,
    pub policy: Option<&'a Policy>,
    pub examples: Option<&'a Examples>,
    pub reading: &'a Reading,
    pub options: &'a Options,
    /// A column that the model must not see.
    pub hidden: Option<&'a str>,
    pub call: Call,
    /// Takes the JSON Lines when there is no output file.
    pub emit: &'a dyn Fn(&str),
    /// Sees every row with its outcome, in order, except those with nothing to judge.
    pub observe: &'a dyn Fn(&Row, &Result<Judged>) -> Result<()>,
}

struct Run<'a> {
    client: &'a Client,
    job: &'a Job<'a>,
    /// At least one of these two is there. With both, the run escalates.
    local: Option<LocalModel<'a>>,
    service: Option<Service<'a>>,
    criterion: Option<Criterion>,
    policy_position: usize,
    /// Tells this job's answers and outputs from those of others.
    job_hash: String,
    takes_labels: bool,
    yielder: Yielder<'a>,
    /// When the survey ended, which is when the time limit starts.
    asking_since: Cell<f64>,
}

/// Gives the model's own answers, whatever labels people have put in the output.
///
/// Fails if no row could be answered because of the set-up or the account. Otherwise see `Summary::is_complete`.
pub async fn run(client: &Client, job: &Job<'_>) -> Result<Summary> {
    run_as(client, job, false).await
}

/// Takes people's labels in, and heeds the option `limit`.
pub async fn run_with_labels(client: &Client, job: Job<'_>) -> Result<Summary> {
    let Some(size) = job.options.limit else { return Box::pin(run_as(client, &job, true)).await };
    let Sample { chosen, out_of } = Sample::draw(&job, size, &Yielder::new(client)).await?;
    let is_chosen = |row: &Row| chosen.contains(&row.number);
    let job = Job { source: &job.source.only(&is_chosen), ..job };
    let mut summary = Box::pin(run_as(client, &job, true)).await?;
    if summary.rows < out_of {
        summary.notes.push(format!("This is a sample of the {out_of} rows. Leave out the limit to ask the rest."));
    }
    Ok(summary)
}

async fn run_as(client: &Client, job: &Job<'_>, takes_labels: bool) -> Result<Summary> {
    let started = client.host.now();
    let run = Run::new(client, job, takes_labels).await?;
    let options = job.options;
    // A run over rows in memory needs no files, and so works in a browser.
    let paths = Paths::of(client);
    let mut outputs = Outputs::new(&paths, options, job.source.real_path.as_deref())?;
    let journal_file = match (&outputs, &paths) {
        (Some(outputs), _) => Some(JournalFile::beside(outputs.paths, &outputs.out.real, !options.dry_run)?),
        (None, Ok(paths)) => JournalFile::in_data_folder(client, paths, &run.job_hash, job.source),
        (None, Err(_)) => None,
    };
    let mut journal = match &journal_file {
        Some(file) => file.open(job.policy, &run.yielder).await?,
        None => Journal::in_memory(),
    };
    let mut summary = Summary {
        skipped: job.source.skipped,
        out: outputs.as_ref().map(|outputs| outputs.out.given.clone()),
        review: outputs.as_ref().and_then(|outputs| Some(outputs.review.as_ref()?.given.clone())),
        cost_usd: Some(0.0),
        ..Summary::default()
    };
    let recorded = if takes_labels { &journal.labels[..] } else { &[] };
    let mut labels = Labels::new(&job.questions, recorded, options.keep_labels);
    if let Some(outputs) = &mut outputs {
        run.take_in(outputs, &journal, &mut labels, &mut summary).await?;
    }
    if !options.dry_run {
        labels.save(&mut journal)?;
    }
    let survey = run.survey(&mut journal, &labels, &mut summary).await?;
    let last_input = journal.written.last().filter(|last| last.job == run.job_hash).map(|last| &*last.input);
    if options.limit.is_none() && last_input.is_some_and(|last| last != SAMPLE && last != survey.input_hash) {
        summary.note("The input has changed since the last run. Only new and changed rows are asked.".to_owned());
    }

    run.asking_since.set(client.host.now());
    let wanted = run.left_for_service(&mut journal, &labels, survey.wanted, &mut summary).await?;
    if options.dry_run {
        summary.error.take().map_or(Ok(()), Err)?;
        let estimate = run.estimate(&survey, wanted);
        if estimate.cost_usd.is_some_and(|usd| usd > client.caps.usd) {
            let cap = dollars(client.caps.usd);
            summary.note(format!("That may pass the daily cap of {cap}, which stops the run. See maxUsdPerDay."));
        }
        summary.failures.extend(survey.first_flaw.iter().map(Error::to_string));
        return Ok(Summary { failed: survey.unusable, estimate: Some(estimate), ..summary });
    }
    if let Some(service) = run.service.as_ref().filter(|_| wanted.rows > 0) {
        run.ask(service, &mut journal, wanted.rows, &mut summary).await?;
    }
    if summary.asked + summary.reused + summary.judged_locally.unwrap_or(0) == 0
        && let Some(error) = summary.error
    {
        return Err(error);
    }
    run.write(&mut journal, &labels, &survey, outputs.as_ref(), &mut summary).await?;
    // A journal in the data folder is kept only until a run gets to its end.
    if let Some(file) = &journal_file
        && outputs.is_none()
        && summary.error.is_none()
        && !interruption::has_come(&*client.host)
    {
        file.discard();
    }
    let is_of_service = |model: &&String| run.local.is_none_or(|local| local.policy.model != **model);
    if summary.models.iter().filter(is_of_service).count() > 1 {
        summary.note("More than one model answered, so thresholds may not compare. Pin one by its version.".to_owned());
    }
    let is_uncalibrated = run.service.as_ref().is_some_and(|service| service.route.endpoint.service.uncalibrated);
    if is_uncalibrated && (job.policy.is_none() || options.escalate) {
        summary.note("This is a small local model, and its probabilities are uncalibrated.".to_owned());
    }
    Ok(Summary { elapsed_ms: (client.host.now() - started).round(), ..summary })
}

impl<'a> Run<'a> {
    async fn new(client: &'a Client, job: &'a Job<'a>, takes_labels: bool) -> Result<Self> {
        if job.questions.iter().any(|question| question.kind == Kind::Box) {
            return Err(Error::invalid_input("A box question needs an image, and rows are text."));
        }
        let policy_position = job.policy.map_or(Ok(0), |policy| policy.find_question(&job.questions))?;
        let local = LocalModel::of(client, job.policy, &job.questions).await?;
        let (service, job_hash) = match local {
            // The next policy for the question may replace this one's output, whatever its options, and escalating or not.
            Some(local) => {
                (Self::to_escalate_to(client, job).await?, format!("learned {}", wording(&local.policy.question)))
            }
            None if job.options.escalate => {
                return Err(Error::invalid_input(
                    "Only a policy from `jev learn` can escalate. Give one with --policy.",
                ));
            }
            None => {
                let examples = job.examples.and_then(|examples| examples.hash_for(policy_position));
                job.policy.map_or(Ok(()), |policy| policy.check_examples(examples))?;
                let service = Service::new(client, job).await?;
                let hash = service.hash.clone();
                (Some(service), hash)
            }
        };
        Ok(Self {
            client,
            job,
            local,
            service,
            criterion: Criterion::new(job.options, &job.questions)?,
            policy_position,
            job_hash,
            takes_labels,
            yielder: Yielder::new(client),
            asking_since: Cell::default(),
        })
    }

    /// Without `escalate`, no service or key is even looked for.
    async fn to_escalate_to(client: &'a Client, job: &'a Job<'a>) -> Result<Option<Service<'a>>> {
        if !job.options.escalate {
            return match job.examples {
                Some(_) => Err(Error::invalid_input(
                    "Examples are for a service, and a learned policy asks none. Add --escalate, or leave them out.",
                )),
                None => Ok(None),
            };
        }
        let service = Service::new(client, job).await?;
        match &service.route.key {
            Err(no_key) if !job.options.dry_run => Err(no_key.clone()),
            _ => Ok(Some(service)),
        }
    }

    /// Lets a learned model judge the rows that the survey found `wanted`, if there is one.
    async fn left_for_service(
        &self,
        journal: &mut Journal,
        labels: &Labels<'_>,
        wanted: Wanted,
        summary: &mut Summary,
    ) -> Result<Wanted> {
        let Some(local) = self.local else { return Ok(wanted) };
        summary.judged_locally = Some(0);
        if self.job.options.dry_run && self.service.is_none() {
            return Ok(Wanted::default());
        }
        let unsure = self.judge_locally(local, journal, wanted.rows, summary).await?;
        match self.service.as_ref().filter(|_| summary.error.is_none()) {
            Some(service) => self.escalate(service, journal, labels, &unsure, summary).await,
            None => Ok(Wanted::default()),
        }
    }

    /// The reason to stop, once the run has used its `max_seconds`.
    fn time_is_up(&self) -> Option<Error> {
        let spent_ms = self.client.host.now() - self.asking_since.get();
        let limit = self.job.options.max_seconds.filter(|limit| spent_ms >= limit * 1e3)?;
        Some(Error::new(ErrorCode::Timeout, format!("The run used its {}.", counted(limit, "second"))))
    }

    /// A policy's thresholds hold only for the model that they were measured on.
    fn verdict(&self, Answers { answers, by, .. }: &Answers) -> Option<Verdict> {
        let (policy, answer) = (self.job.policy?, answers.get(self.policy_position)?);
        match *by {
            Answerer::Learned { is_familiar } => {
                Some(policy.verdict_of(&Judgement { answer: answer.clone(), is_familiar }))
            }
            Answerer::Service => self.local.is_none().then(|| policy.verdict(answer)),
        }
    }

    /// What the journal records as this run's input.
    fn input_name<'s>(&self, survey: &'s Survey) -> &'s str {
        if self.job.options.limit.is_some() { SAMPLE } else { &survey.input_hash }
    }

    fn key(&self, state: &str) -> Key {
        key_of(&self.job_hash, state)
    }
}
