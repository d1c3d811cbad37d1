//! `jev calibrate`.

use super::map::read_if_piped;
use super::{Console, Outcome};
use crate::client::Client;
use crate::protocol::error::Result;
use crate::workflows::calibrate::{self, Options};

pub(super) const EXAMPLES: &str = "Examples:
  jev calibrate scores.csv --min-precision 0.95
  jev calibrate labelled.csv --column body -q 'Is this urgent?' --report report.html --save urgent.json
  jev calibrate labelled.csv --label team --questions team.json --save team-policy.json

The exit code is 1 if the rows cannot support the floors or the policy that you asked for.";

pub(super) async fn run(options: &Options, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let piped = read_if_piped(options.file.as_slice(), console).await?;
    let report = calibrate::run(client, options, piped).await?;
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
