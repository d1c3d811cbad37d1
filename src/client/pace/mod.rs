//! Many requests, as fast as the service will take them.
//!
//! Make one [`Pacer`] for a job, and keep up to [`MOST_IN_FLIGHT`] calls of [`Pacer::decide`] going, such as with
//! `buffer_unordered`. They are sent in the order in which they were made.

mod control;

use std::cell::{Cell, RefCell};

use futures_channel::oneshot;
use futures_util::future::{Either, select};

pub use self::control::{Control, Permission};
use crate::client::Client;
use crate::client::interruption;
use crate::client::outbound::{Call, Deadline, Observer, Retries};
use crate::client::queue::Queue;
use crate::protocol::answer::Decision;
use crate::protocol::catalog::Service;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::question::Request;

/// Enough for 1,000 requests a second at the usual 250 ms.
pub const MOST_IN_FLIGHT: usize = 256;
/// How long the service may refuse everything. It outlasts a limit that is counted by the minute.
const PATIENCE_MS: f64 = 75_000.0;

pub struct Pacer<'a> {
    client: &'a Client,
    service: &'a Service,
    control: RefCell<Control>,
    queue: Queue,
    /// Dropped to wake whoever waits for a change.
    watchers: RefCell<Vec<oneshot::Sender<()>>>,
    refusing_since: Cell<Option<f64>>,
    refusals: Cell<u32>,
    halt: RefCell<Option<Error>>,
}

impl<'a> Pacer<'a> {
    /// Fails if the client has no route.
    pub async fn new(client: &'a Client) -> Result<Self> {
        Self::at_most(client, MOST_IN_FLIGHT).await
    }

    pub async fn at_most(client: &'a Client, in_flight: usize) -> Result<Self> {
        let route = Deadline::new(client, None, &Call::default()).bound(client.route()).await?;
        let most = route.endpoint.service.most_in_flight.unwrap_or(MOST_IN_FLIGHT);
        Ok(Self {
            client,
            service: route.endpoint.service,
            control: RefCell::new(Control::new(in_flight.min(most))),
            queue: Queue::default(),
            watchers: RefCell::default(),
            refusing_since: Cell::new(None),
            refusals: Cell::new(0),
            halt: RefCell::new(None),
        })
    }

    /// Like `Client::decide`, but it waits for its turn, and a rate limit delays it without using up its retries. The
    /// timeout is for each attempt. After a failure that every request would meet, such as no credit, the rest fail
    /// with that same error and are not sent.
    pub async fn decide(&self, request: &Request, call: &Call) -> Result<Decision> {
        let host = &self.client.host;
        let mut retries = Retries::new(call.max_retries.unwrap_or(self.client.settings.max_retries()));
        // The observer hears of the request once, and not of each attempt.
        let once =
            Call { max_retries: Some(0), times_each_attempt: true, observer: Observer::default(), ..call.clone() };
        let mut earlier_attempts = 0;
        loop {
            let permit = self.turn().await?;
            let sent = host.now();
            let outcome = self.client.decide(request, &once).await;
            let now = host.now();
            let error = match outcome {
                Ok(mut decision) => {
                    if decision.receipt.cached {
                        permit.end(Control::handle_unsent);
                    } else {
                        permit.end(|control| control.handle_answer(sent, now));
                        self.refusing_since.set(None);
                    }
                    decision.receipt.attempts += earlier_attempts;
                    decision.receipt.cost_usd = retries.cost(self.service, decision.receipt.cost_usd);
                    call.observer.answered(&decision);
                    return Ok(decision);
                }
                Err(error) => error,
            };

            let asked_ms = error.retry_after_ms;
            let wait_ms = match (error.code, error.status) {
                (ErrorCode::RateLimited, _) => {
                    permit.end(|control| control.handle_refusal(sent, now, asked_ms));
                    self.refusals.set(self.refusals.get() + 1);
                    let since = self.refusing_since.get().unwrap_or(now);
                    self.refusing_since.set(Some(since));
                    Some(asked_ms.unwrap_or(0.0)).filter(|wait_ms| now + wait_ms - since <= PATIENCE_MS)
                }
                (code, status) => {
                    let is_overdue = code == ErrorCode::Timeout && status.is_none();
                    permit.end(|control| match status {
                        // TypeSafe's word for overload.
                        Some(529) => control.handle_refusal(sent, now, asked_ms.map(|ms| ms.min(PATIENCE_MS))),
                        _ if is_overdue => control.handle_crowding(),
                        _ => control.handle_failure(),
                    });
                    retries.may_be_billed |= is_overdue;
                    retries.wait_after(&error, &**host).filter(|&wait_ms| wait_ms <= PATIENCE_MS)
                }
            };
            match wait_ms.filter(|wait_ms| call.latest_end.is_none_or(|end| now + wait_ms < end)) {
                Some(wait_ms) => self.sleep_until(now + wait_ms).await,
                None => {
                    if concerns_every_request(&error) {
                        self.halt(error.clone());
                    }
                    let error = retries.give_up(error);
                    call.observer.failed(&error, now - sent);
                    return Err(error);
                }
            }
            earlier_attempts += u32::from(error.code != ErrorCode::Budget);
        }
    }

    /// Requests in flight run to their end, and all others fail with `reason`. The first reason stands.
    pub fn halt(&self, reason: Error) {
        self.halt.borrow_mut().get_or_insert(reason);
        self.watchers.take();
    }

    pub fn halted(&self) -> Option<Error> {
        self.halt.borrow().clone()
    }

    /// How many calls are worth having under way, counting those that wait for a turn.
    pub fn calls_wanted(&self) -> usize {
        2 * self.control.borrow().window()
    }

    /// How many requests the service has refused for their rate.
    pub fn refusals(&self) -> u32 {
        self.refusals.get()
    }

    async fn turn(&self) -> Result<Permit<'_>> {
        let _place = self.queue.wait().await;
        loop {
            self.halted().map_or(Ok(()), Err)?;
            let permission = self.control.borrow_mut().poll_send(self.client.host.now());
            match permission {
                Permission::Granted => return Ok(Permit(Some(self))),
                Permission::NotBefore(time) => self.sleep_until(time).await,
                Permission::Full => self.change().await,
            }
        }
    }

    /// A halt cuts it short.
    async fn sleep_until(&self, time: f64) {
        let host = &self.client.host;
        if time <= host.now() {
            return;
        }
        let mut timer = host.sleep(time - host.now());
        while self.halt.borrow().is_none() {
            match select(timer, std::pin::pin!(self.change())).await {
                Either::Left(_) => return,
                Either::Right((_, unfinished)) => timer = unfinished,
            }
        }
    }

    /// Waits for a request to end, or for a halt, which Ctrl-C also brings.
    async fn change(&self) {
        let (watcher, changed) = oneshot::channel();
        self.watchers.borrow_mut().push(watcher);
        let interrupted = std::pin::pin!(interruption::arrival(&*self.client.host));
        if let Either::Right((reason, _)) = select(changed, interrupted).await {
            self.halt(reason);
        }
    }
}

/// Whether a failure lies with the account or the set-up, and not with what was asked.
pub fn concerns_every_request(error: &Error) -> bool {
    use ErrorCode::{Authentication, Budget, Cancelled, Configuration, Disabled, NoCredential, NoCredit, RateLimited};
    matches!(
        error.code,
        Authentication | Budget | Cancelled | Configuration | Disabled | NoCredential | NoCredit | RateLimited
    )
}

/// A place among the requests in flight, which is given back even if the request is dropped.
struct Permit<'a>(Option<&'a Pacer<'a>>);

impl Permit<'_> {
    fn end(mut self, report: impl FnOnce(&mut Control)) {
        if let Some(pacer) = self.0.take() {
            report(&mut pacer.control.borrow_mut());
            pacer.watchers.take();
        }
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        if self.0.is_some() {
            Self(self.0.take()).end(Control::handle_failure);
        }
    }
}
