//! The one status that every surface shows. `wording` says it in English.

use serde::Serialize;
use tsify::Tsify;

use super::usage::Spend;
use super::{DEFAULT_DAYS, UsageReport, compat};
use crate::client::Client;
use crate::client::caps::{Cap, Caps};
use crate::client::last_call::LastCall;
use crate::client::outbound::{self, Call};
use crate::client::route::{Considered, openclaw};
use crate::protocol::answer::Decision;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::json::Content;
use crate::protocol::message::{Message, message};
use crate::protocol::question::{Question, Request};
use crate::workflows::guard::{GuardInForce, may_come_from_content};

/// What a call would do now, and why. Nothing is sent to find out.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Status {
    pub version: String,
    pub state: Readiness,
    /// Why a call would fail before it is sent.
    #[tsify(type = "{ code: ErrorCode; message: string } | null")]
    pub problem: Option<Error>,
    /// The last call that went to this address with this key.
    pub last_call: Option<LastCall>,
    /// How the call of `jev status --test` went.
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
    /// What today's spend leaves of each cap.
    pub left: Option<Caps>,
    /// The cap that leaves no room for even the smallest call.
    pub spent_cap: Option<Cap>,
    /// Null outside a host.
    pub guard: Option<GuardInForce>,
    /// Null when spend is kept in memory.
    pub ledger: Option<String>,
    pub notices: Vec<String>,
    #[serde(skip)]
    pub(super) utc_offset_minutes: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Readiness {
    /// Nothing can be sent, and `problem` says why.
    NotReady,
    /// There is no last call.
    Untested,
    /// The last call failed.
    Failing,
    /// The last call was answered.
    Ready,
}

impl Status {
    pub async fn new(client: &Client) -> Result<Self> {
        let route = client.route().await?;
        let model = route.model(None);
        let usage = UsageReport::new(client, DEFAULT_DAYS).await;
        let today = usage.as_ref().ok().map(|usage| usage.today);
        let spent_cap = today.zip(model.as_ref().ok()).and_then(|(today, model)| {
            client.caps.first_passed(today.tally, outbound::least_reserved(route.endpoint.service, model))
        });
        let problems = [
            client.check_enabled().await.err(),
            route.key.clone().err(),
            route.address.clone().err(),
            model.clone().err(),
            usage.as_ref().err().cloned(),
            spent_cap.map(|cap| used_up(client, cap)),
        ];
        let problem = problems.into_iter().flatten().next().map(|problem| client.fitted(problem));
        let model = model.ok();

        // Whatever is wrong with the ledger is among the problems.
        let last_call = client.last_call(route).await.ok().flatten().filter(|call| speaks_for(call, model));
        let state = match (&problem, &last_call) {
            (Some(_), _) => Readiness::NotReady,
            (None, None) => Readiness::Untested,
            (None, Some(call)) if call.failure.is_some() => Readiness::Failing,
            (None, Some(_)) => Readiness::Ready,
        };
        let lasting = last_call.as_ref().and_then(|call| call.failure).filter(|&code| !may_come_from_content(code));
        let failure = problem.as_ref().map(|problem| problem.code).or(lasting);
        let guard = if client.surface().serves_agents { Some(GuardInForce::new(client, failure).await) } else { None };
        Ok(Self {
            version: crate::VERSION.to_owned(),
            state,
            problem,
            last_call,
            tested: None,
            service: route.endpoint.service.id.to_owned(),
            url: route.address.clone().unwrap_or_else(|_| route.endpoint.url.clone()),
            model: model.map(str::to_owned),
            endpoint_from: route.endpoint_origin.to_owned(),
            key_from: route.key_origin.clone(),
            sources: route.considered.clone(),
            caps: client.caps,
            today,
            left: today.map(|today| client.caps.less(today.tally)),
            spent_cap,
            guard,
            ledger: if client.storage.is_only_in_memory() { None } else { client.storage.path.clone() },
            notices: [usage.map(|usage| usage.notices).unwrap_or_default(), notices(client)].concat(),
            utc_offset_minutes: client.host.utc_offset_minutes(),
        })
    }
}

/// A service that did not take a request for one model, perhaps a misspelt one, has said nothing about another.
fn speaks_for(call: &LastCall, model: Option<&str>) -> bool {
    !matches!(call.failure, Some(ErrorCode::InvalidInput | ErrorCode::TooLarge)) || model == Some(&call.model)
}

fn used_up(client: &Client, cap: Cap) -> Error {
    let message = message!(
        "cap.spent",
        "The daily cap of {cap} leaves no room for a call today. To make room, raise {limit}.",
        limit = cap.how_set(),
        cap = client.caps.describe(cap)
    );
    Error::new(ErrorCode::Budget, message)
}

fn notices(client: &Client) -> Vec<String> {
    let mut notices = compat::conflicts(client);
    notices.extend(openclaw::taken_for_kev(&client.setup, &client.settings).map(str::to_owned));
    if client.settings.auto() {
        notices.extend(openclaw::hints_blocked(&client.setup).map(|why| format!("Skill hints are on, but {why}")));
    }
    notices.extend(client.setup.missing_features.iter().map(|feature| feature.notice_of_loss().to_owned()));
    notices
}

/// The smallest real call, which never comes from the cache. A list of models would not do: some need no key.
pub async fn test_connection(client: &Client) -> Result<Decision> {
    let request = Request::new(Content::of("Hello there."), [Question::noul("greeting", "The text is a greeting.")]);
    client.decide(&request, &Call { cache: Some(false), ..Call::of("test") }).await
}
