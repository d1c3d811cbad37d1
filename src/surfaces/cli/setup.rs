//! `jev setup`.

use clap::{Args, Command};
use serde_json::json;

use super::{Console, Outcome};
use crate::client::surface::Surface;
use crate::client::{Client, settings};
use crate::protocol::error::{Error, Result};
use crate::surfaces::setup::{self, Agent};
use crate::surfaces::{flags, mcp};

#[derive(Args)]
pub(super) struct Arguments {
    /// claude, codex or opencode. For any other MCP client, or none, it prints the usual JSON
    agent: Option<String>,
    /// Show what it would write and run, and change nothing
    #[arg(long)]
    print: bool,
    /// Take out what it set up
    #[arg(long, conflicts_with = "print")]
    remove: bool,
}

pub(super) const AFTER_HELP: &str = "The server keeps the options that are given here, also over a later setup.";

const AGENTS: &str = "claude, codex or opencode";

/// Adds the server's flags that the other commands lack.
pub(super) fn add_server_flags(command: Command) -> Command {
    let lacking = settings::offered_on(mcp::SURFACE).filter(|setting| !(setting.is_offered)(Surface::Cli.properties()));
    command.args(lacking.map(|setting| flags::flag(setting).global(false).help_heading("Server options")))
}

pub(super) async fn run(arguments: Arguments, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let name = arguments.agent.unwrap_or_default().to_ascii_lowercase();
    let name = if name == "claude-code" { "claude" } else { &name };
    match Agent::ALL.into_iter().find(|agent| agent.name() == name) {
        Some(agent) if arguments.remove => {
            let removed = setup::remove(client, agent).await?;
            let text =
                if removed { "no longer has the plugin. Restart it, if it is running" } else { "was not set up" };
            Ok(console.announce(&format!("{} {text}.", agent.title()), &json!({ "removed": removed })))
        }
        Some(agent) if arguments.print => Ok(console.report(&setup::preview(client, agent).await?)),
        Some(agent) => Ok(console.report(&setup::set_up(client, agent).await?)),
        None if arguments.remove => Err(Error::invalid_input(format!("--remove needs an agent: {AGENTS}."))),
        None => print_entry(client, console).await,
    }
}

async fn print_entry(client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let (entry, is_lasting) = setup::for_other_clients(client).await?;
    console
        .note(&format!("Nothing was changed. Name {AGENTS} to set it up, or add this to another client's settings."));
    if !is_lasting {
        console
            .note("The path is where jev runs from now. For one that lasts, first install it with `npm install -g`.");
    }
    console.terminal.print(&format!("{entry:#}\n"));
    Ok(Outcome::Done)
}
