//! Finds the few places in a text where the name of a secret may be.

use wide::u8x16;

const LANES: usize = 16;
const WIDTH: usize = 4;
/// Every name that `named` acts on holds one of these, in either case. Stems that are eight apart share a bit, so the
/// short ones, which leave a byte free, are placed to share theirs. The last is the start of 密码 and 密钥.
#[rustfmt::skip]
const STEMS: [&[u8]; 22] = [
    b"key", b"_pw", b"pass", b"secr", b"toke", b"auth", b"cred", b"cook",
    b"pwd", b"psk", b"bear", b"sess", b"sig=", b"ure=", b"fied", b"mnem",
    b" -p", b" -u", b"--us", b"_pat", b" -a ", b"\xE5\xAF\x86\xE7",
];

/// For each byte of a stem, and each value of a byte's low half, the bits of the stems that have it there.
const TABLES: [[u8; LANES]; WIDTH] = {
    let mut tables = [[0; LANES]; WIDTH];
    let mut cell = 0;
    while cell < STEMS.len() * WIDTH * LANES {
        let (stem, at, half) = (cell / LANES / WIDTH, cell / LANES % WIDTH, cell % LANES);
        if at >= STEMS[stem].len() || STEMS[stem][at] as usize % LANES == half {
            tables[at][half] |= 1 << (stem % 8);
        }
        cell += 1;
    }
    tables
};

/// A bit for each of the first 16 bytes at which a stem may start. This is the Teddy search, which `aho-corasick` does
/// not offer on wasm.
fn candidates(window: &[u8; LANES + WIDTH]) -> u32 {
    let stems_at = |at: usize| {
        let bytes = u8x16::from(std::array::from_fn::<_, LANES, _>(|lane| window[at + lane]));
        u8x16::from(TABLES[at]).shuffle(bytes & u8x16::splat(15))
    };
    !(stems_at(0) & stems_at(1) & stems_at(2) & stems_at(3)).simd_eq(u8x16::splat(0)).to_bitmask() & 0xFFFF
}

fn starts_with_stem(bytes: &[u8]) -> bool {
    let start: [u8; WIDTH] = std::array::from_fn(|at| bytes.get(at).map_or(0, u8::to_ascii_lowercase));
    STEMS.iter().any(|stem| start.starts_with(stem))
}

/// Where the first stem starts.
pub(super) fn first_stem(bytes: &[u8]) -> Option<usize> {
    for start in (0..bytes.len()).step_by(LANES) {
        let rest = &bytes[start..];
        let mut lanes = match rest.first_chunk() {
            Some(window) => candidates(window),
            None => candidates(&std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0))),
        };
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            if rest.get(lane..).is_some_and(starts_with_stem) {
                return Some(start + lane);
            }
            lanes &= lanes - 1;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stem_is_found_at_every_position_in_either_case() {
        for (stem, before) in STEMS.iter().flat_map(|stem| (0..40).map(move |before| (stem, before))) {
            for spelling in [stem.to_vec(), stem.to_ascii_uppercase()] {
                let bytes = [vec![b'.'; before], spelling, vec![b'.'; before % 3 * 10]].concat();
                assert_eq!(first_stem(&bytes), Some(before));
            }
        }
    }
}
