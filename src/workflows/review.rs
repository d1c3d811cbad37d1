//! What a person has said in a review file or an output of ours.
//!
//! Each row of such a file ends with a stamp, in the column `jev_row`. The stamp says which input row this is, which
//! columns are ours, and what we wrote in them. So the file needs no journal to be understood, its rows and columns may
//! be moved, and a cell that a person changed can be told from a model's answer.

use std::borrow::Cow;

use crate::workflows::rows::{Field, Row};

pub const STAMP_COLUMN: &str = "jev_row";
/// What `ID_by` holds when the answer is not a model's.
pub const PERSON: &str = "person";

/// With the words for TRUE and FALSE that Excel writes in its commonest other languages.
const YES: [&str; 12] = ["true", "yes", "y", "t", "positive", "wahr", "vrai", "verdadero", "ja", "oui", "sí", "是"];
const NO: [&str; 11] = ["false", "no", "n", "f", "negative", "falsch", "faux", "falso", "nein", "non", "否"];

/// The label that a person gave for the question with this id: in `label` or `ID_label`, or by changing the answer's
/// cell. It is never a model's answer. A file with one question gives its label whatever the id.
pub fn person_label<'r>(row: &'r Row, id: &str) -> Option<Cow<'r, str>> {
    let Some(stamp) = Stamp::of(row) else {
        // JSON Lines for a program have no stamp, and only a person's answer has this field.
        return row.field(&format!("answers.{id}.label")).map(Field::text);
    };
    let question = stamp.only_question().map_or_else(|| short_hash(id), str::to_owned);
    stamp.said_about(row, id, &question).map(|said| said.text).filter(|text| !text.is_empty())
}

/// Whether the row is from a review file, whose rows were picked for being doubtful.
pub fn is_from_review(row: &Row) -> bool {
    Stamp::of(row).is_some_and(|stamp| stamp.cells.iter().any(|cell| cell.role == Role::Label as u8))
}

/// Whether we added this column. Such a column is neither evidence to judge nor, as it stands, a person's label.
pub fn is_our_column(row: &Row, name: &str) -> bool {
    let hash = short_hash(name);
    let is_added = |cell: &Stamped<'_>| cell.name == hash && cell.role != Role::Text as u8;
    Stamp::of(row).is_some_and(|stamp| is_stamp_column(name) || stamp.cells.iter().any(is_added))
}

pub fn yes_or_no(label: &str) -> Option<bool> {
    match &*label.trim().to_lowercase() {
        word if YES.contains(&word) => Some(true),
        word if NO.contains(&word) => Some(false),
        other => number(other).filter(|&number| number == 0.0 || number == 1.0).map(|number| number == 1.0),
    }
}

/// What one of our columns is for. A stamp spells it as this letter.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub enum Role {
    Answer = b'a',
    Level = b'v',
    Label = b'l',
    /// Whether a person or a model answered.
    By = b'b',
    /// A column in which no label can be given, such as a probability.
    Other = b'x',
    /// Not ours, but the row's longest cell. It shows whether the stamp is still beside its row.
    Text = b't',
}

/// A stamp is `r`, the row's key, and then, each after a hyphen, the wording and one part for each of our cells.
pub struct Stamp<'r> {
    /// Empty for a row that could not be judged, which takes no label.
    pub key: &'r str,
    /// Tells apart questions that have no id of their own.
    pub wording: &'r str,
    cells: Vec<Stamped<'r>>,
}

/// Hashes of a cell's column, question and text. The last two are empty for `Role::Other`.
struct Stamped<'r> {
    name: &'r str,
    role: u8,
    question: &'r str,
    text: &'r str,
}

pub struct Said<'r> {
    /// Empty if the person took an earlier label back.
    pub text: Cow<'r, str>,
    /// False for a label that we took in earlier and wrote there ourselves.
    pub is_new: bool,
}

impl<'r> Stamp<'r> {
    /// Each cell is its column's name, its role, its question's id and its text.
    pub fn spell(key: &str, wording: &str, cells: &mut dyn Iterator<Item = (&str, Role, &str, &str)>) -> String {
        let parts = cells.map(|(name, role, id, text)| match role {
            Role::Other => format!("-{}x", short_hash(name)),
            _ => format!("-{}{}{}{}", short_hash(name), char::from(role as u8), short_hash(id), text_hash(text)),
        });
        format!("r{key}-{wording}{}", parts.collect::<String>())
    }

    pub fn of(row: &'r Row) -> Option<Self> {
        // An earlier output that served as the input has left its own stamp under a shorter name.
        let (_, field) = row.fields().filter(|(name, _)| is_stamp_column(name)).max_by_key(|(name, _)| name.len())?;
        let (Field::Text(text) | Field::Json(text)) = field;
        let mut parts = text.trim().trim_matches('"').strip_prefix('r')?.split('-');
        let (key, wording) = (parts.next()?, parts.next()?);
        let cell = |part: &'r str| {
            let (question, text) = part.get(5..)?.split_at_checked(4).unwrap_or_default();
            Some(Stamped { name: part.get(..4)?, role: part.as_bytes()[4], question, text })
        };
        Some(Self { key, wording, cells: parts.map(cell).collect::<Option<_>>()? })
    }

    /// What the row says about the question with this id, if the file has that question.
    pub fn said(&self, row: &'r Row, id: &str) -> Option<Said<'r>> {
        self.said_about(row, id, &short_hash(id))
    }

    /// How many questions the row has a label for, whatever their ids.
    pub fn count_labels(&self, row: &'r Row) -> usize {
        let has_label = |question: &&str| self.said_about(row, "", question).is_some_and(|said| !said.text.is_empty());
        self.questions().filter(has_label).count()
    }

    /// The hash of the text that the stamp was written beside, and of the one that is there now.
    pub fn text_hashes(&self, row: &Row) -> Option<(&'r str, String)> {
        let stamped = self.cells.iter().find(|cell| cell.role == Role::Text as u8)?;
        let (_, field) = row.fields().find(|(name, _)| short_hash(name) == stamped.name)?;
        Some((stamped.text, text_hash(&field.text())))
    }

    fn questions(&self) -> impl Iterator<Item = &'r str> {
        self.cells.iter().filter(|cell| cell.role == Role::Answer as u8).map(|cell| cell.question)
    }

    fn only_question(&self) -> Option<&'r str> {
        self.questions().next().filter(|_| self.questions().count() == 1)
    }

    fn said_about(&self, row: &'r Row, id: &str, question: &str) -> Option<Said<'r>> {
        let [label, level, answer, by] =
            [Role::Label, Role::Level, Role::Answer, Role::By].map(|role| self.cell(row, role, id, question));
        let is_by_person = by.is_some_and(|by| by.text == PERSON && !by.is_new);
        let is_theirs = |said: &Said<'_>| is_by_person || said.is_new && !said.text.is_empty();
        let places = [label, level.filter(is_theirs), answer.filter(is_theirs)];
        // What was typed comes before what was emptied, and that before what stood there already.
        let said = places.into_iter().flatten().filter(|said| said.is_new || !said.text.is_empty());
        said.min_by_key(|said| (!said.is_new, said.text.is_empty()))
    }

    fn cell(&self, row: &'r Row, role: Role, id: &str, question: &str) -> Option<Said<'r>> {
        let stamped = self.cells.iter().find(|cell| cell.role == role as u8 && cell.question == question)?;
        let in_json = ["noul", "choice", "score"].into_iter().map(|kind| Cow::Owned(format!("answers.{id}.{kind}")));
        let mut names = row.fields().map(|(name, _)| Cow::Borrowed(name)).chain(in_json);
        let name = names.find(|name| short_hash(name) == stamped.name)?;
        let shown = row.field(&name)?.text();
        // A workbook may show 0.6 as 1, which is no label.
        let value = row.workbook_value(&name).and_then(|json| json.trim_start_matches('[').split(',').next());
        let is_new = [Some(&*shown), value].into_iter().flatten().all(|text| text_hash(text) != stamped.text);
        let text = shown.trim();
        let text = text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(text);
        Some(Said { text: text.to_owned().into(), is_new })
    }
}

pub fn is_stamp_column(name: &str) -> bool {
    name.ends_with(STAMP_COLUMN) && name.trim_start_matches("jev_") == "row"
}

fn short_hash(name: &str) -> String {
    blake3::hash(name.trim().as_bytes()).to_hex()[..4].to_owned()
}

/// Ignores what opening and saving a CSV file does to a cell that nobody touched: "0.50" becomes "0,5", "true" becomes
/// "TRUE", and our apostrophe may go.
fn text_hash(text: &str) -> String {
    let text = text.replace(['\'', '\r'], "").trim().to_lowercase();
    let text = number(&text).map_or(text, |number| format!("{number:.6}"));
    blake3::hash(text.as_bytes()).to_hex()[..6].to_owned()
}

fn number(text: &str) -> Option<f64> {
    let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits.trim_end(), 100.0));
    digits.replace(',', ".").parse().ok().map(|number: f64| number / scale)
}
