//! Usage as a bar for each day.

use serde::Serialize;
use tsify::Tsify;

use super::{DEFAULT_DAYS, UsageReport, date};
use crate::client::Client;
use crate::client::store::today;
use crate::protocol::text::dollars;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ChartDay {
    pub date: String,
    pub requests: i64,
    pub input_tokens: i64,
    pub cost: String,
}

pub fn chart(client: &Client, usage: Option<&UsageReport>) -> Vec<ChartDay> {
    let today = today(&*client.host);
    let of_day = |day| {
        let date = date(day);
        match usage.iter().flat_map(|usage| &usage.days).find(|used| used.date == date).map(|used| used.spend) {
            Some(spend) => {
                ChartDay { date, requests: spend.requests, input_tokens: spend.input_tokens, cost: spend.cost() }
            }
            None => ChartDay { date, requests: 0, input_tokens: 0, cost: dollars(0.0) },
        }
    };
    (today + 1 - i32::from(DEFAULT_DAYS)..=today).map(of_day).collect()
}
