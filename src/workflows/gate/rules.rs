//! A rule: what must hold, of which files, and how surely.

use serde::{Deserialize, Serialize};

use crate::client::fs::Patterns;
use crate::protocol::error::{Error, Result};
use crate::protocol::json::{self, Content};
use crate::protocol::number::probability;
use crate::protocol::question::Question;
use crate::workflows::parts::Document;
use crate::workflows::policy::{Measure, Policy, Verdict};

/// The default of dsh-jev's gate, so that its users' checks keep their meaning.
const DEFAULT_THRESHOLD: f64 = 0.7;
const SECRET_WORDS: [&str; 5] = ["secret", "credential", "password", "passphrase", "apikey"];
/// What makes the "key" or "token" after it a secret.
const SECRET_KINDS: [&str; 13] = [
    "api",
    "access",
    "private",
    "auth",
    "bearer",
    "session",
    "refresh",
    "oauth",
    "ssh",
    "aws",
    "github",
    "signing",
    "encryption",
];
/// Words which show that a rule's "token" is a secret, and not one of a parser, a design or a prompt.
const LEAK_WORDS: [&str; 9] = ["hardcode", "hard", "commit", "leak", "expose", "plaintext", "key", "real", "embed"];

/// Whether a rule must hold for every part of a large input, or for any one of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Holds {
    #[default]
    #[serde(alias = "all")]
    Every,
    Any,
}

/// Whether a rule that does not hold fails the run, or is only reported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Error,
    #[serde(alias = "warn")]
    Warning,
}

/// A rule as its author wrote it.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Draft {
    pub id: Option<String>,
    pub criteria: Option<String>,
    pub paths: Vec<String>,
    pub exclude: Vec<String>,
    pub threshold: Option<f64>,
    /// The path of a policy file.
    pub policy: Option<String>,
    pub holds: Holds,
    pub about_secrets: Option<bool>,
    pub level: Level,
    pub waive_by_comment: bool,
}

impl Draft {
    /// Takes on what is set for all rules. A rule's own threshold or policy comes first.
    pub(super) fn inherit(&mut self, threshold: Option<f64>, exclude: &[String]) {
        if self.policy.is_none() {
            self.threshold = self.threshold.or(threshold);
        }
        self.exclude.extend_from_slice(exclude);
    }
}

#[derive(Debug)]
pub struct Rule {
    pub id: String,
    pub criteria: String,
    pub threshold: f64,
    pub policy: Option<Policy>,
    pub holds: Holds,
    /// The model never sees secrets, so such a rule also fails when redaction is sure that an added line holds one.
    pub is_about_secrets: bool,
    pub level: Level,
    /// A change may excuse itself, with a reason.
    pub waive_by_comment: bool,
    paths: Patterns,
    exclude: Patterns,
}

impl Rule {
    /// `policy` is the file that the draft names.
    pub fn new(draft: Draft, id: String, policy: Option<Policy>) -> Result<Self> {
        let written = draft.criteria.as_deref().map(str::trim).filter(|criteria| !criteria.is_empty());
        let calibrated = policy.as_ref().and_then(|policy| Some(policy.question.instructions.as_ref()?.to_text()));
        let criteria = written.or(calibrated.as_deref()).map(str::to_owned);
        let criteria = criteria.ok_or_else(|| Error::invalid_input("It has no criteria. Say what must hold."))?;
        if let Some(policy) = &policy {
            if draft.threshold.is_some() {
                return Err(Error::invalid_input("It has both a threshold and a policy. Keep one."));
            }
            policy
                .find_question(&[Question { instructions: Some(Content::of(&criteria)), ..policy.question.clone() }])?;
            policy.check_judges_text()?;
            if policy.measure == Measure::Leader {
                return Err(Error::invalid_input(
                    "Its policy accepts whichever answer is confident, so it cannot say what passes. Calibrate a \
                     yes-or-no question.",
                ));
            }
        }
        if draft.waive_by_comment && draft.holds == Holds::Any {
            return Err(Error::invalid_input(
                "It is about the whole change, so no comment can waive it. Drop waiveByComment.",
            ));
        }
        let threshold = policy.as_ref().map(|policy| policy.accept_at).or(draft.threshold).unwrap_or(DEFAULT_THRESHOLD);
        Ok(Self {
            id,
            threshold: checked_threshold(threshold)?,
            policy,
            holds: draft.holds,
            level: draft.level,
            waive_by_comment: draft.waive_by_comment,
            is_about_secrets: draft.about_secrets.unwrap_or_else(|| speaks_of_secrets(&criteria)),
            paths: Patterns::new(&draft.paths)?,
            exclude: Patterns::excluding(&draft.exclude)?,
            criteria,
        })
    }

    /// A policy's question is asked exactly as it was calibrated, and an entailment model wants a bare statement.
    pub fn question(&self, is_entailment: bool) -> Question {
        match &self.policy {
            Some(policy) => Question { id: self.id.clone(), ..policy.question.clone() },
            None if is_entailment => Question::noul(&self.id, &self.criteria),
            None => {
                let criteria = json::to_string(&self.criteria);
                Question::noul(&self.id, &format!("Does this code or output meet the requirement {criteria}?"))
            }
        }
    }

    pub fn verdict_at(&self, probability: f64) -> Verdict {
        match &self.policy {
            Some(policy) => policy.verdict_at(probability),
            None if probability >= self.threshold => Verdict::Accept,
            None => Verdict::Reject,
        }
    }

    pub fn covers_path(&self, path: &str) -> bool {
        (self.paths.is_empty() || self.paths.matches(path)) && !self.exclude.matches(path)
    }

    /// Whether the file was renamed from a path that the rule does not cover to one that it does.
    pub fn newly_covers(&self, document: &Document) -> bool {
        document.renamed_from.as_deref().is_some_and(|old| self.covers(document) && !self.covers_path(old))
    }

    /// Text of no known file is held to every rule, and a renamed file to the rules of both its names.
    pub fn covers(&self, document: &Document) -> bool {
        document.path.is_none() || document.path.iter().chain(&document.renamed_from).any(|path| self.covers_path(path))
    }
}

fn speaks_of_secrets(criteria: &str) -> bool {
    let criteria = criteria.to_ascii_lowercase();
    let words = criteria.split(|character: char| !character.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let words: Vec<_> = words.collect();
    let is = |word: &str, stem: &str| {
        word.strip_prefix(stem).is_some_and(|rest| ["", "s", "d", "ed", "ted", "ded"].contains(&rest))
    };
    let has = |stems: &[&str]| words.iter().any(|word| stems.iter().any(|stem| is(word, stem)));
    let is_secret_kind =
        |pair: &[&str]| SECRET_KINDS.contains(&pair[0]) && (is(pair[1], "key") || is(pair[1], "token"));
    let is_other_token = has(&["design", "color", "colour", "limit", "count", "lexer", "parser"]);
    has(&SECRET_WORDS)
        || words.windows(2).any(is_secret_kind)
        || (has(&["token"]) && !is_other_token && (has(&LEAK_WORDS) || words.starts_with(&["no", "tokens"])))
        || ["密钥", "密码", "凭据", "凭证"].iter().any(|word| criteria.contains(word))
}

pub fn checked_threshold(threshold: f64) -> Result<f64> {
    probability(threshold)
        .ok_or_else(|| Error::invalid_input("A threshold is a probability from 0 to 1, written like 0.7."))
}
