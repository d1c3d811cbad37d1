//! `jev_find_skill` and `jev_find_tools`, with dsh-jev's arguments and result fields.

use serde_json::Value;

use super::{Tool, ToolOutput, closed, list_of, typed};
use crate::client::Client;
use crate::client::settings::{PROBABILITY, Settings};
use crate::host::Listing;
use crate::protocol::error::{Error, Result};
use crate::protocol::json;
use crate::workflows::find::{Search, roster};

pub(super) const JEV_FIND_SKILL: Tool = Tool {
    name: "jev_find_skill",
    label: "Find a skill",
    is_read_only: true,
    description: "Find which installed skill fits a task, or that none does.",
    parameters,
    output,
    run: |client, arguments| Box::pin(find(client, arguments, Listing::Skills, JEV_FIND_SKILL.name)),
};

pub(super) const JEV_FIND_TOOLS: Tool = Tool {
    name: "jev_find_tools",
    label: "Find a tool",
    is_read_only: true,
    description: "Find which of this host's tools fits a task, or that none does.",
    parameters,
    output,
    run: |client, arguments| Box::pin(find(client, arguments, Listing::Tools, JEV_FIND_TOOLS.name)),
};

fn parameters() -> Value {
    let threshold = format!("0-1, default {}", Settings::default().threshold());
    closed(&["query"], [("query", typed("string", "The task")), ("threshold", typed("number", &threshold))])
}

fn output() -> Value {
    let recommended = "{name, description, probability?, similarity?, location?, lowConfidence?}, best first";
    closed(
        &["query", "threshold", "method", "candidates", "recommended", "noneFits", "isLowConfidence", "fallbackUsed"],
        [
            ("query", typed("string", "")),
            ("threshold", typed("number", "")),
            ("method", typed("string", "model, similarity, lexical or listing; only model has probabilities")),
            ("candidates", list_of(typed("string", ""), "")),
            ("rosterSize", typed("number", "")),
            ("recommended", list_of(typed("object", ""), recommended)),
            ("noneFits", typed("boolean", "")),
            ("noneProbability", typed("number", "")),
            ("isLowConfidence", typed("boolean", "")),
            ("fallbackUsed", typed("boolean", "")),
            ("message", typed("string", "")),
            ("elapsedMs", typed("number", "")),
        ],
    )
}

async fn find(client: &Client, arguments: &str, listing: Listing, feature: &'static str) -> Result<ToolOutput> {
    let arguments: Value = json::parse(&json::tidy(arguments)?)?;
    let query = ["query", "task"].iter().find_map(|name| arguments[name].as_str());
    let query = query.ok_or_else(|| Error::invalid_input("\"query\" is missing. Describe the task in it, as text."))?;
    let entries = roster::of_host(client, listing).await?;
    let mut search = Search::new(client, query, listing.noun(), &entries);
    if !arguments["threshold"].is_null() {
        let wrong = || Error::invalid_input(format!("\"threshold\" must be {}.", (PROBABILITY.expected)()));
        search.threshold = (PROBABILITY.read)(&arguments["threshold"]).ok_or_else(wrong)?;
    }
    let finding = search.run(client, feature).await?;
    Ok(ToolOutput {
        text: finding.to_string().trim_end().to_owned(),
        value: json::to_value(&finding),
        card: (&finding).into(),
    })
}
