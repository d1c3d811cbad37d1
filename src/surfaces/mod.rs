//! How people, agents and hosts reach the workflows, and how results are shown to them.

pub mod cli;
pub mod codegen;
mod dsh;
mod flags;
pub mod mcp;
pub mod openclaw;
pub mod operation;
pub mod render;
mod setup;
pub mod slash;
pub(crate) mod tools;
