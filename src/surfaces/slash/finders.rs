//! `/jev skills`, `tools` and `auto`.

use super::{Invocation, Subcommand};
use crate::client::Client;
use crate::client::route::openclaw::hints_blocked;
use crate::client::session::{OFF, ON};
use crate::client::settings::SettingValue;
use crate::host::Listing;
use crate::protocol::error::{Error, Result};
use crate::workflows::find::{Search, hint, roster};

pub(super) const SKILLS: Subcommand = Subcommand {
    name: "skills",
    arguments: "[TASK]",
    summary: "List the skills, or find one for a task",
    run: |client, invocation| Box::pin(find(client, invocation.arguments, Listing::Skills)),
};

pub(super) const TOOLS: Subcommand = Subcommand {
    name: "tools",
    arguments: "[TASK]",
    summary: "List the tools, or find one for a task",
    run: |client, invocation| Box::pin(find(client, invocation.arguments, Listing::Tools)),
};

pub(super) const AUTO: Subcommand = Subcommand {
    name: "auto",
    arguments: "[on|off]",
    summary: "Hint at a skill before each turn of this session",
    run: |client, invocation| Box::pin(auto(client, invocation)),
};

async fn find(client: &Client, task: &str, listing: Listing) -> Result<String> {
    let entries = roster::of_host(client, listing).await?;
    Ok(Search::new(client, task, listing.noun(), &entries).run(client, "find").await?.to_string())
}

async fn auto(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    if !invocation.arguments.is_empty() {
        invocation.require_operator()?;
        let wanted = bool::read(&invocation.arguments.into());
        let is_on = wanted.ok_or_else(|| Error::invalid_input("Type /jev auto on or /jev auto off."))?;
        client.set_switch(hint::SWITCH, if is_on { ON } else { OFF }).await?;
    }
    Ok(if !hint::is_on(client).await? {
        "Skill hints are off for this session. /jev auto on turns them on.".to_owned()
    } else if let Err(error) = client.check_enabled().await {
        format!("Skill hints are on, but none is given, because {}", error.message)
    } else if let Some(why) = hints_blocked(&client.setup) {
        format!("Skill hints are on, but {why}")
    } else {
        "Skill hints are on for this session. Each message you send also goes to the decision service.".to_owned()
    })
}
