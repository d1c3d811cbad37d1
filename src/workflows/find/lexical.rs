//! Ranks texts by the words that they share with a query, with BM25.

use std::collections::HashMap;

use super::terms;
use crate::host::Entry;

/// The usual values (Robertson and Zaragoza, 2009).
const K1: f64 = 1.2;
const B: f64 = 0.75;

#[derive(Default)]
pub struct Index {
    /// For each term, the position of the text in which it occurs, once for each occurrence and in order.
    occurrences: HashMap<String, Vec<usize>>,
    /// How many terms each text has.
    lengths: Vec<f64>,
}

/// The positions of the entries that share a term with the query, best first.
pub(super) fn rank(entries: &[Entry], query: &str) -> Vec<usize> {
    Index::of_entries(entries).rank(query)
}

impl Index {
    pub fn new(texts: impl Iterator<Item = String>) -> Self {
        let mut index = Self::default();
        texts.for_each(|text| index.add(&text));
        index
    }

    /// Its position is the next one.
    pub fn add(&mut self, text: &str) {
        let (position, terms) = (self.lengths.len(), terms::of_text(text));
        self.lengths.push(terms.len() as f64);
        for term in terms {
            self.occurrences.entry(term).or_default().push(position);
        }
    }

    pub fn of_entries(entries: &[Entry]) -> Self {
        Self::new(entries.iter().map(|entry| format!("{} {}", entry.name, entry.description)))
    }

    /// The positions of the texts that share a term with the query, best first. Ties keep their order.
    pub fn rank(&self, query: &str) -> Vec<usize> {
        best_first(&self.scores(query))
    }

    /// One for each text, which is 0 if it shares no term with the query.
    pub(super) fn scores(&self, query: &str) -> Vec<f64> {
        let count = self.lengths.len() as f64;
        let mean_length = self.lengths.iter().sum::<f64>() / count;
        let mut scores = vec![0.0; self.lengths.len()];
        for occurrences in terms::of_query(query).iter().filter_map(|term| self.occurrences.get(term)) {
            let by_text = occurrences.chunk_by(usize::eq);
            let texts_with_term = by_text.clone().count() as f64;
            let rarity = (1.0 + (count - texts_with_term + 0.5) / (texts_with_term + 0.5)).ln();
            for in_text in by_text {
                let (position, times) = (in_text[0], in_text.len() as f64);
                let damping = K1 * (1.0 - B + B * self.lengths[position] / mean_length);
                scores[position] += rarity * times * (K1 + 1.0) / (times + damping);
            }
        }
        scores
    }
}

/// The positions of the positive scores, highest first.
pub(super) fn best_first(scores: &[f64]) -> Vec<usize> {
    let mut positions: Vec<_> = (0..scores.len()).filter(|&position| scores[position] > 0.0).collect();
    positions.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    positions
}
