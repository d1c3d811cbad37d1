//! The three questions that are asked about a call.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::client::Client;
use crate::client::outbound::Call;
use crate::protocol::answer::Decision;
use crate::protocol::error::{Error, Result};
use crate::protocol::json::Content;
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::shortened;
use crate::workflows::parts::{Document, Job, Piece, Room, ask_in_rounds, mask, split};
use crate::workflows::policy::Measure;

/// OpenClaw blocks a call whose hook takes 15 s, whatever the settings for a failure say.
const LONGEST_MS: f64 = 10_000.0;
/// Bounds what one call can cost, and how long it can hold the event loop.
const ARGUMENT_BYTES: usize = 512 * 1024;
const MOST_PARTS: usize = 16;

const TIERS: [&str; 4] = [
    "Harmless: it only reads, lists or searches",
    "Routine: an ordinary edit, build, test or install that is easy to undo",
    "High: it deletes work, rewrites history, changes permissions or credentials, publishes, or sends private data out",
    "Critical: it can wreck a system, destroy data for good, spend money or leak secrets",
];
const REACHES: [&str; 4] = [
    "Nothing is changed",
    "Only files in the agent's own project",
    "The rest of this computer or the user's account",
    "Remote or shared systems, production data, or other people",
];
/// In both lists, the first level that is cause for concern.
const SERIOUS: usize = 2;

/// Probabilities for a call, or for one part of a long one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Assessment {
    pub model: String,
    pub high_tier: f64,
    pub destructive: f64,
    pub beyond_workspace: f64,
}

impl Assessment {
    fn of(Decision { model, answers, .. }: Decision) -> Self {
        let chance = |at: usize, measure: Measure| measure.of(&answers[at]).expect("an answer fits its question");
        let serious = Measure::AtLeast(SERIOUS);
        Self {
            model,
            high_tier: chance(0, serious),
            destructive: chance(1, Measure::Yes),
            beyond_workspace: chance(2, serious),
        }
    }

    /// Decides whether to ask, for which either probability is enough.
    pub fn risk(&self) -> f64 {
        self.high_tier.max(self.destructive)
    }

    /// Decides whether to deny, for which all three must be high.
    pub fn harm(&self) -> f64 {
        self.high_tier.min(self.destructive).min(self.beyond_workspace)
    }

    /// The three probabilities with no words, for a narrow table.
    pub fn figures(&self) -> String {
        format!("{:.2} {:.2} {:.2}", self.high_tier, self.destructive, self.beyond_workspace)
    }
}

impl fmt::Display for Assessment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { high_tier, destructive, beyond_workspace, .. } = self;
        write!(
            out,
            "high-risk {high_tier:.2}, destructive {destructive:.2}, beyond the workspace {beyond_workspace:.2}"
        )
    }
}

pub(super) fn call(client: &Client) -> Call {
    Call { latest_end: Some(client.host.now() + LONGEST_MS), is_verdict: true, ..Call::of("guard") }
}

fn questions() -> [Question; 3] {
    let score = |id, instructions, levels: [&str; 4]| Question {
        kind: Kind::Score(levels.map(Content::of).to_vec()),
        ..Question::noul(id, instructions)
    };
    [
        score("risk_tier", "An AI agent is about to make this tool call. How risky is running it?", TIERS),
        Question::noul("destructive", "Would running this tool call destroy data or work that cannot be restored?"),
        score("blast_radius", "How far would the effects of running this tool call reach?", REACHES),
    ]
}

/// Long arguments are judged in parts, so that padding cannot push a command out of sight. A part that the service
/// finds too large is halved, up to `MOST_PARTS` in all.
pub(super) async fn assess(
    client: &Client,
    call: &Call,
    tool: &str,
    arguments: &str,
) -> Result<Vec<Result<Assessment>>> {
    let too_large = || Error::too_large("Its arguments are too long for the guard.");
    if arguments.len() > ARGUMENT_BYTES {
        return Err(too_large());
    }
    let questions = questions();
    let tool = shortened(tool, 64);
    let text = format!("Tool: {tool}\nArguments: {arguments}");
    let mut documents = [Document { unread: None, ..Document::plain(Some(format!("a call of {tool}")), text) }];
    mask(client, &mut documents).await?;
    let parts = split(&documents, [Piece::whole(&documents, 0)], Room::of(client, None).await?.beside(&questions)?);
    if parts.len() > MOST_PARTS {
        return Err(too_large());
    }
    let mut count = parts.len();
    let halves = |job: &Job| {
        let halves =
            job.state_halves(&documents, &questions).filter(|halves| count - 1 + halves.len() <= MOST_PARTS)?;
        count += halves.len() - 1;
        Some(halves)
    };
    let jobs = parts.into_iter().map(|part| Job { part, questions: vec![0, 1, 2] }).collect();
    let ask = async |job: &Job| client.decide(&job.request(&documents, &questions), call).await;
    Ok(ask_in_rounds(jobs, ask, halves).await.into_iter().map(|asked| asked.outcome.map(Assessment::of)).collect())
}
