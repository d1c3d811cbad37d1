//! Codex's own commands, which enter the plugin in its `config.toml` and keep the rest of that file as it is.

use serde_json::Value;

use super::plugin::MARKETPLACE;
use super::server::LAUNCHER;
use super::{Folder, Programs};
use crate::host::Exit;
use crate::protocol::error::{Error, Result};
use crate::surfaces::mcp::NAME;

async fn run(programs: &Programs<'_>, arguments: &[&str]) -> Result<Exit> {
    let is_windows = programs.machine.is_windows();
    if let Some(codex) = programs.on_path(if is_windows { "codex.exe" } else { "codex" }).first() {
        return programs.run(codex, arguments, "").await;
    }
    // On Windows npm installs a batch file, which only a shell could run, with the script below it.
    match programs.on_path("node_modules/@openai/codex/bin/codex.js").first() {
        Some(script) => programs.run(&programs.own.node, &[&[&**script], arguments].concat(), "").await,
        None => Err(Error::configuration("The command `codex` was not found. Install it, or add its folder to PATH.")),
    }
}

fn succeeded(exit: &Exit) -> Result<()> {
    if exit.code == 0 { Ok(()) } else { Err(Error::configuration(format!("Codex refused: {}", exit.complaint.trim()))) }
}

fn plugin_id() -> String {
    format!("{NAME}@{MARKETPLACE}")
}

/// Each is harmless to repeat. The second also refreshes Codex's copy of the plugin.
fn install_commands<'a>(folder: &'a Folder<'_>, plugin_id: &'a str) -> [Vec<&'a str>; 2] {
    [vec!["plugin", "marketplace", "add", &folder.root], vec!["plugin", "add", plugin_id]]
}

pub(super) fn install_lines(folder: &Folder<'_>) -> Vec<String> {
    let line = |words: Vec<&str>| format!("codex {}", shlex::try_join(words).unwrap_or_default());
    install_commands(folder, &plugin_id()).map(line).into()
}

pub(super) async fn install(programs: &Programs<'_>, folder: &Folder<'_>, is_first_time: bool) -> Result<()> {
    let plugin_id = plugin_id();
    let [add_marketplace, add_plugin] = install_commands(folder, &plugin_id);
    succeeded(&run(programs, &add_marketplace).await?)?;
    let added = run(programs, &add_plugin).await.and_then(|exit| succeeded(&exit));
    if added.is_err() && is_first_time {
        // Its folder is about to go. The first failure is the one to report.
        let _ = remove_marketplace(programs).await;
    }
    added
}

pub(super) async fn uninstall(programs: &Programs<'_>) -> Result<()> {
    succeeded(&run(programs, &["plugin", "remove", &plugin_id()]).await?)?;
    remove_marketplace(programs).await
}

/// Codex keeps its own copy of the plugin when our folder is deleted by hand. Says whether it had one.
pub(super) async fn uninstall_if_left(programs: &Programs<'_>, folder: &Folder<'_>) -> Result<bool> {
    if !matches!(server(programs, folder).await, Ok(Named::Ours)) {
        return Ok(false);
    }
    uninstall(programs).await.map(|()| true)
}

async fn remove_marketplace(programs: &Programs<'_>) -> Result<()> {
    let exit = run(programs, &["plugin", "marketplace", "remove", MARKETPLACE]).await?;
    if exit.complaint.contains("is not configured") { Ok(()) } else { succeeded(&exit) }
}

/// What Codex would start under our server's name.
#[derive(PartialEq, Eq)]
pub(super) enum Named {
    Nothing,
    Ours,
    Another,
}

pub(super) async fn server(programs: &Programs<'_>, folder: &Folder<'_>) -> Result<Named> {
    let exit = run(programs, &["mcp", "get", NAME, "--json"]).await?;
    Ok(match serde_json::from_slice::<Value>(&exit.output) {
        Ok(entry) if entry["transport"]["args"][0] != folder.path(LAUNCHER) => Named::Another,
        Ok(entry) if entry["enabled"] == true => Named::Ours,
        _ => Named::Nothing,
    })
}

/// Another server of that name would hide ours, and be sent every tool call by the guard's hook.
pub(super) async fn refuse_other_server(programs: &Programs<'_>, folder: &Folder<'_>) -> Result<()> {
    if server(programs, folder).await? != Named::Another {
        return Ok(());
    }
    Err(Error::configuration(format!(
        "Codex already has a server named {NAME}. Rename it in config.toml, or run `codex mcp remove {NAME}`."
    )))
}
