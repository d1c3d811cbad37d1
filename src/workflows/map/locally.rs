//! The second pass with a learned policy: its model judges each distinct row, and may leave some to the service.

use std::collections::BTreeSet;

use futures_util::StreamExt;

use super::journal::{Answers, Journal, Key, Slot};
use super::labels::{Labels, RowKey};
use super::progress::Progress;
use super::service::Service;
use super::survey::Wanted;
use super::{Run, Summary};
use crate::client::interruption;
use crate::protocol::error::Result;
use crate::protocol::json;
use crate::protocol::limits::MIB;
use crate::workflows::local::LocalModel;
use crate::workflows::policy::Verdict;
use crate::workflows::rows::Reader;

/// The most rows and text that are held at once. The workers are idle between two lots, so these are not small.
const LOT_ROWS: usize = 2_048;
const LOT_BYTES: usize = MIB;
const PROGRESS_EVERY_MS: f64 = 200.0;

impl Run<'_> {
    /// Sets `summary.error` if it stopped early. A dry run records nothing, and gives the keys of the unsure rows.
    pub(super) async fn judge_locally(
        &self,
        local: LocalModel<'_>,
        journal: &mut Journal,
        wanted: u32,
        summary: &mut Summary,
    ) -> Result<BTreeSet<Key>> {
        let (host, mut unsure) = (&*self.client.host, BTreeSet::new());
        if wanted == 0 {
            return Ok(unsure);
        }
        local.get_ready(&self.job.call).await?;
        interruption::check(host)?;
        let (mut reader, mut progress, mut shown_at) = (self.job.source.read()?, Progress::new(host, wanted), 0.0);
        while summary.error.is_none() {
            let (keys, texts) = self.next_lot(local, &mut reader, journal).await?;
            if keys.is_empty() {
                break;
            }
            let mut judgements = local.judge(&texts).await?;
            for key in keys {
                let started = host.now();
                let judgement = match judgements.next().await {
                    Some(Ok(judgement)) => judgement,
                    failure => {
                        summary.error = failure.and_then(Result::err);
                        break;
                    }
                };
                if !self.job.options.dry_run {
                    let decision = local.decision(&self.job.questions, judgement.answer.clone(), started);
                    self.job.call.observer.answered(&decision);
                    journal.record_learned(key, &local.policy.model, judgement)?;
                } else if local.policy.verdict_of(&judgement) == Verdict::Review {
                    unsure.insert(key);
                }
                progress.done += 1;
                if progress.elapsed_ms() >= shown_at + PROGRESS_EVERY_MS {
                    shown_at = progress.elapsed_ms();
                    progress.show(summary);
                }
                self.yielder.if_due().await;
                if progress.done < wanted {
                    let interrupted = interruption::has_come(host).then(interruption::error);
                    summary.error = interrupted.or_else(|| self.time_is_up());
                }
                if summary.error.is_some() {
                    break;
                }
            }
        }
        summary.judged_locally = Some(progress.done);
        if !self.job.options.dry_run {
            journal.sync()?;
        }
        Ok(unsure)
    }

    /// The keys and texts of the next rows that have no answer yet.
    async fn next_lot(
        &self,
        local: LocalModel<'_>,
        reader: &mut Reader<'_>,
        journal: &mut Journal,
    ) -> Result<(Vec<Key>, Vec<String>)> {
        let (mut keys, mut texts, mut bytes) = (Vec::new(), Vec::new(), 0);
        while keys.len() < LOT_ROWS
            && bytes < LOT_BYTES
            && let Some(row) = reader.next_row()?
        {
            self.yielder.if_due().await;
            let Ok(state) = self.job.state(row) else { continue };
            let key = self.key(&state);
            let Some(slot @ Slot::Wanted { .. }) = journal.slots.get_mut(&key) else { continue };
            (*slot, bytes) = (Slot::Sent, bytes + state.len());
            keys.push(key);
            texts.push(local.policy.text_of(&json::parse(&state)?));
        }
        Ok((keys, texts))
    }

    /// Marks for the service the rows that the learned model is unsure of and no person has settled. `unsure` is what
    /// `judge_locally` gave.
    pub(super) async fn escalate(
        &self,
        service: &Service<'_>,
        journal: &mut Journal,
        labels: &Labels<'_>,
        unsure: &BTreeSet<Key>,
        summary: &mut Summary,
    ) -> Result<Wanted> {
        let (mut reader, mut wanted, mut rows) = (self.job.source.read()?, Wanted::default(), 0);
        while let Some(row) = reader.next_row()? {
            self.yielder.if_due().await;
            let Ok(state) = self.job.state(row) else { continue };
            let local_key = self.key(&state);
            let is_unsure = unsure.contains(&local_key)
                || matches!(journal.outcome(local_key)?, Some(Ok(answers)) if self.is_left_to_service(&answers));
            if !is_unsure || labels.of((!labels.is_empty()).then(|| RowKey::of(row, &state))).is_complete() {
                continue;
            }
            rows += 1;
            if journal.want(service.key(&state)) {
                wanted.add(service, &state)?;
            }
        }
        summary.escalated = Some(rows);
        Ok(wanted)
    }

    /// For an answer of the learned model.
    pub(super) fn is_left_to_service(&self, answers: &Answers) -> bool {
        self.job.options.escalate && self.verdict(answers) == Some(Verdict::Review)
    }
}
