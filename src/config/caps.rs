//! Daily caps.

use serde::Serialize;
use tsify::Tsify;

use super::settings::SettingValue;
use super::{Settings, Variables};
use crate::error::Result;

const DEFAULT_USD_PER_DAY: f64 = 1.0;
/// Ours, and those of the plugins that this one replaces.
const VARIABLE_PREFIXES: [&str; 3] = ["JEV", "DSH_JEV", "PI_TYPESAFE"];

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
    /// Where a cap is set in several places, the lowest holds.
    pub fn new(settings: &Settings, variables: &Variables) -> Result<Self> {
        let requests = lowest(settings.max_requests_per_day, "REQUESTS", variables)?;
        let input_tokens = lowest(settings.max_input_tokens_per_day, "INPUT_TOKENS", variables)?;
        let usd = lowest(settings.max_usd_per_day, "USD", variables)?;
        let are_set = requests.is_some() || input_tokens.is_some() || usd.is_some();
        Ok(Self { requests, input_tokens, usd: usd.unwrap_or(DEFAULT_USD_PER_DAY), are_set })
    }
}

fn lowest<T: SettingValue + PartialOrd + Copy>(
    setting: Option<T>,
    unit: &str,
    variables: &Variables,
) -> Result<Option<T>> {
    VARIABLE_PREFIXES.iter().try_fold(setting, |lowest, prefix| {
        let cap = variables.parsed::<T>(&format!("{prefix}_MAX_{unit}_PER_DAY"))?;
        Ok(if cap.is_some() && (lowest.is_none() || cap < lowest) { cap } else { lowest })
    })
}
