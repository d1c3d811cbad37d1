//! Files too large to read in one piece, and the folders that hold them.

use serde::{Deserialize, Serialize};

use super::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum OpenMode {
    Read,
    /// Fails with "EEXIST" if anything has that name.
    Create,
    /// Reads and appends, making the file if need be. It never follows a symbolic link.
    Append,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum EntryKind {
    Folder,
    /// A symbolic link, whatever it leads to.
    Link,
    /// Also a device, a socket or a named pipe.
    File,
}

/// An open file, which is closed when it is dropped.
pub trait File {
    /// Gives the number of bytes read, which is 0 at the end.
    fn read_at(&self, offset: u64, into: &mut [u8]) -> Result<usize, Fault>;
    fn append(&self, bytes: &[u8]) -> Result<(), Fault>;
    /// Waits until what was written would survive a power cut.
    fn sync(&self) -> Result<(), Fault>;
}
