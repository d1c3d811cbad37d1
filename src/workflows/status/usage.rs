use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use tsify::Tsify;

use crate::client::Client;
use crate::client::caps::Caps;
use crate::client::store::{Tally, today};
use crate::protocol::error::Result;
use crate::protocol::text::{bar, counted, dollars, table};

/// The period that every surface shows, unless it is asked for another.
pub const DEFAULT_DAYS: u16 = 31;

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Spend {
    pub requests: i64,
    pub failures: i64,
    pub input_tokens: i64,
    pub output_tokens: i64,
    pub usd: f64,
    /// Requests that are counted at an estimate, because their real cost is not known.
    pub estimated: i64,
    #[serde(skip)]
    pub(super) tally: Tally,
}

impl From<Tally> for Spend {
    fn from(tally: Tally) -> Self {
        let Tally { requests, failures, input_tokens, output_tokens, estimated, .. } = tally;
        Self { requests, failures, input_tokens, output_tokens, usd: tally.usd(), estimated, tally }
    }
}

impl Spend {
    pub fn cost(&self) -> String {
        format!("{}{}", if self.estimated > 0 && self.usd > 0.0 { "≈" } else { "" }, dollars(self.usd))
    }

    fn tokens(&self) -> String {
        format!("{}{}", if self.estimated > 0 && self.input_tokens > 0 { "≈" } else { "" }, self.input_tokens)
    }

    /// A day's use against the caps, on one line.
    pub fn against(&self, caps: &Caps) -> String {
        let of = |used: String, cap: Option<u64>, noun| match cap {
            Some(cap) => format!("{used} of {}", counted(cap, noun)),
            None => counted(used, noun),
        };
        let requests = of(self.requests.to_string(), caps.requests, "request");
        let tokens = of(self.tokens(), caps.input_tokens, "input token");
        format!("{requests}, {tokens}, {} of ${}", self.cost(), caps.usd)
    }

    /// Requests, failures, input tokens and cost.
    pub fn cells(&self) -> [String; 4] {
        [self.requests.to_string(), self.failures.to_string(), self.tokens(), self.cost()]
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct DaySpend {
    /// The local date, such as "2027-01-02".
    pub date: String,
    #[serde(flatten)]
    pub spend: Spend,
}

#[derive(Debug, Serialize, Tsify)]
pub struct FeatureSpend {
    pub service: String,
    pub model: String,
    pub feature: String,
    #[serde(flatten)]
    pub spend: Spend,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct UsageReport {
    pub today: Spend,
    pub caps: Caps,
    /// Days with any use, oldest first.
    pub days: Vec<DaySpend>,
    /// The same period by service, model and feature.
    pub features: Vec<FeatureSpend>,
    pub notices: Vec<String>,
    #[serde(skip)]
    period_days: u16,
}

impl UsageReport {
    /// Covers today and the days before it, `days` in all.
    pub async fn new(client: &Client, days: u16) -> Result<Self> {
        let today = today(&*client.host);
        let first_day = today + 1 - i32::from(days);
        let accounts = client.storage.with(|store| store.accounts(first_day)).await?;
        let mut notices =
            client.storage.with(|store| store.on_disk().map_or(Ok(Vec::new()), |disk| disk.notices(first_day))).await?;
        notices.extend(client.storage.is_only_in_memory().then(|| {
            "This version of Node has no SQLite, so spend is not recorded. Use Node 22.13 or later.".to_owned()
        }));
        let mut by_day = BTreeMap::<_, Tally>::new();
        let mut by_feature = BTreeMap::<_, Tally>::new();
        for (account, tally) in accounts {
            let feature = by_feature.entry((account.service, account.model, account.feature));
            for sum in [by_day.entry(account.day).or_default(), feature.or_default()] {
                *sum = *sum + tally;
            }
        }
        let of_feature =
            |((service, model, feature), tally)| FeatureSpend { service, model, feature, spend: Spend::from(tally) };
        Ok(Self {
            today: by_day.get(&today).copied().unwrap_or_default().into(),
            caps: client.caps,
            days: by_day.into_iter().map(|(day, tally)| DaySpend { date: date(day), spend: tally.into() }).collect(),
            features: by_feature.into_iter().map(of_feature).collect(),
            notices,
            period_days: days,
        })
    }
}

/// The date of a day of the ledger.
pub fn date(day: i32) -> String {
    crate::protocol::text::date_and_time(i64::from(day) * 24 * 60).0
}

impl fmt::Display for UsageReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "Today: {}", self.today.against(&self.caps))?;
        self.notices.iter().try_for_each(|notice| writeln!(out, "{notice}"))?;
        let period = counted(self.period_days, "day");
        if self.days.is_empty() {
            return writeln!(out, "No calls in the last {period}.");
        }
        let heading = |names: &[&str]| {
            names.iter().chain(&["requests", "failed", "tokens", "cost"]).map(|name| (*name).to_owned()).collect()
        };
        let most = self.days.iter().map(|day| day.spend.input_tokens).max().unwrap_or(0).max(1) as f64;
        let mut days = vec![heading(&["day"])];
        days.extend(self.days.iter().map(|DaySpend { date, spend }| {
            [&[date.clone()][..], &spend.cells(), &[bar(spend.input_tokens as f64 / most, 12)]].concat()
        }));
        let mut features = vec![heading(&["service", "model", "feature"])];
        features.extend(self.features.iter().map(|FeatureSpend { service, model, feature, spend }| {
            [&[service.clone(), model.clone(), feature.clone()][..], &spend.cells()].concat()
        }));
        write!(out, "\nThe last {period}:\n\n{}\n{}", table("lrrrrl", &days), table("lllrrrr", &features))
    }
}
