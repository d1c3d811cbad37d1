use std::fmt;

use serde::Serialize;
use serde_json::Value;
use tsify::Tsify;

use crate::client::route::Route;
use crate::client::{Client, outbound};
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::text::{shortened, table};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ModelInfo {
    pub name: String,
    pub description: String,
    /// For input tokens. Null when unknown.
    pub usd_per_million: Option<f64>,
    /// The most that the state and the longest question may hold. Null when unknown.
    pub state_tokens: Option<u32>,
    /// The service itself listed it just now. TypeSafe lists only its aliases.
    pub listed: bool,
}

/// What the service lists, together with what our catalog knows of it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Models {
    pub service: String,
    pub default_model: String,
    pub models: Vec<ModelInfo>,
    /// When prices and limits were last compared with `source`.
    pub checked: String,
    pub source: String,
    /// Why the service's own list is missing.
    pub unlisted_because: Option<String>,
}

impl Models {
    pub async fn new(client: &Client) -> Result<Self> {
        let route = client.route().await?;
        let service = route.endpoint.service;
        let (listed, unlisted_because) = match ask_service(client, route).await {
            Ok(listed) => (listed, None),
            Err(error) => (Vec::new(), Some(client.fitted(error).message)),
        };
        let known = service.models.iter().map(|model| (model.name.to_owned(), model.description.to_owned()));
        let unlisted: Vec<_> = known.filter(|(name, _)| listed.iter().all(|(other, _)| other != name)).collect();
        let describe = |is_listed| {
            move |(name, description): (String, String)| ModelInfo {
                usd_per_million: service.price_of(&name),
                state_tokens: service.limits_of(&name).state_tokens,
                name,
                description,
                listed: is_listed,
            }
        };
        Ok(Self {
            service: service.id.to_owned(),
            default_model: route.model(None)?.to_owned(),
            models: listed.into_iter().map(describe(true)).chain(unlisted.into_iter().map(describe(false))).collect(),
            checked: service.checked.to_owned(),
            source: service.source.to_owned(),
            unlisted_because,
        })
    }
}

/// Names and descriptions, from TypeSafe's `{models: [{name}]}` or the more common `{data: [{id}]}`.
async fn ask_service(client: &Client, route: &Route) -> Result<Vec<(String, String)>> {
    let Some(root) = route.endpoint.url.strip_suffix("/systemone") else { return Ok(Vec::new()) };
    let url = format!("{root}/models{}", route.endpoint.service.models_query);
    let body: Value = serde_json::from_slice(&outbound::get(client, route, &url).await?).unwrap_or_default();
    let entries = body["models"].as_array().or(body["data"].as_array());
    let entries =
        entries.ok_or_else(|| Error::new(ErrorCode::InvalidResponse, format!("{url} is not a list of models.")))?;
    let read = |entry: &Value| {
        let name = entry["id"].as_str().or(entry["name"].as_str())?;
        Some((name.to_owned(), entry["description"].as_str().unwrap_or_default().to_owned()))
    };
    Ok(entries.iter().filter_map(read).collect())
}

impl fmt::Display for Models {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = vec![["model", "$ a million", "tokens", ""].map(str::to_owned).to_vec()];
        rows.extend(self.models.iter().map(|model| {
            vec![
                format!("{}{}", model.name, if model.name == self.default_model { " (default)" } else { "" }),
                model.usd_per_million.map_or("?".to_owned(), |price| price.to_string()),
                model.state_tokens.map_or("?".to_owned(), |tokens| tokens.to_string()),
                shortened(&model.description, 70),
            ]
        }));
        write!(out, "{}\nPrices and limits are from {} on {}.\n", table("lrrl", &rows), self.source, self.checked)?;
        self.unlisted_because.iter().try_for_each(|reason| writeln!(out, "The service's own list is missing. {reason}"))
    }
}
