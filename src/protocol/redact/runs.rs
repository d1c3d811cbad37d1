//! Finds the long runs of letters, digits, dashes and underscores among which tokens are.

use wide::u8x16;

/// The length of the shortest token of any known format, an AWS key id.
const SHORTEST_TOKEN: usize = 20;
const LANES: usize = 16;

pub(super) fn is_token_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}

/// `is_token_byte` for a block, as one bit for each byte.
fn token_bits(block: [u8; LANES]) -> u64 {
    let (bytes, all) = (u8x16::from(block), u8x16::splat);
    let is_within = |bytes: u8x16, first, last| (bytes - all(first)).simd_le(all(last - first));
    let is_letter = is_within(bytes | all(b'a' - b'A'), b'a', b'z');
    let is_mark = bytes.simd_eq(all(b'-')) | bytes.simd_eq(all(b'_'));
    (is_letter | is_within(bytes, b'0', b'9') | is_mark).to_bitmask().into()
}

/// Where the first run that could hold a token starts.
pub(super) fn first_long_run(bytes: &[u8]) -> Option<usize> {
    let (blocks, rest) = bytes.as_chunks::<LANES>();
    let last = std::iter::once_with(|| std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0)));
    // A bit for each of the last 64 bytes, the latest highest.
    let mut seen = 0u64;
    blocks.iter().copied().chain(last).enumerate().find_map(|(number, block)| {
        seen = seen >> LANES | token_bits(block) << (64 - LANES);
        // Each step lengthens the run that a bit stands for: 2, 4, 8, 16 and then the whole.
        let starts = [1, 2, 4, 8, SHORTEST_TOKEN - 16].into_iter().fold(seen, |starts, by| starts & starts >> by);
        (starts != 0).then(|| (number + 1) * LANES + starts.trailing_zeros() as usize - 64)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_is_found_at_every_position_and_for_every_byte() {
        for (byte, before, length) in
            (0..=255).flat_map(|byte| (0..70).map(move |before| (byte, before, 19 + before % 3)))
        {
            let bytes = [vec![b' '; before], vec![byte; length], vec![b' '; before / 35]].concat();
            let expected = (is_token_byte(&byte) && length >= SHORTEST_TOKEN).then_some(before);
            assert_eq!(first_long_run(&bytes), expected, "{length} of {byte} after {before}");
        }
    }
}
