//! What only OpenClaw has: the decision provider, the tab, and keys behind a SecretRef.

pub(crate) mod account;
pub mod provider;
pub(crate) mod tab;

pub const UNHOOKED_NOTICE: &str = "Jev's guard may not see these tool calls: it could not start OpenClaw's plugin hooks, \
    which `agent exec` leaves off. Use the gateway or `agent --local`.";
