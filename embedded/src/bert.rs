//! BERT (Devlin and others, arXiv:1810.04805), on several sequences at once. They lie end to end, with no padding.

use std::ops::Range;

use crate::Refusal;
use crate::kernels::LayerNorm;
use crate::layer::{Layer, Scoring, Shape};
use crate::matrix::{Matrix, Part, add_to};
use crate::weights::Weights;

struct ByContent;

impl Scoring for ByContent {
    const TERMS: usize = 1;

    fn scores(&self, queries: &Part<'_>, keys: &Part<'_>) -> Matrix {
        queries.dots(keys)
    }
}

pub(crate) struct Bert {
    weights: Weights,
    /// With the first segment's embedding added, since every token is in that segment.
    positions: Matrix,
    embedding_norm: LayerNorm,
    layers: Vec<Layer>,
}

impl Bert {
    pub(crate) fn load(shape: &Shape, weights: Weights) -> Result<Self, Refusal> {
        let mut positions = weights.matrix("embeddings.position_embeddings.weight")?;
        let segment = weights.rows("embeddings.token_type_embeddings.weight", &[0])?;
        positions.rows_mut().for_each(|row| add_to(row, segment.row(0)));
        let layer = |index| Layer::load(shape, &weights, &format!("encoder.layer.{index}"), "");
        Ok(Self {
            positions,
            embedding_norm: weights.norm("embeddings", shape.layer_norm_eps)?,
            layers: (0..shape.num_hidden_layers).map(layer).collect::<Result<_, _>>()?,
            weights,
        })
    }

    /// The last layer's state of each token.
    pub(crate) fn states(&self, tokens: &[u32], sequences: &[Range<usize>]) -> Result<Matrix, Refusal> {
        let mut states = self.weights.rows("embeddings.word_embeddings.weight", tokens)?;
        for (row, position) in states.rows_mut().zip(sequences.iter().flat_map(|sequence| 0..sequence.len())) {
            add_to(row, self.positions.row(position));
            self.embedding_norm.apply(row);
        }
        Ok(self.layers.iter().fold(states, |states, layer| layer.forward(&states, sequences, tokens.len(), &ByContent)))
    }
}
