//! Which rows are kept, and in what order.

use std::collections::BinaryHeap;

use super::Options;
use crate::protocol::answer::Answer;
use crate::protocol::error::{Error, Result};
use crate::protocol::number::rounded;
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::quoted;
use crate::workflows::policy::Measure;
use crate::workflows::rows::is_same_name;

/// The number that `min`, `max` and `top` go by.
pub(super) struct Criterion {
    position: usize,
    /// `None` for a score, whose own value is used.
    measure: Option<Measure>,
}

impl Criterion {
    /// `None` if every row is kept.
    pub fn new(options: &Options, questions: &[Question]) -> Result<Option<Self>> {
        if options.min.or(options.max).is_none() && options.top.is_none() {
            return match options.by {
                Some(_) => Err(Error::invalid_input("\"by\" does nothing alone. Add min, max or top.")),
                None => Ok(None),
            };
        }
        let by = options.by.as_deref();
        let named = |id: &str| questions.iter().position(|question| question.id == id);
        let split = by.and_then(|by| by.split_once('=')).and_then(|(id, outcome)| Some((named(id)?, Some(outcome))));
        let only = (questions.len() == 1).then_some((0, by));
        let Some((position, outcome)) = by.and_then(named).map(|position| (position, None)).or(split).or(only) else {
            let ids: Vec<_> = questions.iter().map(|question| quoted(&question.id)).collect();
            return Err(Error::invalid_input(format!("Say with \"by\" which question counts: {}.", ids.join(", "))));
        };
        let question = &questions[position];
        let (measure, highest) = match (&question.kind, outcome) {
            (_, Some(outcome)) => (Some(measure_of(question, outcome)?), 1.0),
            (Kind::Score(levels), None) => (None, (levels.len() - 1) as f64),
            (Kind::Choice(_), None) => (Some(Measure::Leader), 1.0),
            (_, None) => (Some(Measure::Yes), 1.0),
        };
        if options.min.unwrap_or(0.0) > options.max.unwrap_or(highest) || options.max.is_some_and(|max| max > highest) {
            return Err(Error::invalid_input(format!("min and max must lie from 0 to {highest}, with min the lower.")));
        }
        Ok(Some(Self { position, measure }))
    }

    pub fn of(&self, answers: &[Answer]) -> Option<f64> {
        match (answers.get(self.position)?, self.measure) {
            (Answer::Score { score, .. }, None) => Some(*score),
            (answer, measure) => measure?.of(answer),
        }
    }
}

/// The position of the option or level that a person has named. A level also goes by its number, counted from 0,
/// unless levels are numbers themselves.
pub fn position_of(kind: &Kind, name: &str) -> Option<usize> {
    position_by_name(kind, name).or_else(|| {
        let (Kind::Score(levels), Some(number)) = (kind, as_number(name)) else { return None };
        let are_words = levels.iter().all(|level| as_number(&level.to_text()).is_none());
        (0..levels.len()).find(|&level| are_words && level as f64 == number)
    })
}

/// The position of the option or level whose own name this is.
pub fn position_by_name(kind: &Kind, name: &str) -> Option<usize> {
    let find = |is_match: fn(&str, &str) -> bool| match kind {
        Kind::Choice(options) => options.iter().position(|option| is_match(&option.label, name)),
        Kind::Score(levels) => levels.iter().position(|level| is_match(&level.to_text(), name)),
        Kind::Noul { .. } | Kind::Box => None,
    };
    let by_value = || {
        let (Kind::Score(levels), Some(number)) = (kind, as_number(name)) else { return None };
        levels.iter().position(|level| as_number(&level.to_text()) == Some(number))
    };
    find(|own, name| own == name).or_else(|| find(is_same_name)).or_else(by_value)
}

fn as_number(text: &str) -> Option<f64> {
    text.trim().parse().ok()
}

/// The probability of an option, or of a level and those above it.
pub fn measure_of(question: &Question, outcome: &str) -> Result<Measure> {
    match (position_of(&question.kind, outcome), &question.kind) {
        (Some(level), Kind::Score(_)) => Ok(Measure::AtLeast(level)),
        (Some(position), _) => Ok(Measure::Option(position)),
        (None, _) => Err(Error::invalid_input(format!(
            "{} is not an option or a level of the question {}.",
            quoted(outcome),
            quoted(&question.id)
        ))),
    }
}

/// The probability of the answer that was given.
pub(super) fn certainty(answer: &Answer) -> f64 {
    match answer.noul() {
        Some(yes) => rounded(yes.max(1.0 - yes)),
        None => Measure::Leader.of(answer).unwrap_or(0.0),
    }
}

/// The lines with the highest values, with ties in the order in which they came.
pub(super) struct Ranking {
    most: usize,
    offered: u32,
    /// The lowest-ranked line is on top, so that it is the one to be dropped.
    kept: BinaryHeap<((u64, u32), String)>,
}

impl Ranking {
    pub fn new(most: usize) -> Self {
        Self { most, offered: 0, kept: BinaryHeap::new() }
    }

    /// `value` is not negative, so its bits order as it does.
    pub fn offer(&mut self, value: f64, line: &dyn Fn() -> String) {
        self.offered += 1;
        let rank = (!value.abs().to_bits(), self.offered);
        if self.kept.len() == self.most {
            if self.kept.peek().is_none_or(|(last, _)| *last < rank) {
                return;
            }
            self.kept.pop();
        }
        self.kept.push((rank, line()));
    }

    pub fn into_lines(self) -> impl Iterator<Item = String> {
        self.kept.into_sorted_vec().into_iter().map(|(_, line)| line)
    }
}
