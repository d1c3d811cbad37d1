//! Reads the labelled rows that go into requests as examples.

use super::columns::{find, find_column};
use super::{Files, Input, LABEL_COLUMNS, Labels, Needs, Wanted};
use crate::client::Client;
use crate::client::event_loop::Yielder;
use crate::client::fs::{MemoryFile, Paths};
use crate::protocol::error::{Error, Result};
use crate::protocol::json::{self, Content};
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::quoted;
use crate::workflows::examples::{ExampleSet, Examples};
use crate::workflows::given::Given;
use crate::workflows::map::{self, Reading};
use crate::workflows::review::{STAMP_COLUMN, Stamp, Subject};
use crate::workflows::rows::{Format, Source, is_same_name};

/// Examples as a caller describes them.
pub struct GivenExamples<'a> {
    pub given: &'a Given,
    /// How the rows to judge are read, and the files that they are in.
    pub reading: &'a Reading,
    pub inputs: &'a [String],
    /// These three are as in `Wanted` and `Labels`.
    pub label: Option<&'a str>,
    pub positive: Option<&'a str>,
    pub keep_labels: bool,
}

impl GivenExamples<'_> {
    pub async fn read(&self, client: &Client, questions: &[Question]) -> Result<Examples> {
        Box::pin(self.read_sets(client, questions)).await.map_err(|error| error.within("The examples"))
    }

    async fn read_sets(&self, client: &Client, questions: &[Question]) -> Result<Examples> {
        let paths = Paths::of(client);
        let files = self.input().open(client, &paths, &[self.label.unwrap_or(LABEL_COLUMNS[0])]).await?;
        let id = self.reading.id.clone().unwrap_or_else(|| "id".to_owned());
        let mut sets = Vec::new();
        for question in questions {
            sets.push(match self.wanted(&files.sources[0], question, questions.len() == 1)? {
                Some(wanted) => Some(files.read_set(client, &wanted, &question.kind, &id).await?),
                None => None,
            });
        }
        if sets.iter().all(Option::is_none) {
            let ids: Vec<_> = questions.iter().map(|question| quoted(&question.id)).collect();
            return Err(Error::invalid_input(format!(
                "There are several questions, so name each column of labels after its own: {}.",
                ids.join(", ")
            )));
        }
        Ok(Examples { sets, id })
    }

    /// Another file than the input shares only its judged columns, and not its sheet, format or encoding.
    fn input(&self) -> Input {
        let same_columns = Reading { columns: self.reading.columns.clone(), ..Reading::default() };
        match self.given {
            Given::File(path) => {
                let reading = if self.inputs.contains(path) { self.reading.clone() } else { same_columns };
                Input { files: vec![path.clone()], piped: None, reading }
            }
            Given::Json(rows) => Input {
                files: Vec::new(),
                piped: Some(("\"examples\"", MemoryFile::holding(rows.as_bytes().to_vec()))),
                reading: Reading { format: Some(Format::Json), ..same_columns },
            },
        }
    }

    /// `None` if the question is one of several, and the file has no labels for it.
    fn wanted<'w>(&'w self, source: &Source<'_>, question: &'w Question, is_alone: bool) -> Result<Option<Wanted<'w>>> {
        let has = |names: &[&str]| find_column(source, names).map(|column| column.is_some());
        let is_our_output = has(&[STAMP_COLUMN])?;
        let has_own_column = !is_our_output && has(&[&question.id])?;
        let label = match self.label {
            Some(label) if is_alone => Some(label),
            _ if is_alone => (has_own_column && !has(&LABEL_COLUMNS)?).then_some(&*question.id),
            _ if has_own_column => Some(&*question.id),
            _ if is_our_output && is_reviewed(source, question)? => None,
            _ => return Ok(None),
        };
        let labels = match &question.kind {
            Kind::Noul { .. } => Labels::yes_or(self.positive),
            Kind::Box => return Err(Error::invalid_input("A box question takes none.")),
            kind => Labels::Classes(kind),
        };
        Ok(Some(Wanted {
            label,
            labels,
            question_id: &question.id,
            subjects: vec![Subject::of(question)],
            keep_labels: self.keep_labels,
            needs: Needs::TextToJudge,
        }))
    }
}

/// Whether a person has labelled any row of this output of ours for the question.
fn is_reviewed(source: &Source<'_>, question: &Question) -> Result<bool> {
    let label =
        find(source, &|row| Stamp::of(row)?.said(row, &question.id).filter(|said| !said.text.is_empty()).map(drop));
    Ok(label?.is_some())
}

impl Files<'_> {
    /// The rows are read a second time for their fields' names, by which secrets are also recognised.
    async fn read_set(&self, client: &Client, wanted: &Wanted<'_>, kind: &Kind, id: &str) -> Result<ExampleSet> {
        let labelled = self.read(client, wanted).await?;
        let (columns, yielder) = (self.columns(wanted)?.remove(0), Yielder::new(client));
        let (mut reader, mut set) = (self.sources[0].read()?, ExampleSet::new(columns.label.clone()));
        while let Some(row) = reader.next_row()? {
            yielder.if_due().await;
            let Some(at) = labelled.position_of(0, row) else { continue };
            let case = match &columns.judged_fields(row)[..] {
                [(_, only)] => only.json().into_owned(),
                fields => map::json_object(&mut fields.iter().copied().filter(|(name, _)| !is_same_name(name, id))),
            };
            let answer = match (kind, labelled.examples[at].truth) {
                (Kind::Noul { .. }, truth) => Content::of(&(truth == 1)),
                (_, truth) => Content::of(&labelled.classes[truth]),
            };
            set.add(json::parse(&case)?, answer, id);
        }
        Ok(set)
    }
}
