//! The transformer layer of both BERT and DeBERTa, which differ only in how they score attention.

use std::ops::Range;

use serde::Deserialize;

use crate::Refusal;
use crate::dense::{Dense, Inputs};
use crate::kernels::{LayerNorm, gelu, softmax};
use crate::matrix::{LANES, Matrix, Part, add_to};
use crate::weights::Weights;

/// The part of `config.json` that they have in common.
#[derive(Deserialize)]
pub(crate) struct Shape {
    pub(crate) hidden_size: usize,
    pub(crate) num_attention_heads: usize,
    pub(crate) num_hidden_layers: usize,
    pub(crate) layer_norm_eps: f32,
    pub(crate) max_position_embeddings: usize,
}

pub(crate) trait Scoring {
    /// How many dot products make up a score.
    const TERMS: usize;

    /// For one head and one sequence, a row of scores for each query.
    fn scores(&self, queries: &Part<'_>, keys: &Part<'_>) -> Matrix;
}

pub(crate) struct Layer {
    head_width: usize,
    pub(crate) query: Dense,
    pub(crate) key: Dense,
    value: Dense,
    merge: Dense,
    attention_norm: LayerNorm,
    expand: Dense,
    contract: Dense,
    output_norm: LayerNorm,
}

impl Layer {
    /// The names of the query, key and value tensors end in `suffix`.
    pub(crate) fn load(shape: &Shape, weights: &Weights, name: &str, suffix: &str) -> Result<Self, Refusal> {
        let dense = |part| weights.dense(&format!("{name}.{part}"));
        let projection = |part| weights.dense(&format!("{name}.attention.self.{part}{suffix}"));
        let norm = |part| weights.norm(&format!("{name}.{part}"), shape.layer_norm_eps);
        let head_width = shape.hidden_size.checked_div(shape.num_attention_heads).unwrap_or(0);
        if head_width == 0 || !head_width.is_multiple_of(LANES) {
            return Err(Refusal::files("the attention heads have an unusable width"));
        }
        Ok(Self {
            head_width,
            query: projection("query")?,
            key: projection("key")?,
            value: projection("value")?,
            merge: dense("attention.output.dense")?,
            attention_norm: norm("attention.output")?,
            expand: dense("intermediate.dense")?,
            contract: dense("output.dense")?,
            output_norm: norm("output")?,
        })
    }

    /// The new states of the first `wanted` tokens. A token attends only to those of its own sequence.
    pub(crate) fn forward(
        &self,
        states: &Matrix,
        sequences: &[Range<usize>],
        wanted: usize,
        scoring: &impl Scoring,
    ) -> Matrix {
        let context = self.attend(states, sequences, wanted, scoring);
        let attended = add_and_norm(self.merge.forward(&context), states, &self.attention_norm);
        let mut expanded = self.expand.forward(&attended);
        expanded.rows_mut().for_each(gelu);
        add_and_norm(self.contract.forward(&expanded), &attended, &self.output_norm)
    }

    fn attend<S: Scoring>(&self, states: &Matrix, sequences: &[Range<usize>], wanted: usize, scoring: &S) -> Matrix {
        let inputs = Inputs::new(states);
        let [queries, keys, values] = [&self.query, &self.key, &self.value].map(|dense| dense.apply(&inputs));
        let scale = ((S::TERMS * self.head_width) as f32).sqrt().recip();
        let mut context = Matrix::zeros(wanted, states.width());
        for tokens in sequences {
            let asking = tokens.start..tokens.end.min(wanted);
            for first in (0..states.width()).step_by(self.head_width) {
                let head = first..first + self.head_width;
                let queries = queries.part(asking.clone(), head.clone());
                let mut weights = scoring.scores(&queries, &keys.part(tokens.clone(), head.clone()));
                weights.rows_mut().for_each(|row| softmax(row, tokens.len(), scale));
                let mixed = weights.whole().times(&values.part(tokens.clone(), head.clone()));
                for (row, token) in asking.clone().enumerate() {
                    context.values_mut(token)[head.clone()].copy_from_slice(mixed.values(row));
                }
            }
        }
        context
    }
}

fn add_and_norm(mut rows: Matrix, residual: &Matrix, norm: &LayerNorm) -> Matrix {
    for (index, row) in rows.rows_mut().enumerate() {
        add_to(row, residual.row(index));
        norm.apply(row);
    }
    rows
}
