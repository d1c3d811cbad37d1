//! `jev gate`.

use clap::{Args, ValueEnum};
use serde_json::json;

use super::change::{Checkout, DOTENV_NOTE, Source};
use super::{Console, Outcome, ci};
use crate::client::Client;
use crate::client::fs::Paths;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::text::{plain, quoted};
use crate::workflows::gate::{self, Draft, Holds, Options, Report, Rule};
use crate::workflows::parts::{Document, Unread};
use crate::workflows::policy::Policy;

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
        // dsh-jev's callers read `passed` whatever happened.
        Err(Error { code, message, .. }) if console.json => {
            console.print_json(&json!({ "passed": false, "error": { "code": code, "message": message } }));
            Ok(Outcome::CouldNotJudge)
        }
        outcome => outcome,
    }
}

async fn check(arguments: &Arguments, trusting: &Client, console: &Console<'_>) -> Result<Outcome> {
    let source = &arguments.source;
    let checkout = source.checkout(trusting, console).await?;
    let rules = read_rules(arguments, &checkout).await?;
    let paths = Paths::of(trusting)?;
    let inputs: Vec<_> =
        source.file.iter().chain(&arguments.rules).chain(&arguments.policy).map(String::as_str).collect();
    let checked = |path: &String| paths.destination_of_kind(path, &inputs, "SARIF log of jev gate", gate::is_own_sarif);
    let sarif = arguments.sarif.as_ref().map(checked).transpose()?;
    let documents = read_documents(source, &rules, &checkout, console).await?;
    if checkout.misses_dotenv(trusting).await {
        return Err(Error::new(ErrorCode::NoCredential, DOTENV_NOTE));
    }
    let has_content = documents.iter().any(|document| document.unread != Some(Unread::Empty));
    let options =
        Options { fails_open: arguments.fail_open, narrows: !arguments.no_narrow, part_tokens: source.part_tokens };
    let report = gate::judge(&checkout.client, &rules, documents, options).await?;
    if report.is_empty() && !source.allow_empty {
        return Err(if has_content { all_skipped(&report) } else { source.nothing_to_judge(source.names_git()) });
    }

    if let Some(real) = &sarif {
        paths.write_whole(real, &format!("{:#}\n", report.to_sarif()))?;
    }
    let text = || ci::inert_text(&report.to_string());
    match arguments.format {
        _ if console.json => console.print_json(&report.to_json()),
        Format::Sarif => console.print_json(&report.to_sarif()),
        Format::Github => console.terminal.print(&(report.to_annotations() + &text())),
        Format::Text | Format::Json => console.terminal.print(&text()),
    }
    if !console.json {
        console.note(&report.spent.describe());
    }
    if source.names_git() {
        source.note_missing_base(trusting, console);
    }
    Ok(report.outcome())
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

async fn read_rules(arguments: &Arguments, checkout: &Checkout<'_>) -> Result<Vec<Rule>> {
    let machine = checkout.client.machine()?;
    let full = |path: &String| machine.resolve_path(&machine.current_folder(), path);
    let mut criteria: Vec<_> = arguments.bare_criteria.iter().chain(&arguments.criteria).cloned().map(Some).collect();
    if criteria.is_empty() && arguments.policy.is_some() {
        criteria.push(None);
    }
    let is_single = criteria.len() == 1 && arguments.rules.is_none();
    let mut drafts = Vec::new();
    if let Some(path) = &arguments.rules {
        let text = checkout.read_terms(&full(path)).await?;
        drafts = gate::parse_rules(&text).map_err(|error| error.within(&plain(path)))?;
        let folder = machine.resolve_path(&full(path), "..");
        for policy in drafts.iter_mut().filter_map(|draft| draft.policy.as_mut()) {
            *policy = machine.resolve_path(&folder, policy);
        }
    }
    drafts.extend(criteria.into_iter().map(|criteria| Draft {
        id: is_single.then(|| "gate_passed".to_owned()),
        criteria,
        policy: arguments.policy.as_ref().map(full),
        holds: if arguments.any { Holds::Any } else { Holds::Every },
        ..Draft::default()
    }));
    if drafts.is_empty() {
        return Err(Error::invalid_input(
            "Say what must hold, with --criteria or --rules. `jev gate --help` has examples.",
        ));
    }

    let threshold = arguments.threshold.map(gate::checked_threshold).transpose()?;
    let mut rules = Vec::new();
    for (at, mut draft) in drafts.into_iter().enumerate() {
        let id = draft.id.take().filter(|id| !id.trim().is_empty()).unwrap_or_else(|| format!("rule-{}", at + 1));
        let policy = match &draft.policy {
            Some(path) => {
                Some(Policy::parse(&checkout.read_terms(path).await?).map_err(|error| error.within(&plain(path)))?)
            }
            None => None,
        };
        draft.threshold = draft.threshold.or(threshold.filter(|_| policy.is_none()));
        draft.exclude.extend_from_slice(&arguments.source.exclude);
        let name = if is_single { "The rule".to_owned() } else { format!("Rule {}", quoted(&id)) };
        rules.push(Rule::new(draft, id, policy).map_err(|error| error.within(&name))?);
    }
    gate::check_ids(&rules)?;
    Ok(rules)
}

async fn read_documents(
    source: &Source,
    rules: &[Rule],
    checkout: &Checkout<'_>,
    console: &Console<'_>,
) -> Result<Vec<Document>> {
    let moves_under_rule = |document: &Document| rules.iter().any(|rule| rule.gains(document));
    if source.names_git() {
        let is_covered = |path: &str| rules.iter().any(|rule| rule.covers_path(path));
        let documents = source.read_git(checkout, true, &is_covered).await?;
        let is_whole = !documents.iter().any(moves_under_rule);
        return if is_whole { Ok(documents) } else { source.read_git(checkout, false, &is_covered).await };
    }
    if source.file.is_empty() && console.terminal.input_is_terminal() {
        return Err(Error::invalid_input("Say what to judge, with --diff, --base, --staged or --file, or pipe it in."));
    }
    let mut documents = source.read_files(checkout, console).await?;
    for document in documents.iter_mut().filter(|document| moves_under_rule(document)) {
        document.unread.get_or_insert(Unread::Withheld);
    }
    Ok(documents)
}
