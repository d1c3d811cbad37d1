//! The interface to the worker thread. A failure is thrown as the JSON text of a [`Refusal`].

use wasm_bindgen::prelude::*;

use crate::{Model, Refusal, WeightsFile};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ readAt(offset: number, into: Uint8Array): number }")]
    pub type HostFile;

    #[wasm_bindgen(method, catch, js_name = readAt)]
    fn read_some(this: &HostFile, offset: usize, into: &mut [u8]) -> Result<usize, JsValue>;
}

impl WeightsFile for HostFile {
    fn read_at(&self, mut offset: usize, mut into: &mut [u8]) -> std::io::Result<()> {
        while !into.is_empty() {
            match self.read_some(offset, into) {
                Ok(count @ 1..) if count <= into.len() => (offset, into) = (offset + count, &mut into[count..]),
                _ => return Err(std::io::Error::other("model.safetensors could not be read to its end")),
            }
        }
        Ok(())
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.to_json().to_string().into()
    }
}

/// Pairs of state and hypothesis, laid end to end so that they cross between threads as two buffers.
#[wasm_bindgen(getter_with_clone)]
pub struct Pairs {
    pub tokens: Vec<u32>,
    /// Where in `tokens` each pair ends.
    pub ends: Vec<usize>,
}

#[wasm_bindgen]
pub struct Engine(Model);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(config: &[u8], tokenizer: Vec<u8>, weights: HostFile) -> Result<Engine, Refusal> {
        Model::load(config, tokenizer, Box::new(weights)).map(Self)
    }

    /// The pairs that answer a wire request.
    pub fn plan(&self, body: &str) -> Result<Pairs, Refusal> {
        let mut pairs = Pairs { tokens: Vec::new(), ends: Vec::new() };
        for pair in self.0.plan(body)? {
            pairs.tokens.extend(pair);
            pairs.ends.push(pairs.tokens.len());
        }
        Ok(pairs)
    }

    /// One pair, worded exactly as given. The benchmarks compare wordings with it.
    pub fn pair(&self, premise: &str, hypothesis: &str) -> Result<Vec<u32>, Refusal> {
        self.0.pair(premise, hypothesis)
    }

    pub fn logits(&mut self, pair: &[u32]) -> Result<Vec<f32>, Refusal> {
        self.0.logits(pair).map(Vec::from)
    }
}

#[wasm_bindgen]
pub struct Encoder(crate::Encoder);

#[wasm_bindgen]
impl Encoder {
    #[wasm_bindgen(constructor)]
    pub fn new(config: &[u8], reading: &[u8], tokenizer: Vec<u8>, weights: HostFile) -> Result<Encoder, Refusal> {
        crate::Encoder::load(config, reading, tokenizer, Box::new(weights)).map(Self)
    }

    /// The texts' vectors, end to end. Each is as long as its text has tokens, or shorter for a text of several windows.
    pub fn encode(&self, texts: Vec<String>) -> Result<Vec<f32>, Refusal> {
        self.0.encode(&texts)
    }
}

/// The tests compare it with the reference, and the benchmarks give its tokens to other runtimes.
#[wasm_bindgen]
pub struct Tokenizer(crate::Tokenizer);

#[wasm_bindgen]
impl Tokenizer {
    #[wasm_bindgen(constructor)]
    pub fn new(file: Vec<u8>) -> Result<Tokenizer, Refusal> {
        crate::Tokenizer::new(file).map(Self)
    }

    pub fn tokens(&self, text: &str) -> Result<Vec<u32>, Refusal> {
        self.0.tokens(text)
    }
}

/// The wire response, given the logits of every planned pair in order and the number of tokens in them.
#[wasm_bindgen]
pub fn respond(model: &str, body: &str, logits: &[f32], tokens: usize) -> Result<String, Refusal> {
    Ok(crate::respond(model, body, logits.as_chunks().0, tokens)?.to_string())
}

/// The refusal for a model file that the worker could not open.
#[wasm_bindgen(js_name = unusableFiles)]
pub fn unusable_files(cause: &str) -> String {
    Refusal::files(cause).to_json().to_string()
}
