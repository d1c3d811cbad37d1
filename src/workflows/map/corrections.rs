//! What an earlier run left at the outputs' paths, and what a person has made of it since.
//!
//! No label can be lost, because each step is done before the next begins: labels are read from the files, they are
//! synced to the journal, a file that was edited is moved aside, and only then does a new one take its place.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::journal::Journal;
use super::labels::{Label, Labels, RowKey};
use super::layout::Layout;
use super::outputs::{Outputs, Target};
use super::survey::{NAMES_SHOWN, listed};
use super::{Run, Summary};
use crate::client::fs::workbook::WRITTEN_SHEET;
use crate::protocol::error::{Error, Result};
use crate::protocol::text::{counted, quoted};
use crate::workflows::review::{STAMP_COLUMN, Said, Soundness, Stamp, is_stamp_column};
use crate::workflows::rows::{Format, Row, Source};

const NOT_OURS: &str = "already exists, and it is not from an earlier run with this output, or has been edited since";
const OTHER_JOB: &str = "holds answers to other questions or examples, or from another model or address";

/// A file as the run found it.
pub(super) struct Earlier {
    pub hash: String,
    pub is_edited: bool,
    /// How many labels it holds that were not taken back, for any question. Only a review file's are counted.
    pub labels: usize,
}

/// What has been read from one file.
#[derive(Default)]
struct Intake {
    labels: usize,
    unstamped_rows: u32,
    soundness: Soundness,
    /// By column, the changes that are no labels, in rows that got none: how many, and where the first is.
    unread: IndexMap<String, (u32, String)>,
    /// As they are quoted in a note. An output has none.
    label_columns: Vec<String>,
    /// By the row and the question's position: the text, and where it stands.
    typed: Vec<(RowKey, usize, String, String)>,
    standing: Vec<(RowKey, usize, String)>,
}

impl Intake {
    /// What a person may believe to have been taken in.
    fn note_unread(&self, file: &str, summary: &mut Summary) {
        if self.unstamped_rows > 0 {
            let count = self.unstamped_rows;
            summary.note(format!("Rows of {file} that lack their {STAMP_COLUMN}, and so were not read: {count}."));
        }
        if self.unread.is_empty() {
            return;
        }
        let describe = |(column, (count, first)): (&String, &(u32, String))| {
            format!("{} in {}, from {}", quoted(column), counted(*count, "row"), first.to_lowercase())
        };
        let changes = listed(&mut self.unread.iter().map(describe), NAMES_SHOWN);
        let place = match &self.label_columns[..] {
            [] => "in the answer's cell, in words, since a number may only have been rounded".to_owned(),
            columns => format!("under {}", columns.join(" or ")),
        };
        summary.note(format!("Changes to {file} that were not taken as labels: {changes}. Give a label {place}."));
    }
}

impl Run<'_> {
    /// Fails if a file at an output's path may not be replaced. Otherwise its labels are added to `labels`.
    pub(super) async fn take_in(
        &self,
        outputs: &mut Outputs<'_>,
        journal: &Journal,
        labels: &mut Labels<'_>,
        summary: &mut Summary,
    ) -> Result<()> {
        let paths = outputs.paths;
        let (mut typed, mut replaced) = (HashMap::new(), Vec::new());
        for target in [&mut outputs.out].into_iter().chain(&mut outputs.review) {
            let Some(hash) = target.hash(paths, &self.yielder).await? else { continue };
            let mut own = journal.written.iter().filter(|written| written.content == hash).peekable();
            let is_edited = own.peek().is_none();
            let is_current = own.any(|written| written.job == self.job_hash);
            let mut intake = None;
            if self.takes_labels && (is_edited || target.is_review) {
                let file = paths.open_input(&target.real)?;
                let format = (Layout::of(&target.given, None) == Layout::JsonLines).then_some(Format::Jsonl);
                let open = |sheet| Source::unpacked(Some(paths.machine), &target.given, file.clone(), format, sheet);
                // A person may have added sheets beside ours, or renamed it.
                for sheet in [Some(WRITTEN_SHEET), None] {
                    if let Ok(source) = open(sheet).await {
                        intake = self.read_back(source, target, labels).await?;
                        break;
                    }
                }
            }
            if intake.is_none() && !is_current {
                let problem = if is_edited { NOT_OURS } else { OTHER_JOB };
                let of_labels = match is_edited {
                    true if self.takes_labels && !journal.written.is_empty() => {
                        " Corrections are read only from a file with the column jev_row, which --review adds."
                    }
                    false if !journal.labels.is_empty() => " People's labels are kept either way.",
                    _ => "",
                };
                let advice = format!("Remove it, or name another file.{of_labels}");
                return Err(Error::invalid_input(format!("{} {problem}. {advice}", target.given)));
            }
            let intake = intake.unwrap_or_default();
            intake.note_unread(&target.given, summary);
            for (key, question, text, place) in intake.typed {
                let kind = &labels.questions[question].kind;
                let meaning = |text: &str| Label::new(kind, text).position;
                let place = format!("{place} of {}", target.given);
                if let Some((other, at)) = typed.insert((key, question), (text.clone(), place.clone()))
                    && meaning(&other) != meaning(&text)
                {
                    return Err(Error::invalid_input(format!(
                        "{at} and {place} are the same row, with the labels {} and {}. Make them agree.",
                        quoted(&other),
                        quoted(&text)
                    )));
                }
                // An old copy of the file that was put back looks just like a change of mind.
                if let Some(earlier) = labels.standing(key, question).filter(|label| label.position != meaning(&text)) {
                    replaced.push(format!("{place} ({} is now {})", quoted(&earlier.text), quoted(&text)));
                }
                labels.give(key, question, &text);
            }
            // A label that was taken back on one row also goes from the rows that had it for having the same text.
            let is_taken_back = |(key, at, _): &&(RowKey, usize, String)| {
                labels.latest(*key, *at).is_some_and(|label| label.text.is_empty())
            };
            let held = intake.labels.saturating_sub(intake.standing.iter().filter(is_taken_back).count());
            target.earlier = Some(Earlier { hash, is_edited, labels: if target.is_review { held } else { 0 } });
            // The journal has these already, unless it was removed or belongs to another output.
            let unknown = intake.standing.into_iter().filter(|(key, at, _)| labels.latest(*key, *at).is_none());
            for (key, question, text) in unknown.collect::<Vec<_>>() {
                labels.give(key, question, &text);
            }
        }
        if !replaced.is_empty() {
            let replaced = listed(&mut replaced.into_iter(), NAMES_SHOWN);
            summary.note(format!("Labels that replace earlier ones: {replaced}."));
        }
        Ok(())
    }

    /// `None` if the file has no stamps.
    async fn read_back(&self, mut source: Source<'_>, target: &Target, labels: &Labels<'_>) -> Result<Option<Intake>> {
        // Excel may have saved it in a code page, with remarks in a column that has no name.
        source.is_lenient = true;
        source.expected = vec![STAMP_COLUMN.to_owned()];
        let Ok(mut reader) = source.read() else { return Ok(None) };
        let mut is_stamped = reader.header().is_some_and(|names| names.iter().any(|name| is_stamp_column(name)));
        let (mut intake, mut first_flaw) = (Intake::default(), None);
        while let Some(row) = reader.next_row()? {
            match (&row.flaw, Stamp::of(row)) {
                (Some(flaw), _) => first_flaw = first_flaw.or(Some(flaw.clone().within(&row.place()))),
                (None, None) => intake.unstamped_rows += 1,
                (None, Some(stamp)) => {
                    is_stamped = true;
                    self.read_row(row, &stamp, target, labels, &mut intake)?;
                }
            }
            self.yielder.if_due().await;
        }
        match first_flaw {
            _ if !is_stamped => Ok(None),
            Some(flaw) => Err(flaw.within(&target.given)),
            None => intake.soundness.check(&target.given).map(|()| Some(intake)),
        }
    }

    fn read_row(
        &self,
        row: &Row,
        stamp: &Stamp<'_>,
        target: &Target,
        labels: &Labels<'_>,
        intake: &mut Intake,
    ) -> Result<()> {
        let Some(key) = RowKey::parse(stamp.key) else { return Ok(()) };
        intake.labels += stamp.count_labels(row);
        intake.soundness.add(stamp, row);
        let typed_before = intake.typed.len();
        for (position, question) in labels.questions.iter().enumerate() {
            let Some(Said { text, is_new }) = stamp.said(row, &question.id) else { continue };
            let is_unfit = !text.is_empty() && Label::new(&question.kind, &text).position.is_none();
            let problem = if !labels.is_worded(position, stamp.wording) && !self.job.options.keep_labels {
                "is for a question that was worded otherwise. If it means the same, pass --keep-labels. If not, name \
                 another output and review file"
            } else if is_unfit && text.contains(char::REPLACEMENT_CHARACTER) {
                "is not UTF-8 text. Save the file as UTF-8, which Excel calls \"CSV UTF-8\""
            } else if is_unfit && is_new && !target.is_review {
                // An output has no column in which it could stay.
                "fits no option of its question. Give the name of an option or a level"
            } else if is_new {
                intake.typed.push((key, position, text.into_owned(), row.place()));
                continue;
            } else {
                intake.standing.push((key, position, text.into_owned()));
                continue;
            };
            let error = Error::invalid_input(format!("The label {} {problem}.", quoted(&text)));
            return Err(error.within(&row.place()).within(&target.given));
        }
        if intake.typed.len() == typed_before {
            for column in stamp.unread_changes(row) {
                intake.unread.entry(column.to_owned()).or_insert_with(|| (0, row.place())).0 += 1;
                intake.label_columns = stamp.label_columns(row).map(quoted).collect();
            }
        }
        Ok(())
    }
}
