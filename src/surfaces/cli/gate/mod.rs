//! `jev gate`.

mod annotations;
mod preview;
mod range;
mod remarks;
mod sarif;
mod text;

use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::change::Source;
use super::{Console, Outcome, ci};
use crate::client::Client;
use crate::client::fs::Paths;
use crate::protocol::error::{Error, Result};
use crate::protocol::text::quoted;
use crate::workflows::change::Checkout;
use crate::workflows::gate::{self, Conclusion, Draft, Grant, Holds, Options, Rule, Skipped};

const EXAMPLES: &str = "Exit codes: 0 passed, 1 rejected, 2 could not judge.

Standard input is read only if no flag says which change, or with -f -.

Examples:
  jev gate -d 'Every new export is documented'
  jev gate --base origin/main --rules .jev-rules.json --format github
  jev gate --range main~30..main --rules .jev-rules.json --dry-run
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
    /// Accept a rule's findings, or those in one file, folder or pattern; may be repeated
    #[arg(long, value_name = "RULE[:PATH]")]
    waive: Vec<String>,
    /// Judge each commit of a range, such as main~30..main, and sum up by rule
    #[arg(long, value_name = "A..B")]
    #[arg(conflicts_with_all = ["diff", "base", "staged", "no_untracked", "file", "sarif", "fail_open"])]
    range: Option<String>,
    /// List the parts, what is skipped, the tokens and the cost, and send nothing
    #[arg(long, conflicts_with = "sarif")]
    dry_run: bool,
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
    if (arguments.dry_run || arguments.range.is_some()) && matches!(arguments.format, Format::Sarif | Format::Github) {
        return Err(Error::invalid_input("With --range or --dry-run, the --format is text or json."));
    }
    let is_git = source.names_git() || arguments.range.is_some();
    let mut checkout = source.open(is_git, client, console).await?;
    let rules = read_rules(arguments, &checkout).await?;
    let grants: Vec<_> = arguments.waive.iter().map(|text| Grant::read(text, &rules)).collect::<Result<_>>()?;
    if !is_git && source.file.is_empty() && console.terminal.input_is_terminal() {
        return Err(Error::invalid_input("Say what to judge, with --diff, --base, --staged or --file, or pipe it in."));
    }
    let options = Options {
        fails_open: arguments.fail_open,
        narrows: !arguments.no_narrow,
        part_tokens: source.part_tokens,
        grants: &grants,
    };
    let run = Run { arguments, rules: &rules, options, console };
    match &arguments.range {
        Some(range) => run.over_range(&mut checkout, range).await,
        None if arguments.dry_run => run.preview(&checkout).await,
        None => run.judge(&checkout, client).await,
    }
}

async fn read_rules(arguments: &Arguments, checkout: &Checkout<'_>) -> Result<Vec<Rule>> {
    let criteria: Vec<_> = arguments.bare_criteria.iter().chain(&arguments.criteria).cloned().collect();
    if criteria.is_empty() && arguments.rules.is_none() && arguments.policy.is_none() {
        return Err(Error::invalid_input(
            "Say what must hold, with --criteria or --rules. `jev gate --help` has examples.",
        ));
    }
    let common = Draft {
        threshold: arguments.threshold,
        policy: arguments.policy.clone(),
        exclude: arguments.source.exclude.clone(),
        holds: if arguments.any { Holds::Any } else { Holds::Every },
        ..Draft::default()
    };
    gate::read_rules(checkout, arguments.rules.as_deref(), criteria, &common).await
}

/// The command, once its arguments have been checked.
struct Run<'a> {
    arguments: &'a Arguments,
    rules: &'a [Rule],
    options: Options<'a>,
    console: &'a Console<'a>,
}

impl Run<'_> {
    async fn judge(&self, checkout: &Checkout<'_>, client: &Client) -> Result<Outcome> {
        let (arguments, source, console) = (self.arguments, &self.arguments.source, self.console);
        let paths = Paths::of(client)?;
        let inputs: Vec<_> =
            source.file.iter().chain(&arguments.rules).chain(&arguments.policy).map(String::as_str).collect();
        let checked = |path: &String| paths.destination_of_kind(path, &inputs, "SARIF log of jev gate", sarif::is_own);
        let sarif = arguments.sarif.as_ref().map(checked).transpose()?;
        let report = gate::judge(checkout, self.rules, self.options).await?;
        if report.is_empty() && !source.allow_empty {
            let nothing = || source.nothing_to_judge(source.names_git());
            return Err(if report.has_content { all_skipped(&report.skipped) } else { nothing() });
        }

        if let Some(real) = &sarif {
            paths.write_whole(real, &format!("{:#}\n", sarif::log(&report)))?;
        }
        match arguments.format {
            Format::Sarif if !console.json => console.print_json(&sarif::log(&report)),
            Format::Github if !console.json => {
                console.terminal.print(&(annotations::commands(&report) + &ci::inert_text(&text::describe(&report))));
            }
            _ => self.print(|| report.to_json(), || text::describe(&report)),
        }
        if !console.json {
            console.note(&report.spent.describe());
        }
        if source.names_git() {
            source.note_missing_base(client, console);
        }
        Ok(outcome_of(report.conclusion()))
    }

    async fn preview(&self, checkout: &Checkout<'_>) -> Result<Outcome> {
        let source = &self.arguments.source;
        let planned = gate::preview(checkout, self.rules, self.options).await?;
        if !planned.has_content && !source.allow_empty {
            return Err(source.nothing_to_judge(source.names_git()));
        }
        self.print(|| preview::to_json(&planned), || preview::describe(&planned));
        Ok(Outcome::Done)
    }

    async fn over_range(&self, checkout: &mut Checkout<'_>, range: &str) -> Result<Outcome> {
        let commits = checkout.git()?.commits(range).await?;
        let (count, console) = (commits.len(), self.console);
        let allow_nothing = |nothing: &str| match self.arguments.source.allow_empty {
            true => Ok(()),
            false => Err(Error::invalid_input(format!("{nothing}, or pass --allow-empty."))),
        };
        if commits.is_empty() {
            allow_nothing("The range holds no commit. Put the older end first")?;
        }
        if self.arguments.dry_run {
            let planned = gate::preview_each(checkout, commits, self.rules, self.options).await?;
            self.print(|| preview::range_to_json(&planned), || preview::describe_range(&planned));
            return Ok(Outcome::Done);
        }
        let show_progress = |done| {
            if console.terminal.note_columns().is_some() {
                let end = if done == count { "\n" } else { "" };
                console.terminal.note(&format!("\r{done} of {count} commits{end}"));
            }
        };
        let history = gate::judge_each(checkout, commits, self.rules, self.options, show_progress).await;
        if history.conclusion() == Conclusion::Empty {
            allow_nothing("No commit of the range has a file to judge. Check the rules' paths")?;
        }
        self.print(|| range::to_json(&history), || range::describe(&history, self.options.grants));
        if !console.json {
            console.note(&history.spent.describe());
        }
        Ok(outcome_of(history.conclusion()))
    }

    fn print(&self, json: impl Fn() -> Value, text: impl Fn() -> String) {
        if self.console.json {
            self.console.print_json(&json());
        } else {
            self.console.terminal.print(&ci::inert_text(&text()));
        }
    }
}

fn outcome_of(conclusion: Conclusion) -> Outcome {
    match conclusion {
        Conclusion::Rejected => Outcome::Rejected,
        conclusion if conclusion.passes() => Outcome::Done,
        _ => Outcome::CouldNotJudge,
    }
}

fn all_skipped(skipped: &[Skipped]) -> Error {
    let listed: Vec<_> =
        skipped.iter().take(5).map(|file| format!("{} ({})", quoted(&file.file), file.reason)).collect();
    Error::invalid_input(format!(
        "There is nothing to judge, since every file was skipped: {}{}. Check the rules' paths, or pass --allow-empty.",
        listed.join(", "),
        if skipped.len() > listed.len() { " and more" } else { "" }
    ))
}
