//! dsh-jev's `jev_evaluate` and pi-typesafe's `typesafe_evaluate`, for prompts and code that were written for them.

use serde_json::{Value, json};

use super::ask::{decide_on, output_of};
use super::{Tool, ToolOutput, closed, typed};
use crate::client::Client;
use crate::protocol::error::Result;
use crate::protocol::json;

const DESCRIPTION: &str = "Ask a System One model typed questions about a state, and get probabilities.";

pub(super) const JEV_EVALUATE: Tool = Tool {
    name: "jev_evaluate",
    label: "Evaluate (as dsh-jev)",
    is_read_only: true,
    description: DESCRIPTION,
    parameters,
    output: || output("By question id: {type, value, raw, confidence?, distribution?, legend?}"),
    run: |client, arguments| Box::pin(evaluate(client, arguments, JEV_EVALUATE.name, with_value)),
};

pub(super) const TYPESAFE_EVALUATE: Tool = Tool {
    name: "typesafe_evaluate",
    label: "Evaluate (as pi-typesafe)",
    is_read_only: true,
    description: DESCRIPTION,
    parameters,
    output: || output("By question id, in the API's own shape"),
    run: |client, arguments| Box::pin(evaluate(client, arguments, TYPESAFE_EVALUATE.name, |answer| answer)),
};

fn parameters() -> Value {
    let questions = "From id to {type: choice|score|noul, instructions, criteria}. \
        criteria: for choice, from label to description; for score, a list of levels, lowest first";
    closed(
        &["state", "questions"],
        [
            ("state", typed("string", "All the evidence, as text or JSON")),
            ("questions", typed("object", questions)),
            ("model", typed("string", "")),
        ],
    )
}

fn output(answers: &str) -> Value {
    closed(
        &["answers", "model", "usage", "elapsedMs"],
        [
            ("answers", typed("object", answers)),
            ("model", typed("string", "")),
            ("usage", typed("object", "")),
            ("elapsedMs", typed("number", "")),
        ],
    )
}

/// dsh-jev's form of an answer.
fn with_value(raw: Value) -> Value {
    let mut answer = json!({ "type": raw["type"], "value": raw[raw["type"].as_str().unwrap_or_default()] });
    for (ours, theirs) in [("confidence", "confidence"), ("probabilities", "distribution"), ("legend", "legend")] {
        if !raw[ours].is_null() {
            answer[theirs] = raw[ours].clone();
        }
    }
    answer["raw"] = raw;
    answer
}

async fn evaluate(
    client: &Client,
    arguments: &str,
    name: &'static str,
    form: fn(Value) -> Value,
) -> Result<ToolOutput> {
    let decision = decide_on(client, arguments, name).await?;
    let mut answers = json::to_value(&decision.answers_by_id());
    answers.as_object_mut().into_iter().flatten().for_each(|(_, answer)| *answer = form(answer.take()));
    let elapsed_ms = decision.receipt.elapsed_ms.round();
    let value =
        json!({ "answers": answers, "model": decision.model, "usage": decision.usage, "elapsedMs": elapsed_ms });
    Ok(output_of(&decision, value))
}
