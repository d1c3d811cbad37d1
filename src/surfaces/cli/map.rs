//! `jev map`.

use clap::Args;

use super::ask::OneQuestion;
use super::options::Flags;
use super::{Console, Outcome};
use crate::client::Client;
use crate::client::fs::{self, PIPED_BYTES};
use crate::client::outbound::Call;
use crate::protocol::error::{Error, Result};
use crate::workflows::bulk;
use crate::workflows::map::{self, Options, Piped, Reading};

const EXAMPLES: &str = "Standard input is read only if no input is named, or the input is -.

Examples:
  jev map tickets.csv --column body --questions questions.json --out answers.csv
  jev map tickets.csv -q 'Is the customer about to leave?' --top 20 --out at-risk.csv
  jev map 'docs/**/*.md' -q 'Does this page mention the old API?' --min 0.5
  jev map tickets.csv --column body --policy urgent.json --out answers.csv --review unsure.csv
  jev map tickets.csv --policy learned.json --escalate --examples labelled.csv --out answers.csv

Run the same command again to resume it, or to take in the labels that a person has put in the review file.
The exit code is 2 if any row failed or was not reached.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// CSV, TSV, .xlsx, JSON, JSON Lines or plain lines, gzipped or not; - for standard input. A glob, a folder or
    /// several files give one row for each file
    input: Vec<String>,
    /// A JSON file of questions, as in a request
    #[arg(long, value_name = "FILE", conflicts_with = "question")]
    questions: Option<String>,
    #[command(flatten)]
    question: OneQuestion,
    #[command(flatten)]
    reading: Flags<Reading>,
    #[command(flatten)]
    options: Flags<Options>,
}

pub(super) async fn run(arguments: Arguments, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let Arguments { input, questions, question, reading: Flags(reading), options: Flags(mut options) } = arguments;
    if options.review_below.is_some() && options.policy.is_some() && !options.escalate {
        return Err(Error::invalid_input("--review-below cannot be used with --policy, which has its own thresholds."));
    }
    options.out.take_if(|out| out == "-");
    let prints_rows = options.out.is_none() && !options.dry_run;
    let questions = question.or_file(questions)?;
    let piped = read_if_piped(&input, console).await?;
    let arguments = map::Arguments { input, questions, reading, options, ..map::Arguments::default() };
    let summary = bulk::run(client, arguments, piped, Call::of("map"), &|lines| console.terminal.print(lines)).await?;

    if summary.estimate.is_some() {
        return Ok(console.report(&summary));
    }
    if console.json && !prints_rows {
        console.print_json(&summary);
    } else {
        console.note(&summary.to_string());
    }
    if summary.is_complete() {
        return Ok(Outcome::Done);
    }
    if !console.json && !prints_rows {
        console.note("Run the same command again to ask only what is missing.");
    }
    Ok(Outcome::CouldNotJudge)
}

pub(super) async fn read_if_piped(input: &[String], console: &Console<'_>) -> Result<Option<Piped>> {
    if input == ["-"] || input.is_empty() && !console.terminal.input_is_terminal() {
        return Ok(Some((fs::input::NAME, fs::input::read_as_file(console.terminal, PIPED_BYTES).await?)));
    }
    Ok(None)
}
