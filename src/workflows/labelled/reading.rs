//! Reads every label, so that a mistake in one is found before anything is spent.

use super::columns::{Columns, Given};
use super::labels::{self, Spellings, Uses};
use super::{Example, Files, Labelled, Needs, Wanted, text_key};
use crate::client::Client;
use crate::client::event_loop::Yielder;
use crate::client::surface::Process;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::MIB;
use crate::workflows::review::{Soundness, Stamp};
use crate::workflows::rows::{Field, Row, is_same_name};

/// Sorting more would hold a host's event loop for too long.
const MOST_ROWS_IN_A_HOST: usize = 200_000;
/// With `MOST_TEXT_BYTES`, this keeps well inside the 4 GB that wasm can address.
const MOST_ROWS: usize = 10_000_000;
const MOST_TEXT_BYTES: usize = 512 * MIB;

/// Until every label has been seen, an example's `truth` is the position of its spelling.
struct Gathering<'a> {
    wanted: &'a Wanted<'a>,
    labelled: Labelled,
    spellings: Spellings,
    /// People's labels that `map` would not take either.
    unfit: Spellings,
    text_bytes: usize,
}

impl Files<'_> {
    pub(super) fn columns(&self, wanted: &Wanted<'_>) -> Result<Vec<Columns>> {
        self.sources.iter().map(|source| Columns::of(source, &self.reading, wanted)).collect()
    }

    pub async fn read(&self, client: &Client, wanted: &Wanted<'_>) -> Result<Labelled> {
        let most = if client.surface().process == Process::Hosts { MOST_ROWS_IN_A_HOST } else { MOST_ROWS };
        let (all_columns, yielder) = (self.columns(wanted)?, Yielder::new(client));
        let files = self.sources.iter().map(|source| source.name.clone()).collect();
        let named = Some(self.reading.columns.clone()).filter(|columns| !columns.is_empty());
        let labelled = Labelled { files, columns: named, ..Labelled::default() };
        let (spellings, unfit) = Default::default();
        let mut gathering = Gathering { wanted, labelled, spellings, unfit, text_bytes: 0 };

        for (file, (source, columns)) in (0..).zip(self.sources.iter().zip(&all_columns)) {
            let (name, before) = (&source.name, gathering.labelled.examples.len());
            let (mut reader, mut soundness) = (source.read()?, Soundness::default());
            while let Some(row) = reader.next_row()? {
                if columns.is_our_output
                    && let Some(stamp) = Stamp::of(row)
                {
                    soundness.add(&stamp, row);
                }
                gathering.add(file, columns, row).map_err(|error| error.within(name))?;
                if gathering.labelled.examples.len() > most || gathering.text_bytes > MOST_TEXT_BYTES {
                    let limit = format!("{most} labelled rows or {} MiB of text", MOST_TEXT_BYTES / MIB);
                    return Err(Error::too_large(format!("{name} goes past the limit of {limit}. Take a sample.")));
                }
                yielder.if_due().await;
            }
            soundness.check(name)?;
            gathering.check_all_fit(name)?;
            gathering.labelled.forms.push(reader.describe());
            if gathering.labelled.examples.len() == before {
                let why = if columns.is_our_output {
                    " A model's answers are not labels: only a person's count."
                } else {
                    ""
                };
                return Err(Error::invalid_input(format!("{name} has no labelled rows.{why}")));
            }
        }
        gathering.finish(&all_columns)
    }
}

impl Gathering<'_> {
    fn add(&mut self, file: u32, columns: &Columns, row: &Row) -> Result<()> {
        if let Some(flaw) = &row.flaw {
            return Err(flaw.clone().within(&row.place()));
        }
        let given = columns.label_of(row, self.wanted)?;
        let label = match &given {
            Some(Given::InColumn(text)) => &**text,
            // With no question, nothing says what would fit.
            Some(Given::InReview(text)) if self.wanted.subjects.is_empty() || self.wanted.labels.fits_review(text) => {
                self.wanted.labels.respell_review(text)
            }
            Some(Given::InReview(text)) => {
                let first_use = || Uses { rows: 0, first_place: row.place().to_lowercase() };
                self.unfit.entry(text.to_string()).or_insert_with(first_use).rows += 1;
                return Ok(());
            }
            None => {
                self.labelled.counts.unlabelled += 1;
                return Ok(());
            }
        };
        let is_judged = self.wanted.needs == Needs::TextToJudge;
        let fields = if is_judged || !columns.judged.is_empty() { columns.judged_fields(row) } else { Vec::new() };
        let text = columns.text_of(&fields);
        if is_judged && text.is_empty() {
            self.labelled.counts.blank += 1;
            return Ok(());
        }
        if is_judged {
            self.note_columns(&fields);
        }
        let example = Example {
            file,
            number: row.number,
            position: row.position() as u32,
            truth: self.spelling(label.trim(), file, row),
            score: columns.score.as_ref().map_or(Ok(None), |column| labels::score(row, column))?,
            id: row.field(&columns.id).map(Field::text).unwrap_or_default().into(),
            key: text_key(&text),
            text: text.into(),
        };
        self.text_bytes += example.text.len() + example.id.len();
        self.labelled.examples.push(example);
        Ok(())
    }

    fn check_all_fit(&self, file: &str) -> Result<()> {
        if self.unfit.is_empty() {
            return Ok(());
        }
        Err(Error::invalid_input(format!(
            "{file}: Correct or empty the labels that fit no option: {}. Give yes or no, or the name of an option or a \
             level.",
            labels::listed(&self.unfit, &|_| true, true)
        )))
    }

    fn note_columns(&mut self, fields: &[(&str, Field<'_>)]) {
        let names = || fields.iter().map(|(name, _)| *name);
        let earlier = self.labelled.columns.get_or_insert_with(|| names().map(str::to_owned).collect());
        if earlier.len() != fields.len() || !earlier.iter().all(|own| names().any(|name| is_same_name(own, name))) {
            earlier.clear();
        }
    }

    fn spelling(&mut self, label: &str, file: u32, row: &Row) -> usize {
        if let Some((position, _, uses)) = self.spellings.get_full_mut(label) {
            uses.rows += 1;
            return position;
        }
        let first_place = match &self.labelled.files[..] {
            [_] => row.place().to_lowercase(),
            files => format!("{} of {}", row.place().to_lowercase(), files[file as usize]),
        };
        self.spellings.insert_full(label.to_owned(), Uses { rows: 1, first_place }).0
    }

    fn finish(self, all_columns: &[Columns]) -> Result<Labelled> {
        let Self { wanted, mut labelled, spellings, .. } = self;
        if labelled.files.len() > 1 && labelled.columns.as_ref().is_some_and(Vec::is_empty) {
            return Err(Error::invalid_input("The files have different columns. Name what is judged with --column."));
        }
        let meanings = wanted.labels.read(&spellings).map_err(|error| error.within(&labelled.name()))?;
        let before = labelled.examples.len();
        labelled
            .examples
            .retain_mut(|example| meanings.truths[example.truth].map(|truth| example.truth = truth).is_some());
        labelled.counts.unlabelled += (before - labelled.examples.len()) as u32;
        (labelled.classes, labelled.notes) = (meanings.classes, meanings.notes);
        labelled.count_copies_once();

        let doubtful = labelled.examples.iter().filter(|example| all_columns[example.file as usize].is_review).count();
        labelled.counts.doubtful = doubtful as u32;
        if doubtful > 0 {
            labelled.notes.push(format!(
                "{doubtful} of the {} rows come from a review file. They were picked for being doubtful, so they \
                 understate accuracy and the share that can be decided automatically.",
                labelled.examples.len()
            ));
        }
        Ok(labelled)
    }
}
