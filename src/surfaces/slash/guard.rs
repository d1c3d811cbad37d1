//! `/jev guard`.

use super::Invocation;
use crate::client::Client;
use crate::client::fs::files;
use crate::protocol::error::{Error, Result};
use crate::protocol::text::counted;
use crate::workflows::guard::{self, GuardInForce};
use crate::workflows::status::Status;

/// The record covers every session on the machine, so only an operator may see it.
pub(super) async fn run(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    invocation.require_operator()?;
    match invocation.arguments {
        "" => guard::summary(client, in_force(client).await).await,
        word if word.eq_ignore_ascii_case("export") => export(client).await,
        _ => Err(Error::invalid_input(format!(
            "Use /jev guard or /jev guard export. The mode is the setting {}.",
            client.setting_name("guard")
        ))),
    }
}

/// The record matters most when something is broken, so a set-up that has no status does not hide it.
async fn in_force(client: &Client) -> GuardInForce {
    match Status::new(client).await {
        Ok(Status { guard: Some(guard), .. }) => guard,
        other => GuardInForce::new(client, other.err().map(|error| error.code)).await,
    }
}

async fn export(client: &Client) -> Result<String> {
    let labels = guard::labels(client).await?;
    if labels.is_empty() {
        return Ok("There are no labels yet. Each approval that you answer in enforce mode makes one.".to_owned());
    }
    let machine = client.machine()?;
    let path = machine.resolve_path(&client.variables.data_folder(machine), "guard-labels.jsonl");
    files::write_private(machine, &path, &labels.concat())?;
    let (setting, command) = (client.setting_name("guardAskAt"), client.surface().words.command);
    let written = counted(labels.len(), "label");
    Ok(format!(
        "Wrote {written}. To find a value for {setting}, run this in a terminal:\n\n  {command} calibrate {path}"
    ))
}
