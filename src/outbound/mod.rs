//! The one way out: check, redact, look in the cache, reserve, send, verify, settle.

mod cache;
mod deadline;
pub mod embedded;
mod prepare;
mod send;
mod spend;

pub use self::deadline::Deadline;
pub use self::send::get;

use self::prepare::Prepared;
use crate::answer::{Decision, Receipt, Usage};
use crate::client::Client;
use crate::config::Route;
use crate::error::{Error, ErrorCode, Result};
use crate::question::Request;
use crate::wire::reply::Reply;

pub(crate) const DEFAULT_RETRIES: u64 = 2;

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
}

impl Call {
    pub fn of(feature: &'static str) -> Self {
        Self { feature, ..Self::default() }
    }
}

/// A reply, and what it took to get it.
struct Obtained {
    reply: Reply,
    request_id: Option<String>,
    attempts: u32,
    cost_usd: Option<f64>,
}

impl Client {
    /// Dropping the future cancels the call. Whatever had been reserved then stays counted, as it may be billed.
    pub async fn decide(&self, request: &Request, call: &Call) -> Result<Decision> {
        self.check_enabled().await?;
        let started = self.host.now();
        let route = Deadline::new(self, None, call).bound(self.route()).await?;
        let prepared = Prepared::new(self, route, request, call)?;
        // A person can watch a download and interrupt it. An agent's call keeps its deadline, and the download goes on.
        if route.endpoint.service.is_embedded() && !self.setup.surface.is_plugin() {
            embedded::pull(self, prepared.model).await?;
        }
        let deadline = Deadline::new(self, Some(route), call);
        let Obtained { reply, request_id, attempts, cost_usd } =
            deadline.bound(self.obtain(route, &prepared, call, &deadline)).await?;

        let tied = request.questions.iter().zip(&reply.answers).filter(|(_, answer)| answer.is_near_tie());
        let receipt = Receipt {
            service: route.endpoint.service.id.to_owned(),
            request_id,
            attempts,
            elapsed_ms: ((self.host.now() - started) * 10.0).round() / 10.0,
            cost_usd,
            cached: attempts == 0,
            redactions: prepared.redactions,
            near_ties: tied.map(|(question, _)| question.id.clone()).collect(),
            uncalibrated: route.endpoint.service.is_embedded(),
            warnings: self.storage.take_warnings(),
        };
        let Reply { model, answers, usage } = reply;
        Ok(Decision { model, questions: request.questions.clone(), answers, usage, receipt })
    }

    async fn obtain(
        &self,
        route: &Route,
        prepared: &Prepared<'_>,
        call: &Call,
        deadline: &Deadline<'_>,
    ) -> Result<Obtained> {
        let slot = call.cache.or(self.settings.cache).unwrap_or(true).then(|| cache::Slot::of(route, prepared));
        if let Some(slot) = &slot
            && let Some((model, answers)) = slot.read(self, prepared).await?
        {
            let reply = Reply { model, answers, usage: Usage::default() };
            return Ok(Obtained { reply, request_id: None, attempts: 0, cost_usd: Some(0.0) });
        }

        let max_retries = call.max_retries.or(self.settings.max_retries).unwrap_or(DEFAULT_RETRIES);
        let mut is_cost_known = true;
        let mut attempts = 0;
        loop {
            let reservation = spend::Reservation::make(self, route, prepared, call.feature).await?;
            if !self.host.may_send() {
                reservation.withdraw().await;
                return Err(Error::new(ErrorCode::Cancelled, "The host withdrew the call before it was sent."));
            }
            let outcome = send::attempt(self, route, prepared, attempts).await;
            attempts += 1;
            let failure = match outcome {
                Ok((reply, request_id)) => {
                    let cost_usd = reservation.settle(&reply).await.filter(|_| is_cost_known);
                    prepared.check_whole_input_was_read(&reply)?;
                    if let Some(slot) = &slot {
                        slot.write(self, &reply).await;
                    }
                    return Ok(Obtained { reply, request_id, attempts, cost_usd });
                }
                Err(failure) => failure,
            };
            reservation.fail(failure.may_be_billed).await;
            is_cost_known &= !failure.may_be_billed || route.endpoint.service.free;
            let wait_ms = failure.error.retry_after_ms.unwrap_or_else(|| backoff_ms(attempts, self.host.random()));
            if !failure.may_retry || u64::from(attempts) > max_retries || wait_ms >= deadline.remaining_ms() {
                return Err(failure.error);
            }
            self.host.sleep(wait_ms).await;
            self.check_enabled().await?;
        }
    }
}

/// The official SDKs' schedule: half a second, doubling up to five, with up to a quarter taken off at random.
pub(crate) fn backoff_ms(attempts: u32, random: f64) -> f64 {
    (500.0 * f64::from(1 << (attempts - 1).min(4))).min(5_000.0) * (1.0 - 0.25 * random)
}
