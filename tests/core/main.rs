//! The core against a scripted service, on a virtual clock. The folders follow the layers of `src/`.
#![cfg(not(target_arch = "wasm32"))]

mod client;
mod fake;
mod layers;
mod parsers;
mod properties;
mod protocol;
mod surfaces;
mod translations;
mod workflows;
