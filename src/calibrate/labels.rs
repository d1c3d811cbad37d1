//! Labels and scores as people and spreadsheets spell them.

use std::borrow::Cow;

use crate::error::{Error, Result, quoted};
use crate::map::{no_such_column, position_of};
use crate::question::Kind;
use crate::rows::{Field, Row, is_same_name};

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

/// `None` if it is empty or marks a missing value.
pub(super) fn cell<'a>(row: &'a Row, column: &str) -> Option<Cow<'a, str>> {
    row.field(column)
        .map(Field::text)
        .filter(|text| !matches!(text.trim(), "" | "NA" | "N/A" | "n/a" | "#N/A" | "NaN" | "nan"))
}

/// Takes a decimal comma and a percent sign.
fn number(text: &str) -> Option<f64> {
    let spelled = || match text.trim().replace('−', "-").replace(',', ".") {
        share if share.ends_with('%') => format!("{}e-2", share.trim_end_matches('%').trim_end()).parse().ok(),
        plain => plain.parse().ok(),
    };
    text.parse().ok().or_else(spelled).filter(|number: &f64| number.is_finite())
}

pub(super) fn score(row: &Row, text: &str) -> Result<f64> {
    number(text)
        .ok_or_else(|| Error::invalid_input(format!("{}: The score {} is not a number.", row.place(), quoted(text))))
}

pub(super) fn yes_or_no(row: &Row, text: &str, positive: Option<&str>) -> Result<bool> {
    if let Some(positive) = positive {
        return Ok(is_same_name(text, positive));
    }
    let word = text.trim();
    let by_word = YES.iter().zip(NO).find_map(|(yes, no)| {
        [(*yes, true), (no, false)]
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(word))
            .map(|(_, label)| label)
    });
    by_word
        .or_else(|| number(word).filter(|&number| number == 0.0 || number == 1.0).map(|number| number == 1.0))
        .ok_or_else(|| {
            Error::invalid_input(format!(
                "{}: The label {} is neither yes nor no. Correct it, or name the label that means yes with --positive.",
                row.place(),
                quoted(word)
            ))
        })
}

pub(super) fn class(row: &Row, text: &str, kind: &Kind) -> Result<usize> {
    position_of(kind, text).ok_or_else(|| {
        let what = if matches!(kind, Kind::Score(_)) { "levels, or their numbers counted from 0" } else { "options" };
        Error::invalid_input(format!(
            "{}: The label {} is not one of the question's {what}.",
            row.place(),
            quoted(text)
        ))
    })
}
