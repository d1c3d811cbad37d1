//! The test files to choose among.

use super::layouts::{Kind, declares_test, kind_of, language_of};
use crate::client::Client;
use crate::client::event_loop::Yielder;
use crate::client::fs::{Paths, Patterns, Walk, files};
use crate::host::{Machine, Terminal};
use crate::protocol::encoding;
use crate::protocol::error::{Error, Result};
use crate::protocol::text::quoted;
use crate::workflows::change::{CHANGE_BYTES, Git};
use crate::workflows::parts::Document;

/// Files below the current folder.
struct Listing<'a> {
    machine: &'a dyn Machine,
    /// Each one's path from the repository's root, and from the current folder.
    files: Vec<(String, String)>,
}

/// The files that the patterns name, or without any, those that are laid out as tests.
pub async fn find_tests(git: &Git<'_>, machine: &dyn Machine, given: &[String]) -> Result<Vec<Document>> {
    let listing = Listing::of_git(git, machine).await?;
    // A slip in a pattern would leave tests out for good, and nobody would see it.
    if let Some(pattern) = given.iter().find(|&pattern| listing.named(std::slice::from_ref(pattern)).is_empty()) {
        Patterns::new(std::slice::from_ref(pattern))?;
        let pattern = quoted(pattern);
        return Err(Error::invalid_input(format!("No file of the repository below this folder matches {pattern}.")));
    }
    let tests = if given.is_empty() { listing.usual() } else { listing.named(given) };
    if tests.is_empty() {
        return Err(Error::invalid_input("No test files were found. Name them, as in `jev affected 'checks/*.js'`."));
    }
    tests.into_iter().map(|(path, _)| git.read(path.clone())).collect()
}

/// What to run when no choice can be made, by paths from the current folder. Where git does not work the folder is
/// searched, and where no pattern matches the usual tests stand in.
pub async fn every_test(
    terminal: &dyn Terminal,
    machine: &dyn Machine,
    client: Option<&Client>,
    given: &[String],
) -> Result<Vec<String>> {
    let listed = async { Listing::of_git(&Git::open(terminal, machine).await?, machine).await };
    let listing = match (listed.await, client) {
        (Err(_), Some(client)) => Listing::of_folder(client).await?,
        (listed, _) => listed?,
    };
    let named = listing.named(given);
    Ok(if named.is_empty() { listing.usual() } else { named }.into_iter().map(|(_, nearby)| nearby.clone()).collect())
}

impl<'a> Listing<'a> {
    async fn of_git(git: &Git<'_>, machine: &'a dyn Machine) -> Result<Self> {
        let files = git.files().await?.into_iter().map(|path| (path.clone(), git.nearby(&path).to_owned()));
        Ok(Self { machine, files: files.collect() })
    }

    async fn of_folder(client: &'a Client) -> Result<Self> {
        let (paths, yielder) = (Paths::of(client)?, Yielder::new(client));
        let mut walk = Walk::new(&paths, &yielder);
        walk.add("**").await?;
        Ok(Self {
            machine: paths.machine,
            files: walk.finish().0.into_iter().map(|path| (path.clone(), path)).collect(),
        })
    }

    fn named(&self, given: &[String]) -> Vec<&(String, String)> {
        let globs: Vec<_> = given.iter().flat_map(|pattern| Patterns::new(std::slice::from_ref(pattern))).collect();
        self.present(|_, nearby| {
            given.iter().any(|name| name.trim_start_matches("./") == nearby)
                || globs.iter().any(|glob| glob.matches(nearby))
        })
    }

    fn usual(&self) -> Vec<&(String, String)> {
        self.present(|path, nearby| match kind_of(path) {
            Kind::Test => true,
            Kind::Doubtful => {
                files::read_bytes(self.machine, &self.machine.absolute(nearby), CHANGE_BYTES).ok().is_none_or(|bytes| {
                    encoding::decode_leniently(&bytes).lines().any(|line| declares_test(language_of(path), line))
                })
            }
            Kind::Other => false,
        })
    }

    /// A file that cannot be looked at counts as there, so that reading it says what is wrong.
    fn present(&self, is_test: impl Fn(&str, &str) -> bool) -> Vec<&(String, String)> {
        let is_there = |nearby: &str| match self.machine.file_info(&self.machine.absolute(nearby)) {
            Ok(info) => info.is_file,
            Err(fault) => !files::is_absent(nearby, &fault),
        };
        self.files.iter().filter(|(path, nearby)| is_test(path, nearby) && is_there(nearby)).collect()
    }
}
