//! A calibration in words and tables, which the terminal and the HTML report both show.

use std::fmt;

use super::{Calibration, Miss, Rate, SweepRow};
use crate::protocol::text::{further_counts, plain, shortened, table};

const SWEEP_SHOWN: usize = 21;

/// A share that is near 0 or 1 is never rounded to 0% or 100%.
pub(super) fn percent(share: f64) -> String {
    let is_between = share > 1e-9 && share < 1.0 - 1e-9;
    format!("{}%", (if is_between { share.clamp(0.001, 0.999) } else { share } * 1e3).round() / 10.0)
}

fn percent_or_dash(share: Option<f64>) -> String {
    share.map_or("-".to_owned(), percent)
}

/// Long scores are cut, and short ones keep two decimals so that they line up.
fn short(score: f64) -> String {
    if (score * 100.0).round() / 100.0 == score { format!("{score:.2}") } else { format!("{score:.4}") }
}

impl fmt::Display for Rate {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, of, value, low, high } = *self;
        write!(to, "{} ({count} of {of}; {} to {})", percent_or_dash(value), percent(low), percent(high))
    }
}

/// A heading, an `l` or `r` for each column, and rows of which the first names the columns.
pub(super) type Table = (&'static str, &'static str, Vec<Vec<String>>);

impl Calibration {
    pub(super) fn counts(&self) -> String {
        let (yes, no) = if self.accuracy.is_some() { ("right", "wrong") } else { ("positives", "negatives") };
        let mut line = format!("{} scored, {} {yes}, {} {no}", self.scored, self.positives, self.negatives);
        line += &further_counts(&[(self.errors, "errors"), (self.unlabelled, "without a label")]);
        line.extend(self.model.iter().map(|model| format!(", by {}", plain(model))));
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

    pub fn headline(&self) -> String {
        self.advice().0
    }

    /// A headline, and the lines that back it.
    pub(super) fn advice(&self) -> (String, Vec<String>) {
        let Some(recommended) = &self.recommended else {
            return (
                "No threshold is recommended.".to_owned(),
                self.reason.iter().map(|why| plain(why).into()).collect(),
            );
        };
        let (held, accept_at) = (&recommended.held_out, recommended.all.threshold);
        let reject = recommended.reject.as_ref();
        let rejecting = reject.map_or(String::new(), |reject| format!(", reject at {} or below", reject.at));
        let mut lines = vec![
            format!("On {} held-out rows, with 95% intervals:", held.rows),
            format!("precision {}", held.precision),
            format!("recall {}", held.recall),
        ];
        lines.extend(reject.map(|reject| format!("rightly rejected {}", reject.correct)));
        lines.push(format!("left for review {}", held.review));
        (format!("Recommended: accept at {accept_at} or above{rejecting}, and review the rest."), lines)
    }

    pub(super) fn tables(&self) -> Vec<Table> {
        let headed = |names: &[&str], rows: &mut dyn Iterator<Item = Vec<String>>| {
            [names.iter().map(|&name| name.to_owned()).collect()].into_iter().chain(rows).collect()
        };
        let sweep_row = |row: &SweepRow| {
            let counts = [row.flagged, row.tp, row.fp, row.missed, row.tn].map(|count| count.to_string());
            let shares = [row.precision, row.recall, Some(row.f1)].map(percent_or_dash);
            [&[short(row.threshold)][..], &counts, &shares].concat()
        };
        let miss_row = |miss: &Miss| {
            let label = miss.detail.as_deref().unwrap_or(if miss.label { "labelled yes" } else { "labelled no" });
            vec![
                miss.row.to_string(),
                shortened(miss.id.as_deref().unwrap_or(""), 40),
                short(miss.score),
                shortened(label, 80),
            ]
        };
        let mut classes = self.classes.iter().filter(|class| class.labelled + class.answered > 0).map(|class| {
            let share = |of| percent_or_dash(Rate::new(class.correct, of).value);
            vec![shortened(&class.name, 40), class.labelled.to_string(), share(class.answered), share(class.labelled)]
        });
        // Counted from the highest threshold, where a model that often answers 1 has most of its rows.
        let step = self.rows.len().div_ceil(SWEEP_SHOWN).max(1);
        let mut sweep = self.rows.rchunks(step).rev().filter_map(<[_]>::last).map(sweep_row);
        let sweep_names = ["threshold", "flagged", "TP", "FP", "FN", "TN", "precision", "recall", "F1"];
        let mut tables: Vec<Table> = vec![
            ("Thresholds, on all rows", "rrrrrrrrr", headed(&sweep_names, &mut sweep)),
            ("By answer", "lrrr", headed(&["answer", "labelled", "precision", "recall"], &mut classes)),
            ("Worst misses", "rlrl", headed(&["row", "id", "score", "mistake"], &mut self.worst.iter().map(miss_row))),
        ];
        tables.retain(|(_, _, rows)| rows.len() > 1);
        tables
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (headline, details) = self.advice();
        writeln!(to, "{}: {}", plain(&self.name), self.counts())?;
        let figures: Vec<_> = self.figures().into_iter().map(|(name, value)| format!("{name} {value}")).collect();
        writeln!(to, "{}\n\n{headline}", figures.join(". "))?;
        details.iter().try_for_each(|line| writeln!(to, "  {line}"))?;
        self.tables()
            .iter()
            .try_for_each(|(heading, alignment, rows)| write!(to, "\n{heading}\n{}", table(alignment, rows)))
    }
}
