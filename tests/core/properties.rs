//! The parsers on damaged input, seeded and quick.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

use crate::parsers::{PARSERS, PIECES};

pub fn config() -> ProptestConfig {
    let default = ProptestConfig::default();
    let rng_seed = if default.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { default.rng_seed };
    ProptestConfig { rng_seed, failure_persistence: None, ..default }
}

/// One of `samples`, with a few stretches replaced by pieces that matter to a parser.
pub fn damaged(samples: &[impl ToString]) -> impl Strategy<Value = String> {
    let edit = (any::<Index>(), 0..4usize, select(PIECES));
    let samples: Vec<_> = samples.iter().map(ToString::to_string).collect();
    (select(samples), prop::collection::vec(edit, 0..5)).prop_map(|(sample, edits)| {
        let mut characters: Vec<_> = sample.chars().collect();
        for (at, removed, piece) in edits {
            let start = at.index(characters.len() + 1);
            characters.splice(start..characters.len().min(start + removed), piece.chars());
        }
        characters.into_iter().collect()
    })
}

#[test]
fn every_parser_keeps_its_promise_on_damaged_input() {
    for parser in PARSERS {
        let outcome = TestRunner::new(config()).run(&damaged(&(parser.samples)()), |text| {
            (parser.check)(&text);
            Ok(())
        });
        assert_eq!(outcome, Ok(()), "{}", parser.name);
    }
}
