//! A result as a line of JSON, CSV or TSV, or as a row of a workbook.

use std::borrow::Cow;

use indexmap::IndexSet;
use serde_json::{Value, json};

use super::labels::{RowKey, RowLabels, choices};
use super::selection::certainty;
use super::{Judged, state};
use crate::client::fs::{self, workbook};
use crate::protocol::answer::{Answer, Answered};
use crate::protocol::error::Result;
use crate::protocol::json;
use crate::protocol::question::{Kind, Question};
use crate::workflows::policy::Verdict;
use crate::workflows::review::{PERSON, Role, STAMP_COLUMN, Stamp, column_set};
use crate::workflows::rows::spreadsheet::record;
use crate::workflows::rows::{Field, Format, Row, is_same_name};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    JsonLines,
    Table(char),
    Workbook,
}

impl Layout {
    /// A CSV file keeps the input's separator, since that is the one which its owner's spreadsheet splits at.
    pub fn of(path: &str, input_separator: Option<char>) -> Self {
        match Format::of_file(path) {
            Some(Format::Csv) => Self::Table(input_separator.filter(|separator| *separator != '\t').unwrap_or(',')),
            Some(Format::Tsv) => Self::Table('\t'),
            _ if fs::extension(path) == "xlsx" => Self::Workbook,
            _ => Self::JsonLines,
        }
    }
}

/// All that is known of one row.
pub(super) struct Line<'a> {
    pub row: &'a Row,
    /// As JSON.
    pub id: String,
    /// Present if the row can take a label.
    pub key: Option<RowKey>,
    /// The model's. `None` for a row that it has not answered and need not: a blank one, or one that people settled.
    pub outcome: Option<Result<Judged>>,
    pub labels: RowLabels<'a>,
    pub verdict: Option<Verdict>,
    pub is_unsure: bool,
}

impl Line<'_> {
    pub fn judged(&self) -> Option<&Judged> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    pub fn model_answer(&self, question: usize) -> Option<&Answer> {
        self.judged()?.answers.get(question)
    }
}

/// What a column that we add holds. The number is its question's position.
#[derive(Clone, Copy)]
enum Added {
    Answer(usize),
    Level(usize),
    Probability(usize),
    By(usize),
    Label(usize),
    Verdict,
    Error,
}

/// What every file of a run has in common.
#[derive(Clone, Copy)]
pub(super) struct Shape<'a> {
    pub original: &'a IndexSet<String>,
    /// The columns that were named to be judged.
    pub judged: &'a [String],
    pub questions: &'a [Question],
    pub wording: &'a str,
    pub has_verdict: bool,
    /// Each row says which model answered.
    pub names_models: bool,
}

/// The columns of one file. A review file shows the model's answer beside the person's label, and an output shows
/// whichever holds.
pub(super) struct Columns<'a> {
    shape: Shape<'a>,
    pub layout: Layout,
    is_review: bool,
    added: Vec<(String, Added)>,
    /// The name of the last column, if the file can be corrected.
    stamp: Option<String>,
    /// For the stamp, if the whole row is judged.
    whole_row: Option<String>,
}

impl<'a> Columns<'a> {
    pub fn new(shape: Shape<'a>, layout: Layout, is_review: bool, is_stamped: bool) -> Self {
        let questions = || shape.questions.iter().enumerate();
        let mut added = Vec::new();
        for (at, Question { id, kind, .. }) in questions() {
            added.push((id.clone(), Added::Answer(at)));
            added.extend(matches!(kind, Kind::Score(_)).then(|| (format!("{id}_level"), Added::Level(at))));
            let has_options = matches!(kind, Kind::Choice(_) | Kind::Score(_));
            added.extend(has_options.then(|| (format!("{id}_probability"), Added::Probability(at))));
        }
        added.extend(shape.has_verdict.then(|| ("verdict".to_owned(), Added::Verdict)));
        added.push(("error".to_owned(), Added::Error));
        if shape.names_models || is_stamped && !is_review {
            added.extend(questions().map(|(at, Question { id, .. })| (format!("{id}_by"), Added::By(at))));
        }
        if is_stamped && is_review {
            let name = |id| if shape.questions.len() == 1 { "label".to_owned() } else { format!("{id}_label") };
            added.extend(questions().map(|(at, Question { id, .. })| (name(id), Added::Label(at))));
        }

        let mut stamp = is_stamped.then(|| STAMP_COLUMN.to_owned());
        // JSON Lines nest the input's fields and the answers, so only their labels' names can clash.
        let is_table = layout != Layout::JsonLines;
        let mut taken: Vec<_> = shape.original.iter().filter(|_| is_table).cloned().collect();
        let side_by_side = added.iter_mut().filter(|(_, added)| is_table || matches!(added, Added::Label(_)));
        for name in side_by_side.map(|(name, _)| name).chain(&mut stamp) {
            while taken.iter().any(|taken| is_same_name(taken, name)) {
                name.insert_str(0, "jev_");
            }
            taken.push(name.clone());
        }
        let whole_row = shape.judged.is_empty().then(|| column_set(shape.original.iter()));
        Self { shape, layout, is_review, added, stamp, whole_row }
    }

    /// Each column of the input that has the name of a column of labels, by its position, with the name that ours got.
    pub fn namesakes(&self) -> impl Iterator<Item = (usize, &str)> {
        self.added.iter().filter(|(_, added)| matches!(added, Added::Label(_))).filter_map(|(ours, _)| {
            let taken = ours.strip_prefix("jev_")?;
            Some((self.shape.original.iter().position(|name| is_same_name(name, taken))?, ours.as_str()))
        })
    }

    pub fn header(&self) -> String {
        let kind = |at: usize| &self.shape.questions[at].kind;
        let offered = |added| match added {
            Added::Label(at) => choices(kind(at)),
            Added::Level(at) if !self.is_review => choices(kind(at)),
            Added::Answer(at) if !self.is_review && matches!(kind(at), Kind::Choice(_)) => choices(kind(at)),
            _ => Vec::new(),
        };
        let plain = |name| workbook::Column { name, choices: Vec::new() };
        let mut columns: Vec<_> = self.shape.original.iter().map(String::as_str).map(plain).collect();
        columns.extend(self.added.iter().map(|(name, added)| workbook::Column { name, choices: offered(*added) }));
        columns.extend(self.stamp.as_deref().map(plain));
        match self.layout {
            Layout::JsonLines => String::new(),
            Layout::Table(separator) => {
                record(&columns.iter().map(|column| column.name.into()).collect::<Vec<_>>(), separator)
            }
            Layout::Workbook => workbook::header_line(&columns),
        }
    }

    pub fn line(&self, line: &Line<'_>) -> String {
        if self.layout == Layout::JsonLines {
            return self.json_line(line);
        }
        let original = self.shape.original;
        let mut cells = vec![Cow::Borrowed(""); original.len()];
        for (name, field) in line.row.fields() {
            if let Some(position) = original.get_index_of(name) {
                cells[position] = field.text();
            }
        }
        cells.extend(self.added.iter().map(|(_, added)| self.cell(*added, line).into()));
        if self.stamp.is_some() {
            cells.push(self.table_stamp(line, &cells).into());
        }
        match self.layout {
            Layout::Table(separator) => record(&cells, separator),
            _ => self.workbook_row(line, &cells),
        }
    }

    fn table_stamp(&self, line: &Line<'_>, cells: &[Cow<'_, str>]) -> String {
        let Shape { original, judged, questions, .. } = self.shape;
        let (own, added) = cells.split_at(original.len());
        let added = self.added.iter().zip(added);
        let whole_numbers = added.clone().filter_map(|((name, added), cell)| match *added {
            Added::Answer(at) if !matches!(questions[at].kind, Kind::Choice(_)) => {
                Some((name.as_str(), cell.parse::<f64>().ok()?.round().to_string()))
            }
            _ => None,
        });
        let whole_numbers: Vec<_> = whole_numbers.collect();
        let longest = original.iter().zip(own).max_by_key(|(_, cell)| cell.len());

        let mut parts: Vec<_> = added.map(|((name, added), cell)| self.stamped(name, *added, cell)).collect();
        parts.extend(whole_numbers.iter().map(|(name, whole)| (*name, Role::Rounded, "", whole.as_str())));
        parts.extend(longest.map(|(name, cell)| (name.as_str(), Role::Text, "", &**cell)));
        parts.extend(self.namesakes().map(|(at, _)| (original[at].as_str(), Role::Namesake, "", &*own[at])));
        parts.extend(judged.iter().map(|name| (name.as_str(), Role::Judged, "", "")));
        parts.extend(self.whole_row.as_deref().map(|columns| ("", Role::WholeRow, "", columns)));
        self.spell_stamp(line, &mut parts.into_iter())
    }

    fn cell(&self, added: Added, line: &Line<'_>) -> String {
        let question = |at: usize| &self.shape.questions[at];
        let by_person = |at| line.labels.position(at).filter(|_| !self.is_review);
        let name = |at| match by_person(at) {
            Some(position) => Some(choices(&question(at).kind).swap_remove(position)),
            None => line.model_answer(at).map(|answer| outcome_name(question(at), answer).into_owned()),
        };
        let cell = match added {
            Added::Answer(at) => match (by_person(at), line.model_answer(at)) {
                (Some(level), _) if matches!(question(at).kind, Kind::Score(_)) => Some(level.to_string()),
                (None, Some(Answer::Noul(number) | Answer::Score { score: number, .. })) => Some(number.to_string()),
                _ => name(at),
            },
            Added::Level(at) => name(at),
            Added::Probability(at) if by_person(at).is_some() => None,
            Added::Probability(at) => line.model_answer(at).map(|answer| certainty(answer).to_string()),
            Added::By(at) if by_person(at).is_some() => Some(PERSON.to_owned()),
            Added::By(_) => line.judged().map(|judged| self.model_name(judged).unwrap_or("model").to_owned()),
            Added::Label(at) => line.labels.0[at].map(|label| label.text.clone()),
            Added::Verdict => self.verdict(line).map(|verdict| verdict.to_string()),
            Added::Error => line.outcome.as_ref().and_then(|outcome| outcome.as_ref().err()).map(ToString::to_string),
        };
        cell.unwrap_or_default()
    }

    /// That of the answer which is shown.
    fn verdict(&self, line: &Line<'_>) -> Option<Verdict> {
        if self.is_review { line.judged()?.verdict } else { line.verdict }
    }

    /// A service can call its model anything, and an answer by "person" would be read back as a label.
    fn model_name<'j>(&self, judged: &'j Judged) -> Option<&'j str> {
        Some(&*judged.model).filter(|name| self.shape.names_models && !name.contains(PERSON))
    }

    fn stamped<'c>(&'c self, name: &'c str, added: Added, cell: &'c str) -> (&'c str, Role, &'c str, &'c str) {
        let (role, at) = match added {
            Added::Answer(at) => (Role::Answer, at),
            Added::Level(at) => (Role::Level, at),
            Added::By(at) => (Role::By, at),
            Added::Label(at) => (Role::Label, at),
            Added::Verdict => (Role::Verdict, 0),
            Added::Probability(_) | Added::Error => (Role::Other, 0),
        };
        (name, role, &self.shape.questions[at].id, cell)
    }

    /// A row that cannot be judged has an empty key.
    fn spell_stamp(&self, line: &Line<'_>, cells: &mut dyn Iterator<Item = (&str, Role, &str, &str)>) -> String {
        Stamp::spell(&line.key.map(|key| key.to_string()).unwrap_or_default(), self.shape.wording, cells)
    }

    fn workbook_row(&self, line: &Line<'_>, cells: &[Cow<'_, str>]) -> String {
        let (row, original) = (line.row, self.shape.original);
        let value = |position: usize, cell: &str| match position.checked_sub(original.len()) {
            None if row.is_from_workbook() => row.workbook_value_at(position).map(str::to_owned),
            // JSON says itself what is text, while a table's cells can only be told by their looks.
            None if row.sheet_row.is_none() => match row.field(&original[position])? {
                Field::Json(truth @ ("true" | "false")) => Some(truth.to_owned()),
                Field::Json(json) => workbook::number_cell(json),
                Field::Text(_) => None,
            },
            None => workbook::number_cell(cell),
            Some(at) => match self.added.get(at)?.1 {
                Added::Answer(at) if matches!(self.shape.questions[at].kind, Kind::Choice(_)) => None,
                Added::Answer(_) | Added::Probability(_) => cell.parse::<f64>().is_ok().then(|| cell.to_owned()),
                _ => None,
            },
        };
        let typed = cells.iter().enumerate().map(|(at, cell)| value(at, cell).unwrap_or_else(|| json::to_string(cell)));
        workbook::row_line(&typed.collect::<Vec<_>>(), line.is_unsure)
    }

    fn json_line(&self, line: &Line<'_>) -> String {
        let mut text = format!("{{\"row\":{},\"id\":{}", line.row.number, line.id);
        let mut add = |name: &str, value: &str| text.extend([",", &json::to_string(name), ":", value]);
        let answers = self.shape.questions.iter().enumerate().filter_map(|(at, question)| {
            let answer = match line.labels.position(at).filter(|_| !self.is_review) {
                Some(position) => person_answer(&question.kind, position).to_string(),
                None => json::to_string(&Answered { question, answer: line.model_answer(at)? }),
            };
            Some(format!("{}:{answer}", json::to_string(&question.id)))
        });
        match (&line.outcome, answers.collect::<Vec<_>>()) {
            (Some(Err(error)), _) => add("error", &error.brief().to_string()),
            (None, _) if line.labels.count() == 0 => add("skipped", "\"blank\""),
            (_, answers) => add("answers", &format!("{{{}}}", answers.join(","))),
        }
        self.verdict(line).inspect(|verdict| add("verdict", &format!("\"{verdict}\"")));
        if let Some(judged) = line.judged().filter(|_| self.is_review || !line.labels.is_complete()) {
            if judged.is_unfamiliar {
                add("unfamiliar", "true");
            }
            self.model_name(judged).inspect(|name| add("model", &json::to_string(name)));
        }
        if self.is_review {
            let original = self.shape.original;
            add("input", &state::object(&mut line.row.fields().filter(|(name, _)| original.contains(*name))));
            let mut cells = Vec::new();
            for &(ref name, added) in &self.added {
                let cell = self.cell(added, line);
                let name = match added {
                    Added::Answer(at) => format!("answers.{name}.{}", self.shape.questions[at].kind.name()),
                    Added::Label(_) => {
                        add(name, &json::to_string(&Some(&cell).filter(|label| !label.is_empty())));
                        name.clone()
                    }
                    _ => continue,
                };
                cells.push((name, added, cell));
            }
            let mut stamped = cells.iter().map(|(name, added, cell)| self.stamped(name, *added, cell));
            add(STAMP_COLUMN, &json::to_string(&self.spell_stamp(line, &mut stamped)));
        }
        text + "}\n"
    }
}

/// It has no probability, since nobody gave one.
fn person_answer(kind: &Kind, position: usize) -> Value {
    let label = choices(kind).swap_remove(position);
    match kind {
        Kind::Choice(_) => json!({ "type": "choice", "choice": label, "label": label, "by": PERSON }),
        Kind::Score(_) => json!({ "type": "score", "score": position, "label": label, "by": PERSON }),
        Kind::Noul { .. } | Kind::Box => json!({ "type": "noul", "label": label, "by": PERSON }),
    }
}

/// Yes or no, the chosen option, or the likeliest level.
pub(super) fn outcome_name<'a>(question: &'a Question, answer: &Answer) -> Cow<'a, str> {
    let leader = answer.leader().unwrap_or(0);
    match &question.kind {
        Kind::Choice(options) => options.get(leader).map_or("", |option| &option.label).into(),
        Kind::Score(levels) => levels.get(leader).map(|level| level.to_text()).unwrap_or_default(),
        _ => if answer.noul().is_some_and(|yes| yes > 0.5) { "yes" } else { "no" }.into(),
    }
}
