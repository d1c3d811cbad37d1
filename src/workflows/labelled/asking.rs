//! Puts a question about each example to a model, through `map`.

use std::cell::RefCell;
use std::rc::Rc;

use super::columns::Columns;
use super::{Files, Labelled, Wanted};
use crate::client::Client;
use crate::client::event_loop::Yielder;
use crate::client::fs::MemoryFile;
use crate::client::outbound::Call;
use crate::protocol::answer::Answer;
use crate::protocol::error::{Error, Result};
use crate::protocol::question::Question;
use crate::workflows::examples::Examples;
use crate::workflows::map::{self, Job, Judged, Reading, Summary};
use crate::workflows::policy::Policy;
use crate::workflows::rows::{Field, Format, Row, Source, is_same_name};

pub struct Asking<'a> {
    pub question: &'a Question,
    pub model: Option<&'a str>,
    /// Stops the run if another model answers than the one it was made for.
    pub policy: Option<&'a Policy>,
    pub examples: Option<&'a Examples>,
    pub options: map::Options,
    pub call: Call,
}

pub struct Answered {
    /// One for each example, and `None` where it failed.
    pub answers: Vec<Option<Answer>>,
    /// For each example, whether a learned model has seen nothing like it.
    pub unfamiliar: Vec<bool>,
    pub run: Summary,
}

impl Files<'_> {
    /// `labelled` is what `read` gave for `wanted`. Fails unless one model went through all the rows, since figures
    /// from a run that stopped early, or from a mix of models, would mislead.
    pub async fn ask(
        &self,
        client: &Client,
        wanted: &Wanted<'_>,
        labelled: &Labelled,
        asking: Asking<'_>,
    ) -> Result<Answered> {
        let all_columns = self.columns(wanted)?;
        let is_one_plain_file = matches!(&all_columns[..], [only] if !only.is_our_output);
        let (source, reading) = if is_one_plain_file {
            (self.sources[0].clone(), self.reading.clone())
        } else {
            let columns = labelled.columns.clone().unwrap_or_default();
            let reading = Reading { columns, concurrency: self.reading.concurrency, ..Reading::default() };
            (self.joined(client, &all_columns, labelled).await?, reading)
        };
        let example_at = |row: &Row| {
            if is_one_plain_file { labelled.position_of(0, row) } else { Some(row.number as usize - 1) }
        };
        let answers = RefCell::new(vec![None; labelled.examples.len()]);
        let unfamiliar = RefCell::new(vec![false; labelled.examples.len()]);
        let observe = |row: &Row, outcome: &Result<Judged>| {
            if let (Some(at), Ok(judged)) = (example_at(row), outcome) {
                answers.borrow_mut()[at] = judged.answers.first().cloned();
                unfamiliar.borrow_mut()[at] = judged.is_unfamiliar;
            }
            Ok(())
        };
        let is_example = |row: &Row| example_at(row).is_some();
        let job = Job {
            source: &source.only(&is_example),
            questions: Rc::new([asking.question.clone()]),
            model: asking.model,
            policy: asking.policy,
            examples: asking.examples,
            reading: &reading,
            options: &asking.options,
            hidden: all_columns[0].label.as_deref(),
            call: asking.call,
            emit: &|_| (),
            observe: &observe,
        };
        let run = Summary { read: labelled.how_read(), ..Box::pin(map::run(client, &job)).await? };
        match (&run.error, &run.models[..]) {
            (Some(error), _) => {
                Err(error.clone().within(&format!("Only {} of {} rows were answered", run.answered, run.rows)))
            }
            (None, []) if run.estimate.is_none() => {
                Err(Error::invalid_input(format!("No row was answered. {}", run.failures.join(" "))))
            }
            (None, [_, _, ..]) => {
                Err(Error::invalid_input("More than one model answered. Pin one by its version, with --model."))
            }
            _ => Ok(Answered { answers: answers.into_inner(), unfamiliar: unfamiliar.into_inner(), run }),
        }
    }

    /// The examples of all the files as one input, with only what is judged and an id.
    async fn joined(&self, client: &Client, all_columns: &[Columns], labelled: &Labelled) -> Result<Source<'static>> {
        let (mut lines, yielder) = (String::new(), Yielder::new(client));
        for (file, (source, columns)) in (0..).zip(self.sources.iter().zip(all_columns)) {
            let mut reader = source.read()?;
            while let Some(row) = reader.next_row()? {
                yielder.if_due().await;
                let Some(at) = labelled.position_of(file, row) else { continue };
                let mut fields = columns.judged_fields(row);
                let place = format!("{} of {}", row.place(), source.name);
                if !fields.iter().any(|(name, _)| is_same_name(name, "id")) {
                    let id = &*labelled.examples[at].id;
                    fields.insert(0, ("id", Field::Text(if id.is_empty() { &place } else { id })));
                }
                lines.extend([&map::json_object(&mut fields.into_iter()), "\n"]);
            }
        }
        if lines.lines().count() != labelled.examples.len() {
            return Err(Error::invalid_input(format!("{} changed during the run. Run it again.", labelled.name())));
        }
        Source::text(&labelled.name(), MemoryFile::holding(lines.into_bytes()), Some(Format::Jsonl))
    }
}

impl Labelled {
    /// `None` for a row that is no example.
    pub(super) fn position_of(&self, file: u32, row: &Row) -> Option<usize> {
        self.examples.binary_search_by_key(&(file, row.number), |example| (example.file, example.number)).ok()
    }
}
