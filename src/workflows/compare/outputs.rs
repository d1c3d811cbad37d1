//! The answers in a finished output of `jev map`, matched with the labelled rows.

use std::collections::BTreeMap;
use std::num::NonZeroU64;

use serde_json::{Map, Value};

use crate::client::Client;
use crate::client::event_loop::Yielder;
use crate::protocol::error::{Error, Result};
use crate::protocol::number::probability;
use crate::protocol::text::quoted;
use crate::workflows::labelled::{Example, Labelled, TEXT_COLUMNS, number, text_key};
use crate::workflows::map::Reading;
use crate::workflows::review::{self, Soundness, Stamp, Subject};
use crate::workflows::rows::spreadsheet::unmarked;
use crate::workflows::rows::{Field, Row, Source};

const NOT_ANSWERS: [&str; 4] = ["verdict", "error", "label", "row"];
const COMPANIONS: [&str; 4] = ["_probability", "_level", "_by", "_label"];

pub(super) struct Output {
    pub name: String,
    pub subject: Subject,
    /// Whether it answers yes or no.
    pub is_noul: bool,
    rows: Vec<OutputRow>,
}

struct OutputRow {
    id: String,
    key: Option<NonZeroU64>,
    found: Found,
    is_probability: bool,
}

/// What an output has for a row.
#[derive(PartialEq)]
pub(super) enum Found {
    /// The row failed, or is not there.
    Nothing,
    ByPerson,
    ByModel(String),
}

impl Found {
    pub fn answer(&self) -> Option<&str> {
        if let Self::ByModel(answer) = self { Some(answer) } else { None }
    }
}

/// What a noul's probability is taken to say.
pub(super) fn yes_or_no(probability: f64) -> &'static str {
    if probability > 0.5 { "yes" } else { "no" }
}

fn answers_in_json(row: &Row) -> Option<Map<String, Value>> {
    let Field::Json(json) = row.field("answers")? else { return None };
    serde_json::from_str(json).ok()
}

/// The ids of the questions that a row of an output answers.
fn question_ids(row: &Row) -> Vec<String> {
    if let Some(answers) = answers_in_json(row) {
        return answers.keys().cloned().collect();
    }
    let is_answer = |name: &str, id: &str| {
        let is_companion = |suffix| id.strip_suffix(suffix).is_some_and(|id| row.field(id).is_some());
        let is_ours =
            review::is_our_column(row, name) && !NOT_ANSWERS.contains(&id) && !COMPANIONS.into_iter().any(is_companion);
        is_ours || id == "answer" || row.field(&format!("{id}_probability")).is_some()
    };
    let named = row.fields().map(|(name, _)| (name, name.trim_start_matches("jev_")));
    let mut ids: Vec<_> = named.filter(|(name, id)| is_answer(name, id)).map(|(_, id)| id.to_owned()).collect();
    ids.sort();
    ids.dedup();
    if ids.is_empty() { nouls_before_error(row) } else { ids }
}

/// In a table without stamps, only its place tells a noul's column from one of the input: the answers come last, before
/// the verdict and the error.
fn nouls_before_error(row: &Row) -> Vec<String> {
    // A person may have cleared an answer, or typed over it.
    let may_be_noul = |text: &str| {
        text.trim().is_empty() || review::yes_or_no(text).is_some() || number(text).and_then(probability).is_some()
    };
    let columns: Vec<_> = row.fields().map(|(name, field)| (name.to_lowercase(), field)).collect();
    let ids = columns.iter().map(|(name, field)| (name.trim_start_matches("jev_"), field));
    let before_error = ids.rev().skip_while(|(id, _)| *id != "error").skip(1);
    before_error
        .skip_while(|(id, _)| *id == "verdict")
        .take_while(|(id, field)| !NOT_ANSWERS.contains(id) && may_be_noul(&field.text()))
        .map(|(id, _)| id.to_owned())
        .collect()
}

/// The model's answer, and whether it is that of a noul.
fn answer_of(row: &Row, id: &str) -> Option<(String, bool)> {
    if let Some(answers) = answers_in_json(row) {
        let answer = answers.get(id)?;
        if let Some(yes) = answer["noul"].as_f64() {
            return Some((yes_or_no(yes).to_owned(), true));
        }
        let chances =
            answer["probabilities"].as_object()?.iter().filter_map(|(key, chance)| Some((key, chance.as_f64()?)));
        let (likeliest, _) = chances.min_by(|first, second| second.1.total_cmp(&first.1))?;
        let name = answer.get("choice").unwrap_or(&answer["legend"][likeliest]);
        return Some((name.as_str().map_or_else(|| name.to_string(), str::to_owned), false));
    }
    // Where the input had a column of that name, ours is the one with the prefix.
    let ours = |suffix: &str| row.field(&format!("jev_{id}{suffix}")).or_else(|| row.field(&format!("{id}{suffix}")));
    let text = ours("_level").or_else(|| ours("")).filter(|field| !field.is_blank())?.text();
    Some(match number(&text).filter(|yes| (0.0..=1.0).contains(yes) && ours("_probability").is_none()) {
        Some(yes) => (yes_or_no(yes).to_owned(), true),
        None => (unmarked(&text).to_owned(), false),
    })
}

/// The key of the text in the columns that were named, or else in a usual one.
fn key_of(row: &Row, reading: &Reading) -> Option<NonZeroU64> {
    if reading.columns.is_empty() {
        return text_key(&TEXT_COLUMNS.iter().find_map(|name| row.field(name))?.text());
    }
    let texts: Option<Vec<_>> = reading.columns.iter().map(|name| Some(row.field(name)?.text())).collect();
    text_key(&texts?.join(" · "))
}

impl Output {
    /// `by` picks among its questions. `reading` names the id, and the judged columns if they are known.
    pub async fn read(client: &Client, source: &Source<'_>, by: Option<&str>, reading: &Reading) -> Result<Self> {
        let (name, yielder) = (source.name.clone(), Yielder::new(client));
        let (mut question_id, mut rows) = (by.map(str::to_owned), Vec::new());
        let (mut reader, mut soundness, mut wording) = (source.read()?, Soundness::default(), None);
        while let Some(row) = reader.next_row()? {
            if let Some(flaw) = &row.flaw {
                return Err(flaw.clone().within(&row.place()).within(&name));
            }
            if let Some(stamp) = Stamp::of(row) {
                soundness.add(&stamp, row);
                wording.get_or_insert_with(|| stamp.wording.to_owned());
            }
            if question_id.is_none() {
                let mut ids = question_ids(row);
                if ids.len() > 1 {
                    let ids: Vec<_> = ids.iter().map(|id| quoted(id)).collect();
                    return Err(Error::invalid_input(format!(
                        "Pick a question of {name} with --by: {}.",
                        ids.join(", ")
                    )));
                }
                question_id = ids.pop();
            }
            let (found, is_probability) = match question_id.as_deref() {
                Some(id) if review::person_label(row, id).is_some() => (Found::ByPerson, false),
                Some(id) if let Some((answer, is_noul)) = answer_of(row, id) => (Found::ByModel(answer), is_noul),
                _ => (Found::Nothing, false),
            };
            let own_id = reading.id.as_deref().and_then(|id| row.field(id)).or_else(|| row.field("id"));
            rows.push(OutputRow {
                id: own_id.map(Field::text).unwrap_or_default().into_owned(),
                key: key_of(row, reading),
                found,
                is_probability,
            });
            yielder.if_due().await;
        }
        soundness.check(&name)?;
        // Among probabilities, a word was typed by a person.
        let is_noul = rows.iter().any(|row| row.is_probability);
        let words = rows.iter_mut().filter(|row| is_noul && !row.is_probability && row.found.answer().is_some());
        words.for_each(|row| row.found = Found::ByPerson);
        match question_id.filter(|_| rows.iter().any(|row| row.found.answer().is_some())) {
            Some(id) => Ok(Self { name, subject: Subject { id, wording }, is_noul, rows }),
            None => Err(Error::invalid_input(format!(
                "{name} has no answers of a model. Give an output of `jev map`, and name its question with --by."
            ))),
        }
    }

    /// One for each example. Rows are matched by their text if both files have it, and otherwise by their id.
    pub fn found_for(&self, labelled: &Labelled) -> Result<Vec<&Found>> {
        let mut known = BTreeMap::new();
        for (key, found) in self.rows.iter().filter_map(|row| Some((row.key?, &row.found))) {
            // Of the rows with one text, the first that a model answered counts.
            if *found != Found::Nothing && known.get(&key).is_none_or(|earlier| *earlier == &Found::ByPerson) {
                known.insert(key, found);
            }
        }
        let by_text = |example: &Example| example.key.and_then(|key| known.get(&key).copied());
        let mut found: Vec<_> =
            labelled.examples.iter().map(|example| by_text(example).unwrap_or(&Found::Nothing)).collect();
        // Ids such as 1, 2 and 3 match by chance, so they are no second try for texts that differ.
        if known.is_empty() || labelled.examples.iter().all(|example| example.key.is_none()) {
            found = self.found_by_id(labelled)?;
        }
        if found.iter().all(|found| found.answer().is_none()) {
            if found.contains(&&Found::ByPerson) {
                return Err(Error::invalid_input(format!(
                    "{} has only people's answers for the labelled rows. Give an output from before the review.",
                    self.name
                )));
            }
            return Err(Error::invalid_input(format!(
                "{} answers none of the labelled rows. If it is about them, name the column of their text with --column.",
                self.name
            )));
        }
        Ok(found)
    }

    fn found_by_id(&self, labelled: &Labelled) -> Result<Vec<&Found>> {
        let repeated = |file: &str, id: &str| {
            Error::invalid_input(format!("{file} has the id {} twice. Name a column of ids with --id.", quoted(id)))
        };
        let mut known = BTreeMap::new();
        for row in self.rows.iter().filter(|row| !row.id.is_empty()) {
            if known.insert(&*row.id, &row.found).is_some_and(|earlier| earlier.answer() != row.found.answer()) {
                return Err(repeated(&self.name, &row.id));
            }
        }
        // `jev map` names a row that has no id by its number.
        let id_of =
            |example: &Example| if example.id.is_empty() { example.number.to_string() } else { example.id.to_string() };
        let ids: Vec<_> = labelled.examples.iter().map(id_of).collect();
        let mut sorted: Vec<_> = ids.iter().collect();
        sorted.sort_unstable();
        if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(repeated(&labelled.name(), pair[0]));
        }
        Ok(ids.iter().map(|id| known.get(id.as_str()).copied().unwrap_or(&Found::Nothing)).collect())
    }
}
