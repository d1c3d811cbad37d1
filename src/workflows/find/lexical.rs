//! Ranking by shared words, with BM25.

use super::terms::{each_term, of_query};
use crate::host::Entry;

/// The usual values (Robertson and Zaragoza, 2009).
const K1: f64 = 1.2;
const B: f64 = 0.75;
/// A posting is a term's hash with these low bits replaced by the position of an entry.
const POSITION: u64 = (1 << 20) - 1;
const SIEVE: usize = 4096;
pub const MOST_ENTRIES: usize = 100_000;

pub struct Index {
    /// One for each occurrence, sorted.
    postings: Vec<u64>,
    lengths: Vec<u32>,
}

/// The positions of the entries that share a term with the query, best first.
pub(super) fn rank(entries: &[Entry], query: &str) -> Vec<usize> {
    Index::new(entries, query).rank(query)
}

impl Index {
    /// Takes at most `MOST_ENTRIES`. It can answer queries that use only terms of `vocabulary`, since sorting the rest
    /// would take most of the time.
    pub fn new(entries: &[Entry], vocabulary: &str) -> Self {
        let mut may_be_wanted = [false; SIEVE];
        of_query(vocabulary).into_iter().for_each(|term| may_be_wanted[term as usize % SIEVE] = true);
        let mut postings = Vec::new();
        let mut lengths = vec![0; entries.len()];
        for (position, entry) in entries.iter().enumerate() {
            for text in [&entry.name, &entry.description] {
                each_term(text, |term, _| {
                    lengths[position] += 1;
                    if may_be_wanted[term as usize % SIEVE] {
                        postings.push(key(term) | position as u64);
                    }
                });
            }
        }
        postings.sort_unstable();
        Self { postings, lengths }
    }

    /// Ties keep the roster's order.
    pub fn rank(&self, query: &str) -> Vec<usize> {
        let count = self.lengths.len() as f64;
        let mean_length = self.lengths.iter().copied().map(f64::from).sum::<f64>() / count;
        let mut scores = vec![0.0; self.lengths.len()];
        for term in of_query(query).into_iter().map(key) {
            let from = &self.postings[self.postings.partition_point(|&posting| posting < term)..];
            let by_entry = || from[..from.partition_point(|&posting| posting <= term | POSITION)].chunk_by(u64::eq);
            let holders = by_entry().count() as f64;
            let rarity = (1.0 + (count - holders + 0.5) / (holders + 0.5)).ln();
            for occurrences in by_entry() {
                let position = (occurrences[0] & POSITION) as usize;
                let times = occurrences.len() as f64;
                let damping = K1 * (1.0 - B + B * f64::from(self.lengths[position]) / mean_length);
                scores[position] += rarity * times * (K1 + 1.0) / (times + damping);
            }
        }
        best_first(&scores)
    }
}

/// FNV leaves its high bits poorly mixed for short terms, so the low ones are moved up.
fn key(term: u64) -> u64 {
    term << POSITION.count_ones()
}

/// The positions of the positive scores, highest first.
pub(super) fn best_first(scores: &[f64]) -> Vec<usize> {
    let mut positions: Vec<_> = (0..scores.len()).filter(|&position| scores[position] > 0.0).collect();
    positions.sort_unstable_by(|&a, &b| scores[b].total_cmp(&scores[a]).then(a.cmp(&b)));
    positions
}
