//! Token counts before the service has counted. No tokenizer is published, so these come from measured densities.

use crate::image::Asset;

/// Billed for every request: the smallest recorded call is 281 tokens.
pub const REQUEST_OVERHEAD: u32 = 300;
/// The largest image that the API takes, with its framing.
const IMAGE_MOST: u32 = 6_302;

/// A generous estimate, for packing and pricing: two ASCII characters to a token, and a token for any other character.
/// It overcounts prose about twofold, so nothing is ever refused on it.
pub fn estimate(text: &str) -> u32 {
    let ascii = text.bytes().filter(u8::is_ascii).count();
    (ascii.div_ceil(2) + (text.chars().count() - ascii)) as u32
}

/// What a request cannot exceed, since no token is shorter than a byte. An image is billed wherever it is placed.
pub fn upper_bound(evidence: &str, assets: &[Asset]) -> u32 {
    let placed: usize = assets.iter().map(|asset| evidence.matches(&asset.placeholder).count().max(1)).sum();
    (placed as u32).saturating_mul(IMAGE_MOST).saturating_add(evidence.len() as u32 + REQUEST_OVERHEAD)
}
