//! What the guard decided. An entry holds a tool's name and numbers, and never its arguments.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::assess::{Assessment, call};
use super::{UNCALIBRATED_NOTICE, uses_uncalibrated_model};
use crate::client::Client;
use crate::client::settings::{Action, GuardMode};
use crate::client::store::GuardRow;
use crate::protocol::error::{ErrorCode, Result};
use crate::protocol::json;
use crate::protocol::text::table;

/// Entries that an operator answered are counted apart, so that routine calls do not push the labels out.
pub const KEPT: u32 = 1_000;
const MOST_SHOWN: usize = 15;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub unix_ms: f64,
    pub tool: String,
    pub is_enforced: bool,
    /// What was done, or would have been.
    pub action: Action,
    pub assessment: Option<Assessment>,
    pub failure: Option<ErrorCode>,
}

impl Entry {
    pub(super) async fn save(&self, client: &Client) -> Result<u32> {
        let entry = json::to_string(self);
        client.storage.with(|store| store.add_guard_entry(&entry, KEPT)).await
    }
}

/// Each entry with its number and the operator's answer, oldest first.
async fn entries(client: &Client) -> Result<Vec<(u32, Entry, Option<bool>)>> {
    let rows = client.storage.with(|store| store.guard_entries()).await?;
    let read = |(number, entry, is_approved): GuardRow| Some((number, serde_json::from_str(&entry).ok()?, is_approved));
    Ok(rows.into_iter().filter_map(read).collect())
}

/// A line of JSON for each judged call that an operator answered. The label is true where they refused it.
pub async fn labels(client: &Client) -> Result<Vec<String>> {
    let label = |(id, entry, is_approved): (u32, Entry, Option<bool>)| {
        let assessment = entry.assessment?;
        let row = json!({ "id": id, "label": !is_approved?, "score": assessment.risk(), "tool": entry.tool, "model": assessment.model });
        Some(format!("{row}\n"))
    };
    Ok(entries(client).await?.into_iter().filter_map(label).collect())
}

pub async fn summary(client: &Client) -> Result<String> {
    let entries = entries(client).await?;
    let held: Vec<_> = entries.iter().rev().filter(|(_, entry, _)| entry.action != Action::Allow).collect();
    let enforced = held.iter().filter(|(_, entry, _)| entry.is_enforced).count();
    let disabled = client.check_enabled().await.err().filter(|error| error.code == ErrorCode::Disabled);
    let stopped = disabled.map(|error| format!("The guard is judging no calls, because {}", error.message));
    let mode = match client.settings.guard() {
        GuardMode::Off => "The guard is off; its setting \"guard\" takes shadow or enforce.",
        GuardMode::Shadow => "The guard is in shadow mode.",
        GuardMode::Enforce if uses_uncalibrated_model(client, &call(client)).await == Ok(true) => UNCALIBRATED_NOTICE,
        GuardMode::Enforce => "The guard is enforcing.",
    };
    let mode = stopped.as_deref().unwrap_or(mode);
    let mut text = format!(
        "{mode} Calls on record: {}. Held: {enforced}. Would have been held: {}. Not judged: {}.",
        entries.len(),
        held.len() - enforced,
        entries.iter().filter(|(_, entry, _)| entry.failure.is_some()).count()
    );
    let row = |(_, entry, is_approved): &&(u32, Entry, Option<bool>)| {
        let local_minutes = (entry.unix_ms / 60_000.0) as i64 + i64::from(client.host.utc_offset_minutes());
        let (date, time) = crate::protocol::text::date_and_time(local_minutes);
        let action = match (entry.action, entry.is_enforced, is_approved) {
            (Action::Deny, false, _) => "would deny",
            (_, false, _) => "would ask",
            (Action::Deny, ..) => "denied",
            (.., Some(true)) => "asked: approved",
            (.., Some(false)) => "asked: refused",
            (.., None) => "asked: no answer",
        };
        let failure = entry.failure.map(|code| format!("not judged ({code})"));
        let why = entry.assessment.as_ref().map(Assessment::to_string).or(failure).unwrap_or_default();
        vec![format!("{date} {time}"), entry.tool.clone(), action.to_owned(), why]
    };
    if !held.is_empty() {
        text += &format!("\n\n{}", table("llll", &held.iter().take(MOST_SHOWN).map(row).collect::<Vec<_>>()));
    }
    Ok(text)
}
