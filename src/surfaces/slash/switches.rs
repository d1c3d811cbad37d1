//! `/jev enable`, `disable` and `auto`.

use super::Invocation;
use crate::client::Client;
use crate::client::route::openclaw::hints_blocked;
use crate::client::session::{ENABLED, OFF, ON};
use crate::client::settings::SWITCH;
use crate::protocol::error::{Error, Result};
use crate::workflows::find::hint;

pub(super) async fn enable(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    invocation.require_operator()?;
    client.set_switch(ENABLED, ON).await?;
    client.check_enabled().await?;
    Ok("Jev is on for this session.".to_owned())
}

pub(super) async fn disable(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    invocation.require_operator()?;
    client.set_switch(ENABLED, OFF).await?;
    let mut reply = "Jev is off for this session and its subagents. /jev enable turns it on again.".to_owned();
    if client.surface().provides_decisions {
        let setting = client.setting_name("enabled");
        reply +=
            &format!(" Calls to the decisionModel belong to no session, and only the setting {setting} stops them.");
    }
    Ok(reply)
}

pub(super) async fn auto(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    if !invocation.arguments.is_empty() {
        invocation.require_operator()?;
        let wanted = (SWITCH.read)(&invocation.arguments.into());
        let is_on = wanted.ok_or_else(|| Error::invalid_input("Type /jev auto on or /jev auto off."))?;
        client.set_switch(hint::SWITCH, if is_on { ON } else { OFF }).await?;
    }
    Ok(if !hint::is_on(client).await? {
        "Skill hints are off for this session. /jev auto on turns them on.".to_owned()
    } else if let Err(error) = client.check_enabled().await {
        format!("Skill hints are on, but none is given, because {}", client.fitted(error).message)
    } else if let Some(why) = hints_blocked(&client.setup) {
        format!("Skill hints are on, but {why}")
    } else {
        "Skill hints are on for this session. Each message you send also goes to the decision service.".to_owned()
    })
}
