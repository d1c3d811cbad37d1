//! Shows a model the labelled rows that are most like the one that it judges.
//!
//! They go into the instructions of their own question. In the state they would be taken for evidence, and would move
//! the answers to every other question. Either way they are part of the request, and are redacted with it.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::num::NonZeroU64;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::client::route::Route;
use crate::protocol::catalog::Limits;
use crate::protocol::error::{Error, Result};
use crate::protocol::json::{self, Content, Loose};
use crate::protocol::question::{Question, Request, by_id};
use crate::protocol::text::text_key;
use crate::protocol::wire::tokens;
use crate::workflows::find::lexical::Index;
use crate::workflows::rows::{Field, is_same_name};

/// The number for which others report their gain on Banking77.
const MOST_SHOWN: usize = 24;
/// For a model whose window we do not know.
const ASSUMED_WINDOW_TOKENS: u32 = 4_000;
const NOTE: &str = "The examples are other cases, with the answers that people gave. Answer for the state alone.";

/// Examples for some or all of a request's questions.
pub struct Examples {
    /// By the question's position.
    pub sets: Vec<Option<ExampleSet>>,
    /// The field that names a row, and says nothing of its content.
    pub id: String,
}

#[derive(Default)]
pub struct ExampleSet {
    /// The column that the answers were in, unless they are only people's corrections.
    label_column: Option<String>,
    cases: Vec<Case>,
    index: Index,
    hasher: blake3::Hasher,
}

#[derive(Serialize)]
struct Case {
    case: Content,
    answer: Content,
    #[serde(skip)]
    keys: BTreeSet<NonZeroU64>,
}

#[derive(Serialize)]
struct Instructions<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<&'a Content>,
    note: &'static str,
    examples: &'a [&'a Case],
}

/// What a state says, whatever the names and the order of its fields.
struct Said {
    text: String,
    keys: BTreeSet<NonZeroU64>,
}

impl Said {
    fn in_state(state: &Content, id: &str) -> Self {
        let values: Vec<Cow<'_, str>> = match Loose::<&RawValue>::parse(state.json()) {
            Ok(Loose::Object(fields)) => {
                let content = fields.iter().filter(|(name, _)| fields.len() == 1 || !is_same_name(name, id));
                content.map(|(_, value)| Field::Json(value.get()).text()).collect()
            }
            _ => vec![state.to_text()],
        };
        Self { text: values.join(" "), keys: values.iter().filter_map(|value| text_key(value)).collect() }
    }

    /// One side may have fields that the other lacks, such as a note or a date.
    fn is_copy_of(&self, case: &Case) -> bool {
        self.keys.is_subset(&case.keys) || case.keys.is_subset(&self.keys)
    }
}

impl ExampleSet {
    pub fn new(label_column: Option<String>) -> Self {
        Self { label_column, ..Self::default() }
    }

    /// `id` is as in `Examples`.
    pub fn add(&mut self, case: Content, answer: Content, id: &str) {
        let Said { text, keys } = Said::in_state(&case, id);
        self.index.add(&text);
        self.hasher.update(case.json().as_bytes()).update(b"\0").update(answer.json().as_bytes()).update(b"\0");
        self.cases.push(Case { case, answer, keys });
    }

    pub fn hash(&self) -> String {
        self.hasher.finalize().to_hex()[..32].to_owned()
    }

    /// Nearest first. One that would take more than is left of `room` tokens is passed over, and never cut.
    fn nearest(&self, said: &Said, mut room: u32) -> Vec<&Case> {
        let others = self.index.rank(&said.text).into_iter().map(|at| &self.cases[at]);
        let fits = |case: &&Case| {
            let left = room.checked_sub(tokens::estimate(&json::to_string(case)) + 1);
            left.inspect(|left| room = *left).is_some()
        };
        others.filter(|case| !said.is_copy_of(case)).take(MOST_SHOWN).filter(fits).collect()
    }
}

impl Examples {
    /// The limits that `added_to` takes. Fails for a model that cannot make use of examples.
    pub fn limits_on(route: &Route, model: &str) -> Result<Limits> {
        let service = route.endpoint.service;
        if service.scores_entailment {
            return Err(Error::invalid_input(format!(
                "The {} service takes no examples. To use labelled rows without a key, see `jev learn`.",
                service.id
            )));
        }
        Ok(service.limits_of(model))
    }

    pub fn are_labelled_in(&self, column: &str) -> bool {
        self.sets.iter().flatten().flat_map(|set| &set.label_column).any(|own| is_same_name(own, column))
    }

    /// That of the examples for the question at this position, if it has any.
    pub fn hash_for(&self, question: usize) -> Option<String> {
        self.sets.get(question)?.as_ref().map(ExampleSet::hash)
    }

    /// The request with examples. A question for which none shares a word with the state is left as it is.
    pub fn added_to(&self, request: &Request, limits: Limits) -> Request {
        // A tenth is kept back, since a placeholder may be longer than the secret that it replaces.
        let window = |limit: Option<u32>| limit.unwrap_or(ASSUMED_WINDOW_TOKENS) / 10 * 9;
        let left_after = |limit, questions: &[Question]| {
            let evidence = [request.state.json(), &json::to_string(&by_id(questions))].concat();
            window(limit).saturating_sub(tokens::of_request(&evidence, &request.assets))
        };
        let share = left_after(limits.request_tokens.or(limits.state_tokens), &request.questions)
            / self.sets.iter().flatten().count().max(1) as u32;
        let said = Said::in_state(&request.state, &self.id);

        let with_examples = |(question, set): (&Question, &Option<ExampleSet>)| {
            let room = share.min(left_after(limits.state_tokens, std::slice::from_ref(question)));
            let examples = set.as_ref().map(|set| set.nearest(&said, room)).unwrap_or_default();
            if examples.is_empty() {
                return question.clone();
            }
            let instructions =
                Instructions { question: question.instructions.as_ref(), note: NOTE, examples: &examples };
            Question { instructions: Some(Content::of(&instructions)), ..question.clone() }
        };
        Request { questions: request.questions.iter().zip(&self.sets).map(with_examples).collect(), ..request.clone() }
    }
}
