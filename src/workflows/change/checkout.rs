//! Reads a change and the files that say how to judge it, trusting nothing that the change could have written.

use super::{CHANGE_BYTES, Commit, Git, Scope, parse_diff, starts_like_diff};
use crate::client::Client;
use crate::client::fs::{files, input};
use crate::client::setup::Setup;
use crate::host::Terminal;
use crate::protocol::encoding;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::TEXT_BYTES;
use crate::workflows::parts::{Document, Unread};

pub const DOTENV_NOTE: &str = "The key in .env is not used here, since git does not ignore that file and the \
    change could have written it. Add it to .gitignore, or pass --env-file .env.";

/// Where a change comes from.
pub enum Origin {
    Git(Scope),
    Commit(Commit),
    /// Files or diffs, of which "-" is standard input.
    Files(Vec<String>),
}

pub struct Checkout<'a> {
    /// The client to judge with. It does not read the project's `.env` unless git ignores that file.
    pub client: Client,
    /// The caller's client, which does read it.
    trusting: &'a Client,
    terminal: &'a dyn Terminal,
    git: Result<Git<'a>>,
    /// The id of the commit that the change is compared with.
    base: Option<String>,
    pub origin: Origin,
}

impl<'a> Checkout<'a> {
    /// `base` names a branch or a commit.
    pub async fn open(
        trusting: &'a Client,
        terminal: &'a dyn Terminal,
        origin: Origin,
        base: Option<&str>,
    ) -> Result<Self> {
        let machine = trusting.machine()?;
        let git = Git::open(terminal, machine).await;
        let base = match base {
            Some(name) => Some(git.as_ref().map_err(Error::clone)?.base(name).await?),
            None => None,
        };
        if let (Some(path), Ok(git), Some(base)) = (&trusting.setup.env_file, &git, &base)
            && let Some(inside) = git.inside(&machine.absolute(path))
            && !git.ignores(path).await
            && git.show(base, &inside).await.ok() != files::read_text(machine, path, TEXT_BYTES).ok()
        {
            return Err(Error::configuration(
                "The change has written the file that --env-file names, and could so choose its own judge. \
                 Keep that file outside the repository, or have git ignore it.",
            ));
        }
        // A `.env` of the change's making could supply the key, or declare its own code a secret and have it redacted.
        let distrusts_project = match &git {
            _ if machine.file_info(&machine.absolute(".env")).is_err() => false,
            Ok(git) => !git.ignores(".env").await,
            Err(_) => true,
        };
        let client = Client::new(trusting.host.clone(), Setup { distrusts_project, ..trusting.setup.clone() })?;
        Ok(Self { client, trusting, terminal, git, base, origin })
    }

    pub fn git(&self) -> Result<&Git<'a>> {
        self.git.as_ref().map_err(Error::clone)
    }

    /// Whether the key is missing only because the project's `.env` was set aside.
    pub async fn misses_dotenv(&self) -> bool {
        let has_key = async |client: &Client| client.route().await.is_ok_and(|route| route.key.is_ok());
        self.client.setup.distrusts_project && !has_key(&self.client).await && has_key(self.trusting).await
    }

    /// Reads rules or a policy. With a base, a file inside the repository is read from there, so that a change cannot
    /// weaken its own gate.
    pub async fn read_trusted(&self, absolute_path: &str) -> Result<String> {
        match (&self.base, self.git().ok().and_then(|git| git.inside(absolute_path))) {
            (Some(base), Some(inside)) => self.git()?.show(base, &inside).await,
            _ => files::read_text(self.client.machine()?, absolute_path, TEXT_BYTES),
        }
    }

    /// A file is read only if it `is_wanted`, since it may be of any size. A diff that is given is read whole.
    pub async fn read_change(&self, finds_renames: bool, is_wanted: &dyn Fn(&str) -> bool) -> Result<Vec<Document>> {
        match &self.origin {
            Origin::Git(scope) => self.git()?.change(self.base.as_deref(), *scope, finds_renames, is_wanted).await,
            Origin::Commit(commit) => self.git()?.change_of(commit, finds_renames, is_wanted).await,
            Origin::Files(paths) => self.read_files(paths, is_wanted).await,
        }
    }

    async fn read_files(&self, paths: &[String], is_wanted: &dyn Fn(&str) -> bool) -> Result<Vec<Document>> {
        let mut documents = Vec::new();
        for path in paths {
            // Any other file is never taken for a diff, since source code that poses as one could name any path.
            let is_named_diff = [".diff", ".patch"].iter().any(|ending| path.to_ascii_lowercase().ends_with(ending));
            let is_wanted = |name: &str| is_named_diff || is_wanted(name);
            let document = match &**path {
                "-" => self.read_input().await?,
                _ => Document { is_labelled: paths.len() > 1, ..self.read_file(path, is_wanted)? },
            };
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

    /// Rules name paths from the repository's root, however the file was spelled here.
    fn read_file(&self, path: &str, is_wanted: impl Fn(&str) -> bool) -> Result<Document> {
        let machine = self.client.machine()?;
        let absolute = machine.absolute(path);
        let name = self.git().ok().and_then(|git| git.name_on_disk(&absolute));
        let name = name.or_else(|| machine.below(&machine.current_folder(), &absolute)).unwrap_or(path.to_owned());
        if !is_wanted(&name) && machine.file_info(&absolute).is_ok() {
            return Ok(Document::unread(name, Unread::Excluded));
        }
        Ok(Document::from_bytes(Some(name), &files::read_bytes(machine, path, CHANGE_BYTES)?))
    }

    /// A diff holds each file's bytes as they are, so only other text is refused for being garbled.
    async fn read_input(&self) -> Result<Document> {
        let bytes = input::read_all(self.terminal, CHANGE_BYTES).await?;
        let document = Document::from_bytes(None, &bytes);
        if !starts_like_diff(&document.text) {
            encoding::decode_to_judge(&bytes, input::NAME)?;
        }
        Ok(document)
    }
}

fn is_coloured_diff(text: &str) -> bool {
    text.strip_prefix("\x1b[").and_then(|rest| rest.split_once('m')).is_some_and(|(_, rest)| starts_like_diff(rest))
}
