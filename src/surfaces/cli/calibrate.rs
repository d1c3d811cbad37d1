//! `jev calibrate`.

use clap::Args;

use super::ask::OneQuestion;
use super::map::read_if_piped;
use super::options::Flags;
use super::{Console, Outcome};
use crate::client::Client;
use crate::protocol::error::Result;
use crate::workflows::calibrate::{self, Options, Report};
use crate::workflows::map::{Piped, Reading};

pub(super) const EXAMPLES: &str = "Examples:
  jev calibrate scores.csv --min-precision 0.95
  jev calibrate labelled.csv --column body -q 'Is this urgent?' --report report.html --save urgent.json
  jev calibrate labelled.csv --label team --questions team.json --save team-policy.json

The exit code is 1 if the rows cannot support the floors or the policy that you asked for.";

#[derive(Args)]
pub struct Arguments {
    /// Rows with a label and a score, or examples with a label; - for standard input
    file: Option<String>,
    /// A JSON file with the question to ask about each example
    #[arg(long, value_name = "FILE", conflicts_with = "question")]
    questions: Option<String>,
    /// Which of that file's questions, if it has several
    #[arg(long, value_name = "ID", requires = "questions")]
    by: Option<String>,
    #[command(flatten)]
    question: OneQuestion,
    #[command(flatten)]
    options: Flags<Options>,
    #[command(flatten)]
    reading: Flags<Reading>,
}

impl Arguments {
    pub async fn calibrate(self, client: &Client, piped: Option<Piped>) -> Result<Report> {
        let Self { file, questions, by, question, options: Flags(options), reading: Flags(reading) } = self;
        let questions = question.or_file(questions)?;
        calibrate::run(client, calibrate::Arguments { file, questions, by, reading, options }, piped).await
    }
}

pub(super) async fn run(arguments: Arguments, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let piped = read_if_piped(arguments.file.as_slice(), console).await?;
    let report = arguments.calibrate(client, piped).await?;
    console.report(&report);
    if !console.json {
        console.note(&report.remarks());
    }
    Ok(if report.run.as_ref().is_some_and(|run| !run.is_complete()) {
        Outcome::CouldNotJudge
    } else if report.misses_target {
        Outcome::Rejected
    } else {
        Outcome::Done
    })
}
