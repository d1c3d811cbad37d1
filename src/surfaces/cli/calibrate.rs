//! `jev calibrate`.

use clap::Args;

use super::ask::OneQuestion;
use super::map::read_if_piped;
use super::options::Flags;
use super::{Console, Outcome};
use crate::client::Client;
use crate::client::outbound::Call;
use crate::protocol::error::Result;
use crate::workflows::calibrate::{self, Options, Report};
use crate::workflows::labelled::Input;
use crate::workflows::map::{Piped, Reading};

pub(super) const EXAMPLES: &str = "Examples:
  jev calibrate scores.csv --min-precision 0.95
  jev calibrate labelled.csv --column body -q 'Is this urgent?' --report report.html --save urgent.json
  jev calibrate labelled.csv --label team --questions team.json --save team-policy.json
  jev calibrate new-labels.csv --policy urgent.json

The exit code is 1 if the rows cannot support the floors or the policy that you asked for, or a policy no longer holds.
It is 2 if a row failed, or the rows cannot tell whether the policy holds.";

#[derive(Args)]
pub struct Arguments {
    /// Rows with a label and a score, examples with a label, or review files that a person filled in; - for standard
    /// input
    files: Vec<String>,
    /// A JSON file with the question to ask about each example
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
    pub async fn calibrate(self, client: &Client, piped: Option<Piped>) -> Result<Report> {
        let Self { files, questions, question, options: Flags(options), reading: Flags(reading) } = self;
        let (input, questions) = (Input { files, piped, reading }, question.or_file(questions)?);
        let arguments = calibrate::Arguments { input, questions, model: None, options };
        calibrate::run(client, arguments, Call::of("calibrate")).await
    }
}

pub(super) async fn run(arguments: Arguments, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let piped = read_if_piped(&arguments.files, console).await?;
    let report = arguments.calibrate(client, piped).await?;
    console.report(&report);
    if !console.json {
        console.note(&report.remarks());
    }
    Ok(if report.is_inconclusive() {
        Outcome::CouldNotJudge
    } else if report.misses_target {
        Outcome::Rejected
    } else {
        Outcome::Done
    })
}
