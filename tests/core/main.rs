//! The core against a scripted service, on a virtual clock.
#![cfg(not(target_arch = "wasm32"))]

mod admission;
mod answers;
mod bulk;
mod caps;
mod change;
mod fake;
mod finders;
mod globs;
mod guard;
mod parsers;
mod properties;
mod provider;
mod redaction;
mod retries;
mod routing;
mod rows;
mod sharing;
mod simulation;
mod spend;
