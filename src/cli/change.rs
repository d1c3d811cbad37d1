//! What `jev gate` and `jev affected` share: the flags that say which change is meant, and reading it.

use clap::Args;

use super::Console;
use crate::change::{CHANGE_BYTES, Document, Git, Scope, parse_diff};
use crate::client::Client;
use crate::error::{Error, Result};
use crate::files;
use crate::limits::TEXT_BYTES;

/// How the tools that write diffs begin. Other text may quote a diff, and must not be taken for one.
const DIFF_STARTS: [&str; 5] = ["diff ", "--- ", "From ", "commit ", "Index: "];

#[derive(Args)]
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

/// The place in which a command runs, with nothing taken on trust that the change could have written.
pub(super) struct Checkout<'a> {
    pub git: Result<Git<'a>>,
    /// The commit that `--base` names.
    pub base: Option<String>,
    pub client: Client,
    /// The project's `.env` was set aside, and might have supplied a key.
    pub lost_dotenv: bool,
}

impl Source {
    pub fn names_git(&self) -> bool {
        self.diff || self.staged || self.no_untracked || self.base.is_some()
    }

    pub async fn checkout<'a>(&self, client: &'a Client, console: &Console<'a>) -> Result<Checkout<'a>> {
        let machine = client.machine()?;
        let git = Git::open(console.terminal, machine).await;
        let base = match &self.base {
            Some(name) => Some(git.as_ref().map_err(Error::clone)?.commit(name).await?),
            None => None,
        };
        let full = |path: &str| machine.resolve_path(&machine.current_folder(), path);
        if let (Some(path), Ok(git), Some(base)) = (&client.setup.env_file, &git, &base)
            && let Some(inside) = git.inside(&full(path))
            && !git.ignores(path).await
            && git.show(base, &inside).await.ok() != files::read_text(machine, path, TEXT_BYTES).ok()
        {
            return Err(Error::configuration(
                "The change has written the file that --env-file names, and could so choose its own judge. \
                 Keep that file outside the repository, or have git ignore it.",
            ));
        }
        // A `.env` of the change's making could supply the key, or declare its own code a secret and have it redacted.
        let lost_dotenv = match &git {
            _ if machine.file_info(&full(".env")).is_err() => false,
            Ok(git) => !git.ignores(".env").await,
            Err(_) => true,
        };
        let setup = crate::config::Setup { distrusts_project: lost_dotenv, ..client.setup.clone() };
        Ok(Checkout { git, base, client: Client::new(client.host.clone(), setup)?, lost_dotenv })
    }

    pub async fn read_git(&self, checkout: &Checkout<'_>, finds_renames: bool) -> Result<Vec<Document>> {
        let scope = match self {
            Self { committed: true, .. } => Scope::Committed,
            Self { staged: true, .. } => Scope::Staged,
            Self { no_untracked: true, .. } => Scope::Tracked,
            _ => Scope::Everything,
        };
        let git = checkout.git()?;
        git.change(&git.start(checkout.base.as_deref()).await?, scope, finds_renames).await
    }

    /// The files that were named, or else standard input.
    pub async fn read_files(&self, checkout: &Checkout<'_>, console: &Console<'_>) -> Result<Vec<Document>> {
        let (machine, piped) = (checkout.client.machine()?, ["-".to_owned()]);
        let mut documents = Vec::new();
        for path in if self.file.is_empty() { &piped[..] } else { &self.file } {
            let document = if path == "-" {
                Document::plain(None, console.read_text(&checkout.client, path, CHANGE_BYTES).await?)
            } else {
                // Rules name paths from the repository's root, however the file was spelled here.
                let full = machine.resolve_path(&machine.current_folder(), path);
                let name = checkout.git.as_ref().ok().and_then(|git| git.inside(&full));
                let name = name.unwrap_or_else(|| path.trim_start_matches("./").to_owned());
                Document::from_bytes(name, &files::read_bytes(machine, path, CHANGE_BYTES)?)
            };
            // A source file that poses as a diff could name any path for itself.
            let may_be_diff = path == "-" || path.ends_with(".diff") || path.ends_with(".patch");
            if may_be_diff && DIFF_STARTS.iter().any(|start| document.text.starts_with(start)) {
                documents.extend(parse_diff(&document.text));
            } else {
                documents.push(document);
            }
        }
        Ok(documents)
    }

    pub fn nothing_to_judge(&self, is_git: bool) -> Error {
        Error::invalid_input(match &self.base {
            _ if !is_git => "There is nothing to judge: the input is empty. Pass --allow-empty if that is expected.",
            Some(_) => "Nothing has changed since the merge base. Check --base, or pass --allow-empty.",
            None => {
                "There are no uncommitted changes to judge. In CI, name the branch to compare with, as in \
                 --base origin/main. Pass --allow-empty if no change is expected."
            }
        })
    }
}

impl<'a> Checkout<'a> {
    pub fn git(&self) -> Result<&Git<'a>> {
        self.git.as_ref().map_err(Error::clone)
    }

    /// A file that sets the terms of the judgment. With a base, one inside the repository is read from the base's tip.
    pub async fn read_terms(&self, full_path: &str) -> Result<String> {
        match (&self.base, self.git.as_ref().ok().and_then(|git| git.inside(full_path))) {
            (Some(base), Some(inside)) => self.git()?.show(base, &inside).await,
            _ => files::read_text(self.client.machine()?, full_path, TEXT_BYTES),
        }
    }

    /// Whether a key may be missing only because the project's `.env` was set aside.
    pub async fn misses_dotenv(&self, trusting: &Client) -> bool {
        let has_key = async |client: &Client| client.route().await.is_ok_and(|route| route.key.is_ok());
        self.lost_dotenv && !has_key(&self.client).await && has_key(trusting).await
    }
}

pub(super) const DOTENV_NOTE: &str = "The key in .env is not used here, since git does not ignore that file and the \
    change could have written it. Add it to .gitignore, or pass --env-file .env.";
