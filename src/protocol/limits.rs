//! What any request or reply may hold. Limits that differ by service or model are in the catalog.

use std::ops::RangeInclusive;

pub const MIB: usize = 1 << 20;

/// The API would take a single option or level, but then answers with full confidence whatever the state says.
pub const OPTIONS: RangeInclusive<usize> = 2..=255;
pub const LEVELS: RangeInclusive<usize> = 2..=10;
/// The API's own limit, counted on the whole request.
pub const DEPTH: usize = 64;
/// Four times what the longest context can take.
pub const TEXT_BYTES: usize = 4 * MIB;
/// The API's limit on a body, images included.
pub const BODY_BYTES: usize = 32 * MIB;
pub const RESPONSE_BYTES: usize = 4 * MIB;
/// Even the smallest image costs 200 tokens, so this many nearly fill a request.
pub const IMAGES: usize = 256;
pub const IMAGE_BYTES: usize = 16 * MIB;
/// Each of the embedded model's workers holds its own copy of the weights, and a host needs cores too.
pub const EMBEDDED_WORKERS: usize = 2;
