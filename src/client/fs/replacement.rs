//! The one writer of the files that a user names.

use std::rc::Rc;

use super::files::cannot;
use super::{COMPANION_MARK, Paths};
use crate::host::{Fault, File, Machine, OpenMode};
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::MIB;
use crate::protocol::text::plain;

/// More than any report of ours, which is read whole to be recognised.
const EARLIER_OUTPUT_BYTES: usize = 256 * MIB;

impl Paths<'_> {
    /// The real path of a file that may be replaced. `inputs` are the paths that the job reads.
    pub fn destination(&self, path: &str, inputs: &[&str]) -> Result<String> {
        let real = self.output(path)?;
        let problem = if inputs.iter().any(|input| self.input(input).is_ok_and(|input| input == real)) {
            "is the input, which is never overwritten. Name another file"
        } else if self.machine.is_link(&self.absolute(path)) {
            "is a symbolic link, which is never replaced or written through. Name a file"
        } else {
            return Ok(real);
        };
        Err(Error::invalid_input(format!("{} {problem}.", plain(path))))
    }

    /// The same, for a file that may replace only an earlier one of its `kind`, whose text `is_own` recognises.
    pub fn destination_of_kind(
        &self,
        path: &str,
        inputs: &[&str],
        kind: &str,
        is_own: fn(&str) -> bool,
    ) -> Result<String> {
        let real = self.destination(path, inputs)?;
        if self.holds_data(&real) && !self.read_text(&real, EARLIER_OUTPUT_BYTES).is_ok_and(|text| is_own(&text)) {
            return Err(Error::invalid_input(format!(
                "{} exists and is not a {kind}. Name another file.",
                plain(path)
            )));
        }
        Ok(real)
    }

    /// `real` comes from `destination`.
    pub fn write_whole(&self, real: &str, content: &(impl AsRef<[u8]> + ?Sized)) -> Result<()> {
        let file = Replacement::begin(self, real)?;
        file.write(content)?;
        file.finish()
    }
}

/// A file written to one side, which takes its place in one step. Dropped before that, it leaves nothing behind.
pub struct Replacement<'a> {
    machine: &'a dyn Machine,
    real: String,
    part: String,
    file: Option<Rc<dyn File>>,
}

impl<'a> Replacement<'a> {
    /// `real` comes from `Paths::destination`.
    pub fn begin(paths: &Paths<'a>, real: &str) -> Result<Self> {
        let part = format!("{real}{COMPANION_MARK}part");
        // A killed run may have left one. If it cannot be removed, opening says why.
        let _ = paths.machine.remove_file(&part);
        let file = Some(paths.open_output(&part, OpenMode::Create)?);
        Ok(Self { machine: paths.machine, real: real.to_owned(), part, file })
    }

    pub fn write(&self, content: impl AsRef<[u8]>) -> Result<()> {
        let written = self.file.as_ref().map_or(Ok(()), |file| file.append(content.as_ref()));
        written.map_err(|fault| cannot("write", &self.real, &fault))
    }

    pub fn finish(mut self) -> Result<()> {
        let synced = self.file.take().map_or(Ok(()), |file| file.sync());
        synced.and_then(|()| self.machine.rename_file(&self.part, &self.real)).map_err(|fault| self.not_moved(&fault))
    }

    /// First moves the file that it replaces, if that is still there, to `aside`.
    pub fn finish_keeping(self, aside: &str) -> Result<()> {
        match self.machine.rename_file(&self.real, aside) {
            Err(fault) if !fault.is_missing() => Err(self.not_moved(&fault)),
            _ => self.finish(),
        }
    }

    fn not_moved(&self, fault: &Fault) -> Error {
        let mut error = cannot("write", &self.real, fault);
        // What Windows says of a file that is open. The folder allows writing, since the part is in it.
        if matches!(&*fault.code, "EPERM" | "EBUSY") {
            error.message += " If it is open in Excel or another program, close it there and run this again.";
        }
        error
    }
}

impl Drop for Replacement<'_> {
    fn drop(&mut self) {
        self.file = None;
        let _ = self.machine.remove_file(&self.part);
    }
}
