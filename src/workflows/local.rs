//! Answers from the model that a learned policy holds. It runs on this machine, so nothing is sent, spent or recorded.

use std::pin::pin;
use std::rc::Rc;

use futures_util::future::{Either, select};
use futures_util::stream::{self, Stream, StreamExt};

use crate::client::outbound::{self, Call};
use crate::client::{Client, encoder};
use crate::protocol::answer::{Answer, Decision, Receipt, Usage};
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::question::{Question, Request};
use crate::workflows::learned::{Judgement, Model};
use crate::workflows::policy::Policy;

/// What a receipt names in place of a service.
const SOURCE: &str = "learned";

#[derive(Clone, Copy)]
pub struct LocalModel<'a> {
    client: &'a Client,
    pub policy: &'a Policy,
    model: &'a Model,
}

impl<'a> LocalModel<'a> {
    /// `None` unless the policy is a learned one. The questions are known to include its own.
    pub async fn of(client: &'a Client, policy: Option<&'a Policy>, questions: &[Question]) -> Result<Option<Self>> {
        let Some((policy, model)) = policy.and_then(|policy| Some((policy, policy.learned.as_deref()?))) else {
            return Ok(None);
        };
        if questions.len() > 1 {
            return Err(Error::invalid_input("A learned policy answers only its own question. Leave the others out."));
        }
        client.check_enabled().await?;
        Ok(Some(Self { client, policy, model }))
    }

    /// Downloads the encoder if need be. Only an agent's wait for that is bound by the call's timeout.
    pub async fn get_ready(&self, call: &Call) -> Result<()> {
        outbound::get_ready(self.client, self.model.encoder.name).await?;
        self.in_time(call, outbound::pull(self.client, self.model.encoder.name)).await.map(drop)
    }

    /// One for each text, in order. `Policy::text_of` gives a state's text.
    pub async fn judge(self, texts: &'a [String]) -> Result<impl Stream<Item = Result<Judgement>> + Unpin> {
        let vectors = encoder::encode(self.client, self.model.encoder, texts.iter().map(String::as_str)).await?;
        let kind = &self.policy.question.kind;
        Ok(vectors.zip(stream::iter(texts)).map(move |(vector, text)| Ok(self.model.judge(kind, text, &vector?))))
    }

    pub async fn judge_request(&self, request: &Request, call: &Call) -> Result<Judgement> {
        if !request.assets.is_empty() {
            return Err(Error::invalid_input("A learned policy reads text, and cannot see images."));
        }
        let texts = [self.policy.text_of(&request.state)];
        if request.state.is_blank() || texts[0].trim().is_empty() {
            return Err(Error::invalid_input("There is nothing to judge, since the state is empty."));
        }
        outbound::get_ready(self.client, self.model.encoder.name).await?;
        let only = async { self.judge(&texts).await?.next().await.expect("each text gets a vector or an error") };
        self.in_time(call, only).await
    }

    /// An answer as a service's would be given. `started` is on the host's clock.
    pub fn decision(&self, questions: &Rc<[Question]>, answer: Answer, started: f64) -> Decision {
        let receipt = Receipt {
            service: SOURCE.to_owned(),
            elapsed_ms: ((self.client.host.now() - started) * 10.0).round() / 10.0,
            cost_usd: Some(0.0),
            near_ties: questions.iter().filter(|_| answer.is_near_tie()).map(|question| question.id.clone()).collect(),
            ..Receipt::default()
        };
        let (model, questions) = (self.policy.model.clone(), questions.clone());
        Decision { model, questions, answers: vec![answer], usage: Usage::default(), receipt }
    }

    async fn in_time<T>(&self, call: &Call, work: impl Future<Output = Result<T>>) -> Result<T> {
        let allowed_ms = call.timeout_ms.unwrap_or(self.client.settings.timeout());
        match select(pin!(work), self.client.host.sleep(allowed_ms)).await {
            Either::Left((outcome, _)) => outcome,
            Either::Right(_) => Err(Error::new(
                ErrorCode::Timeout,
                format!(
                    "The learned model did not answer within {allowed_ms} ms. If its encoder is still downloading, that \
                     goes on: try again soon. For a long text, raise timeoutMs."
                ),
            )),
        }
    }
}
