use serde::Serialize;
use serde_json::{Map, Value};
use tsify::Tsify;

use crate::client::Client;
use crate::config::saved::{self, SavedSettings};
use crate::config::settings::{Definition, SettingValue};
use crate::error::Result;
use crate::guard::{EMBEDDED_NOTICE, GuardMode};
use crate::render::dollars;
use crate::report::{Status, UsageReport};
use crate::store::today;
use crate::{account, catalog};

pub(super) const CHART_DAYS: u16 = 30;

/// What the settings page shows.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub status: Status,
    /// The settings that are given, on the page or in the host's configuration.
    #[tsify(type = "Record<string, string | number | boolean | undefined>")]
    pub values: Map<String, Value>,
    /// Those that the host's configuration decides.
    pub locked: Vec<&'static str>,
    /// Each service's id and title.
    pub services: Vec<(&'static str, &'static str)>,
    pub models: Vec<&'static str>,
    /// The address to which a key entered now would belong. Empty if there is none.
    pub key_url: String,
    pub is_key_stored: bool,
    /// Every day of the period, oldest first.
    pub days: Vec<ChartDay>,
    pub total_cost: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ChartDay {
    pub date: String,
    pub requests: i64,
    pub input_tokens: i64,
    pub cost: String,
}

pub(super) fn chart(client: &Client, usage: Option<&UsageReport>) -> Vec<ChartDay> {
    let today = today(&*client.host);
    let of_day = |day| {
        let date = crate::report::date(day);
        match usage.iter().flat_map(|usage| &usage.days).find(|used| used.date == date).map(|used| used.spend) {
            Some(spend) => {
                ChartDay { date, requests: spend.requests, input_tokens: spend.input_tokens, cost: spend.cost() }
            }
            None => ChartDay { date, requests: 0, input_tokens: 0, cost: dollars(0.0) },
        }
    };
    (today + 1 - i32::from(CHART_DAYS)..=today).map(of_day).collect()
}

/// A setting may be spelt "yes" or "Enforce", which a switch or a list would show as its default.
fn as_shown(setting: &Definition, value: &Value) -> Value {
    let schema = (setting.schema)();
    match value.as_str() {
        Some(_) if schema["type"] == "boolean" => bool::read(value).into(),
        Some(word) if schema["enum"].is_array() => word.trim().to_ascii_lowercase().into(),
        _ => value.clone(),
    }
}

impl View {
    pub async fn new(client: &Client) -> Result<Self> {
        let config = &client.setup.settings;
        let merged = SavedSettings::new(client.machine()?, &client.variables).under(config)?;
        let values = saved::editable().filter_map(|setting| {
            Some((setting.name.to_owned(), as_shown(setting, saved::configured(&merged, setting.name)?)))
        });
        let mut locked: Vec<_> = saved::editable().map(|setting| setting.name).collect();
        locked.retain(|name| saved::is_overruled(config, name));
        locked.extend(client.settings.api_key.as_ref().map(|_| "apiKey"));
        let endpoint = &client.route().await?.endpoint;
        // The status names whatever is wrong with the ledger.
        let usage = UsageReport::new(client, CHART_DAYS).await.ok();
        let days = || usage.iter().flat_map(|usage| &usage.days);
        let about = if days().any(|day| day.spend.estimated > 0 && day.spend.usd > 0.0) { "≈" } else { "" };
        let mut status = Status::new(client).await?;
        if client.settings.guard == Some(GuardMode::Enforce) && endpoint.service.is_embedded() {
            status.notices.push(EMBEDDED_NOTICE.to_owned());
        }
        Ok(Self {
            status,
            values: values.collect(),
            locked,
            services: catalog::services().iter().map(|service| (service.id, service.title)).collect(),
            models: endpoint.service.models.iter().map(|model| model.name).collect(),
            key_url: endpoint.url.clone(),
            is_key_stored: account::dsh::is_stored(client, endpoint).await,
            days: chart(client, usage.as_ref()),
            total_cost: format!("{about}{}", dollars(days().fold(0.0, |sum, day| sum + day.spend.usd))),
        })
    }
}
