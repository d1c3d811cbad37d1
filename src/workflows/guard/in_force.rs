//! What the guard does now, which is not always what its setting says.

use std::fmt;

use serde::Serialize;
use tsify::Tsify;

use super::{UNCALIBRATED_NOTICE, assess, on_failure, route_in_time};
use crate::client::Client;
use crate::client::settings::{Action, GuardMode};
use crate::protocol::error::ErrorCode;

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct GuardInForce {
    pub mode: GuardMode,
    /// Why that is less than the setting asks for.
    pub weakened_by: Option<Weakening>,
    /// What an enforcing guard does with each call, while something keeps it from judging any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub unjudged_calls: Option<Action>,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Weakening {
    /// The whole plugin is switched off, if only for this session.
    Disabled,
    UncalibratedModel,
}

impl GuardInForce {
    /// `failure` is how a call would end now, if it is known to fail.
    pub async fn new(client: &Client, failure: Option<ErrorCode>) -> Self {
        let is_disabled = client.check_enabled().await.is_err_and(|error| error.code == ErrorCode::Disabled);
        let is_uncalibrated = async || {
            route_in_time(client, &assess::call(client)).await.is_ok_and(|route| route.endpoint.service.uncalibrated)
        };
        let (mode, weakened_by) = match client.settings.guard() {
            GuardMode::Shadow | GuardMode::Enforce if is_disabled => (GuardMode::Off, Some(Weakening::Disabled)),
            GuardMode::Enforce if is_uncalibrated().await => (GuardMode::Shadow, Some(Weakening::UncalibratedModel)),
            mode => (mode, None),
        };
        let unjudged_calls = match (mode, failure) {
            (GuardMode::Enforce, Some(code)) => Some(on_failure(client, code)),
            _ => None,
        };
        Self { mode, weakened_by, unjudged_calls }
    }
}

impl fmt::Display for GuardInForce {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match (self.weakened_by, self.mode) {
            (Some(Weakening::Disabled), _) => "The guard is judging no calls, because jev-decisions is switched off.",
            (Some(Weakening::UncalibratedModel), _) => UNCALIBRATED_NOTICE,
            (None, GuardMode::Off) => "The guard is off.",
            (None, GuardMode::Shadow) => "The guard is in shadow mode, and only records.",
            (None, GuardMode::Enforce) => match self.unjudged_calls {
                None => "The guard is enforcing.",
                Some(Action::Ask) => "The guard is enforcing, but cannot judge now, so it asks about every call.",
                Some(Action::Deny) => "The guard is enforcing, but cannot judge now, so it denies every call.",
                Some(Action::Allow) => "The guard cannot judge now, so it lets every call run.",
            },
        })
    }
}
