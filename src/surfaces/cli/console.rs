//! The terminal, as commands use it.

use std::fmt::Display;
use std::rc::Rc;

use serde::Serialize;
use serde_json::json;

use super::{Outcome, ci};
use crate::client::Client;
use crate::client::fs::{MemoryFile, files};
use crate::host::{Fault, File, Terminal};
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::MIB;
use crate::protocol::text::plain;
use crate::protocol::{encoding, json};

#[derive(Clone, Copy)]
pub struct Console<'a> {
    pub terminal: &'a dyn Terminal,
    /// `--json` was given.
    pub json: bool,
}

impl Console<'_> {
    pub fn print_json(&self, value: &impl Serialize) {
        self.terminal.print(&(ci::inert_json(&json::to_string(value)) + "\n"));
    }

    pub fn report(&self, report: &(impl Serialize + Display)) -> Outcome {
        if self.json {
            self.print_json(report)
        } else {
            self.terminal.print(&report.to_string())
        }
        Outcome::Done
    }

    /// Writes whole lines to standard error.
    pub fn note(&self, text: &str) {
        self.terminal
            .note(&ci::inert_text(text).lines().flat_map(|line| [plain(line), "\n".into()]).collect::<String>());
    }

    pub fn fail(&self, error: &Error) -> Outcome {
        if self.json {
            self.print_json(&json!({ "error": { "code": error.code, "message": error.message } }));
        } else {
            self.note(&format!("jev: {error}"));
        }
        Outcome::CouldNotJudge
    }

    /// The text of a file, or of standard input if `path` is "-".
    pub async fn read_text(&self, client: &Client, path: &str, max_bytes: usize) -> Result<String> {
        if path != "-" {
            return files::read_text(client.machine()?, path, max_bytes);
        }
        decoded(&self.read_input(max_bytes).await?)
    }

    /// Standard input, without waiting for more once what has come ends a line.
    pub async fn read_line(&self, max_bytes: usize) -> Result<String> {
        let mut bytes = Vec::new();
        while !bytes.ends_with(b"\n")
            && let Some(piece) = self.next_piece(bytes.len(), max_bytes).await?
        {
            bytes.extend(piece);
        }
        decoded(&bytes)
    }

    pub async fn read_input(&self, max_bytes: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while let Some(piece) = self.next_piece(bytes.len(), max_bytes).await? {
            bytes.extend(piece);
        }
        Ok(bytes)
    }

    /// Standard input, for a job that reads it more than once.
    pub async fn read_as_file(&self, max_bytes: usize) -> Result<Rc<dyn File>> {
        let (file, mut bytes_read) = (MemoryFile::holding(Vec::new()), 0);
        while let Some(piece) = self.next_piece(bytes_read, max_bytes).await? {
            bytes_read += piece.len();
            file.append(&piece).map_err(unreadable)?;
        }
        Ok(file)
    }

    async fn next_piece(&self, bytes_read: usize, max_bytes: usize) -> Result<Option<Vec<u8>>> {
        let piece = self.terminal.read_input().await.map_err(unreadable)?;
        if bytes_read + piece.len() > max_bytes {
            let limit = max_bytes / MIB;
            return Err(Error::too_large(format!("Standard input is larger than the limit of {limit} MiB.")));
        }
        Ok((!piece.is_empty()).then_some(piece))
    }
}

fn unreadable(fault: Fault) -> Error {
    files::cannot("read", "standard input", &fault)
}

fn decoded(input: &[u8]) -> Result<String> {
    Ok(encoding::decode(input).map_err(|error| error.within("Standard input"))?.into_owned())
}
