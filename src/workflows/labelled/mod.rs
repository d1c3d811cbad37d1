//! Rows that people have labelled, as evidence: each distinct text once, with its class.
//!
//! `Input::open` gives `Files`, which are read into `Labelled`, and can then be put to a model.

mod asking;
mod columns;
mod copies;
mod examples;
mod input;
mod labels;
mod reading;

use serde::Serialize;
use tsify::Tsify;

pub use self::asking::{Answered, Asking};
pub use self::columns::{LABEL_COLUMNS, Needs, TEXT_COLUMNS, Wanted};
pub use self::examples::GivenExamples;
pub use self::input::{Files, Input, pick_question};
pub use self::labels::{Labels, class_names, is_same_label, number};
pub use crate::protocol::text::text_key;
use crate::protocol::text::{further_counts, quoted, shortened};

/// With more failed rows than this, the rest may not stand for them. Failures often share a cause, such as length.
const MOST_FAILED: f64 = 0.05;
const TEXT_SHOWN: usize = 400;

#[derive(Default)]
pub struct Example {
    /// The position of its file in `Labelled::files`.
    pub file: u32,
    /// As `Row::number`.
    pub number: u32,
    /// As `Row::position`.
    pub position: u32,
    /// The position of its label in `Labelled::classes`.
    pub truth: usize,
    /// One that came with the row.
    pub score: Option<f64>,
    pub id: Box<str>,
    /// What is judged, without the id.
    pub text: Box<str>,
    /// As `text_key` gives it.
    pub key: Option<std::num::NonZeroU64>,
}

/// How many rows were not simply taken as they came.
#[derive(Clone, Copy, Debug, Default, Serialize, Tsify)]
pub struct RowCounts {
    /// Left out for lack of a label.
    pub unlabelled: u32,
    /// Left out, since there was nothing to judge.
    pub blank: u32,
    /// Left out, since another row has the same text.
    pub copies: u32,
    /// Taken from a review file, where they were put for being doubtful.
    pub doubtful: u32,
}

impl RowCounts {
    /// To follow a count of the rows that were used.
    pub fn left_out(&self) -> String {
        further_counts(&[(self.unlabelled, "without a label"), (self.blank, "blank"), (self.copies, "copies")])
    }
}

/// Where a report's reader finds a row.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct RowName {
    /// Counted from 1, leaving out the header.
    pub row: u32,
    /// For a table, the row's number in a spreadsheet.
    pub position: u32,
    /// Present if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(skip)]
    pub text: String,
}

impl RowName {
    /// Its file, position and id.
    pub fn cells(&self) -> [String; 3] {
        let short = |name: &Option<String>| shortened(name.as_deref().unwrap_or(""), 40);
        [short(&self.file), self.position.to_string(), short(&self.id)]
    }
}

#[derive(Default)]
pub struct Labelled {
    /// For messages.
    pub files: Vec<String>,
    /// In the order of their files. No two have the same text, so any split of them keeps copies together.
    pub examples: Vec<Example>,
    /// For yes or no, class 1 is yes.
    pub classes: Vec<String>,
    /// As `Policy::columns`.
    pub columns: Option<Vec<String>>,
    pub counts: RowCounts,
    /// For each file, its name and form, in words.
    pub forms: Vec<String>,
    /// What a reader of any result should know about these rows.
    pub notes: Vec<String>,
}

impl Labelled {
    /// For examples that are labelled yes or no and come from no file.
    pub fn in_memory(name: &str, examples: Vec<Example>) -> Self {
        let classes = labels::Meanings::binary_classes();
        let mut labelled = Self { files: vec![name.to_owned()], examples, classes, ..Self::default() };
        labelled.count_copies_once();
        labelled
    }

    pub fn name(&self) -> String {
        self.files.join(", ")
    }

    /// How the files were read, in words.
    pub fn how_read(&self) -> String {
        let judged = self.columns.iter().flatten().map(|name| quoted(name)).collect::<Vec<_>>().join(", ");
        let judged = if judged.is_empty() { judged } else { format!(" The text is in {}.", shortened(&judged, 200)) };
        format!("Read {}.{judged}", self.forms.join(", and "))
    }

    pub fn name_of(&self, example: &Example) -> RowName {
        RowName {
            row: example.number,
            position: example.position,
            file: (self.files.len() > 1).then(|| self.files[example.file as usize].clone()),
            id: (!example.id.is_empty()).then(|| example.id.to_string()),
            text: shortened(&example.text, TEXT_SHOWN),
        }
    }
}

/// Whether so many rows have no answer that figures from those that have one could mislead.
pub fn too_many_failed(failed: u32, answered: u32) -> bool {
    f64::from(failed) > MOST_FAILED * (f64::from(failed) + f64::from(answered))
}
