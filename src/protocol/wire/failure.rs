//! Turns a refusal into one of our codes. The service's own words are matched and never repeated: they can echo the state.

use std::time::UNIX_EPOCH;

use serde_json::Value;

use super::reply::Doubt;
use crate::host::{Fault, HttpResponse};
use crate::protocol::error::Error;
use crate::protocol::error::ErrorCode::{
    Authentication, Configuration, ContentBlocked, InvalidInput, InvalidResponse, NoCredit, RateLimited, Timeout,
    TooLarge, Unavailable,
};
use crate::protocol::message::{Message, message};
use crate::protocol::question::Question;
use crate::protocol::text::quoted;

/// What a message needs to know about the request.
pub struct Sent<'a> {
    /// The service's name, or its address.
    pub to: &'a str,
    pub url: &'a str,
    pub model: &'a str,
    pub key_origin: Option<&'a Message>,
}

const UNKNOWN_MODEL: &[&str] = &["unknown model", "model is unavailable", "no such model"];
/// Servers say these of a wrong address too, so they count only if the word "model" is also there.
const MISSING: &[&str] = &["not found", "does not exist"];
const TOO_MANY_TOKENS: &[&str] = &[
    "max_tokens_exceeded", // TypeSafe
    "context length",
    "context window",
    "exceed_context_size",  // llama.cpp
    "too large to process", // llama.cpp, with status 500
    "never truncated",      // Ollama
    "state_truncated",      // Ollaya
    "input_too_long",       // Ollaya
    "-token limit",         // Kev, of the state
    "branch too long",      // Kev, of the state and one question
];
/// Faults that come before any of the request has been written.
const NEVER_CONNECTED: &[&str] = &[
    "ENOTFOUND",
    "EAI_AGAIN",
    "ECONNREFUSED",
    "ENETDOWN",
    "ENETUNREACH",
    "EHOSTUNREACH",
    "EADDRNOTAVAIL",
    "EMFILE",
    "UND_ERR_CONNECT_TIMEOUT",
    "ERR_SSL_WRONG_VERSION_NUMBER",
];

pub fn of_response(response: &HttpResponse, sent: &Sent<'_>, unix_ms: f64) -> Error {
    let Sent { to, url, model, key_origin } = *sent;
    let status = response.status;
    let body = serde_json::from_slice::<Value>(&response.body).ok();
    let words = body.as_ref().map(own_words).unwrap_or_default();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| words.contains(phrase));
    let is_page = body.is_none() && response.body.trim_ascii_start().starts_with(b"<");

    let (code, message) = match status {
        0 | 300..=399 => (
            Configuration,
            message!(
                "http.redirect",
                "{url} answered with a redirect, which is never followed. Use the final address.",
                url
            ),
        ),
        402 => (
            NoCredit,
            message!("http.noCredit", "{to} says that the account has no credit left. Add credit, then try again.", to),
        ),
        // We cannot tell who sent the page or why. This code is the safe one: the guard and the gate never let
        // blocked content through.
        403 if is_page => (
            ContentBlocked,
            message!(
                "http.firewall",
                "Something in front of {to} refused the request with a web page (HTTP 403). A firewall may object to the content: shell commands with URLs are a known trigger. If plain text is refused too, check the address, the proxy and the key.",
                to
            ),
        ),
        403 if says(&["flagged", "moderation"]) => {
            (ContentBlocked, message!("http.moderated", "{to} refused this content; the key is fine.", to))
        }
        401 | 403 => (
            Authentication,
            match key_origin {
                Some(origin) => message!(
                    "http.keyRefused",
                    "{to} refused the key from {origin}. Check it, or replace it.",
                    to,
                    origin = origin.clone()
                ),
                None => message!(
                    "http.keyWanted",
                    "{to} wants a key, and none is bound to that address. Set the key in the same place as the address; {command} shows what was found.",
                    to,
                    command = Message::command("status")
                ),
            },
        ),
        407 => (Configuration, message!("http.proxy", "The proxy wants credentials. Put them in its URL.")),
        408 => (Timeout, message!("http.timeout", "{to} gave up waiting for the request. Try again.", to)),
        429 => (
            RateLimited,
            message!("http.rateLimited", "{to} is limiting the rate of requests. Wait, or send fewer at once.", to),
        ),
        413 => (
            TooLarge,
            message!(
                "http.tooLarge",
                "The request is larger than {to} takes. Split it, or send only what matters.",
                to
            ),
        ),
        400..=599 if says(TOO_MANY_TOKENS) => (
            TooLarge,
            message!(
                "http.tooManyTokens",
                "The request has more tokens than {model} takes. Split the state or the questions.",
                model
            ),
        ),
        400..=499 if says(UNKNOWN_MODEL) || (!model.is_empty() && says(&["model"]) && says(MISSING)) => (
            InvalidInput,
            message!(
                "http.unknownModel",
                "{to} does not offer the model {model}. Run {command} to see which it does.",
                to,
                model = quoted(model),
                command = Message::command("models")
            ),
        ),
        404 | 405 => {
            let wrong = message!(
                "http.notEndpoint",
                "{url} is not a System One endpoint (HTTP {status}). Check the base URL.",
                url,
                status
            );
            // The official SDK adds /v1 to any base URL, and we only to an origin.
            let may_lack_version = url.strip_suffix("/systemone").is_some_and(|root| !root.ends_with("/v1"));
            let advice = may_lack_version.then(|| message!("http.addVersion", "It may need /v1 at its end."));
            (Configuration, advice.into_iter().fold(wrong, Message::followed_by))
        }
        400..=499 => {
            let cause = known_cause(&words).or_else(|| body.as_ref().and_then(faulty_field)).unwrap_or_else(|| {
                message!("cause.unknown", "Check the model's name and that it takes these question types.")
            });
            (
                InvalidInput,
                message!("http.refused", "{to} refused the request (HTTP {status}). {cause}", to, status, cause),
            )
        }
        501 => (
            Unavailable,
            message!(
                "http.noDecisions",
                "{to} cannot answer decisions with {model} (HTTP 501). Load or choose a decision model.",
                to,
                model
            ),
        ),
        500..=599 => (
            Unavailable,
            message!("http.down", "{to} is overloaded or down (HTTP {status}). Try again later.", to, status),
        ),
        _ => (
            InvalidResponse,
            message!(
                "http.strange",
                "{url} answered with HTTP {status}, which no System One endpoint does. Check the base URL.",
                url,
                status
            ),
        ),
    };
    let may_retry = code != TooLarge && matches!(status, 408 | 429 | 500 | 502..=599);
    let retry_after_ms = if may_retry { retry_after_ms(response, unix_ms) } else { None };
    // A gateway that stopped waiting (524 is Cloudflare's) does not know whether the service went on to answer.
    let may_be_billed = matches!(status, 504 | 524);
    Error { status: Some(status), retry_after_ms, may_retry, may_be_billed, ..Error::new(code, message) }
}

pub fn of_transport(fault: &Fault, sent: &Sent<'_>) -> Error {
    let is_certificate = fault.code.contains("CERT") || fault.code.contains("SIGNATURE");
    let never_connected = NEVER_CONNECTED.contains(&&*fault.code);
    let (error, may_retry) = match &*fault.code {
        "BLOCKED" => (
            Error::configuration(message!(
                "network.blocked",
                "The host's network policy does not allow {url}.",
                url = sent.url
            )),
            false,
        ),
        "FAKE_FETCH" => (
            Error::configuration(message!(
                "network.fake",
                "The function given to fakeFetch threw or gave no reply. Its error is printed above."
            )),
            false,
        ),
        _ if is_certificate => (
            Error::configuration(message!(
                "network.certificate",
                "The certificate of {url} is not trusted ({fault}). Check the address, or set NODE_EXTRA_CA_CERTS.",
                url = sent.url,
                fault
            )),
            false,
        ),
        _ => (
            Error::new(
                Unavailable,
                message!(
                    "network.unreachable",
                    "Could not reach {url}: {fault}. Check the address and the network.",
                    url = sent.url,
                    fault
                ),
            ),
            true,
        ),
    };
    Error { may_retry, may_be_billed: may_retry && !never_connected, ..error }
}

/// `questions` are the caller's own, whose ids the caller will recognise.
pub fn of_doubt(doubt: &Doubt, sent: &Sent<'_>, questions: &[Question]) -> Error {
    let advice =
        message!("reply.advice", "Nothing from it was used. Try again, and report it to the service if it persists.");
    let message = match doubt {
        Doubt::Cut => {
            message!(
                "reply.cut",
                "{to} read only part of the request, so its answer was not used. Split the state.",
                to = sent.to
            )
        }
        Doubt::Foreign => {
            message!(
                "reply.foreign",
                "{url} is not a System One endpoint: it answered with something else. Check the base URL.",
                url = sent.url
            )
        }
        Doubt::Whole(reason) => message!(
            "reply.doubted",
            "The reply from {url} {reason}. {advice}",
            url = sent.url,
            reason = *reason,
            advice
        ),
        Doubt::Answer(position, reason) => {
            let id = questions.get(*position).map_or("", |question| &question.id);
            message!(
                "reply.answerDoubted",
                "The answer to question {id} {reason}. {advice}",
                id = quoted(id),
                reason = *reason,
                advice
            )
        }
    };
    let code = if *doubt == Doubt::Cut { TooLarge } else { InvalidResponse };
    Error { may_be_billed: true, ..Error::new(code, message) }
}

/// The parts of an error body that the service wrote itself. A 422's `input` is left out, so that the state cannot
/// steer which code is chosen.
fn own_words(body: &Value) -> String {
    match body {
        Value::String(text) => text.to_lowercase(),
        Value::Array(items) => items.iter().map(own_words).collect::<Vec<_>>().join(" "),
        Value::Object(_) => ["detail", "error", "errors", "error_type", "type", "code", "message", "msg"]
            .map(|name| own_words(&body[name]))
            .join(" "),
        _ => String::new(),
    }
}

/// What to tell the caller of a 400 or a 422. The phrases are from recordings and from local servers' source.
fn known_cause(words: &str) -> Option<Message> {
    let says = |phrase| words.contains(phrase);
    Some(if says("too many choices") || says("too many options") {
        message!("cause.options", "A choice has more options than it takes. Shorten the list.")
    } else if says("too many score levels") {
        message!("cause.levels", "A score has more levels than it takes. Merge some.")
    } else if says("state must not be empty") {
        message!("cause.emptyState", "The state is empty. Pass the text or data to be judged.")
    } else if says("image inputs are not supported") {
        message!("cause.images", "This model cannot see images. Choose one that can.")
    } else if says("at least one choice") {
        message!("cause.noOptions", "A choice has no options. List some.")
    } else if says("criteria or instructions") {
        message!("cause.noInstructions", "A noul has no instructions. Write the question there.")
    } else if says("danger-zone-images") {
        message!("cause.imagesHeader", "It did not get the header that allows images. A proxy may have dropped it.")
    } else if says("unicode") {
        message!("cause.unicode", "The text is not valid Unicode.")
    } else if says("chat/completions") {
        message!("cause.chat", "The address is one for chat models. Check the base URL.")
    } else if says("protocol version") {
        message!("cause.protocol", "The address speaks another protocol. Check the base URL.")
    } else if says("endpoint is unavailable") {
        message!("cause.outage", "It reports an outage, which is also what it says of a request that it cannot take.")
    } else {
        return None;
    })
}

fn faulty_field(body: &Value) -> Option<Message> {
    let field = body["detail"][0]["loc"][1].as_str()?;
    ["state", "questions", "model", "assets"]
        .contains(&field)
        .then(|| message!("cause.field", "It finds fault with \"{field}\".", field))
}

/// A blank or unreadable header counts as absent.
fn retry_after_ms(response: &HttpResponse, unix_ms: f64) -> Option<f64> {
    let number = |name| response.header(name)?.parse::<f64>().ok().filter(|wait| wait.is_finite() && *wait >= 0.0);
    let date = || {
        let when = httpdate::parse_http_date(response.header("retry-after")?).ok()?;
        Some((when.duration_since(UNIX_EPOCH).ok()?.as_secs_f64() * 1000.0 - unix_ms).max(0.0))
    };
    number("retry-after-ms").or_else(|| Some(number("retry-after")? * 1000.0)).or_else(date)
}
