//! Whole files, with messages that name the file and the cause.

use super::PIECE_BYTES;
use crate::host::{Fault, File, Machine};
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
        "EFBIG" => too_large(path, max_bytes),
        _ => cannot("read", path, &fault),
    })
}

/// The same for a file that is open.
pub fn read_whole(file: &dyn File, path: &str, max_bytes: usize) -> Result<Vec<u8>> {
    let (mut bytes, mut piece) = (Vec::new(), vec![0; PIECE_BYTES]);
    while bytes.len() <= max_bytes {
        match file.read_at(bytes.len() as u64, &mut piece).map_err(|fault| cannot("read", path, &fault))? {
            0 => return Ok(bytes),
            count => bytes.extend_from_slice(&piece[..count]),
        }
    }
    Err(too_large(path, max_bytes))
}

fn too_large(path: &str, max_bytes: usize) -> Error {
    Error::too_large(format!("{} is larger than the limit of {} MiB.", plain(path), max_bytes / MIB))
}

pub fn read_text(machine: &dyn Machine, path: &str, max_bytes: usize) -> Result<String> {
    encoding::decode(&read_bytes(machine, path, max_bytes)?, path)
}

/// What a folder holds, in order.
pub fn names_in(machine: &dyn Machine, folder: &str) -> Result<Vec<String>> {
    let listed = machine.list_folder(folder).map_err(|fault| cannot("list", folder, &fault))?;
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

/// Writes a file of our own, such as keys or settings, whole and for its owner alone. A file that a user names is
/// written by `Replacement`.
pub fn write_private(machine: &dyn Machine, path: &str, text: &str) -> Result<()> {
    machine.write_private_file(path, text).map_err(|fault| cannot("write", path, &fault))
}

/// Says whether there was such a file.
pub fn remove(machine: &dyn Machine, path: &str) -> Result<bool> {
    match machine.remove_file(path) {
        Err(fault) if fault.is_missing() => Ok(false),
        removed => removed.map(|()| true).map_err(|fault| cannot("remove", path, &fault)),
    }
}
