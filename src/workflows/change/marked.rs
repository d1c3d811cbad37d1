//! Edits that no diff shows, since `git update-index` has marked their files `--assume-unchanged` or `--skip-worktree`.

use super::git::Git;
use crate::protocol::error::Result;
use crate::workflows::parts::{Document, Unread};

/// Keeps a command line within the 32,767 characters that Windows allows.
const PATHS_AT_ONCE: usize = 100;

/// A marked file, as the index has it.
struct Marked<'a> {
    mark: Unread,
    blob: &'a str,
    path: &'a str,
}

impl<'a> Marked<'a> {
    /// From a line such as `h 100644 BLOB 0<tab>PATH`. Links and submodules have no content to compare.
    fn read(line: &'a str) -> Option<Self> {
        let (facts, path) = line.split_once('\t')?;
        let (tag, rest) = facts.split_once(" 100")?;
        let mark = match tag {
            "h" => Unread::AssumedUnchanged,
            "S" | "s" => Unread::SkipWorktree,
            _ => return None,
        };
        Some(Self { mark, blob: rest.split(' ').nth(1)?, path })
    }
}

impl Git<'_> {
    /// The marked files that differ from the index. They are not read, since people mark files to keep secrets in them.
    pub(super) async fn hidden_edits(&self) -> Result<Vec<Document>> {
        let index = self.names("ls-files -z -v --stage --full-name -- :/").await?;
        let (present, absent): (Vec<_>, Vec<_>) =
            index.iter().filter_map(|line| Marked::read(line)).partition(|file| self.has_file(file.path));
        // A sparse checkout marks what it leaves out.
        let mut edited: Vec<_> = absent.iter().filter(|file| file.mark != Unread::SkipWorktree).collect();
        for files in present.chunks(PATHS_AT_ONCE) {
            let paths = files.iter().map(|file| file.path);
            let arguments: Vec<_> = [&self.root, "hash-object", "--"].into_iter().chain(paths).collect();
            let blobs = self.text("-C", &arguments).await?;
            edited.extend(files.iter().zip(blobs.lines()).filter(|(file, blob)| file.blob != *blob).map(|pair| pair.0));
        }
        Ok(edited.iter().map(|file| Document::unread(file.path.to_owned(), file.mark)).collect())
    }
}
