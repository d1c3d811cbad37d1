//! Daily caps.

use serde::Serialize;
use tsify::Tsify;

use crate::client::compat;
use crate::client::settings::{SettingValue, Settings};
use crate::client::variables::{Variables, parse};
use crate::protocol::error::Result;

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

impl Caps {
    /// Where a cap is set in several places, the lowest holds. A project can lower a cap, and never raise the default.
    pub fn new(settings: &Settings, variables: &Variables) -> Result<Self> {
        let of_user = |name: &str| vec![variables.env_file.get(name), variables.own(name)];
        let of_project = |name: &str| vec![variables.of_project(name)];
        let of_anyone = |name: &str| [of_user(name), of_project(name)].concat();
        let requests = lowest(settings.max_requests_per_day, "REQUESTS", of_anyone)?;
        let input_tokens = lowest(settings.max_input_tokens_per_day, "INPUT_TOKENS", of_anyone)?;

        let users = lowest(settings.max_usd_per_day, "USD", of_user)?;
        let allowed = users.unwrap_or(settings.max_usd_per_day());
        let usd = lowest(None, "USD", of_project)?.map_or(allowed, |projects| allowed.min(projects));

        let are_set = requests.is_some() || input_tokens.is_some() || users.is_some() || usd < allowed;
        Ok(Self { requests, input_tokens, usd, are_set })
    }
}

fn lowest<T: SettingValue + PartialOrd>(
    mut lowest: Option<T>,
    unit: &str,
    values_of: impl Fn(&str) -> Vec<Option<String>>,
) -> Result<Option<T>> {
    for prefix in ["JEV"].iter().chain(&compat::CAP_PREFIXES) {
        let name = format!("{prefix}_MAX_{unit}_PER_DAY");
        for text in values_of(&name).into_iter().flatten() {
            let cap = parse(&name, text)?;
            lowest = lowest.filter(|lowest| *lowest < cap).or(Some(cap));
        }
    }
    Ok(lowest)
}
