//! What learning came to.

use std::fmt;

use serde::Serialize;

use crate::protocol::json::Content;
use crate::protocol::text::{counted, plain};
use crate::workflows::calibrate::Calibration;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[serde(flatten)]
    pub calibration: Calibration,
    pub(super) encoder: &'static str,
    /// The options that need more examples, the neediest first.
    pub(super) needs_examples: Vec<String>,
    /// The paths that were written.
    pub(super) report: Option<String>,
    pub(super) policy: Option<String>,
    /// The policy itself, if there is one and it was not saved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub learned: Option<Content>,
    /// The rows are too few, or support no thresholds.
    #[serde(skip)]
    pub is_declined: bool,
    #[serde(skip)]
    pub(super) read: String,
    /// The number of examples, if they were only read.
    #[serde(skip)]
    pub(super) only_read: Option<usize>,
}

impl Report {
    pub fn headline(&self) -> String {
        match self.only_read {
            Some(_) => self.calibration.reason.clone().unwrap_or_default(),
            None => self.calibration.finding(),
        }
    }

    /// What was read and written, which is no part of the result.
    pub fn remarks(&self) -> String {
        let mut lines = vec![self.read.clone()];
        lines.extend(self.report.iter().map(|path| format!("Wrote the report to {}.", plain(path))));
        lines.push(match &self.policy {
            Some(path) => format!("Wrote the policy to {}.", plain(path)),
            None if self.learned.is_some() => "To keep the model, add --save FILE.".to_owned(),
            None => "No policy was saved.".to_owned(),
        });
        lines.join("\n") + "\n"
    }
}

impl fmt::Display for Report {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(examples) = self.only_read else { return self.calibration.fmt(to) };
        let Calibration { name, counts, notes, .. } = &self.calibration;
        writeln!(to, "{name}: {}{}.\n{}", counted(examples, "labelled row"), counts.left_out(), self.headline())?;
        notes.iter().try_for_each(|note| writeln!(to, "Note: {}", plain(note)))
    }
}
