//! Splits a word into its likeliest pieces (Kudo, arXiv:1804.10959).
//!
//! The `tokenizers` crate does this with a hash map in every node of a trie. For the multilingual vocabulary, its
//! release 1.0.1 takes 258 MB in each worker and four times as long to load. One map takes 33 MB.

use std::collections::HashMap;

use serde::Deserialize;

/// SentencePiece scores an unknown character this far below the rarest piece.
const UNKNOWN_PENALTY: f64 = 10.0;

#[derive(Clone, Copy)]
struct Piece {
    id: u32,
    log_probability: f64,
}

pub(crate) struct Unigram {
    pieces: HashMap<Box<str>, Piece>,
    unknown: Piece,
    /// In characters.
    longest: usize,
}

/// The last piece of the best split of some prefix of a word.
#[derive(Clone, Copy)]
struct Step {
    start: usize,
    id: u32,
    total: f64,
}

impl Unigram {
    /// `model` is that member of `tokenizer.json`. No text gives the piece of a marker.
    pub(crate) fn new<'a>(model: &str, markers: impl Iterator<Item = &'a str>) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Model {
            unk_id: u32,
            vocab: Vec<(Box<str>, f64)>,
        }
        let Model { unk_id, vocab } = serde_json::from_str(model)?;
        let rarest = vocab.iter().map(|&(_, log_probability)| log_probability).fold(0.0, f64::min);
        let longest = vocab.iter().map(|(text, _)| text.chars().count()).fold(1, usize::max);
        let piece = |((text, log_probability), id)| (text, Piece { id, log_probability });
        let mut pieces: HashMap<_, _> = vocab.into_iter().zip(0..u32::MAX).map(piece).collect();
        for marker in markers {
            pieces.remove(marker);
        }
        Ok(Self { pieces, unknown: Piece { id: unk_id, log_probability: rarest - UNKNOWN_PENALTY }, longest })
    }

    /// A run of unknown characters is one token.
    pub(crate) fn tokens(&self, word: &str) -> Vec<u32> {
        let bounds: Vec<_> = word.char_indices().map(|(at, _)| at).chain([word.len()]).collect();
        let mut best = vec![Step { start: 0, id: self.unknown.id, total: f64::NEG_INFINITY }; bounds.len()];
        best[0].total = 0.0;
        for end in 1..bounds.len() {
            for start in end.saturating_sub(self.longest)..end {
                let known = self.pieces.get(&word[bounds[start]..bounds[end]]);
                let Some(piece) = known.or((start + 1 == end).then_some(&self.unknown)) else { continue };
                let total = best[start].total + piece.log_probability;
                if total > best[end].total {
                    best[end] = Step { start, id: piece.id, total };
                }
            }
        }
        let (mut tokens, mut end) = (Vec::new(), bounds.len() - 1);
        while end > 0 {
            tokens.push(best[end].id);
            end = best[end].start;
        }
        tokens.reverse();
        tokens.dedup_by(|a, b| a == b && *a == self.unknown.id);
        tokens
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_the_likeliest_split_and_never_a_marker() {
        let model = r#"{"unk_id": 0, "vocab": [["?", 0], ["ba", 0], ["a", -1], ["b", -1], ["ab", -1.5], ["abb", -9]]}"#;
        let unigram = Unigram::new(model, ["?", "ba"].into_iter()).unwrap();
        assert_eq!(unigram.tokens("abb"), [4, 3]);
        assert_eq!(unigram.tokens("ba语言aa"), [3, 2, 0, 2, 2]);
        assert_eq!(unigram.tokens(""), [0; 0]);
    }
}
