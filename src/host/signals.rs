use super::Task;

/// Ctrl-C and SIGTERM, which end the process unless they are caught.
pub trait Signals {
    /// From now on the first one leaves the process running. A second one ends it. Harmless to repeat.
    fn catch_first(&self);
    fn has_caught(&self) -> bool;
    /// Ends once one has been caught.
    fn caught(&self) -> Task<()>;
}
