//! Reads a change from git, in a way that neither the change nor anyone's git configuration can bend.

use futures_util::future::try_join;

use super::CHANGE_BYTES;
use super::diff::parse_diff;
use super::document::{BINARY_ENDINGS, Document, Unread, has_binary_name};
use crate::error::{Error, Result, quoted};
use crate::host::{Exit, Machine, Terminal};
use crate::limits::MIB;
use crate::render::plain;
use crate::{files, text};

const SETTINGS: &str = "--no-pager --no-replace-objects --no-literal-pathspecs --no-optional-locks \
    -c core.quotePath=false -c core.fsmonitor=false -c diff.suppressBlankEmpty=false";
/// Each of these overrides a setting or an attribute that could hide, reword or rename something.
const DIFF: &str = "diff --no-color --no-ext-diff --no-textconv --no-relative --src-prefix=a/ --dst-prefix=b/ \
    --unified=3 --ignore-submodules=untracked --submodule=short";

/// How far a change reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Committed,
    Staged,
    /// The files that git tracks, as they are on disk.
    Tracked,
    /// Those, and new files that git does not ignore.
    Everything,
}

pub struct Git<'a> {
    terminal: &'a dyn Terminal,
    machine: &'a dyn Machine,
    root: String,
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
    async fn run(&self, words: &str, values: &[&str]) -> Result<Exit> {
        let arguments: Vec<_> = SETTINGS.split(' ').chain(words.split(' ')).chain(values.iter().copied()).collect();
        self.terminal.git(&arguments, CHANGE_BYTES).await.map_err(|fault| match &*fault.code {
            "EFBIG" => too_large(),
            "ENOENT" => Error::configuration("git was not found. Install it, or pipe a diff in."),
            "" => Error::configuration("Only the `jev` command itself can run git. Use it, or pipe a diff in."),
            _ => Error::configuration(format!("Cannot run git: {fault}.")),
        })
    }

    async fn bytes(&self, words: &str, values: &[&str]) -> Result<Vec<u8>> {
        let Exit { code, output, complaint } = self.run(words, values).await?;
        let cause = complaint.lines().find(|line| line.starts_with("fatal:")).or(complaint.lines().next());
        let failed = || Error::invalid_input(format!("git failed ({}).", plain(cause.unwrap_or("with no message"))));
        if code == 0 { Ok(output) } else { Err(failed()) }
    }

    async fn text(&self, words: &str, values: &[&str]) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.bytes(words, values).await?).trim_end_matches('\n').to_owned())
    }

    async fn names(&self, words: &str) -> Result<Vec<String>> {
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
    pub async fn start(&self, base: Option<&str>) -> Result<String> {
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

    /// An untracked file is read only if it `is_wanted`, since it may be of any size.
    pub async fn change(
        &self,
        start: &str,
        scope: Scope,
        finds_renames: bool,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<Document>> {
        let end = match scope {
            Scope::Committed => "HEAD",
            Scope::Staged => "--cached",
            // Commits are read as they are stored. Files on disk pass through filters that the change can choose.
            _ if self.run(DIFF, &["--quiet", "HEAD", "--"]).await?.code == 0 => "HEAD",
            _ => "",
        };
        let renames = if finds_renames { "--find-renames" } else { "--no-renames" };
        let command = format!("-c attr.tree={start} {DIFF} {renames} {start} {end}");
        let diff = async |how: &str, magic: &str| {
            let endings = BINARY_ENDINGS.split(' ').map(|ending| format!(" :(top,icase{magic})*.{ending}"));
            let words = format!("{} {how}{}", command.trim_end(), endings.collect::<String>());
            Ok(parse_diff(&String::from_utf8_lossy(&self.bytes(&words, &[]).await?)))
        };
        // Git may call a file binary only if its name agrees, since one byte or one attribute is enough for git.
        let (mut documents, named_binary) = try_join(diff("--text -- :/", ",exclude"), diff("--", "")).await?;
        documents.extend(named_binary);
        if scope == Scope::Everything {
            let mut bytes: usize = documents.iter().map(|document| document.text.len()).sum();
            for path in self.names("ls-files -z --others --exclude-standard --full-name -- :/").await? {
                let document =
                    if is_wanted(&path) { self.untracked(path)? } else { Document::unread(path, Unread::Excluded) };
                bytes += document.text.len();
                documents.push(document);
                if bytes > CHANGE_BYTES {
                    return Err(too_large());
                }
            }
        }
        Ok(documents)
    }

    /// A new file, as git would show it once added.
    fn untracked(&self, path: String) -> Result<Document> {
        let file = self.read(path)?;
        if let Some(reason) = file.unread {
            return Ok(Document::unread(file.name().to_owned(), reason));
        }
        let name = plain(file.name());
        let mut text = format!("diff --git a/{name} b/{name}\nnew file mode 100644\n--- /dev/null\n+++ b/{name}\n");
        text += &format!("@@ -0,0 +1,{} @@\n", file.lines.len());
        text.extend(file.text.split_inclusive('\n').flat_map(|line| ["+", line]));
        Ok(Document { path: file.path, ..parse_diff(&text).swap_remove(0) })
    }

    /// A file of the working tree, by its path from the root. A link is never followed, since it could lead anywhere.
    pub fn read(&self, path: String) -> Result<Document> {
        let full = self.machine.resolve_path(&self.root, &path);
        if path.ends_with('/') {
            return Ok(Document::unread(path, Unread::Repository));
        }
        let is_link = match self.machine.real_path(&full) {
            Ok(real) => real != full,
            Err(_) if path.contains(char::REPLACEMENT_CHARACTER) => {
                let message =
                    format!("The name {} is not UTF-8, so the file cannot be read. Rename it.", quoted(&path));
                return Err(Error::invalid_input(message));
            }
            Err(fault) => fault.is_missing() || fault.code == "ELOOP",
        };
        if is_link {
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
            Err(fault) => !fault.is_missing() || path.contains(char::REPLACEMENT_CHARACTER),
        }
    }

    /// Whether git ignores a path and does not track it, so that no change can have written it.
    pub async fn ignores(&self, path: &str) -> bool {
        self.run("check-ignore --quiet --", &[path]).await.is_ok_and(|exit| exit.code == 0)
    }

    /// An absolute path as seen from the root, if it leads into the repository. Links are followed only as far as the
    /// root, since those beyond it are the change's to redirect.
    pub fn inside(&self, path: &str) -> Option<String> {
        let separator = if path.starts_with('/') { '/' } else { '\\' };
        let mut ends = path.match_indices(separator).map(|(at, _)| at).chain([path.len()]);
        ends.find_map(|end| {
            let real = self.machine.real_path(&path[..end]).ok()? + &path[end..];
            Some(real.strip_prefix(&self.root)?.strip_prefix(separator)?.replace(separator, "/"))
        })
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
        Ok(text::decode(&bytes).map_err(|error| error.within(&plain(path)))?.into_owned())
    }
}

fn too_large() -> Error {
    Error::too_large(format!("The change is larger than the limit of {} MiB. Judge it in steps.", CHANGE_BYTES / MIB))
}
