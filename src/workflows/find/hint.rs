//! `auto`: names a skill before a turn. A wrong hint costs more than a missing one, so in doubt it says nothing.

use serde::Serialize;
use tsify::Tsify;

use super::{Search, roster};
use crate::client::Client;
use crate::client::outbound::{Call, Deadline};
use crate::client::session::ON;
use crate::host::Listing;
use crate::protocol::error::Result;
use crate::protocol::text::plain;

pub const SWITCH: &str = "auto";
/// Short, since the user's turn waits for the hint. It covers listing the skills as well as asking.
const DEADLINE_MS: f64 = 1_500.0;
const LEAST_PROBABILITY: f64 = 0.8;

#[derive(Debug, Serialize, Tsify)]
pub struct Hint {
    /// For the model.
    pub text: String,
    /// For the person who reads the conversation.
    pub summary: String,
}

pub async fn is_on(client: &Client) -> Result<bool> {
    Ok(client.switch(SWITCH).await?.map_or(client.settings.auto(), |value| value == ON))
}

/// Never fails: whatever goes wrong gives no hint.
pub async fn for_prompt(client: &Client, prompt: &str) -> Option<Hint> {
    let latest_end = Some(client.host.now() + DEADLINE_MS);
    let call = Call { latest_end, max_retries: Some(0), ..Call::of(SWITCH) };
    Deadline::new(client, None, &call).bound(find(client, prompt, &call)).await.ok()?
}

async fn find(client: &Client, prompt: &str, call: &Call) -> Result<Option<Hint>> {
    // A line that starts with a slash is a mistyped command, and may hold a key.
    if prompt.trim().is_empty() || prompt.trim_start().starts_with('/') || !is_on(client).await? {
        return Ok(None);
    }
    client.check_enabled().await?;
    let skills = roster::of_host(client, Listing::Skills).await?;
    let search = Search::new(client, prompt, "skill", &skills);
    let finding = search.by_model(search.judge(client, call).await?);
    Ok(finding.recommended.first().and_then(|best| {
        let chance = best.probability.filter(|&chance| chance >= search.threshold.max(LEAST_PROBABILITY))?;
        let name = plain(&best.entry.name);
        Some(Hint {
            text: format!(
                "Hint from Jev: the skill \"{name}\" may fit this request ({chance:.2}). Load it if it does."
            ),
            summary: format!("Skill hint: {name}"),
        })
    }))
}
