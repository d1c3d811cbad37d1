//! The System One protocol and its dialects: what is sent, and what may be believed of what comes back.

pub mod body;
pub(crate) mod dialect;
pub mod failure;
pub mod reply;
pub mod tokens;
mod verify;
