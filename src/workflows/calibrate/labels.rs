//! Labels and scores as people and spreadsheets spell them.

use std::borrow::Cow;

use crate::protocol::error::{Error, Result};
use crate::protocol::question::Kind;
use crate::protocol::text::quoted;
use crate::workflows::map::{no_such_column, position_of};
use crate::workflows::rows::{Field, Row, is_same_name};

pub(super) const LABEL_COLUMNS: [&str; 6] = ["label", "truth", "expected", "actual", "gold", "y_true"];
pub(super) const SCORE_COLUMNS: [&str; 5] = ["score", "probability", "prob", "y_score", "y_prob"];
/// With the words for TRUE and FALSE that Excel writes in its commonest other languages.
const YES: [&str; 13] =
    ["1", "true", "yes", "y", "t", "positive", "wahr", "vrai", "verdadero", "ja", "oui", "sí", "是"];
const NO: [&str; 13] = ["0", "false", "no", "n", "f", "negative", "falsch", "faux", "falso", "nein", "non", "-1", "否"];

/// The row's own spelling of the column that was named with `flag`, or else of the first usual one that it has.
pub(super) fn find_column(source: &str, row: &Row, given: Option<&str>, usual: &[&str], flag: &str) -> Result<String> {
    let names = given.as_ref().map_or(usual, std::slice::from_ref);
    let name = names.iter().find(|name| row.field(name).is_some()).ok_or_else(|| {
        let error = no_such_column(source, names[0], &mut row.fields().map(|(name, _)| name));
        Error::invalid_input(format!("{} {flag}", error.message))
    })?;
    let mut own = row.fields().map(|(own, _)| own);
    Ok(own.clone().find(|own| own == name).or(own.find(|own| is_same_name(own, name))).unwrap_or(name).to_owned())
}

fn is_missing(text: &str) -> bool {
    matches!(text.trim(), "" | "NA" | "N/A" | "n/a" | "#N/A" | "NaN" | "nan")
}

/// Takes a decimal comma and a percent sign.
fn number(text: &str) -> Option<f64> {
    let spelled = || match text.trim().replace('−', "-").replace(',', ".") {
        share if share.ends_with('%') => format!("{}e-2", share.trim_end_matches('%').trim_end()).parse().ok(),
        plain => plain.parse().ok(),
    };
    text.parse().ok().or_else(spelled).filter(|number: &f64| number.is_finite())
}

/// `None` if the row has none.
pub(super) fn score(row: &Row, column: &str) -> Result<Option<f64>> {
    let text = row.field(column).map(Field::text).unwrap_or_default();
    match number(&text) {
        None if !is_missing(&text) => {
            Err(Error::invalid_input(format!("{}: The score {} is not a number.", row.place(), quoted(&text))))
        }
        score => Ok(score),
    }
}

/// What the labels of a file stand for.
#[derive(Clone, Copy)]
pub(super) enum Labels<'a> {
    YesOrNo,
    /// This one means yes, and any other no.
    Positive(&'a str),
    /// The options of a choice, or the levels of a score.
    Classes(&'a Kind),
}

/// What has come up among the labels, since some mistakes show only in the whole of them.
#[derive(Default)]
pub(super) struct Seen {
    lowest: bool,
    higher: bool,
    minus_one: bool,
    level_number: bool,
}

impl Labels<'_> {
    /// `None` if the row has none. "N/A" can be an option.
    pub fn text<'r>(self, row: &'r Row, column: &str) -> Option<Cow<'r, str>> {
        row.field(column).map(Field::text).filter(|text| {
            !is_missing(text) || matches!(self, Self::Classes(kind) if position_of(kind, text).is_some())
        })
    }

    /// The position of the option or level, or else 1 for yes.
    pub fn read(self, row: &Row, text: &str, seen: &mut Seen) -> Result<usize> {
        let (truth, complaint) = match self {
            Self::YesOrNo => (
                yes_or_no(text.trim()).map(usize::from),
                "is neither yes nor no. Correct it, or name the label that means yes with --positive",
            ),
            Self::Positive(positive) => (Some(is_same_name(text, positive).into()), ""),
            Self::Classes(kind @ Kind::Score(_)) => {
                (position_of(kind, text), "is not one of the question's levels, or their numbers counted from 0")
            }
            Self::Classes(kind) => (position_of(kind, text), "is not one of the question's options"),
        };
        let truth = truth.ok_or_else(|| {
            Error::invalid_input(format!("{}: The label {} {complaint}.", row.place(), quoted(text.trim())))
        })?;
        match self {
            Self::YesOrNo if text.trim() == "-1" => seen.minus_one = true,
            _ if truth == 0 => seen.lowest = true,
            Self::Classes(Kind::Score(levels)) => {
                seen.level_number |= number(text).is_some() && number(&levels[truth].to_text()).is_none();
            }
            _ => seen.higher = true,
        }
        Ok(truth)
    }

    pub fn check(self, seen: &Seen) -> Result<()> {
        Err(Error::invalid_input(match self {
            Self::YesOrNo if seen.minus_one && seen.lowest => "Some labels are -1 and others are 0 or no. Empty the \
                 ones that mean unlabelled, or name the label that means yes with --positive."
                .to_owned(),
            Self::Positive(positive) if !seen.higher => {
                format!("No row has the label {}. Check --positive.", quoted(positive))
            }
            Self::Classes(_) if seen.level_number && !seen.lowest => "The labels are numbers and none is 0, so they \
                 may count from 1. Levels count from 0. Write each level's text instead."
                .to_owned(),
            _ => return Ok(()),
        }))
    }
}

fn yes_or_no(word: &str) -> Option<bool> {
    let by_word = YES.iter().zip(NO).find_map(|(yes, no)| {
        [(*yes, true), (no, false)]
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(word))
            .map(|(_, label)| label)
    });
    by_word.or_else(|| number(word).filter(|&number| number == 0.0 || number == 1.0).map(|number| number == 1.0))
}
