//! Standard input.

use std::rc::Rc;

use super::MemoryFile;
use super::files::cannot;
use crate::host::{Fault, File, Terminal};
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::MIB;

/// What messages call it.
pub const NAME: &str = "Standard input";

/// What messages call a path that is "-" for standard input.
pub fn name_of(path: &str) -> &str {
    if path == "-" { NAME } else { path }
}

pub async fn read_all(terminal: &dyn Terminal, max_bytes: usize) -> Result<Vec<u8>> {
    read_until(terminal, max_bytes, |_| false).await
}

/// Waits for no more once what has come `is_enough`.
pub async fn read_until(terminal: &dyn Terminal, max_bytes: usize, is_enough: fn(&[u8]) -> bool) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while !is_enough(&bytes)
        && let Some(piece) = next_piece(terminal, bytes.len(), max_bytes).await?
    {
        bytes.extend(piece);
    }
    Ok(bytes)
}

/// For a job that reads it more than once.
pub async fn read_as_file(terminal: &dyn Terminal, max_bytes: usize) -> Result<Rc<dyn File>> {
    let (file, mut bytes_read) = (MemoryFile::holding(Vec::new()), 0);
    while let Some(piece) = next_piece(terminal, bytes_read, max_bytes).await? {
        bytes_read += piece.len();
        file.append(&piece).map_err(unreadable)?;
    }
    Ok(file)
}

async fn next_piece(terminal: &dyn Terminal, bytes_read: usize, max_bytes: usize) -> Result<Option<Vec<u8>>> {
    let piece = terminal.read_input().await.map_err(unreadable)?;
    if bytes_read + piece.len() > max_bytes {
        return Err(Error::too_large(format!("{NAME} is larger than the limit of {} MiB.", max_bytes / MIB)));
    }
    Ok((!piece.is_empty()).then_some(piece))
}

fn unreadable(fault: Fault) -> Error {
    cannot("read", "standard input", &fault)
}
