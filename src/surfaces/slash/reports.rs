//! `/jev status`, `test`, `usage`, `models`, `skills` and `tools`.

use crate::client::Client;
use crate::host::Listing;
use crate::protocol::error::{Error, Result};
use crate::protocol::text::plain;
use crate::surfaces::render;
use crate::workflows::find::{Search, roster};
use crate::workflows::status::{DEFAULT_DAYS, Fact, Models, Status, UsageReport, test_connection};

pub(super) async fn status(client: &Client) -> Result<String> {
    Ok(Status::new(client).await?.text(as_lines))
}

pub(super) async fn models(client: &Client) -> Result<String> {
    let list = Models::new(client).await?;
    let names: Vec<_> = list.models.iter().map(|model| plain(&model.name)).collect();
    Ok(format!("{}\n\n{list}", names.join(", ")))
}

/// A chat can wrap these, where a table's columns would run off the edge.
fn as_lines(facts: Vec<Fact>) -> String {
    facts.iter().map(|[name, value]| format!("{name}: {}\n", plain(value))).collect()
}

/// dsh-jev's `test` also takes a text.
pub(super) async fn test(client: &Client, text: &str) -> Result<String> {
    if !text.is_empty() {
        return super::playground::play(client, text).await;
    }
    Ok(format!("It works: {}.", render::provenance(&test_connection(client).await?)))
}

pub(super) async fn usage(client: &Client, arguments: &str) -> Result<String> {
    let days = match arguments {
        "" => Some(DEFAULT_DAYS),
        typed => typed.parse().ok().filter(|days| *days > 0),
    };
    let days = days.ok_or_else(|| Error::invalid_input("Give a number of days, as in /jev usage 7."))?;
    Ok(UsageReport::new(client, days).await?.to_string())
}

pub(super) async fn find(client: &Client, task: &str, listing: Listing) -> Result<String> {
    let entries = roster::of_host(client, listing).await?;
    Ok(Search::new(client, task, listing.noun(), &entries).run(client, "find").await?.to_string())
}
