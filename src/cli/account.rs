//! `jev status`, `login`, `logout` and `models`.

use clap::Subcommand;
use serde_json::{Value, json};

use super::{Console, Outcome};
use crate::client::Client;
use crate::config::key_file::KeyFile;
use crate::config::{Endpoint, Key, named_in_variables};
use crate::error::{Error, Result};
use crate::limits::MIB;
use crate::outbound::embedded;
use crate::report::{Models, Status, test_connection};
use crate::{catalog, files, render};

#[derive(Subcommand)]
pub(super) enum ModelsAction {
    /// Download an embedded model now, instead of on first use
    Pull {
        /// Which one; `jev models --service embedded` lists them
        name: Option<String>,
    },
}

fn announce(console: &Console<'_>, text: &str, facts: &Value) -> Outcome {
    if console.json {
        console.print_json(facts)
    } else {
        console.note(text)
    }
    Outcome::Done
}

pub(super) async fn status(test: bool, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let mut status = Status::new(client).await?;
    if test {
        status.tested = Some(render::provenance(&test_connection(client).await?));
    }
    Ok(console.report(&status))
}

pub(super) async fn login(client: &Client, console: &Console<'_>) -> Result<Outcome> {
    // Earlier logins do not count here, or a key for one service would be tried on another.
    let (service, base_url) = match (&client.settings.service, &client.settings.base_url) {
        (None, None) => named_in_variables(&client.variables),
        (service, base_url) => (service.clone(), base_url.clone()),
    };
    let endpoint =
        Endpoint::named(service.as_deref(), base_url.as_deref())?.unwrap_or_else(|| Endpoint::of(catalog::typesafe()));
    if endpoint.service.is_embedded() {
        return Err(Error::invalid_input("The embedded model needs no key."));
    }
    let typed = if console.terminal.input_is_terminal() {
        console.terminal.note(&format!("Key for {} (not shown): ", endpoint.describe()));
        console.terminal.read_hidden_line().await.map_err(|fault| files::cannot("read", "the terminal", &fault))?
    } else {
        console.read_text(client, "-", MIB).await?
    };
    let key = Key::new(&typed, "your input")?;
    let trial = client.with_settings([
        ("service", json!(service)),
        ("baseUrl", json!(base_url)),
        ("apiKey", json!(key.expose())),
    ])?;
    test_connection(&trial).await.map_err(|error| Error {
        message: format!("Nothing was saved. {}", error.message.replace("the setting apiKey", "your input")),
        ..error
    })?;
    let file = KeyFile::new(client.machine()?, &client.variables);
    file.save(&endpoint, &key)?;
    let text = format!("The key works, and is saved for {} in {}.", endpoint.describe(), file.path);
    Ok(announce(console, &text, &json!({ "service": endpoint.service.id, "url": endpoint.url, "savedIn": file.path })))
}

pub(super) fn logout(client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let endpoint = Endpoint::named(client.settings.service.as_deref(), client.settings.base_url.as_deref())?;
    let removed = KeyFile::new(client.machine()?, &client.variables).forget(endpoint.as_ref())?;
    let text = if removed {
        "Removed. `jev status` shows whether a key is set anywhere else."
    } else {
        "No such key was saved."
    };
    Ok(announce(console, text, &json!({ "removed": removed })))
}

pub(super) async fn models(action: Option<ModelsAction>, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let Some(ModelsAction::Pull { name }) = action else { return Ok(console.report(&Models::new(client).await?)) };
    let client = client.with_settings([("service", json!("embedded"))])?;
    let model = client.route().await?.model(name.as_deref())?;
    let folder = embedded::pull(&client, model).await?;
    Ok(announce(console, &format!("{model} is ready in {folder}."), &json!({ "model": model, "folder": folder })))
}
