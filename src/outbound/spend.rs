//! Each attempt is counted at its upper bound before it is sent and corrected afterwards, so that neither parallel
//! calls nor a crash can take the day past a cap.

use super::prepare::Prepared;
use crate::catalog::{self, Service};
use crate::client::Client;
use crate::config::{Caps, Route};
use crate::error::{Error, ErrorCode, Result};
use crate::store::{Account, Tally, today};
use crate::wire::reply::Reply;

/// Counted against the dollar cap when a paid model's price is unknown. It is about twelve times Jev's.
const ASSUMED_USD_PER_MILLION: f64 = 0.5;

pub(super) struct Reservation<'a> {
    client: &'a Client,
    service: &'static Service,
    account: Account,
    held: Tally,
}

impl<'a> Reservation<'a> {
    pub async fn make(client: &'a Client, route: &Route, prepared: &Prepared, feature: &str) -> Result<Self> {
        let service = route.endpoint.service;
        let account = Account {
            day: today(&*client.host),
            service: service.id.to_owned(),
            model: prepared.model.clone(),
            feature: feature.to_owned(),
        };
        let most_tokens = prepared.most_tokens();
        let held = Tally {
            requests: 1,
            input_tokens: most_tokens.into(),
            nano_usd: nano_usd(most_tokens, service.price_of(&prepared.model)),
            estimated: 1,
            ..Tally::default()
        };
        let admit = |spent| check(&client.caps, spent, held);
        client.storage.with(|store| store.reserve(&account, held, &admit)).await??;
        Ok(Self { client, service, account, held })
    }

    /// Gives the cost in dollars, if it is known.
    pub async fn settle(self, reply: &Reply) -> Option<f64> {
        let usage = reply.usage;
        let asked_price = self.service.price_of(&self.account.model);
        // A gateway may answer with TypeSafe's name for the version, which it does not list itself.
        let is_jev = || catalog::typesafe().model(&reply.model).is_some();
        let price = self.service.price_of(&reply.model).or_else(|| asked_price.filter(|_| is_jev()));
        let counted = match (price, asked_price) {
            // An alias has moved to a version that we do not know. Counting more than was reserved would pass the cap.
            (None, Some(_)) => nano_usd(usage.input_tokens, asked_price).max(self.held.nano_usd),
            _ => nano_usd(usage.input_tokens, price),
        };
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
        let kept = if may_be_billed { self.held } else { Tally { requests: 1, ..Tally::default() } };
        self.correct_to(Tally { failures: 1, ..kept }).await;
    }

    /// Nothing was sent after all.
    pub async fn withdraw(self) {
        self.correct_to(Tally::default()).await;
    }

    /// An answer that has been paid for is not thrown away because the ledger has stopped working.
    async fn correct_to(&self, actual: Tally) {
        let storage = &self.client.storage;
        if let Err(error) = storage.with(|store| store.adjust(&self.account, actual - self.held)).await {
            storage.warn(format!("This call stays counted at its upper bound. {}", error.message));
        }
    }
}

fn nano_usd(tokens: u32, usd_per_million: Option<f64>) -> i64 {
    (f64::from(tokens) * usd_per_million.unwrap_or(ASSUMED_USD_PER_MILLION) * 1e3).round() as i64
}

fn check(caps: &Caps, spent: Tally, wanted: Tally) -> Result<()> {
    let after = spent + wanted;
    let passed = |cap: Option<u64>, count: i64| cap.filter(|&cap| u64::try_from(count).is_ok_and(|count| count > cap));
    let (cap, used, setting, variable) = if let Some(cap) = passed(caps.requests, after.requests) {
        (format!("{cap} requests"), spent.requests.to_string(), "maxRequestsPerDay", "REQUESTS")
    } else if let Some(cap) = passed(caps.input_tokens, after.input_tokens) {
        (format!("{cap} input tokens"), spent.input_tokens.to_string(), "maxInputTokensPerDay", "INPUT_TOKENS")
    } else if wanted.nano_usd > 0 && after.usd() > caps.usd {
        (format!("${}", caps.usd), crate::render::dollars(spent.usd()), "maxUsdPerDay", "USD")
    } else {
        return Ok(());
    };
    Err(Error::new(
        ErrorCode::Budget,
        format!(
            "This request could pass the daily cap of {cap} ({used} used today), so it was not sent. \
             Raise {setting} or JEV_MAX_{variable}_PER_DAY, or wait until tomorrow."
        ),
    ))
}
