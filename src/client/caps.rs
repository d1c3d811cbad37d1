//! Daily caps.

use serde::Serialize;
use tsify::Tsify;

use crate::client::settings::{SettingValue, Settings};
use crate::client::surface::Surface;
use crate::client::variables::{Variables, parse};
use crate::protocol::error::Result;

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
    /// Where a cap is set in several places, the lowest holds. The CLI takes keys from the project's `.env`, so it heeds
    /// a cap there too, as does a host that may have had it from there. A project can only lower one.
    pub fn new(settings: &Settings, variables: &Variables, surface: Surface) -> Result<Self> {
        let of_user = |name: &str| [variables.vouched.get(name), variables.own(name)];
        let requests = lowest(settings.max_requests_per_day, "REQUESTS", of_user)?;
        let input_tokens = lowest(settings.max_input_tokens_per_day, "INPUT_TOKENS", of_user)?;
        let usd = lowest(settings.max_usd_per_day, "USD", of_user)?;

        let of_project =
            |name: &str| [variables.project.get(name).filter(|_| surface == Surface::Cli), variables.doubtful(name)];
        let requests = lowest(requests, "REQUESTS", of_project)?;
        let input_tokens = lowest(input_tokens, "INPUT_TOKENS", of_project)?;
        let lowered = lowest(None, "USD", of_project)?.filter(|cap| *cap < usd.unwrap_or(DEFAULT_USD_PER_DAY));
        let usd = lowered.or(usd);

        let are_set = requests.is_some() || input_tokens.is_some() || usd.is_some();
        Ok(Self { requests, input_tokens, usd: usd.unwrap_or(DEFAULT_USD_PER_DAY), are_set })
    }
}

fn lowest<T: SettingValue + PartialOrd, const N: usize>(
    mut lowest: Option<T>,
    unit: &str,
    values_of: impl Fn(&str) -> [Option<String>; N],
) -> Result<Option<T>> {
    for name in VARIABLE_PREFIXES.map(|prefix| format!("{prefix}_MAX_{unit}_PER_DAY")) {
        for text in values_of(&name).into_iter().flatten() {
            let cap = parse(&name, text)?;
            lowest = lowest.filter(|lowest| *lowest < cap).or(Some(cap));
        }
    }
    Ok(lowest)
}
