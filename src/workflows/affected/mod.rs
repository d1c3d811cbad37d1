//! Picks the tests that a change may affect. A test is left out only once it has been judged against all of the change.

mod asking;
mod budget;
mod layouts;
mod listing;
mod mentions;
mod outline;
mod sharing;

pub use self::asking::Inquiry;
pub use self::listing::{every_test, find_tests};

use std::collections::HashSet;

use serde::Serialize;

use self::layouts::{Kind, kind_of};
use self::mentions::ChangedNames;
use self::sharing::SharedFiles;
use crate::client::fs::Patterns;
use crate::protocol::error::{Error, Result};
use crate::protocol::text::plain;
use crate::workflows::change::{Checkout, Origin};
use crate::workflows::parts::{Document, Unread, mask};

/// The default of the project Sedum, which picks tests this way. It is low because a test run in vain costs less than one that is missed.
pub const DEFAULT_THRESHOLD: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Edited,
    /// It names a changed file.
    Named,
    /// A changed helper, fixture or file of its package lies where the test may use it unnamed.
    Shared,
    Unjudged,
    /// It has yet to be asked about, which is how a dry run leaves it.
    Pending,
    Likely,
    Unlikely,
}

#[derive(Debug, Serialize)]
pub struct Test {
    pub path: String,
    pub selected: bool,
    pub reason: Reason,
    /// The highest that any part of the change gave it. Asking stops at the first that selects it.
    pub probability: Option<f64>,
    /// The changed file that it names or shares.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
}

impl Test {
    fn leave_unjudged(&mut self, error: Error) {
        (self.reason, self.probability, self.error) = (Reason::Unjudged, None, Some(error));
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub threshold: f64,
    pub part_tokens: Option<u32>,
    pub budget_usd: Option<f64>,
}

pub struct Change {
    documents: Vec<Document>,
    /// The paths that were left out.
    pub excluded: Vec<String>,
    pub is_empty: bool,
}

impl Change {
    /// An edit to one of `tests` counts even if it is `excluded`.
    pub async fn read(checkout: &Checkout<'_>, tests: &[Document], excluded: &Patterns) -> Result<Self> {
        let tests: HashSet<_> = tests.iter().map(Document::name).collect();
        let is_wanted = |path: &str| !excluded.matches(path) || tests.contains(path);
        let mut documents = checkout.read_change(true, &is_wanted).await?;
        let is_empty = documents.iter().all(|document| document.unread == Some(Unread::Empty));
        documents.retain(|document| !document.is_repeat && (document.path.is_some() || document.unread.is_none()));
        if !documents.is_empty() && documents.iter().all(|document| document.path.is_none()) {
            return Err(Error::invalid_input(
                "The input is not a diff, so it does not say which files changed. Give all that `git diff` prints, or use --base.",
            ));
        }
        let (documents, excluded): (Vec<_>, Vec<_>) =
            documents.into_iter().partition(|document| document.path.is_none() || names_of(document).any(is_wanted));
        Ok(Self { documents, excluded: excluded.into_iter().filter_map(|document| document.path).collect(), is_empty })
    }
}

fn names_of(document: &Document) -> impl Iterator<Item = &str> {
    document.path.iter().chain(&document.renamed_from).map(String::as_str)
}

/// Settles what needs no request, and plans the rest. `tests` are the files to choose among, and none of them is listed
/// if the whole change is excluded.
pub async fn plan<'a>(
    checkout: &'a Checkout<'_>,
    change: Change,
    mut tests: Vec<Document>,
    options: Options,
) -> Result<Inquiry<'a>> {
    let change = change.documents;
    if change.is_empty() {
        tests.clear();
    }
    let verdicts = settle_without_asking(&change, &tests, matches!(checkout.origin, Origin::Files(_)));

    // Together, since a secret that one of them names may stand bare in another.
    let mut documents: Vec<_> = change.into_iter().map(as_shown).collect();
    let first_test = documents.len();
    documents.append(&mut tests);
    mask(&checkout.client, &mut documents).await?;
    let tests = documents.split_off(first_test);
    Inquiry::new(&checkout.client, documents, &tests, verdicts, options).await
}

/// A diff that is given may have been made in any folder, and so name only the end of a path.
fn settle_without_asking(change: &[Document], tests: &[Document], is_given: bool) -> Vec<Test> {
    let edited: HashSet<_> = change.iter().filter_map(|document| document.path.as_deref()).collect();
    let is_edited = |path: &str| {
        edited.contains(path) || (is_given && path.match_indices('/').any(|(at, _)| edited.contains(&path[at + 1..])))
    };
    let changed = ChangedNames::new(change.iter().flat_map(names_of));
    let listed: HashSet<_> = tests.iter().map(Document::name).collect();
    // Go keeps a package's helpers in its test files.
    let may_serve = |path: &&str| path.ends_with(".go") || !(listed.contains(path) || kind_of(path) == Kind::Test);
    let shared = SharedFiles::new(change.iter().flat_map(names_of).filter(may_serve));
    // Code that changed out of sight could affect any test.
    let unseen = change
        .iter()
        .find_map(|document| Some(Error::invalid_input(document.unread?.complaint()?).within(&plain(document.name()))));
    let settle = |test: &Document| {
        let unread = test.unread.map(|unread| Error::invalid_input(format!("A test file is {}.", unread.reason())));
        let (reason, names, error) = if is_edited(test.name()) {
            (Reason::Edited, None, None)
        } else if let Some(file) = changed.named_by(test) {
            (Reason::Named, Some(file.to_owned()), None)
        } else if let Some(file) = shared.serving(test.name()) {
            (Reason::Shared, Some(file.to_owned()), None)
        } else if let Some(error) = unseen.clone().or(unread) {
            (Reason::Unjudged, None, Some(error))
        } else {
            (Reason::Pending, None, None)
        };
        Test { path: test.name().to_owned(), selected: true, reason, probability: None, names, error }
    };
    tests.iter().map(settle).collect()
}

/// A test is tied to a file by that file's name. That a fixture has changed matters even if its content cannot be shown.
fn as_shown(document: Document) -> Document {
    let document = match document.unread {
        Some(_) => Document::plain(document.path, "This file changed. Its content is not shown.\n".to_owned()),
        None => document,
    };
    Document { is_labelled: !document.is_diff && document.path.is_some(), ..document }
}
