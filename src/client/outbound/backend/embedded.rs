//! The embedded model's side of the outbound path: where its files are, fetching them, and running it.

use std::cell::Cell;

use serde::Deserialize;

use crate::client::Client;
use crate::client::route::proxy;
use crate::host::{Fault, WeightsFile};
use crate::protocol::catalog::{self, Weights};
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::message::message;
use crate::protocol::text::bar;

const DEFAULT_HUB: &str = "https://huggingface.co";

fn weights(model: &str) -> Result<&'static Weights> {
    let weights = catalog::service("embedded")?.model(model).and_then(|model| model.weights.as_ref());
    let weights = weights.or(catalog::encoder(model).map(|encoder| &encoder.weights));
    weights.ok_or_else(|| Error::invalid_input("Only the embedded service's own models can be downloaded."))
}

fn folder(client: &Client, model: &str) -> Result<String> {
    let machine = client.machine()?;
    let models = match client.variables.get("JEV_MODEL_DIR") {
        Some(_) => client.variables.folder(machine, "JEV_MODEL_DIR", ""),
        None => machine.resolve_path(&client.variables.data_folder(machine), "models"),
    };
    Ok(machine.resolve_path(&models, &format!("{model}/{}", weights(model)?.revision)))
}

/// A person can watch a download and interrupt it. An agent's call keeps its deadline, and the download goes on.
pub async fn get_ready(client: &Client, model: &str) -> Result<()> {
    if client.host.terminal().is_some() || !client.surface().serves_agents {
        pull(client, model).await?;
    }
    Ok(())
}

/// Downloads whatever is missing or damaged, and gives the model's folder.
pub async fn pull(client: &Client, model: &str) -> Result<String> {
    let (machine, weights, folder) = (client.machine()?, weights(model)?, folder(client, model)?);
    let hub = client.variables.get("HF_ENDPOINT");
    let hub = hub.as_deref().unwrap_or(DEFAULT_HUB).trim_end_matches('/');
    if !hub.starts_with("https://") && !hub.starts_with("http://") {
        return Err(Error::configuration(message!(
            "download.badMirror",
            "The variable HF_ENDPOINT must start with https:// or http://."
        )));
    }
    let proxy = proxy::for_url(hub, &client.variables);
    let locate = |file: &catalog::WeightsEntry| WeightsFile {
        url: format!("{hub}/{}/resolve/{}/{}", weights.repo, weights.revision, file.name),
        proxy: proxy.clone(),
        path: machine.resolve_path(&folder, file.name),
        bytes: file.bytes,
        sha256: file.sha256,
    };
    let files: Vec<_> = weights.files.iter().map(locate).collect();
    let progress = show_progress(client, model, files.iter().map(|file| file.bytes).sum());
    machine.download(&files, Box::new(progress)).await.map_err(|fault| {
        if fault.is_left_out_of_bundle() {
            return Error::configuration(format!("{model} cannot run here: {fault}."));
        }
        let cause = match &*fault.code {
            "checksum" => message!("download.checksum", "a file did not match its checksum"),
            code if code.starts_with("HTTP_") => {
                message!("download.refused", "the server answered {status}", status = code.replace('_', " "))
            }
            _ => (&fault).into(),
        };
        let advice = message!(
            "download.advice",
            "Try again, or set HF_ENDPOINT to a mirror or JEV_MODEL_DIR to another folder."
        );
        Error::new(
            ErrorCode::Unavailable,
            message!(
                "download.failed",
                "Could not download {model} into {folder}: {cause}. {advice}",
                model,
                folder = &folder,
                cause,
                advice
            ),
        )
    })?;
    Ok(folder)
}

/// A bar on a terminal, one line anywhere else that a person can see, and nothing inside a host or a program.
fn show_progress(client: &Client, model: &str, total: f64) -> impl Fn(f64) + 'static {
    let host = client.host.clone();
    let heading = format!("Downloading {model} ({:.0} MB), once.\n", total / 1e6);
    let shown = Cell::new(None);
    move |received| {
        let Some(terminal) = host.terminal() else { return };
        let percent = (100.0 * received / total) as u32;
        let before = shown.replace(Some(percent));
        if before.is_none() {
            terminal.note(&heading);
        }
        if before != Some(percent) && terminal.note_columns().is_some() {
            let end = if received >= total { "\n" } else { "" };
            terminal.note(&format!("\r{} {percent:3}%{end}", bar(received / total, 30)));
        }
    }
}

pub(super) async fn infer(client: &Client, model: &str, body: &str) -> Result<String> {
    #[derive(Deserialize)]
    struct Refusal {
        error: Error,
    }
    let folder = pull(client, model).await?;
    let reply = client.machine()?.infer(model, &folder, body).await.map_err(|fault| model_stopped(&fault, &folder))?;
    let Ok(Refusal { mut error }) = serde_json::from_str(&reply) else { return Ok(reply) };
    // That crate words its errors as Rust libraries do, and ours are sentences.
    error.message.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    Err(error.map_message(|reason| message!("embedded.refused", "{reason}.", reason)))
}

pub fn model_stopped(fault: &Fault, folder: &str) -> Error {
    let message = message!(
        "embedded.stopped",
        "The embedded model stopped: {fault}. If that persists, remove {folder} so that it is downloaded again.",
        fault,
        folder
    );
    Error::new(ErrorCode::Unavailable, message)
}
