//! How an agent starts the MCP server.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::Programs;
use super::owned::{FILE_BYTES, Files};
use crate::client::Client;
use crate::client::fs::{extension, files};
use crate::client::variables::LOADS_CODE;
use crate::protocol::error::{Error, Result};
use crate::surfaces::flags;

/// Where the copy of the package goes, in our folder.
pub(super) const COPY: &str = "server/";
pub(super) const LAUNCHER: &str = "start.mjs";

/// An entry of `mcpServers`. Both paths are absolute, since a project can set PATH.
#[derive(Serialize)]
pub(super) struct Server {
    pub command: String,
    pub args: Vec<String>,
    pub env: IndexMap<&'static str, String>,
}

impl Server {
    pub fn new(client: &Client, programs: &Programs<'_>, script: String) -> Result<Self> {
        let flags = with_caps(client).into_iter().map(|(name, value)| flags::spelled(&name, &value));
        // An entry's variables win over a project's, and these act before any code of ours could check them.
        let mut env: IndexMap<_, _> = LOADS_CODE.iter().map(|name| (*name, String::new())).collect();
        // Node itself may need this one to start.
        env.extend(client.variables.own("LD_LIBRARY_PATH").map(|folders| ("LD_LIBRARY_PATH", folders)));
        if client.variables.own("JEV_HOME").is_some() {
            env.insert("JEV_HOME", client.variables.data_folder(client.machine()?));
        }
        let args = [script, "mcp".to_owned()].into_iter().chain(flags).collect();
        Ok(Self { command: programs.lasting_node(), args, env })
    }

    pub fn flags(&self) -> &[String] {
        &self.args[2..]
    }

    /// Starts it as a client would, and gives the names of its tools.
    pub async fn list_tools(&self, programs: &Programs<'_>) -> Result<Vec<String>> {
        let client = json!({ "name": "jev-setup", "version": crate::VERSION });
        let greeting = json!({ "protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client });
        let input = [
            json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": greeting }),
            json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }),
            json!({ "jsonrpc": "2.0", "id": 2, "method": "tools/list" }),
        ];
        let input: String = input.iter().map(|message| format!("{message}\n")).collect();
        let arguments: Vec<_> = self.args.iter().map(String::as_str).collect();
        let exit = programs.run(&self.command, &arguments, &input).await?;

        let names = |reply: Value| {
            reply["result"]["tools"].as_array()?.iter().map(|tool| Some(tool["name"].as_str()?.to_owned())).collect()
        };
        let replies = serde_json::Deserializer::from_slice(&exit.output).into_iter().map_while(|reply| reply.ok());
        // It lists its tools before it reads its flags, so only the exit code shows that it took those.
        replies.filter(|_| exit.code == 0).find_map(names).ok_or_else(|| {
            let said = format!("The server did not answer, and ended with code {}. {}", exit.code, exit.complaint);
            Error::configuration(said.trim_end().to_owned())
        })
    }
}

/// The settings, and any stricter cap that is only in the user's shell, where a project could overwrite it.
fn with_caps(client: &Client) -> Map<String, Value> {
    let (caps, mut settings) = (client.caps, client.setup.settings.clone());
    let caps = [
        ("maxRequestsPerDay", caps.requests.map(Value::from)),
        ("maxInputTokensPerDay", caps.input_tokens.map(Value::from)),
        ("maxUsdPerDay", (caps.usd < client.settings.max_usd_per_day()).then(|| caps.usd.into())),
    ];
    settings.extend(caps.into_iter().filter_map(|(name, cap)| Some((name.to_owned(), cap?))));
    settings
}

/// A copy of the package, and the script that starts it. Where it runs from now may be a cache of npx, or be uninstalled,
/// and an enforcing guard whose server is gone would block every call.
pub(super) fn files(programs: &Programs<'_>) -> Result<Files> {
    let (machine, folder) = (programs.machine, &programs.own.folder);
    let mut copy = Files::new();
    // The library's build for bundlers holds the core a second time.
    let is_needed = |name: &&String| matches!(&*extension(name), "js" | "wasm" | "br") && *name != "bundled.js";
    for name in files::names_in(machine, folder)?.iter().filter(is_needed) {
        copy.insert(
            format!("{COPY}{name}"),
            files::read_bytes(machine, &machine.resolve_path(folder, name), FILE_BYTES)?,
        );
    }
    copy.insert(format!("{COPY}package.json"), br#"{ "type": "module" }"#.into());
    let launcher = match programs.installed().map(Value::from) {
        None => format!("import \"./{COPY}jev.js\";\n"),
        Some(installed) => format!(
            r#"import {{ existsSync }} from "node:fs";
import {{ pathToFileURL }} from "node:url";

const installed = {installed};
await import(existsSync(installed) ? pathToFileURL(installed).href : "./{COPY}jev.js");
"#
        ),
    };
    copy.insert(LAUNCHER.to_owned(), launcher.into_bytes());
    Ok(copy)
}

pub(super) const SKILL: &str = "skills/typed-decisions/SKILL.md";

pub(super) fn skill(programs: &Programs<'_>) -> Result<Vec<u8>> {
    files::read_bytes(programs.machine, &programs.machine.resolve_path(&programs.own.folder, SKILL), FILE_BYTES)
}
