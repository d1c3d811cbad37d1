//! What a person has said in a review file or an output of ours.
//!
//! Each row of such a file ends with a stamp, in the column `jev_row`. The stamp says which input row this is, which
//! columns are ours, and what we wrote in them. So the file needs no journal to be understood, its rows and columns may
//! be moved, and a cell that a person changed can be told from a model's answer.

use std::borrow::Cow;
use std::collections::HashSet;

use crate::protocol::error::{Error, Result};
use crate::protocol::json;
use crate::protocol::question::{Kind, Question};
use crate::workflows::rows::spreadsheet::unmarked;
use crate::workflows::rows::{Field, Row};

pub const STAMP_COLUMN: &str = "jev_row";
/// What `ID_by` holds when the answer is not a model's.
pub const PERSON: &str = "person";
/// The id of any question that is typed with `-q`. It says nothing, so the wording has to.
pub const UNNAMED: &str = "answer";

/// With the words for TRUE and FALSE that Excel writes in its commonest other languages.
const YES: [&str; 12] = ["true", "yes", "y", "t", "positive", "wahr", "vrai", "verdadero", "ja", "oui", "sí", "是"];
const NO: [&str; 11] = ["false", "no", "n", "f", "negative", "falsch", "faux", "falso", "nein", "non", "否"];

/// The label that a person gave for the question with this id: in `label` or `ID_label`, or by changing the answer's
/// cell. It is never a model's answer. A file with one question gives its label whatever the id, so see
/// `Stamp::is_about`.
pub fn person_label<'r>(row: &'r Row, id: &str) -> Option<Cow<'r, str>> {
    let Some(stamp) = Stamp::of(row) else {
        // JSON Lines for a program have no stamp, and only a person's answer has this field.
        return row.field(&format!("answers.{id}.label")).map(Field::text);
    };
    stamp.said_about(row, id, &stamp.question_for(id)).map(|said| said.text).filter(|text| !text.is_empty())
}

/// As `wording`, for the unnamed question. Empty if every question has its own id.
pub fn wording_of(questions: &[Question]) -> String {
    questions.iter().find(|question| question.id == UNNAMED).map(wording).unwrap_or_default()
}

/// A hash of a question's instructions, and of what yes and no mean.
pub fn wording(question: &Question) -> String {
    let mut words = json::to_string(&question.instructions);
    if let Kind::Noul { yes, no } = &question.kind
        && (yes.is_some() || no.is_some())
    {
        words += &json::to_string(&[yes, no]);
    }
    blake3::hash(words.as_bytes()).to_hex()[..8].to_owned()
}

/// What tells one question from another, as far as labels go.
#[derive(Clone)]
pub struct Subject {
    pub id: String,
    /// As in a stamp. `None` if it is not known.
    pub wording: Option<String>,
}

impl Subject {
    pub fn of(question: &Question) -> Self {
        Self { id: question.id.clone(), wording: Some(wording(question)) }
    }
}

/// One text for a set of columns, whatever their order.
pub fn column_set<'n>(names: impl Iterator<Item = &'n String>) -> String {
    let mut hashes: Vec<_> = names.map(|name| name_hash(name)).collect();
    hashes.sort_unstable();
    hashes.join(" ")
}

/// Whether the row is from a review file, whose rows were picked for being doubtful.
pub fn is_from_review(row: &Row) -> bool {
    Stamp::of(row).is_some_and(|stamp| stamp.cells.iter().any(|cell| cell.role == Role::Label as u8))
}

/// Whether we added this column. Such a column is neither evidence to judge nor, as it stands, a person's label.
pub fn is_our_column(row: &Row, name: &str) -> bool {
    let hash = name_hash(name);
    let of_input = [Role::Text, Role::Namesake, Role::Judged, Role::WholeRow].map(|role| role as u8);
    let is_added = |cell: &Stamped<'_>| cell.name == hash && !of_input.contains(&cell.role);
    Stamp::of(row).is_some_and(|stamp| is_stamp_column(name) || stamp.cells.iter().any(is_added))
}

pub fn yes_or_no(label: &str) -> Option<bool> {
    match &*label.trim().to_lowercase() {
        word if YES.contains(&word) => Some(true),
        word if NO.contains(&word) => Some(false),
        other => number(other).filter(|&number| number == 0.0 || number == 1.0).map(|number| number == 1.0),
    }
}

/// What a column is for. A stamp spells it as this letter.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub enum Role {
    Answer = b'a',
    /// An answer that is a number, once more, as a spreadsheet would show it without decimals.
    Rounded = b'r',
    Level = b'v',
    Label = b'l',
    /// Whether a person or a model answered.
    By = b'b',
    Verdict = b'd',
    /// A column in which no label can be given, such as a probability.
    Other = b'x',
    /// Not ours, but the row's longest cell. It shows whether the stamp is still beside its row.
    Text = b't',
    /// Not ours, but it has the name that a column of labels would have had, so a person may take it for that.
    Namesake = b'n',
    /// Not ours, but named as one to judge. A stamp has none if the whole row was judged.
    Judged = b'j',
    /// No column, but the `column_set` of the input, if the whole row was judged.
    WholeRow = b'w',
}

/// A stamp is `r`, the row's key, and then, each after a hyphen, the wording and one part for each of our cells.
pub struct Stamp<'r> {
    /// Empty for a row that could not be judged, which takes no label.
    pub key: &'r str,
    /// Tells apart questions that have no id of their own.
    pub wording: &'r str,
    cells: Vec<Stamped<'r>>,
}

/// Hashes of a cell's column, question and text. The last two are empty for `Role::Other` and `Role::Judged`.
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
            Role::Other | Role::Judged => format!("-{}{}", name_hash(name), char::from(role as u8)),
            _ => format!("-{}{}{}{}", name_hash(name), char::from(role as u8), short_hash(id), text_hash(text)),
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

    /// Whether the label that `person_label` gives for `id` was given for this subject.
    pub fn is_about(&self, id: &str, subject: &Subject) -> bool {
        match self.question_for(id) {
            own if own == short_hash(UNNAMED) => subject.wording.as_ref().is_none_or(|wording| wording == self.wording),
            own => own == short_hash(&subject.id),
        }
    }

    /// The columns that were judged, given those of the file that are not ours. `None` if some are gone, or cannot be
    /// told from those that a person added. `label` may be either.
    pub fn judged_columns(&self, row: &Row, theirs: &[String], label: Option<&String>) -> Option<Vec<String>> {
        let Some(whole) = self.with_role(Role::WholeRow).next() else {
            return self.with_role(Role::Judged).map(|cell| cell.column(row).map(str::to_owned)).collect();
        };
        let others = || theirs.iter().filter(|&name| Some(name) != label);
        let is_as_it_was =
            [column_set(theirs.iter()), column_set(others())].iter().any(|set| text_hash(set) == whole.text);
        is_as_it_was.then(|| others().cloned().collect())
    }

    /// How many questions the row has a label for, whatever their ids.
    pub fn count_labels(&self, row: &'r Row) -> usize {
        let has_label = |question: &&str| self.said_about(row, "", question).is_some_and(|said| !said.text.is_empty());
        self.questions().filter(has_label).count()
    }

    /// The names of the columns in which labels are given.
    pub fn label_columns(&self, row: &'r Row) -> impl Iterator<Item = &'r str> {
        self.with_role(Role::Label).filter_map(|cell| cell.column(row))
    }

    /// The columns in which something was changed that looks like a label, and is not read as one.
    pub fn unread_changes(&self, row: &'r Row) -> impl Iterator<Item = &'r str> {
        let numbers = self.with_role(Role::Answer).filter(|cell| self.may_be_rounded(cell, row));
        let cells = numbers.chain(self.with_role(Role::Verdict)).chain(self.with_role(Role::Namesake));
        cells.filter_map(|cell| cell.column(row).filter(|name| cell.read(row, name).is_some_and(|said| said.is_new)))
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = &Stamped<'r>> {
        self.cells.iter().filter(move |cell| cell.role == role as u8)
    }

    fn questions(&self) -> impl Iterator<Item = &'r str> {
        self.with_role(Role::Answer).map(|cell| cell.question)
    }

    fn question_for(&self, id: &str) -> String {
        let only = self.questions().next().filter(|_| self.questions().count() == 1);
        only.map_or_else(|| short_hash(id), str::to_owned)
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
        let stamped = self.with_role(role).find(|cell| cell.question == question)?;
        let in_json = || {
            let names = ["noul", "choice", "score"].map(|kind| format!("answers.{id}.{kind}"));
            names.into_iter().find(|name| name_hash(name) == stamped.name).map(Cow::Owned)
        };
        let said = stamped.read(row, &stamped.column(row).map(Cow::Borrowed).or_else(in_json)?)?;
        (!said.is_new || !self.may_be_rounded(stamped, row)).then_some(said)
    }

    /// A table that is saved as it is shown has 0.6 or 1 where we wrote 0.62, though nobody touched the cell.
    fn may_be_rounded(&self, cell: &Stamped<'r>, row: &Row) -> bool {
        let Some(whole) = self.with_role(Role::Rounded).find(|whole| whole.name == cell.name) else { return false };
        let shown = cell.column(row).and_then(|name| row.field(name)).map(Field::text).unwrap_or_default();
        number(shown.trim()).is_some_and(|number| number.fract() != 0.0 || text_hash(&shown) == whole.text)
    }
}

impl Stamped<'_> {
    /// The name that its column has now. Of two that differ only in letter case, it is the one with more in it.
    fn column<'r>(&self, row: &'r Row) -> Option<&'r str> {
        let alike = row.fields().filter(|(name, _)| name_hash(name) == self.name);
        alike.max_by_key(|(_, field)| field.text().len()).map(|(name, _)| name)
    }

    fn read(&self, row: &Row, name: &str) -> Option<Said<'static>> {
        let shown = row.field(name)?.text();
        // A workbook may show 0.6 as 1, which is no label.
        let value = row.workbook_value(name).and_then(|json| json.trim_start_matches('[').split(',').next());
        let is_new = [Some(&*shown), value].into_iter().flatten().all(|text| text_hash(text) != self.text);
        Some(Said { text: unmarked(shown.trim()).to_owned().into(), is_new })
    }
}

/// Finds, row by row, the edits after which a file's labels cannot be trusted.
#[derive(Default)]
pub struct Soundness {
    lacks_label_column: bool,
    /// The hashes of the texts that the stamps belong to, and of those that stand beside another's stamp.
    stamped_texts: HashSet<String>,
    stray_texts: Vec<String>,
}

impl Soundness {
    pub fn add(&mut self, stamp: &Stamp<'_>, row: &Row) {
        self.lacks_label_column |= stamp.with_role(Role::Label).any(|cell| cell.column(row).is_none());
        for cell in stamp.with_role(Role::Text) {
            let Some(field) = cell.column(row).and_then(|name| row.field(name)) else { continue };
            self.stray_texts.extend(Some(text_hash(&field.text())).filter(|found| found != cell.text));
            self.stamped_texts.insert(cell.text.to_owned());
        }
    }

    pub fn check(&self, file: &str) -> Result<()> {
        let moved = self.stray_texts.iter().filter(|text| self.stamped_texts.contains(*text)).count();
        let problem = if moved > 1 && 2 * moved > self.stray_texts.len() {
            "Some columns were sorted without jev_row, so labels would go to the wrong rows. Undo that, and sort whole \
             rows."
        } else if self.lacks_label_column {
            "A column of labels was renamed or removed. Put it back under the name that it had: label or ID_label, with \
             jev_ in front if the input has a column of that name."
        } else {
            return Ok(());
        };
        Err(Error::invalid_input(problem).within(file))
    }
}

pub fn is_stamp_column(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.ends_with(STAMP_COLUMN) && name.trim_start_matches("jev_") == "row"
}

fn name_hash(column: &str) -> String {
    short_hash(&column.to_lowercase())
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
