use std::cell::Cell;

use crate::client::Client;
use crate::client::surface::Process;
use crate::host::Host;

/// The longest that a job holds someone else's event loop.
const SLICE_MS: f64 = 12.0;
/// In our own process only Ctrl-C waits for the loop, and each turn of it costs a millisecond.
const OWN_SLICE_MS: f64 = 200.0;

/// Lets a host's event loop turn during long work that never waits.
pub struct Yielder<'a> {
    host: &'a dyn Host,
    slice_ms: f64,
    last_yield: Cell<f64>,
}

impl<'a> Yielder<'a> {
    pub fn new(client: &'a Client) -> Self {
        let slice_ms = if client.surface().process == Process::Ours { OWN_SLICE_MS } else { SLICE_MS };
        Self { host: &*client.host, slice_ms, last_yield: Cell::new(client.host.now()) }
    }

    /// Call it after each step.
    pub async fn if_due(&self) {
        if self.host.now() - self.last_yield.get() > self.slice_ms {
            self.host.sleep(0.0).await;
            self.last_yield.set(self.host.now());
        }
    }
}
