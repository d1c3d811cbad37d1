//! Tells whether a learned policy is being checked on the rows that it was learned from, nearly all of which it gets right.
//!
//! A hash of each row would let anyone who has the policy confirm a guess at a row's text. So each row only sets one bit
//! of a small table, in which about a fifth of all texts find theirs set. That says little of one row, and much of many.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::workflows::labelled::Labelled;

const BITS_PER_ROW: usize = 4;
/// Standard deviations above chance: so many that new rows are almost never taken for learned ones.
const BEYOND_CHANCE: f64 = 4.5;

/// Saved policies depend on `text_key`, and on which bit a key gets.
fn bits_of(labelled: &Labelled, bytes: usize) -> impl Iterator<Item = (usize, u8)> {
    let keys = labelled.examples.iter().filter_map(|example| example.key);
    keys.map(move |key| ((key.get() / 8 % bytes as u64) as usize, 1 << (key.get() % 8)))
}

/// The table, as a policy's evidence has it.
pub(super) fn trace_of(labelled: &Labelled) -> String {
    let mut table = vec![0; labelled.examples.len() * BITS_PER_ROW / 8 + 1];
    bits_of(labelled, table.len()).for_each(|(byte, bit)| table[byte] |= bit);
    STANDARD.encode(table)
}

/// About what share of these rows left the trace. `None` if chance explains their matches.
pub(super) fn share_in(trace: &str, labelled: &Labelled) -> Option<f64> {
    let table = STANDARD.decode(trace).ok().filter(|table| !table.is_empty())?;
    let chance = table.iter().map(|byte| f64::from(byte.count_ones())).sum::<f64>() / (8 * table.len()) as f64;
    let matches = bits_of(labelled, table.len()).filter(|&(byte, bit)| table[byte] & bit != 0).count() as f64;
    let rows = labelled.examples.len() as f64;
    let excess = matches - rows * chance;
    (excess > BEYOND_CHANCE * (rows * chance * (1.0 - chance)).sqrt()).then(|| excess / (rows * (1.0 - chance)))
}
