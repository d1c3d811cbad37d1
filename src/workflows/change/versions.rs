//! A change can differ between the disk, the index and the commits, and any of the three could be what is pushed.

use std::collections::HashSet;

use futures_util::future::try_join;

use super::CHANGE_BYTES;
use super::diff::parse_diff;
use super::git::{Git, too_large};
use super::unwanted::Names;
use crate::protocol::error::Result;
use crate::protocol::text::plain;
use crate::workflows::parts::{BINARY_ENDINGS, Document, Unread, Version};

/// Each of these overrides a setting or an attribute that could hide, reword or rename something.
const DIFF: &str = "diff --no-color --no-ext-diff --no-textconv --no-relative --src-prefix=a/ --dst-prefix=b/ \
    --unified=3 --ignore-submodules=untracked --submodule=short";
/// What `git diff` is told, to end at each version. A file that is in conflict has no staged version to commit.
const TO_COMMITS: &str = "HEAD";
const TO_INDEX: &str = "--cached --diff-filter=u";
const TO_DISK: &str = "";

/// How far a change reaches. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Committed,
    Staged,
    /// The files that git tracks, as they are on disk.
    Tracked,
    /// Those, and new files that git does not ignore.
    Everything,
}

impl Git<'_> {
    /// The newest version within the scope, and then each earlier one that differs from it.
    pub async fn change(
        &self,
        base: Option<&str>,
        scope: Scope,
        finds_renames: bool,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<Document>> {
        let start = self.start(base).await?;
        let differs = async |what: &str| self.run(DIFF, &["--quiet", what, "--"]).await.map(|exit| exit.code != 0);
        let has_staged = scope >= Scope::Staged && differs("--cached").await?;
        let has_edits = scope >= Scope::Tracked && differs("HEAD").await?;
        let end = match scope {
            Scope::Staged => TO_INDEX,
            _ if has_edits => TO_DISK,
            // Commits are read as they are stored. Files on disk pass through filters that the change can choose.
            _ => TO_COMMITS,
        };
        let diff = async |end| self.diff(&start, end, finds_renames, is_wanted).await;
        let mut newest = diff(end).await?;
        let has_untracked = scope == Scope::Everything && self.add_untracked(&mut newest, is_wanted).await?;

        let mut versions = vec![newest];
        if has_staged && end != TO_INDEX {
            add_earlier(&mut versions, diff(TO_INDEX).await?, Version::Staged);
        }
        if base.is_some() && (end != TO_COMMITS || has_untracked) {
            add_earlier(&mut versions, diff(TO_COMMITS).await?, Version::Committed);
        }
        if scope >= Scope::Tracked {
            versions.push(self.hidden_edits().await?);
        }
        Ok(versions.into_iter().flatten().collect())
    }

    /// A file that is not wanted is named, and not read.
    pub(super) async fn diff(
        &self,
        start: &str,
        end: &str,
        finds_renames: bool,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<Document>> {
        let renames = if finds_renames { "--find-renames" } else { "--no-renames" };
        let command = format!("-c attr.tree={start} {DIFF} {renames} {start} {end}");
        let command = command.trim_end();
        let changed = self.names(&format!("{command} --name-status -z --")).await?;
        let names = Names::read(&changed, is_wanted);
        let exclusions = names.exclusions();
        let exclusions: Vec<_> = exclusions.iter().map(String::as_str).collect();
        let diff = async |how: &str, magic: &str| {
            let endings = BINARY_ENDINGS.split(' ').map(|ending| format!(" :(top,icase{magic})*.{ending}"));
            let words = format!("{command} {how}{}", endings.collect::<String>());
            let mut documents = parse_diff(&String::from_utf8_lossy(&self.bytes(&words, &exclusions).await?));
            documents.retain(|document| !names.unwanted.contains(document.name()));
            Result::Ok(documents)
        };
        // Git may call a file binary only if its name agrees, since one byte or one attribute is enough for git.
        let (mut documents, named_binary) = try_join(diff("--text -- :/", ",exclude"), diff("--", "")).await?;
        documents.extend(names.unwanted.iter().map(|&path| Document::unread(path.to_owned(), Unread::Excluded)));
        documents.extend(named_binary);
        Ok(documents)
    }

    /// Says whether there were any.
    async fn add_untracked(&self, documents: &mut Vec<Document>, is_wanted: &dyn Fn(&str) -> bool) -> Result<bool> {
        let paths = self.names("ls-files -z --others --exclude-standard --full-name -- :/").await?;
        let has_any = !paths.is_empty();
        let mut bytes: usize = documents.iter().map(|document| document.text.len()).sum();
        for path in paths {
            let document =
                if is_wanted(&path) { as_added(self.read(path)?) } else { Document::unread(path, Unread::Excluded) };
            bytes += document.text.len();
            documents.push(document);
            if bytes > CHANGE_BYTES {
                return Err(too_large());
            }
        }
        Ok(has_any)
    }
}

/// A new file, as git would show it once added.
fn as_added(file: Document) -> Document {
    if let Some(reason) = file.unread {
        return Document::unread(file.name().to_owned(), reason);
    }
    let (name, lines) = (plain(file.name()), file.text.split_inclusive('\n'));
    let count = lines.clone().count();
    let mut text = format!("diff --git a/{name} b/{name}\nnew file mode 100644\n--- /dev/null\n+++ b/{name}\n");
    text += &format!("@@ -0,0 +1,{count} @@\n");
    text.reserve_exact(file.text.len() + count);
    text.extend(lines.flat_map(|line| ["+", line]));
    drop(file.text);
    Document { path: file.path, ..parse_diff(&text).swap_remove(0) }
}

fn content(document: &Document) -> (&str, &str) {
    (document.name(), &document.text)
}

/// Adds a version, unless it is the same as one that is there.
fn add_earlier(versions: &mut Vec<Vec<Document>>, mut documents: Vec<Document>, version: Version) {
    if versions.iter().any(|later| later.iter().map(content).eq(documents.iter().map(content))) {
        return;
    }
    let later: HashSet<_> = versions.iter().flatten().map(content).collect();
    for document in &mut documents {
        document.is_repeat = later.contains(&content(document));
        document.version = Some(version);
    }
    versions.push(documents);
}
