//! `jev affected`.

use clap::Args;
use serde_json::json;

use super::change::{Source, list};
use super::{Console, Outcome, ci};
use crate::client::Client;
use crate::client::fs::Patterns;
use crate::client::settings::DOLLARS;
use crate::host::Host;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::text::{counted, plain, quoted};
use crate::workflows::affected::{self, Change, DEFAULT_THRESHOLD, Inquiry, Options, Reason, Test};
use crate::workflows::change::DOTENV_NOTE;
use crate::workflows::gate::checked_threshold;

const EXAMPLES: &str =
    "A test that was edited, names a changed file, shares a changed helper or could not be judged is always selected.
If the change cannot be worked out, every test is printed and the exit code is 2.
Standard input is read only with -f -.

Examples:
  set -o pipefail
  jev affected --base origin/main -z | xargs -0 -r npx vitest run

  jev affected 'tests/**/test_*.py' --exclude '*.md' --dry-run";

#[derive(Args, Default)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Test files, folders or patterns [default: the usual layouts, such as *.test.ts and tests/*.rs]
    tests: Vec<String>,
    /// The lowest probability at which a test is selected
    #[arg(short = 'p', long, value_name = "P", default_value_t = DEFAULT_THRESHOLD)]
    threshold: f64,
    /// End each path with a NUL, for xargs -0
    #[arg(short = 'z', long, short_alias = '0')]
    null: bool,
    /// The most to spend. Tests that do not fit are selected unjudged [default: a tenth of the daily cap]
    #[arg(long, value_name = "USD", value_parser = dollars)]
    budget: Option<f64>,
    /// List what would be asked, the tokens and the cost, and send nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    source: Source,
}

impl Arguments {
    /// How to print the tests, by a command line that does not parse. Its patterns cannot be told from its flags' values.
    pub(super) fn guessed_from(words: &[String]) -> Self {
        let has = |flags: &[&str]| words.iter().any(|word| flags.contains(&word.as_str()));
        Self { null: has(&["-z", "-0", "--null", "-dz", "-zd"]), dry_run: has(&["--dry-run"]), ..Self::default() }
    }
}

fn dollars(text: &str) -> Result<f64, &'static str> {
    (DOLLARS.read)(&text.into()).ok_or("give an amount of dollars, such as 0.25")
}

pub(super) async fn run(arguments: Arguments, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    match choose(&arguments, client, console).await {
        Ok(()) => Ok(Outcome::Done),
        Err(error) => select_all(&arguments, client.fitted(error), &*client.host, Some(client), console).await,
    }
}

/// Reports a failure, and prints every test, since a pipe hides the exit code and would otherwise run none.
pub(super) async fn select_all(
    arguments: &Arguments,
    error: Error,
    host: &dyn Host,
    client: Option<&Client>,
    console: &Console<'_>,
) -> Result<Outcome> {
    let is_wanted = !arguments.dry_run && error.code != ErrorCode::Cancelled;
    let Some(machine) = host.machine().filter(|_| is_wanted) else { return Err(error) };
    let tests = affected::every_test(console.terminal, machine, client, &arguments.tests).await;
    let tests: Vec<_> = tests.unwrap_or_default().iter().map(|path| as_argument(path)).collect();
    if console.json {
        console.print_json(&json!({ "selected": tests, "error": error.brief() }));
        return Ok(Outcome::CouldNotJudge);
    }
    if !tests.is_empty() {
        print(&tests, arguments, console);
        console.note(&format!("No choice could be made, so every test is selected: {}.", counted(tests.len(), "file")));
    }
    Err(error)
}

async fn choose(arguments: &Arguments, client: &Client, console: &Console<'_>) -> Result<()> {
    let source = &arguments.source;
    let (threshold, excluded) = (checked_threshold(arguments.threshold)?, Patterns::excluding(&source.exclude)?);
    let is_git = source.file.is_empty();
    if is_git && !source.names_git() && client.variables.get("CI").is_some() {
        return Err(Error::invalid_input(
            "In CI, name the branch to compare with, as in --base origin/main. Pass -d if uncommitted changes are meant.",
        ));
    }
    let checkout = source.open(is_git, client, console).await?;
    let git = checkout.git()?;
    let tests = affected::find_tests(git, client.machine()?, &arguments.tests).await?;
    let mut change = Change::read(&checkout, &tests, &excluded).await?;
    if change.is_empty && !source.allow_empty {
        return Err(source.nothing_to_judge(is_git));
    }
    if checkout.misses_dotenv().await {
        console.note(&format!("jev: {DOTENV_NOTE}"));
    }
    if is_git {
        source.note_missing_base(client, console);
    }

    let skipped = std::mem::take(&mut change.excluded);
    let options = Options { threshold, part_tokens: source.part_tokens, budget_usd: arguments.budget };
    let mut inquiry = affected::plan(&checkout, change, tests, options).await?;
    for test in &mut inquiry.tests {
        test.path = as_argument(git.nearby(&test.path));
    }
    if arguments.dry_run {
        preview(&inquiry, &skipped, console);
        return Ok(());
    }
    let (estimate, spent) = (inquiry.estimate(), inquiry.ask().await?);
    let tests = inquiry.tests;
    let selected: Vec<_> = tests.iter().filter(|test| test.selected).map(|test| test.path.clone()).collect();
    if console.json {
        console.print_json(
            &json!({ "selected": selected, "threshold": threshold, "tests": tests, "estimate": estimate, "usage": spent }),
        );
        return Ok(());
    }
    if let Some(path) = selected.iter().find(|path| !is_printable(path, arguments)) {
        return Err(Error::invalid_input(format!("{} cannot be printed on one line. Use --null.", quoted(path))));
    }
    print(&selected, arguments, console);
    console.note(&format!("{}{}{}", summary(&tests), causes(&tests), spent.describe()));
    Ok(())
}

/// A runner would take some names for flags.
fn as_argument(path: &str) -> String {
    if path.starts_with(['-', '@']) { format!("./{path}") } else { path.to_owned() }
}

fn is_printable(path: &str, arguments: &Arguments) -> bool {
    arguments.null || plain(path) == path
}

fn print(paths: &[String], arguments: &Arguments, console: &Console<'_>) {
    let end = if arguments.null { "\0" } else { "\n" };
    let printable = paths.iter().filter(|path| is_printable(path, arguments));
    console.terminal.print(&printable.flat_map(|path| [path, end]).collect::<String>());
}

fn summary(tests: &[Test]) -> String {
    if tests.is_empty() {
        return "No test is selected, since nothing has changed that is not excluded.\n".to_owned();
    }
    let count = |reason| tests.iter().filter(|test| test.reason == reason).count();
    let if_any = |reason, words| if count(reason) > 0 { format!("{} {words}, ", count(reason)) } else { String::new() };
    format!(
        "{} of {} selected: {} edited, {}{}{} likely affected, {} not judged.\n",
        tests.len() - count(Reason::Unlikely),
        counted(tests.len(), "test file"),
        count(Reason::Edited),
        if_any(Reason::Named, "naming a changed file"),
        if_any(Reason::Shared, "sharing a changed file"),
        count(Reason::Likely),
        count(Reason::Unjudged),
    )
}

/// Why tests were not judged: the first error of each code.
fn causes(tests: &[Test]) -> String {
    let mut errors: Vec<&Error> = Vec::new();
    for error in tests.iter().filter_map(|test| test.error.as_ref()) {
        if errors.iter().all(|earlier| earlier.code != error.code) {
            errors.push(error);
        }
    }
    errors.iter().map(|error| format!("jev: {error}\n")).collect()
}

fn preview(inquiry: &Inquiry<'_>, skipped: &[String], console: &Console<'_>) {
    let (tests, estimate, budget) = (&inquiry.tests, inquiry.estimate(), inquiry.budget_usd());
    if console.json {
        let parts = inquiry.parts().map(|(tokens, locations)| json!({ "tokens": tokens, "locations": locations }));
        return console.print_json(&json!({
            "dryRun": true,
            "tests": tests,
            "parts": parts.collect::<Vec<_>>(),
            "skipped": skipped.iter().map(|file| json!({ "file": file, "reason": "excluded" })).collect::<Vec<_>>(),
            "estimate": estimate,
            "budgetUsd": budget,
        }));
    }
    let mut text = String::new();
    for ((tokens, locations), number) in inquiry.parts().zip(1..) {
        text += &list(&format!("Part {number}, about {tokens} tokens"), locations.iter().map(ToString::to_string));
    }
    text += &list("Excluded", skipped.iter().cloned());
    for (reason, heading) in [
        (Reason::Edited, "Selected, since edited"),
        (Reason::Named, "Selected, since they name a changed file"),
        (Reason::Shared, "Selected, since they share a changed helper, fixture or package"),
        (Reason::Unjudged, "Selected unjudged"),
        (Reason::Pending, "To be asked about"),
    ] {
        text += &list(heading, tests.iter().filter(|test| test.reason == reason).map(|test| test.path.clone()));
    }
    text += &format!("Dry run, with nothing sent: {estimate}. The budget is ${budget}.\n");
    console.terminal.print(&ci::inert_text(&text));
    console.note(&causes(tests));
}
