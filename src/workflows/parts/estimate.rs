//! What requests would take, before any is sent.

use std::fmt;

use serde::Serialize;

use crate::client::store::Tally;
use crate::client::{Client, outbound};
use crate::protocol::error::Result;
use crate::protocol::number::add_cost;
use crate::protocol::text::{counted, dollars};

/// Dollars for a million input tokens of the chosen model, if that is known.
#[derive(Clone, Copy, Debug)]
pub struct Price(Option<f64>);

impl Price {
    pub async fn of(client: &Client) -> Result<Self> {
        let route = client.route().await?;
        Ok(Self(route.endpoint.service.price_of(route.model(None)?)))
    }

    /// What requests of these sizes, in tokens, count for under the caps.
    pub fn tally(self, requests: impl IntoIterator<Item = u32>) -> Tally {
        requests.into_iter().fold(Tally::default(), |sum, tokens| sum + outbound::attempt(tokens, self.0))
    }

    pub fn estimate(self, tally: Tally) -> Estimate {
        let cost_usd = (self.0.is_some() || tally.requests == 0).then(|| tally.usd());
        Estimate { requests: tally.requests, input_tokens: tally.input_tokens, cost_usd }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Estimate {
    pub requests: i64,
    pub input_tokens: i64,
    /// Null when it is not known.
    pub cost_usd: Option<f64>,
}

impl Estimate {
    pub const NOTHING: Self = Self { requests: 0, input_tokens: 0, cost_usd: Some(0.0) };

    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self {
            requests: self.requests + other.requests,
            input_tokens: self.input_tokens + other.input_tokens,
            cost_usd: add_cost(self.cost_usd, other.cost_usd),
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cost = self.cost_usd.map_or("an unknown price".to_owned(), dollars);
        write!(out, "{}, up to about {} tokens, at {cost}", counted(self.requests, "request"), self.input_tokens)
    }
}
