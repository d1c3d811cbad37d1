//! The files that folders and patterns stand for. Whatever they cover is either taken or counted as skipped.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;

use super::files::{cannot, is_absent, outside};
use super::gitignore::IgnoreRules;
use super::glob::{Descent, is_hidden, is_pattern};
use super::skipped::{Reason, Skipped};
use super::{Paths, glob, is_companion};
use crate::client::event_loop::Yielder;
use crate::host::{EntryKind, OpenMode};
use crate::protocol::error::{Error, Result};
use crate::protocol::text::plain;

const MOST_ENTRIES: usize = 1_000_000;
/// Git also takes a file for binary if it has a zero byte this early.
const SNIFFED_BYTES: usize = 8_000;

/// Gathers the files of a job from each path or pattern that it was given.
pub struct Walk<'a> {
    paths: &'a Paths<'a>,
    yielder: &'a Yielder<'a>,
    files: IndexSet<String>,
    skipped: BTreeMap<String, Reason>,
    entries_seen: usize,
}

/// A folder that has yet to be listed.
struct Folder<'a> {
    /// As the caller would write it: empty, or with a slash at its end.
    shown: String,
    real: String,
    rules: IgnoreRules,
    descent: Descent<'a>,
}

impl<'a> Walk<'a> {
    pub fn new(paths: &'a Paths<'a>, yielder: &'a Yielder<'a>) -> Self {
        Self { paths, yielder, files: IndexSet::new(), skipped: BTreeMap::new(), entries_seen: 0 }
    }

    /// Adds a folder's or a pattern's files in order of name. Gives false if `given` names one file, which is always taken.
    pub async fn add(&mut self, given: &str) -> Result<bool> {
        let named = self.paths.absolute(given);
        let slashed = if self.paths.machine.is_windows() { given.replace('\\', "/") } else { given.to_owned() };
        let alternatives = if self.is_folder(given) {
            vec![slashed]
        } else if is_pattern(given) && self.paths.machine.file_info(&named).is_err() {
            glob::spell_out(&slashed)?
        } else {
            self.files.insert(given.to_owned());
            return Ok(false);
        };

        let mut by_base = BTreeMap::<String, Vec<&str>>::new();
        for alternative in alternatives.iter().filter(|alternative| !alternative.is_empty()) {
            let (base, rest) = if self.is_folder(alternative) {
                (format!("{}/", alternative.trim_end_matches('/')), "**")
            } else {
                let (base, rest) = glob::split_at_wildcard(alternative);
                (base.to_owned(), rest)
            };
            by_base.entry(base).or_default().push(rest);
        }
        let (mut found, mut skipped) = (BTreeSet::new(), BTreeMap::new());
        for (base, patterns) in by_base {
            self.search(given, base, Descent::new(&patterns)?, &mut found, &mut skipped).await?;
        }
        if found.is_empty() {
            let skipped = Skipped::count(skipped.values());
            return Err(Error::invalid_input(if skipped.is_empty() {
                format!("No file matches {}.", plain(given))
            } else {
                format!("No file of {} is left to judge. {skipped}", plain(given))
            }));
        }
        // As in a shell, `{a,b}.md` names both files. One that is missing is kept, so that its row fails and says why.
        let is_name = |path: &&String| !path.is_empty() && !is_pattern(path) && !path.contains('\\');
        let is_missing = |path: &&String| self.paths.machine.file_info(&self.paths.absolute(path)).is_err();
        let is_unseen = |path: &&String| !skipped.contains_key(*path);
        found.extend(alternatives.iter().filter(is_name).filter(is_missing).filter(is_unseen).cloned());
        self.files.extend(found);
        self.skipped.extend(skipped);
        Ok(true)
    }

    pub fn finish(mut self) -> (Vec<String>, Skipped) {
        self.skipped.retain(|path, _| !self.files.contains(path));
        (self.files.into_iter().collect(), Skipped::count(self.skipped.values()))
    }

    fn is_folder(&self, path: &str) -> bool {
        self.paths.machine.list_folder(&self.paths.absolute(path)).is_ok()
    }

    /// The caller named `base`, so it is entered even if it is hidden, ignored or a link.
    async fn search(
        &mut self,
        given: &str,
        base: String,
        descent: Descent<'_>,
        found: &mut BTreeSet<String>,
        skipped: &mut BTreeMap<String, Reason>,
    ) -> Result<()> {
        let Paths { machine, workspace, .. } = self.paths;
        let root = self.paths.with_links_resolved(&self.paths.absolute(&format!("{base}.")));
        if workspace.as_ref() != Some(&root) && !self.paths.allows(&root) {
            return Err(outside(given));
        }
        let root_rules = IgnoreRules::of(*machine, &root)?;
        let mut folders = vec![Folder { shown: base, real: root.clone(), rules: root_rules.clone(), descent }];
        while let Some(folder) = folders.pop() {
            let entries = match machine.list_folder(&folder.real) {
                Err(fault) if is_absent(&folder.real, &fault) => continue,
                listed => listed.map_err(|fault| cannot("read", &folder.shown, &fault))?,
            };
            self.entries_seen += entries.len();
            if self.entries_seen > MOST_ENTRIES {
                return Err(Error::too_large(format!("{} covers over a million files. Narrow it.", plain(given))));
            }
            for (name, kind) in entries {
                self.yielder.if_due().await;
                let step = folder.descent.step(&name);
                if is_companion(&name) || !step.is_match && step.below.is_over() {
                    continue;
                }
                let real = machine.resolve_path(&folder.real, &name);
                let is_folder = kind == EntryKind::Folder || kind == EntryKind::Link && self.is_folder(&real);
                if is_folder && step.below.is_over() || !is_folder && !step.is_match {
                    continue;
                }
                let (shown, allowed) = (format!("{}{name}", folder.shown), folder.descent.step_unless_hidden(&name));
                let reason = if is_folder && allowed.below.is_over() || !is_folder && !allowed.is_match {
                    Reason::Hidden
                } else if folder.rules.ignores(&name, is_folder) {
                    Reason::Ignored
                } else if kind == EntryKind::Link
                    && (is_folder || !self.leads_to_visible_file(&real, &root, &root_rules)?)
                {
                    Reason::Link
                } else if is_folder {
                    let rules = folder.rules.enter(*machine, &name, &real)?;
                    folders.push(Folder { shown: shown + "/", real, rules, descent: allowed.below });
                    continue;
                } else if self.is_binary(&real) {
                    Reason::Binary
                } else {
                    found.insert(shown);
                    continue;
                };
                skipped.insert(shown, reason);
            }
        }
        Ok(())
    }

    /// Whether a link leads to something under `root` that is neither hidden nor ignored.
    fn leads_to_visible_file(&self, link: &str, root: &str, root_rules: &IgnoreRules) -> Result<bool> {
        let machine = self.paths.machine;
        let target = machine.real_path(link).unwrap_or_default();
        let Some(inside) = machine.below(root, &target) else { return Ok(false) };
        let (mut real, mut rules) = (root.to_owned(), root_rules.clone());
        for name in inside.split('/') {
            real = machine.resolve_path(&real, name);
            let is_folder = real.len() < target.len();
            if is_hidden(name) || rules.ignores(name, is_folder) {
                return Ok(false);
            }
            if is_folder {
                rules = rules.enter(machine, name, &real)?;
            }
        }
        Ok(true)
    }

    /// A file that cannot be read is kept, so that its row fails and says why.
    fn is_binary(&self, real: &str) -> bool {
        // Opening a named pipe would wait for a writer.
        if self.paths.machine.file_info(real).is_ok_and(|info| !info.is_file) {
            return true;
        }
        let mut start = [0; SNIFFED_BYTES];
        let read = self.paths.machine.open(real, OpenMode::Read).and_then(|file| file.read_at(0, &mut start));
        // UTF-16 is full of zero bytes, so it is decoded first.
        read.is_ok_and(|count| crate::protocol::encoding::decode_leniently(&start[..count]).contains('\0'))
    }
}
