//! What the thresholds do to the rows: which they get wrong, and which classes they confuse.

use std::collections::BTreeMap;

use super::ranked::{Ranked, Sample};
use super::{Confusion, Miss, Trial};
use crate::protocol::answer::Answer;
use crate::workflows::policy::{Measure, Thresholds, Verdict};

const WORST_SHOWN: usize = 10;
const MISSES_LISTED: usize = 100;

pub(super) struct Mistakes<'a> {
    pub trial: Trial<'a>,
    pub ranked: &'a Ranked,
    pub thresholds: Thresholds,
}

impl Mistakes<'_> {
    /// The rows with this label and verdict, the one whose score is furthest from its label first.
    fn rows(&self, label: bool, verdict: Verdict, most: usize) -> Vec<&Sample> {
        let is_wanted = |sample: &&Sample| sample.label == label && sample.verdict(self.thresholds) == verdict;
        let found = self.ranked.samples.iter().filter(is_wanted);
        if label { found.rev().take(most).collect() } else { found.take(most).collect() }
    }

    /// The positives that are not accepted, and the negatives that are.
    pub fn missed_and_flagged(&self) -> (Vec<Miss>, Vec<Miss>) {
        let listed = |rows: Vec<&Sample>| rows.into_iter().take(MISSES_LISTED).map(|row| self.miss(row)).collect();
        let missed = [Verdict::Reject, Verdict::Review].map(|verdict| self.rows(true, verdict, MISSES_LISTED));
        (listed(missed.concat()), listed(self.rows(false, Verdict::Accept, MISSES_LISTED)))
    }

    /// Mistakes that nobody would see come first, with room for both kinds. Then come those that a review would catch.
    pub fn worst(&self) -> Vec<Miss> {
        let mut worst = self.rows(false, Verdict::Accept, WORST_SHOWN);
        let rejected = self.rows(true, Verdict::Reject, WORST_SHOWN);
        worst.truncate(WORST_SHOWN - rejected.len().min(WORST_SHOWN / 2));
        worst.extend(rejected);
        worst.extend(self.rows(!self.trial.is_about_correctness(), Verdict::Review, WORST_SHOWN));
        worst.into_iter().take(WORST_SHOWN).map(|sample| self.miss(sample)).collect()
    }

    /// The positions of a row's label, and of its answer if that is what is judged.
    fn classes_of(&self, sample: &Sample) -> (usize, Option<usize>) {
        let position = sample.position as usize;
        let answer = self.trial.answer(position).filter(|_| self.trial.is_about_correctness());
        (self.trial.labelled.examples[position].truth, answer.and_then(Answer::leader))
    }

    fn miss(&self, sample: &Sample) -> Miss {
        let (labelled, (truth, leader)) = (self.trial.labelled, self.classes_of(sample));
        let detail = match (leader, self.trial.measure) {
            (Some(leader), _) => {
                Some(format!("answered {}, labelled {}", labelled.classes[leader], labelled.classes[truth]))
            }
            (None, Measure::Yes | Measure::Leader) => None,
            (None, _) => Some(format!("labelled {}", labelled.classes[truth])),
        };
        Miss {
            name: labelled.name_of(&labelled.examples[sample.position as usize]),
            label: sample.label,
            score: sample.score,
            verdict: sample.verdict(self.thresholds),
            detail,
        }
    }

    pub fn confusion(&self) -> Vec<Confusion> {
        let name = |class: usize| self.trial.labelled.classes[class].clone();
        let mut cells = BTreeMap::new();
        for sample in &self.ranked.samples {
            let (truth, leader) = self.classes_of(sample);
            let cell = cells.entry((truth, leader)).or_insert_with(|| Confusion {
                labelled: name(truth),
                answered: leader.map(name),
                is_positive: sample.label,
                ..Confusion::default()
            });
            match sample.verdict(self.thresholds) {
                Verdict::Accept => cell.accept += 1,
                Verdict::Review => cell.review += 1,
                Verdict::Reject => cell.reject += 1,
            }
        }
        cells.into_values().collect()
    }
}
