//! A calibration in words, which the terminal and the page both show.

use std::fmt;

use super::{Calibration, CheckStatus, Floors};
use crate::protocol::text::{further_counts, plain, quoted};
use crate::workflows::rate::{exact_percent, percent};

/// A matrix with more columns would wrap in a terminal.
const MOST_COLUMNS_PRINTED: usize = 8;

impl Calibration {
    pub(super) fn is_about_correctness(&self) -> bool {
        self.accuracy.is_some()
    }

    pub(super) fn row_counts(&self) -> String {
        let (yes, no) = if self.is_about_correctness() { ("right", "wrong") } else { ("positives", "negatives") };
        let mut line =
            format!("{}: {} scored, {} {yes}, {} {no}", self.name, self.scored, self.positives, self.negatives);
        line.extend([further_counts(&[(self.errors, "errors")]), self.counts.left_out()]);
        line.extend(self.model.iter().map(|model| format!(", by {model}")));
        line
    }

    pub(super) fn figures(&self) -> Vec<(&'static str, String)> {
        let interval = self.auc_interval.map_or(String::new(), |[low, high]| format!(" ({low:.3} to {high:.3})"));
        let figures = [
            ("Accuracy", self.accuracy, ""),
            ("Mean error in levels", self.mean_absolute_error, ""),
            ("AUC", self.auc, &*interval),
            ("Average precision", self.average_precision, ""),
            ("Brier score", self.brier, ""),
            ("Calibration error", self.ece, ""),
        ];
        figures.into_iter().filter_map(|(name, value, more)| Some((name, format!("{:.3}{more}", value?)))).collect()
    }

    /// The one sentence to take away.
    pub fn finding(&self) -> String {
        let Some(recommended) = &self.recommended else {
            let accuracy = self.accuracy.map(|accuracy| format!(" {} of all answers are right.", percent(accuracy)));
            return format!("No threshold is recommended.{}", accuracy.unwrap_or_default());
        };
        let status = match self.check.as_ref().map(|check| check.status) {
            None => "",
            Some(CheckStatus::Holds) => "The policy holds. ",
            Some(CheckStatus::Unclear) => "These rows cannot tell whether the policy holds. ",
            Some(CheckStatus::Broken) => "The policy no longer holds. ",
        };
        let (decided, right) = (recommended.held_out.decided, recommended.held_out.right);
        if decided.count == 0 {
            return format!("{status}No row is decided automatically.");
        }
        format!(
            "{status}{} of rows are decided automatically, and {} of those are right ({}).",
            decided.roughly(),
            right.roughly(),
            right.rough_interval()
        )
    }

    /// What was asked for, and then what follows from the rows.
    pub(super) fn advice(&self) -> Vec<String> {
        let positive =
            self.positive.iter().map(|name| format!("To accept a row is to say that it is {}.", quoted(name)));
        let findings = self.check.iter().flat_map(|check| check.findings.iter().cloned());
        let thresholds = self.recommended.iter().map(|recommended| {
            let whose = if self.check.is_some() { "The policy" } else { "Recommended" };
            let reject = recommended.reject.as_ref().map(|reject| format!(", reject at {} or below", reject.at));
            let (accept_at, reject) = (recommended.all.threshold, reject.unwrap_or_default());
            format!("{whose}: accept at {accept_at} or above{reject}, and review the rest.")
        });
        positive.chain([self.target_in_words()]).chain(findings).chain(self.reason.clone()).chain(thresholds).collect()
    }

    fn target_in_words(&self) -> String {
        let Floors { min_precision, min_recall } = self.target;
        let wanted = if self.is_about_correctness() { "right answers" } else { "positive rows" };
        let floors = [
            min_precision.map(|floor| format!("at least {} of accepted rows are right", exact_percent(floor))),
            min_recall.map(|floor| format!("at least {} of {wanted} are accepted", exact_percent(floor))),
        ];
        match floors.into_iter().flatten().collect::<Vec<_>>().join(", and ") {
            none if none.is_empty() => "Target: the best balance of wrong accepts and misses (F1).".to_owned(),
            floors => format!("Target: {floors}."),
        }
    }

    /// A policy keeps these lines as its evidence, and `check` reads them back.
    pub(super) fn rates(&self) -> Vec<String> {
        let Some(recommended) = &self.recommended else { return Vec::new() };
        let (held, which) = (&recommended.held_out, if self.check.is_some() { "" } else { " held-out" });
        let mut lines = vec![
            format!("On {}{which} rows, with 95% intervals:", held.rows),
            format!("precision {}", held.precision),
            format!("recall {}", held.recall),
        ];
        lines.extend(recommended.reject.iter().map(|reject| format!("rightly rejected {}", reject.correct)));
        lines.push(format!("left for review {}", held.review));
        lines
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let figures: Vec<_> = self.figures().into_iter().map(|(name, value)| format!("{name} {value}")).collect();
        writeln!(to, "{}\n{}\n\n{}", plain(&self.row_counts()), figures.join(". "), self.finding())?;
        self.advice().iter().try_for_each(|line| writeln!(to, "{}", plain(line)))?;
        self.rates().iter().try_for_each(|line| writeln!(to, "  {line}"))?;
        self.notes.iter().try_for_each(|note| writeln!(to, "Note: {}", plain(note)))?;
        let matrix = Some(self.matrix()).filter(|matrix| matrix.columns.len() <= MOST_COLUMNS_PRINTED);
        let tables =
            [self.confused_pairs(), matrix.unwrap_or_default(), self.worst_misses(), self.by_answer(), self.sweep()];
        tables.iter().try_for_each(|table| table.fmt(to))
    }
}
