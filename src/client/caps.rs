//! Daily caps.

use serde::Serialize;
use tsify::Tsify;

use crate::client::compat;
use crate::client::settings::{COUNT, DOLLARS, Reader, Settings};
use crate::client::store::Tally;
use crate::client::variables::{Variables, parse};
use crate::protocol::error::Result;
use crate::protocol::message::{Message, message};

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Caps {
    pub requests: Option<u64>,
    pub input_tokens: Option<u64>,
    pub usd: f64,
    /// Whether the user set any of them.
    #[serde(skip)]
    pub are_set: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Cap {
    Requests,
    InputTokens,
    Usd,
}

impl Cap {
    /// Its setting and its variable, of which the lower holds.
    pub fn how_set(self) -> Message {
        let (setting, unit) = match self {
            Self::Requests => ("maxRequestsPerDay", "REQUESTS"),
            Self::InputTokens => ("maxInputTokensPerDay", "INPUT_TOKENS"),
            Self::Usd => ("maxUsdPerDay", "USD"),
        };
        let (setting, variable) = (Message::setting(setting), format!("JEV_MAX_{unit}_PER_DAY"));
        message!("cap.howSet", "{setting} or {variable} (the lower holds)", setting, variable)
    }
}

impl Caps {
    /// Where a cap is set in several places, the lowest holds. A project can lower a cap, and never raise the default.
    pub fn new(settings: &Settings, variables: &Variables) -> Result<Self> {
        let of_user = |name: &str| vec![variables.env_file.get(name), variables.own(name)];
        let of_project = |name: &str| vec![variables.of_project(name)];
        let of_anyone = |name: &str| [of_user(name), of_project(name)].concat();
        let requests = lowest(settings.max_requests_per_day, "REQUESTS", &COUNT, of_anyone)?;
        let input_tokens = lowest(settings.max_input_tokens_per_day, "INPUT_TOKENS", &COUNT, of_anyone)?;

        let users = lowest(settings.max_usd_per_day, "USD", &DOLLARS, of_user)?;
        let allowed = users.unwrap_or(settings.max_usd_per_day());
        let usd = lowest(None, "USD", &DOLLARS, of_project)?.map_or(allowed, |projects| allowed.min(projects));

        let are_set = requests.is_some() || input_tokens.is_some() || users.is_some() || usd < allowed;
        Ok(Self { requests, input_tokens, usd, are_set })
    }

    /// The first cap that has no room for `wanted` after `before`. What is free passes no cap on dollars.
    pub fn first_passed(&self, before: Tally, wanted: Tally) -> Option<Cap> {
        let after = before + wanted;
        let passes = |cap: Option<u64>, count: i64| cap.is_some_and(|cap| count.max(0).unsigned_abs() > cap);
        let requests = passes(self.requests, after.requests).then_some(Cap::Requests);
        let input_tokens = passes(self.input_tokens, after.input_tokens).then_some(Cap::InputTokens);
        let usd = (wanted.nano_usd > 0 && after.usd() > self.usd).then_some(Cap::Usd);
        requests.or(input_tokens).or(usd)
    }

    /// What is left of each.
    #[must_use]
    pub fn less(self, spent: Tally) -> Self {
        Self {
            requests: self.requests.map(|cap| cap.saturating_sub_signed(spent.requests)),
            input_tokens: self.input_tokens.map(|cap| cap.saturating_sub_signed(spent.input_tokens)),
            usd: ((self.usd * 1e9).round() - spent.nano_usd as f64).max(0.0) / 1e9,
            ..self
        }
    }

    /// Such as "5 requests".
    pub fn describe(&self, cap: Cap) -> Message {
        match (cap, self.requests.unwrap_or_default(), self.input_tokens.unwrap_or_default()) {
            (Cap::Requests, 1, _) => message!("cap.oneRequest", "1 request"),
            (Cap::Requests, cap, _) => message!("cap.requests", "{cap} requests", cap),
            (Cap::InputTokens, _, 1) => message!("cap.oneToken", "1 input token"),
            (Cap::InputTokens, _, cap) => message!("cap.tokens", "{cap} input tokens", cap),
            (Cap::Usd, ..) => format!("${}", self.usd).into(),
        }
    }
}

fn lowest<T: PartialOrd>(
    mut lowest: Option<T>,
    unit: &str,
    reader: &Reader<T>,
    values_of: impl Fn(&str) -> Vec<Option<String>>,
) -> Result<Option<T>> {
    for prefix in ["JEV"].iter().chain(&compat::CAP_PREFIXES) {
        let name = format!("{prefix}_MAX_{unit}_PER_DAY");
        for text in values_of(&name).into_iter().flatten() {
            let cap = parse(reader, &name, text)?;
            lowest = lowest.filter(|lowest| *lowest < cap).or(Some(cap));
        }
    }
    Ok(lowest)
}
