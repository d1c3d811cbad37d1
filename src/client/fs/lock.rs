//! Keeps a second job away from an output.
//!
//! A job makes an empty file whose name says which process it is in, and then looks for those of other jobs. Of two
//! that start together, at least one sees the other. Nothing is kept in memory, since a host may load this module twice.

use super::files::cannot;
use super::{COMPANION_MARK, Paths};
use crate::host::{Machine, OpenMode};
use crate::protocol::error::{Error, Result};
use crate::protocol::text::plain;

pub struct Lock<'a> {
    machine: &'a dyn Machine,
    path: String,
}

impl<'a> Lock<'a> {
    /// Locks whose process has ended are removed.
    pub fn take(paths: &Paths<'a>, real: &str) -> Result<Self> {
        let machine = paths.machine;
        let held = |path: &str| {
            Error::invalid_input(format!(
                "Another run is writing {}. Wait for it to end. If there is none, remove {}.",
                plain(real),
                plain(path)
            ))
        };
        // The start tells this process from an earlier one that had the same id, as in a container.
        let owner = format!("{}-{:.0}", machine.process_id(), machine.process_start());
        let path = format!("{real}{COMPANION_MARK}lock-{owner}");
        if let Err(error) = paths.open_output(&path, OpenMode::Create) {
            return Err(if machine.file_info(&path).is_ok() { held(&path) } else { error });
        }
        let lock = Self { machine, path };

        let folder = paths.folder_of(real);
        let name = real.get(folder.len()..).unwrap_or_default().trim_start_matches(['/', '\\']);
        // Where the file system disregards letter case, two spellings are one output.
        let prefix = format!("{name}{COMPANION_MARK}lock-").to_lowercase();
        for (entry, _) in machine.list_folder(&folder).map_err(|fault| cannot("list", &folder, &fault))? {
            let folded = entry.to_lowercase();
            let Some(other) = folded.strip_prefix(&prefix).filter(|other| *other != owner) else { continue };
            let Some(id) = other.split_once('-').and_then(|(id, _)| id.parse::<u32>().ok()) else { continue };
            let other_path = machine.resolve_path(&folder, &entry);
            if id != 0 && id != machine.process_id() && machine.is_running(id) {
                return Err(held(&other_path));
            }
            // Another job may have removed it first, and one that stays is in nobody's way.
            let _ = machine.remove_file(&other_path);
        }
        Ok(lock)
    }
}

impl Drop for Lock<'_> {
    fn drop(&mut self) {
        // One that stays behind is removed by a later process.
        let _ = self.machine.remove_file(&self.path);
    }
}
