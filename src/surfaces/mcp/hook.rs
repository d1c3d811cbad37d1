//! The guard as a `PreToolUse` hook of Claude Code and Codex. The agent calls a tool of the running server that is not
//! listed, so the model cannot. No reply says "allow", which in Claude Code would skip the user's own approval.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tsify::Tsify;

use crate::client::Client;
use crate::client::settings::{Action, GuardMode};
use crate::client::setup::Setup;
use crate::host::Host;
use crate::protocol::error::{Error, Result};
use crate::surfaces::tools;
use crate::workflows::guard::{self, Ruling};

pub const TOOL: &str = "guard_tool_call";
/// What an agent puts before the names of this server's tools, when it has it as an entry and as a plugin.
const OWN_PREFIXES: [&str; 2] = ["mcp__jev__", "mcp__plugin_jev_jev__"];
/// The field of the form in which the user approves. An agent may accept a form with no fields by itself.
const RUN: &str = "run";

/// The arguments of `TOOL`, which the hook's entry fills in.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ToolCall {
    agent: Agent,
    tool: String,
    /// Claude Code gives the JSON text of the arguments, and Codex the arguments themselves.
    input: Value,
    #[serde(default)]
    permission_mode: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Agent {
    Claude,
    /// It has no "ask": a hook that says so has failed.
    Codex,
}

/// What the protocol adds to a call of `TOOL`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HookContext {
    can_elicit: bool,
    /// The `state` of an earlier reply, when the client comes back with the user's `response`.
    #[tsify(type = "string | undefined")]
    state: Option<String>,
    #[serde(default)]
    #[tsify(type = "unknown")]
    response: Value,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum HookReply {
    Done {
        /// What a command hook would print.
        #[tsify(type = "object")]
        output: Value,
        /// For the user, once.
        #[serde(skip_serializing_if = "Option::is_none")]
        notice: Option<String>,
    },
    Elicit {
        #[tsify(type = "object")]
        form: Value,
        state: String,
    },
}

/// `client` is an error if the settings are wrong, which must not switch an enforcing guard off.
pub async fn answer(
    host: &Rc<dyn Host>,
    setup: &Setup,
    client: Result<&Client>,
    context: HookContext,
    arguments: &str,
) -> Result<HookReply> {
    let malformed = |_| Error::invalid_input("The guard's hook is malformed. Run `jev setup` again.");
    if let Some(state) = &context.state {
        let ruling = serde_json::from_str(state).map_err(malformed)?;
        return Ok(done(guard::answered(client.ok(), ruling, outcome_of(&context.response)).await));
    }
    let call: ToolCall = serde_json::from_str(arguments).map_err(malformed)?;
    if call.is_own_and_read_only() || guard::mode(host, setup, client.clone().ok(), &call.tool).await == GuardMode::Off
    {
        return Ok(HookReply::Done { output: json!({}), notice: None });
    }
    let input = call.input.as_str().map_or_else(|| call.input.to_string(), str::to_owned);
    let mut ruling = guard::ruling(&**host, client, &call.tool, &input, call.can_ask(&context)).await;
    Ok(match (ruling.approval.take(), call.agent) {
        (Some(approval), Agent::Claude) => {
            HookReply::Done { output: decision(Action::Ask, &approval.text), notice: ruling.notice }
        }
        (Some(approval), Agent::Codex) => {
            let field = json!({ "type": "boolean", "title": "Run this call?", "default": false });
            let schema = json!({ "type": "object", "properties": { RUN: field }, "required": [RUN] });
            let form = json!({ "message": approval.text, "requestedSchema": schema });
            HookReply::Elicit { form, state: json!(ruling).to_string() }
        }
        (None, _) => done(ruling),
    })
}

/// The output of an enforcing guard when `answer` fails.
pub(super) fn when_stopped() -> Value {
    decision(Action::Deny, guard::STOPPED_REASON)
}

impl ToolCall {
    fn is_own_and_read_only(&self) -> bool {
        let name = OWN_PREFIXES.iter().find_map(|prefix| self.tool.strip_prefix(prefix));
        tools::for_any_client().any(|tool| tool.is_read_only && Some(tool.name) == name)
    }

    /// Codex's word for the approval policy "never" is `bypassPermissions`.
    fn can_ask(&self, context: &HookContext) -> bool {
        match (self.agent, &*self.permission_mode) {
            (_, "dontAsk") | (Agent::Codex, "bypassPermissions") => false,
            (Agent::Claude, _) => true,
            (Agent::Codex, _) => context.can_elicit,
        }
    }
}

/// Only a form that was filled in makes a label, since an agent may decline or cancel without showing it to anybody.
fn outcome_of(response: &Value) -> &'static str {
    match (response["action"].as_str(), response["content"][RUN].as_bool()) {
        (Some("accept"), Some(true)) => "allowed-once",
        (Some("accept"), Some(false)) => "rejected",
        _ => "cancelled",
    }
}

fn done(Ruling { action, reason, notice, .. }: Ruling) -> HookReply {
    let output = if action == Action::Allow { json!({}) } else { decision(Action::Deny, &reason) };
    HookReply::Done { output, notice }
}

fn decision(action: Action, reason: &str) -> Value {
    json!({
        "hookSpecificOutput": { "hookEventName": "PreToolUse", "permissionDecision": action, "permissionDecisionReason": reason }
    })
}
