use std::cell::RefCell;
use std::rc::Rc;

use crate::host::{Fault, File};
use crate::protocol::limits::MIB;

/// Stands in for a file where the data came from a pipe or a program, or need not last. It grows by blocks: one buffer
/// that doubles would take three times its size, since wasm never gives memory back.
pub struct MemoryFile(RefCell<Vec<Block>>);

struct Block {
    offset: u64,
    bytes: Vec<u8>,
}

impl Block {
    fn end(&self) -> u64 {
        self.offset + self.bytes.len() as u64
    }
}

impl MemoryFile {
    pub fn holding(bytes: Vec<u8>) -> Rc<dyn File> {
        Rc::new(Self(RefCell::new(vec![Block { offset: 0, bytes }])))
    }
}

impl File for MemoryFile {
    fn read_at(&self, offset: u64, into: &mut [u8]) -> Result<usize, Fault> {
        let blocks = self.0.borrow();
        let mut filled = 0;
        for block in &blocks[blocks.partition_point(|block| block.end() <= offset)..] {
            let rest = &block.bytes[offset.saturating_sub(block.offset) as usize..];
            let count = rest.len().min(into.len() - filled);
            into[filled..filled + count].copy_from_slice(&rest[..count]);
            filled += count;
            if filled == into.len() {
                break;
            }
        }
        Ok(filled)
    }

    fn append(&self, bytes: &[u8]) -> Result<(), Fault> {
        let mut blocks = self.0.borrow_mut();
        match blocks.last_mut() {
            Some(last) if last.bytes.capacity() - last.bytes.len() >= bytes.len() => {
                last.bytes.extend_from_slice(bytes);
            }
            _ => {
                let offset = blocks.last().map_or(0, Block::end);
                let mut block = Block { offset, bytes: Vec::with_capacity(bytes.len().max(MIB)) };
                block.bytes.extend_from_slice(bytes);
                blocks.push(block);
            }
        }
        Ok(())
    }

    fn sync(&self) -> Result<(), Fault> {
        Ok(())
    }
}
