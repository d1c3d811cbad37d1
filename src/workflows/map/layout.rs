//! A result as a line of JSON, CSV or TSV.

use std::borrow::Cow;

use indexmap::IndexSet;

use super::selection::certainty;
use super::spreadsheet::record;
use super::{Judged, state};
use crate::protocol::answer::{Answer, Answered};
use crate::protocol::error::Result;
use crate::protocol::json;
use crate::protocol::question::{AsMap, Kind, Question};
use crate::workflows::rows::{Format, Row, is_same_name};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    JsonLines,
    /// With each row's own fields under `input`, for a person who has to look at them.
    JsonLinesWithInput,
    Table(char),
}

impl Layout {
    pub fn of(path: &str) -> Self {
        match Format::of_file(path) {
            Some(Format::Csv) => Self::Table(','),
            Some(Format::Tsv) => Self::Table('\t'),
            _ => Self::JsonLines,
        }
    }
}

pub(super) struct Columns<'a> {
    pub original: &'a IndexSet<String>,
    pub questions: &'a [Question],
    pub has_verdict: bool,
}

impl Columns<'_> {
    pub fn header(&self, separator: char) -> String {
        let mut names: Vec<_> = self.original.iter().cloned().collect();
        let answers = self.questions.iter().flat_map(|Question { id, kind, .. }| {
            let suffixes: &[&str] = match kind {
                Kind::Choice(_) => &["", "_probability"],
                Kind::Score(_) => &["", "_level", "_probability"],
                Kind::Noul { .. } | Kind::Box => &[""],
            };
            suffixes.iter().map(move |suffix| format!("{id}{suffix}"))
        });
        for mut name in answers.chain(self.has_verdict.then(|| "verdict".to_owned())).chain(["error".to_owned()]) {
            while names.iter().any(|taken| is_same_name(taken, &name)) {
                name.insert_str(0, "jev_");
            }
            names.push(name);
        }
        record(&names.into_iter().map(Cow::Owned).collect::<Vec<_>>(), separator)
    }

    /// `id` is JSON.
    pub fn line(&self, layout: Layout, row: &Row, id: &str, outcome: &Result<Judged>) -> String {
        if let Layout::Table(separator) = layout {
            return record(&self.cells(row, outcome), separator);
        }
        let mut line = format!("{{\"row\":{},\"id\":{id}", row.number);
        let mut add = |name: &str, json: &str| line.extend([",\"", name, "\":", json]);
        match outcome {
            Ok(judged) => {
                let answered = self.questions.iter().zip(&judged.answers);
                let by_id = answered.map(|(question, answer)| (&question.id, Answered { question, answer }));
                add("answers", &json::to_string(&AsMap(by_id)));
                judged.verdict.inspect(|verdict| add("verdict", &format!("\"{verdict}\"")));
            }
            Err(error) => add("error", &error.brief().to_string()),
        }
        if layout == Layout::JsonLinesWithInput {
            add("input", &state::object(&mut row.fields().filter(|(name, _)| self.original.contains(*name))));
        }
        line + "}\n"
    }

    fn cells<'a>(&'a self, row: &'a Row, outcome: &'a Result<Judged>) -> Vec<Cow<'a, str>> {
        let mut cells = vec![Cow::Borrowed(""); self.original.len()];
        for (name, field) in row.fields() {
            if let Some(position) = self.original.get_index_of(name) {
                cells[position] = field.text();
            }
        }
        let judged = outcome.as_ref().ok();
        for (position, question) in self.questions.iter().enumerate() {
            let answer = judged.and_then(|judged| judged.answers.get(position));
            let mut add = |cell: &dyn Fn(&Answer) -> String| cells.push(answer.map(cell).unwrap_or_default().into());
            add(&|answer| match answer {
                Answer::Noul(number) | Answer::Score { score: number, .. } => number.to_string(),
                _ => outcome_name(question, answer).into_owned(),
            });
            if matches!(question.kind, Kind::Score(_)) {
                add(&|answer| outcome_name(question, answer).into_owned());
            }
            if !matches!(question.kind, Kind::Noul { .. }) {
                add(&|answer| certainty(answer).to_string());
            }
        }
        if self.has_verdict {
            cells.push(
                judged.and_then(|judged| judged.verdict).map_or(String::new(), |verdict| verdict.to_string()).into(),
            );
        }
        cells.push(outcome.as_ref().map_or_else(|error| error.to_string(), |_| String::new()).into());
        cells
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
