//! `auto`: names a skill before a turn. A wrong hint costs more than a missing one, so in doubt it says nothing.

use serde::Serialize;
use tsify::Tsify;

use super::meaning::Near;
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
/// With a sentence encoder, a skill must be this similar to the prompt and lead every other by `LEAST_LEAD`. On
/// MetaTool's tuning half such hints were right 92% of the time among 199 entries, and 98% among about 20.
const LEAST_SIMILARITY: f64 = 0.5;
const LEAST_LEAD: f64 = 0.1;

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
    if skills.is_empty() {
        return Ok(None);
    }
    let search = Search::new(client, prompt, "skill", &skills);
    let found = match search.comparison(client).await? {
        // The multilingual encoder's similarities have a scale of their own, and a hint is no reason to download it.
        Some(comparison) if comparison.encoder.multilingual => None,
        Some(comparison) => clear_leader(&comparison.rank(client, call).await?)
            .map(|best| (skills[best.position].name.clone(), format!("similarity {:.2}", best.similarity))),
        None => search.by_model(search.judge(client, call).await?).recommended.first().and_then(|best| {
            let chance = best.probability.filter(|&chance| chance >= search.threshold.max(LEAST_PROBABILITY))?;
            Some((best.entry.name.clone(), format!("{chance:.2}")))
        }),
    };
    Ok(found.map(|(name, figure)| {
        let name = plain(&name);
        Hint {
            text: format!("Hint from Jev: the skill \"{name}\" may fit this request ({figure}). Load it if it does."),
            summary: format!("Skill hint: {name}"),
        }
    }))
}

fn clear_leader(ranked: &[Near]) -> Option<&Near> {
    let (best, others) = ranked.split_first()?;
    let leads = others.iter().all(|other| best.similarity - other.similarity >= LEAST_LEAD);
    (best.similarity >= LEAST_SIMILARITY && leads).then_some(best)
}
