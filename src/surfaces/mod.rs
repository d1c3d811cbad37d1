//! How people, agents and hosts reach the workflows, and how results are shown to them.

pub mod cli;
pub mod codegen;
pub mod dsh;
pub mod openclaw;
pub mod operation;
pub mod render;
pub mod slash;
pub mod tools;
