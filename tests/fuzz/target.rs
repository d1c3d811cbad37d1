//! Coverage-guided fuzzing of the parser that JEV_FUZZ names. `scripts/fuzz.mjs` builds and runs it.
#![no_main]

#[path = "../core/parsers.rs"]
mod parsers;

use std::sync::LazyLock;
use std::{env, fs};

use parsers::{PARSERS, PIECES, Parser};

static PARSER: LazyLock<&Parser> = LazyLock::new(|| {
    let wanted = env::var("JEV_FUZZ").unwrap_or_default();
    let names: Vec<_> = PARSERS.iter().map(|parser| parser.name).collect();
    PARSERS.iter().find(|parser| parser.name == wanted).unwrap_or_else(|| panic!("Name one of {names:?}."))
});

/// The current folder is the corpus.
fn write_seeds() {
    let pieces = PIECES.iter().map(|&piece| piece.to_owned());
    for (number, seed) in (PARSER.samples)().into_iter().chain(pieces).enumerate() {
        fs::write(format!("seed-{number}"), seed).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |bytes: &[u8]| (PARSER.check)(&String::from_utf8_lossy(bytes)));
