//! `/jev login` and `logout`.

use super::Invocation;
use crate::client::Client;
use crate::client::surface::Keys;
use crate::protocol::error::{Error, Result};
use crate::surfaces::{dsh, openclaw};
use crate::workflows::account::intended_endpoint;

pub(super) async fn login(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    let in_a_terminal =
        format!("Run `{} login` in a terminal on the gateway's machine.", client.surface().words.command);
    match (client.surface().keys, invocation.arguments) {
        (Keys::Credentials, "") => {
            Ok("Paste your key in Settings → TypeSafe / Jev. Never type a key into a chat.".to_owned())
        }
        (Keys::Credentials, key) => {
            invocation.require_operator()?;
            let endpoint = intended_endpoint(client)?;
            dsh::account::login(client, &endpoint, key).await?;
            Ok(format!(
                "The key works, and is stored for {}.\nThis line was not recorded, but a mistyped command goes to the \
                 model. Next time use Settings → TypeSafe / Jev.",
                endpoint.describe()
            ))
        }
        (_, "") => Ok(format!("{in_a_terminal} Never type a key into a chat.")),
        (_, _) => Err(Error::invalid_input(format!(
            "That key was not stored. It is now in this chat's transcript, which the model reads, so rotate it: \
             revoke it and make a new one. {in_a_terminal}"
        ))),
    }
}

pub(super) async fn logout(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    invocation.require_operator()?;
    match client.surface().keys {
        Keys::Credentials => dsh::account::logout(client).await,
        Keys::SecretRefs => openclaw::account::logout(client).await,
        Keys::KeyFile | Keys::Passed => Err(Error::invalid_input("Run `jev logout` in a terminal.")),
    }
}
