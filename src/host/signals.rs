use super::Task;

/// Ctrl-C and SIGTERM, which end the process unless they are caught.
pub trait Signals {
    /// From now on the first signal leaves the process running, and a second ends it. An extra call is harmless.
    fn catch_first(&self);
    fn has_caught(&self) -> bool;
    /// Ends once a signal has been caught.
    fn caught(&self) -> Task<()>;
}
