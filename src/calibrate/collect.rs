//! Samples from a file: scores that are in it, or examples that are asked through `map`.

use std::cell::RefCell;
use std::rc::Rc;

use super::labels::{self, LABEL_COLUMNS, SCORE_COLUMNS};
use super::{Class, Options, Samples};
use crate::answer::Answer;
use crate::client::Client;
use crate::disk::Paths;
use crate::error::{Error, Result, quoted};
use crate::map::{self, Job, Outcome, Summary};
use crate::outbound::Call;
use crate::pace::Breather;
use crate::policy::Measure;
use crate::question::{Kind, Question};
use crate::rows::{Field, Row, Source, is_same_name};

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
    pub options: &'a Options,
}

impl Collector<'_> {
    /// Visits each row that has a label. Gives the label's column and the number of rows without one.
    async fn each_labelled(&self, visit: &mut dyn FnMut(&Row, &str) -> Result<()>) -> Result<(String, u32)> {
        let (name, breather) = (&self.source.name, Breather::new(self.client));
        let most = if self.client.setup.surface.is_plugin() { MOST_ROWS_IN_A_HOST } else { MOST_ROWS };
        let mut reader = self.source.read()?;
        let (mut column, mut labelled, mut unlabelled) = (String::new(), 0, 0);
        while let Some(row) = reader.next_row()? {
            if let Some(flaw) = &row.flaw {
                return Err(flaw.clone().within(&row.place()).within(name));
            }
            if row.number == 1 {
                column = labels::find_column(name, row, self.options.label.as_deref(), &LABEL_COLUMNS, NAME_THE_LABEL)?;
            } else if row.number > most {
                return Err(Error::too_large(format!("{name} has more than the limit of {most} rows. Take a sample.")));
            }
            match labels::cell(row, &column) {
                Some(label) => {
                    labelled += 1;
                    visit(row, &label)
                        .map_err(|error| if error.message.starts_with(name) { error } else { error.within(name) })?;
                }
                None => unlabelled += 1,
            }
            breather.after(row.bytes()).await;
        }
        if labelled == 0 {
            return Err(Error::invalid_input(format!("{name} has no labelled rows.")));
        }
        Ok((column, unlabelled))
    }

    fn id_column(&self) -> &str {
        self.options.reading.id.as_deref().unwrap_or("id")
    }

    pub async fn scores(&self) -> Result<Collected> {
        let Options { score, positive, .. } = self.options;
        let mut collected = Collected::default();
        let (mut column, mut id_column) = (String::new(), None);
        let mut visit = |row: &Row, label: &str| {
            if column.is_empty() {
                let find = |given, usual, advice| labels::find_column(&self.source.name, row, given, usual, advice);
                column = find(score.as_deref(), &SCORE_COLUMNS, NAME_THE_SCORE)?;
                let id = find(Some(self.id_column()), &[], "");
                id_column = if self.options.reading.id.is_some() { Some(id?) } else { id.ok() };
            }
            let label = labels::yes_or_no(row, label, positive.as_deref())?;
            match labels::cell(row, &column) {
                Some(score) => {
                    let id = id_column.as_ref().and_then(|id| row.field(id)).map(Field::text).unwrap_or_default();
                    collected.samples.push(row.number, label, labels::score(row, &score)?, &id, "");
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

    /// The position of the labelled option or level. For a noul, 1 is yes.
    fn truth(&self, row: &Row, label: &str, kind: &Kind) -> Result<usize> {
        match kind {
            Kind::Noul { .. } => labels::yes_or_no(row, label, self.options.positive.as_deref()).map(usize::from),
            _ => labels::class(row, label, kind),
        }
    }

    /// Checks every label before anything is spent.
    async fn check_labels(&self, kind: &Kind) -> Result<(String, u32)> {
        let (mut has_lowest, mut has_numbers) = (false, false);
        let mut check = |row: &Row, label: &str| {
            let truth = self.truth(row, label, kind)?;
            has_lowest |= truth == 0;
            has_numbers |= matches!(kind, Kind::Score(levels) if !is_same_name(&levels[truth].to_text(), label));
            Ok(())
        };
        let (column, unlabelled) = self.each_labelled(&mut check).await?;
        if has_numbers && !has_lowest {
            return Err(Error::invalid_input(
                "The labels are numbers and none is 0, so they may count from 1. Levels count from 0. Write each \
                 level's text instead.",
            ));
        }
        if self.options.reading.columns.iter().any(|judged| is_same_name(judged, &column)) {
            return Err(Error::invalid_input(format!(
                "{} holds the answers, so it cannot be judged.",
                quoted(&column)
            )));
        }
        Ok((column, unlabelled))
    }

    pub async fn examples(&self, paths: &Paths<'_>, question: &Question, measure: Measure) -> Result<Collected> {
        let (column, unlabelled) = self.check_labels(&question.kind).await?;
        let class = |name: &str| Class { name: name.to_owned(), ..Class::default() };
        let classes = match &question.kind {
            Kind::Choice(options) => options.iter().map(|option| class(&option.label)).collect(),
            Kind::Score(levels) => levels.iter().map(|level| class(&level.to_text())).collect(),
            Kind::Noul { .. } | Kind::Box => Vec::new(),
        };
        let collected = RefCell::new(Collected { unlabelled, classes, ..Collected::default() });
        let observe = |row: &Row, outcome: &Outcome| {
            let Some(label) = labels::cell(row, &column) else { return Ok(()) };
            let (truth, id) = (self.truth(row, &label, &question.kind)?, row.field(self.id_column()).map(Field::text));
            let answer = outcome.as_ref().ok().and_then(|judged| judged.answers.first());
            collected.borrow_mut().add(row.number, &id.unwrap_or_default(), truth, answer, measure);
            Ok(())
        };
        let job = Job {
            source: &self.source.only_rows_with(&column),
            paths: Some(paths),
            questions: Rc::new([question.clone()]),
            model: None,
            policy: None,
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
        let label = match measure {
            Measure::Yes => truth == 1,
            Measure::Leader => answer.leader() == Some(truth),
            Measure::Option(position) => truth == position,
            Measure::AtLeast(level) => truth >= level,
        };
        self.samples.push(row, label, score, id, &detail);
    }
}
