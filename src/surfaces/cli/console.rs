//! The terminal, as commands use it.

use std::fmt::Display;

use serde::Serialize;
use serde_json::json;

use super::{Outcome, ci};
use crate::client::Client;
use crate::client::fs::{files, input};
use crate::host::Terminal;
use crate::protocol::error::{Error, Result};
use crate::protocol::json;
use crate::protocol::text::plain;

#[derive(Clone, Copy)]
pub struct Console<'a> {
    pub terminal: &'a dyn Terminal,
    /// `--json` was given.
    pub json: bool,
}

impl Console<'_> {
    pub fn print_json(&self, value: &impl Serialize) {
        self.terminal.print(&(ci::inert_json(&json::to_string(value)) + "\n"));
    }

    pub fn report(&self, report: &(impl Serialize + Display)) -> Outcome {
        if self.json {
            self.print_json(report)
        } else {
            self.terminal.print(&report.to_string())
        }
        Outcome::Done
    }

    /// Says that something was done: in words, or with `--json` as data.
    pub fn announce(&self, text: &str, facts: &impl Serialize) -> Outcome {
        if self.json {
            self.print_json(facts)
        } else {
            self.note(text)
        }
        Outcome::Done
    }

    /// Writes whole lines to standard error.
    pub fn note(&self, text: &str) {
        self.terminal
            .note(&ci::inert_text(text).lines().flat_map(|line| [plain(line), "\n".into()]).collect::<String>());
    }

    pub fn fail(&self, error: &Error) -> Outcome {
        if self.json {
            self.print_json(&json!({ "error": error.brief() }));
        } else {
            self.note(&format!("jev: {error}"));
        }
        Outcome::CouldNotJudge
    }

    /// A file, or standard input if `path` is "-".
    pub async fn read_bytes(&self, client: &Client, path: &str, max_bytes: usize) -> Result<Vec<u8>> {
        match path {
            "-" => input::read_all(self.terminal, max_bytes).await,
            _ => files::read_bytes(client.machine()?, path, max_bytes),
        }
    }
}
