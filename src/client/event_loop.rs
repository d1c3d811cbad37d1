use std::cell::Cell;

use crate::client::Client;
use crate::client::surface::Process;
use crate::host::Host;

/// The longest that a job holds someone else's event loop.
const SLICE_MS: f64 = 12.0;
/// In our own process only Ctrl-C waits for the loop, and each turn of it costs a millisecond.
const OWN_SLICE_MS: f64 = 200.0;
/// Reading the clock crosses into JavaScript, so it is done only after this much work.
const BYTES_BETWEEN_LOOKS: usize = 1 << 14;
const BYTES_FOR_A_STEP: usize = 100;

/// Lets a host's event loop turn during long work that never waits.
pub struct Yielder<'a> {
    host: &'a dyn Host,
    slice_ms: f64,
    bytes: Cell<usize>,
    last_yield: Cell<f64>,
}

impl<'a> Yielder<'a> {
    pub fn new(client: &'a Client) -> Self {
        let slice_ms = if client.surface().process == Process::Ours { OWN_SLICE_MS } else { SLICE_MS };
        Self { host: &*client.host, slice_ms, bytes: Cell::new(0), last_yield: Cell::new(client.host.now()) }
    }

    /// Call it after each step, with the number of bytes that the step went through.
    pub async fn after(&self, bytes: usize) {
        self.bytes.set(self.bytes.get() + bytes + BYTES_FOR_A_STEP);
        if self.bytes.get() >= BYTES_BETWEEN_LOOKS {
            self.if_due().await;
        }
    }

    /// For a step whose cost is not in its size.
    pub async fn if_due(&self) {
        self.bytes.set(0);
        if self.host.now() - self.last_yield.get() > self.slice_ms {
            self.host.sleep(0.0).await;
            self.last_yield.set(self.host.now());
        }
    }
}
