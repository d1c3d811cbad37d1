//! The service that a run asks, and what it is sent for a row.

use super::Job;
use super::journal::{Key, key_of};
use crate::client::Client;
use crate::client::outbound::Deadline;
use crate::client::route::Route;
use crate::protocol::catalog::Limits;
use crate::protocol::error::Result;
use crate::protocol::json;
use crate::protocol::question::{Question, Request, by_id};
use crate::protocol::wire::tokens;
use crate::workflows::examples::Examples;
use crate::workflows::policy::fingerprint;

pub(super) struct Service<'a> {
    pub job: &'a Job<'a>,
    pub route: &'a Route,
    pub model: &'a str,
    /// Of the address, the model, the questions and the examples.
    pub hash: String,
    examples: Option<(&'a Examples, Limits)>,
    /// Without examples.
    question_tokens: u32,
}

impl<'a> Service<'a> {
    pub async fn new(client: &'a Client, job: &'a Job<'a>) -> Result<Self> {
        let route = Deadline::new(client, None, &job.call).bound(client.route()).await?;
        let model = route.model(job.model)?;
        let with_limits = |examples| Examples::limits_on(route, model).map(|limits| (examples, limits));
        let examples = job.examples.map(with_limits).transpose()?;
        let mut identity = format!("{} {model} ", route.endpoint.url);
        for (position, question) in job.questions.iter().enumerate() {
            identity += &fingerprint(question);
            identity.extend(job.examples.and_then(|examples| examples.hash_for(position)));
        }
        let hash = blake3::hash(identity.as_bytes()).to_hex()[..32].to_owned();
        Ok(Self { job, route, model, hash, examples, question_tokens: tokens_of(&job.questions) })
    }

    pub fn key(&self, state: &str) -> Key {
        key_of(&self.hash, state)
    }

    pub fn request(&self, state: &str) -> Result<Request> {
        let request = Request {
            model: Some(self.model.to_owned()),
            ..Request::new(json::parse(state)?, self.job.questions.clone())
        };
        Ok(match self.examples {
            Some((examples, limits)) => examples.added_to(&request, limits),
            None => request,
        })
    }

    pub fn estimated_tokens(&self, state: &str) -> Result<u32> {
        let of_questions = match self.examples {
            Some(_) => tokens_of(&self.request(state)?.questions),
            None => self.question_tokens,
        };
        Ok(tokens::REQUEST_OVERHEAD + of_questions + tokens::estimate(state))
    }
}

fn tokens_of(questions: &[Question]) -> u32 {
    tokens::estimate(&json::to_string(&by_id(questions)))
}
