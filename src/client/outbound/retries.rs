//! Whether and when a failed request is sent again, for a single call and for a paced job alike.

use crate::host::Host;
use crate::protocol::catalog::Service;
use crate::protocol::error::{Error, ErrorCode};

/// The failed attempts of one request.
pub struct Retries {
    allowed: u64,
    failures: u32,
    /// What the service or the network last did wrong.
    last_fault: Option<String>,
    /// The service may have done the work of some attempt.
    pub may_be_billed: bool,
}

impl Retries {
    pub fn new(allowed: u64) -> Self {
        Self { allowed, failures: 0, last_fault: None, may_be_billed: false }
    }

    /// Counts a failure. Gives the milliseconds to wait before the next attempt, or `None` if there is to be none.
    pub fn wait_after(&mut self, error: &Error, host: &dyn Host) -> Option<f64> {
        self.failures += 1;
        self.may_be_billed |= error.may_be_billed;
        if error.code != ErrorCode::Budget {
            self.last_fault = Some(error.message.clone());
        }
        let wait_ms = error.retry_after_ms.unwrap_or_else(|| backoff_ms(self.failures, host.random()));
        (error.may_retry && u64::from(self.failures) <= self.allowed).then_some(wait_ms)
    }

    /// The error of the whole request. A cap that refuses a retry must not hide why there was one.
    pub fn give_up(&self, error: Error) -> Error {
        let message = match &self.last_fault {
            Some(fault) if error.code == ErrorCode::Budget => format!("{fault} A retry was refused: {}", error.message),
            _ => error.message,
        };
        Error { message, may_be_billed: self.may_be_billed, ..error }
    }

    /// The cost of the whole request, given that of the attempt which was answered. It is unknown if a failed one may
    /// have been billed.
    pub fn cost(&self, service: &Service, answered: Option<f64>) -> Option<f64> {
        if self.may_be_billed && !service.free { None } else { answered }
    }
}

/// The official SDKs' schedule: half a second, doubling up to five, with up to a quarter taken off at random.
fn backoff_ms(failures: u32, random: f64) -> f64 {
    (500.0 * f64::from(1 << (failures - 1).min(4))).min(5_000.0) * (1.0 - 0.25 * random)
}
