//! The journal of a command that has no output file. It lies in the data folder until a run gets to its end.

use super::journal::Journal;
use crate::client::Client;
use crate::client::event_loop::Breather;
use crate::client::fs::{COMPANION_MARK, Lock, Paths};
use crate::host::OpenMode;
use crate::protocol::error::Result;
use crate::workflows::rows::Source;

pub(super) struct Unfinished<'a> {
    paths: Paths<'a>,
    path: String,
    _lock: Lock<'a>,
}

impl<'a> Unfinished<'a> {
    /// `None` if the answers are kept in memory alone: for a program or an agent, without a data folder that can be
    /// written, or while the same command is running elsewhere. None of those is a reason to refuse the run.
    pub fn claim(client: &'a Client, job_hash: &str, source: &Source<'_>) -> Option<Self> {
        client.host.terminal()?;
        let (paths, ledger) = (Paths::of(client).ok()?, client.storage.path.as_ref()?);
        let machine = paths.machine;
        let input = source.real_path.clone().unwrap_or_else(|| format!("{} {}", machine.current_folder(), source.name));
        let name = blake3::hash(format!("{job_hash} {input}").as_bytes()).to_hex();
        let base = machine.resolve_path(ledger, &format!("../unfinished/{}", &name[..32]));
        let path = format!("{base}{COMPANION_MARK}journal");
        if machine.file_info(&path).is_err() {
            // This also makes the data folder a private one, if it is new.
            machine.write_private_file(&path, "").ok()?;
        }
        let lock = Lock::take(&paths, &base).ok()?;
        Some(Self { paths, path, _lock: lock })
    }

    pub async fn open_journal(&self, only_model: Option<&str>, breather: &Breather<'_>) -> Result<Journal> {
        Journal::load(self.paths.open_output(&self.path, OpenMode::Append)?, &self.path, only_model, breather).await
    }

    pub fn discard(&self) {
        // One that stays only spares the next run its requests.
        let _ = self.paths.machine.remove_file(&self.path);
    }
}

impl Drop for Unfinished<'_> {
    fn drop(&mut self) {
        if !self.paths.holds_data(&self.path) {
            self.discard();
        }
    }
}
