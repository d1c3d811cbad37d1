use std::fmt;

use serde::Serialize;
use tsify::Tsify;

use super::UsageReport;
use super::usage::Spend;
use crate::client::Client;
use crate::client::caps::Caps;
use crate::client::outbound::Call;
use crate::client::route::{Considered, openclaw};
use crate::protocol::answer::Decision;
use crate::protocol::error::{Error, Result};
use crate::protocol::json::Content;
use crate::protocol::message::Message;
use crate::protocol::question::{Question, Request};
use crate::protocol::text::{plain, table};

/// What a call would do now, and why. Nothing is sent, so it does not say that a key works.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Status {
    pub version: String,
    /// Why a call would fail before it is sent.
    #[tsify(type = "{ code: ErrorCode; message: string } | null")]
    pub problem: Option<Error>,
    /// How a real call went, if one was made.
    pub tested: Option<String>,
    pub service: String,
    pub url: String,
    pub model: Option<String>,
    pub endpoint_from: String,
    #[tsify(type = "string | null")]
    pub key_from: Option<Message>,
    /// Every place that can name an endpoint or hold a key, in order of precedence.
    pub sources: Vec<Considered>,
    pub caps: Caps,
    pub today: Option<Spend>,
    /// Null when spend is kept in memory.
    pub ledger: Option<String>,
    pub notices: Vec<String>,
    #[serde(skip)]
    headline: String,
}

impl Status {
    pub async fn new(client: &Client) -> Result<Self> {
        let route = client.route().await?;
        let model = route.model(None);
        let usage = UsageReport::new(client, super::DEFAULT_DAYS).await;
        let enabled = client.check_enabled().await;
        let problems = [
            enabled.as_ref().err(),
            route.key.as_ref().err(),
            route.address.as_ref().err(),
            model.as_ref().err(),
            usage.as_ref().err(),
        ];
        let problem = problems.into_iter().flatten().next().cloned();
        let usage = usage.ok();
        let mut notices = usage.as_ref().map(|usage| usage.notices.clone()).unwrap_or_default();
        notices.extend(super::compat::conflicts(client));
        if client.settings.auto() {
            notices
                .extend(openclaw::hints_blocked(&client.setup).map(|why| format!("The setting auto is on, but {why}")));
        }
        notices.extend(client.setup.missing_features.iter().map(|feature| feature.notice_of_loss().to_owned()));
        Ok(Self {
            version: crate::VERSION.to_owned(),
            problem,
            tested: None,
            service: route.endpoint.service.id.to_owned(),
            url: route.address.clone().unwrap_or_else(|_| route.endpoint.url.clone()),
            model: model.ok().map(str::to_owned),
            endpoint_from: route.endpoint_origin.to_owned(),
            key_from: route.key_origin.clone(),
            sources: route.considered.clone(),
            caps: client.caps,
            today: usage.as_ref().map(|usage| usage.today),
            ledger: if client.storage.is_only_in_memory() { None } else { client.storage.path.clone() },
            headline: usage.as_ref().map_or("unknown".to_owned(), UsageReport::headline),
            notices,
        })
    }

    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let facts = [
            ("Service", Some(format!("{}, chosen by {}", self.service, self.endpoint_from))),
            ("Address", Some(self.url.clone()).filter(|url| !url.is_empty())),
            ("Model", self.model.clone()),
            ("Key", Some(self.key_from.as_ref().map_or("none".to_owned(), |origin| format!("from {origin}")))),
            ("Today", Some(self.headline.clone())),
            ("Ledger", self.ledger.clone()),
            ("Version", Some(self.version.clone())),
        ];
        facts.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.problem, &self.tested) {
            (Some(problem), _) => writeln!(out, "Not ready. {}", problem.message)?,
            (None, Some(tested)) => writeln!(out, "Ready. A test call was answered: {tested}.")?,
            (None, None) => writeln!(out, "Configured, and not tested.")?,
        }
        self.notices.iter().try_for_each(|notice| writeln!(out, "{}", plain(notice)))?;
        let facts: Vec<_> = self.facts().into_iter().map(|(name, value)| vec![name.to_owned(), value]).collect();
        let numbered =
            |(at, place): (usize, &Considered)| vec![format!("{}. {}", at + 1, place.source), place.found.clone()];
        let sources: Vec<_> = self.sources.iter().enumerate().map(numbered).collect();
        write!(
            out,
            "\n{}\nThe first place to name an endpoint or hold its key decides, and a key goes only to its own endpoint:\n{}",
            table("ll", &facts),
            table("ll", &sources)
        )
    }
}

/// The smallest real call, which never comes from the cache. A list of models would not do: some need no key.
pub async fn test_connection(client: &Client) -> Result<Decision> {
    let request = Request::new(Content::of("Hello there."), [Question::noul("greeting", "The text is a greeting.")]);
    client.decide(&request, &Call { cache: Some(false), ..Call::of("test") }).await
}
