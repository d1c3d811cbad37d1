//! `jev status`, `login`, `logout` and `models`.

use std::fmt;

use clap::Subcommand;
use serde::Serialize;
use serde_json::json;

use super::{Console, Outcome};
use crate::client::Client;
use crate::client::fs::{files, input};
use crate::client::outbound;
use crate::client::route::key_file::KeyFile;
use crate::client::route::{Endpoint, Key};
use crate::client::surface::Keys;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::limits::MIB;
use crate::protocol::{catalog, encoding};
use crate::surfaces::setup::{self, Installed};
use crate::surfaces::{openclaw, render};
use crate::workflows::account;
use crate::workflows::status::{Models, Status, test_connection};

#[derive(Subcommand)]
pub(super) enum ModelsAction {
    /// Download an embedded model now, instead of on first use
    Pull {
        /// One that `jev models --service embedded` lists, or the sentence encoder english or multilingual
        name: Option<String>,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StatusWithAgents {
    #[serde(flatten)]
    status: Status,
    coding_agents: Vec<Installed>,
}

impl fmt::Display for StatusWithAgents {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.status.fmt(out)?;
        self.coding_agents.iter().try_for_each(|agent| write!(out, "\n{agent}"))
    }
}

pub(super) async fn status(test: bool, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let tested = if test { Some(render::provenance(&test_connection(client).await?)) } else { None };
    let mut status = Status::new(client).await?;
    status.tested = tested;
    Ok(console.report(&StatusWithAgents { status, coding_agents: setup::installed(client).await? }))
}

pub(super) async fn login(client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let endpoint = account::intended_endpoint(client)?;
    let typed = if console.terminal.input_is_terminal() {
        console.terminal.note(&format!("Key for {} (not shown): ", endpoint.describe()));
        console.terminal.read_hidden_line().await.map_err(|fault| files::cannot("read", "the terminal", &fault))?
    } else {
        // Git Bash gives a program a pipe even when a person is typing, so this too needs a prompt, and ends at Enter.
        console.note(&format!(
            "Reading the key for {} from standard input. Typed here, it is shown.",
            endpoint.describe()
        ));
        encoding::decode(&input::read_until(console.terminal, MIB, |bytes| bytes.ends_with(b"\n")).await?, input::NAME)?
    };
    if typed.trim().is_empty() {
        return Err(Error::new(ErrorCode::NoCredential, "No key was entered, so nothing was saved."));
    }
    let key = Key::new(&typed, Key::entered())?;
    account::verify(client, &endpoint, &key).await?;
    let (path, how) = if client.surface().keys == Keys::SecretRefs {
        (openclaw::account::save(client, &endpoint, &key).await?, " The plugin's apiKey is now a SecretRef to it.")
    } else {
        let file = KeyFile::new(client.machine()?, &client.variables);
        file.save(&endpoint, &key)?;
        (file.path, "")
    };
    let text = format!("The key works, and is saved for {} in {path}.{how}", endpoint.describe());
    Ok(console.announce(&text, &json!({ "service": endpoint.service.id, "url": endpoint.url, "savedIn": path })))
}

pub(super) async fn logout(client: &Client, console: &Console<'_>) -> Result<Outcome> {
    if client.surface().keys == Keys::SecretRefs {
        let facts = json!({ "removed": client.settings.api_key.is_some() });
        return Ok(console.announce(&openclaw::account::logout(client).await?, &facts));
    }
    let endpoint = Endpoint::named(client.settings.service.as_deref(), client.settings.base_url.as_deref())?;
    let removed = KeyFile::new(client.machine()?, &client.variables).forget(endpoint.as_ref())?;
    let text = if removed {
        "Removed. `jev status` shows whether a key is set anywhere else."
    } else {
        "No such key was saved."
    };
    Ok(console.announce(text, &json!({ "removed": removed })))
}

pub(super) async fn models(action: Option<ModelsAction>, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let Some(ModelsAction::Pull { name }) = action else { return Ok(console.report(&Models::new(client).await?)) };
    let client = client.with_settings([("service", json!("embedded"))])?;
    let model = match name.as_deref().and_then(catalog::encoder) {
        Some(encoder) => encoder.name,
        None => client.route().await?.model(name.as_deref())?,
    };
    let folder = outbound::pull(&client, model).await?;
    Ok(console.announce(&format!("{model} is ready in {folder}."), &json!({ "model": model, "folder": folder })))
}
