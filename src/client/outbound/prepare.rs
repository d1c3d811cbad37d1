//! Everything that happens to a request before it may be sent.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::rc::Rc;

use blake3::{Hash, Hasher};

use super::prepared_questions::PreparedQuestions;
use super::{Call, hidden_by, hiding_variable};
use crate::client::Client;
use crate::client::route::{Key, Route};
use crate::client::settings::Headers;
use crate::client::store::Forecast;
use crate::protocol::catalog::{ImageForm, Limits, Service};
use crate::protocol::error::{Error, Result};
use crate::protocol::image::Asset;
use crate::protocol::message::message;
use crate::protocol::question::{Question, Request};
use crate::protocol::redact::{Secrets, is_clear, redact};
use crate::protocol::wire::reply::{self, Reply};
use crate::protocol::wire::{body, dialect, failure, tokens};
use crate::protocol::{admission, json};

/// The protocol's own words, which a short declared secret could otherwise match.
const PROTOCOL_WORDS: [&str; 11] =
    ["state", "questions", "type", "instructions", "criteria", "noul", "choice", "score", "box", "true", "false"];
/// BERT's 512 tokens, less a few markers. A lower count is no window, but comes from a server that does not count all.
const SMALLEST_WINDOW: u32 = 500;
/// The release that last changed the form of a cache entry, which is that of `Answer`.
const CACHE_FORMAT: &str = "0.1.0";

#[derive(Clone)]
pub(super) struct Prepared {
    pub url: String,
    pub key: Option<Key>,
    headers: Headers,
    pub model: String,
    /// As the caller gave them.
    pub asked: Rc<[Question]>,
    /// As they are in the body: redacted, and in the service's dialect.
    pub sent: Rc<[Question]>,
    pub redactions: u32,
    pub needs_images_header: bool,
    pub is_long_context: bool,
    pub limits: Limits,
    /// The JSON of the state and the questions, from `body::evidence`.
    evidence: String,
    /// Where the state ends in `evidence`.
    state_end: usize,
    assets: Vec<Asset>,
    /// The most tokens that it can be billed for. A service refuses a longer request for free, but a relay might not.
    most_billable: u32,
    questions_hash: Hash,
    subject: OnceCell<Hash>,
}

impl Prepared {
    pub fn new(client: &Client, route: &Route, request: &Request, call: &Call) -> Result<Self> {
        let service = route.endpoint.service;
        let model = route.model(request.model.as_deref())?;
        let limits = service.limits_of(model);
        dialect::check(request, service, limits)?;
        let key = route.key.clone()?;
        let address = route.address.as_deref().map_err(Error::clone)?;

        let questions = PreparedQuestions::of(client, route, &request.questions);
        let is_long_context = client.settings.long_context();
        let window = if is_long_context { limits.long_context_tokens } else { limits.request_tokens };
        let most_billable = match window {
            Some(most) if route.endpoint.is_official() => most + most / 10,
            _ => u32::MAX,
        };
        let mut prepared = Self {
            url: [address, service.model(model).map_or("", |model| model.path)].concat(),
            key,
            headers: route.headers.clone(),
            model: model.to_owned(),
            asked: request.questions.clone(),
            evidence: [body::STATE_MEMBER, request.state.json(), &questions.text].concat(),
            sent: questions.adapted.clone(),
            redactions: 0,
            needs_images_header: request.needs_vision() && service.dialect.images == ImageForm::Assets,
            is_long_context,
            limits,
            state_end: body::STATE_MEMBER.len() + request.state.json().len(),
            assets: request.assets.clone(),
            most_billable,
            questions_hash: questions.hash,
            subject: OnceCell::new(),
        };
        if client.settings.redact() {
            let mut declared = Secrets::default();
            call.secrets.iter().for_each(|value| declared.declare(value));
            let secrets = [client.secrets(route), &declared];
            let are_questions_clear =
                questions.is_clear && (call.secrets.is_empty() || is_clear(&questions.text, &[&declared]));
            if !(are_questions_clear && is_clear(prepared.state(), &secrets)) {
                if call.is_verdict
                    && let Some(variable) = hiding_variable(client, route, &prepared.evidence)
                {
                    return Err(hidden_by(&variable, "the request"));
                }
                prepared.redact(&secrets)?;
            }
        }
        Ok(prepared)
    }

    fn redact(&mut self, secrets: &[&Secrets]) -> Result<()> {
        let redacted = redact(&self.evidence, secrets, |text| PROTOCOL_WORDS.contains(&text));
        if redacted.replaced == 0 {
            return Ok(());
        }
        self.redactions = redacted.replaced;
        self.evidence = redacted.json;
        let Request { state, questions, .. } = admission::reread(&self.evidence)?;
        (self.state_end, self.sent) = (body::STATE_MEMBER.len() + state.json().len(), questions);
        self.questions_hash = blake3::hash(self.questions_text().as_bytes());
        if self.assets.iter().any(|asset| !self.evidence.contains(&json::escaped(&asset.placeholder))) {
            return Err(Error::invalid_input("A secret matches an image's placeholder. Declare a longer secret."));
        }
        Ok(())
    }

    /// One request that asks, in order, the questions of several with the same subject.
    pub fn merged<'a>(&self, parts: impl Iterator<Item = &'a Self>) -> Self {
        let mut taken = HashSet::new();
        let mut questions: Vec<_> = parts.flat_map(|part| part.sent.iter().cloned()).collect();
        for (position, question) in questions.iter_mut().enumerate() {
            while !taken.insert(question.id.clone()) {
                question.id = format!("{}.{position}", question.id);
            }
        }
        let evidence = body::evidence(self.state(), &questions);
        let questions_hash = blake3::hash(&evidence.as_bytes()[self.state_end..]);
        let sent = Rc::<[_]>::from(questions);
        Self { evidence, asked: sent.clone(), sent, questions_hash, ..self.clone() }
    }

    pub fn state(&self) -> &str {
        &self.evidence[body::STATE_MEMBER.len()..self.state_end]
    }

    pub fn questions_text(&self) -> &str {
        &self.evidence[self.state_end..]
    }

    pub fn body(&self, service: &Service) -> Result<String> {
        body::around(&self.evidence, &self.model, &self.assets, service)
    }

    pub fn read_reply(&self, route: &Route, text: &str) -> Result<Reply> {
        let doubted = |doubt| failure::of_doubt(&doubt, &route.sent(&self.url, &self.model), &self.asked);
        reply::read(text, &self.sent).map_err(doubted)
    }

    /// The input tokens that it will be billed for.
    pub fn tokens(&self) -> Forecast<u32> {
        Forecast {
            likely: tokens::of_request(&self.evidence, &self.assets).min(self.most_billable),
            most: tokens::upper_bound(&self.evidence, &self.assets).min(self.most_billable),
        }
    }

    /// A hash of everything but the questions. The API key and the headers are in it, so that a wrong key never gets
    /// another's answer, and so is the form of what is cached.
    pub fn subject(&self) -> Hash {
        *self.subject.get_or_init(|| {
            let key = self.key.as_ref().map_or("", Key::expose);
            let long_context = if self.is_long_context { "long" } else { "" };
            let fixed = [self.state(), &self.url, key, &self.model, long_context, CACHE_FORMAT];
            let images = self.assets.iter().flat_map(|asset| [asset.placeholder.as_str(), &asset.base64]);
            let headers = self.headers.iter().flat_map(|(name, value)| [name, value]);
            let mut hasher = Hasher::new();
            for part in fixed.into_iter().chain(images).chain(headers) {
                hasher.update(part.as_bytes()).update(b"\0");
            }
            hasher.finalize()
        })
    }

    /// A hash of the whole request.
    pub fn identity(&self) -> Hash {
        blake3::keyed_hash(self.subject().as_bytes(), self.questions_hash.as_bytes())
    }

    /// A model that cuts its input silently gives itself away by its count: that fills its window, or is less than the
    /// state alone must take.
    pub fn check_whole_input_was_read(&self, route: &Route, reply: &Reply) -> Result<()> {
        let counted = reply.usage.input_tokens;
        let mut seen_windows = route.seen_windows.borrow_mut();
        if counted >= SMALLEST_WINDOW && tokens::are_too_few(f64::from(counted) + reply.cached_tokens, self.state()) {
            seen_windows.insert(counted);
        }
        let fills_known_window = self.limits.truncates_at.is_some_and(|window| counted >= window - window / 100);
        if fills_known_window || seen_windows.contains(&counted) {
            return Err(Error::too_large(message!(
                "model.windowFilled",
                "{model} filled its window with {counted} tokens, and drops what does not fit. Split the state.",
                model = &*self.model,
                counted
            )));
        }
        Ok(())
    }
}
