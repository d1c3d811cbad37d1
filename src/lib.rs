//! The core of jev-decisions: every rule, workflow, tool definition and message.
//!
//! It does no I/O of its own. [`host::Host`] supplies the network, files and time, and [`operation`] lists what the shim
//! can ask for. Every request leaves through [`client::Client::decide`].

pub mod account;
pub mod admission;
pub mod affected;
pub mod answer;
#[cfg(target_arch = "wasm32")]
pub mod binding;
pub mod boundary;
pub mod browsing;
pub mod calibrate;
pub mod catalog;
pub mod change;
pub mod cli;
pub mod client;
pub mod commands;
pub mod config;
pub mod disk;
pub mod error;
pub mod files;
pub mod find;
pub mod gate;
pub mod glob;
pub mod guard;
pub mod host;
pub mod image;
pub mod interruption;
pub mod json;
pub mod limits;
mod line;
pub mod manifest;
pub mod map;
pub mod operation;
pub mod outbound;
pub mod pace;
pub mod page;
pub mod policy;
pub mod provider;
pub mod question;
pub mod recent;
pub mod redact;
pub mod render;
pub mod report;
pub mod rows;
pub mod session;
pub mod store;
pub mod text;
pub mod tools;
pub mod wire;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
