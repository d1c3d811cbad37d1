//! Token counts before the service has counted. No tokenizer is published, so these come from measured densities.

use crate::protocol::image::Asset;

/// Billed for every request: the smallest recorded call is 281 tokens.
pub const REQUEST_OVERHEAD: u32 = 300;
const IMAGE_FRAMING: usize = 30;
/// The largest image that TypeSafe takes, with its framing.
const IMAGE_MOST: usize = 6_302;
/// An image costs two tokens for each square of this many pixels a side.
const PATCH_SIDE: usize = 28;

/// A generous estimate, for packing and pricing: two ASCII characters to a token, and a token for any other character.
/// It overcounts prose about twofold, so nothing is ever refused as too large on it.
pub fn estimate(text: &str) -> u32 {
    let ascii = text.bytes().filter(u8::is_ascii).count();
    (ascii.div_ceil(2) + (text.chars().count() - ascii)) as u32
}

/// The estimate for a whole request.
pub fn of_request(evidence: &str, assets: &[Asset]) -> u32 {
    with_images(estimate(evidence) as usize, evidence, assets, image_estimate)
}

/// What a request cannot exceed, since no token is shorter than a byte. Another service may bill a small image as
/// TypeSafe does its largest.
pub fn upper_bound(evidence: &str, assets: &[Asset]) -> u32 {
    with_images(evidence.len(), evidence, assets, |image| image_estimate(image).max(IMAGE_MOST))
}

/// Whether a count is too low to have covered all of this JSON.
pub fn are_too_few(counted: f64, json: &str) -> bool {
    // Two words take six bytes at least, so a usual count needs no look at the text, which is slow for a long state.
    counted < (json.len() / 6) as f64 && counted < lower_bound(json) as f64
}

/// What no tokenizer gets below for this JSON: a token for two words, and one for 16 letters beyond ASCII, since some
/// scripts have no spaces. Blanks, punctuation and escapes such as `\n` and `\u3000` count for nothing, because one
/// token can hold a long run of them.
fn lower_bound(json: &str) -> usize {
    let is_word = |piece: &&str| !piece.starts_with('u') && piece.chars().filter(|c| c.is_alphanumeric()).count() > 1;
    let words = json.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(is_word).count();
    words / 2 + json.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()).count() / 16
}

/// An image is billed wherever it is placed.
fn with_images(text_tokens: usize, evidence: &str, assets: &[Asset], of_image: fn(&Asset) -> usize) -> u32 {
    let placed = |asset: &Asset| evidence.matches(&asset.placeholder).count().max(1).saturating_mul(of_image(asset));
    let all = assets.iter().map(placed).fold(text_tokens + REQUEST_OVERHEAD as usize, usize::saturating_add);
    all.try_into().unwrap_or(u32::MAX)
}

fn image_estimate(image: &Asset) -> usize {
    let [across, down] = image.sides.map(|side| side.div_ceil(PATCH_SIDE));
    across.saturating_mul(down).saturating_mul(2).saturating_add(IMAGE_FRAMING)
}
