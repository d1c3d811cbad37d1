//! An attempt reserves its upper bound before it is sent, so that parallel calls cannot take the day past a cap. It
//! settles at what was billed, or at an estimate if that is never learnt.

use std::pin::pin;

use futures_util::future::select;

use crate::client::Client;
use crate::client::caps::{Cap, Caps};
use crate::client::route::Route;
use crate::client::store::{Account, Attempt, Forecast, LAPSE_MS, Tally, today};
use crate::protocol::catalog::{self, Service};
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::message::message;
use crate::protocol::text::dollars;
use crate::protocol::wire::reply::Reply;
use crate::protocol::wire::tokens::REQUEST_OVERHEAD;

/// Counted against the dollar cap when a paid model's price is unknown. It is about twelve times Jev's.
const ASSUMED_USD_PER_MILLION: f64 = 0.5;
/// Often enough that a locked ledger or a busy event loop can cost a few renewals.
const RENEW_EVERY_MS: f64 = LAPSE_MS / 4.0;

/// Dropping it, as a timeout or a cancellation does, settles it at its estimate.
pub(super) struct Reservation<'a> {
    client: &'a Client,
    service: &'static Service,
    id: u64,
    attempt: Attempt,
    /// What it settles at, until that is in the ledger.
    unwritten: Option<Tally>,
}

impl<'a> Reservation<'a> {
    /// A refusal has `may_retry` if the attempts in flight could leave room when they settle.
    pub async fn make(
        client: &'a Client,
        route: &Route,
        model: &str,
        tokens: Forecast<u32>,
        feature: &str,
    ) -> Result<Self> {
        let service = route.endpoint.service;
        let account = Account {
            day: today(&*client.host),
            service: service.id.to_owned(),
            model: model.to_owned(),
            feature: feature.to_owned(),
        };
        let price = service.price_of(model);
        let forecast = Forecast { likely: attempt(tokens.likely, price), most: attempt(tokens.most, price) };
        let attempt = Attempt { account, forecast };
        let admit = |counted, in_flight| check(&client.caps, counted, in_flight, forecast.most);
        let id = client.storage.with(|store| store.reserve(&attempt, client.host.unix_ms(), &admit)).await??;
        Ok(Self { client, service, id, attempt, unwritten: Some(Tally { failures: 1, ..forecast.likely }) })
    }

    /// Keeps the reservation from lapsing while `attempt` runs.
    pub async fn hold_during<T>(&self, attempt: impl Future<Output = T>) -> T {
        let (host, storage) = (&self.client.host, &self.client.storage);
        let renewing = async {
            while storage.path.is_some() {
                host.sleep(RENEW_EVERY_MS).await;
                // The next renewal makes up for one that fails.
                let _ = storage.at_once(|store| store.renew(self.id, host.unix_ms()));
            }
            std::future::pending().await
        };
        select(pin!(attempt), pin!(renewing)).await.factor_first().0
    }

    /// Gives the cost in dollars, if it is known.
    pub async fn settle(self, reply: &Reply) -> Option<f64> {
        let usage = reply.usage;
        let asked_price = self.service.price_of(&self.attempt.account.model);
        // A gateway may answer with TypeSafe's name for the version, which it does not list itself.
        let is_jev = catalog::typesafe().model(&reply.model).is_some();
        let price = self.service.price_of(&reply.model).or(if is_jev { asked_price } else { None });
        // If an alias has moved to a version that we do not know, the alias's price is the best guess.
        let counted = nano_usd(usage.input_tokens, price.or(asked_price));
        let reported = usage.cost.map(|usd| (usd * 1e9).round() as i64);
        let is_known = reported.is_some() || price.is_some();
        let actual = Tally {
            requests: 1,
            failures: 0,
            input_tokens: usage.input_tokens.into(),
            output_tokens: usage.output_tokens.into(),
            nano_usd: reported.unwrap_or(counted),
            estimated: (!is_known).into(),
        };
        self.correct_to(actual).await;
        is_known.then(|| actual.usd())
    }

    pub async fn fail(self, may_be_billed: bool) {
        let kept = if may_be_billed { self.attempt.forecast.likely } else { Tally { requests: 1, ..Tally::default() } };
        self.correct_to(Tally { failures: 1, ..kept }).await;
    }

    /// Nothing was sent after all.
    pub async fn withdraw(self) {
        self.correct_to(Tally::default()).await;
    }

    /// An answer that has been paid for is not thrown away because the ledger has stopped working.
    async fn correct_to(mut self, actual: Tally) {
        self.unwritten = Some(actual);
        let storage = &self.client.storage;
        if let Err(error) = storage.with(|store| store.settle(self.id, &self.attempt, actual)).await {
            storage.warn(format!("This call stays counted at an estimate. {}", error.message));
        }
        self.unwritten = None;
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        if let Some(actual) = self.unwritten {
            // If the ledger is locked the reservation lapses, as a dead process's does.
            let _ = self.client.storage.at_once(|store| store.settle(self.id, &self.attempt, actual));
        }
    }
}

/// What the smallest request would need room for.
pub fn least_reserved(service: &Service, model: &str) -> Tally {
    attempt(REQUEST_OVERHEAD, service.price_of(model))
}

/// What a request of this size counts for, at a price that may be unknown.
pub fn attempt(tokens: u32, usd_per_million: Option<f64>) -> Tally {
    let nano_usd = nano_usd(tokens, usd_per_million);
    Tally { requests: 1, input_tokens: tokens.into(), nano_usd, estimated: 1, ..Tally::default() }
}

fn nano_usd(tokens: u32, usd_per_million: Option<f64>) -> i64 {
    (f64::from(tokens) * usd_per_million.unwrap_or(ASSUMED_USD_PER_MILLION) * 1e3).round() as i64
}

fn check(caps: &Caps, counted: Tally, in_flight: Forecast, wanted: Tally) -> Result<()> {
    let settled = counted - in_flight.likely;
    // An attempt in flight may yet cost nothing, but it stays a request.
    let spent = Tally { requests: counted.requests, ..settled };
    let alone = caps.first_passed(Tally::default(), wanted);
    let even_after_settling = alone.or_else(|| caps.first_passed(spent, wanted));
    let Some(cap) = even_after_settling.or_else(|| caps.first_passed(settled + in_flight.most, wanted)) else {
        return Ok(());
    };

    let amount = |tally: Tally| match cap {
        Cap::Requests => tally.requests.to_string(),
        Cap::InputTokens => tally.input_tokens.to_string(),
        Cap::Usd => dollars(tally.usd()),
    };
    let used = if spent.estimated > 0 && !matches!(cap, Cap::Requests) {
        message!("cap.about", "about {amount}", amount = amount(spent))
    } else {
        amount(spent).into()
    };
    let (wanted, limit, cap) = (amount(wanted), cap.how_set(), caps.describe(cap));
    let may_retry = even_after_settling.is_none();
    let message = if alone.is_some() {
        message!(
            "cap.alone",
            "This request alone could pass the daily cap of {cap} (it may count for {wanted}), so it was not sent. \
             Raise {limit}.",
            cap,
            wanted,
            limit
        )
    } else if may_retry {
        message!(
            "cap.withOthers",
            "Together with those still in flight, this request could pass the daily cap of {cap} ({used} used today), \
             so it was not sent. Raise {limit}, or try again when they have ended.",
            cap,
            used,
            limit
        )
    } else {
        message!(
            "cap.reached",
            "This request could pass the daily cap of {cap} ({used} used today), so it was not sent. Raise {limit}, \
             or wait until tomorrow.",
            cap,
            used,
            limit
        )
    };
    Err(Error { may_retry, ..Error::new(ErrorCode::Budget, message) })
}
