//! A run of `map` as a person, an agent or a program asks for it: from the names of things to its summary.

use std::cell::RefCell;

use crate::client::Client;
use crate::client::fs::{MemoryFile, Paths};
use crate::client::outbound::Call;
use crate::protocol::error::{Error, Result};
use crate::protocol::json;
use crate::workflows::labelled::GivenExamples;
use crate::workflows::map::{self, Arguments, Job, Piped, Reading, Summary};
use crate::workflows::rows::Format;

/// `emit` takes the JSON Lines when there is no output file.
pub async fn run(
    client: &Client,
    arguments: Arguments,
    piped: Option<Piped>,
    call: Call,
    emit: &dyn Fn(&str),
) -> Result<Summary> {
    let Arguments { input, questions, model, mut reading, options, .. } = arguments;
    let paths = piped.is_none().then(|| Paths::of(client)).transpose()?;
    let policy = options.policy.as_ref().map(|given| given.policy(client)).transpose()?;
    let questions = match (questions, &policy) {
        (Some(given), _) => given.read(client)?,
        (None, Some(policy)) => vec![policy.question.clone()],
        _ => return Err(Error::invalid_input("There is nothing to ask. Give questions, or a policy.")),
    };
    let mut source = map::open_source(client, paths.as_ref(), &input, piped, &reading, &options).await?;
    if let Some(policy) = &policy {
        reading.columns = policy.columns_in(&mut source, &reading.columns)?;
    }

    let (label, positive) = (options.label.as_deref(), options.positive.as_deref());
    let examples = match &options.examples {
        Some(given) => {
            // The rows may be bare lines, while the examples have the policy's column.
            let columns = policy.as_ref().and_then(|policy| policy.columns.clone());
            let reading = &Reading { columns: columns.unwrap_or(reading.columns.clone()), ..reading.clone() };
            let keep_labels = options.keep_labels;
            let examples = GivenExamples { given, reading, inputs: &input, label, positive, keep_labels };
            Some(examples.read(client, &questions).await?)
        }
        None if label.or(positive).is_some() => {
            return Err(Error::invalid_input("\"label\" and \"positive\" are only for \"examples\"."));
        }
        None => None,
    };
    let job = Job {
        source: &source,
        questions: questions.into(),
        model: model.as_deref(),
        policy: policy.as_deref(),
        examples: examples.as_ref(),
        reading: &reading,
        options: &options,
        hidden: None,
        call,
        emit,
        observe: &|_, _| Ok(()),
    };
    Box::pin(map::run_with_labels(client, job)).await
}

/// For the library. Gives the summary's JSON, with `results` if there is no output file.
pub async fn run_from_json(client: &Client, json: &str, call: Call) -> Result<String> {
    let mut arguments = Arguments::read(json)?;
    let piped = arguments.rows.take().map(|rows| ("\"rows\"", MemoryFile::holding(rows.into_bytes())));
    if piped.is_some() {
        if !arguments.input.is_empty() {
            return Err(Error::invalid_input("Give either \"input\" or \"rows\", not both."));
        }
        arguments.reading.format = Some(Format::Json);
    }
    let lines = RefCell::new(String::new());
    let summary = run(client, arguments, piped, call, &|text| lines.borrow_mut().push_str(text)).await?;
    let results = map::quote_inexact_numbers(lines.into_inner().trim_end()).replace('\n', ",");
    Ok(format!("{{\"results\":[{results}],{}", &json::to_string(&summary)[1..]))
}
