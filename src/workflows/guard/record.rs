//! What the guard decided. An entry holds a tool's name and numbers, and never its arguments.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::assess::Assessment;
use crate::client::Client;
use crate::client::fs::files;
use crate::client::settings::Action;
use crate::client::store::GuardRow;
use crate::protocol::error::{ErrorCode, Result};
use crate::protocol::json;
use crate::protocol::text::{counted, local_time, table};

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
        client.storage.with(|store| store.on_disk()?.add_guard_entry(&entry, KEPT)).await
    }

    /// What became of a call that the guard objected to.
    fn outcome(&self, is_approved: Option<bool>) -> &'static str {
        match (self.action, self.is_enforced, is_approved) {
            (Action::Deny, false, _) => "would deny",
            (_, false, _) => "would ask",
            (Action::Deny, ..) => "denied",
            (.., Some(true)) => "approved",
            (.., Some(false)) => "refused",
            (.., None) => "unanswered",
        }
    }
}

/// Each entry with its number and the operator's answer, oldest first.
async fn entries(client: &Client) -> Result<Vec<(u32, Entry, Option<bool>)>> {
    let rows = client.storage.with(|store| store.on_disk().map_or(Ok(Vec::new()), |disk| disk.guard_entries())).await?;
    let read = |(number, entry, is_approved): GuardRow| Some((number, serde_json::from_str(&entry).ok()?, is_approved));
    Ok(rows.into_iter().filter_map(read).collect())
}

/// A line of JSON for each judged call that an operator answered. The label is true where they refused it.
async fn labels(client: &Client) -> Result<Vec<String>> {
    let label = |(id, entry, is_approved): (u32, Entry, Option<bool>)| {
        let assessment = entry.assessment?;
        let row = json!({ "id": id, "label": !is_approved?, "score": assessment.risk(), "tool": entry.tool, "model": assessment.model });
        Some(format!("{row}\n"))
    };
    Ok(entries(client).await?.into_iter().filter_map(label).collect())
}

/// Writes the labels to the data folder, and says what to do with them.
pub async fn export(client: &Client) -> Result<String> {
    let labels = labels(client).await?;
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

pub async fn summary(client: &Client) -> Result<String> {
    let entries = entries(client).await?;
    let held: Vec<_> = entries.iter().rev().filter(|(_, entry, _)| entry.action != Action::Allow).collect();
    let enforced = held.iter().filter(|(_, entry, _)| entry.is_enforced).count();
    let mut text = format!(
        "Calls on record: {}. Held: {enforced}. Would have been held: {}. Not judged: {}.",
        entries.len(),
        held.len() - enforced,
        entries.iter().filter(|(_, entry, _)| entry.failure.is_some()).count()
    );
    if held.is_empty() {
        return Ok(text);
    }
    let mut rows = vec![["when", "tool", "action", "risk"].map(str::to_owned).to_vec()];
    rows.extend(held.iter().take(MOST_SHOWN).map(|(_, entry, is_approved)| {
        let when = local_time(entry.unix_ms, client.host.utc_offset_minutes());
        let risk = entry.assessment.as_ref().map(Assessment::figures);
        let risk = risk.or(entry.failure.map(|code| code.to_string())).unwrap_or_default();
        vec![when, entry.tool.clone(), entry.outcome(*is_approved).to_owned(), risk]
    }));
    text += &format!(
        "\n\n{}\nRisk is three probabilities: high-risk, destructive, and beyond the workspace. A word there says why \
         the call was not judged.",
        table("llll", &rows)
    );
    Ok(text)
}
