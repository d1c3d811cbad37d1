//! Reads a successful reply. Unknown fields are ignored, and a missing or doubtful one is never filled in.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use super::verify;
use super::verify::WireAnswer;
use crate::protocol::answer::{Answer, Usage};
use crate::protocol::json::{Loose, OnlyObject};
use crate::protocol::question::Question;

const MAX_MODEL_BYTES: usize = 256;

#[derive(Debug)]
pub struct Reply {
    pub model: String,
    pub answers: Vec<Answer>,
    pub usage: Usage,
    /// Tokens from the server's own prompt cache, which some servers leave out of `usage`.
    pub cached_tokens: f64,
}

/// Why a reply cannot be believed. The text quotes nothing from it.
#[derive(Debug, PartialEq)]
pub enum Doubt {
    /// It is not even shaped like a reply of this API.
    Foreign,
    /// It says that the model did not read all of the request.
    Cut,
    /// Completes "The reply ...".
    Whole(&'static str),
    /// Completes "The answer to the question at this position ...".
    Answer(usize, &'static str),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct WireReply<'a> {
    #[serde(borrow)]
    model: Option<Cow<'a, str>>,
    #[serde(borrow)]
    answers: Loose<'a, OnlyObject<WireAnswer<'a>>>,
    usage: Option<WireUsage>,
    provider_metadata: Option<Value>,
    truncated: Value,
    state_truncated: Value,
    warnings: Value,
    /// Cloudflare wraps a reply, once or twice, in an object with `result`, `success` and `state`.
    #[serde(borrow)]
    result: Option<Box<WireReply<'a>>>,
    success: Option<bool>,
    state: Option<Value>,
}

#[derive(Deserialize)]
struct WireUsage {
    input_tokens: u32,
    output_tokens: u32,
    #[serde(default)]
    cost: Value,
    #[serde(default)]
    truncated: Value,
    #[serde(flatten)]
    others: Map<String, Value>,
}

/// Each server has its own names, such as `cache_read_input_tokens` or `input_tokens_details.cached_tokens`.
fn cached_tokens(usage: &Map<String, Value>) -> f64 {
    let count = |(name, value): (&String, &Value)| match value {
        Value::Object(details) => Some(cached_tokens(details)),
        _ if name.contains("cache") => value.as_f64(),
        _ => None,
    };
    usage.iter().filter_map(count).sum()
}

impl WireReply<'_> {
    /// Whether the reply says that the input was truncated. The API has no field for that, so each server has its own.
    fn admits_cutting(&self) -> bool {
        let in_usage = self.usage.as_ref().map_or(&Value::Null, |usage| &usage.truncated);
        let is_about_cutting = |warning: &Value| {
            let code = warning.as_str().or(warning["code"].as_str());
            code.is_some_and(|code| code.to_ascii_lowercase().contains("truncated"))
        };
        [&self.truncated, &self.state_truncated, in_usage].into_iter().any(|flag| *flag == true)
            || self.warnings.as_array().is_some_and(|warnings| warnings.iter().any(is_about_cutting))
            || self.result.as_ref().is_some_and(|inner| inner.admits_cutting())
    }
}

/// `sent` holds the questions as they went out, after redaction.
pub fn read(body: &str, sent: &[Question]) -> Result<Reply, Doubt> {
    let OnlyObject::<WireReply<'_>>(mut reply) = serde_json::from_str(body).map_err(|_| {
        let is_object = body.trim_start().starts_with('{');
        match serde_json::from_str::<IgnoredAny>(body) {
            Ok(_) if is_object => Doubt::Whole("has a field that is missing, repeated or of the wrong type"),
            Err(_) if is_object => Doubt::Whole("is broken JSON"),
            _ => Doubt::Foreign,
        }
    })?;
    if reply.admits_cutting() {
        return Err(Doubt::Cut);
    }
    while let (Loose::Null, Some(inner)) = (&reply.answers, reply.result.take()) {
        if reply.success == Some(false) || reply.state.is_some_and(|state| state != "Completed") {
            return Err(Doubt::Whole("says that the run did not complete"));
        }
        reply = *inner;
    }

    let answers = match reply.answers {
        Loose::Object(answers) => verify::answers(answers, sent)?,
        Loose::Null if reply.model.is_none() => return Err(Doubt::Foreign),
        _ => return Err(Doubt::Whole("has no map of answers")),
    };
    let is_name = |name: &Cow<'_, str>| (1..=MAX_MODEL_BYTES).contains(&name.len()) && !name.contains(char::is_control);
    let model = reply.model.filter(is_name).ok_or(Doubt::Whole("does not name its model"))?.into_owned();
    let usage = reply.usage.ok_or(Doubt::Whole("does not count its tokens"))?;
    // OpenRouter reports the cost as a number, and Vercel as a string in its own metadata.
    let vercel_cost = || reply.provider_metadata?["gateway"]["cost"].as_str()?.parse().ok();
    let cost = usage.cost.as_f64().or_else(vercel_cost).filter(|cost| cost.is_finite() && *cost >= 0.0);
    Ok(Reply {
        model,
        answers,
        usage: Usage { input_tokens: usage.input_tokens, output_tokens: usage.output_tokens, cost },
        cached_tokens: cached_tokens(&usage.others),
    })
}
