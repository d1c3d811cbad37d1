//! `/jev enable` and `disable`.

use super::{Invocation, Subcommand};
use crate::client::Client;
use crate::client::session::{ENABLED, OFF, ON};
use crate::protocol::error::Result;

pub(super) const ENABLE: Subcommand = Subcommand {
    name: "enable",
    arguments: "",
    summary: "Undo disable",
    run: |client, invocation| Box::pin(enable(client, invocation)),
};

pub(super) const DISABLE: Subcommand = Subcommand {
    name: "disable",
    arguments: "",
    summary: "Stop every feature for this session",
    run: |client, invocation| Box::pin(disable(client, invocation)),
};

async fn enable(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    invocation.require_operator()?;
    client.set_switch(ENABLED, ON).await?;
    client.check_enabled().await?;
    Ok("Jev is on for this session.".to_owned())
}

async fn disable(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    invocation.require_operator()?;
    client.set_switch(ENABLED, OFF).await?;
    let mut reply = "Jev is off for this session and its subagents. /jev enable turns it on again.".to_owned();
    if client.surface().provides_decisions {
        reply += " Calls to the decisionModel belong to no session, and only the setting \"enabled\" stops them.";
    }
    Ok(reply)
}
