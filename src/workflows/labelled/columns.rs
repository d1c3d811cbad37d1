//! Where one file keeps its labels, scores and texts.

use std::borrow::Cow;

use super::Labels;
use crate::protocol::error::{Error, Result};
use crate::protocol::text::quoted;
use crate::workflows::learned;
use crate::workflows::map::{Reading, no_such_column};
use crate::workflows::review::{self, Soundness, Stamp, Subject};
use crate::workflows::rows::{Field, Row, Source, is_same_name, joined_text};

pub const LABEL_COLUMNS: [&str; 6] = ["label", "truth", "expected", "actual", "gold", "y_true"];
const SCORE_COLUMNS: [&str; 5] = ["score", "probability", "prob", "y_score", "y_prob"];
/// Where nothing is judged, only a column that is plainly the text may show that two rows are copies.
pub const TEXT_COLUMNS: [&str; 4] = ["text", "body", "message", "content"];
const NAME_THE_LABEL: &str = "Name the one that holds the right answers with --label.";
const NAME_THE_SCORE: &str = "Name the scores with --score, or give a question with -q to have the rows judged.";

/// What is read from each row besides its label.
#[derive(Clone, Copy, PartialEq)]
pub enum Needs<'a> {
    TextToJudge,
    /// From this column, or else a usual one.
    Score(Option<&'a str>),
    Nothing,
}

pub struct Wanted<'a> {
    /// The column of labels, unless it is a usual one.
    pub label: Option<&'a str>,
    pub labels: Labels<'a>,
    /// Picks among the labels of a review file with several questions.
    pub question_id: &'a str,
    /// The questions at hand. If there are any, a person's label must have been given for one of them.
    pub subjects: Vec<Subject>,
    /// Takes a person's label whatever it was given for.
    pub keep_labels: bool,
    pub needs: Needs<'a>,
}

/// A row's label, as it is spelled.
pub(super) enum Given<'r> {
    /// In a column of the user's own.
    InColumn(Cow<'r, str>),
    /// By a person, in a review file or an output of ours.
    InReview(Cow<'r, str>),
}

pub(super) struct Columns {
    /// Absent from an output of ours whose only labels are a person's corrections.
    pub label: Option<String>,
    pub score: Option<String>,
    pub id: String,
    /// Empty for every field of each row but the label.
    pub judged: Vec<String>,
    pub is_our_output: bool,
    pub is_review: bool,
    /// Our JSON Lines keep the row's own fields under `input`.
    is_nested: bool,
}

/// What `look` first finds in a row. Rows of JSON name their own fields, so any of them may be the first to have one.
pub(super) fn find<T>(source: &Source<'_>, look: &dyn Fn(&Row) -> Option<T>) -> Result<Option<T>> {
    let mut reader = source.read()?;
    let has_header = reader.header().is_some();
    while let Some(row) = reader.next_row()? {
        let found = look(row);
        if found.is_some() || has_header && row.field(review::STAMP_COLUMN).is_none() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// The file's own spelling of the first of these columns that it has.
pub(super) fn find_column(source: &Source<'_>, names: &[&str]) -> Result<Option<String>> {
    find(source, &|row| {
        let name = names.iter().find(|name| row.field(name).is_some())?;
        let mut own = row.fields().map(|(own, _)| own);
        Some(own.clone().find(|own| own == name).or(own.find(|own| is_same_name(own, name))).unwrap_or(name).to_owned())
    })
}

/// Whether a model's answers are in this column, for an output that has no stamps to say so.
fn holds_answers(column: &str, names: &[String], question_id: &str) -> bool {
    let has = |name: &str| names.iter().any(|own| own == name);
    let id = column.trim_start_matches("jev_").trim_end_matches("_level");
    let is_question = id == "answer" || id == question_id || has(&format!("{id}_probability"));
    // Where the input had a column of that name, ours is the one with the prefix.
    let is_answer = is_question && !has(&format!("jev_{column}"));
    let is_of_input = column.split_once('.').is_some_and(|(outer, _)| is_same_name(outer, "input"));
    has("error") && (is_answer || id == "verdict") || is_json_output(names) && !is_of_input
}

/// The same, by the columns beside it, for an output in which a person has renamed or deleted some.
fn is_marked_as_answer(row: &Row, column: &str) -> bool {
    let cell = |id: &str, suffix: &str| row.field(&format!("{id}{suffix}")).map(Field::text);
    let is_answered = |id: &str| {
        cell(id, "_by").is_some_and(|by| by == review::PERSON || learned::is_name(&by) || by.starts_with("jev-"))
    };
    // An answer, or a score's level, is written just before its probability.
    let next = row.fields().map(|(name, _)| name).skip_while(|name| *name != column).nth(1);
    let is_renamed = next.and_then(|name| name.strip_suffix("_probability")).is_some_and(|id| {
        let is_score = |answer: &str| super::number(answer).is_some_and(|score| score.fract() != 0.0);
        let is_name_gone = cell(id, "").is_none_or(|answer| is_score(&answer) && cell(id, "_level").is_none());
        is_name_gone && (row.field("error").is_some() || is_answered(id))
    });
    let is_of_input = row.field(&format!("jev_{column}")).is_some();
    is_renamed || !is_of_input && is_answered(column.trim_end_matches("_level"))
}

fn is_json_output(names: &[String]) -> bool {
    matches!(names, [row, id, third, ..] if row == "row" && id == "id" && (third == "answers" || third == "error"))
}

/// What `map` judged to make this output of ours. The arguments are as for `Stamp::judged_columns`.
fn reviewed_columns(source: &Source<'_>, theirs: &[String], label: Option<&String>) -> Result<Vec<String>> {
    let look = |row: &Row| {
        let (stamp, mut soundness) = (Stamp::of(row)?, Soundness::default());
        soundness.add(&stamp, row);
        Some((soundness, stamp.judged_columns(row, theirs, label)))
    };
    let (soundness, judged) = find(source, &look)?.unwrap_or_default();
    // A column of labels that was renamed would otherwise be reported as one that a person added.
    soundness.check(&source.name)?;
    judged.filter(|columns| !columns.is_empty()).ok_or_else(|| {
        Error::invalid_input(format!(
            "The columns of {} are not those that were judged. Name what is judged with --column.",
            source.name
        ))
    })
}

impl Columns {
    pub fn of(source: &Source<'_>, reading: &Reading, wanted: &Wanted<'_>) -> Result<Self> {
        let names_in = |row: &Row| row.fields().map(|(name, _)| name.to_owned()).collect::<Vec<_>>();
        let names = find(source, &|row| Some(names_in(row)))?;
        let names = names.ok_or_else(|| Error::invalid_input(format!("{} has no labelled rows.", source.name)))?;
        let missing = |name: &str, advice: &str| {
            let error = no_such_column(&source.name, name, &mut names.iter().map(String::as_str));
            Error::invalid_input(format!("{} {advice}", error.message).trim_end())
        };
        let require = |names: &[&str], advice| find_column(source, names)?.ok_or_else(|| missing(names[0], advice));

        let stamped = |row: &Row| {
            let ours = names_in(row).into_iter().filter(|name| review::is_our_column(row, name));
            Stamp::of(row).map(|_| (ours.collect::<Vec<_>>(), review::is_from_review(row)))
        };
        let has_stamps = names.iter().any(|name| review::is_stamp_column(name));
        let (ours, is_review) = if has_stamps { find(source, &stamped)?.unwrap_or_default() } else { (vec![], false) };
        let is_nested = is_json_output(&names);
        let is_our_output = is_nested || !ours.is_empty();

        let label_names = wanted.label.as_ref().map_or(&LABEL_COLUMNS[..], std::slice::from_ref);
        let label = find_column(source, label_names)?;
        let is_marked = find(source, &|row| Some(label.as_ref().is_some_and(|label| is_marked_as_answer(row, label))))?
            == Some(true);
        let is_answer =
            |name: &String| is_marked || ours.contains(name) || holds_answers(name, &names, wanted.question_id);
        let label = match label {
            label if is_our_output => label.filter(|label| !is_answer(label)),
            Some(label) if is_answer(&label) => {
                return Err(Error::invalid_input(format!(
                    "In {}, {} holds a model's answers, which are not labels. {NAME_THE_LABEL}",
                    source.name,
                    quoted(&label)
                )));
            }
            label => Some(label.ok_or_else(|| missing(label_names[0], NAME_THE_LABEL))?),
        };
        let score = match &wanted.needs {
            Needs::Score(given) => {
                Some(require(given.as_ref().map_or(&SCORE_COLUMNS[..], std::slice::from_ref), NAME_THE_SCORE)?)
            }
            _ => None,
        };
        let id = reading.id.as_deref().filter(|_| !is_nested).map_or(Ok("id".to_owned()), |id| require(&[id], ""))?;

        for name in &reading.columns {
            require(&[name.as_str(), &format!("input.{name}")][..if is_nested { 2 } else { 1 }], "")?;
        }
        let judged = match wanted.needs {
            _ if !reading.columns.is_empty() => reading.columns.clone(),
            Needs::TextToJudge if is_nested => {
                return Err(Error::invalid_input(format!(
                    "{} holds answers too. Name what is judged with --column.",
                    source.name
                )));
            }
            Needs::TextToJudge if is_our_output => {
                let theirs: Vec<_> = names.iter().filter(|&name| !ours.contains(name)).cloned().collect();
                reviewed_columns(source, &theirs, label.as_ref())?
            }
            Needs::TextToJudge => Vec::new(),
            _ => find_column(source, &TEXT_COLUMNS)?.into_iter().filter(|name| Some(name) != label.as_ref()).collect(),
        };
        let columns = Self { label, score, id, judged, is_our_output, is_review, is_nested };
        if wanted.needs == Needs::TextToJudge {
            columns.check_labels_are_hidden(&ours, source.read()?.header().is_none())?;
        }
        Ok(columns)
    }

    /// A model that sees the label only has to copy it.
    fn check_labels_are_hidden(&self, ours: &[String], is_json: bool) -> Result<()> {
        let is_judged = |name: &str| self.judged.iter().any(|judged| is_same_name(judged, name));
        // Only a whole field can be left out of a row, and in JSON `a.b` lies inside `a`.
        let is_inside_judged = |name: &str| {
            is_json && name.match_indices('.').any(|(dot, _)| self.judged.is_empty() || is_judged(&name[..dot]))
        };
        match self.label.iter().chain(ours).find(|name| is_judged(name) || is_inside_judged(name)) {
            None => Ok(()),
            Some(name) => Err(Error::invalid_input(format!(
                "{} holds the answers, so the model must not see it. Name only what is judged with --column.",
                quoted(name)
            ))),
        }
    }

    /// In an output of ours, a correction comes before a label that the input had, unless that column was named.
    pub fn label_of<'r>(&self, row: &'r Row, wanted: &Wanted<'_>) -> Result<Option<Given<'r>>> {
        let own = self.label.as_ref().and_then(|label| row.field(label)).map(Field::text);
        let own = own.filter(|text| wanted.labels.is_label(text)).map(Given::InColumn);
        if !self.is_our_output || wanted.label.is_some() && own.is_some() {
            return Ok(own);
        }
        let Some(text) = review::person_label(row, wanted.question_id).filter(|text| wanted.labels.is_label(text))
        else {
            return Ok(own);
        };
        if let Some(stamp) = Stamp::of(row).filter(|_| !wanted.keep_labels && !wanted.subjects.is_empty())
            && !wanted.subjects.iter().any(|subject| stamp.is_about(wanted.question_id, subject))
        {
            return Err(Error::invalid_input(format!(
                "{}: The label {} is for a question that was worded or named otherwise. If it means the same, pass \
                 --keep-labels.",
                row.place(),
                quoted(&text)
            )));
        }
        Ok(Some(Given::InReview(text)))
    }

    /// What the model is shown of a row.
    pub fn judged_fields<'r>(&'r self, row: &'r Row) -> Vec<(&'r str, Field<'r>)> {
        if self.judged.is_empty() {
            let is_label = |name: &str| self.label.as_ref().is_some_and(|label| is_same_name(label, name));
            return row.fields().filter(|(name, _)| !is_label(name)).collect();
        }
        let nested = |name: &str| self.is_nested.then(|| row.field(&format!("input.{name}"))).flatten();
        let field = |name: &str| nested(name).or_else(|| row.field(name));
        self.judged.iter().map(|name| (name.as_str(), field(name).unwrap_or(Field::Text("")))).collect()
    }

    /// The judged fields as one text, which is empty if they all are. An id would make every copy look different.
    pub fn text_of(&self, fields: &[(&str, Field<'_>)]) -> String {
        let parts = || fields.iter().filter(|(name, _)| fields.len() == 1 || !is_same_name(name, &self.id));
        if parts().all(|(_, field)| field.is_blank()) {
            return String::new();
        }
        joined_text(parts().map(|(_, field)| *field))
    }
}
