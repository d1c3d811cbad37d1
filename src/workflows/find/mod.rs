//! Finds the skills or tools that fit a task. The model chooses among the whole roster and "none". Shared words only
//! decide what to leave out of a roster that is too large, and what to offer when no model can be asked. A service
//! with sentence encoders ranks by similarity instead.

mod finding;
pub mod hint;
pub mod lexical;
mod meaning;
pub mod roster;
pub mod terms;

use std::collections::HashSet;

use serde_json::json;

pub use self::finding::{Finding, Match, Method};
use self::lexical::{best_first, rank};
use self::meaning::{Comparison, Near};
use crate::client::Client;
use crate::client::outbound::Call;
use crate::host::Entry;
use crate::protocol::answer::Decision;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::json::Content;
use crate::protocol::limits;
use crate::protocol::question::{ChoiceOption, Kind, Question, Request};
use crate::protocol::wire::tokens;

/// When nothing reaches the threshold, up to two that reach the floor are offered, as in dsh-jev.
const FLOOR: f64 = 0.2;
const MOST_UNSURE: usize = 2;
const DEFAULT_RANKED_MATCHES: usize = 5;
/// For a model whose window we do not know. It is the smallest in the catalog.
const ASSUMED_WINDOW_TOKENS: u32 = 8_000;
/// The quotes and separators around one option.
const OPTION_OVERHEAD_TOKENS: u32 = 4;

pub struct Search<'a> {
    pub query: &'a str,
    /// What an entry is, such as "skill".
    pub noun: &'static str,
    pub roster: &'a [Entry],
    pub threshold: f64,
    /// How many to give when ranking by words or by similarity.
    pub ranked_matches: usize,
}

/// What the model said of the entries that it was shown.
struct Judged {
    /// Positions in the roster, in the order of the options. "None" follows them.
    shown: Vec<usize>,
    decision: Decision,
}

impl<'a> Search<'a> {
    pub fn new(client: &Client, query: &'a str, noun: &'static str, roster: &'a [Entry]) -> Self {
        let threshold = client.settings.threshold();
        Self { query: query.trim(), noun, roster, threshold, ranked_matches: DEFAULT_RANKED_MATCHES }
    }

    /// An empty query lists the roster.
    pub async fn run(&self, client: &Client, feature: &'static str) -> Result<Finding> {
        client.check_enabled().await?;
        let started = client.host.now();
        let mut finding = if self.query.is_empty() || self.roster.is_empty() {
            Finding { none_fits: !self.query.is_empty(), ..self.finding(Method::Listing, 0..self.roster.len()) }
        } else {
            match self.ask(client, &Call::of(feature)).await {
                Ok(finding) => finding,
                Err(error) if matches!(error.code, ErrorCode::Cancelled | ErrorCode::Disabled) => return Err(error),
                Err(error) => Finding {
                    fallback_used: true,
                    message: Some(error.to_string()),
                    failure: Some(error),
                    ..self.by_words()
                },
            }
        };
        finding.elapsed_ms = (client.host.now() - started).round();
        Ok(finding)
    }

    async fn ask(&self, client: &Client, call: &Call) -> Result<Finding> {
        Ok(match self.comparison(client).await? {
            Some(comparison) => self.by_similarity(&comparison.rank(client, call).await?),
            None => self.by_model(self.judge(client, call).await?),
        })
    }

    /// `None` if the service is to be asked a question.
    async fn comparison(&self, client: &Client) -> Result<Option<Comparison<'a>>> {
        let has_encoders = !client.route().await?.endpoint.service.encoders.is_empty();
        Ok(has_encoders.then(|| Comparison::new(self.roster, self.query)))
    }

    fn by_similarity(&self, ranked: &[Near]) -> Finding {
        let describe = |near: &Near| Match {
            similarity: Some((near.similarity * 1e4).round() / 1e4),
            ..Match::of(&self.roster[near.position], None, false)
        };
        Finding {
            recommended: ranked.iter().take(self.ranked_matches).map(describe).collect(),
            is_low_confidence: true,
            ..self.finding(Method::Similarity, ranked.iter().map(|near| near.position))
        }
    }

    pub fn by_words(&self) -> Finding {
        let mut best = rank(self.roster, self.query);
        best.truncate(self.ranked_matches);
        Finding {
            recommended: best.iter().map(|&position| Match::of(&self.roster[position], None, false)).collect(),
            is_low_confidence: true,
            ..self.finding(Method::Lexical, 0..self.roster.len())
        }
    }

    fn by_model(&self, Judged { shown, decision }: Judged) -> Finding {
        let chances = decision.answers[0].probabilities();
        let none_leads = decision.answers[0].leader() == Some(shown.len());
        let ranked = best_first(&chances[..shown.len()]);
        let is_sure = ranked.first().is_some_and(|&best| chances[best] >= self.threshold);
        let (least, most) = match (is_sure, none_leads) {
            (true, _) => (self.threshold, usize::MAX),
            (false, false) => (FLOOR, MOST_UNSURE),
            (false, true) => (FLOOR, 0),
        };
        // Many entries that fit equally well share the probability, and the best of them is still worth naming.
        let offered = ranked.iter().enumerate().filter(|&(place, &option)| place == 0 || chances[option] >= least);
        let recommended: Vec<_> = offered
            .take(most)
            .map(|(_, &option)| Match::of(&self.roster[shown[option]], Some(chances[option]), !is_sure))
            .collect();
        Finding {
            none_fits: recommended.is_empty(),
            is_low_confidence: !is_sure && !recommended.is_empty(),
            none_probability: chances.last().copied(),
            recommended,
            decision: Some(decision),
            ..self.finding(Method::Model, shown.into_iter())
        }
    }

    fn finding(&self, method: Method, candidates: impl Iterator<Item = usize>) -> Finding {
        Finding {
            query: self.query.to_owned(),
            threshold: self.threshold,
            method,
            candidates: candidates.map(|position| self.roster[position].name.clone()).collect(),
            roster_size: self.roster.len(),
            noun: self.noun,
            ..Finding::default()
        }
    }

    async fn judge(&self, client: &Client, call: &Call) -> Result<Judged> {
        let route = client.route().await?;
        route.key.as_ref().map_err(Error::clone)?;
        let known = route.endpoint.service.limits_of(route.model(None)?);
        let window = known.state_tokens.unwrap_or(ASSUMED_WINDOW_TOKENS);
        let most_options = known.options.unwrap_or(*limits::OPTIONS.end());
        let shown = self.shortlist(most_options - 1, window.saturating_sub(tokens::REQUEST_OVERHEAD));
        if shown.is_empty() {
            return Err(Error::too_large("The task leaves no room for any entry. Describe it in fewer words."));
        }
        let decision = client.decide(&self.request(&shown), call).await?;
        Ok(Judged { shown, decision })
    }

    /// The whole roster if it fits, and otherwise as many of the lexically best as do. Nothing is cut short.
    fn shortlist(&self, most: usize, window: u32) -> Vec<usize> {
        let fill = |order: &mut dyn Iterator<Item = usize>| -> Vec<usize> {
            let mut room = window.saturating_sub(tokens::estimate(self.query));
            let fits = |&position: &usize| {
                let Entry { name, description, .. } = &self.roster[position];
                let size = tokens::estimate(name) + tokens::estimate(description) + OPTION_OVERHEAD_TOKENS;
                room.checked_sub(size).map(|left| room = left).is_some()
            };
            order.filter(fits).take(most).collect()
        };
        let in_order = fill(&mut (0..self.roster.len()));
        if in_order.len() == self.roster.len() {
            return in_order;
        }
        let ranked = rank(self.roster, self.query);
        let is_ranked: HashSet<_> = ranked.iter().copied().collect();
        fill(&mut ranked.into_iter().chain((0..self.roster.len()).filter(|position| !is_ranked.contains(position))))
    }

    fn request(&self, shown: &[usize]) -> Request {
        let option = |label: &str, description: &str| ChoiceOption {
            label: label.to_owned(),
            description: (!description.trim().is_empty()).then(|| Content::of(description)),
        };
        let entries = shown.iter().map(|&position| &self.roster[position]);
        let mut options: Vec<_> = entries.map(|entry| option(&entry.name, &entry.description)).collect();
        let mut none = "none".to_owned();
        while options.iter().any(|option| option.label == none) {
            none += " of these";
        }
        let noun = self.noun;
        options.push(option(&none, &format!("No {noun} here is meant for this task, or the task needs no {noun}")));
        let question = Question {
            id: noun.to_owned(),
            instructions: Some(Content::of(&format!("Which {noun} is best suited to the task?"))),
            kind: Kind::Choice(options),
        };
        Request::new(Content::of(&json!({ "task": self.query })), [question])
    }
}
