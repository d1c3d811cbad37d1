//! `jev learn`.

use clap::Args;

use super::ask::OneQuestion;
use super::map::read_if_piped;
use super::options::Flags;
use super::{Console, Outcome};
use crate::client::Client;
use crate::protocol::error::Result;
use crate::workflows::labelled::Input;
use crate::workflows::learn::{self, Options, Report};
use crate::workflows::map::{Piped, Reading};

pub(super) const EXAMPLES: &str = "Examples:
  jev learn labelled.csv --column body --label team --save routing.json --report report.html
  jev learn labelled.csv review.csv --column body --questions questions.json --min-precision 0.95 --save refund.json
  jev map new.csv --policy routing.json --out answers.csv --review review.csv

With no question, the labels are the options. It runs on this machine, needs no key and sends no row anywhere.
The exit code is 1 if the rows are too few, or support no thresholds.";

#[derive(Args)]
pub struct Arguments {
    /// Rows that people labelled, or review files that they filled in; - for standard input
    files: Vec<String>,
    /// A JSON file with the question that the labels answer
    #[arg(long, value_name = "FILE", conflicts_with = "question")]
    questions: Option<String>,
    #[command(flatten)]
    question: OneQuestion,
    #[command(flatten)]
    options: Flags<Options>,
    #[command(flatten)]
    reading: Flags<Reading>,
}

impl Arguments {
    pub async fn learn(self, client: &Client, piped: Option<Piped>) -> Result<Report> {
        let Self { files, questions, question, options: Flags(options), reading: Flags(reading) } = self;
        let (input, questions) = (Input { files, piped, reading }, question.or_file(questions)?);
        learn::run(client, learn::Arguments { input, questions, options }).await
    }
}

pub(super) async fn run(arguments: Arguments, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let piped = read_if_piped(&arguments.files, console).await?;
    let mut report = arguments.learn(client, piped).await?;
    let remarks = report.remarks();
    // Megabytes of weights would bury the figures.
    report.learned = None;
    console.report(&report);
    if !console.json {
        console.note(&remarks);
    }
    Ok(if report.is_declined { Outcome::Rejected } else { Outcome::Done })
}
