//! From the scores of the parts to one rule's status and findings.

use super::locate::Score;
use super::plan::Plan;
use super::{Finding, Holds, RuleReport, Status, Unjudged, Waiver};
use crate::workflows::parts::{Location, Masked, Piece, Version};
use crate::workflows::policy::Verdict;

impl Plan<'_> {
    /// `violations` are the failed scores of the rules that must hold for every part, after narrowing.
    pub fn conclude(&self, at: usize, scores: &[Score], violations: &[Score], unjudged: &[Unjudged]) -> RuleReport {
        let rule = &self.rules[at];
        let own = || scores.iter().filter(|score| score.rule == at);
        let by_probability = |a: &&Score, b: &&Score| a.probability.total_cmp(&b.probability);
        let stands = |score: &&Score| score.verdict != Verdict::Accept && self.waiver_of(score).is_none();
        let best_in = |version: Option<Version>| {
            let is_in = |piece: &Piece| self.documents[piece.document].version == version;
            own().filter(|score| score.part.pieces.first().is_some_and(is_in)).max_by(by_probability)
        };
        let deciding = match rule.holds {
            Holds::Every => own().filter(stands).min_by(by_probability).or_else(|| own().min_by(by_probability)),
            Holds::Any => [None, Some(Version::Staged), Some(Version::Committed)]
                .into_iter()
                .filter_map(best_in)
                .min_by(by_probability),
        };
        let is_settled = |place: &Location| {
            rule.holds == Holds::Any && best_in(place.version).is_some_and(|score| score.verdict == Verdict::Accept)
        };
        let is_incomplete =
            unjudged.iter().any(|part| part.rules.contains(&rule.id) && !part.locations.iter().all(is_settled));
        let failure = |score: &Score| if score.verdict == Verdict::Review { Status::Review } else { Status::Rejected };
        let status = match deciding {
            Some(score) if rule.holds == Holds::Every && stands(&score) => failure(score),
            _ if is_incomplete => Status::Unjudged,
            Some(score) if score.verdict == Verdict::Accept => Status::Passed,
            Some(score) if stands(&score) => failure(score),
            Some(_) => Status::Waived,
            None => Status::NotApplicable,
        };
        let deciding = if status == Status::Unjudged { None } else { deciding };
        let finding = |score: &Score| Finding {
            waiver: self.waiver_of(score).cloned(),
            ..Finding::of_score(score.probability, score.part.locations(&self.documents))
        };
        let mut findings: Vec<_> = match rule.holds {
            Holds::Every => violations.iter().filter(|score| score.rule == at).map(finding).collect(),
            Holds::Any if status == Status::Passed => Vec::new(),
            Holds::Any => deciding.map(finding).into_iter().collect(),
        };
        let leaked = self.secrets_that_break(at);
        // What the model made of a placeholder is no verdict on the secret behind it.
        let probability =
            if !leaked.is_empty() && findings.is_empty() { None } else { deciding.map(|score| score.probability) };
        let of_secret = |secret: &Finding| if secret.waiver.is_some() { Status::Waived } else { Status::Rejected };
        let status = leaked.iter().map(of_secret).fold(status, Status::min);
        findings.extend(leaked);
        RuleReport {
            id: rule.id.clone(),
            criteria: rule.criteria.clone(),
            level: rule.level,
            status,
            probability,
            threshold: rule.threshold,
            decided_by: deciding.map(|score| score.part.locations(&self.documents)).unwrap_or_default(),
            findings,
        }
    }

    /// A part is waived whole or not at all, so its first piece tells.
    fn waiver_of(&self, score: &Score) -> Option<&Waiver> {
        let piece = score.part.pieces.first()?;
        self.waivers.at_byte(score.rule, &self.documents, piece.document, piece.span.start)
    }

    fn secrets_that_break(&self, at: usize) -> Vec<Finding> {
        let rule = &self.rules[at];
        let breaks_rule = |secret: &&Masked| {
            rule.is_about_secrets && secret.is_sure() && rule.covers(&self.documents[secret.document])
        };
        let finding = |secret: &Masked| Finding {
            waiver: self.waivers.at_line(at, &self.documents, secret.document, secret.location.start_line).cloned(),
            ..Finding::of_secret(secret)
        };
        self.secrets.iter().filter(breaks_rule).map(finding).collect()
    }
}
