//! The `.gitignore` rules that hold in a folder. They are read without git, since inside a host we start no process.

use std::rc::Rc;

use fast_glob::glob_match;

use super::files::{read_bytes, read_text};
use super::glob::with_classes_as_ranges;
use crate::host::Machine;
use crate::protocol::encoding;
use crate::protocol::error::Result;
use crate::protocol::limits::TEXT_BYTES;

const FILE_NAME: &str = ".gitignore";

/// One line, as `git help gitignore` defines it.
struct Pattern {
    glob: String,
    is_exception: bool,
    is_for_folders: bool,
}

impl Pattern {
    fn read(line: &str, folds_case: bool) -> Option<Self> {
        let line = if line.ends_with("\\ ") { line } else { line.trim_end_matches(' ') };
        if line.is_empty() || line.starts_with('#') {
            return None;
        }
        let path = line.strip_prefix('!').unwrap_or(line).trim_end_matches('/');
        let depth = if path.contains('/') { "" } else { "**/" };
        // Git has no braces. The leading slash keeps the matcher from taking a second `!` for "not".
        let literal = path.trim_start_matches('/').replace("\\{", "{").replace('{', "\\{");
        let glob = format!("/{depth}{}", with_classes_as_ranges(&literal));
        let glob = if folds_case { glob.to_lowercase() } else { glob };
        Some(Self { glob, is_exception: line.starts_with('!'), is_for_folders: line.ends_with('/') })
    }
}

struct RulesFile {
    patterns: Vec<Pattern>,
    folds_case: bool,
    /// How much of a path lies above the folder that the patterns start from.
    prefix_bytes: usize,
}

#[derive(Clone, Default)]
pub(super) struct IgnoreRules {
    /// The outermost first.
    files: Vec<Rc<RulesFile>>,
    /// The way from the outermost folder to this one, with a slash after each name.
    folder: String,
}

impl IgnoreRules {
    /// The rules in a folder, given by its real path. Those above it count only as far up as its repository goes.
    pub fn of(machine: &dyn Machine, real: &str) -> Result<Self> {
        let mut folders = machine.ancestors(real);
        let top = folders.iter().position(|folder| is_repository(machine, folder)).unwrap_or(0);
        folders.truncate(top + 1);
        let outermost = Self::default().with_own_rules(machine, &folders[top])?;
        folders.windows(2).rev().try_fold(outermost, |rules, pair| {
            rules.enter(machine, &machine.below(&pair[1], &pair[0]).unwrap_or_default(), &pair[0])
        })
    }

    /// The rules in the subfolder `name`, which is at `real`.
    pub fn enter(&self, machine: &dyn Machine, name: &str, real: &str) -> Result<Self> {
        Self { files: self.files.clone(), folder: format!("{}{name}/", self.folder) }.with_own_rules(machine, real)
    }

    /// The last pattern that matches decides, and a deeper file comes after those above it.
    pub fn ignores(&self, name: &str, is_folder: bool) -> bool {
        let whole = format!("{}{name}", self.folder);
        let deciding = self.files.iter().rev().find_map(|file| {
            let path = format!("/{}", &whole[file.prefix_bytes..]);
            let path = if file.folds_case { path.to_lowercase() } else { path };
            let matches =
                |pattern: &&Pattern| (is_folder || !pattern.is_for_folders) && glob_match(&pattern.glob, &path);
            file.patterns.iter().rfind(matches)
        });
        deciding.is_some_and(|pattern| !pattern.is_exception)
    }

    fn with_own_rules(mut self, machine: &dyn Machine, real: &str) -> Result<Self> {
        if is_repository(machine, real) {
            self = Self::default();
            self.read(machine, &common_git_folder(machine, real), "info/exclude")?;
        }
        self.read(machine, real, FILE_NAME)?;
        Ok(self)
    }

    fn read(&mut self, machine: &dyn Machine, real: &str, name: &str) -> Result<()> {
        let path = machine.resolve_path(real, name);
        if machine.file_info(&path).is_ok_and(|info| info.is_file) {
            let bytes = read_bytes(machine, &path, TEXT_BYTES)?;
            let lines = encoding::decode_leniently(&bytes);
            // Git disregards letter case where the file system does.
            let folds_case = machine.file_info(&machine.resolve_path(real, &name.to_uppercase())).is_ok();
            let patterns = lines.lines().filter_map(|line| Pattern::read(line, folds_case)).collect();
            self.files.push(Rc::new(RulesFile { patterns, folds_case, prefix_bytes: self.folder.len() }));
        }
        Ok(())
    }
}

/// In a submodule or a linked worktree, `.git` is a file that names the real folder. A worktree's folder in turn names
/// the one that all worktrees share. See `git help gitrepository-layout`.
fn common_git_folder(machine: &dyn Machine, top: &str) -> String {
    let named_in = |folder: &str, file: &str, label: &str| {
        let text = read_text(machine, &machine.resolve_path(folder, file), TEXT_BYTES).ok()?;
        Some(machine.resolve_path(folder, text.strip_prefix(label)?.trim_end()))
    };
    let own = named_in(top, ".git", "gitdir: ").unwrap_or_else(|| machine.resolve_path(top, ".git"));
    named_in(&own, "commondir", "").unwrap_or(own)
}

fn is_repository(machine: &dyn Machine, folder: &str) -> bool {
    machine.file_info(&machine.resolve_path(folder, ".git")).is_ok()
}
