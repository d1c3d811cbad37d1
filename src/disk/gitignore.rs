//! The `.gitignore` rules that hold in a folder. They are read without git, since inside a host we start no process.

use std::rc::Rc;

use gix_ignore::glob::pattern::Case;
use gix_ignore::glob::{Pattern, wildmatch};

use crate::error::Result;
use crate::files::read_bytes;
use crate::host::Machine;
use crate::limits::TEXT_BYTES;

const FILE_NAME: &str = ".gitignore";

struct RulesFile {
    patterns: Vec<Pattern>,
    case: Case,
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
            let path = &whole[file.prefix_bytes..];
            let name_start = path.rfind('/').map(|slash| slash + 1);
            let mode = wildmatch::Mode::NO_MATCH_SLASH_LITERAL;
            file.patterns.iter().rfind(|pattern| {
                pattern.matches_repo_relative_path(path.into(), name_start, Some(is_folder), file.case, mode)
            })
        });
        deciding.is_some_and(|pattern| !pattern.is_negative())
    }

    fn with_own_rules(mut self, machine: &dyn Machine, real: &str) -> Result<Self> {
        if is_repository(machine, real) {
            self = Self::default();
            self.read(machine, real, ".git/info/exclude")?;
        }
        self.read(machine, real, FILE_NAME)?;
        Ok(self)
    }

    fn read(&mut self, machine: &dyn Machine, real: &str, name: &str) -> Result<()> {
        let path = machine.resolve_path(real, name);
        if machine.file_info(&path).is_ok_and(|info| info.is_file) {
            let bytes = read_bytes(machine, &path, TEXT_BYTES)?;
            let patterns = gix_ignore::parse(&bytes, false).map(|(pattern, ..)| pattern).collect();
            // Git disregards letter case where the file system does.
            let folds_case = machine.file_info(&machine.resolve_path(real, &name.to_uppercase())).is_ok();
            let case = if folds_case { Case::Fold } else { Case::Sensitive };
            self.files.push(Rc::new(RulesFile { patterns, case, prefix_bytes: self.folder.len() }));
        }
        Ok(())
    }
}

fn is_repository(machine: &dyn Machine, folder: &str) -> bool {
    machine.file_info(&machine.resolve_path(folder, ".git")).is_ok()
}
