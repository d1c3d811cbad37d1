//! `jev setup`: gives a coding agent the MCP server, the skill and the guard's hook, as a plugin in that agent's own
//! format. Only files of ours are written. The agent's settings are changed by its own commands or not at all.

mod agent;
mod codex;
mod owned;
mod plugin;
mod programs;
mod report;
mod server;

use serde_json::{Map, Value, json};

pub use self::agent::Agent;
use self::owned::{Files, Folder, Record};
use self::programs::Programs;
pub use self::report::{Installed, Preview, installed};
use self::server::Server;
use crate::client::Client;
use crate::client::settings::{self, Group, GuardMode};
use crate::client::setup::Setup;
use crate::protocol::error::{Error, Result};
use crate::surfaces::mcp;

/// What setting an agent up would write, with every reason to refuse already ruled out.
struct Plan<'a> {
    folder: Folder<'a>,
    programs: Programs<'a>,
    /// Configured as the server will be.
    client: Client,
    server: Server,
    present: Files,
    wanted: Files,
}

impl<'a> Plan<'a> {
    async fn new(client: &'a Client, agent: Agent) -> Result<Self> {
        let (programs, folder) = (Programs::new(client)?, Folder::of(client, agent)?);
        let earlier = folder.record()?;
        let kept = earlier.as_ref().map(|record| record.settings.clone()).unwrap_or_default();
        let client = as_server(client, kept).await?;
        if client.settings.guard() != GuardMode::Off && agent == Agent::OpenCode {
            return Err(no_guard());
        }
        let server = Server::new(&client, &programs, folder.path(server::LAUNCHER))?;
        let mut wanted = server::files(&programs)?;
        wanted.extend(plugin::files(agent, &client, &server, server::skill(&programs)?));
        let record = Record::new(&programs, &client.setup.settings, &wanted);
        let present = folder.read_ours(earlier.as_ref(), &wanted)?;
        wanted.extend([record.to_file()]);
        Ok(Self { folder, programs, client, server, present, wanted })
    }

    async fn carry_out(&self, agent: Agent) -> Result<Vec<String>> {
        self.folder.change(&self.present, &self.wanted)?;
        let tools = self.server.list_tools(&self.programs).await?;
        if agent == Agent::Codex {
            codex::install(&self.programs, &self.folder, self.present.is_empty()).await?;
        }
        Ok(tools)
    }
}

/// If any step fails, our files are put back as they were.
pub async fn set_up(client: &Client, agent: Agent) -> Result<Installed> {
    let plan = Plan::new(client, agent).await?;
    if agent == Agent::Codex {
        codex::refuse_other_server(&plan.programs, &plan.folder).await?;
    }
    match plan.carry_out(agent).await {
        Ok(tools) => Installed::just_now(&plan.client, agent, &plan.server, tools).await,
        Err(error) => {
            // The first failure is the one to report, and it may well be that the folder cannot be written.
            let _ = plan.folder.change(&plan.wanted, &plan.present);
            Err(error)
        }
    }
}

pub async fn preview(client: &Client, agent: Agent) -> Result<Preview> {
    let Plan { folder, wanted, .. } = Plan::new(client, agent).await?;
    let commands = if agent == Agent::Codex { codex::install_lines(&folder) } else { Vec::new() };
    Ok(Preview::new(&folder, &wanted, commands))
}

/// Says whether it was set up.
pub async fn remove(client: &Client, agent: Agent) -> Result<bool> {
    let folder = Folder::of(client, agent)?;
    let Some(record) = folder.record()? else {
        return if agent == Agent::Codex {
            codex::uninstall_if_left(&Programs::new(client)?, &folder).await
        } else {
            Ok(false)
        };
    };
    let present = folder.read_ours(Some(&record), &Files::new())?;
    if agent == Agent::Codex {
        codex::uninstall(&Programs::new(client)?).await?;
    }
    folder.change(&present, &Files::new()).map(|()| true)
}

/// The entry that most other MCP clients take, and whether its path is that of a lasting installation.
pub async fn for_other_clients(client: &Client) -> Result<(Value, bool)> {
    let programs = Programs::new(client)?;
    let client = as_server(client, Map::new()).await?;
    if client.settings.guard() != GuardMode::Off {
        return Err(no_guard());
    }
    let server = Server::new(&client, &programs, programs.own_command())?;
    Ok((json!({ "mcpServers": { mcp::NAME: server } }), programs.installed().is_some()))
}

/// A client with the settings that the server will have: those `kept` from an earlier setup, under those given now.
async fn as_server(client: &Client, mut kept: Map<String, Value>) -> Result<Client> {
    if client.setup.env_file.is_some() || client.settings.api_key_ref.is_some() {
        return Err(Error::invalid_input("The server takes neither --env-file nor --api-key-ref. Use `jev login`."));
    }
    if client.settings.service.is_some() || client.settings.base_url.is_some() {
        let is_of_service =
            |setting: &settings::Definition| setting.is_connection || setting.group == Group::Connection;
        kept.retain(|name, _| !settings::named(name).is_some_and(is_of_service));
    }
    kept.extend(client.setup.settings.clone());
    let setup = Setup { settings: kept, distrusts_project: true, ..client.setup.clone() };
    let client = Client::new(client.host.clone(), setup)?;
    // This refuses an unknown service, and an address with a password in it.
    client.route().await?;
    Ok(client)
}

fn no_guard() -> Error {
    Error::invalid_input("The guard needs the hooks of Claude Code or Codex. Leave out --guard.")
}
