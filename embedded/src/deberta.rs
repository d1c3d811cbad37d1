//! DeBERTa-v3 with a two-way classification head (He and others, arXiv:2006.03654 and arXiv:2111.09543).

use std::ops::Range;

use serde::Deserialize;

use crate::Refusal;
use crate::dense::Dense;
use crate::kernels::{LayerNorm, gelu};
use crate::layer::{Layer, Scoring, Shape};
use crate::matrix::{Matrix, Part};
use crate::weights::Weights;

/// The part of `config.json` in which DeBERTa-v3 models differ.
#[derive(Deserialize)]
pub(crate) struct Config {
    #[serde(flatten)]
    pub(crate) shape: Shape,
    position_buckets: usize,
}

impl Config {
    /// The row of the relative-position table for `query - key`. Near distances have a row each, and far ones share
    /// rows on a logarithmic scale.
    fn position(&self, distance: isize) -> usize {
        let near = (self.position_buckets / 2) as f32;
        let mut bucket = distance.abs() as f32;
        if bucket > near {
            let farthest = (self.shape.max_position_embeddings - 1) as f32;
            bucket = ((bucket / near).ln() / (farthest / near).ln() * (near - 1.0)).ceil() + near;
        }
        let row = self.position_buckets.saturating_add_signed(bucket as isize * distance.signum());
        row.min(2 * self.position_buckets - 1)
    }
}

/// The rows of the relative-position table that one sequence uses.
struct Reach {
    rows: Range<usize>,
    /// Which of those rows stands for `key - query`, from the most negative difference up.
    positions: Vec<usize>,
}

impl Reach {
    fn new(config: &Config, tokens: usize) -> Self {
        let farthest = tokens as isize - 1;
        let first = config.position(-farthest);
        let positions = (-farthest..=farthest).rev().map(|distance| config.position(distance) - first).collect();
        Self { rows: first..config.position(farthest) + 1, positions }
    }
}

/// The position table as one layer projects it. It depends on the weights alone, so it is computed once.
struct Positions {
    queries: Matrix,
    keys: Matrix,
}

/// Scores content against content, content against position, and position against content.
struct Disentangled<'a>(&'a Positions, &'a Reach);

impl Scoring for Disentangled<'_> {
    const TERMS: usize = 3;

    fn scores(&self, queries: &Part<'_>, keys: &Part<'_>) -> Matrix {
        let Self(table, reach) = self;
        let by_query = queries.dots(&table.keys.part(reach.rows.clone(), keys.columns.clone()));
        let by_key = keys.dots(&table.queries.part(reach.rows.clone(), keys.columns.clone()));
        let mut scores = queries.dots(keys);
        for query in 0..queries.height() {
            let (by_query, positions) = (by_query.values(query), &reach.positions[keys.height() - 1 - query..]);
            for (key, (score, &position)) in
                scores.values_mut(query)[..keys.height()].iter_mut().zip(positions).enumerate()
            {
                *score += by_query[position] + by_key.values(key)[position];
            }
        }
        scores
    }
}

pub(crate) struct Deberta {
    config: Config,
    weights: Weights,
    embedding_norm: LayerNorm,
    layers: Vec<(Layer, Positions)>,
    pooler: Dense,
    classifier: Dense,
}

impl Deberta {
    pub(crate) fn load(config: Config, weights: Weights) -> Result<Self, Refusal> {
        let shape = &config.shape;
        let mut table = weights.matrix("deberta.encoder.rel_embeddings.weight")?;
        let table_norm = weights.norm("deberta.encoder", shape.layer_norm_eps)?;
        table.rows_mut().for_each(|row| table_norm.apply(row));
        let layer = |index| {
            let layer = Layer::load(shape, &weights, &format!("deberta.encoder.layer.{index}"), "_proj")?;
            let [queries, keys] = [&layer.query, &layer.key].map(|projection| projection.forward(&table));
            Ok((layer, Positions { queries, keys }))
        };
        Ok(Self {
            layers: (0..shape.num_hidden_layers).map(layer).collect::<Result<_, Refusal>>()?,
            embedding_norm: weights.norm("deberta.embeddings", shape.layer_norm_eps)?,
            pooler: weights.dense("pooler.dense")?,
            classifier: weights.dense("classifier")?,
            config,
            weights,
        })
    }

    /// The logits of entailment and of its absence.
    pub(crate) fn logits(&self, tokens: &[u32]) -> Result<[f32; 2], Refusal> {
        if !(1..=self.config.shape.max_position_embeddings).contains(&tokens.len()) {
            return Err(Refusal::files(format!("a pair of {} tokens does not fit the model", tokens.len())));
        }
        let mut states = self.weights.rows("deberta.embeddings.word_embeddings.weight", tokens)?;
        states.rows_mut().for_each(|row| self.embedding_norm.apply(row));
        let (sequence, reach) = (0..tokens.len(), Reach::new(&self.config, tokens.len()));
        for (index, (layer, positions)) in self.layers.iter().enumerate() {
            // The classifier reads only the first token, so the last layer computes no other.
            let wanted = if index + 1 == self.layers.len() { 1 } else { tokens.len() };
            states = layer.forward(&states, std::slice::from_ref(&sequence), wanted, &Disentangled(positions, &reach));
        }
        let mut pooled = self.pooler.forward(&states);
        gelu(pooled.row_mut(0));
        match *self.classifier.forward(&pooled).values(0) {
            [yes, no, ..] if yes.is_finite() && no.is_finite() => Ok([yes, no]),
            _ => Err(Refusal::files("the weights do not give two finite logits")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONFIG: Config = Config {
        shape: Shape {
            hidden_size: 384,
            num_attention_heads: 6,
            num_hidden_layers: 12,
            layer_norm_eps: 1e-7,
            max_position_embeddings: 512,
        },
        position_buckets: 256,
    };

    #[test]
    fn near_distances_have_their_own_rows_and_far_ones_share() {
        let rows = [-511, -129, -128, -1, 0, 1, 128, 129, 256, 511].map(|distance| CONFIG.position(distance));
        assert_eq!(rows, [1, 127, 128, 255, 256, 257, 384, 385, 448, 511]);
    }

    #[test]
    fn a_sequence_reaches_only_the_rows_it_uses() {
        let reach = Reach::new(&CONFIG, 3);
        assert_eq!((reach.rows, reach.positions), (254..259, vec![4, 3, 2, 1, 0]));
    }
}
