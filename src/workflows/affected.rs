//! Picks the tests that a change may affect. Whatever is in doubt is picked.

use serde::Serialize;

use crate::client::fs::Patterns;
use crate::client::outbound::Call;
use crate::client::pace::Pacer;
use crate::client::{Client, interruption};
use crate::protocol::error::{Error, Result};
use crate::protocol::question::Question;
use crate::protocol::text::quoted;
use crate::workflows::change::Git;
use crate::workflows::parts::{Asked, Document, Piece, Room, Spent, Unread, ask_all, mask, split};

/// The default of the project Sedum, which picks tests this way. It is low because a test run in vain costs less than one that is missed.
pub const DEFAULT_THRESHOLD: f64 = 0.3;
/// The names that the common runners look for.
const TEST_PATTERNS: &str = "*[._-]{test,spec}.{js,jsx,mjs,cjs,ts,tsx,mts,cts} *.cy.{js,jsx,ts,tsx} \
    **/__tests__/**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts} **/test/*.{js,mjs,cjs,ts} test.{js,mjs,cjs,ts} test_*.py tests.py \
    *_test.{py,go,rb,exs,dart,c,cc,cpp} *_spec.rb *{Test,Tests}.{java,kt,cs,php,swift} Test*.java **/tests/*.rs";
const QUESTION: &str = "The state is a change to a code base. Could it alter the outcome of a test in this file?\n\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Edited,
    Unjudged,
    Likely,
    Unlikely,
}

#[derive(Debug, Serialize)]
pub struct Test {
    pub path: String,
    pub selected: bool,
    pub reason: Reason,
    /// The highest over all parts of the change. Null unless all were judged.
    pub probability: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
}

/// The files that the patterns name, or without any, those that have the usual names of tests.
pub async fn find_tests(git: &Git<'_>, given: &[String]) -> Result<Vec<Document>> {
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

/// `tests` are the files to choose among. Gives a verdict for each, in order, or none if the whole change is excluded.
pub async fn select(
    client: &Client,
    mut change: Vec<Document>,
    mut tests: Vec<Document>,
    excluded: &Patterns,
    threshold: f64,
    part_tokens: Option<u32>,
) -> Result<(Vec<Test>, Spent)> {
    let is_left_out = |path: &String| excluded.matches(path) && tests.iter().all(|test| test.name() != path);
    change.retain(|document| match &document.path {
        Some(path) => !(is_left_out(path) && document.renamed_from.iter().all(is_left_out)),
        None => document.unread.is_none(),
    });
    if change.is_empty() {
        tests.clear();
    }
    let mut edited: Vec<_> = change.iter().filter_map(|document| document.path.clone()).collect();
    edited.sort();
    let is_edited = |test: &Document| test.path.as_ref().is_some_and(|path| edited.binary_search(path).is_ok());
    // Code that changed out of sight could affect any test.
    let unseen = change
        .iter()
        .filter_map(|document| document.unread)
        .find(|unread| matches!(unread, Unread::Withheld | Unread::Submodule));
    let mut change: Vec<_> = change.into_iter().filter(|document| !document.is_repeat).map(named_if_unread).collect();
    // A test is tied to a file by that file's name.
    for document in change.iter_mut().chain(&mut tests) {
        document.is_labelled = !document.is_diff && document.path.is_some();
    }
    // Together, since a secret that one of them names may stand bare in another.
    let first_test = change.len();
    change.append(&mut tests);
    mask(client, &mut change).await?;
    let tests = change.split_off(first_test);

    // A long test file is cut like the change, and keeps the highest probability of any of its parts.
    let room = Room::of(client, part_tokens).await?;
    let (mut questions, mut owners) = (Vec::new(), Vec::new());
    for (at, _) in tests.iter().enumerate().filter(|(_, test)| test.unread.is_none() && !is_edited(test)) {
        for part in split(&tests, [Piece::whole(&tests, at)], room.state / 3) {
            let instructions = [QUESTION, &part.text(&tests)].concat();
            questions.push(Question::noul(format!("t{}", questions.len() + 1), &instructions));
            owners.push(at);
        }
    }
    let parts = split(&change, (0..change.len()).map(|at| Piece::whole(&change, at)), room.beside(&questions)?);
    let jobs = room.jobs(parts, &questions, &(0..questions.len()).collect::<Vec<_>>());
    let asked = ask_all(&Pacer::new(client).await?, &Call::of("affected"), &change, &questions, jobs).await;
    // Every test that was not reached would be selected, and a pipe would go on to run them all.
    interruption::check(&*client.host)?;

    let mut highest: Vec<Result<Option<f64>>> = vec![Ok(None); tests.len()];
    for Asked { job, outcome } in &asked {
        for (position, &question) in job.questions.iter().enumerate() {
            let slot = &mut highest[owners[question]];
            match (&mut *slot, outcome) {
                (Ok(best), Ok(decision)) if decision.answers[position].noul() > *best => {
                    *best = decision.answers[position].noul();
                }
                (Ok(_), Err(error)) => *slot = Err(error.clone()),
                _ => {}
            }
        }
    }
    let conclude = |(test, highest): (&Document, Result<Option<f64>>)| {
        let probability = highest.clone().ok().flatten();
        let (reason, error) = match probability {
            _ if is_edited(test) => (Reason::Edited, None),
            Some(probability) if probability >= threshold => (Reason::Likely, None),
            Some(_) if unseen.is_some() => {
                (Reason::Unjudged, unseen.and_then(Unread::complaint).map(Error::invalid_input))
            }
            Some(_) => (Reason::Unlikely, None),
            None => (Reason::Unjudged, highest.err()),
        };
        let probability = if reason == Reason::Unjudged { None } else { probability };
        Test { path: test.name().to_owned(), selected: reason != Reason::Unlikely, reason, probability, error }
    };
    let mut spent = Spent::default();
    spent.add(&asked);
    Ok((tests.iter().zip(highest).map(conclude).collect(), spent))
}

/// That a fixture has changed matters to a test even if its content cannot be shown.
fn named_if_unread(document: Document) -> Document {
    match document.unread {
        Some(_) => Document::plain(document.path, "This file changed. Its content is not shown.\n".to_owned()),
        None => document,
    }
}
