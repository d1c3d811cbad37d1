//! One line on a terminal, which long work keeps up to date.

use std::cell::Cell;

use crate::host::Host;
use crate::protocol::text::shortened;

const CLEAR_LINE: &str = "\r\x1b[K";

/// It shows nothing where there is no terminal, and is wiped when it is dropped.
pub struct StatusLine<'a> {
    host: &'a dyn Host,
    is_shown: Cell<bool>,
}

impl<'a> StatusLine<'a> {
    pub fn new(host: &'a dyn Host) -> Self {
        Self { host, is_shown: Cell::new(false) }
    }

    pub fn show(&self, line: &str) {
        let Some((terminal, columns)) = self.host.terminal().and_then(|to| Some((to, to.note_columns()?))) else {
            return;
        };
        terminal.note(&format!("{CLEAR_LINE}{}", shortened(line, columns.saturating_sub(1))));
        self.is_shown.set(true);
    }
}

impl Drop for StatusLine<'_> {
    fn drop(&mut self) {
        if self.is_shown.get()
            && let Some(terminal) = self.host.terminal()
        {
            terminal.note(CLEAR_LINE);
        }
    }
}
