use std::rc::Rc;

use super::{COMPANION_MARK, Paths};
use crate::error::Result;
use crate::files::cannot;
use crate::host::{File, Machine, OpenMode};

/// A file written to one side, which takes its place in one step. Dropped before that, it leaves nothing behind.
pub struct Replacement<'a> {
    machine: &'a dyn Machine,
    real: String,
    part: String,
    file: Option<Rc<dyn File>>,
}

impl<'a> Replacement<'a> {
    /// `real` comes from `Paths::output`.
    pub fn begin(paths: &Paths<'a>, real: &str) -> Result<Self> {
        let part = format!("{real}{COMPANION_MARK}part");
        // A killed run may have left one. If it cannot be removed, opening says why.
        let _ = paths.machine.remove_file(&part);
        let file = Some(paths.open_output(&part, OpenMode::Create)?);
        Ok(Self { machine: paths.machine, real: real.to_owned(), part, file })
    }

    pub fn write(&self, text: &str) -> Result<()> {
        let written = self.file.as_ref().map_or(Ok(()), |file| file.append(text.as_bytes()));
        written.map_err(|fault| cannot("write", &self.real, &fault))
    }

    pub fn finish(mut self) -> Result<()> {
        let synced = self.file.take().map_or(Ok(()), |file| file.sync());
        let moved = synced.and_then(|()| self.machine.rename_file(&self.part, &self.real));
        moved.map_err(|fault| cannot("write", &self.real, &fault))
    }
}

impl Drop for Replacement<'_> {
    fn drop(&mut self) {
        self.file = None;
        let _ = self.machine.remove_file(&self.part);
    }
}
