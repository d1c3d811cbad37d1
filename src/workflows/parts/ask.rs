//! Sends parts, each with all of its questions, and cuts again whatever the service finds too large.

use std::ops::Range;

use futures_util::{StreamExt, stream};
use serde::Serialize;

use super::document::Document;
use super::mask::PLACEHOLDER_NOTE;
use super::split::Part;
use crate::client::Client;
use crate::client::outbound::Call;
use crate::client::pace::{MOST_IN_FLIGHT, Pacer};
use crate::protocol::answer::Decision;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::json::{self, Content};
use crate::protocol::number::add_cost;
use crate::protocol::question::{Question, Request};
use crate::protocol::text::{counted, dollars, plain};
use crate::protocol::wire::tokens::{REQUEST_OVERHEAD, estimate};

/// In tokens, for a model whose limit is not known. It is low, because some models silently cut long input.
const UNKNOWN_LIMIT: u32 = 4_000;
/// A smaller part would hold little but its file's name.
const SMALLEST_PART: u32 = 160;

/// What the chosen model can take in one request, by our estimate.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// The state and the longest question.
    pub state: u32,
    /// The state and all questions.
    request: u32,
    questions: usize,
}

pub fn tokens_of(question: &Question) -> u32 {
    estimate(&json::to_string(question))
}

impl Room {
    /// `most` replaces the catalog's limit on a state.
    pub async fn of(client: &Client, most: Option<u32>) -> Result<Self> {
        let route = client.route().await?;
        let service = route.endpoint.service;
        let limits = service.limits_of(route.model(None)?);
        // The overhead is Jev's own prompt. Someone who names a size means the text and the question.
        let prompt = if service.scores_entailment || most.is_some() { 0 } else { REQUEST_OVERHEAD };
        let overhead = prompt + estimate(PLACEHOLDER_NOTE);
        let state = most.or(limits.state_tokens).unwrap_or(UNKNOWN_LIMIT);
        let request = limits.request_tokens.unwrap_or(state.saturating_mul(4)).max(state);
        let [state, request] = [state, request].map(|limit| limit.saturating_sub(overhead));
        Ok(Self { state, request, questions: limits.questions.unwrap_or(usize::MAX) })
    }

    /// The most tokens that a part may have beside these questions. If they would take more than half of a request, the
    /// part still gets half, and they are spread over several requests.
    pub fn beside(&self, questions: &[Question]) -> Result<u32> {
        let sizes = || questions.iter().map(tokens_of);
        let with_all = self.request.saturating_sub(sizes().sum()).max(self.request / 2);
        let room = self.state.saturating_sub(sizes().max().unwrap_or(0)).min(with_all);
        let refuse = || Error::too_large("The question leaves this model no room for the text. Shorten the question.");
        if room >= SMALLEST_PART { Ok(room) } else { Err(refuse()) }
    }

    /// As few requests as will put these questions, given by position, to each part.
    pub fn jobs(&self, parts: Vec<Part>, questions: &[Question], asked: &[usize]) -> Vec<Job> {
        let sizes: Vec<_> = asked.iter().map(|&at| tokens_of(&questions[at])).collect();
        let job = |part: &Part, batch: Range<usize>| Job { part: part.clone(), questions: asked[batch].to_vec() };
        parts.iter().flat_map(|part| self.batches(part, &sizes).map(|batch| job(part, batch))).collect()
    }

    /// The tokens of each request that `jobs` would make of a part and of questions with these sizes.
    pub fn request_sizes(&self, part: &Part, sizes: &[u32]) -> impl Iterator<Item = u32> {
        self.batches(part, sizes).map(|batch| REQUEST_OVERHEAD + part.tokens + sizes[batch].iter().sum::<u32>())
    }

    fn batches(&self, part: &Part, sizes: &[u32]) -> impl Iterator<Item = Range<usize>> {
        let batch_from = move |from: usize| {
            let mut used = part.tokens;
            let fits = |size: &&u32| {
                used += **size;
                used <= self.request
            };
            let count = sizes[from..].iter().take(self.questions).take_while(fits).count().max(1);
            (from < sizes.len()).then_some(from..from + count)
        };
        std::iter::successors(batch_from(0), move |last| batch_from(last.end))
    }
}

/// One request.
#[derive(Clone, Debug)]
pub struct Job {
    pub part: Part,
    /// Positions in the caller's list.
    pub questions: Vec<usize>,
}

impl Job {
    pub fn request(&self, documents: &[Document], questions: &[Question]) -> Request {
        let mut text = self.part.text(documents);
        if text.contains("[REDACTED:") {
            text.insert_str(0, PLACEHOLDER_NOTE);
        }
        Request::new(Content::of(&text), self.questions.iter().map(|&at| questions[at].clone()).collect::<Vec<_>>())
    }

    /// An estimate for the whole request.
    pub fn tokens(&self, questions: &[Question]) -> u32 {
        REQUEST_OVERHEAD + self.part.tokens + self.question_tokens(questions)
    }

    fn question_tokens(&self, questions: &[Question]) -> u32 {
        self.questions.iter().map(|&at| tokens_of(&questions[at])).sum()
    }

    /// Halves the state or the questions, whichever is larger. `None` if neither can be.
    fn halves(&self, documents: &[Document], questions: &[Question]) -> Option<Vec<Self>> {
        if self.questions.len() > 1 && self.question_tokens(questions) > self.part.tokens {
            let halves = self.questions.chunks(self.questions.len().div_ceil(2));
            return Some(halves.map(|half| Self { part: self.part.clone(), questions: half.to_vec() }).collect());
        }
        self.state_halves(documents, questions)
    }

    /// The same questions about each half of the state. `None` if that would hardly make the request smaller.
    pub fn state_halves(&self, documents: &[Document], questions: &[Question]) -> Option<Vec<Self>> {
        let asked = self.question_tokens(questions);
        let parts = self.part.divide(documents, 2);
        let is_progress =
            self.part.tokens > SMALLEST_PART.max(asked / 4) && parts.iter().all(|part| part.tokens < self.part.tokens);
        is_progress.then(|| parts.into_iter().map(|part| Self { part, questions: self.questions.clone() }).collect())
    }
}

pub struct Asked {
    pub job: Job,
    pub outcome: Result<Decision>,
}

/// Gives an outcome for every piece and question of the jobs, in the order of the text.
pub async fn ask_all(
    pacer: &Pacer<'_>,
    call: &Call,
    documents: &[Document],
    questions: &[Question],
    jobs: Vec<Job>,
) -> Vec<Asked> {
    let ask = async |job: &Job| {
        let outcome = pacer.decide(&job.request(documents, questions), call).await;
        // Waiting out a silent service once for every part could take hours.
        if let Err(error @ Error { code: ErrorCode::Timeout, .. }) = &outcome {
            pacer.halt(error.clone());
        }
        outcome
    };
    ask_in_rounds(jobs, ask, |job| job.halves(documents, questions)).await
}

/// Asks the jobs side by side. One that the service finds too large gives way to its `halves`, if there are any.
pub async fn ask_in_rounds(
    mut jobs: Vec<Job>,
    ask: impl AsyncFn(&Job) -> Result<Decision>,
    mut halves: impl FnMut(&Job) -> Option<Vec<Job>>,
) -> Vec<Asked> {
    let mut done = Vec::new();
    while !jobs.is_empty() {
        let round = stream::iter(std::mem::take(&mut jobs)).map(async |job| Asked { outcome: ask(&job).await, job });
        let mut round = round.buffer_unordered(MOST_IN_FLIGHT);
        while let Some(asked) = round.next().await {
            let is_too_large = asked.outcome.as_ref().is_err_and(|error| error.code == ErrorCode::TooLarge);
            if is_too_large && let Some(halves) = halves(&asked.job) {
                jobs.extend(halves);
            } else {
                done.push(asked);
            }
        }
    }
    done.sort_by_key(|asked| asked.job.part.pieces.first().map(|piece| (piece.document, piece.span.start)));
    done
}

/// What a run's answers took.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Spent {
    /// The version that answered.
    pub model: Option<String>,
    pub requests: u32,
    pub input_tokens: u64,
    /// Null when it is not known.
    pub cost_usd: Option<f64>,
    pub uncalibrated: bool,
    pub warnings: Vec<String>,
}

impl Spent {
    pub fn add(&mut self, asked: &[Asked]) {
        for Decision { model, usage, receipt, .. } in asked.iter().filter_map(|asked| asked.outcome.as_ref().ok()) {
            self.include(&Self {
                model: Some(model.clone()),
                requests: receipt.attempts,
                input_tokens: usage.input_tokens.into(),
                cost_usd: receipt.cost_usd,
                uncalibrated: receipt.uncalibrated,
                warnings: receipt.warnings.clone(),
            });
        }
    }

    pub fn include(&mut self, other: &Self) {
        let Some(model) = &other.model else { return };
        let is_first = self.model.replace(model.clone()).is_none();
        self.cost_usd = if is_first { other.cost_usd } else { add_cost(self.cost_usd, other.cost_usd) };
        self.requests += other.requests;
        self.input_tokens += other.input_tokens;
        self.uncalibrated |= other.uncalibrated;
        self.warnings.extend_from_slice(&other.warnings);
    }

    /// The warnings, then who answered and what it took.
    pub fn describe(&self) -> String {
        let provenance = self.model.as_ref().map(|model| {
            format!(
                "{}{}, {}, {}, {}",
                plain(model),
                if self.uncalibrated { ", uncalibrated" } else { "" },
                counted(self.requests, "request"),
                counted(self.input_tokens, "token"),
                self.cost_usd.map_or("cost unknown".to_owned(), dollars)
            )
        });
        self.warnings.iter().map(|warning| format!("jev: {warning}\n")).chain(provenance).collect()
    }
}
