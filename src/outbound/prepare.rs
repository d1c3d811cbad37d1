//! Everything that happens to a request before it may be sent.

use std::borrow::Cow;

use super::Call;
use crate::admission::Admission;
use crate::catalog::{ImageForm, Limits};
use crate::client::Client;
use crate::config::{Key, Route};
use crate::error::{Error, Result};
use crate::question::{Question, Request};
use crate::redact::{Secrets, redact};
use crate::wire::reply::Reply;
use crate::wire::{body, tokens};

/// The protocol's own words, which a short declared secret could otherwise match.
const PROTOCOL_WORDS: [&str; 11] =
    ["state", "questions", "type", "instructions", "criteria", "noul", "choice", "score", "box", "true", "false"];

pub(super) struct Prepared<'a> {
    pub url: Cow<'a, str>,
    pub key: Option<&'a Key>,
    pub model: &'a str,
    pub body: String,
    /// The caller's own.
    pub asked: &'a [Question],
    /// As they are in the body: redacted, and in the service's dialect.
    pub sent: Cow<'a, [Question]>,
    pub redactions: u32,
    pub needs_images_header: bool,
    pub is_long_context: bool,
    /// The most tokens that it can be billed for.
    pub most_tokens: u32,
    limits: Limits,
}

impl<'a> Prepared<'a> {
    pub fn new(client: &Client, route: &'a Route, request: &'a Request, call: &Call) -> Result<Self> {
        let service = route.endpoint.service;
        let model = route.model(request.model.as_deref())?;
        let limits = service.limits_of(model);
        body::check(request, service, limits)?;
        let key = route.key.as_ref().map_err(Error::clone)?.as_ref();
        let address = route.address.as_deref().map_err(Error::clone)?;

        let mut sent = body::adapt(&request.questions, service.dialect);
        let mut evidence = body::evidence(&request.state, &sent);
        let mut redactions = 0;
        if client.settings.redact != Some(false) {
            let mut declared = Secrets::default();
            call.secrets.iter().for_each(|value| declared.declare(value));
            let redacted =
                redact(&evidence, &[client.secrets(route), &declared], |text| PROTOCOL_WORDS.contains(&text));
            if redacted.replaced > 0 {
                redactions = redacted.replaced;
                evidence = redacted.json.into_owned();
                sent = Cow::Owned(Admission::reread_questions(&evidence)?);
                if request.assets.iter().any(|asset| !evidence.contains(&crate::json::escaped(&asset.placeholder))) {
                    return Err(Error::invalid_input(
                        "A secret matches an image's placeholder. Declare a longer secret.",
                    ));
                }
            }
        }

        let is_long_context = client.settings.long_context == Some(true);
        // Only the service itself is known to refuse, unbilled, what is over its limit.
        let window = if is_long_context { limits.long_context_tokens } else { limits.request_tokens };
        let window = window.filter(|_| route.endpoint.is_official()).map_or(u32::MAX, |tokens| tokens + tokens / 10);
        Ok(Self {
            url: match service.model(model).map_or("", |model| model.path) {
                "" => Cow::Borrowed(address),
                path => Cow::Owned(format!("{address}{path}")),
            },
            key,
            model,
            most_tokens: tokens::upper_bound(&evidence, &request.assets).min(window),
            body: body::around(&evidence, model, &request.assets, service)?,
            asked: &request.questions,
            sent,
            redactions,
            needs_images_header: request.needs_vision() && service.dialect.images == ImageForm::Assets,
            is_long_context,
            limits,
        })
    }

    /// A model that cuts its input silently gives itself away by using its whole window.
    pub fn check_whole_input_was_read(&self, reply: &Reply) -> Result<()> {
        match self.limits.truncates_at {
            Some(window) if reply.usage.input_tokens >= window - window / 100 => Err(Error::too_large(format!(
                "{} filled its window of {window} tokens, and drops what does not fit. Split the state.",
                self.model
            ))),
            _ => Ok(()),
        }
    }
}
