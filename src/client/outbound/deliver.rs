//! Sends one request until it is answered or given up on, counting every attempt.

use std::cell::Cell;
use std::rc::Rc;

use futures_util::FutureExt;

use super::prepare::Prepared;
use super::share::group_of;
use super::spend::Reservation;
use super::{Call, Deadline, Retries, backend, room};
use crate::client::Client;
use crate::client::interruption;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::wire::reply::Reply;

/// A reply, and what it took to get it.
pub(super) struct Obtained {
    pub reply: Reply,
    pub request_id: Option<String>,
    pub attempts: u32,
    pub cost_usd: Option<f64>,
    pub callers: u32,
}

/// What a `Call` says about how its request is sent.
#[derive(Clone, Copy)]
pub(super) struct SendOptions {
    pub feature: &'static str,
    pub max_retries: u64,
}

/// Someone who is waiting for the reply.
#[derive(Clone)]
pub(super) struct Waiter {
    pub client: Client,
    pub deadline: f64,
    /// See `Deadline::held_until`.
    pub held_until: Rc<Cell<Option<f64>>>,
}

/// `waiters` says who still waits. Any of them can stop an attempt from being sent. Each attempt has the deadline
/// of `timeout_from`, if that is given.
pub(super) async fn deliver(
    client: &Client,
    prepared: &Prepared,
    options: SendOptions,
    timeout_from: Option<&Call>,
    waiters: &dyn Fn() -> Vec<Waiter>,
) -> Result<Obtained> {
    let route = client.route().await?;
    let body = prepared.body(route.endpoint.service)?;
    let group_of_one = || blake3::hash(&std::ptr::from_ref(prepared).addr().to_le_bytes());
    let group = if client.calls_can_meet() { group_of(client, options) } else { group_of_one() };
    let tokens = prepared.tokens();
    let reserve = async || Reservation::make(client, route, &prepared.model, tokens, options.feature).await;
    let check_enabled = async || {
        for waiter in waiters() {
            waiter.client.check_enabled().await?;
        }
        Ok(())
    };
    let after_holding = async || {
        waiters().iter().for_each(|waiter| waiter.held_until.set(Some(client.host.now())));
        check_enabled().await
    };
    let mut retries = Retries::new(options.max_retries);
    let mut attempts = 0;
    let attempt_until_settled = async {
        loop {
            let first_deadline = waiters().iter().map(|waiter| waiter.deadline).fold(f64::MAX, f64::min);
            let reservation = room::wait_for(&*client.host, group, first_deadline, &reserve, &after_holding).await?;
            if let Err(interrupted) = interruption::check(&*client.host) {
                reservation.withdraw().await;
                return Err(interrupted);
            }
            if !waiters().iter().all(|waiter| waiter.client.host.may_send()) {
                reservation.withdraw().await;
                return Err(Error::new(ErrorCode::Cancelled, "The host withdrew the call before it was sent."));
            }
            let attempt = reservation.hold_during(backend::attempt(client, route, prepared, &body, attempts));
            let outcome = match timeout_from {
                Some(call) => Deadline::new(client, Some(route), call).bound(attempt.map(Ok)).await?,
                None => attempt.await,
            };
            attempts += 1;
            let error = match outcome {
                Ok((reply, request_id)) => {
                    let cost_usd = retries.cost(route.endpoint.service, reservation.settle(&reply).await);
                    // The check below can still refuse this reply, which has been paid for.
                    retries.may_be_billed = true;
                    prepared.check_whole_input_was_read(route, &reply)?;
                    return Ok(Obtained { reply, request_id, attempts, cost_usd, callers: 1 });
                }
                Err(error) => error,
            };
            reservation.fail(error.may_be_billed).await;
            let is_in_time =
                |wait_ms: &f64| waiters().iter().any(|waiter| client.host.now() + wait_ms < waiter.deadline);
            let wait_ms = retries.wait_after(&error, &*client.host).filter(is_in_time).ok_or(error)?;
            client.host.sleep(wait_ms).await;
            check_enabled().await?;
        }
    };
    attempt_until_settled.await.map_err(|error| retries.give_up(error))
}
