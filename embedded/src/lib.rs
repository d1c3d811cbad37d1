//! The local models: a sentence [`Encoder`], and a zero-shot entailment [`Model`] that answers System One requests.
//!
//! A request is answered in three steps, so that the middle one can be spread over threads: [`Model::plan`] turns it
//! into pairs of state and hypothesis, [`Model::logits`] judges each pair, and [`respond`] makes the answers.

#![forbid(unsafe_code)]
#![warn(unreachable_pub)]

mod answers;
mod bert;
#[cfg(target_arch = "wasm32")]
pub mod binding;
mod deberta;
mod dense;
mod encoder;
mod hypotheses;
mod kernels;
mod layer;
mod matrix;
mod pairs;
mod refusal;
mod request;
mod script;
mod statement;
mod tokenizer;
mod unigram;
mod weights;

pub use answers::respond;
pub use encoder::Encoder;
pub use refusal::{Place, Refusal};
pub use tokenizer::Tokenizer;
pub use weights::WeightsFile;

use std::collections::HashMap;

use deberta::{Config, Deberta};
use pairs::Reader;
use weights::Weights;

/// Four 255-option choices' worth.
const MAX_REMEMBERED_PAIRS: usize = 2048;

/// A loaded model and its tokenizer.
pub struct Model {
    reader: Reader,
    network: Deberta,
    /// The logits of pairs with a blank state, which are the same for every state that a question is asked of.
    remembered: HashMap<Vec<u32>, [f32; 2]>,
}

impl Model {
    /// Takes the contents of `config.json` and `tokenizer.json`, and keeps `model.safetensors` open.
    pub fn load(config: &[u8], tokenizer: Vec<u8>, weights: Box<dyn WeightsFile>) -> Result<Self, Refusal> {
        let config: Config = serde_json::from_slice(config).map_err(Refusal::files)?;
        let reader = Reader::new(Tokenizer::new(tokenizer)?, config.shape.max_position_embeddings)?;
        Ok(Self { reader, network: Deberta::load(config, Weights::open(weights)?)?, remembered: HashMap::new() })
    }

    /// The tokens of every pair that a wire request needs.
    pub fn plan(&self, body: &str) -> Result<Vec<Vec<u32>>, Refusal> {
        self.reader.plan(&request::Request::parse(body)?)
    }

    /// The tokens of one pair, worded exactly as given.
    pub fn pair(&self, premise: &str, hypothesis: &str) -> Result<Vec<u32>, Refusal> {
        self.reader.pair(premise, hypothesis)
    }

    /// The logits of entailment and of its absence.
    pub fn logits(&mut self, pair: &[u32]) -> Result<[f32; 2], Refusal> {
        if let Some(&logits) = self.remembered.get(pair) {
            return Ok(logits);
        }
        let logits = self.network.logits(pair)?;
        if self.reader.has_blank_state(pair) {
            if self.remembered.len() == MAX_REMEMBERED_PAIRS {
                self.remembered.clear();
            }
            self.remembered.insert(pair.to_vec(), logits);
        }
        Ok(logits)
    }
}
