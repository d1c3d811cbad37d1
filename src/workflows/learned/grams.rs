//! A text's words, pairs of words and runs of letters. They catch the names and spellings that an encoder blurs.
//!
//! Each is kept only as one of a few thousand buckets, which many different words share.

/// Twice as many gained nothing measurable on Banking77's 10,000 training rows.
pub const BUCKETS: usize = 1 << 14;
/// In letters, counting a space at each end of the word.
const RUN_LENGTHS: [usize; 2] = [3, 4];

/// In ascending order, each once.
pub fn buckets_of(text: &str) -> Vec<u16> {
    let mut is_used = [0_u64; BUCKETS / 64];
    let mut add = |letters: &[char]| {
        let bucket = hash(letters) % BUCKETS;
        is_used[bucket / 64] |= 1 << (bucket % 64);
    };
    let text = text.to_lowercase();
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut earlier = Vec::new();
    // The empty word marks the end of the text.
    for word in words.chain([""]) {
        let spaced: Vec<_> = [' '].into_iter().chain(word.chars()).chain([' ']).collect();
        add(&[&earlier[..], &['+'], &spaced].concat());
        if !word.is_empty() {
            add(&spaced[1..spaced.len() - 1]);
        }
        RUN_LENGTHS.iter().flat_map(|&length| spaced.windows(length)).for_each(&mut add);
        earlier = spaced;
    }
    let mut buckets = Vec::new();
    for (first, mut bits) in (0..).step_by(64).zip(is_used) {
        while bits != 0 {
            buckets.push(first + bits.trailing_zeros() as u16);
            bits &= bits - 1;
        }
    }
    buckets
}

/// FNV-1a over whole letters, with the high bits folded into the low ones.
fn hash(letters: &[char]) -> usize {
    let hash =
        letters.iter().fold(0x811c_9dc5_u32, |hash, &letter| (hash ^ u32::from(letter)).wrapping_mul(16_777_619));
    (hash ^ hash >> 16) as usize
}
