use serde::Serialize;
use serde_json::{Map, Value};
use tsify::Tsify;

use super::account;
use crate::client::saved_settings::SavedSettings;
use crate::client::settings::{self, COUNT, DOLLARS, SWITCH, Settings, configured, is_overruled};
use crate::client::{Client, saved_settings};
use crate::protocol::catalog;
use crate::protocol::error::Result;
use crate::protocol::text::dollars;
use crate::surfaces::render::{PageFailure, Wording};
use crate::workflows::status::{ChartDay, DEFAULT_DAYS, Status, UsageReport, chart, dollars_left};

/// What the settings page shows.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub status: Status,
    /// The status's problem and the origin of its key, for the page to translate.
    pub problem: Option<PageFailure>,
    pub key_from: Option<Wording>,
    /// The settings that are given, on the page or in the host's configuration.
    #[tsify(type = "Record<string, string | number | boolean | undefined>")]
    pub values: Map<String, Value>,
    /// Those that the host's configuration decides.
    pub locked: Vec<&'static str>,
    /// Each service's id and title. The user's own address is among them once there is one.
    pub services: Vec<(&'static str, &'static str)>,
    pub models: Vec<&'static str>,
    /// The address to which a key entered now would belong. Empty if there is none.
    pub key_url: String,
    pub is_key_stored: bool,
    /// Every day of the period, oldest first.
    pub days: Vec<ChartDay>,
    pub total_cost: String,
    pub usd_left: String,
}

/// A setting may be spelt "yes", "Enforce" or "1,000". This is what the core takes that to mean, or else the value as it is.
pub(super) fn as_read(name: &str, value: &Value) -> Value {
    let (Some(setting), Some(text)) = (settings::named(name), value.as_str()) else { return value.clone() };
    let schema = (setting.schema)();
    let read = match schema["type"].as_str() {
        Some("boolean") => (SWITCH.read)(value).map(Value::from),
        Some("integer") => (COUNT.read)(value).map(Value::from),
        Some("number") => (DOLLARS.read)(value).map(Value::from),
        _ => schema["enum"].is_array().then(|| text.trim().to_ascii_lowercase().into()),
    };
    let is_valid = Settings::read(&Map::from_iter([(name.to_owned(), value.clone())])).is_ok();
    read.filter(|_| is_valid).unwrap_or_else(|| value.clone())
}

impl View {
    pub async fn new(client: &Client) -> Result<Self> {
        let config = &client.setup.settings;
        let saved = SavedSettings::new(client.machine()?, &client.variables);
        let merged = saved.under(config)?;
        let values = saved_settings::editable().filter_map(|setting| {
            Some((setting.name.to_owned(), as_read(setting.name, configured(&merged, setting.name)?)))
        });
        let mut locked: Vec<_> = saved_settings::editable().map(|setting| setting.name).collect();
        locked.retain(|name| is_overruled(config, name));
        locked.extend(client.settings.api_key.as_ref().map(|_| "apiKey"));
        let endpoint = &client.route().await?.endpoint;
        // The status names whatever is wrong with the ledger.
        let usage = UsageReport::new(client, DEFAULT_DAYS).await.ok();
        let days = || usage.iter().flat_map(|usage| &usage.days);
        let about = if days().any(|day| day.spend.estimated > 0 && day.spend.usd > 0.0) { "≈" } else { "" };
        let status = Status::new(client).await?;
        let own = catalog::custom();
        let has_own = endpoint.service.id == own.id || saved.has_set_aside(own.id)?;
        let services = catalog::services().iter().chain(has_own.then_some(own));
        Ok(Self {
            problem: status.problem.as_ref().map(PageFailure::from),
            key_from: status.key_from.as_ref().map(Wording::from),
            usd_left: dollars_left(status.left.map_or(0.0, |left| left.usd)),
            status,
            values: values.collect(),
            locked,
            services: services.map(|service| (service.id, service.title)).collect(),
            models: endpoint.service.models.iter().map(|model| model.name).collect(),
            key_url: endpoint.url.clone(),
            is_key_stored: account::is_stored(client, endpoint).await,
            days: chart(client, usage.as_ref()),
            total_cost: format!("{about}{}", dollars(days().fold(0.0, |sum, day| sum + day.spend.usd))),
        })
    }
}
