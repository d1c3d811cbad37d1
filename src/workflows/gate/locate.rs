//! Finds the lines behind a failed part by asking about smaller ones. It never changes a verdict.

use super::Gate;
use crate::workflows::parts::{Asked, Job, Part, Piece, Role, split};
use crate::workflows::policy::Verdict;

/// How many smaller parts a part is cut into. With eight, the largest part comes down to a hunk in three rounds, for about the price of sending it again.
const BRANCHES: u32 = 8;
/// Below this a fragment lacks the context to be judged fairly.
const FEW_LINES: usize = 24;
const FEW_TOKENS: u32 = 200;
/// Bounds what a change that fails everywhere can cost.
const MOST_PARTS_A_ROUND: usize = 16;

/// One rule's probability for one part.
#[derive(Clone, Debug)]
pub(super) struct Score {
    pub rule: usize,
    pub part: Part,
    pub probability: f64,
    pub verdict: Verdict,
}

impl Gate<'_> {
    /// A violation stays as it is unless some smaller part of it fails the same rule.
    pub(super) async fn narrow(&mut self, mut open: Vec<Score>) -> Vec<Score> {
        let mut settled = Vec::new();
        while !open.is_empty() {
            let mut jobs = Vec::new();
            let mut followed = Vec::new();
            for same_part in open.chunk_by(|a, b| a.part == b.part) {
                let parts = self.smaller(&same_part[0].part);
                if parts.len() < 2 || followed.len() == MOST_PARTS_A_ROUND {
                    settled.extend_from_slice(same_part);
                    continue;
                }
                let rules: Vec<_> = same_part.iter().map(|score| score.rule).collect();
                jobs.extend(parts.into_iter().map(|part| Job { part, questions: rules.clone() }));
                followed.push(same_part);
            }
            let mut failed = Vec::new();
            for Asked { job, outcome } in self.ask(jobs).await {
                let scores = outcome.and_then(|decision| self.scores(&job, &decision)).unwrap_or_default();
                failed.extend(scores.into_iter().filter(|score| score.verdict != Verdict::Accept));
            }
            let is_unexplained = |whole: &&Score| !failed.iter().any(|smaller| lies_within(smaller, whole));
            settled.extend(followed.into_iter().flatten().filter(is_unexplained).cloned());
            open = failed;
        }
        settled.sort_by_key(|score| score.part.pieces.first().map(|piece| (piece.document, piece.span.start)));
        settled
    }

    fn smaller(&self, part: &Part) -> Vec<Part> {
        let documents = &self.plan.documents;
        let [piece] = &part.pieces[..] else {
            let groups = part.pieces.chunks(part.pieces.len().div_ceil(BRANCHES as usize));
            return groups.flat_map(|group| split(documents, group.to_vec(), u32::MAX / 2)).collect();
        };
        let lines = documents[piece.document].lines_in(&piece.span);
        let count = lines.iter().filter(|line| line.role != Role::Header).count();
        let branches = (count.div_ceil(FEW_LINES) as u32).min(part.tokens.div_ceil(FEW_TOKENS)).min(BRANCHES);
        let parts = if branches > 1 { part.divide(documents, branches) } else { Vec::new() };
        if parts.iter().all(|smaller| smaller.pieces != part.pieces) { parts } else { Vec::new() }
    }
}

fn lies_within(smaller: &Score, whole: &Score) -> bool {
    let is_inside = |inner: &Piece| {
        whole.part.pieces.iter().any(|outer| outer.document == inner.document && outer.span.contains(&inner.span.start))
    };
    smaller.rule == whole.rule && smaller.part.pieces.first().is_some_and(is_inside)
}
