//! DeBERTa-v3 with a two-way classification head (He and others, arXiv:2006.03654 and arXiv:2111.09543).

use candle_core::{Module, Result, Tensor, bail};
use candle_nn::LayerNorm;
use serde::Deserialize;

use crate::dense::Dense;
use crate::kernels::{AttentionWeights, Gelu};
use crate::weights::Weights;

/// The part of `config.json` in which DeBERTa-v3 models differ.
#[derive(Deserialize)]
pub(crate) struct Config {
    hidden_size: usize,
    num_attention_heads: usize,
    num_hidden_layers: usize,
    layer_norm_eps: f64,
    position_buckets: usize,
    pub(crate) max_position_embeddings: usize,
}

impl Config {
    /// The row of the relative-position table for `query - key`. Near distances have a row each, and far ones share
    /// rows on a logarithmic scale.
    fn position(&self, distance: isize) -> usize {
        let near = (self.position_buckets / 2) as f32;
        let mut bucket = distance.abs() as f32;
        if bucket > near {
            let farthest = (self.max_position_embeddings - 1) as f32;
            bucket = ((bucket / near).ln() / (farthest / near).ln() * (near - 1.0)).ceil() + near;
        }
        let row = self.position_buckets.saturating_add_signed(bucket as isize * distance.signum());
        row.min(2 * self.position_buckets - 1)
    }

    fn norm(&self, weights: &Weights, name: &str) -> Result<LayerNorm> {
        let part = |part| weights.vector(&format!("{name}.LayerNorm.{part}"));
        Ok(LayerNorm::new(part("weight")?, part("bias")?, self.layer_norm_eps))
    }
}

/// From (token, hidden) to (head, token, hidden / heads).
fn split_heads(rows: &Tensor, heads: usize) -> Result<Tensor> {
    rows.reshape((rows.dim(0)?, heads, ()))?.transpose(0, 1)?.contiguous()
}

/// The rows of the relative-position table that one sequence uses.
struct Reach {
    first: usize,
    span: usize,
    weights: AttentionWeights,
}

impl Reach {
    fn new(config: &Config, tokens: usize) -> Self {
        let farthest = tokens as isize - 1;
        let first = config.position(-farthest);
        let positions = (-farthest..=farthest).rev().map(|distance| config.position(distance) - first).collect();
        // Three scores are summed, hence the 3.
        let scale = (3.0 * (config.hidden_size / config.num_attention_heads) as f32).sqrt().recip();
        Self { first, span: config.position(farthest) - first + 1, weights: AttentionWeights { positions, scale } }
    }
}

struct Layer {
    heads: usize,
    query: Dense,
    key: Dense,
    value: Dense,
    /// The projected position table. It depends on the weights alone, so it is computed once.
    position_queries: Tensor,
    position_keys: Tensor,
    merge: Dense,
    attention_norm: LayerNorm,
    expand: Dense,
    contract: Dense,
    output_norm: LayerNorm,
}

impl Layer {
    fn load(config: &Config, weights: &Weights, index: usize, positions: &Tensor) -> Result<Self> {
        let name = |part: &str| format!("deberta.encoder.layer.{index}.{part}");
        let dense = |part| weights.dense(&name(part));
        let heads = config.num_attention_heads;
        let (query, key) = (dense("attention.self.query_proj")?, dense("attention.self.key_proj")?);
        Ok(Self {
            heads,
            position_queries: split_heads(&query.forward(positions)?, heads)?,
            position_keys: split_heads(&key.forward(positions)?, heads)?,
            query,
            key,
            value: dense("attention.self.value_proj")?,
            merge: dense("attention.output.dense")?,
            attention_norm: config.norm(weights, &name("attention.output"))?,
            expand: dense("intermediate.dense")?,
            contract: dense("output.dense")?,
            output_norm: config.norm(weights, &name("output"))?,
        })
    }

    /// The new states of the first `wanted` tokens.
    fn forward(&self, states: &Tensor, wanted: usize, reach: &Reach) -> Result<Tensor> {
        let kept = states.narrow(0, 0, wanted)?;
        let queries = split_heads(&self.query.forward(&kept)?, self.heads)?;
        let keys = split_heads(&self.key.forward(states)?, self.heads)?;
        let values = split_heads(&self.value.forward(states)?, self.heads)?;

        let in_reach = |table: &Tensor| table.narrow(1, reach.first, reach.span)?.t();
        let by_query = queries.matmul(&in_reach(&self.position_keys)?)?;
        let by_key = keys.matmul(&in_reach(&self.position_queries)?)?;
        let weights = queries.matmul(&keys.t()?)?.apply_op3_no_bwd(&by_query, &by_key, &reach.weights)?;
        let context = weights.matmul(&values)?.transpose(0, 1)?.contiguous()?.flatten_from(1)?;

        let attended = self.attention_norm.forward(&(self.merge.forward(&context)? + kept)?)?;
        let expanded = self.expand.forward(&attended)?.apply_op1_no_bwd(&Gelu)?;
        self.output_norm.forward(&(self.contract.forward(&expanded)? + attended)?)
    }
}

pub(crate) struct Deberta {
    config: Config,
    weights: Weights,
    embedding_norm: LayerNorm,
    layers: Vec<Layer>,
    pooler: Dense,
    classifier: Dense,
}

impl Deberta {
    pub(crate) fn load(config: Config, weights: Weights) -> Result<Self> {
        let table = weights.vector("deberta.encoder.rel_embeddings.weight")?;
        let table = table.reshape((2 * config.position_buckets, config.hidden_size))?;
        let positions = config.norm(&weights, "deberta.encoder")?.forward(&table)?;
        let layers = (0..config.num_hidden_layers).map(|index| Layer::load(&config, &weights, index, &positions));
        Ok(Self {
            layers: layers.collect::<Result<_>>()?,
            embedding_norm: config.norm(&weights, "deberta.embeddings")?,
            pooler: weights.dense("pooler.dense")?,
            classifier: weights.dense("classifier")?,
            config,
            weights,
        })
    }

    /// The logits of entailment and of its absence.
    pub(crate) fn logits(&self, tokens: &[u32]) -> Result<[f32; 2]> {
        if !(1..=self.config.max_position_embeddings).contains(&tokens.len()) {
            bail!("a pair of {} tokens does not fit the model", tokens.len());
        }
        let words = self.weights.rows("deberta.embeddings.word_embeddings.weight", tokens, self.config.hidden_size)?;
        let mut states = self.embedding_norm.forward(&words)?;
        let reach = Reach::new(&self.config, tokens.len());
        for (index, layer) in self.layers.iter().enumerate() {
            // The classifier reads only the first token, so the last layer computes no other.
            let wanted = if index + 1 == self.layers.len() { 1 } else { tokens.len() };
            states = layer.forward(&states, wanted, &reach)?;
        }
        let pooled = self.pooler.forward(&states)?.apply_op1_no_bwd(&Gelu)?;
        match self.classifier.forward(&pooled)?.flatten_all()?.to_vec1::<f32>()?[..] {
            [yes, no] if yes.is_finite() && no.is_finite() => Ok([yes, no]),
            _ => bail!("the weights do not give two finite logits"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONFIG: Config = Config {
        hidden_size: 384,
        num_attention_heads: 6,
        num_hidden_layers: 12,
        layer_norm_eps: 1e-7,
        position_buckets: 256,
        max_position_embeddings: 512,
    };

    #[test]
    fn near_distances_have_their_own_rows_and_far_ones_share() {
        let rows = [-511, -129, -128, -1, 0, 1, 128, 129, 256, 511].map(|distance| CONFIG.position(distance));
        assert_eq!(rows, [1, 127, 128, 255, 256, 257, 384, 385, 448, 511]);
    }

    #[test]
    fn a_sequence_reaches_only_the_rows_it_uses() {
        let reach = Reach::new(&CONFIG, 3);
        assert_eq!((reach.first, reach.span, reach.weights.positions), (254, 5, vec![4, 3, 2, 1, 0]));
    }
}
