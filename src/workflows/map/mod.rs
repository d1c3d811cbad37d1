//! The same questions about every row of a file.
//!
//! A run reads its input three times: to survey it, to ask, and to write. In between it holds only a hash and an
//! offset for each distinct row, and the answers themselves are in the journal.

mod asking;
mod corrections;
mod exact;
mod input;
mod journal;
mod journal_file;
mod labels;
mod layout;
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

use std::rc::Rc;

pub use self::exact::quote_inexact_numbers;
pub use self::input::{Piped, open_source};
use self::journal::{Journal, Key, key_of};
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
use self::survey::Survey;
pub use self::survey::no_such_column;
use crate::client::event_loop::Yielder;
use crate::client::fs::Paths;
use crate::client::outbound::Call;
use crate::client::{Client, interruption};
use crate::protocol::answer::Answer;
use crate::protocol::error::{Error, Result};
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::dollars;
use crate::workflows::examples::Examples;
use crate::workflows::policy::{Policy, Verdict};
use crate::workflows::rows::{Row, Source};

/// What the journal records as the input of a run over a sample.
const SAMPLE: &str = "sample";

pub struct Judged {
    /// One for each question.
    pub answers: Vec<Answer>,
    pub verdict: Option<Verdict>,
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
    service: Service<'a>,
    criterion: Option<Criterion>,
    policy_position: usize,
    /// A hash of all that decides an answer, besides the row.
    job_hash: String,
    takes_labels: bool,
    yielder: Yielder<'a>,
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
        Some(file) => file.open(job.policy.map(|policy| policy.model.as_str()), &run.yielder).await?,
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

    if options.dry_run {
        let estimate = run.estimate(&survey);
        if estimate.cost_usd.is_some_and(|usd| usd > client.caps.usd) {
            let cap = dollars(client.caps.usd);
            summary.note(format!("That may pass the daily cap of {cap}, which stops the run. See maxUsdPerDay."));
        }
        summary.failures.extend(survey.first_flaw.iter().map(Error::to_string));
        return Ok(Summary { failed: survey.unusable, estimate: Some(estimate), ..summary });
    }
    if survey.wanted > 0 {
        run.ask(&mut journal, survey.wanted, &mut summary).await?;
    }
    if summary.asked + summary.reused == 0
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
    if summary.models.len() > 1 {
        summary.note("More than one model answered, so thresholds may not compare. Pin one by its version.".to_owned());
    }
    if run.service.route.endpoint.service.uncalibrated && job.policy.is_none() {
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
        if let Some(policy) = job.policy {
            policy.check_examples(job.examples.and_then(|examples| examples.hash_for(policy_position)))?;
        }
        let service = Service::new(client, job).await?;
        Ok(Self {
            client,
            job,
            criterion: Criterion::new(job.options, &job.questions)?,
            policy_position,
            job_hash: service.hash.clone(),
            service,
            takes_labels,
            yielder: Yielder::new(client),
        })
    }

    /// What the journal records as this run's input.
    fn input_name<'s>(&self, survey: &'s Survey) -> &'s str {
        if self.job.options.limit.is_some() { SAMPLE } else { &survey.input_hash }
    }

    fn key(&self, state: &str) -> Key {
        key_of(&self.job_hash, state)
    }
}
