//! What a run did, in a size that does not grow with the rows.

use std::fmt;

use indexmap::IndexMap;
use serde::Serialize;
use tsify::Tsify;

use super::layout::outcome_name;
use super::progress::duration;
use crate::client::fs::Skipped;
use crate::protocol::answer::{Answer, Decision};
use crate::protocol::error::Error;
use crate::protocol::number::add_cost;
use crate::protocol::question::Question;
use crate::protocol::text::{dollars, further_counts, plain, shortened};
use crate::workflows::policy::Verdict;
use crate::workflows::rate::percent;

const QUESTIONS_SHOWN: usize = 10;
const OUTCOMES_SHOWN: usize = 8;
const MOST_NOTES: usize = 8;

type Counts = IndexMap<String, u32>;

#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "MapSummary", missing_as_null)]
pub struct Summary {
    /// How the input was read: its format, header, rows and judged columns.
    pub read: String,
    pub rows: u32,
    pub answered: u32,
    pub failed: u32,
    /// Rows that the run stopped before.
    pub pending: u32,
    /// Rows that were skipped because what is judged in them is empty.
    pub blank: u32,
    /// Rows with a person's answer.
    pub labelled: u32,
    /// Present with a learned policy: the distinct rows that its model judged in this run.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "number")]
    pub judged_locally: Option<u32>,
    /// Present with `escalate`: the rows that the learned model is unsure of, and leaves to the service.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "number")]
    pub escalated: Option<u32>,
    /// Uncertain rows that are unlike those that a learned policy was made from.
    pub unfamiliar: u32,
    /// Answers obtained from the service in this run.
    pub asked: u32,
    /// How many of those came from the cache.
    pub cached: u32,
    /// Rows that an earlier run had answered.
    pub reused: u32,
    /// Rows that share the request of an identical one.
    pub duplicates: u32,
    /// What a folder or a pattern covered and the run left out. A folder that is left out whole counts as one.
    #[tsify(type = "{ ignored: number; hidden: number; links: number; binary: number }")]
    pub skipped: Skipped,
    /// Rows that the policy sends to review, or whose probability is below `reviewBelow`.
    pub uncertain: u32,
    /// Rows in the output.
    pub written: u32,
    pub out: Option<String>,
    pub review: Option<String>,
    /// The versions that answered.
    pub models: Vec<String>,
    /// For each question, how many rows got each answer.
    #[tsify(type = "Record<string, Record<string, number>>")]
    pub counts: IndexMap<String, Counts>,
    #[tsify(type = "{ accept?: number; reject?: number; review?: number }")]
    pub verdicts: Counts,
    pub least_certain: Vec<String>,
    /// The messages of the first few rows that failed.
    pub failures: Vec<String>,
    /// With the parts of its message, which the journal does not keep.
    #[serde(skip)]
    pub first_failure: Option<Error>,
    #[tsify(type = "number")]
    pub input_tokens: u64,
    /// Estimated, for this run. Null when it is not known.
    pub cost_usd: Option<f64>,
    /// Requests that were refused for their rate and sent again.
    pub rate_limited: u32,
    pub redactions: u32,
    pub elapsed_ms: f64,
    pub notes: Vec<String>,
    /// Present in a dry run.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "MapEstimate")]
    pub estimate: Option<Estimate>,
    /// Why it stopped early.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "{ code: ErrorCode; message: string }")]
    pub error: Option<Error>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "MapEstimate", missing_as_null)]
pub struct Estimate {
    pub requests: u32,
    /// On the high side: prose takes about half as many.
    #[tsify(type = "number")]
    pub input_tokens: u64,
    pub cost_usd: Option<f64>,
    /// At 80 and at 20 requests a second. Null for a model that runs on your own machine.
    pub seconds: Option<[f64; 2]>,
    /// The start of what would be judged for the first row.
    pub first_state: String,
}

impl Summary {
    pub fn is_complete(&self) -> bool {
        self.failed + self.pending == 0 && self.error.is_none()
    }

    pub(super) fn note(&mut self, note: String) {
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(super) fn count_request(&mut self, Decision { usage, receipt, .. }: &Decision) {
        self.asked += 1;
        self.cached += u32::from(receipt.cached);
        self.input_tokens += u64::from(usage.input_tokens);
        self.cost_usd = add_cost(self.cost_usd, receipt.cost_usd);
        self.redactions += receipt.redactions;
        receipt.warnings.iter().for_each(|warning| self.note(warning.clone()));
    }

    pub(super) fn count_row(&mut self, questions: &[Question], answers: &[Answer], verdict: Option<Verdict>) {
        self.answered += 1;
        if self.counts.is_empty() {
            self.counts.extend(questions.iter().map(|question| (question.id.clone(), Counts::new())));
        }
        for ((question, answer), counts) in questions.iter().zip(answers).zip(self.counts.values_mut()) {
            *counts.entry(outcome_name(question, answer).into_owned()).or_default() += 1;
        }
        if let Some(verdict) = verdict {
            *self.verdicts.entry(verdict.to_string()).or_default() += 1;
        }
    }

    fn describe_run(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rows, answered, failed, pending, asked, reused, duplicates, uncertain, written, .. } = *self;
        write!(
            to,
            "{answered} of {rows} rows answered{}.",
            further_counts(&[
                (self.labelled, "by a person"),
                (self.blank, "blank"),
                (failed, "failed"),
                (pending, "not asked yet")
            ])
        )?;
        if let Some(out) = &self.out {
            write!(to, " Wrote {written} to {out}.")?;
        }
        let repeats = further_counts(&[
            (reused, "kept from earlier runs"),
            (duplicates, "identical to others"),
            (self.rate_limited, "sent again after a rate limit"),
            (self.redactions, "secrets redacted"),
        ]);
        let cost = self.cost_usd.map_or("cost unknown".to_owned(), dollars);
        let models = if self.models.is_empty() { "No model answered".to_owned() } else { self.models.join(" and ") };
        let time = duration(self.elapsed_ms / 1e3);
        // Rows that failed were asked too, so "0 asked" would be false.
        let asked = if asked == 0 && failed > 0 { "No new answer".to_owned() } else { format!("{asked} asked") };
        let asked = match self.judged_locally {
            Some(judged) if self.escalated.is_some() => format!("{judged} judged locally, {}", asked.to_lowercase()),
            Some(judged) => format!("{judged} judged locally"),
            None => asked,
        };
        writeln!(to, "\n{asked}{repeats}. {}, {} tokens, {cost}, {time}.", plain(&models), self.input_tokens)?;
        for (id, counts) in self.counts.iter().take(QUESTIONS_SHOWN) {
            writeln!(to, "{}: {}", shortened(id, 40), commonest(counts))?;
        }
        if !self.verdicts.is_empty() {
            writeln!(to, "Policy: {}", commonest(&self.verdicts))?;
        }
        self.describe_escalation(to)?;
        let unfamiliar = further_counts(&[(self.unfamiliar, "unlike the rows that were learned")]);
        let place = self.review.as_ref().map_or(String::new(), |to| format!(", in {to}"));
        writeln!(to, "Uncertain: {uncertain}{unfamiliar}{place}")?;
        for (title, lines) in [("Least certain:", &self.least_certain), ("Failed:", &self.failures)] {
            if !lines.is_empty() {
                writeln!(to, "{title}\n  {}", lines.join("\n  "))?;
            }
        }
        Ok(())
    }

    fn describe_escalation(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(escalated) = self.escalated else { return Ok(()) };
        let share = percent(f64::from(escalated) / f64::from(self.rows));
        writeln!(to, "Left to the service: {escalated} of {} rows ({share}).", self.rows)
    }

    fn describe_estimate(&self, estimate: &Estimate, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spared = [
            (self.labelled, "labelled"),
            (self.blank, "blank"),
            (self.reused, "already answered"),
            (self.duplicates, "identical"),
            (self.failed, "unusable"),
        ];
        writeln!(to, "Dry run, with nothing sent: {} rows{}.", self.rows, further_counts(&spared))?;
        self.describe_escalation(to)?;
        let cost = estimate.cost_usd.map_or("an unknown price".to_owned(), dollars);
        writeln!(to, "{} requests, up to about {} tokens, at {cost}.", estimate.requests, estimate.input_tokens)?;
        match estimate.seconds {
            Some([least, most]) => writeln!(to, "Time: {} to {}, by your rate limit.", duration(least), duration(most)),
            None => writeln!(to, "Time depends on the machine that runs the model."),
        }?;
        writeln!(to, "The first row is judged as: {}", estimate.first_state)?;
        self.failures.iter().try_for_each(|failure| writeln!(to, "First unusable row: {failure}"))
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.estimate {
            Some(estimate) => self.describe_estimate(estimate, to)?,
            None => self.describe_run(to)?,
        }
        writeln!(to, "{}", self.read)?;
        if !self.skipped.is_empty() {
            writeln!(to, "{}", self.skipped)?;
        }
        self.notes.iter().try_for_each(|note| writeln!(to, "Note: {note}"))?;
        self.error.iter().try_for_each(|error| writeln!(to, "Stopped early: {error}"))
    }
}

fn commonest(counts: &Counts) -> String {
    let mut ranking = super::selection::Ranking::new(OUTCOMES_SHOWN);
    counts
        .iter()
        .for_each(|(name, &count)| ranking.offer(count.into(), &|| format!("{} {count}", shortened(name, 40))));
    let hidden = counts.len().checked_sub(OUTCOMES_SHOWN).filter(|&hidden| hidden > 0);
    ranking.into_lines().chain(hidden.map(|hidden| format!("and {hidden} more"))).collect::<Vec<_>>().join(", ")
}
