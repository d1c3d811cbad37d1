//! The model exactly as candle-transformers ships it.

use candle_core::{DType, Device, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::debertav2::{Config, DebertaV2SeqClassificationModel};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Stock(DebertaV2SeqClassificationModel);

#[wasm_bindgen]
impl Stock {
    #[wasm_bindgen(constructor)]
    pub fn new(config: &str, weights: Vec<u8>) -> Result<Stock, JsError> {
        let config: Config = serde_json::from_str(config)?;
        let weights = VarBuilder::from_buffered_safetensors(weights, DType::F32, &Device::Cpu)?;
        Ok(Stock(DebertaV2SeqClassificationModel::load(weights.set_prefix("deberta"), &config, None)?))
    }

    pub fn logits(&self, tokens: &[u32]) -> Result<Vec<f32>, JsError> {
        let tokens = Tensor::new(tokens, &Device::Cpu)?.unsqueeze(0)?;
        Ok(self.0.forward(&tokens, None, None)?.flatten_all()?.to_vec1()?)
    }
}
