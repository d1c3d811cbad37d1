//! The second pass: one request for each distinct row that has no answer yet.

use futures_util::StreamExt;
use futures_util::future::{Either, select};
use futures_util::stream::FuturesUnordered;

use super::journal::{Journal, Key, Slot};
use super::progress::Progress;
use super::service::Service;
use super::{Run, Summary};
use crate::client::outbound::Call;
use crate::client::pace::{MOST_IN_FLIGHT, Pacer, concerns_every_request};
use crate::protocol::answer::Decision;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::limits::MIB;

/// How often the progress line and the time limit are looked at.
const TICK_MS: f64 = 200.0;
/// Bounds the memory held by rows whose requests are under way.
const WAITING_BYTES: usize = 8 * MIB;
/// A larger run would only push everything else out of the shared cache.
const MOST_CACHED_ROWS: u32 = 10_000;
/// Failures in a row that mean the fault is not in the rows, as with an unknown model or a service that is down.
const FAILURES_AT_START: u32 = 8;
const FAILURES_LATER: u32 = 40;

struct Asked {
    key: Key,
    bytes: usize,
    has_failed: bool,
    outcome: Result<Decision>,
}

impl Run<'_> {
    /// Sets `summary.error` if it stopped early.
    pub(super) async fn ask(
        &self,
        service: &Service<'_>,
        journal: &mut Journal,
        wanted: u32,
        summary: &mut Summary,
    ) -> Result<()> {
        let host = &*self.client.host;
        let pacer = Pacer::at_most(self.client, self.job.reading.concurrency.unwrap_or(MOST_IN_FLIGHT)).await?;
        let call = Call {
            cache: if wanted > MOST_CACHED_ROWS { Some(false) } else { self.job.call.cache },
            ..self.job.call.clone()
        };
        let mut reader = self.job.source.read()?;
        let mut flights = FuturesUnordered::new();
        let mut progress = Progress::new(host, wanted);
        let mut tick = host.sleep(TICK_MS);
        let (mut unsent, mut waiting_bytes, mut failures_in_a_row) = (wanted, 0, 0);
        let mut fatal = None;
        let policy = self.job.policy.filter(|_| self.local.is_none());

        loop {
            while unsent > 0
                && flights.len() < pacer.calls_wanted()
                && waiting_bytes < WAITING_BYTES
                && pacer.halted().is_none()
            {
                let Some(row) = reader.next_row()? else {
                    unsent = 0;
                    break;
                };
                self.yielder.if_due().await;
                let Ok(state) = self.job.state(row) else { continue };
                let key = service.key(&state);
                let Some(slot) = journal.slots.get_mut(&key) else { continue };
                let Slot::Wanted { has_failed } = *slot else { continue };
                *slot = Slot::Sent;
                (unsent, waiting_bytes) = (unsent - 1, waiting_bytes + state.len());
                let request = service.request(&state)?;
                let (pacer, call, bytes) = (&pacer, &call, state.len());
                flights
                    .push(async move { Asked { key, bytes, has_failed, outcome: pacer.decide(&request, call).await } });
            }

            let Asked { key, bytes, has_failed, outcome } = match select(&mut tick, flights.next()).await {
                Either::Right((Some(asked), _)) => asked,
                Either::Right((None, _)) => break,
                Either::Left(_) => {
                    tick = host.sleep(TICK_MS);
                    progress.show(summary);
                    // The limit waits for the first answer, so that each rerun makes progress.
                    if let Some(reason) = self.time_is_up().filter(|_| summary.asked > 0) {
                        pacer.halt(reason);
                    }
                    continue;
                }
            };
            waiting_bytes -= bytes;
            match outcome {
                Ok(decision) => {
                    failures_in_a_row = 0;
                    summary.count_request(&decision);
                    if let Some(Err(mismatch)) = policy.map(|policy| policy.check_model(&decision.model)) {
                        pacer.halt(mismatch.clone());
                        fatal = Some(mismatch);
                    }
                    journal.record(key, Ok(decision))?;
                }
                Err(error) if concerns_every_request(&error) || pacer.halted().as_ref() == Some(&error) => continue,
                Err(error) => {
                    if error.may_be_billed && !service.route.endpoint.service.free {
                        summary.cost_usd = None;
                    }
                    failures_in_a_row += u32::from(casts_doubt_on_the_run(&error, has_failed));
                    if failures_in_a_row >= if summary.asked == 0 { FAILURES_AT_START } else { FAILURES_LATER } {
                        pacer.halt(error.clone().within(&format!("{failures_in_a_row} requests in a row failed")));
                    }
                    summary.first_failure.get_or_insert_with(|| error.clone());
                    journal.record(key, Err(error))?;
                }
            }
            progress.done += 1;
            self.yielder.if_due().await;
        }

        summary.rate_limited = pacer.refusals();
        summary.error = if progress.done < wanted { pacer.halted() } else { None };
        journal.sync()?;
        fatal.map_or(Ok(()), Err)
    }
}

/// A row that is refused a second time is not counted, or a rerun could never get past a stretch of bad rows.
fn casts_doubt_on_the_run(error: &Error, has_failed: bool) -> bool {
    match error.code {
        ErrorCode::Unavailable | ErrorCode::Timeout => true,
        ErrorCode::InvalidInput => error.status.is_some() && !has_failed,
        ErrorCode::InvalidResponse => !has_failed,
        _ => false,
    }
}
