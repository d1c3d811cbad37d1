//! A sample of the rows, to try a question on.

use std::collections::{BTreeSet, BinaryHeap};

use super::Job;
use super::labels::first_bits;
use crate::client::event_loop::Yielder;
use crate::protocol::error::Result;

pub(super) struct Sample {
    /// The rows' numbers.
    pub chosen: BTreeSet<u32>,
    pub out_of: u32,
}

impl Sample {
    /// The rows whose numbers have the lowest hashes. So each run picks the same, and a larger sample holds a smaller.
    pub async fn draw(job: &Job<'_>, size: usize, yielder: &Yielder<'_>) -> Result<Self> {
        let (mut reader, mut lowest, mut out_of) = (job.source.read()?, BinaryHeap::new(), 0);
        while let Some(row) = reader.next_row()? {
            out_of += 1;
            let is_unusable = row.flaw.is_some() || job.is_blank(row);
            lowest.push((is_unusable, first_bits(blake3::hash(&row.number.to_le_bytes())), row.number));
            if lowest.len() > size {
                lowest.pop();
            }
            yielder.if_due().await;
        }
        Ok(Self { chosen: lowest.into_iter().map(|(.., number)| number).collect(), out_of })
    }
}
