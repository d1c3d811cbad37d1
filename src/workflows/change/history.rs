//! The commits of a range, each read as a change of its own, with nothing checked out.

use std::collections::HashSet;

use serde::Serialize;

use super::git::Git;
use crate::protocol::error::{Error, Result};
use crate::protocol::text::quoted;
use crate::workflows::parts::Document;

#[derive(Clone, Debug, Serialize)]
pub struct Commit {
    #[serde(rename = "commit")]
    pub id: String,
    pub subject: String,
    #[serde(skip)]
    parents: Vec<String>,
}

impl Git<'_> {
    /// The commits that `A..B` names, oldest first. As for git, an end that is left out is HEAD.
    pub async fn commits(&self, range: &str) -> Result<Vec<Commit>> {
        let ends = range.split_once("..").filter(|(_, to)| !to.starts_with('.'));
        let (from, to) = ends.ok_or_else(|| {
            Error::invalid_input(format!("{} is not a range of the form A..B, such as main~30..main.", quoted(range)))
        })?;
        let id_of = async |end: &str| self.base(if end.is_empty() { "HEAD" } else { end }).await;
        let range = format!("{}..{}", id_of(from).await?, id_of(to).await?);
        let listed =
            self.text("rev-list --reverse --topo-order --encoding=UTF-8 --format=%P:%s", &[&range, "--"]).await?;
        let lines: Vec<_> = listed.split('\n').collect();
        let commit = |[name, facts]: &[&str; 2]| {
            let (parents, subject) = facts.split_once(':').unwrap_or_default();
            let parents = parents.split_whitespace().map(str::to_owned).collect();
            Commit { id: name.trim_start_matches("commit ").to_owned(), subject: subject.to_owned(), parents }
        };
        Ok(lines.as_chunks().0.iter().map(commit).collect())
    }

    /// What a commit changes in its first parent. Of a merge that is only the files that differ from every parent, since
    /// the others came whole from commits that are judged by themselves.
    pub(super) async fn change_of(
        &self,
        commit: &Commit,
        finds_renames: bool,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<Document>> {
        let (id, parent) = match &commit.parents[..] {
            [] => return self.diff(&self.before_first(commit).await?, &commit.id, finds_renames, is_wanted).await,
            [parent] => return self.diff(parent, &commit.id, finds_renames, is_wanted).await,
            [first, ..] => (&commit.id, first),
        };
        let listing = format!("diff-tree -z -r -c --name-only --no-commit-id --ignore-submodules=none {id}");
        let own = HashSet::<_>::from_iter(self.names(&listing).await?);
        let mut documents = self.diff(parent, id, finds_renames, &|path| own.contains(path) && is_wanted(path)).await?;
        documents.retain(|document| own.contains(document.name()));
        Ok(documents)
    }

    /// The empty tree. In a shallow clone the oldest commit only seems to be the first, and would seem to add every file.
    async fn before_first(&self, commit: &Commit) -> Result<String> {
        let stored = self.text("cat-file commit", &[&commit.id]).await?;
        if stored.lines().nth(1).is_some_and(|line| line.starts_with("parent ")) {
            return Err(Error::invalid_input(
                "The range goes beyond this shallow clone. Fetch the history (fetch-depth: 0, or git fetch --unshallow).",
            ));
        }
        self.text("hash-object -t tree --stdin", &[]).await
    }
}
