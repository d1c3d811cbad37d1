//! The third pass: writes each row with its answer from the journal, in input order.

use super::journal::{Answers, Journal, Key};
use super::layout::{Columns, Layout, outcome_name};
use super::outputs::{Outputs, Sink};
use super::selection::{Ranking, certainty};
use super::survey::Survey;
use super::{Judged, Run, Summary};
use crate::protocol::answer::Answer;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::json;
use crate::protocol::question::by_id;
use crate::protocol::text::shortened;
use crate::workflows::policy::Verdict;
use crate::workflows::rows::{Field, Row};

/// Only a starting point. A policy replaces it with thresholds that were measured.
const DEFAULT_REVIEW_BELOW: f64 = 0.8;
const LEAST_CERTAIN_SHOWN: usize = 5;
const FAILURES_SHOWN: usize = 3;

impl Run<'_> {
    pub(super) async fn write(
        &self,
        journal: &mut Journal,
        survey: &Survey,
        outputs: Option<&Outputs<'_>>,
        summary: &mut Summary,
    ) -> Result<()> {
        let (options, questions) = (self.job.options, &*self.job.questions);
        let mut original = survey.columns.clone();
        // For files only the path is written, since a file's whole text does not belong in a cell.
        if self.job.source.is_files() {
            original.truncate(1);
        }
        let columns = Columns { original: &original, questions, has_verdict: self.job.policy.is_some() };
        let mut out = match outputs {
            Some(outputs) => Sink::to_file(outputs.paths, &outputs.out)?,
            None => Sink::to_caller(self.job.emit),
        };
        let review = outputs.and_then(|outputs| Some(Sink::to_file(outputs.paths, outputs.review.as_ref()?)));
        let mut review = review.transpose()?;
        if let Some(review) = review.as_mut().filter(|review| review.layout == Layout::JsonLines) {
            review.layout = Layout::JsonLinesWithInput;
        }
        for sink in [&mut out].into_iter().chain(&mut review) {
            if let Layout::Table(separator) = sink.layout {
                let header = columns.header(separator);
                // Without a byte-order mark, Excel reads the file in a legacy code page.
                let is_ascii = survey.is_ascii && header.is_ascii() && self.asks_in_ascii();
                sink.start_with(if is_ascii { "" } else { "\u{feff}" });
                sink.start_with(&header);
            }
        }

        let mut ranking = options.top.map(Ranking::new);
        let mut least_certain = Ranking::new(LEAST_CERTAIN_SHOWN);
        let mut reader = self.job.source.read()?;
        let (mut rows, mut input_hasher) = (0, blake3::Hasher::new());
        while let Some(row) = reader.next_row()? {
            rows += 1;
            let key = self.job.state(row).map(|state| self.key(&state));
            if let Ok(key) = &key {
                input_hasher.update(key);
            }
            let outcome = self.outcome(journal, key, summary)?;
            (self.job.observe)(row, &outcome)?;
            let (id, layout) = (self.job.id(row), out.layout);
            let line = |layout| columns.line(layout, row, &id, &outcome);
            let mut is_kept = true;
            if let Ok(Judged { answers, verdict }) = &outcome {
                summary.count_row(questions, answers, *verdict);
                let (question, answer) = (questions.iter().zip(answers))
                    .min_by(|(_, first), (_, second)| certainty(first).total_cmp(&certainty(second)))
                    .ok_or_else(|| Error::invalid_input("There are no questions."))?;
                let lowest = certainty(answer);
                let is_unsure = lowest < options.review_below.unwrap_or(DEFAULT_REVIEW_BELOW);
                let is_unsure = verdict.map_or(is_unsure, |verdict| verdict == Verdict::Review);
                least_certain.offer(f64::from(u8::from(is_unsure)) + 1.0 - lowest, &|| {
                    let name = shortened(&outcome_name(question, answer), 40);
                    format!("{}: {} is {name} ({lowest:.2})", row_name(row, &id), shortened(&question.id, 40))
                });
                if is_unsure {
                    summary.uncertain += 1;
                    review.as_mut().map_or(Ok(()), |review| review.write(&line(review.layout)))?;
                }
                if let Some(value) = self.criterion.as_ref().and_then(|criterion| criterion.of(answers)) {
                    is_kept = options.min.is_none_or(|min| value >= min) && options.max.is_none_or(|max| value <= max);
                    if is_kept && let Some(ranking) = &mut ranking {
                        ranking.offer(value, &|| line(layout));
                    }
                }
            } else if let Err(error) = &outcome
                && summary.failures.len() < FAILURES_SHOWN.min(summary.failed as usize)
            {
                summary.failures.push(format!("{}: {error}", row_name(row, &id)));
            }
            // A filter never hides a row that could not be judged. A ranking has no place for one.
            if is_kept && ranking.is_none() {
                out.write(&line(layout))?;
            }
            self.yielder.if_due().await;
        }
        for line in ranking.into_iter().flat_map(Ranking::into_lines) {
            out.write(&line)?;
            self.yielder.if_due().await;
        }

        if rows != summary.rows || input_hasher.finalize().to_hex().as_str() != survey.input_hash {
            summary.rows = summary.rows.max(rows);
            summary.pending += summary.rows - rows;
            let name = &self.job.source.name;
            summary.error.get_or_insert(Error::invalid_input(format!("{name} changed during the run. Run it again.")));
        }
        summary.least_certain = least_certain.into_lines().collect();
        if let Some(outputs) = outputs {
            outputs.check(journal, &self.job_hash, &self.yielder).await?;
        }
        summary.written = out.finish(journal, &self.job_hash, &survey.input_hash)?;
        review.map_or(Ok(0), |review| review.finish(journal, &self.job_hash, &survey.input_hash)).map(drop)
    }

    fn asks_in_ascii(&self) -> bool {
        json::to_string(&by_id(&self.job.questions)).is_ascii()
    }

    /// Counts the row as failed or pending if it has no answers.
    fn outcome(&self, journal: &Journal, key: Result<Key>, summary: &mut Summary) -> Result<Result<Judged>> {
        let found = match key {
            Ok(key) => journal.outcome(key)?,
            Err(flaw) => Some(Err(flaw)),
        };
        let fits = |answers: &[Answer]| {
            let kinds = self.job.questions.iter().map(|question| &question.kind);
            answers.len() == kinds.len() && kinds.zip(answers).all(|(kind, answer)| answer.fits(kind))
        };
        Ok(match found {
            Some(Ok(Answers { model, answers })) if fits(&answers) => {
                if !summary.models.contains(&model) {
                    summary.models.push(model);
                }
                let verdict = self.job.policy.map(|policy| policy.verdict(&answers[self.policy_position]));
                Ok(Judged { answers, verdict })
            }
            Some(Ok(_)) => return Err(Error::invalid_input("The journal beside the output is damaged. Remove both.")),
            Some(Err(error)) => {
                summary.failed += 1;
                Err(error)
            }
            None => {
                summary.pending += 1;
                Err(match &summary.error {
                    Some(cause) => {
                        Error::new(cause.code, "The run stopped before this row was answered. Run it again.")
                    }
                    None => Error::new(ErrorCode::Cancelled, "This row changed during the run. Run it again."),
                })
            }
        })
    }
}

fn row_name(row: &Row, id: &str) -> String {
    let id = shortened(&Field::Json(id).text(), 60);
    if id == row.number.to_string() { format!("row {id}") } else { format!("row {} ({id})", row.number) }
}
