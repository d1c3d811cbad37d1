//! The labels that people have given, which stand in for the model's answers.
//!
//! A label belongs to a question's id, so it outlasts new wording, options and models. It is for the row on which it was
//! given, and for any other with the same text to judge.

use std::collections::HashMap;
use std::fmt;

use super::journal::{Journal, Labelled};
use super::selection::position_by_name;
use crate::protocol::answer::Answer;
use crate::protocol::error::Result;
use crate::protocol::question::{Kind, Question};
use crate::workflows::review::{UNNAMED, wording_of, yes_or_no};
use crate::workflows::rows::Row;

/// Hashes of a row's cells, and of what is judged in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct RowKey {
    cells: u64,
    state: u64,
}

impl RowKey {
    pub fn of(row: &Row, state: &str) -> Self {
        let mut cells = blake3::Hasher::new();
        for (name, field) in row.fields() {
            cells.update(name.as_bytes()).update(b"\0").update(field.text().as_bytes()).update(b"\0");
        }
        Self { cells: first_bits(cells.finalize()), state: first_bits(blake3::hash(state.as_bytes())) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let both = u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32)?;
        Some(Self { cells: (both >> 64) as u64, state: both as u64 })
    }
}

impl fmt::Display for RowKey {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(to, "{:016x}{:016x}", self.cells, self.state)
    }
}

pub(super) fn first_bits(hash: blake3::Hash) -> u64 {
    u64::from_le_bytes(*hash.as_bytes().first_chunk().unwrap_or(&[0; 8]))
}

#[derive(Clone)]
pub(super) struct Label {
    /// As it was typed. It is empty once it has been taken back.
    pub text: String,
    /// The position of the option or level that it names, or 1 for yes. `None` if it fits none.
    pub position: Option<usize>,
}

impl Label {
    pub fn new(kind: &Kind, text: &str) -> Self {
        let position = match kind {
            Kind::Noul { .. } => yes_or_no(text).map(usize::from),
            // A level's number may count from 0 or from 1, and would mean another level once the levels change.
            _ => position_by_name(kind, text),
        };
        Self { text: text.to_owned(), position }
    }
}

/// What a row has for each question.
pub(super) struct RowLabels<'a>(pub Vec<Option<&'a Label>>);

impl RowLabels<'_> {
    pub fn position(&self, question: usize) -> Option<usize> {
        self.0.get(question).copied()??.position
    }

    /// Whether nothing is left for the model to answer.
    pub fn is_complete(&self) -> bool {
        (0..self.0.len()).all(|question| self.position(question).is_some())
    }

    pub fn count(&self) -> usize {
        self.0.iter().flatten().count()
    }

    pub fn unfit(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flatten().filter(|label| label.position.is_none()).map(|label| &*label.text)
    }
}

pub(super) struct Labels<'a> {
    pub questions: &'a [Question],
    /// As `wording_of` gives it.
    pub wording: String,
    /// By a hash from `RowKey` and the question's position. The latest label holds.
    by_cells: HashMap<(u64, usize), Label>,
    by_state: HashMap<(u64, usize), Label>,
    unsaved: Vec<Labelled>,
}

impl<'a> Labels<'a> {
    /// With `keeps_all`, labels for other wordings of the unnamed question are taken over.
    pub fn new(questions: &'a [Question], recorded: &[Labelled], keeps_all: bool) -> Self {
        let wording = wording_of(questions);
        let (by_cells, by_state) = Default::default();
        let mut labels = Self { questions, wording, by_cells, by_state, unsaved: Vec::new() };
        let placed = recorded.iter().filter_map(|entry| {
            let position = questions.iter().position(|question| question.id == entry.question)?;
            Some((RowKey::parse(&entry.row)?, position, entry))
        });
        let (own, others): (Vec<_>, _) = placed.partition(|(_, at, entry)| labels.is_worded(*at, &entry.wording));
        own.into_iter().for_each(|(key, position, entry)| labels.insert(key, position, &entry.label));
        for (key, position, entry) in others.into_iter().rev().filter(|_| keeps_all) {
            if !labels.by_cells.contains_key(&(key.cells, position)) {
                labels.give(key, position, &entry.label);
            }
        }
        labels
    }

    /// Whether a label that was given under this wording is for the question as it now stands.
    pub fn is_worded(&self, question: usize, wording: &str) -> bool {
        self.questions[question].id != UNNAMED || wording == self.wording
    }

    pub fn is_empty(&self) -> bool {
        self.by_cells.is_empty()
    }

    pub fn is_ascii(&self) -> bool {
        self.by_cells.values().all(|label| label.text.is_ascii())
    }

    /// Also gives a label that was taken back.
    pub fn latest(&self, key: RowKey, question: usize) -> Option<&Label> {
        self.by_cells.get(&(key.cells, question)).or_else(|| self.by_state.get(&(key.state, question)))
    }

    pub fn of(&self, key: Option<RowKey>) -> RowLabels<'_> {
        let label = |question| self.latest(key?, question).filter(|label| !label.text.is_empty());
        RowLabels((0..self.questions.len()).map(label).collect())
    }

    /// The label of this very row, if it has one that fits.
    pub fn standing(&self, key: RowKey, question: usize) -> Option<&Label> {
        self.by_cells.get(&(key.cells, question)).filter(|label| label.position.is_some())
    }

    /// An empty text takes a label back. Nothing lasts until `save`.
    pub fn give(&mut self, key: RowKey, question: usize, text: &str) {
        if self.by_cells.get(&(key.cells, question)).is_none_or(|known| known.text != text) {
            self.insert(key, question, text);
            let (question, wording) = (self.questions[question].id.clone(), self.wording.clone());
            self.unsaved.push(Labelled { row: key.to_string(), question, wording, label: text.to_owned() });
        }
    }

    fn insert(&mut self, key: RowKey, question: usize, text: &str) {
        let label = Label::new(&self.questions[question].kind, text);
        self.by_state.insert((key.state, question), label.clone());
        self.by_cells.insert((key.cells, question), label);
    }

    pub fn save(&mut self, journal: &mut Journal) -> Result<()> {
        journal.record_labels(std::mem::take(&mut self.unsaved))
    }
}

/// A label as an answer beyond doubt, by which rows are counted, filtered and ranked. Its numbers are never written.
pub(super) fn as_answer(kind: &Kind, position: usize) -> Answer {
    let only = |count: usize| (0..count).map(|at| f64::from(u8::from(at == position))).collect();
    match kind {
        Kind::Choice(options) => {
            Answer::Choice { chosen: position, confidence: 1.0, probabilities: only(options.len()) }
        }
        Kind::Score(levels) => {
            Answer::Score { score: position as f64, confidence: 1.0, probabilities: only(levels.len()) }
        }
        Kind::Noul { .. } | Kind::Box => Answer::Noul(position as f64),
    }
}

/// What a person may give as a label, by position.
pub(super) fn choices(kind: &Kind) -> Vec<String> {
    match kind {
        Kind::Choice(options) => options.iter().map(|option| option.label.clone()).collect(),
        Kind::Score(levels) => levels.iter().map(|level| level.to_text().into_owned()).collect(),
        Kind::Noul { .. } | Kind::Box => vec!["no".to_owned(), "yes".to_owned()],
    }
}
