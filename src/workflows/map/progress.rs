//! How far a run has come.

use super::Summary;
use crate::host::Host;
use crate::protocol::text::{bar, dollars};
use crate::workflows::status_line::StatusLine;

pub(super) struct Progress<'a> {
    host: &'a dyn Host,
    started: f64,
    total: u32,
    pub done: u32,
    reported: u32,
    line: StatusLine<'a>,
}

impl<'a> Progress<'a> {
    pub fn new(host: &'a dyn Host, total: u32) -> Self {
        Self { host, started: host.now(), total, done: 0, reported: 0, line: StatusLine::new(host) }
    }

    pub fn elapsed_ms(&self) -> f64 {
        self.host.now() - self.started
    }

    pub fn show(&mut self, summary: &Summary) {
        if self.done > self.reported {
            self.reported = self.done;
            self.host.report_progress(self.done, self.total);
        }
        let (done, total) = (f64::from(self.done), f64::from(self.total));
        let rate = 1e3 * done / self.elapsed_ms();
        let spend = summary.cost_usd.map_or(format!("{} tokens", summary.input_tokens), dollars);
        let left = if self.done == 0 { "starting".to_owned() } else { duration((total - done) / rate) + " left" };
        self.line.show(&format!("{} {done}/{total}  {rate:.1} rows/s  {spend}  {left}", bar(done / total, 20)));
    }
}

pub(super) fn duration(seconds: f64) -> String {
    match seconds {
        ..10.0 => format!("{seconds:.1} s"),
        ..120.0 => format!("{seconds:.0} s"),
        ..7200.0 => format!("{:.0} min", seconds / 60.0),
        _ => format!("{:.1} h", seconds / 3600.0),
    }
}
