//! `jev affected`.

use clap::Args;
use serde_json::json;

use super::change::Source;
use super::{Console, Outcome};
use crate::client::Client;
use crate::client::fs::Patterns;
use crate::protocol::error::{Error, Result};
use crate::protocol::text::{counted, plain, quoted};
use crate::workflows::affected::{self, DEFAULT_THRESHOLD, Reason, Test};
use crate::workflows::change::DOTENV_NOTE;
use crate::workflows::gate::checked_threshold;
use crate::workflows::parts::Unread;

const EXAMPLES: &str = "Edited tests, and tests that could not be judged, are always selected.
Standard input is read only with -f -.

Examples:
  jev affected --base origin/main -z | xargs -0 -r npx vitest run
  jev affected 'tests/**/test_*.py' --exclude '*.md' --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Test files, folders or patterns [default: the usual names, such as *.test.ts and test_*.py]
    tests: Vec<String>,
    /// The lowest probability at which a test is selected
    #[arg(short = 'p', long, value_name = "P", default_value_t = DEFAULT_THRESHOLD)]
    threshold: f64,
    /// End each path with a NUL, for xargs -0
    #[arg(short = 'z', long, short_alias = '0')]
    null: bool,
    #[command(flatten)]
    source: Source,
}

pub(super) async fn run(arguments: Arguments, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let Arguments { tests, threshold, null, source } = arguments;
    let (threshold, excluded) = (checked_threshold(threshold)?, Patterns::excluding(&source.exclude)?);
    let is_git = source.file.is_empty();
    let checkout = source.open(is_git, client, console).await?;
    let git = checkout.git()?;
    let change = checkout.read_change(true, &|path| !excluded.matches(path)).await?;
    if change.iter().all(|document| document.unread == Some(Unread::Empty)) && !source.allow_empty {
        return Err(source.nothing_to_judge(is_git));
    }
    let tests = affected::find_tests(git, &tests).await?;
    if checkout.misses_dotenv().await {
        console.note(&format!("jev: {DOTENV_NOTE}"));
    }
    if is_git {
        source.note_missing_base(client, console);
    }

    let (mut tests, spent) =
        affected::select(&checkout.client, change, tests, &excluded, threshold, source.part_tokens).await?;
    for test in &mut tests {
        let relative = git.nearby(&test.path);
        // A runner would take such a name for a flag.
        test.path = if relative.starts_with(['-', '@']) { format!("./{relative}") } else { relative.to_owned() };
    }
    let selected: Vec<_> = tests.iter().filter(|test| test.selected).map(|test| &test.path).collect();
    if console.json {
        console.print_json(&json!({ "selected": selected, "threshold": threshold, "tests": tests, "usage": spent }));
        return Ok(Outcome::Done);
    }
    if let Some(path) = selected.iter().find(|path| !null && plain(path) != ***path) {
        return Err(Error::invalid_input(format!("{} cannot be printed on one line. Use --null.", quoted(path))));
    }
    console
        .terminal
        .print(&selected.iter().flat_map(|path| [path.as_str(), if null { "\0" } else { "\n" }]).collect::<String>());
    console.note(&format!("{}\n{}", summary(&tests), spent.describe()));
    Ok(Outcome::Done)
}

fn summary(tests: &[Test]) -> String {
    if tests.is_empty() {
        return "No test is selected, since nothing has changed that is not excluded.".to_owned();
    }
    let count = |reason| tests.iter().filter(|test| test.reason == reason).count();
    let cause = tests.iter().find_map(|test| test.error.as_ref()).map(|error| format!("\njev: {error}"));
    format!(
        "{} of {} selected: {} edited, {} likely affected, {} not judged.{}",
        tests.len() - count(Reason::Unlikely),
        counted(tests.len(), "test file"),
        count(Reason::Edited),
        count(Reason::Likely),
        count(Reason::Unjudged),
        cause.unwrap_or_default()
    )
}
