//! The server's command line. Its settings are flags, since a project can set its variables.

use std::collections::BTreeMap;

use clap::{CommandFactory, Parser};
use serde::Serialize;
use serde_json::{Map, Value};
use tsify::Tsify;

use crate::client::fs::files::cannot;
use crate::client::settings::{GuardMode, Settings};
use crate::client::surface::Surface;
use crate::client::variables::{absolute_path, set_by_project};
use crate::host::{Host, Machine};
use crate::protocol::error::{Error, Result};
use crate::surfaces::flags::{self, misused};

/// Serve the tools and the guard to a coding agent or another MCP client, over standard input and output
#[derive(Parser)]
#[command(name = "jev mcp")]
struct Arguments {
    /// The project, to which the tools' files are confined (default: the current folder)
    #[arg(long, value_name = "FOLDER")]
    workspace: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Launch {
    Serve { setup: ServerSetup, guard: GuardMode },
    Help { help: String },
}

/// The part of a `Setup` that holds for every call.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ServerSetup {
    surface: Surface,
    #[tsify(type = "object")]
    settings: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    workspace: Option<String>,
    #[tsify(type = "Record<string, string>")]
    set_by_project: BTreeMap<String, String>,
}

pub fn launch(host: &dyn Host, arguments: Vec<String>) -> Result<Launch> {
    let surface = super::SURFACE;
    let machine = host.machine().ok_or_else(|| Error::configuration("The server runs only in Node."))?;
    let matches =
        match flags::add_to(Arguments::command().no_binary_name(true), surface).try_get_matches_from(arguments) {
            Ok(matches) => matches,
            Err(help) if !help.use_stderr() => return Ok(Launch::Help { help: help.to_string() }),
            Err(misuse) => return Err(misused(&misuse)),
        };
    let mut settings = Map::new();
    flags::apply(&matches, surface, &mut settings);
    let guard = Settings::read(&settings)?.guard();

    let workspace = workspace(machine, matches.get_one("workspace"))?;
    let (environment, mut folders) = (host.environment(), vec![machine.current_folder()]);
    folders.extend(workspace.clone());
    folders.dedup();
    let set_by_project = folders.iter().flat_map(|folder| set_by_project(machine, folder, &environment)).collect();
    Ok(Launch::Serve { setup: ServerSetup { surface, settings, workspace, set_by_project }, guard })
}

fn workspace(machine: &dyn Machine, named: Option<&String>) -> Result<Option<String>> {
    let Some(named) = named else {
        // A desktop client starts its servers in the root folder, which would confine nothing.
        return Ok(Some(machine.current_folder()).filter(|folder| machine.ancestors(folder).len() > 1));
    };
    let real = machine.real_path(&absolute_path(machine, named));
    real.map(Some).map_err(|fault| cannot("open the workspace", named, &fault))
}
