//! `jev_map`.

use serde_json::{Value, json};

use super::{Tool, ToolOutput, closed, list_of, typed};
use crate::client::Client;
use crate::client::outbound::Call;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::json;
use crate::workflows::map::{Arguments, Plan, Summary};

/// With a last request's 30 seconds on top, a call still ends well within two minutes.
const SECONDS_FOR_A_CALL: f64 = 50.0;

pub(super) const JEV_MAP: Tool = Tool {
    name: "jev_map",
    label: "Judge every row of a file",
    is_read_only: false,
    description: "Ask typed questions about each row of a workspace file, cheaply. Writes the answers to out and \
        returns a summary. Repeat the call to resume.",
    parameters: || {
        let text = || typed("string", "");
        let question = closed(
            &["id", "type", "instructions"],
            [
                ("id", text()),
                ("type", json!({ "type": "string", "enum": ["noul", "choice", "score"] })),
                ("instructions", text()),
                ("options", list_of(text(), "")),
                ("levels", list_of(text(), "")),
            ],
        );
        closed(
            &["input", "questions", "out"],
            [
                ("input", typed("string", "CSV, JSONL, lines or a glob")),
                ("questions", list_of(question, "")),
                ("out", typed("string", ".csv or .jsonl")),
                ("column", text()),
                ("id", text()),
                ("by", typed("string", "id or id=option")),
                ("min", typed("number", "")),
                ("top", typed("integer", "")),
                ("review", typed("string", "File for unsure rows")),
                ("dryRun", typed("boolean", "")),
            ],
        )
    },
    output: output_schema,
    run: |client, arguments| Box::pin(map(client, arguments)),
};

fn output_schema() -> Value {
    let mut schema = closed(&["rows", "answered", "failed", "pending"], []);
    let empty = json::to_value(&Summary::default());
    for (name, value) in empty.as_object().into_iter().flatten() {
        schema["properties"][name] = match value {
            Value::Number(_) => typed("number", ""),
            Value::Array(_) => list_of(typed("string", ""), ""),
            Value::Null => typed(if name == "costUsd" { "number" } else { "string" }, ""),
            _ => typed("object", ""),
        };
    }
    for name in ["estimate", "error"] {
        schema["properties"][name] = typed("object", "");
    }
    schema
}

async fn map(client: &Client, json: &str) -> Result<ToolOutput> {
    let mut arguments = Arguments::read(json)?;
    let options = &mut arguments.options;
    if options.out.is_none() && !options.dry_run || arguments.rows.is_some() {
        return Err(Error::invalid_input("jev_map works on files. Name one as \"input\", and a new one as \"out\"."));
    }
    options.max_seconds = Some(options.max_seconds.unwrap_or(f64::MAX).min(SECONDS_FOR_A_CALL));
    let summary = Plan { arguments, piped: None, call: Call::of(JEV_MAP.name) }.run(client, &|_| ()).await?;

    let advice = match summary.error.as_ref().map(|error| error.code) {
        _ if summary.is_complete() || summary.estimate.is_some() => "",
        Some(ErrorCode::Timeout) => "Call jev_map again with the same arguments to continue. Answered rows are kept.",
        Some(_) => "Tell the user. Once that is put right, the same call continues from here.",
        None => "The same call retries only the rows that failed.",
    };
    let mut value = json::to_value(&summary);
    if let Value::Object(members) = &mut value {
        members.retain(|_, member| !member.is_null());
    }
    Ok(ToolOutput { text: format!("{summary}{advice}").trim_end().to_owned(), value, card: None })
}
