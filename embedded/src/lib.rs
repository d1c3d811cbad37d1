//! A zero-shot entailment model that answers System One requests.
//!
//! A request is answered in three steps, so that the middle one can be spread over threads: [`Model::plan`] turns it
//! into pairs of state and hypothesis, [`Model::logits`] judges each pair, and [`respond`] makes the answers.

#![forbid(unsafe_code)]
#![warn(unreachable_pub)]

mod answers;
#[cfg(target_arch = "wasm32")]
pub mod binding;
mod deberta;
mod dense;
mod hypotheses;
mod kernels;
mod pairs;
mod refusal;
mod request;
mod script;
mod statement;
mod weights;

pub use answers::respond;
pub use refusal::{Place, Refusal};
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
        // Wasm memory never shrinks. Parsing the tokenizer first lets the weights reuse what that frees.
        let reader = Reader::new(&tokenizer, config.max_position_embeddings)?;
        drop(tokenizer);
        let network = Weights::open(weights).and_then(|weights| Deberta::load(config, weights));
        Ok(Self { reader, network: network.map_err(Refusal::files)?, remembered: HashMap::new() })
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
        let logits = self.network.logits(pair).map_err(Refusal::files)?;
        if self.reader.has_blank_state(pair) {
            if self.remembered.len() == MAX_REMEMBERED_PAIRS {
                self.remembered.clear();
            }
            self.remembered.insert(pair.to_vec(), logits);
        }
        Ok(logits)
    }
}
