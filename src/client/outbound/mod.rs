//! The one way out: check, redact, look in the cache, reserve, send, verify, settle.

mod backend;
mod cache;
mod deadline;
mod deliver;
mod hidden;
mod observer;
mod prepare;
mod prepared_questions;
mod retries;
mod room;
mod share;
mod spend;

pub use self::backend::embedded::{get_ready, model_stopped, pull};
pub use self::backend::http::get;
pub use self::deadline::Deadline;
pub use self::hidden::{hidden_by, hiding_variable};
pub use self::observer::Observer;
pub use self::prepared_questions::PreparedQuestions;
pub use self::retries::Retries;
pub use self::spend::{attempt, least_reserved};

use std::cell::Cell;
use std::rc::Rc;

use self::deliver::{Obtained, SendOptions, Waiter, deliver};
use self::prepare::Prepared;
use crate::client::Client;
use crate::client::host_features::HostFeature;
use crate::client::route::Route;
use crate::client::surface::Process;
use crate::protocol::answer::{Decision, Receipt, Usage};
use crate::protocol::error::Result;
use crate::protocol::question::Request;
use crate::protocol::wire::reply::Reply;

thread_local! {
    /// The engine compiles each wasm function on first use, which makes the first call slow. That call therefore
    /// pauses once, to let a host's event loop turn.
    static IS_FIRST_CALL: Cell<bool> = const { Cell::new(true) };
}

/// What one call may set for itself. `None` leaves it to the client's settings.
#[derive(Clone, Default)]
pub struct Call {
    /// The name under which the ledger counts it.
    pub feature: &'static str,
    pub timeout_ms: Option<f64>,
    /// A time on the host's clock by which the call must end, whatever its timeout.
    pub latest_end: Option<f64>,
    pub max_retries: Option<u64>,
    pub cache: Option<bool>,
    pub secrets: Vec<String>,
    /// The answer lets something pass, so the call fails where a variable's value would hide part of the request.
    pub is_verdict: bool,
    pub may_share: bool,
    /// The timeout starts again with each attempt, so that a wait for room under a cap takes nothing from it.
    pub times_each_attempt: bool,
    pub observer: Observer,
}

impl Call {
    pub fn of(feature: &'static str) -> Self {
        Self { feature, ..Self::default() }
    }

    /// Lets it share a request with other calls. A feature that plans its own requests does not.
    #[must_use]
    pub fn shareable(self) -> Self {
        Self { may_share: true, ..self }
    }
}

impl Client {
    /// Dropping the future cancels the call. An attempt in flight then counts at an estimate, as it may be billed.
    pub async fn decide(&self, request: &Request, call: &Call) -> Result<Decision> {
        let decision = self.decide_or_fail(request, call).await.map_err(|error| self.fitted(error))?;
        call.observer.answered(&decision);
        Ok(decision)
    }

    async fn decide_or_fail(&self, request: &Request, call: &Call) -> Result<Decision> {
        self.check_enabled().await?;
        let started = self.host.now();
        let route = Deadline::new(self, None, call).bound(self.route()).await?;
        if self.surface().process == Process::Hosts && IS_FIRST_CALL.replace(false) {
            self.host.sleep(0.0).await;
        }
        let prepared = Rc::new(Prepared::new(self, route, request, call)?);
        backend::get_ready(self, route, &prepared.model).await?;
        let deadline = Deadline::new(self, Some(route), call);
        let obtaining = self.obtain(route, &prepared, call, &deadline);
        let outcome = if call.times_each_attempt { obtaining.await } else { deadline.bound(obtaining).await };
        let is_cached = outcome.as_ref().is_ok_and(|obtained| obtained.attempts == 0);
        if !is_cached {
            self.note_call(route, &prepared.model, outcome.as_ref().err());
        }
        let Obtained { reply, request_id, attempts, cost_usd, callers } = outcome?;

        let tied = request.questions.iter().zip(&reply.answers).filter(|(_, answer)| answer.is_near_tie());
        let receipt = Receipt {
            service: route.endpoint.service.id.to_owned(),
            request_id,
            attempts,
            elapsed_ms: ((self.host.now() - started) * 10.0).round() / 10.0,
            cost_usd,
            cached: is_cached,
            redactions: prepared.redactions,
            near_ties: tied.map(|(question, _)| question.id.clone()).collect(),
            shared_by: (callers > 1).then_some(callers),
            uncalibrated: route.endpoint.service.uncalibrated,
            warnings: self.storage.take_warnings(),
        };
        let Reply { model, answers, usage, .. } = reply;
        Ok(Decision { model, questions: request.questions.clone(), answers, usage, receipt })
    }

    /// Whether one call may wait for another, be it for its reply or behind it in a queue.
    fn calls_can_meet(&self) -> bool {
        !self.setup.missing_features.contains(&HostFeature::SharedRequests)
    }

    async fn obtain(
        &self,
        route: &Route,
        prepared: &Rc<Prepared>,
        call: &Call,
        deadline: &Deadline<'_>,
    ) -> Result<Obtained> {
        let slot = call.cache.unwrap_or(self.settings.cache()).then(|| cache::Slot::of(route, prepared));
        if let Some(slot) = &slot
            && let Some((model, answers)) = slot.read(self, prepared).await?
        {
            let reply = Reply { model, answers, usage: Usage::default(), cached_tokens: 0.0 };
            return Ok(Obtained { reply, request_id: None, attempts: 0, cost_usd: Some(0.0), callers: 1 });
        }

        let max_retries = call.max_retries.unwrap_or(self.settings.max_retries());
        let options = SendOptions { feature: call.feature, max_retries };
        let waiter = Waiter { client: self.clone(), deadline: deadline.end, held_until: deadline.held_until.clone() };
        let obtained = if self.calls_can_meet() && call.may_share && !call.times_each_attempt {
            share::obtain(waiter, route.endpoint.service, prepared, options).await?
        } else {
            let timeout_from = call.times_each_attempt.then_some(call);
            Box::pin(deliver(self, prepared, options, timeout_from, &|| vec![waiter.clone()])).await?
        };
        if let Some(slot) = &slot {
            slot.write(self, &obtained.reply).await;
        }
        Ok(obtained)
    }
}
