use std::cell::RefCell;
use std::rc::Rc;

use crate::host::{Fault, File};
use crate::protocol::limits::MIB;

/// Stands in for a file where the data came from a pipe or a program, or need not last. It grows by blocks of a MiB:
/// one buffer that doubles would take three times its size, since wasm never gives memory back.
pub struct MemoryFile(RefCell<Vec<Vec<u8>>>);

impl MemoryFile {
    pub fn holding(bytes: Vec<u8>) -> Rc<dyn File> {
        Rc::new(Self(RefCell::new(bytes.chunks(MIB).map(<[u8]>::to_vec).collect())))
    }
}

impl File for MemoryFile {
    /// A read stops at the end of its block.
    fn read_at(&self, offset: u64, into: &mut [u8]) -> Result<usize, Fault> {
        let (blocks, offset) = (self.0.borrow(), offset as usize);
        let rest = blocks.get(offset / MIB).and_then(|block| block.get(offset % MIB..)).unwrap_or_default();
        let count = rest.len().min(into.len());
        into[..count].copy_from_slice(&rest[..count]);
        Ok(count)
    }

    fn append(&self, mut bytes: &[u8]) -> Result<(), Fault> {
        let mut blocks = self.0.borrow_mut();
        while !bytes.is_empty() {
            let mut last = blocks.pop_if(|last| last.len() < MIB).unwrap_or_else(|| Vec::with_capacity(MIB));
            let (fitting, rest) = bytes.split_at(bytes.len().min(MIB - last.len()));
            last.extend_from_slice(fitting);
            blocks.push(last);
            bytes = rest;
        }
        Ok(())
    }

    fn sync(&self) -> Result<(), Fault> {
        Ok(())
    }
}
