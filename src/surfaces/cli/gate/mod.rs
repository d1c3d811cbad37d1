//! `jev gate`.

mod annotations;
mod remarks;
mod sarif;
mod text;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::change::Source;
use super::{Console, Outcome, ci};
use crate::client::Client;
use crate::client::fs::Paths;
use crate::protocol::error::{Error, Result};
use crate::protocol::text::quoted;
use crate::workflows::gate::{self, Conclusion, Draft, Holds, Options, Report};

const EXAMPLES: &str = "Exit codes: 0 passed, 1 rejected, 2 could not judge.

Standard input is read only if no flag says which change, or with -f -.

Examples:
  jev gate -d 'Every new export is documented'
  jev gate --base origin/main --rules .jev-rules.json --format github
  npm test 2>&1 | jev gate 'No test failed'

A rules file:
  {\"rules\": [{\"id\": \"sql\", \"criteria\": \"No SQL is built from strings\", \"paths\": [\"src/\"], \"threshold\": 0.8}]}";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Sarif,
    /// Text, with annotations for GitHub Actions
    Github,
}

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// What must hold
    #[arg(value_name = "CRITERIA")]
    bare_criteria: Option<String>,
    /// The same; may be repeated
    #[arg(short, long, value_name = "TEXT")]
    criteria: Vec<String>,
    /// A JSON file of rules. With --base, one inside the repository is read from the base
    #[arg(short, long, value_name = "FILE")]
    rules: Option<String>,
    /// The lowest probability that passes, for rules that set none [default: 0.7]
    #[arg(short = 'p', long, visible_alias = "min-prob", value_name = "P")]
    threshold: Option<f64>,
    /// Ask the question of this policy from `jev calibrate`, and pass only what it accepts
    #[arg(long, value_name = "FILE", conflicts_with_all = ["threshold", "rules"])]
    policy: Option<String>,
    /// The criteria need hold for only one part of a large input, and not for every part
    #[arg(long, conflicts_with = "rules")]
    any: bool,
    /// Exit 0 if the service is down or unconfigured, and nothing that was judged failed
    #[arg(long)]
    fail_open: bool,
    /// Do not ask again about smaller parts of what failed
    #[arg(long)]
    no_narrow: bool,
    /// What to print
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Also write SARIF to this file
    #[arg(long, value_name = "FILE")]
    sarif: Option<String>,
    #[command(flatten)]
    source: Source,
}

pub(super) async fn run(arguments: Arguments, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let console = &Console { json: console.json || arguments.format == Format::Json, ..*console };
    match check(&arguments, client, console).await {
        // Scripts that were written for dsh-jev read `passed` whatever happened.
        Err(error) if console.json => {
            console.print_json(&json!({ "passed": false, "error": error.brief() }));
            Ok(Outcome::CouldNotJudge)
        }
        outcome => outcome,
    }
}

async fn check(arguments: &Arguments, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let source = &arguments.source;
    let is_git = source.names_git();
    let checkout = source.open(is_git, client, console).await?;
    let criteria: Vec<_> = arguments.bare_criteria.iter().chain(&arguments.criteria).cloned().collect();
    if criteria.is_empty() && arguments.rules.is_none() && arguments.policy.is_none() {
        return Err(Error::invalid_input(
            "Say what must hold, with --criteria or --rules. `jev gate --help` has examples.",
        ));
    }
    let common = Draft {
        threshold: arguments.threshold,
        policy: arguments.policy.clone(),
        exclude: source.exclude.clone(),
        holds: if arguments.any { Holds::Any } else { Holds::Every },
        ..Draft::default()
    };
    let rules = gate::read_rules(&checkout, arguments.rules.as_deref(), criteria, &common).await?;
    let paths = Paths::of(client)?;
    let inputs: Vec<_> =
        source.file.iter().chain(&arguments.rules).chain(&arguments.policy).map(String::as_str).collect();
    let checked = |path: &String| paths.destination_of_kind(path, &inputs, "SARIF log of jev gate", sarif::is_own);
    let sarif = arguments.sarif.as_ref().map(checked).transpose()?;
    if !is_git && source.file.is_empty() && console.terminal.input_is_terminal() {
        return Err(Error::invalid_input("Say what to judge, with --diff, --base, --staged or --file, or pipe it in."));
    }
    let options =
        Options { fails_open: arguments.fail_open, narrows: !arguments.no_narrow, part_tokens: source.part_tokens };
    let report = gate::judge(&checkout, &rules, options).await?;
    if report.is_empty() && !source.allow_empty {
        return Err(if report.has_content { all_skipped(&report) } else { source.nothing_to_judge(is_git) });
    }

    if let Some(real) = &sarif {
        paths.write_whole(real, &format!("{:#}\n", sarif::log(&report)))?;
    }
    let text = || ci::inert_text(&text::describe(&report));
    match arguments.format {
        _ if console.json => console.print_json(&report.to_json()),
        Format::Sarif => console.print_json(&sarif::log(&report)),
        Format::Github => console.terminal.print(&(annotations::commands(&report) + &text())),
        Format::Text | Format::Json => console.terminal.print(&text()),
    }
    if !console.json {
        console.note(&report.spent.describe());
    }
    if is_git {
        source.note_missing_base(client, console);
    }
    Ok(match report.conclusion() {
        Conclusion::Rejected => Outcome::Rejected,
        conclusion if conclusion.passes() => Outcome::Done,
        _ => Outcome::CouldNotJudge,
    })
}

fn all_skipped(report: &Report) -> Error {
    let listed: Vec<_> =
        report.skipped.iter().take(5).map(|file| format!("{} ({})", quoted(&file.file), file.reason)).collect();
    Error::invalid_input(format!(
        "There is nothing to judge, since every file was skipped: {}{}. Check the rules' paths, or pass --allow-empty.",
        listed.join(", "),
        if report.skipped.len() > listed.len() { " and more" } else { "" }
    ))
}
