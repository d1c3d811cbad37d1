//! The first pass. It reads everything, so that a file that cannot be read fails before anything is spent.

use indexmap::IndexSet;

use super::journal::{Journal, Slot};
use super::{Estimate, Run, Summary};
use crate::protocol::error::{Error, Result};
use crate::protocol::json;
use crate::protocol::question::by_id;
use crate::protocol::text::{quoted, shortened};
use crate::protocol::wire::tokens;
use crate::workflows::rows::MOST_COLUMNS;

/// The lowest and highest limits that TypeSafe has published, in requests a second.
const LIKELY_RATES: [f64; 2] = [80.0, 20.0];

#[derive(Default)]
pub(super) struct Survey {
    /// Distinct rows with no answer yet.
    pub wanted: u32,
    pub unusable: u32,
    pub first_flaw: Option<Error>,
    pub columns: IndexSet<String>,
    pub is_ascii: bool,
    pub input_hash: String,
    state_tokens: f64,
    first_state: Option<String>,
}

impl Run<'_> {
    pub(super) async fn survey(&self, journal: &mut Journal, summary: &mut Summary) -> Result<Survey> {
        let source = self.job.source;
        let mut reader = source.read()?;
        let mut survey = Survey { is_ascii: true, ..Survey::default() };
        let rows_name_their_fields = reader.header().is_none();
        survey.columns.extend(reader.header().into_iter().flatten().cloned());
        if source.is_undeclared() && source.has_header && survey.columns.len() > 1 {
            summary
                .note("It was read as a table under a header. If it is not one, set the format to lines.".to_owned());
        }
        if reader.title_lines() > 0 {
            summary.note(format!("Lines above the header that were taken for a title: {}.", reader.title_lines()));
        }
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
            match self.job.state(row) {
                Ok(state) => {
                    let key = self.key(&state);
                    hasher.update(&key);
                    let before = journal.slots.get(&key).copied();
                    match before {
                        Some(Slot::Answered(_)) => summary.reused += 1,
                        Some(Slot::Wanted { .. } | Slot::Sent) => summary.duplicates += 1,
                        Some(Slot::Failed(_)) | None => {
                            journal.slots.insert(key, Slot::Wanted { has_failed: before.is_some() });
                            survey.wanted += 1;
                            survey.state_tokens += f64::from(tokens::estimate(&state));
                        }
                    }
                    survey.first_state.get_or_insert(state);
                }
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
        if survey.unusable == summary.rows
            && let Some(flaw) = survey.first_flaw
        {
            return Err(flaw.within(&format!("No row of {} can be judged", source.name)));
        }
        if survey.columns.len() > MOST_COLUMNS && self.job.options.wants_table() {
            return Err(Error::too_large(format!("The rows have over {MOST_COLUMNS} fields. Write JSON Lines.")));
        }
        survey.input_hash = hasher.finalize().to_hex().to_string();
        Ok(survey)
    }

    pub(super) fn estimate(&self, survey: &Survey) -> Estimate {
        let requests = f64::from(survey.wanted);
        let each = tokens::REQUEST_OVERHEAD + tokens::estimate(&json::to_string(&by_id(&self.job.questions)));
        let input_tokens = survey.state_tokens + requests * f64::from(each);
        let service = self.route.endpoint.service;
        Estimate {
            requests: survey.wanted,
            input_tokens: input_tokens as u64,
            cost_usd: service.price_of(self.model).map(|usd| (usd * input_tokens * 1e3).round() / 1e9),
            seconds: (!service.free).then(|| LIKELY_RATES.map(|rate| (requests / rate).ceil())),
            first_state: shortened(survey.first_state.as_deref().unwrap_or(""), 200),
        }
    }
}

pub fn no_such_column(source: &str, name: &str, columns: &mut dyn Iterator<Item = &str>) -> Error {
    let known: Vec<_> = columns.take(30).map(quoted).collect();
    Error::invalid_input(format!("{source} has no column {}. Its columns are {}.", quoted(name), known.join(", ")))
}
