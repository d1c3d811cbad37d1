//! `jev_map`.

use serde_json::{Value, json};
use tsify::Tsify;

use super::{Tool, ToolOutput, closed, list_of, typed};
use crate::client::Client;
use crate::client::outbound::Call;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::json;
use crate::workflows::bulk;
use crate::workflows::map::{self, Arguments, Summary};
use crate::workflows::options::{Definition, Kind};

/// With a last request's 30 seconds on top, a call still ends well within two minutes.
const SECONDS_FOR_A_CALL: f64 = 50.0;

pub(super) const JEV_MAP: Tool = Tool {
    name: "jev_map",
    label: "Judge every row of a file",
    is_read_only: false,
    description: "Ask typed questions about each row of a workspace file, cheaply. Writes answers to out, returns a \
        summary. Repeat to resume.",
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
        let given =
            [("input", typed("string", "CSV, XLSX, JSON, lines or a glob")), ("questions", list_of(question, ""))];
        closed(&["input", "out"], given.into_iter().chain(map::definitions().filter_map(parameter)))
    },
    output: || closed(&["rows", "answered", "failed", "pending"], Summary::DECL.lines().filter_map(property)),
    run: |client, arguments| Box::pin(map(client, arguments)),
};

fn parameter(option: &Definition) -> Option<(&'static str, Value)> {
    let kind = match option.kind {
        Kind::Text | Kind::Texts | Kind::OneOf(_) | Kind::FileOr(_) => "string",
        Kind::Switch => "boolean",
        Kind::Number => "number",
        Kind::Integer => "integer",
    };
    Some((option.name, typed(kind, option.in_tool?)))
}

/// The schema of a field of the summary, from its line of the TypeScript declaration. Only the build calls this.
fn property(line: &'static str) -> Option<(&'static str, Value)> {
    let (name, declared) = line.trim().strip_suffix(';')?.split_once(": ")?;
    // The tool leaves out a field that is null.
    let schema = match declared.trim_end_matches(" | null") {
        kind @ ("number" | "string" | "boolean") => typed(kind, ""),
        "string[]" => list_of(typed("string", ""), ""),
        kind if kind == "MapEstimate" || kind.starts_with("Record<") || kind.starts_with('{') => typed("object", ""),
        kind => panic!("add the schema of {kind} here"),
    };
    Some((name.trim_end_matches('?'), schema))
}

async fn map(client: &Client, json: &str) -> Result<ToolOutput> {
    let mut arguments = Arguments::read(json)?;
    let options = &mut arguments.options;
    if options.out.is_none() && !options.dry_run || arguments.rows.is_some() {
        return Err(Error::invalid_input("jev_map works on files. Name one as \"input\", and a new one as \"out\"."));
    }
    options.max_seconds = Some(options.max_seconds.unwrap_or(f64::MAX).min(SECONDS_FOR_A_CALL));
    let summary = bulk::run(client, arguments, None, Call::of(JEV_MAP.name), &|_| ()).await?;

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
    Ok(ToolOutput { text: format!("{summary}{advice}").trim_end().to_owned(), value, card: (&summary).into() })
}
