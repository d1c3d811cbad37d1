//! `/jev calibrate`, which takes the flags of `jev calibrate` and keeps to the workspace.

use clap::{Args, Command, FromArgMatches};

use super::Invocation;
use crate::client::Client;
use crate::protocol::error::{Error, Result};
use crate::surfaces::cli::calibrate::Arguments;
use crate::surfaces::cli::misused;

const USAGE: &str = "Name a file in the workspace: /jev calibrate scores.csv

The file has the columns label and score, or a label and text to judge:
/jev calibrate labelled.csv --column body -q \"Is this urgent?\" --report report.html --save urgent.json
Add --min-precision 0.95 or --min-recall 0.9 for a floor, or --dry-run to see the cost first.
To check a saved policy on new labels: /jev calibrate new-labels.csv --policy urgent.json";

pub(super) async fn run(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    if matches!(invocation.arguments, "" | "-h" | "--help" | "help") {
        return Ok(USAGE.to_owned());
    }
    invocation.require_operator()?;
    // Phones and chat apps curl quotes and join hyphens.
    let typed = invocation.arguments.replace(['“', '”'], "\"").replace(" —", " --");
    let words = shlex::split(&typed).ok_or_else(|| Error::invalid_input("A quote is never closed."))?;
    let command = Arguments::augment_args(Command::new("/jev calibrate").no_binary_name(true));
    let arguments = command.try_get_matches_from(words).and_then(|matches| Arguments::from_arg_matches(&matches));
    let report = arguments.map_err(|misuse| misused(&misuse))?.calibrate(client, None).await?;
    Ok(format!("{}\n\n{report}\n{}", report.headline(), report.remarks()))
}
