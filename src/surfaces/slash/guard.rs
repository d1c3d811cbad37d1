//! `/jev guard`.

use super::Invocation;
use crate::client::Client;
use crate::client::settings::GuardMode;
use crate::protocol::error::{Error, Result};
use crate::workflows::guard::{self, GuardInForce};
use crate::workflows::status::Status;

/// The record covers every session on the machine, so only an operator may see it.
pub(super) async fn run(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    invocation.require_operator()?;
    match invocation.arguments {
        "" => summary(client).await,
        word if word.eq_ignore_ascii_case("export") => guard::export(client).await,
        _ => Err(Error::invalid_input(format!(
            "Use /jev guard or /jev guard export. The mode is the setting {}.",
            client.setting_name("guard")
        ))),
    }
}

async fn summary(client: &Client) -> Result<String> {
    let mut text = format!("{} {}", in_force(client).await, guard::summary(client).await?);
    if client.settings.guard() == GuardMode::Off {
        text += &format!("\nTo start it, set {} to shadow or enforce.", client.setting_name("guard"));
    }
    Ok(text)
}

/// The record matters most when something is broken, so a set-up that has no status does not hide it.
async fn in_force(client: &Client) -> GuardInForce {
    match Status::new(client).await {
        Ok(Status { guard: Some(guard), .. }) => guard,
        other => GuardInForce::new(client, other.err().map(|error| error.code)).await,
    }
}
