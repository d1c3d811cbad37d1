//! The first pass. It reads everything, so that a file that cannot be read fails before anything is spent.

use indexmap::{IndexMap, IndexSet};

use super::journal::{Journal, Slot};
use super::labels::{Labels, RowKey};
use super::layout::Layout;
use super::service::Service;
use super::writing::row_name;
use super::{Estimate, Run, Summary};
use crate::client::fs::workbook;
use crate::protocol::error::{Error, Result};
use crate::protocol::question::Kind;
use crate::protocol::text::{counted, quoted, shortened};
use crate::workflows::rows::{MOST_COLUMNS, Row};

/// The lowest and highest limits that TypeSafe has published, in requests a second.
const LIKELY_RATES: [f64; 2] = [80.0, 20.0];
pub(super) const NAMES_SHOWN: usize = 30;

/// Distinct rows with no answer yet.
#[derive(Clone, Copy, Default)]
pub(super) struct Wanted {
    pub rows: u32,
    /// Counted only in a dry run.
    input_tokens: f64,
}

impl Wanted {
    pub fn add(&mut self, service: &Service<'_>, state: &str) -> Result<()> {
        self.rows += 1;
        if service.job.options.dry_run {
            self.input_tokens += f64::from(service.estimated_tokens(state)?);
        }
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Survey {
    pub wanted: Wanted,
    pub unusable: u32,
    pub first_flaw: Option<Error>,
    /// Those that are passed on to the output.
    pub columns: IndexSet<String>,
    pub is_ascii: bool,
    pub input_hash: String,
    first_state: Option<String>,
    /// Each label that fits no option, with its count and its first row.
    unfit: IndexMap<String, (u32, String)>,
}

impl Run<'_> {
    pub(super) async fn survey(
        &self,
        journal: &mut Journal,
        labels: &Labels<'_>,
        summary: &mut Summary,
    ) -> Result<Survey> {
        let source = self.job.source;
        let mut reader = source.read()?;
        let mut survey = Survey { is_ascii: true, ..Survey::default() };
        let rows_name_their_fields = reader.header().is_none();
        survey.columns.extend(reader.header().into_iter().flatten().cloned());
        let wants_workbook = self.job.options.layouts().any(|layout| layout == Layout::Workbook);
        let reading = self.job.reading;
        let mut missing: Vec<_> = reading.columns.iter().chain(&reading.id).collect();
        let mut hasher = blake3::Hasher::new();

        while let Some(row) = reader.next_row()? {
            summary.rows += 1;
            survey.is_ascii &= row.is_ascii();
            missing.retain(|name| row.field(name).is_none());
            if rows_name_their_fields {
                for (name, _) in row.fields() {
                    if survey.columns.len() <= MOST_COLUMNS && !survey.columns.contains(name) {
                        survey.columns.insert(name.to_owned());
                    }
                }
            }
            if wants_workbook && !source.is_files() {
                check_fits_workbook(row, summary.rows).map_err(|error| error.within(&source.name))?;
            }
            match self.job.state(row) {
                Ok(state) => {
                    let key = self.key(&state);
                    hasher.update(&key);
                    let own = labels.of((!labels.is_empty()).then(|| RowKey::of(row, &state)));
                    summary.labelled += u32::from(own.count() > own.unfit().count());
                    for label in own.unfit() {
                        survey
                            .unfit
                            .entry(label.to_owned())
                            .or_insert_with(|| (0, row_name(row, &self.job.id(row))))
                            .0 += 1;
                    }
                    match &self.service {
                        _ if own.is_complete() => {}
                        _ if let Some(Slot::Answered(_)) = journal.slots.get(&key) => {
                            // The learned model's answer is not kept if the service has yet to give its own.
                            let is_kept = !self.job.options.escalate
                                || matches!(self.recorded(journal, &state, false)?, Some(Ok(_)));
                            summary.reused += u32::from(is_kept);
                        }
                        _ if !journal.want(key) => summary.duplicates += 1,
                        Some(service) if self.local.is_none() => survey.wanted.add(service, &state)?,
                        _ => survey.wanted.rows += 1,
                    }
                    survey.first_state.get_or_insert(state);
                }
                Err(_) if self.job.is_blank(row) => summary.blank += 1,
                Err(flaw) => {
                    survey.unusable += 1;
                    survey.first_flaw.get_or_insert(flaw);
                }
            }
            self.yielder.if_due().await;
        }

        if summary.rows == 0 {
            return Err(Error::invalid_input(format!("{} has no rows to judge.", source.name)));
        }
        if !survey.columns.is_empty()
            && let Some(name) = missing.first()
        {
            return Err(no_such_column(&source.name, name, &mut survey.columns.iter().map(String::as_str)));
        }
        if survey.unusable + summary.blank == summary.rows {
            let cause = survey.first_flaw.unwrap_or_else(|| Error::invalid_input("What is judged is empty in each."));
            return Err(cause.within(&format!("No row of {} can be judged", source.name)));
        }
        if survey.columns.len() > MOST_COLUMNS && self.job.options.layouts().any(|layout| layout != Layout::JsonLines) {
            return Err(Error::too_large(format!("The rows have over {MOST_COLUMNS} fields. Write JSON Lines.")));
        }
        let judged = match &reading.columns[..] {
            [] => {
                let shown = survey.columns.iter().filter(|name| self.job.hidden != Some(name));
                let is_label = |name: &&String| self.job.examples.is_some_and(|all| all.are_labelled_in(name));
                if let Some(label) = shown.clone().find(is_label) {
                    return Err(Error::invalid_input(format!(
                        "{} has the examples' column of labels, {}, so the model would see each row's own answer. \
                         Name what is judged with --column.",
                        source.name,
                        quoted(label)
                    )));
                }
                listed(&mut shown.map(|name| quoted(name)), 8)
            }
            names => listed(&mut names.iter().map(|name| quoted(name)), 8),
        };
        summary.read = format!("Read {}: {}, judged by {judged}.", reader.describe(), counted(summary.rows, "row"));
        if !survey.unfit.is_empty() {
            let describe = |(label, (count, first)): (&String, &(u32, String))| match count {
                1 => format!("{} for {first}", quoted(label)),
                _ => format!("{} {count} times, first for {first}", quoted(label)),
            };
            let unfit = listed(&mut survey.unfit.iter().map(describe), NAMES_SHOWN);
            let has_levels = self.job.questions.iter().any(|question| matches!(question.kind, Kind::Score(_)));
            let advice = if has_levels { " Give a level by its name, not its number." } else { "" };
            summary.note(format!(
                "Labels that fit no option, whose rows stay up for review: {unfit}. Rows are numbered as in {}.{advice}",
                source.name
            ));
        }
        // For files only the path is written, since a file's whole text does not belong in a cell.
        if source.is_files() {
            survey.columns.truncate(1);
        }
        survey.input_hash = hasher.finalize().to_hex().to_string();
        Ok(survey)
    }

    /// `wanted` is what the service would be asked.
    pub(super) fn estimate(&self, survey: &Survey, Wanted { rows, input_tokens }: Wanted) -> Estimate {
        let paid = self.service.as_ref().filter(|service| !service.route.endpoint.service.free);
        let price = paid.map_or(Some(0.0), |paid| paid.route.endpoint.service.price_of(paid.model));
        Estimate {
            requests: rows,
            input_tokens: input_tokens as u64,
            cost_usd: price.map(|usd| (usd * input_tokens * 1e3).round() / 1e9),
            seconds: paid.map(|_| LIKELY_RATES.map(|rate| (f64::from(rows) / rate).ceil())),
            first_state: shortened(survey.first_state.as_deref().unwrap_or(""), 200),
        }
    }
}

/// Says so before anything is spent.
fn check_fits_workbook(row: &Row, rows_so_far: u32) -> Result<()> {
    let is_too_long = |text: &str| text.encode_utf16().count() > workbook::LONGEST_TEXT;
    let problem = if rows_so_far > workbook::MOST_ROWS {
        format!("A workbook holds at most {} rows", workbook::MOST_ROWS)
    } else if row.bytes() > workbook::LONGEST_TEXT && row.fields().any(|(_, field)| is_too_long(&field.text())) {
        format!("{}: A workbook's cell holds at most {} characters", row.place(), workbook::LONGEST_TEXT)
    } else {
        return Ok(());
    };
    Err(Error::too_large(format!("{problem}. Write CSV or JSON Lines.")))
}

pub(super) fn listed(items: &mut dyn Iterator<Item = String>, most: usize) -> String {
    let shown = items.take(most).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

pub fn no_such_column(source: &str, name: &str, columns: &mut dyn Iterator<Item = &str>) -> Error {
    let known = listed(&mut columns.map(quoted), NAMES_SHOWN);
    Error::invalid_input(format!("{source} has no column {}. Its columns are {known}.", quoted(name)))
}
