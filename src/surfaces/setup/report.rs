//! What is set up, or would be.

use std::fmt;

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

use super::codex::{self, Named};
use super::owned::{FILE_BYTES, Files, RECORD, Record};
use super::server::{COPY, SKILL};
use super::{Agent, Folder, Programs, Server};
use crate::client::Client;
use crate::client::fs::files;
use crate::client::settings::{Action, GuardMode, Settings};
use crate::protocol::error::Result;
use crate::protocol::json;
use crate::protocol::text::plain;
use crate::surfaces::flags;
use crate::surfaces::mcp::NAME;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Installed {
    agent: Agent,
    folder: String,
    /// Null if the record cannot be read.
    guard: Option<GuardMode>,
    /// The flags that a later setup keeps, apart from the guard's mode.
    options: Vec<String>,
    /// What only the user can do before it works.
    steps: Vec<String>,
    /// Only from `jev setup`, which starts the server.
    #[serde(skip_serializing_if = "Option::is_none")]
    server: Option<Started>,
}

#[derive(Serialize)]
struct Started {
    flags: Vec<String>,
    tools: Vec<String>,
}

/// The agents that are set up.
pub async fn installed(client: &Client) -> Result<Vec<Installed>> {
    let mut found = Vec::new();
    for agent in Agent::ALL {
        if Folder::of(client, agent)?.record().is_ok_and(|record| record.is_none()) {
            continue;
        }
        found.push(Installed::inspect(client, agent).await?);
    }
    Ok(found)
}

impl Installed {
    async fn inspect(client: &Client, agent: Agent) -> Result<Self> {
        let folder = Folder::of(client, agent)?;
        let mut options = Vec::new();
        let (guard, steps) = match folder.record() {
            Ok(Some(record)) => {
                let guard = Settings::read(&record.settings).ok().map(|settings| settings.guard());
                let kept = record.settings.iter().filter(|(name, _)| *name != "guard");
                options.extend(kept.map(|(name, value)| flags::spelled(name, value)));
                let mut steps = switched_off(client, agent, &folder, guard != Some(GuardMode::Off)).await?;
                let again = |why| format!("{why}. Run `jev setup {}` again.", agent.name());
                steps.extend(outdated(client, &folder, &record)?.map(again));
                (guard, steps)
            }
            unread => (None, unread.err().map(|error| error.message).into_iter().collect()),
        };
        Ok(Self { agent, folder: folder.root, guard, options, steps, server: None })
    }

    /// `client` has the server's settings.
    pub(super) async fn just_now(client: &Client, agent: Agent, server: &Server, tools: Vec<String>) -> Result<Self> {
        let mut installed = Self::inspect(client, agent).await?;
        let steps = &mut installed.steps;
        if let Err(error) = client.route().await?.key.clone() {
            steps.push(client.fitted(error).message);
            if client.settings.guard() == GuardMode::Enforce && client.settings.guard_on_failure() != Action::Allow {
                steps.push("Until then the guard can judge nothing, and holds back every command and edit.".into());
            }
        }
        steps.push(format!("Restart {}, if it is running.", agent.title()));
        if agent == Agent::Codex && client.settings.guard() != GuardMode::Off {
            steps.push(
                "Open /hooks in Codex and trust this plugin's hook, if it is new or changed. The guard needs that."
                    .into(),
            );
        }
        Ok(Self { server: Some(Started { flags: server.flags().into(), tools }), ..installed })
    }
}

fn outdated(client: &Client, folder: &Folder<'_>, record: &Record) -> Result<Option<String>> {
    let machine = client.machine()?;
    let exists = |path: &String| machine.file_info(path).is_ok();
    let mut needed = [record.node.clone()].into_iter().chain(record.hashes.keys().map(|name| folder.path(name)));
    let is_old_copy = record.copied != crate::VERSION && !record.installed.as_ref().is_some_and(exists);
    let missing = needed.find(|path| !exists(path)).map(|path| format!("{path} is missing"));
    Ok(missing.or_else(|| is_old_copy.then(|| format!("It runs a copy of version {}", record.copied))))
}

/// What in the user's own settings keeps the plugin or its hook from running.
async fn switched_off(client: &Client, agent: Agent, folder: &Folder<'_>, has_guard: bool) -> Result<Vec<String>> {
    let mut steps = Vec::new();
    match (agent, Programs::new(client)) {
        (Agent::Claude, _) => {
            let path = client.machine()?.resolve_path(&agent.home(client)?, "settings.json");
            // Claude Code itself reports a file that it cannot read.
            let text = files::read_text(client.machine()?, &path, FILE_BYTES).unwrap_or_default();
            let settings: Value = serde_json::from_str(&text).unwrap_or_default();
            let id = format!("{NAME}@skills-dir");
            if settings["enabledPlugins"][&id] == false {
                steps.push(format!("The plugin is disabled. Run `claude plugin enable {id}`."));
            }
            if has_guard && settings["disableAllHooks"] == true {
                steps.push(format!("The guard cannot run until disableAllHooks is removed from {path}."));
            }
        }
        (Agent::Codex, Ok(programs)) => match codex::server(&programs, folder).await {
            Ok(Named::Ours) => {}
            Ok(_) => steps.push("Codex does not load the server. See `codex plugin list` and `codex mcp list`.".into()),
            Err(error) => steps.push(error.message),
        },
        _ => {}
    }
    Ok(steps)
}

impl fmt::Display for Installed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let guard = json::to_value(&self.guard);
        let guard = guard.as_str().unwrap_or("unknown");
        writeln!(out, "{} is set up in {}. Guard: {guard}.", self.agent.title(), plain(&self.folder))?;
        if let Some(Started { flags, tools }) = &self.server {
            let flags = if flags.is_empty() { String::new() } else { format!(", with {},", flags.join(" ")) };
            writeln!(out, "The server{} answers, and offers {}.", plain(&flags), plain(&tools.join(", ")))?;
        } else if !self.options.is_empty() {
            writeln!(out, "Its server runs with {}.", plain(&self.options.join(" ")))?;
        }
        self.steps.iter().try_for_each(|step| writeln!(out, "- {}", plain(step)))
    }
}

#[derive(Serialize)]
pub struct Preview {
    /// Text by path. It is null for the record and for what is copied from the package.
    files: IndexMap<String, Option<String>>,
    commands: Vec<String>,
}

impl Preview {
    pub(super) fn new(folder: &Folder<'_>, wanted: &Files, commands: Vec<String>) -> Self {
        let describe = |(name, content): (&String, &Vec<u8>)| {
            // The files of the copy become one entry, their folder.
            let name = if name.starts_with(COPY) { COPY } else { name };
            let is_shown = !(name == COPY || name.ends_with(SKILL) || name == RECORD);
            (folder.path(name), is_shown.then(|| String::from_utf8_lossy(content).into_owned()))
        };
        Self { files: wanted.iter().map(describe).collect(), commands }
    }
}

impl fmt::Display for Preview {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (path, text) in &self.files {
            writeln!(out, "Would write {}", plain(path))?;
            text.iter().flat_map(|text| text.lines()).try_for_each(|line| writeln!(out, "    {line}"))?;
        }
        self.commands.iter().try_for_each(|command| writeln!(out, "Would run {}", plain(command)))
    }
}
