//! A calibration's tables. Each is drawn at the recommended thresholds, and says so.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::{Calibration, Confusion, Miss, SweepRow};
use crate::protocol::text::shortened;
use crate::workflows::policy::Verdict;
use crate::workflows::rate::{percent_or_dash, ratio};
use crate::workflows::report::{Cell, Table, Tone};

const SWEEP_SHOWN: usize = 21;
const PAIRS_SHOWN: usize = 8;
/// A larger matrix cannot be read, so it keeps the options with the most mistakes.
const MOST_IN_MATRIX: usize = 12;
const LONGEST_NAME: usize = 60;

/// Writes scores with just enough decimals to tell them apart from each other, and from 0 and 1.
fn score_writer(scores: impl Iterator<Item = f64>) -> impl Fn(f64) -> String {
    let mut scores: Vec<_> = scores.chain([0.0, 1.0]).collect();
    scores.sort_by(f64::total_cmp);
    scores.dedup();
    let are_apart = |decimals: &usize| {
        let written: Vec<_> = scores.iter().map(|score| format!("{score:.*}", *decimals)).collect();
        let is_exact = || written.iter().zip(&scores).all(|(text, &score)| text.parse() == Ok(score));
        if *decimals < 4 { is_exact() } else { written.windows(2).all(|pair| pair[0] != pair[1]) }
    };
    let decimals = (2..=12).find(are_apart);
    move |score| decimals.map_or_else(|| format!("{score:?}"), |decimals| format!("{score:.decimals$}"))
}

fn name_cell(name: &str) -> Cell {
    Cell::of(shortened(name, LONGEST_NAME))
}

impl Confusion {
    fn rows(&self) -> u32 {
        self.accept + self.review + self.reject
    }

    fn is_answered(&self, name: &str) -> bool {
        self.answered.as_deref() == Some(name)
    }
}

impl Calibration {
    /// What the thresholds are called where they are marked.
    pub(super) fn mark(&self) -> &'static str {
        if self.check.is_some() { "the policy's" } else { "recommended" }
    }

    fn caption(&self) -> String {
        let rows = format!("All {} rows", self.scored);
        match &self.recommended {
            Some(recommended) => {
                let reject = recommended.reject.as_ref().map(|reject| format!(" and rejecting at {}", reject.at));
                format!("{rows}, accepting at {}{} ({}).", self.judged_at, reject.unwrap_or_default(), self.mark())
            }
            None if self.is_about_correctness() => format!("{rows}, if every answer were accepted."),
            None => format!("{rows}, if they were split at {}.", self.judged_at),
        }
    }

    fn total(&self, count: impl Fn(&Confusion) -> Option<u32>) -> u32 {
        self.confusion.iter().filter_map(count).sum()
    }

    pub(super) fn confused_pairs(&self) -> Table {
        let mut pairs: Vec<_> =
            self.confusion.iter().filter(|cell| cell.answered.is_some() && !cell.is_positive).collect();
        pairs.sort_by_key(|cell| Reverse((cell.rows(), cell.accept)));
        let row = |cell: &Confusion| {
            let names = [&cell.labelled, cell.answered.as_deref().unwrap_or("")].map(name_cell);
            names.into_iter().chain([Cell::of(cell.rows()), Cell::count(cell.accept, Tone::Wrong)]).collect()
        };
        Table::new("Most confused", &self.caption(), &["labelled", "answered", "rows", "accepted"], "llrr")
            .with_rows(pairs.into_iter().take(PAIRS_SHOWN).map(row))
    }

    pub(super) fn matrix(&self) -> Table {
        if self.confusion.iter().any(|cell| cell.answered.is_some()) {
            return self.matrix_of_answers();
        }
        let row = |cell: &Confusion| {
            let (accepted, rejected) =
                if cell.is_positive { (Tone::Right, Tone::Wrong) } else { (Tone::Wrong, Tone::Right) };
            let counts = [(cell.accept, accepted), (cell.review, Tone::Plain), (cell.reject, rejected)];
            [name_cell(&cell.labelled)]
                .into_iter()
                .chain(counts.map(|(count, tone)| Cell::count(count, tone)))
                .collect()
        };
        let mut cells: Vec<_> = self.confusion.iter().collect();
        cells.sort_by_key(|cell| Reverse((cell.is_positive, cell.accept)));
        Table::new("Confusion matrix", &self.caption(), &["labelled", "accepted", "to review", "rejected"], "lrrr")
            .with_rows(cells.into_iter().map(row))
    }

    fn matrix_of_answers(&self) -> Table {
        let used = self.classes.iter().filter(|class| class.labelled + class.answered > 0);
        let mut mistakes: IndexMap<_, _> =
            used.map(|class| (&*class.name, class.labelled + class.answered - 2 * class.correct)).collect();
        let mut caption = self.caption() + " A column holds the accepted rows with that answer.";
        let is_cut = mistakes.len() > MOST_IN_MATRIX;
        if is_cut {
            caption +=
                &format!(" These are the {MOST_IN_MATRIX} of {} options with the most mistakes.", mistakes.len());
            mistakes.sort_by_key(|_, count| Reverse(*count));
            mistakes.truncate(MOST_IN_MATRIX);
        }
        let row = |&label: &&str| {
            let sum =
                |count: &dyn Fn(&Confusion) -> u32| self.total(|cell| (cell.labelled == label).then(|| count(cell)));
            let accepted = |&answer: &&str| {
                let count = sum(&|cell| if cell.is_answered(answer) { cell.accept } else { 0 });
                Cell::count(count, if answer == label { Tone::Right } else { Tone::Wrong })
            };
            let is_shown = |cell: &Confusion| mistakes.keys().any(|name| cell.is_answered(name));
            let others =
                is_cut.then(|| Cell::count(sum(&|cell| if is_shown(cell) { 0 } else { cell.accept }), Tone::Wrong));
            let review = Cell::of(sum(&|cell| cell.review));
            [name_cell(label)].into_iter().chain(mistakes.keys().map(accepted)).chain(others).chain([review]).collect()
        };
        let mut table = Table::new("Confusion matrix", &caption, &["labelled"], "l");
        let names = mistakes.keys().copied().chain(is_cut.then_some("others")).chain(["to review"]);
        table.columns.extend(names.map(|name| (shortened(name, LONGEST_NAME), 'r')));
        table.with_rows(mistakes.keys().map(row))
    }

    pub(super) fn worst_misses(&self) -> Table {
        let write = score_writer(self.worst.iter().map(|miss| miss.score).chain([self.judged_at]));
        let row = |miss: &Miss| {
            let outcome = match miss.verdict {
                Verdict::Accept => Cell::new("accepted", Tone::Wrong),
                Verdict::Reject => Cell::new("rejected", Tone::Wrong),
                Verdict::Review => Cell::of("to review"),
            };
            let label = miss.detail.as_deref().unwrap_or(if miss.label { "labelled yes" } else { "labelled no" });
            let rest =
                [Cell::of(write(miss.score)), outcome, Cell::of(shortened(label, 160)), Cell::of(&miss.name.text)];
            miss.name.cells().map(Cell::of).into_iter().chain(rest).collect()
        };
        let names = ["file", "row", "id", "score", "outcome", "mistake", "text"];
        Table::new("Worst misses", &self.caption(), &names, "lrlrllt").with_rows(self.worst.iter().map(row))
    }

    pub(super) fn by_answer(&self) -> Table {
        let used =
            self.classes.iter().filter(|class| self.is_about_correctness() && class.labelled + class.answered > 0);
        let rows = used.map(|class| {
            let accepted = self.total(|cell| cell.is_answered(&class.name).then_some(cell.accept));
            let right = self.total(|cell| (cell.is_positive && cell.labelled == class.name).then_some(cell.accept));
            let share = |of| Cell::of(percent_or_dash(ratio(right, of)));
            vec![
                name_cell(&class.name),
                Cell::of(class.labelled),
                Cell::of(accepted),
                share(accepted),
                share(class.labelled),
            ]
        });
        Table::new("By answer", &self.caption(), &["answer", "labelled", "accepted", "precision", "recall"], "lrrrr")
            .with_rows(rows)
    }

    pub(super) fn sweep(&self) -> Table {
        // Counted from the highest threshold, where a model that often answers 1 has most of its rows.
        let step = self.rows.len().div_ceil(SWEEP_SHOWN).max(1);
        let chosen = self.recommended.as_ref().map(|recommended| &recommended.all);
        let mut shown: Vec<_> = chosen.into_iter().chain(self.rows.rchunks(step).filter_map(<[_]>::last)).collect();
        shown.sort_by(|first, second| first.threshold.total_cmp(&second.threshold));
        shown.dedup_by_key(|row| row.threshold);

        let write = score_writer(shown.iter().map(|row| row.threshold));
        let row = |row: &&SweepRow| {
            let counts = [row.flagged, row.tp, row.fp, row.missed, row.tn].map(|count| count.to_string());
            let shares = [row.precision, row.recall, Some(row.f1)].map(percent_or_dash);
            let is_chosen = chosen.is_some_and(|chosen| chosen.threshold == row.threshold);
            let (tone, mark) = if is_chosen { (Tone::Marked, self.mark()) } else { (Tone::Plain, "") };
            let texts = [write(row.threshold)].into_iter().chain(counts).chain(shares).chain([mark.to_owned()]);
            texts.map(|text| Cell::new(text, tone)).collect()
        };
        let names = ["threshold", "flagged", "TP", "FP", "FN", "TN", "precision", "recall", "F1", ""];
        Table::new("Thresholds", &format!("All {} rows.", self.scored), &names, "rrrrrrrrrl")
            .with_rows(shown.iter().map(row))
    }
}
