//! What only OpenClaw has: the decision provider, the tab, and keys behind a SecretRef.

pub mod account;
pub mod provider;
pub mod tab;
