//! `jev guard`, since a coding agent has no `/jev guard`.

use clap::Subcommand;
use serde_json::json;

use super::{Console, Outcome};
use crate::client::Client;
use crate::protocol::error::Result;
use crate::workflows::guard;

#[derive(Subcommand)]
pub(super) enum Action {
    /// Write the approvals that you answered to a file for `jev calibrate`
    Export,
}

pub(super) async fn run(action: Option<Action>, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let text = match action {
        Some(Action::Export) => guard::export(client).await?,
        None => guard::summary(client).await?,
    };
    if console.json {
        console.print_json(&json!({ "text": text }));
    } else {
        console.terminal.print(&format!("{text}\n"));
    }
    Ok(Outcome::Done)
}
