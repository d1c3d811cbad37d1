//! Files too large to read in one piece, and the folders that hold them.

use std::rc::Rc;

use super::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenMode {
    Read,
    /// Fails with "EEXIST" if anything has that name.
    Create,
    /// Reads and appends, making the file if need be. It never follows a symbolic link.
    Append,
}

pub trait Disk {
    fn open(&self, path: &str, mode: OpenMode) -> Result<Rc<dyn File>, Fault>;
    /// Each name, and whether it is a folder. A symbolic link to a folder is not one.
    fn list_folder(&self, path: &str) -> Result<Vec<(String, bool)>, Fault>;
    /// Makes the folder and those above it, unless they exist.
    fn make_folder(&self, path: &str) -> Result<(), Fault>;
    fn process_id(&self) -> u32;
    fn is_running(&self, process_id: u32) -> bool;
}

/// An open file, which is closed when it is dropped.
pub trait File {
    /// Gives the number of bytes read, which is 0 at the end.
    fn read_at(&self, offset: u64, into: &mut [u8]) -> Result<usize, Fault>;
    fn append(&self, bytes: &[u8]) -> Result<(), Fault>;
    /// Waits until what was written would survive a power cut.
    fn sync(&self) -> Result<(), Fault>;
}
