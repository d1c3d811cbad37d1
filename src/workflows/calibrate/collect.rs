//! Samples from a file: scores that are in it, or examples that are asked through `map`.

use std::cell::RefCell;
use std::rc::Rc;

use super::labels::{LABEL_COLUMNS, Labels, SCORE_COLUMNS, Seen};
use super::{Class, Options, Samples, labels};
use crate::client::Client;
use crate::client::event_loop::Yielder;
use crate::client::outbound::Call;
use crate::client::surface::Process;
use crate::protocol::answer::Answer;
use crate::protocol::error::{Error, Result};
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::quoted;
use crate::workflows::map::{self, Job, Judged, Reading, Summary};
use crate::workflows::policy::Measure;
use crate::workflows::rows::{Field, Row, Source, is_same_name};

/// Sorting more would hold a host's event loop for too long.
const MOST_ROWS_IN_A_HOST: u32 = 200_000;
/// About 1.2 GB, of the 4 that wasm can address.
const MOST_ROWS: u32 = 10_000_000;
const NAME_THE_LABEL: &str = "Name the one that holds the right answers with --label.";
const NAME_THE_SCORE: &str = "Name the scores with --score, or give a question with -q to have the rows judged.";

#[derive(Default)]
pub(super) struct Collected {
    pub samples: Samples,
    pub errors: u32,
    pub unlabelled: u32,
    pub classes: Vec<Class>,
    /// The sum of a score's distances from the labelled levels.
    pub distance: Option<f64>,
    pub run: Option<Summary>,
}

pub(super) struct Collector<'a> {
    pub client: &'a Client,
    pub source: &'a Source<'a>,
    pub reading: &'a Reading,
    pub options: &'a Options,
    pub labels: Labels<'a>,
    pub measure: Measure,
}

impl Collector<'_> {
    /// Visits each row that has a label, with what `Labels::read` makes of it. Gives the name of the label's column and
    /// the number of rows without a label.
    async fn each_labelled(&self, visit: &mut dyn FnMut(&Row, usize) -> Result<()>) -> Result<(String, u32)> {
        let (name, yielder) = (&self.source.name, Yielder::new(self.client));
        let most = if self.client.surface().process == Process::Hosts { MOST_ROWS_IN_A_HOST } else { MOST_ROWS };
        let mut reader = self.source.read()?;
        let (mut column, mut labelled, mut unlabelled) = (String::new(), 0, 0);
        let mut seen = Seen::default();
        while let Some(row) = reader.next_row()? {
            if let Some(flaw) = &row.flaw {
                return Err(flaw.clone().within(&row.place()).within(name));
            }
            if row.number == 1 {
                column = labels::find_column(name, row, self.options.label.as_deref(), &LABEL_COLUMNS, NAME_THE_LABEL)?;
            } else if row.number > most {
                return Err(Error::too_large(format!("{name} has more than the limit of {most} rows. Take a sample.")));
            }
            match self.labels.text(row, &column) {
                Some(label) => {
                    labelled += 1;
                    visit(row, self.labels.read(row, &label, &mut seen).map_err(|error| error.within(name))?)?;
                }
                None => unlabelled += 1,
            }
            yielder.if_due().await;
        }
        if labelled == 0 {
            return Err(Error::invalid_input(format!("{name} has no labelled rows.")));
        }
        self.labels.check(&seen).map_err(|error| error.within(name))?;
        Ok((column, unlabelled))
    }

    fn id_column(&self) -> &str {
        self.reading.id.as_deref().unwrap_or("id")
    }

    pub async fn scores(&self) -> Result<Collected> {
        let Options { score, .. } = self.options;
        let mut collected = Collected::default();
        let (mut column, mut id_column) = (String::new(), None);
        let mut visit = |row: &Row, truth: usize| {
            if column.is_empty() {
                let find = |given, usual, advice| labels::find_column(&self.source.name, row, given, usual, advice);
                column = find(score.as_deref(), &SCORE_COLUMNS, NAME_THE_SCORE)?;
                let id = find(Some(self.id_column()), &[], "");
                id_column = if self.reading.id.is_some() { Some(id?) } else { id.ok() };
            }
            match labels::score(row, &column).map_err(|error| error.within(&self.source.name))? {
                Some(score) => {
                    let id = id_column.as_ref().and_then(|id| row.field(id)).map(Field::text).unwrap_or_default();
                    collected.samples.push(row.number, is_positive(self.measure, truth), score, &id, "");
                }
                None => collected.errors += 1,
            }
            Ok(())
        };
        let (_, unlabelled) = self.each_labelled(&mut visit).await?;
        if collected.samples.list.is_empty() {
            return Err(Error::invalid_input(format!(
                "{}: The column {} is empty.",
                self.source.name,
                quoted(&column)
            )));
        }
        Ok(Collected { unlabelled, ..collected })
    }

    /// A model that sees the label only has to copy it.
    fn check_label_is_hidden(&self, column: &str) -> Result<()> {
        let judged = &self.reading.columns;
        let is_judged = |name: &str| judged.iter().any(|judged| is_same_name(judged, name));
        // Only a whole field can be left out of a row, and in JSON `a.b` lies inside `a`.
        let is_inside_judged = self.source.read()?.header().is_none()
            && column.match_indices('.').any(|(dot, _)| judged.is_empty() || is_judged(&column[..dot]));
        if is_judged(column) || is_inside_judged {
            return Err(Error::invalid_input(format!(
                "{} holds the answers, so the model must not see it. Name only what is judged with --column.",
                quoted(column)
            )));
        }
        Ok(())
    }

    pub async fn examples(&self, question: &Question) -> Result<Collected> {
        // Every label is checked before anything is spent.
        let (column, unlabelled) = self.each_labelled(&mut |_, _| Ok(())).await?;
        self.check_label_is_hidden(&column)?;
        let class = |name: &str| Class { name: name.to_owned(), ..Class::default() };
        let classes = match &question.kind {
            Kind::Choice(options) => options.iter().map(|option| class(&option.label)).collect(),
            Kind::Score(levels) => levels.iter().map(|level| class(&level.to_text())).collect(),
            Kind::Noul { .. } | Kind::Box => Vec::new(),
        };
        let collected = RefCell::new(Collected { unlabelled, classes, ..Collected::default() });
        let observe = |row: &Row, outcome: &Result<Judged>| {
            let Some(label) = self.labels.text(row, &column) else { return Ok(()) };
            let truth = self.labels.read(row, &label, &mut Seen::default())?;
            let id = row.field(self.id_column()).map(Field::text);
            let answer = outcome.as_ref().ok().and_then(|judged| judged.answers.first());
            collected.borrow_mut().add(row.number, &id.unwrap_or_default(), truth, answer, self.measure);
            Ok(())
        };
        let is_labelled = |row: &Row| self.labels.text(row, &column).is_some();
        let job = Job {
            source: &self.source.only(&is_labelled),
            questions: Rc::new([question.clone()]),
            model: None,
            policy: None,
            reading: self.reading,
            options: &self.options.for_map(),
            hidden: Some(&column),
            call: Call::of("calibrate"),
            emit: &|_| (),
            observe: &observe,
        };
        let run = Box::pin(map::run(self.client, &job)).await?;
        Ok(Collected { run: Some(run), ..collected.into_inner() })
    }
}

impl Collected {
    fn add(&mut self, row: u32, id: &str, truth: usize, answer: Option<&Answer>, measure: Measure) {
        let Some((answer, score)) = answer.and_then(|answer| Some((answer, measure.of(answer)?))) else {
            self.errors += 1;
            return;
        };
        let mut detail = String::new();
        if let Some(leader) = answer.leader() {
            self.classes[truth].labelled += 1;
            self.classes[leader].answered += 1;
            self.classes[truth].correct += u32::from(leader == truth);
            detail = format!("answered {}, labelled {}", self.classes[leader].name, self.classes[truth].name);
        }
        if let Answer::Score { score, .. } = answer {
            *self.distance.get_or_insert(0.0) += (score - truth as f64).abs();
        }
        let label =
            if measure == Measure::Leader { answer.leader() == Some(truth) } else { is_positive(measure, truth) };
        self.samples.push(row, label, score, id, &detail);
    }
}

/// `truth` is what `Labels::read` gave. With `Leader` and scores from a file, it is 1 if the answer was right.
fn is_positive(measure: Measure, truth: usize) -> bool {
    match measure {
        Measure::Yes | Measure::Leader => truth == 1,
        Measure::Option(position) => truth == position,
        Measure::AtLeast(level) => truth >= level,
    }
}
