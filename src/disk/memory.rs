use std::cell::RefCell;
use std::rc::Rc;

use crate::host::{Fault, File};

/// Stands in for a file where the data came from a pipe or a program, or need not last.
pub struct MemoryFile(RefCell<Vec<u8>>);

impl MemoryFile {
    pub fn holding(bytes: Vec<u8>) -> Rc<dyn File> {
        Rc::new(Self(RefCell::new(bytes)))
    }
}

impl File for MemoryFile {
    fn read_at(&self, offset: u64, into: &mut [u8]) -> Result<usize, Fault> {
        let bytes = self.0.borrow();
        let rest = bytes.get(offset as usize..).unwrap_or_default();
        let count = rest.len().min(into.len());
        into[..count].copy_from_slice(&rest[..count]);
        Ok(count)
    }

    fn append(&self, bytes: &[u8]) -> Result<(), Fault> {
        self.0.borrow_mut().extend_from_slice(bytes);
        Ok(())
    }

    fn sync(&self) -> Result<(), Fault> {
        Ok(())
    }
}
