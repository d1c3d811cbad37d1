//! `/jev status`, `test` and `usage`.

use super::{Invocation, Subcommand};
use crate::client::Client;
use crate::protocol::error::{Error, Result};
use crate::surfaces::render;
use crate::workflows::status::{DEFAULT_DAYS, Status, UsageReport, test_connection};

pub(super) const STATUS: Subcommand = Subcommand {
    name: "status",
    arguments: "",
    summary: "Show which service and key would be used, and why",
    run: |client, _| Box::pin(async { Ok(Status::new(client).await?.to_string()) }),
};

pub(super) const TEST: Subcommand = Subcommand {
    name: "test",
    arguments: "",
    summary: "Make one small real call",
    run: |client, invocation| Box::pin(test(client, invocation.arguments)),
};

pub(super) const USAGE: Subcommand = Subcommand {
    name: "usage",
    arguments: "[DAYS]",
    summary: "Show requests, tokens and cost by day",
    run: |client, invocation| Box::pin(usage(client, invocation)),
};

/// dsh-jev's `test` also takes a text.
async fn test(client: &Client, text: &str) -> Result<String> {
    if !text.is_empty() {
        return super::playground::play(client, text).await;
    }
    Ok(format!("It works: {}.", render::provenance(&test_connection(client).await?)))
}

async fn usage(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    let days = match invocation.arguments {
        "" => Some(DEFAULT_DAYS),
        typed => typed.parse().ok().filter(|days| *days > 0),
    };
    let days = days.ok_or_else(|| Error::invalid_input("Give a number of days, as in /jev usage 7."))?;
    Ok(UsageReport::new(client, days).await?.to_string())
}
