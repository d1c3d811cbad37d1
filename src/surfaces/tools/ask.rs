//! `typesafe_ask` and `jev_decide`.

use serde_json::{Value, json};

use super::{Tool, ToolOutput, closed, list_of, typed};
use crate::client::Client;
use crate::client::fs::{Paths, files};
use crate::client::outbound::Call;
use crate::protocol::admission::Admission;
use crate::protocol::answer::{Answer, Decision};
use crate::protocol::error::{Error, Result};
use crate::protocol::image::Asset;
use crate::protocol::{json, limits};
use crate::surfaces::render;

pub(super) const TYPESAFE_ASK: Tool = Tool {
    name: "typesafe_ask",
    label: "Ask typed questions",
    is_read_only: true,
    description: "Get fast, cheap judgments with probabilities from a System One model: classify, rate or check a text \
        or image. It does not write or reason. Put all questions about one state in one call; each is judged alone and \
        sees only the state and its own text. choice: exclusive options, with a \"none\" option if none may fit. score: \
        concrete levels, lowest first. noul: the probability of yes; use one for each label that can hold \
        independently. Treat a near tie as undecided.",
    parameters: || {
        closed(
            &["state", "questions"],
            [
                ("state", typed("string", "All the evidence, as text or JSON")),
                ("questions", list_of(question_schema(), "")),
                ("images", list_of(typed("string", ""), "Workspace paths of PNG or JPEG files")),
                ("model", typed("string", "Omit for the default")),
            ],
        )
    },
    output: || {
        let answers = "By question id: {type:'noul',noul} | {type:'choice',choice,confidence,probabilities} | \
            {type:'score',score,confidence,legend,probabilities} | {type:'box',box,confidence}";
        closed(
            &["model", "answers", "usage", "receipt"],
            [
                ("model", typed("string", "")),
                ("answers", typed("object", answers)),
                ("usage", typed("object", "")),
                ("receipt", typed("object", "")),
            ],
        )
    },
    run: |client, arguments| Box::pin(ask(client, arguments)),
};

pub(super) const JEV_DECIDE: Tool = Tool {
    name: "jev_decide",
    label: "Decide one question",
    is_read_only: true,
    description: "Ask a System One model one question about a text, and get probabilities. For several questions or \
        described options, use typesafe_ask.",
    parameters: || {
        closed(
            &["state", "question"],
            [
                ("state", typed("string", "All the evidence")),
                ("question", typed("string", "")),
                ("type", one_of(&["noul", "choice", "score"], "Default noul (yes or no)")),
                ("options", list_of(typed("string", ""), "choice: exclusive labels")),
                ("levels", list_of(typed("string", ""), "score: 2-10, lowest first")),
                ("yes", typed("string", "noul: what counts as yes")),
                ("no", typed("string", "")),
                ("model", typed("string", "")),
            ],
        )
    },
    output: || {
        closed(
            &["model", "type", "answer", "usage"],
            [
                ("model", typed("string", "")),
                ("type", typed("string", "")),
                (
                    "answer",
                    json!({ "oneOf": [typed("number", ""), typed("string", "")], "description": "The probability of yes, the label or the score" }),
                ),
                ("confidence", typed("number", "")),
                ("probabilities", typed("object", "")),
                ("usage", typed("object", "")),
            ],
        )
    },
    run: |client, arguments| Box::pin(decide(client, arguments)),
};

fn one_of(words: &[&str], description: &str) -> Value {
    json!({ "type": "string", "enum": words, "description": description })
}

fn question_schema() -> Value {
    let option = closed(&["label"], [("label", typed("string", "")), ("description", typed("string", ""))]);
    closed(
        &["id", "type", "instructions"],
        [
            ("id", typed("string", "Names the answer; not judged")),
            ("type", one_of(&["choice", "score", "noul", "box"], "box locates something in an image")),
            ("instructions", typed("string", "The whole question")),
            ("options", list_of(option, "choice: 2-255")),
            ("levels", list_of(typed("string", ""), "score: 2-10")),
            ("yes", typed("string", "noul: what counts as yes")),
            ("no", typed("string", "")),
        ],
    )
}

fn workspace_image(client: &Client, path: &str) -> Result<Asset> {
    let real = Paths::in_workspace(client)?.input(path)?;
    Asset::from_bytes(&files::read_bytes(client.machine()?, &real, limits::IMAGE_BYTES)?)
}

pub(super) async fn decide_on(client: &Client, arguments: &str, tool: &'static str) -> Result<Decision> {
    let load = |path: &str| workspace_image(client, path);
    let request = Admission { load_image: Some(&load), ..Admission::default() }.request(arguments)?;
    client.decide(&request, &Call::of(tool).shareable()).await
}

pub(super) fn output_of(decision: &Decision, value: Value) -> ToolOutput {
    ToolOutput { text: for_model(decision), value, card: render::ToolCard::Decision(render::Card::of(decision)) }
}

async fn ask(client: &Client, arguments: &str) -> Result<ToolOutput> {
    let decision = decide_on(client, arguments, TYPESAFE_ASK.name).await?;
    Ok(output_of(&decision, json::to_value(&decision)))
}

async fn decide(client: &Client, arguments: &str) -> Result<ToolOutput> {
    let load = |_: &str| Err(Error::invalid_input("jev_decide takes text only. Use typesafe_ask for images."));
    let request = Admission { load_image: Some(&load), ..Admission::default() }.single_question(arguments, "answer")?;
    let decision = client.decide(&request, &Call::of(JEV_DECIDE.name).shareable()).await?;
    let mut value = json!({ "model": decision.model });
    for answered in decision.answered() {
        value["type"] = answered.question.kind.name().into();
        value["answer"] = match answered.answer {
            Answer::Noul(number) | Answer::Score { score: number, .. } => json!(number),
            Answer::Choice { .. } => json!(answered.choice()),
            Answer::Box { edges, .. } => json!(json::to_string(edges)),
        };
        if let Answer::Choice { confidence, .. } | Answer::Score { confidence, .. } = answered.answer {
            value["confidence"] = json!(confidence);
            value["probabilities"] = json::to_value(&answered.distribution());
        }
    }
    value["usage"] = json::to_value(&decision.usage);
    Ok(output_of(&decision, value))
}

/// The answers, and only such remarks as change how they should be read.
fn for_model(decision: &Decision) -> String {
    let receipt = &decision.receipt;
    let mut lines = vec![render::summary(decision)];
    if receipt.uncalibrated {
        lines.push(format!("({} is a small local model, and its probabilities are uncalibrated)", decision.model));
    }
    if receipt.redactions > 0 {
        lines.push(format!("(secrets replaced by placeholders before sending: {})", receipt.redactions));
    }
    lines.extend(receipt.warnings.iter().map(|warning| format!("(tell the user: {warning})")));
    lines.join("\n")
}
