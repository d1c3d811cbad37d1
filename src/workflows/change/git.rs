//! Reads a repository, with settings that keep the change and the user's git configuration from altering what is seen.

use futures_util::future::try_join;

use super::CHANGE_BYTES;
use crate::client::fs::files;
use crate::host::{Exit, Machine, Terminal};
use crate::protocol::encoding;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::MIB;
use crate::protocol::text::{plain, quoted};
use crate::workflows::parts::{Document, Unread, has_binary_name};

const SETTINGS: &str = "--no-pager --no-replace-objects --no-literal-pathspecs --no-optional-locks \
    -c core.quotePath=false -c core.fsmonitor=false -c diff.suppressBlankEmpty=false";

pub struct Git<'a> {
    terminal: &'a dyn Terminal,
    machine: &'a dyn Machine,
    pub(super) root: String,
    /// The current folder from the root: empty, or ending in a slash.
    prefix: String,
}

impl<'a> Git<'a> {
    pub async fn open(terminal: &'a dyn Terminal, machine: &'a dyn Machine) -> Result<Self> {
        let mut git = Self { terminal, machine, root: String::new(), prefix: String::new() };
        let found = git.text("rev-parse --show-toplevel --show-prefix", &[]).await?;
        let (root, prefix) = found.split_once('\n').unwrap_or((&found, ""));
        git.root = machine.real_path(root).map_err(|fault| files::cannot("open", root, &fault))?;
        prefix.clone_into(&mut git.prefix);
        Ok(git)
    }

    /// `words` is split at spaces, and each of `values` is one argument.
    pub(super) async fn run(&self, words: &str, values: &[&str]) -> Result<Exit> {
        let folder = self.machine.current_folder();
        let words = SETTINGS.split(' ').chain(words.split(' '));
        let arguments: Vec<_> = ["-C", &folder].into_iter().chain(words).chain(values.iter().copied()).collect();
        self.terminal.run("git", &arguments, "", CHANGE_BYTES).await.map_err(|fault| match &*fault.code {
            "EFBIG" => too_large(),
            "ENOENT" => Error::configuration("git was not found. Install it, or pipe a diff in."),
            "" => Error::configuration("Only the `jev` command itself can run git. Use it, or pipe a diff in."),
            _ => Error::configuration(format!("Cannot run git: {fault}.")),
        })
    }

    pub(super) async fn bytes(&self, words: &str, values: &[&str]) -> Result<Vec<u8>> {
        let Exit { code, output, complaint } = self.run(words, values).await?;
        let cause = complaint.lines().find(|line| line.starts_with("fatal:")).or(complaint.lines().next());
        let failed = || Error::invalid_input(format!("git failed ({}).", plain(cause.unwrap_or("with no message"))));
        if code == 0 { Ok(output) } else { Err(failed()) }
    }

    pub(super) async fn text(&self, words: &str, values: &[&str]) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.bytes(words, values).await?).trim_end_matches('\n').to_owned())
    }

    pub(super) async fn names(&self, words: &str) -> Result<Vec<String>> {
        Ok(self.text(words, &[]).await?.split_terminator('\0').map(str::to_owned).collect())
    }

    /// The id of the commit that `--base` names. Git would let a tag stand in for the branch of the same name, and
    /// whoever can push a change can push a tag.
    pub async fn base(&self, name: &str) -> Result<String> {
        let (commit, refs) = try_join(self.commit(name), self.run("show-ref --", &[name])).await?;
        let refs = String::from_utf8_lossy(&refs.output);
        let candidates = ["tags", "heads", "remotes"].map(|kind| format!("refs/{kind}/{name}"));
        let is_meant = |(_, full): &(&str, &str)| candidates.iter().any(|candidate| candidate == full);
        let meant: Vec<_> = refs.lines().filter_map(|line| line.split_once(' ')).filter(is_meant).collect();
        meant.windows(2).find(|pair| pair[0].0 != pair[1].0).map_or(Ok(commit), |pair| {
            let (one, other) = (plain(pair[0].1), plain(pair[1].1));
            Err(Error::invalid_input(format!("The base could be {one} or {other}. Give its full name.")))
        })
    }

    async fn commit(&self, name: &str) -> Result<String> {
        let found = self.text("rev-parse --verify --quiet --end-of-options", &[&format!("{name}^{{commit}}")]).await;
        found.map_err(|_| {
            Error::invalid_input(format!(
                "git knows no commit {}. Check the name, and in CI fetch the history (fetch-depth: 0).",
                quoted(name)
            ))
        })
    }

    /// What a change is compared with: where it left `base`, or else HEAD, or nothing before the first commit.
    pub(super) async fn start(&self, base: Option<&str>) -> Result<String> {
        let Some(base) = base else {
            return match self.commit("HEAD").await {
                Err(_) => self.text("hash-object -t tree --stdin", &[]).await,
                head => head,
            };
        };
        let starts = self.text("merge-base --all", &[base, "HEAD"]).await.map_err(|_| {
            Error::invalid_input(
                "The base and HEAD have no commit in common here. In a shallow clone, fetch the history \
                 (fetch-depth: 0, or git fetch --unshallow).",
            )
        })?;
        // A line that is the same as in one of them can still be one that the merge would change.
        if starts.contains('\n') {
            return Err(Error::invalid_input(
                "The base and HEAD have several merge bases, so no one diff shows what merging would change. Merge \
                 the base into this branch, or rebase it.",
            ));
        }
        Ok(starts)
    }

    /// A file of the working tree, by its path from the root. A link is never followed, since it could lead anywhere.
    pub fn read(&self, path: String) -> Result<Document> {
        let full = self.machine.resolve_path(&self.root, &path);
        if path.ends_with('/') {
            return Ok(Document::unread(path, Unread::Repository));
        }
        // A real path that differs is no sign of a link: macOS and Windows give the disk's own case and Unicode form.
        let steps = path.match_indices('/').map(|(end, _)| &path[..end]).chain([&*path]);
        if steps.map(|step| self.machine.resolve_path(&self.root, step)).any(|step| self.machine.is_link(&step)) {
            return Ok(Document::unread(path, Unread::Link));
        }
        let is_huge = || self.machine.file_info(&full).is_ok_and(|info| info.bytes > CHANGE_BYTES as f64);
        if has_binary_name(Some(&path)) && is_huge() {
            return Ok(Document::unread(path, Unread::Binary));
        }
        Ok(Document::from_bytes(Some(path), &files::read_bytes(self.machine, &full, CHANGE_BYTES)?))
    }

    /// The files below the current folder that are tracked or not ignored, by their paths from the root.
    pub async fn files(&self) -> Result<Vec<String>> {
        let mut paths = self.names("ls-files -z --cached --others --exclude-standard --full-name").await?;
        paths.sort();
        paths.dedup();
        Ok(paths)
    }

    /// One of `files`, as seen from the current folder.
    pub fn nearby<'p>(&self, path: &'p str) -> &'p str {
        path.strip_prefix(&self.prefix).unwrap_or(path)
    }

    /// A file that cannot be looked at counts as there, so that reading it says what is wrong.
    pub fn has_file(&self, path: &str) -> bool {
        match self.machine.file_info(&self.machine.resolve_path(&self.root, path)) {
            Ok(info) => info.is_file,
            Err(fault) => !files::is_absent(path, &fault),
        }
    }

    /// Whether git ignores a path and does not track it, so that no change can have written it.
    pub async fn ignores(&self, path: &str) -> bool {
        self.run("check-ignore --quiet --", &[path]).await.is_ok_and(|exit| exit.code == 0)
    }

    /// An absolute path as seen from the root, if it leads into the repository. Links are followed only as far as the
    /// root, since the change could have redirected those inside it.
    pub fn inside(&self, path: &str) -> Option<String> {
        let through = |ancestor: &String| self.machine.below(&self.root, &self.machine.real_up_to(ancestor, path)?);
        self.machine.ancestors(path).iter().rev().find_map(through)
    }

    /// The same, in the case that the file's name has on disk, since a file system may take any and rules do not.
    pub fn name_on_disk(&self, path: &str) -> Option<String> {
        let typed = self.inside(path)?;
        match self.machine.real_path(path).ok().and_then(|real| self.machine.below(&self.root, &real)) {
            Some(real) if real.to_lowercase() == typed.to_lowercase() => Some(real),
            _ => Some(typed),
        }
    }

    /// A file as a commit has it, by its path from the root.
    pub async fn show(&self, commit: &str, path: &str) -> Result<String> {
        let bytes = self.bytes("cat-file blob", &[&format!("{commit}:{path}")]).await.map_err(|_| {
            Error::invalid_input(format!(
                "The base has no file {}. It is read from there so that a change cannot weaken its own gate. Merge it \
                 first, or name a copy outside the repository.",
                plain(path)
            ))
        })?;
        encoding::decode(&bytes, path)
    }
}

pub(super) fn too_large() -> Error {
    Error::too_large(format!("The change is larger than the limit of {} MiB. Judge it in steps.", CHANGE_BYTES / MIB))
}
