//! What `jev gate` and `jev affected` share: the flags that say which change is meant, and reading it.

use clap::Args;

use super::Console;
use crate::client::Client;
use crate::client::fs::files;
use crate::protocol::encoding;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::TEXT_BYTES;
use crate::workflows::change::{CHANGE_BYTES, Git, Scope, parse_diff, starts_like_diff};
use crate::workflows::parts::Document;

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

    fn scope(&self) -> Scope {
        match self {
            Self { committed: true, .. } => Scope::Committed,
            Self { staged: true, .. } => Scope::Staged,
            Self { no_untracked: true, .. } => Scope::Tracked,
            _ => Scope::Everything,
        }
    }

    pub async fn checkout<'a>(&self, client: &'a Client, console: &Console<'a>) -> Result<Checkout<'a>> {
        let machine = client.machine()?;
        let git = Git::open(console.terminal, machine).await;
        let base = match &self.base {
            Some(name) => Some(git.as_ref().map_err(Error::clone)?.base(name).await?),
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
        let setup = crate::client::setup::Setup { distrusts_project: lost_dotenv, ..client.setup.clone() };
        Ok(Checkout { git, base, client: Client::new(client.host.clone(), setup)?, lost_dotenv })
    }

    pub async fn read_git(
        &self,
        checkout: &Checkout<'_>,
        finds_renames: bool,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<Document>> {
        checkout.git()?.change(checkout.base.as_deref(), self.scope(), finds_renames, is_wanted).await
    }

    /// The files that were named, or else standard input.
    pub async fn read_files(&self, checkout: &Checkout<'_>, console: &Console<'_>) -> Result<Vec<Document>> {
        let (machine, piped) = (checkout.client.machine()?, ["-".to_owned()]);
        let mut documents = Vec::new();
        for path in if self.file.is_empty() { &piped[..] } else { &self.file } {
            let document = if path == "-" {
                read_input(console).await?
            } else {
                // Rules name paths from the repository's root, however the file was spelled here.
                let full = machine.resolve_path(&machine.current_folder(), path);
                let name = checkout.git.as_ref().ok().and_then(|git| git.name_on_disk(&full));
                let name = name.or_else(|| machine.below(&machine.current_folder(), &full));
                let name = name.unwrap_or_else(|| path.clone());
                let file = Document::from_bytes(Some(name), &files::read_bytes(machine, path, CHANGE_BYTES)?);
                Document { is_labelled: self.file.len() > 1, ..file }
            };
            // A source file that poses as a diff could name any path for itself.
            let is_named_diff = [".diff", ".patch"].iter().any(|ending| path.to_ascii_lowercase().ends_with(ending));
            if (is_named_diff || path == "-") && is_coloured_diff(&document.text) {
                return Err(Error::invalid_input(
                    "The diff has colour codes, which hide where its files begin. Make it with --no-color.",
                ));
            }
            if is_named_diff || (path == "-" && starts_like_diff(&document.text)) {
                documents.extend(parse_diff(&document.text));
            } else {
                documents.push(document);
            }
        }
        Ok(documents)
    }

    /// What a build leaves behind is an uncommitted change too, so in CI a missing `--base` need not end in an error.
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

/// A diff holds each file's bytes as they are, so only other text has to be all UTF-8.
async fn read_input(console: &Console<'_>) -> Result<Document> {
    let bytes = console.read_input(CHANGE_BYTES).await?;
    let document = Document::from_bytes(None, &bytes);
    if !starts_like_diff(&document.text) {
        encoding::decode(&bytes).map_err(|error| error.within("Standard input"))?;
    }
    Ok(document)
}

fn is_coloured_diff(text: &str) -> bool {
    text.strip_prefix("\x1b[").and_then(|rest| rest.split_once('m')).is_some_and(|(_, rest)| starts_like_diff(rest))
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
