//! `jev affected`.

use clap::Args;
use serde_json::json;

use super::change::{DOTENV_NOTE, Source};
use super::{Console, Outcome};
use crate::client::fs::Patterns;
use crate::client::{Client, interruption};
use crate::protocol::error::{Error, Result};
use crate::protocol::json;
use crate::protocol::text::{plain, quoted};
use crate::workflows::affected::{self, DEFAULT_THRESHOLD, Reason, TEST_PATTERNS, Test};
use crate::workflows::change::Git;
use crate::workflows::gate::checked_threshold;
use crate::workflows::parts::{Document, Unread};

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

pub(super) async fn run(arguments: Arguments, trusting: &Client, console: &Console<'_>) -> Result<Outcome> {
    let Arguments { tests, threshold, null, source } = arguments;
    let (threshold, excluded) = (checked_threshold(threshold)?, Patterns::excluding(&source.exclude)?);
    let checkout = source.checkout(trusting, console).await?;
    let (git, is_git) = (checkout.git()?, source.file.is_empty());
    let mut change = if is_git {
        source.read_git(&checkout, true, &|path| !excluded.matches(path)).await?
    } else {
        source.read_files(&checkout, console).await?
    };
    if change.iter().all(|document| document.unread == Some(Unread::Empty)) && !source.allow_empty {
        return Err(source.nothing_to_judge(is_git));
    }
    let tests = find_tests(git, &tests).await?;
    let is_left_out = |path: &String| excluded.matches(path) && tests.iter().all(|test| test.name() != path);
    change.retain(|document| match &document.path {
        Some(path) => !(is_left_out(path) && document.renamed_from.iter().all(is_left_out)),
        None => document.unread.is_none(),
    });
    if checkout.misses_dotenv(trusting).await {
        console.note(&format!("jev: {DOTENV_NOTE}"));
    }
    if is_git {
        source.note_missing_base(trusting, console);
    }

    let tests = if change.is_empty() { Vec::new() } else { tests };
    let (mut tests, spent) = affected::select(&checkout.client, change, tests, threshold, source.part_tokens).await?;
    // Every test that was not reached is selected, and a pipe would go on to run them all.
    interruption::check(&*trusting.host)?;
    for test in &mut tests {
        let relative = git.nearby(&test.path);
        // A runner would take such a name for a flag.
        test.path = if relative.starts_with(['-', '@']) { format!("./{relative}") } else { relative.to_owned() };
    }
    let selected: Vec<_> = tests.iter().filter(|test| test.selected).map(|test| &test.path).collect();
    if console.json {
        let (tests, usage) = (json::to_value(&tests), json::to_value(&spent));
        console.print_json(&json!({ "selected": selected, "threshold": threshold, "tests": tests, "usage": usage }));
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

async fn find_tests(git: &Git<'_>, given: &[String]) -> Result<Vec<Document>> {
    let files = git.files().await?;
    let named = |pattern: &String| -> Result<Vec<bool>> {
        let glob = Patterns::new(std::slice::from_ref(pattern));
        let is_named = |path: &String| {
            let relative = git.nearby(path);
            relative == pattern.trim_start_matches("./") || glob.as_ref().is_ok_and(|glob| glob.matches(relative))
        };
        let found: Vec<_> = files.iter().map(is_named).collect();
        if found.contains(&true) {
            return Ok(found);
        }
        // A slip here would leave tests out for good, and nobody would see it.
        glob?;
        Err(Error::invalid_input(format!("No file of the repository below this folder matches {}.", quoted(pattern))))
    };
    let by_pattern: Vec<_> = given.iter().map(named).collect::<Result<_>>()?;
    let usual = Patterns::new(&TEST_PATTERNS.split(' ').map(str::to_owned).collect::<Vec<_>>())?;
    let is_test = |&(at, path): &(usize, &String)| {
        (if given.is_empty() { usual.matches(path) } else { by_pattern.iter().any(|found| found[at]) })
            && git.has_file(path)
    };
    let tests: Vec<_> =
        files.iter().enumerate().filter(is_test).map(|(_, path)| git.read(path.clone())).collect::<Result<_>>()?;
    if tests.is_empty() {
        return Err(Error::invalid_input("No test files were found. Name them, as in `jev affected 'checks/*.js'`."));
    }
    Ok(tests)
}

fn summary(tests: &[Test]) -> String {
    if tests.is_empty() {
        return "No test is selected, since nothing has changed that is not excluded.".to_owned();
    }
    let count = |reason| tests.iter().filter(|test| test.reason == reason).count();
    let cause = tests.iter().find_map(|test| test.error.as_ref()).map(|error| format!("\njev: {error}"));
    format!(
        "{} of {} test files selected: {} edited, {} likely affected, {} not judged.{}",
        tests.len() - count(Reason::Unlikely),
        tests.len(),
        count(Reason::Edited),
        count(Reason::Likely),
        count(Reason::Unjudged),
        cause.unwrap_or_default()
    )
}
