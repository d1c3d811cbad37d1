//! The plugin's files, in each agent's format.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::owned::{Files, json_file};
use super::server::SKILL;
use super::{Agent, Server};
use crate::client::settings::GuardMode;
use crate::client::{Client, compat};
use crate::protocol::{catalog, json};
use crate::surfaces::mcp::{NAME, hook};

/// The marketplace through which Codex installs the plugin.
pub(super) const MARKETPLACE: &str = "jev-decisions";
/// A bulk run can take long, and Codex does not extend its wait for progress.
const CODEX_TOOL_SECONDS: u32 = 3600;
/// What the server reads, besides keys and caps.
const VARIABLES: &str = "JEV_HOME JEV_SERVICE JEV_MODEL_DIR TYPESAFE_BASE_URL TYPESAFE_DEFAULT_MODEL CLOUDFLARE_ACCOUNT_ID \
    HF_ENDPOINT NODE_EXTRA_CA_CERTS CODEX_HOME http_proxy https_proxy no_proxy HTTP_PROXY HTTPS_PROXY NO_PROXY";

pub(super) fn files(agent: Agent, client: &Client, server: &Server, skill: Vec<u8>) -> Files {
    let mut entry = json::to_value(server);
    let mut files = Files::from([(SKILL.to_owned(), skill)]);
    match agent {
        Agent::Claude => files.extend(manifests(agent, client, entry)),
        Agent::Codex => {
            entry["env_vars"] = json!(variables_to_pass());
            entry["tool_timeout_sec"] = CODEX_TOOL_SECONDS.into();
            files.extend(manifests(agent, client, entry));
            // Codex copies the plugin's folder, so the server lies beside that.
            files = files.into_iter().map(|(name, content)| (format!("plugin/{name}"), content)).collect();
            let plugins = [json!({ "name": NAME, "source": "./plugin" })];
            let marketplace = json!({ "name": MARKETPLACE, "owner": { "name": MARKETPLACE }, "plugins": plugins });
            files.extend([json_file(".claude-plugin/marketplace.json", &marketplace)]);
        }
        Agent::OpenCode => files.extend([("../plugins/jev-decisions.js".to_owned(), opencode_module(server).into())]),
    }
    files
}

/// Claude Code's format, which Codex also reads.
fn manifests(agent: Agent, client: &Client, entry: Value) -> Files {
    let description = "Typed decisions from System One models. Written by `jev setup`, which also removes it.";
    let manifest = json!({ "name": NAME, "version": crate::VERSION, "description": description });
    let hooks = hook(agent, client.settings.guard())
        .map(|hook| json!({ "hooks": { "PreToolUse": [{ "matcher": "*", "hooks": [hook] }] } }));
    let mut files = Files::from([json_file(".mcp.json", &json!({ "mcpServers": { NAME: entry } }))]);
    files.extend(hooks.map(|hooks| json_file("hooks/hooks.json", &hooks)));
    files.extend([json_file(".claude-plugin/plugin.json", &manifest)]);
    files
}

fn hook(agent: Agent, mode: GuardMode) -> Option<Value> {
    let seconds = match (mode, agent) {
        (GuardMode::Off, _) => return None,
        (GuardMode::Shadow, _) => 5,
        // There a person answers the guard's question while the hook waits.
        (GuardMode::Enforce, Agent::Codex) => 600,
        (GuardMode::Enforce, _) => 30,
    };
    let mut hook = json!({
        "type": "mcp_tool",
        "server": if agent == Agent::Claude { format!("plugin:{NAME}:{NAME}") } else { NAME.to_owned() },
        "tool": hook::TOOL,
        "input": {
            "agent": agent,
            "tool": "${tool_name}",
            "input": "${tool_input}",
            "permissionMode": "${permission_mode}",
        },
        "timeout": seconds,
    });
    if mode == GuardMode::Enforce {
        hook["onFailure"] = "block".into();
    }
    Some(hook)
}

/// Codex gives a server only the variables that its entry names.
fn variables_to_pass() -> BTreeSet<String> {
    let keys = catalog::services().iter().flat_map(|service| service.key_variables.iter().copied());
    let caps = ["JEV"]
        .into_iter()
        .chain(compat::CAP_PREFIXES)
        .flat_map(|prefix| ["REQUESTS", "INPUT_TOKENS", "USD"].map(|unit| format!("{prefix}_MAX_{unit}_PER_DAY")));
    let names = keys.chain(VARIABLES.split_whitespace());
    names
        .chain(compat::ENABLED_VARIABLES)
        .chain(compat::KEY_FILES.map(|(folder, ..)| folder))
        .map(str::to_owned)
        .chain(caps)
        .collect()
}

fn opencode_module(server: &Server) -> String {
    let command: Vec<_> = [&server.command].into_iter().chain(&server.args).collect();
    let entry = json!({ "type": "local", "command": command, "environment": server.env });
    format!(
        r#"// Written by `jev setup opencode`, which also removes it.
import {{ fileURLToPath }} from "node:url";

const server = {entry:#};
const skills = fileURLToPath(new URL("../jev-decisions/skills", import.meta.url));

export const JevDecisions = async () => ({{
  async config(config) {{
    // An entry with no type only switches a server on or off.
    const name = config.mcp?.{NAME}?.type ? "jev-decisions" : "{NAME}";
    config.mcp = {{ ...config.mcp, [name]: {{ ...server, enabled: config.mcp?.[name]?.enabled }} }};
    config.skills = {{ ...config.skills, paths: [...(config.skills?.paths ?? []), skills] }};
  }},
}});
"#
    )
}
