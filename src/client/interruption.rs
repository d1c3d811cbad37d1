//! Ctrl-C and SIGTERM during a command. Until something has been sent they end the process, which loses nothing. From
//! then on the first one stops the sending, and the command ends in its own way, with the answers that it has.

use crate::host::{Host, Terminal};
use crate::protocol::error::{Error, ErrorCode, Result};

/// How long requests in flight may still take. A container that is stopped, or a cancelled CI job, is killed some
/// seconds after its first signal, and the answers must be written by then.
const GRACE_MS: f64 = 3_000.0;

pub const NOTICE: &str = "jev: Stopping. A request that is not answered within 3 seconds is lost, and may still be \
    billed. Press Ctrl-C again to end at once.";

pub fn error() -> Error {
    Error::new(
        ErrorCode::Cancelled,
        "The command was interrupted. Run it again: map and calibrate go on from the answers that they have, and other \
         commands pay again for what is not in the cache.",
    )
}

/// Comes before each send, and before any result that is of no use in part.
pub fn check(host: &dyn Host) -> Result<()> {
    if let Some(terminal) = host.terminal() {
        terminal.catch_first_signal();
    }
    if has_come(host) { Err(error()) } else { Ok(()) }
}

pub fn has_come(host: &dyn Host) -> bool {
    host.terminal().is_some_and(Terminal::has_caught_signal)
}

/// Ends when the command is interrupted, and never where no person ran one.
pub async fn arrival(host: &dyn Host) -> Error {
    match host.terminal() {
        Some(terminal) => terminal.signal_caught().await,
        None => std::future::pending().await,
    }
    error()
}

/// Ends when a request in flight is no longer worth waiting for.
pub async fn end_of_grace(host: &dyn Host) -> Error {
    let error = arrival(host).await;
    host.sleep(GRACE_MS).await;
    error
}
