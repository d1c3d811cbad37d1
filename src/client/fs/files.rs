//! Reading files, with messages that name the file and the cause.

use crate::host::{Fault, Machine};
use crate::protocol::encoding;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::MIB;
use crate::protocol::text::plain;

pub fn cannot(action: &str, path: &str, fault: &Fault) -> Error {
    let is_misspelled = fault.is_missing() && !is_absent(path, fault);
    let cause = if is_misspelled { "its name is not UTF-8. Rename it".to_owned() } else { fault.to_string() };
    Error::invalid_input(format!("Cannot {action} {}: {cause}.", plain(path)))
}

/// A name that is not UTF-8 reaches us with U+FFFD in it, so its file is not found although it is there.
pub fn is_absent(path: &str, fault: &Fault) -> bool {
    fault.is_missing() && !path.contains(char::REPLACEMENT_CHARACTER)
}

pub fn outside(path: &str) -> Error {
    Error::invalid_input(format!("{} is outside the workspace. Name a file inside it.", plain(path)))
}

pub fn read_bytes(machine: &dyn Machine, path: &str, max_bytes: usize) -> Result<Vec<u8>> {
    machine.read_file(path, max_bytes).map_err(|fault| match &*fault.code {
        "EFBIG" => Error::too_large(format!("{} is larger than the limit of {} MiB.", plain(path), max_bytes / MIB)),
        _ => cannot("read", path, &fault),
    })
}

pub fn read_text(machine: &dyn Machine, path: &str, max_bytes: usize) -> Result<String> {
    encoding::decode(&read_bytes(machine, path, max_bytes)?, path)
}

/// What a folder holds, in order.
pub fn names_in(machine: &dyn Machine, folder: &str) -> Result<Vec<String>> {
    let listed = machine.disk().list_folder(folder).map_err(|fault| cannot("list", folder, &fault))?;
    let mut names: Vec<_> = listed.into_iter().map(|(name, _)| name).collect();
    names.sort_unstable();
    Ok(names)
}

/// Reads a file that holds a key, or gives `None` if there is no such file.
pub fn read_private(machine: &dyn Machine, path: &str) -> Result<Option<String>> {
    const GROUP_AND_OTHERS: u32 = 0o077;
    match machine.file_info(path) {
        Err(fault) if fault.is_missing() => Ok(None),
        Ok(info) if info.mode.is_some_and(|mode| mode & GROUP_AND_OTHERS != 0) => Err(Error::configuration(format!(
            "Other users can read the key file {0}, so it is not used. Run: chmod 600 {0}",
            plain(path)
        ))),
        _ => read_text(machine, path, MIB).map(Some).map_err(|error| Error::configuration(error.message)),
    }
}

/// The folder to which an agent's tools are confined. Neither host enforces that for a plugin.
pub struct Workspace<'a> {
    machine: &'a dyn Machine,
    root: String,
    /// Where relative paths start. It may lie outside the root.
    working_folder: String,
}

impl<'a> Workspace<'a> {
    pub fn new(machine: &'a dyn Machine, folder: Option<&str>, working_folder: Option<&str>) -> Result<Self> {
        let folder =
            folder.ok_or_else(|| Error::invalid_input("This agent has no workspace, so it cannot name files."))?;
        let root = machine.real_path(folder).map_err(|fault| cannot("open the workspace", folder, &fault))?;
        let real = |folder: &str| machine.real_path(folder).unwrap_or_else(|_| folder.to_owned());
        let working_folder = working_folder.map_or_else(|| root.clone(), real);
        Ok(Self { machine, root, working_folder })
    }

    /// The absolute path that the agent means, which is not yet known to be inside the workspace.
    pub fn absolute(&self, path: &str) -> String {
        self.machine.resolve_path(&self.working_folder, path)
    }

    /// The real path of a regular file inside the workspace.
    pub fn existing_file(&self, path: &str) -> Result<String> {
        let named = self.absolute(path);
        match self.machine.real_path(&named) {
            Ok(real) if self.contains(&real) => match self.machine.file_info(&real) {
                Ok(info) if info.is_file => Ok(real),
                _ => Err(Error::invalid_input(format!("{} is not a file.", plain(path)))),
            },
            Err(fault) if self.contains(&named) => Err(cannot("read", path, &fault)),
            _ => Err(outside(path)),
        }
    }

    pub fn root(&self) -> &str {
        &self.root
    }

    pub fn contains(&self, path: &str) -> bool {
        self.machine.below(&self.root, path).is_some()
    }
}
