//! Labels and scores as people and spreadsheets spell them.

use indexmap::IndexMap;

use crate::protocol::error::{Error, Result};
use crate::protocol::question::Kind;
use crate::protocol::text::quoted;
use crate::workflows::map::{position_by_name, position_of};
use crate::workflows::review::yes_or_no;
use crate::workflows::rows::{Field, Row, is_same_name};

/// A column of ids or texts, taken for labels by mistake, would otherwise fill the screen.
const MOST_LABELS_LISTED: usize = 40;
/// A label on a single row stands out only among at least this many rows for each such label.
const ROWS_PER_STRAY: u32 = 20;
const MOST_OPEN_CLASSES: usize = 1_000;

fn is_missing(text: &str) -> bool {
    let word = text.trim().trim_start_matches('?');
    word.chars().all(|mark| matches!(mark, '-' | '–' | '—'))
        || matches!(word, "NA" | "N/A" | "n/a" | "#N/A" | "NaN" | "nan" | "null" | "NULL")
}

/// Takes a decimal comma and a percent sign.
pub fn number(text: &str) -> Option<f64> {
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

/// Whether two labels differ only as "Spam." does from "spam", or "1.0" from "1".
pub fn is_same_label(first: &str, second: &str) -> bool {
    fn bare(label: &str) -> &str {
        label.trim().trim_end_matches(['.', ',', ';', '!', '。'])
    }
    match number(first).zip(number(second)) {
        Some((first, second)) => first == second,
        None => is_same_name(bare(first), bare(second)),
    }
}

/// What the labels of a file stand for.
#[derive(Clone, Copy)]
pub enum Labels<'a> {
    YesOrNo,
    /// This one means yes, and any other no.
    Positive(&'a str),
    /// The options of a choice, or the levels of a score.
    Classes(&'a Kind),
    /// There is no question, so each label is a class.
    Open,
}

pub(super) struct Uses {
    pub rows: u32,
    pub first_place: String,
}

/// Every label as it was spelled. They are read together, since some mistakes show only in the whole of them.
pub(super) type Spellings = IndexMap<String, Uses>;

pub(super) struct Meanings {
    /// For each spelling, the position of its class, or `None` if its rows are left out.
    pub truths: Vec<Option<usize>>,
    pub classes: Vec<String>,
    pub notes: Vec<String>,
}

impl<'a> Labels<'a> {
    pub fn yes_or(positive: Option<&'a str>) -> Self {
        positive.map_or(Self::YesOrNo, Self::Positive)
    }

    /// "N/A" can be an option, and "-" is the opposite of "+".
    pub(super) fn is_label(self, text: &str) -> bool {
        !is_missing(text)
            || match self {
                Self::Classes(kind) => position_of(kind, text).is_some(),
                Self::Positive(positive) => is_same_name(text, positive) || (positive, text.trim()) == ("+", "-"),
                Self::YesOrNo | Self::Open => false,
            }
    }

    /// Whether a person's label plainly answers the question, by the rule of `map`. A level's number does not.
    pub(super) fn fits_review(self, text: &str) -> bool {
        match self {
            Self::YesOrNo => yes_or_no(text).is_some(),
            Self::Positive(positive) => yes_or_no(text).is_some() || is_same_label(text, positive),
            Self::Classes(kind) => position_by_name(kind, text).is_some(),
            Self::Open => true,
        }
    }

    /// A review file asks for yes or no, whatever the other files call them.
    pub(super) fn respell_review<'t>(self, text: &'t str) -> &'t str
    where
        'a: 't,
    {
        match (self, yes_or_no(text)) {
            (Self::Positive(positive), Some(true)) if yes_or_no(positive).is_none() => positive,
            _ => text,
        }
    }

    pub(super) fn read(self, spellings: &Spellings) -> Result<Meanings> {
        match self {
            Self::YesOrNo => read_yes_or_no(spellings),
            Self::Positive(positive) => read_positive(spellings, positive),
            Self::Classes(kind) => read_classes(spellings, kind),
            Self::Open => read_open(spellings),
        }
    }
}

impl Meanings {
    /// No is class 0, and yes is class 1.
    pub fn binary_classes() -> Vec<String> {
        vec!["no".to_owned(), "yes".to_owned()]
    }

    /// Fails unless every spelling has a meaning.
    fn of_all(spellings: &Spellings, truths: Vec<Option<usize>>, classes: Vec<String>, fault: &str) -> Result<Self> {
        let unknown = listed(spellings, &|at| truths[at].is_none(), true);
        if unknown.is_empty() {
            return Ok(Self { truths, classes, notes: Vec::new() });
        }
        Err(Error::invalid_input(format!("Correct or empty the labels that are {fault}: {unknown}.")))
    }
}

/// The spellings at the positions that `is_wanted` picks, with their counts.
pub(super) fn listed(spellings: &Spellings, is_wanted: &dyn Fn(usize) -> bool, with_place: bool) -> String {
    let mut wanted = spellings.iter().enumerate().filter(|(at, _)| is_wanted(*at));
    let describe = |(_, (text, Uses { rows, first_place })): (usize, (&String, &Uses))| match (rows, with_place) {
        (1, true) => format!("{} (1 row: {first_place})", quoted(text)),
        (_, true) => format!("{} ({rows} rows, from {first_place})", quoted(text)),
        _ => format!("{} ({rows})", quoted(text)),
    };
    let mut shown: Vec<_> = wanted.by_ref().take(MOST_LABELS_LISTED).map(describe).collect();
    shown.extend(Some(wanted.count()).filter(|&more| more > 0).map(|more| format!("and {more} more")));
    shown.join(", ")
}

fn read_yes_or_no(spellings: &Spellings) -> Result<Meanings> {
    let truth = |text: &String| yes_or_no(text).or((text == "-1").then_some(false)).map(usize::from);
    let fault = "neither yes nor no, or name the one that means yes with --positive";
    let meanings =
        Meanings::of_all(spellings, spellings.keys().map(truth).collect(), Meanings::binary_classes(), fault)?;
    if spellings.contains_key("-1") && spellings.keys().any(|text| yes_or_no(text) == Some(false)) {
        return Err(Error::invalid_input(
            "Some labels are -1 and others are 0 or no. Empty the ones that mean unlabelled, or name the label that \
             means yes with --positive.",
        ));
    }
    Ok(meanings)
}

/// Any other label means no, unless it looks like a slip or the total under a column.
fn read_positive(spellings: &Spellings, positive: &str) -> Result<Meanings> {
    let is_positive = |text: &str| {
        is_same_label(text, positive) || yes_or_no(text).is_some_and(|yes| yes_or_no(positive) == Some(yes))
    };
    if !spellings.keys().any(|text| is_positive(text)) {
        let all = listed(spellings, &|_| true, false);
        return Err(Error::invalid_input(format!(
            "No row has the label {}. Check --positive. The labels are {all}.",
            quoted(positive)
        )));
    }
    let others = || spellings.iter().filter(|(text, _)| !is_positive(text));
    let rows: u32 = spellings.values().map(|uses| uses.rows).sum();
    let lone = others().filter(|(_, uses)| uses.rows == 1).count();
    let do_lone_labels_stand_out = lone < others().count() && lone <= (rows / ROWS_PER_STRAY) as usize;
    let is_total = |text: &str| match number(text) {
        Some(total) => number(positive).is_none() && total != 0.0,
        None => ["total", "totals", "sum"].iter().any(|word| is_same_label(text, word)),
    };
    let is_stray = |text: &str, uses: &Uses| {
        uses.rows == 1 && yes_or_no(text) != Some(false) && (do_lone_labels_stand_out || is_total(text))
    };
    let truth =
        |(text, uses): (&String, &Uses)| if is_positive(text) { Some(1) } else { (!is_stray(text, uses)).then_some(0) };
    let truths: Vec<_> = spellings.iter().map(truth).collect();

    let mut notes = Vec::new();
    if truths.iter().filter(|&&truth| truth == Some(0)).count() > 1 {
        notes.push(format!("Counted as no: {}.", listed(spellings, &|at| truths[at] == Some(0), false)));
    }
    if truths.contains(&None) {
        let strays = listed(spellings, &|at| truths[at].is_none(), true);
        notes.push(format!("Left out, since each may be a slip or a total: {strays}."));
    }
    Ok(Meanings { truths, classes: Meanings::binary_classes(), notes })
}

/// The options of a choice, or the levels of a score.
pub fn class_names(kind: &Kind) -> Vec<String> {
    match kind {
        Kind::Choice(options) => options.iter().map(|option| option.label.clone()).collect(),
        Kind::Score(levels) => levels.iter().map(|level| level.to_text().into_owned()).collect(),
        Kind::Noul { .. } | Kind::Box => Meanings::binary_classes(),
    }
}

fn read_classes(spellings: &Spellings, kind: &Kind) -> Result<Meanings> {
    let is_score = matches!(kind, Kind::Score(_));
    let fault =
        if is_score { "not levels of the question, or their numbers from 0" } else { "not options of the question" };
    let truths = spellings.keys().map(|text| position_of(kind, text)).collect();
    let meanings = Meanings::of_all(spellings, truths, class_names(kind), fault)?;
    let is_level_number =
        |(text, truth): (&String, &usize)| number(text).is_some() && number(&meanings.classes[*truth]).is_none();
    let has_level_numbers = is_score && spellings.keys().zip(meanings.truths.iter().flatten()).any(is_level_number);
    if has_level_numbers && !meanings.truths.contains(&Some(0)) {
        return Err(Error::invalid_input(
            "The labels are numbers and none is 0, so they may count from 1. Levels count from 0. Write each level's \
             text instead.",
        ));
    }
    Ok(meanings)
}

fn read_open(spellings: &Spellings) -> Result<Meanings> {
    if spellings.len() > MOST_OPEN_CLASSES {
        return Err(Error::invalid_input(format!("There are {} different labels. Check --label.", spellings.len())));
    }
    let mut classes: Vec<String> = Vec::new();
    for text in spellings.keys() {
        if !classes.iter().any(|class| is_same_label(class, text)) {
            classes.push(text.clone());
        }
    }
    // JavaScript moves an object's whole-number keys to the front, in ascending order. Options in any other order would
    // not be the same question once a program had parsed their policy.
    classes
        .sort_by_key(|class| class.parse().ok().filter(|whole: &u32| whole.to_string() == *class).unwrap_or(u32::MAX));
    let truths = spellings.keys().map(|text| classes.iter().position(|class| is_same_label(class, text))).collect();
    Ok(Meanings { truths, classes, notes: Vec::new() })
}
