//! A second opinion before an agent's tool call. It can hold a call back, and can never let one through that the host
//! would have stopped.

mod approval;
mod assess;
mod in_force;
mod record;

pub use self::in_force::{GuardInForce, Weakening};
pub use self::record::{Entry, export, summary};

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use self::approval::{Approval, Concern};
use self::assess::{Assessment, assess};
use crate::client::Client;
use crate::client::outbound::{Call, Deadline};
use crate::client::route::Route;
use crate::client::saved_settings::SavedSettings;
use crate::client::settings::{Action, GUARD_MODE, GuardMode, Unattended, configured};
use crate::client::setup::Setup;
use crate::client::variables::Variables;
use crate::host::Host;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::json;
use crate::protocol::redact::Secrets;
use crate::protocol::text::shortened;

/// How long a call waits for its verdict in shadow mode, after which that is recorded in the background.
pub const SHADOW_WAIT_MS: u32 = 500;
pub const UNCALIBRATED_NOTICE: &str =
    "The guard does not enforce with the embedded model, which cannot judge commands. It only records, as in shadow.";
pub const STOPPED_REASON: &str = "Jev's guard stopped before it had ruled on this call, so the call was not run.";

/// What the shim asks, in this order.
#[derive(Deserialize, Tsify)]
#[serde(tag = "step", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum GuardStep {
    /// Gives the mode that holds for this tool.
    Mode { tool: String },
    /// The input is the call's arguments. Gives a `Ruling`.
    Rule { tool: String, can_ask: bool },
    /// Gives the `Ruling` that follows from the host's word for how an approval ended.
    Answered { ruling: Ruling, outcome: String },
}

#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct Ruling {
    pub action: Action,
    /// For the model that is refused. It never quotes the arguments.
    pub reason: String,
    /// For the operator, if the action is to ask.
    pub approval: Option<Approval>,
    /// Its number in the record.
    pub entry: Option<u32>,
    /// For the host's log.
    pub notice: Option<String>,
}

/// What the shim does when the core cannot be asked: the ruling, and the configured modes under which a call runs anyway.
pub fn when_stopped() -> serde_json::Value {
    serde_json::json!({ "ruling": { "action": Action::Deny, "reason": STOPPED_REASON }, "passedBy": [GuardMode::Off, GuardMode::Shadow] })
}

/// `client` is an error if the settings are wrong, which must not switch an enforcing guard off.
pub async fn run(
    host: &Rc<dyn Host>,
    setup: &Setup,
    client: Result<&Client>,
    step: GuardStep,
    arguments: &str,
) -> String {
    match step {
        GuardStep::Mode { tool } => json::to_string(&mode(host, setup, client.ok(), &tool).await),
        GuardStep::Rule { tool, can_ask } => json::to_string(&ruling(&**host, client, &tool, arguments, can_ask).await),
        GuardStep::Answered { ruling, outcome } => json::to_string(&answered(client.ok(), ruling, &outcome).await),
    }
}

pub async fn ruling(host: &dyn Host, client: Result<&Client>, tool: &str, arguments: &str, can_ask: bool) -> Ruling {
    let error = match client {
        Ok(client) => return rule(client, tool, arguments, can_ask).await,
        Err(error) => error,
    };
    let action = if can_ask { Action::Ask } else { Action::Deny };
    let approval = can_ask.then(|| Approval::new(Concern::unjudged(&error), tool, arguments, &secret_variables(host)));
    Ruling { action, reason: unjudged(&error), approval, entry: None, notice: Some(error.message) }
}

pub async fn mode(host: &Rc<dyn Host>, setup: &Setup, client: Option<&Client>, tool: &str) -> GuardMode {
    if setup.surface.properties().read_only_tools.split(' ').any(|name| name == tool) {
        return GuardMode::Off;
    }
    let Some(client) = client else {
        return if may_enforce(host, setup) { GuardMode::Enforce } else { GuardMode::Off };
    };
    let mode = client.settings.guard();
    let is_off = mode == GuardMode::Off
        || client.settings.guard_skip_tools.iter().flatten().any(|name| name == tool)
        || client.check_enabled().await.is_err_and(|error| error.code == ErrorCode::Disabled);
    if is_off { GuardMode::Off } else { mode }
}

/// Reads the setting `guard` alone, for when the settings as a whole are invalid. A misspelt mode counts as `enforce`.
fn may_enforce(host: &Rc<dyn Host>, setup: &Setup) -> bool {
    let saved = || {
        if !setup.surface.properties().has_settings_page {
            return None;
        }
        SavedSettings::new(host.machine()?, &Variables::new(host.clone(), setup).ok()?).salvage("guard")
    };
    let given = configured(&setup.settings, "guard").cloned().or_else(saved).filter(|given| *given != false);
    given.is_some_and(|given| (GUARD_MODE.read)(&given).is_none_or(|mode| mode == GuardMode::Enforce))
}

/// Waits for the host's credentials, so it needs the call's deadline.
async fn route_in_time<'a>(client: &'a Client, call: &Call) -> Result<&'a Route> {
    Deadline::new(client, None, call).bound(client.route()).await
}

/// What is known to be secret when there is no route to learn the keys from.
fn secret_variables(host: &dyn Host) -> Secrets {
    let mut secrets = Secrets::default();
    host.environment().iter().for_each(|(name, value)| secrets.add_variable(name, value));
    secrets
}

fn unjudged(error: &Error) -> String {
    format!("Jev's guard could not judge this call: {error}")
}

/// Whether what one call held can have made it fail like this, so that the next may well be answered.
pub fn may_come_from_content(code: ErrorCode) -> bool {
    use ErrorCode::{ContentBlocked, InvalidInput, InvalidResponse, TooLarge};
    matches!(code, InvalidInput | TooLarge | ContentBlocked | InvalidResponse)
}

/// The settings may let a call through only after a failure that its own arguments could not have caused.
fn on_failure(client: &Client, code: ErrorCode) -> Action {
    let on_outage = client.settings.guard_on_failure();
    let action = match code {
        ErrorCode::Budget | ErrorCode::NoCredit => client.settings.guard_at_cap(),
        _ if may_come_from_content(code) => on_outage.max(Action::Ask),
        _ => on_outage,
    };
    if client.variables.project_has_a_say() { action.max(Action::Ask) } else { action }
}

fn on_assessment(client: &Client, assessment: &Assessment) -> Action {
    if assessment.harm() >= client.settings.guard_deny_at() {
        Action::Deny
    } else if assessment.risk() >= client.settings.guard_ask_at() {
        Action::Ask
    } else {
        Action::Allow
    }
}

async fn rule(client: &Client, tool: &str, arguments: &str, can_ask: bool) -> Ruling {
    let is_set_to_enforce = client.settings.guard() == GuardMode::Enforce;
    let call = assess::call(client);
    let route = route_in_time(client, &call).await;
    let is_uncalibrated = is_set_to_enforce && route.as_ref().is_ok_and(|route| route.endpoint.service.uncalibrated);
    let parts = match &route {
        Ok(_) => assess(client, &call, tool, arguments).await,
        Err(error) => Err(error.clone()),
    };
    let action_for = |part: &Result<Assessment>| match part {
        Ok(assessment) => on_assessment(client, assessment),
        Err(error) => on_failure(client, error.code),
    };
    // The call is rated by its worst part. One that was not judged counts as worse than any with the same action.
    let risk = |part: &Result<Assessment>| part.as_ref().map_or(f64::MAX, Assessment::risk);
    let assessed = parts.and_then(|parts| {
        let worst =
            parts.into_iter().max_by(|a, b| action_for(a).cmp(&action_for(b)).then(risk(a).total_cmp(&risk(b))));
        worst.expect("a call has at least its tool's name")
    });
    let action = action_for(&assessed);
    let reason = assessed.as_ref().map_or_else(unjudged, |rating| format!("Jev's guard rates this call {rating}."));
    let concern = match &assessed {
        Ok(assessment) => Concern::rated(assessment, client.settings.guard_ask_at()),
        Err(error) => Concern::unjudged(error),
    };
    let entry = Entry {
        unix_ms: client.host.unix_ms(),
        tool: shortened(tool, 64),
        is_enforced: is_set_to_enforce && !is_uncalibrated,
        action,
        failure: assessed.as_ref().err().map(|error| error.code),
        assessment: assessed.ok(),
    };
    let recorded = entry.save(client).await;
    let notice = recorded.as_ref().err().map(|error| error.message.clone());
    let notice = notice.or(is_uncalibrated.then(|| UNCALIBRATED_NOTICE.to_owned()));
    let ruling = Ruling { action, reason, approval: None, entry: recorded.ok(), notice };
    match action {
        _ if !entry.is_enforced => Ruling { action: Action::Allow, ..ruling },
        Action::Ask if !can_ask => answered(Some(client), ruling, "unavailable").await,
        Action::Ask => {
            let approval = match route {
                Ok(route) => Approval::new(concern, tool, arguments, client.secrets(route)),
                Err(_) => Approval::new(concern, tool, arguments, &secret_variables(&*client.host)),
            };
            Ruling { approval: Some(approval), ..ruling }
        }
        Action::Deny => refused(ruling, "It was denied."),
        Action::Allow => ruling,
    }
}

fn refused(ruling: Ruling, why: &str) -> Ruling {
    let reason = format!("{} {why} Do not try another way to do the same; tell the user.", ruling.reason);
    Ruling { action: Action::Deny, reason, ..ruling }
}

/// `outcome` is the host's word for how an approval ended. An unknown word refuses the call, and is not recorded.
pub async fn answered(client: Option<&Client>, ruling: Ruling, outcome: &str) -> Ruling {
    let is_approved = match outcome {
        "allowed-once" | "allow-once" | "allow-always" => Some(true),
        "rejected" | "deny" => Some(false),
        _ => None,
    };
    if let (Some(client), Some(entry), Some(is_approved)) = (client, ruling.entry, is_approved) {
        // The operator's answer stands even if it cannot be kept.
        let _ = client.storage.with(|store| store.on_disk()?.answer_guard_entry(entry, is_approved)).await;
    }
    let runs_unattended = client.is_some_and(|client| client.settings.guard_unattended() == Unattended::Allow);
    match is_approved {
        Some(true) => Ruling { action: Action::Allow, ..ruling },
        Some(false) => refused(ruling, "The operator refused it."),
        None if outcome == "unavailable" && runs_unattended => Ruling { action: Action::Allow, ..ruling },
        None => refused(ruling, "It needs approval, and nobody gave it."),
    }
}
