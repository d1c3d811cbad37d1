//! The core of jev-decisions: every rule, workflow, tool definition and message.
//!
//! It has six layers. From the top they are `binding`, [`surfaces`], [`workflows`], [`client`], [`protocol`] and
//! [`host`], and each imports only from those below it. The core does no I/O of its own: [`host::Host`] supplies the
//! network, files and time. Every request leaves through [`client::Client::decide`].

#![forbid(unsafe_code)]

#[cfg(target_arch = "wasm32")]
pub mod binding;
pub mod client;
pub mod host;
pub mod protocol;
pub mod surfaces;
pub mod workflows;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
