use std::cell::RefCell;

use super::{COMPANION_MARK, Paths};
use crate::error::{Error, Result};
use crate::files::cannot;
use crate::host::{Machine, OpenMode};
use crate::render::plain;

thread_local! {
    /// A process id cannot tell these from locks left by an earlier process that had the same id, as in a container.
    static HELD: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Keeps a second job away from an output. A lock whose process has ended is taken over.
pub struct Lock<'a> {
    machine: &'a dyn Machine,
    path: String,
}

impl<'a> Lock<'a> {
    pub fn take(paths: &Paths<'a>, real: &str) -> Result<Self> {
        let Paths { machine, disk, .. } = paths;
        let path = format!("{real}{COMPANION_MARK}lock");
        let holder = machine.read_file(&path, 16).ok().and_then(|id| String::from_utf8(id).ok()?.parse::<u32>().ok());
        let is_held_elsewhere = holder.is_some_and(|id| id != 0 && id != disk.process_id() && disk.is_running(id));
        if is_held_elsewhere || HELD.with_borrow(|held| held.contains(&path)) {
            return Err(Error::invalid_input(format!(
                "Another run is writing {}. Wait for it to end. If there is none, remove {}.",
                plain(real),
                plain(&path)
            )));
        }
        if machine.file_info(&path).is_ok() {
            machine.remove_file(&path).map_err(|fault| cannot("remove", &path, &fault))?;
        }
        let file = paths.open_output(&path, OpenMode::Create)?;
        file.append(disk.process_id().to_string().as_bytes()).map_err(|fault| cannot("write", &path, &fault))?;
        HELD.with_borrow_mut(|held| held.push(path.clone()));
        Ok(Self { machine: *machine, path })
    }
}

impl Drop for Lock<'_> {
    fn drop(&mut self) {
        HELD.with_borrow_mut(|held| held.retain(|path| *path != self.path));
        // One that stays behind is taken over by the next run.
        let _ = self.machine.remove_file(&self.path);
    }
}
