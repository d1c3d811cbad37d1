//! The third pass: writes each row with its answer from the journal, in input order.

use super::journal::{Answerer, Answers, Journal};
use super::labels::{Labels, RowKey, as_answer};
use super::layout::{Columns, Layout, Line, Shape, outcome_name};
use super::outputs::{Outputs, Sink, Target};
use super::selection::{Ranking, certainty};
use super::survey::Survey;
use super::{Judged, Run, Summary};
use crate::protocol::answer::Answer;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::json;
use crate::protocol::question::by_id;
use crate::protocol::text::{quoted, shortened};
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
        labels: &Labels<'_>,
        survey: &Survey,
        outputs: Option<&Outputs<'_>>,
        summary: &mut Summary,
    ) -> Result<()> {
        let (options, questions) = (self.job.options, &*self.job.questions);
        let mut reader = self.job.source.read()?;
        let has_verdict = self.job.policy.is_some();
        let judged = &self.job.reading.columns;
        let shape = Shape {
            original: &survey.columns,
            judged,
            questions,
            wording: &labels.wording,
            has_verdict,
            names_models: self.local.is_some(),
        };
        let is_ascii = survey.is_ascii && labels.is_ascii() && json::to_string(&by_id(questions)).is_ascii();
        // A plain table stays as programs know it, until people take part.
        let is_for_people = options.review.is_some() || options.layouts().any(|layout| layout == Layout::Workbook);
        let is_stamped = self.takes_labels && (is_for_people || !labels.is_empty());
        let columns = |target: &Target| {
            Columns::new(shape, Layout::of(&target.given, reader.separator()), target.is_review, is_stamped)
        };
        let (mut out, mut review) = match outputs {
            Some(Outputs { paths, out, review }) => {
                let sink = |target| Sink::to_file(columns(target), paths, target, is_ascii);
                (sink(out)?, review.as_ref().map(sink).transpose()?)
            }
            None => (Sink::to_caller(Columns::new(shape, Layout::JsonLines, false, false), self.job.emit), None),
        };

        for (at, ours) in review.iter().flat_map(|review| review.columns.namesakes()) {
            let (theirs, ours) = (quoted(&survey.columns[at]), quoted(ours));
            summary.note(format!("The input has its own column {theirs}, so a reviewer's labels go under {ours}."));
        }

        let mut ranking = options.top.map(Ranking::new);
        let mut least_certain = Ranking::new(LEAST_CERTAIN_SHOWN);
        let (mut rows, mut input_hasher) = (0, blake3::Hasher::new());
        while let Some(row) = reader.next_row()? {
            rows += 1;
            let state = self.job.state(row);
            let row_key = state.as_ref().ok().filter(|_| is_stamped).map(|state| RowKey::of(row, state));
            let key = state.as_ref().ok().map(|state| self.key(state));
            if let Some(key) = &key {
                input_hasher.update(key);
            }
            let (id, labels) = (self.job.id(row), labels.of(row_key));
            let mut line = Line { row, id, key: row_key, outcome: None, labels, verdict: None, is_unsure: false };
            if state.is_ok() || !self.job.is_blank(row) {
                line.outcome = self.outcome(journal, state, &line, summary)?;
            }
            if let Some(outcome) = &line.outcome {
                (self.job.observe)(row, outcome)?;
            }

            // A filter never hides a row that could not be judged. A ranking has no place for one.
            let mut is_kept = self.criterion.is_none() || line.outcome.is_some();
            if let Some(answers) = self.final_answers(&line) {
                self.weigh(&mut line, &answers, &mut least_certain);
                summary.count_row(questions, &answers, line.verdict);
                if let Some(value) = self.criterion.as_ref().and_then(|criterion| criterion.of(&answers)) {
                    is_kept = options.min.is_none_or(|min| value >= min) && options.max.is_none_or(|max| value <= max);
                    if is_kept && let Some(ranking) = &mut ranking {
                        ranking.offer(value, &|| out.columns.line(&line));
                    }
                }
            } else if let Some(key) = key.filter(|_| options.escalate) {
                // The service has not settled what the learned model was unsure of, so a person may.
                line.is_unsure = matches!(journal.outcome(key)?, Some(Ok(own)) if self.is_left_to_service(&own));
            }
            summary.uncertain += u32::from(line.is_unsure);
            if is_kept && ranking.is_none() {
                out.write_row(&line)?;
            }
            // Labelled rows stay, with their labels, so that the file remains a labelled one.
            if let Some(review) = review.as_mut().filter(|_| line.is_unsure || line.labels.count() > 0) {
                review.write_row(&line)?;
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
        summary.written = out.lines;
        for sink in [&mut out].into_iter().chain(&mut review) {
            sink.close().await?;
        }
        if let Some(outputs) = outputs {
            outputs.check_unchanged(&self.yielder).await?;
        }
        for sink in [out].into_iter().chain(review) {
            summary.notes.extend(sink.finish(journal, &self.job_hash, self.input_name(survey))?);
        }
        Ok(())
    }

    /// The person's where there is one, and otherwise the model's. `None` if any is missing.
    fn final_answers(&self, line: &Line<'_>) -> Option<Vec<Answer>> {
        let answers = self.job.questions.iter().enumerate().map(|(at, question)| match line.labels.position(at) {
            Some(position) => Some(as_answer(&question.kind, position)),
            None => line.model_answer(at).cloned(),
        });
        answers.collect()
    }

    /// Sets the row's verdict, and whether it is unsure.
    fn weigh(&self, line: &mut Line<'_>, answers: &[Answer], least_certain: &mut Ranking) {
        line.verdict = self.job.policy.and_then(|policy| match line.labels.position(self.policy_position) {
            None => line.judged()?.verdict,
            Some(_) if policy.measure.of(&answers[self.policy_position]) == Some(1.0) => Some(Verdict::Accept),
            Some(_) => Some(Verdict::Reject),
        });
        let by_model = (0..answers.len()).filter(|&at| line.labels.position(at).is_none());
        let Some(at) = by_model.min_by(|&a, &b| certainty(&answers[a]).total_cmp(&certainty(&answers[b]))) else {
            return;
        };
        let (question, lowest) = (&self.job.questions[at], certainty(&answers[at]));
        let is_low = lowest < self.job.options.review_below.unwrap_or(DEFAULT_REVIEW_BELOW);
        let is_doubted = line.labels.unfit().next().is_some();
        line.is_unsure = is_doubted || line.verdict.map_or(is_low, |verdict| verdict == Verdict::Review);
        least_certain.offer(f64::from(u8::from(line.is_unsure)) + 1.0 - lowest, &|| {
            let name = shortened(&outcome_name(question, &answers[at]), 40);
            format!("{}: {} is {name} ({lowest:.2})", row_name(line.row, &line.id), shortened(&question.id, 40))
        });
    }

    /// A row that is left to the service has the service's outcome, even a failure, and never the learned model's guess.
    pub(super) fn recorded(
        &self,
        journal: &Journal,
        state: &str,
        is_labelled: bool,
    ) -> Result<Option<Result<Answers>>> {
        match (journal.outcome(self.key(state))?, &self.service) {
            (Some(Ok(own)), Some(service)) if self.is_left_to_service(&own) => {
                let escalated = journal.outcome(service.key(state))?;
                // A row that a person has settled is not sent.
                let is_settled = escalated.is_none() && is_labelled;
                Ok(if is_settled { Some(Ok(own)) } else { escalated })
            }
            (outcome, _) => Ok(outcome),
        }
    }

    /// Counts the row as failed or pending if it lacks answers that it needs. `None` if it needs none, and has none.
    fn outcome(
        &self,
        journal: &Journal,
        state: Result<String>,
        line: &Line<'_>,
        summary: &mut Summary,
    ) -> Result<Option<Result<Judged>>> {
        let found = match state {
            Ok(state) => self.recorded(journal, &state, line.labels.is_complete())?,
            Err(flaw) => Some(Err(flaw)),
        };
        let fits = |answers: &[Answer]| {
            let kinds = self.job.questions.iter().map(|question| &question.kind);
            answers.len() == kinds.len() && kinds.zip(answers).all(|(kind, answer)| answer.fits(kind))
        };
        Ok(Some(match found {
            Some(Ok(found)) if fits(&found.answers) => {
                if !summary.models.contains(&found.model) {
                    summary.models.push(found.model.clone());
                }
                let (verdict, is_unfamiliar) =
                    (self.verdict(&found), found.by == Answerer::Learned { is_familiar: false });
                summary.unfamiliar += u32::from(is_unfamiliar && !line.labels.is_complete());
                Ok(Judged { answers: found.answers, model: found.model, verdict, is_unfamiliar })
            }
            Some(Ok(_)) => return Err(Error::invalid_input("The journal beside the output is damaged. Remove both.")),
            _ if line.labels.is_complete() => return Ok(None),
            Some(Err(error)) => {
                summary.failed += 1;
                summary.first_failure.get_or_insert_with(|| error.clone());
                if summary.failures.len() < FAILURES_SHOWN {
                    summary.failures.push(format!("{}: {error}", row_name(line.row, &line.id)));
                }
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
        }))
    }
}

/// `id` is JSON.
pub(super) fn row_name(row: &Row, id: &str) -> String {
    let (id, position) = (shortened(&Field::Json(id).text(), 60), row.position());
    if id == row.number.to_string() { format!("row {position}") } else { format!("row {position} ({id})") }
}
