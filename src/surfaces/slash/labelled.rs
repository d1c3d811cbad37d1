//! `/jev calibrate` and `/jev learn`, which take the flags of the same commands of `jev` and keep to the workspace.

use clap::{Args, Command};

use super::Invocation;
use crate::client::Client;
use crate::protocol::error::{Error, Result};
use crate::surfaces::cli::{calibrate, learn};
use crate::surfaces::flags::misused;

const CALIBRATE_USAGE: &str = "Name a file in the workspace: /jev calibrate scores.csv

The file has the columns label and score, or a label and text to judge:
/jev calibrate labelled.csv --column body -q \"Is this urgent?\" --report report.html --save urgent.json
Add --min-precision 0.95 or --min-recall 0.9 for a floor, or --dry-run to see the cost first.
To check a saved policy on new labels: /jev calibrate new-labels.csv --policy urgent.json";

const LEARN_USAGE: &str = "Name a file in the workspace: /jev learn labelled.csv --column body --save routing.json

The file has text, and a column label that people filled in. With no question, the labels are the options.
Add --report report.html for a report, or --min-precision 0.95 for a floor. It runs on this machine and needs no key.";

pub(super) async fn calibrate(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    let Some(arguments) = parse::<calibrate::Arguments>("/jev calibrate", invocation)? else {
        return Ok(CALIBRATE_USAGE.to_owned());
    };
    let report = arguments.calibrate(client, None).await?;
    Ok(format!("{}\n\n{report}\n{}", report.headline(), report.remarks()))
}

pub(super) async fn learn(client: &Client, invocation: Invocation<'_>) -> Result<String> {
    let Some(arguments) = parse::<learn::Arguments>("/jev learn", invocation)? else {
        return Ok(LEARN_USAGE.to_owned());
    };
    let report = arguments.learn(client, None).await?;
    Ok(format!("{}\n\n{report}\n{}", report.headline(), report.remarks()))
}

/// `None` if help was asked for. Anything else is for an operator only.
fn parse<T: Args>(name: &'static str, invocation: Invocation<'_>) -> Result<Option<T>> {
    if matches!(invocation.arguments, "" | "-h" | "--help" | "help") {
        return Ok(None);
    }
    invocation.require_operator()?;
    // Phones and chat apps curl quotes and join hyphens.
    let typed = invocation.arguments.replace(['“', '”'], "\"").replace(" —", " --");
    let words = shlex::split(&typed).ok_or_else(|| Error::invalid_input("A quote is never closed."))?;
    let command = T::augment_args(Command::new(name).no_binary_name(true));
    let arguments = command.try_get_matches_from(words).and_then(|matches| T::from_arg_matches(&matches));
    arguments.map(Some).map_err(|misuse| misused(&misuse))
}
