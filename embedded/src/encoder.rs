//! Sentence vectors: the mean of a BERT's token states (Reimers and Gurevych, arXiv:1908.10084).

use serde::Deserialize;

use crate::bert::Bert;
use crate::kernels::length;
use crate::layer::Shape;
use crate::matrix::{Matrix, add_to};
use crate::tokenizer::Tokenizer;
use crate::weights::Weights;
use crate::{Refusal, WeightsFile};

/// A batch goes through the network once it has this many tokens. More would only spill out of the cache.
const BATCH_TOKENS: usize = 768;
/// The start and end of a window.
const MARKERS: usize = 2;

/// `sentence_bert_config.json`.
#[derive(Deserialize)]
struct Reading {
    max_seq_length: usize,
}

/// A loaded sentence encoder and its tokenizer.
pub struct Encoder {
    tokenizer: Tokenizer,
    network: Bert,
    width: usize,
    /// How many of a text's tokens fit in one window.
    room: usize,
}

/// Windows laid end to end.
#[derive(Default)]
struct Batch {
    tokens: Vec<u32>,
    windows: Vec<std::ops::Range<usize>>,
    /// The text that each window is from.
    texts: Vec<usize>,
}

impl Encoder {
    /// Takes the contents of `config.json`, `sentence_bert_config.json` and `tokenizer.json`, and keeps
    /// `model.safetensors` open.
    pub fn load(
        config: &[u8],
        reading: &[u8],
        tokenizer: Vec<u8>,
        weights: Box<dyn WeightsFile>,
    ) -> Result<Self, Refusal> {
        let shape: Shape = serde_json::from_slice(config).map_err(Refusal::files)?;
        let Reading { max_seq_length } = serde_json::from_slice(reading).map_err(Refusal::files)?;
        if !(MARKERS + 1..=shape.max_position_embeddings).contains(&max_seq_length) {
            return Err(Refusal::files("the window does not fit the model"));
        }
        let tokenizer = Tokenizer::new(tokenizer)?;
        let network = Bert::load(&shape, Weights::open(weights)?)?;
        Ok(Self { tokenizer, network, width: shape.hidden_size, room: max_seq_length - MARKERS })
    }

    /// One vector for each text, end to end. A long text is read in windows of even length. Its vector is the sum of
    /// theirs, each as long as its window has tokens, so the vectors of a text's parts can be added up too.
    pub fn encode(&self, texts: &[String]) -> Result<Vec<f32>, Refusal> {
        let mut sums = Matrix::zeros(texts.len(), self.width);
        let mut batch = Batch::default();
        for (index, text) in texts.iter().enumerate() {
            for window in windows(&self.tokenizer.tokens(text)?, self.room) {
                let start = batch.tokens.len();
                batch.tokens.extend([&[self.tokenizer.start], window, &[self.tokenizer.separator]].concat());
                batch.windows.push(start..batch.tokens.len());
                batch.texts.push(index);
                if batch.tokens.len() >= BATCH_TOKENS {
                    self.add(&std::mem::take(&mut batch), &mut sums)?;
                }
            }
        }
        self.add(&batch, &mut sums)?;
        Ok((0..texts.len()).flat_map(|text| sums.values(text)).copied().collect())
    }

    fn add(&self, batch: &Batch, sums: &mut Matrix) -> Result<(), Refusal> {
        let states = self.network.states(&batch.tokens, &batch.windows)?;
        let mut pooled = Matrix::zeros(batch.windows.len(), self.width);
        for ((vector, window), &text) in pooled.rows_mut().zip(&batch.windows).zip(&batch.texts) {
            window.clone().for_each(|token| add_to(vector, states.row(token)));
            let scale = window.len() as f32 / length(vector);
            if !scale.is_normal() {
                return Err(Refusal::files("the weights do not give a finite vector"));
            }
            vector.iter_mut().for_each(|x| *x *= scale);
            add_to(sums.row_mut(text), vector);
        }
        Ok(())
    }
}

/// As few as hold all the tokens, and one even if there are none.
fn windows(tokens: &[u32], room: usize) -> impl Iterator<Item = &[u32]> {
    let count = tokens.len().div_ceil(room).max(1);
    let mut rest = tokens;
    (1..=count).rev().filter_map(move |left| rest.split_off(..rest.len().div_ceil(left)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_are_even_and_lose_no_token() {
        let cases: [(u32, &[usize]); 4] = [(0, &[0]), (4, &[4]), (5, &[3, 2]), (13, &[4, 3, 3, 3])];
        for (count, lengths) in cases {
            let tokens: Vec<_> = (0..count).collect();
            assert_eq!(windows(&tokens, 4).map(<[_]>::len).collect::<Vec<_>>(), lengths);
            assert_eq!(windows(&tokens, 4).flatten().copied().collect::<Vec<_>>(), tokens);
        }
    }
}
