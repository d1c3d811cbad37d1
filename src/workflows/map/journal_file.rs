//! Where a journal is kept: beside the output, or in the data folder for a command that has no output file.

use super::journal::Journal;
use crate::client::Client;
use crate::client::event_loop::Yielder;
use crate::client::fs::{COMPANION_MARK, Lock, Paths};
use crate::host::OpenMode;
use crate::protocol::error::Result;
use crate::workflows::policy::Policy;
use crate::workflows::rows::Source;

pub(super) struct JournalFile<'a> {
    paths: &'a Paths<'a>,
    path: String,
    /// Without it, nothing is written.
    lock: Option<Lock<'a>>,
}

fn path_beside(real: &str) -> String {
    format!("{real}{COMPANION_MARK}journal")
}

impl<'a> JournalFile<'a> {
    /// If it `may_write`, this also keeps other runs away from the output at `real`.
    pub fn beside(paths: &'a Paths<'a>, real: &str, may_write: bool) -> Result<Self> {
        let lock = may_write.then(|| Lock::take(paths, real)).transpose()?;
        Ok(Self { paths, path: path_beside(real), lock })
    }

    /// `None` if the answers are kept in memory alone: for a program or an agent, without a data folder that can be
    /// written, or while the same command is running elsewhere. None of those is a reason to refuse the run.
    pub fn in_data_folder(client: &Client, paths: &'a Paths<'a>, job_hash: &str, source: &Source<'_>) -> Option<Self> {
        client.host.terminal()?;
        let (machine, ledger) = (paths.machine, client.storage.path.as_ref()?);
        let input = source.real_path.clone().unwrap_or_else(|| format!("{} {}", machine.current_folder(), source.name));
        let name = blake3::hash(format!("{job_hash} {input}").as_bytes()).to_hex();
        let base = machine.resolve_path(ledger, &format!("../unfinished/{}", &name[..32]));
        if machine.file_info(&path_beside(&base)).is_err() {
            // This also makes the data folder a private one, if it is new.
            machine.write_private_file(&path_beside(&base), "").ok()?;
        }
        Self::beside(paths, &base, true).ok()
    }

    /// Reads what earlier runs left.
    pub async fn open(&self, policy: Option<&Policy>, yielder: &Yielder<'_>) -> Result<Journal> {
        let file = match self.lock {
            Some(_) => self.paths.open_output(&self.path, OpenMode::Append)?,
            None if self.paths.holds_data(&self.path) => self.paths.open_input(&self.path)?,
            None => return Ok(Journal::in_memory()),
        };
        Journal::load(file, &self.path, policy, yielder).await
    }

    pub fn discard(&self) {
        // If it cannot be removed, the next run only has fewer requests to make.
        let _ = self.paths.machine.remove_file(&self.path);
    }
}

impl Drop for JournalFile<'_> {
    /// A run that asked nothing leaves nothing behind.
    fn drop(&mut self) {
        if self.lock.is_some() && !self.paths.holds_data(&self.path) {
            self.discard();
        }
    }
}
