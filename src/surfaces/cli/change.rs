//! What `jev gate` and `jev affected` share: the flags that say which change is meant, and lists of its files.

use clap::Args;

use super::Console;
use crate::client::Client;
use crate::protocol::error::{Error, Result};
use crate::protocol::text::plain;
use crate::workflows::change::{Checkout, Origin, Scope};

/// Of the entries of a list. The other formats have them all.
pub(super) const MOST_SHOWN: usize = 20;

#[derive(Args, Default)]
#[command(next_help_heading = "Which change")]
pub(super) struct Source {
    /// Uncommitted changes: staged, unstaged and untracked
    #[arg(short, long)]
    diff: bool,
    /// All changes since the merge base with this branch or commit, uncommitted ones included
    #[arg(long, value_name = "REF")]
    base: Option<String>,
    /// Leave out what is not staged, as a pre-commit hook should
    #[arg(long, alias = "cached")]
    staged: bool,
    /// With --base, leave out what is not committed
    #[arg(long, requires = "base", conflicts_with_all = ["staged", "diff"])]
    committed: bool,
    /// Leave out untracked files
    #[arg(long)]
    no_untracked: bool,
    /// A file, a .diff or .patch, or - for standard input; may be repeated
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["diff", "base", "staged", "no_untracked"])]
    pub file: Vec<String>,
    /// Leave out paths that match, such as '*.lock'; may be repeated
    #[arg(long, value_name = "PATTERN")]
    pub exclude: Vec<String>,
    /// Exit 0 if there is nothing to judge
    #[arg(long)]
    pub allow_empty: bool,
    /// The model's limit on a state, where the catalog does not know it or you want smaller parts
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(512..=1_000_000))]
    pub part_tokens: Option<u32>,
}

impl Source {
    pub fn names_git(&self) -> bool {
        self.diff || self.staged || self.no_untracked || self.base.is_some()
    }

    fn scope(&self) -> Scope {
        match self {
            Self { committed: true, .. } => Scope::Committed,
            Self { staged: true, .. } => Scope::Staged,
            Self { no_untracked: true, .. } => Scope::Tracked,
            _ => Scope::Everything,
        }
    }

    /// Unless `is_git`, the change is in the files that were named, or else on standard input.
    pub async fn open<'a>(&self, is_git: bool, client: &'a Client, console: &Console<'a>) -> Result<Checkout<'a>> {
        let origin = match &self.file[..] {
            _ if is_git => Origin::Git(self.scope()),
            [] => Origin::Files(vec!["-".to_owned()]),
            files => Origin::Files(files.to_vec()),
        };
        Checkout::open(client, console.terminal, origin, self.base.as_deref()).await
    }

    /// In CI a forgotten `--base` can go unnoticed, since files that the build left count as an uncommitted change.
    pub fn note_missing_base(&self, client: &Client, console: &Console<'_>) {
        if self.base.is_none() && client.variables.get("CI").is_some() {
            console.note("jev: Only uncommitted changes were judged. To judge the commits of a branch, use --base.");
        }
    }

    pub fn nothing_to_judge(&self, is_git: bool) -> Error {
        let nothing = match self.scope() {
            Scope::Committed => "Nothing has been committed",
            Scope::Staged => "Nothing has been staged",
            Scope::Tracked => "No tracked file has changed",
            Scope::Everything => "Nothing has changed",
        };
        Error::invalid_input(match &self.base {
            _ if !is_git => {
                "There is nothing to judge: the input is empty. Pass --allow-empty if that is expected.".to_owned()
            }
            Some(_) => format!("{nothing} since the merge base. Check --base, or pass --allow-empty."),
            None => format!(
                "{nothing} since the last commit. In CI, name the branch to compare with, as in --base origin/main. \
                 Pass --allow-empty if no change is expected."
            ),
        })
    }
}

/// Empty if there are no entries.
pub(super) fn list(heading: &str, all: impl Iterator<Item = String>) -> String {
    let shown = entries(all, MOST_SHOWN);
    if shown.is_empty() { shown } else { format!("{}:\n{shown}", plain(heading)) }
}

/// No line starts with a file's name, which a CI runner could take for a command.
pub(super) fn entries(mut all: impl Iterator<Item = String>, most: usize) -> String {
    let shown: String = all.by_ref().take(most).map(|entry| format!("    - {}\n", plain(&entry))).collect();
    match all.count() {
        0 => shown,
        more => format!("{shown}    and {more} more; --json lists all\n"),
    }
}
