//! The System One API and the values that pass through it. Nothing here does I/O.

pub mod admission;
pub mod answer;
pub mod catalog;
pub(crate) mod encoding;
pub mod error;
pub mod image;
pub mod json;
pub(crate) mod limits;
pub mod message;
pub(crate) mod number;
pub mod question;
pub mod redact;
pub mod text;
pub mod wire;
