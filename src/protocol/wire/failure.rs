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
use crate::protocol::question::Question;
use crate::protocol::text::quoted;

/// What a message needs to know about the request.
pub struct Sent<'a> {
    /// The service's name, or its address.
    pub to: &'a str,
    pub url: &'a str,
    pub model: &'a str,
    pub key_origin: Option<&'a str>,
}

/// Phrases from recorded 400s and 422s and from local servers' source, in lower case, with what to tell the caller.
const KNOWN_CAUSES: &[(&str, &str)] = &[
    ("too many choices", "A choice has more options than it takes. Shorten the list."),
    ("too many score levels", "A score has more levels than it takes. Merge some."),
    ("too many options", "A choice has more options than it takes. Shorten the list."),
    ("state must not be empty", "The state is empty. Pass the text or data to be judged."),
    ("image inputs are not supported", "This model cannot see images. Choose one that can."),
    ("at least one choice", "A choice has no options. List some."),
    ("criteria or instructions", "A noul has no instructions. Write the question there."),
    ("danger-zone-images", "It did not get the header that allows images. A proxy may have dropped it."),
    ("unicode", "The text is not valid Unicode."),
    ("chat/completions", "The address is one for chat models. Check the base URL."),
    ("protocol version", "The address speaks another protocol. Check the base URL."),
    ("endpoint is unavailable", "It reports an outage, which is also what it says of a request that it cannot take."),
];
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
        0 | 300..=399 => {
            (Configuration, format!("{url} answered with a redirect, which is never followed. Use the final address."))
        }
        402 => (NoCredit, format!("{to} says that the account has no credit left. Add credit, then try again.")),
        // We cannot tell who sent the page or why. This code is the safe one: the guard and the gate never let
        // blocked content through.
        403 if is_page => (
            ContentBlocked,
            format!(
                "Something in front of {to} refused the request with a web page (HTTP 403). A firewall may object to the content: shell commands with URLs are a known trigger. If plain text is refused too, check the address, the proxy and the key."
            ),
        ),
        403 if says(&["flagged", "moderation"]) => {
            (ContentBlocked, format!("{to} refused this content; the key is fine."))
        }
        401 | 403 => (
            Authentication,
            match key_origin {
                Some(origin) => format!("{to} refused the key from {origin}. Check it, or replace it."),
                None => format!(
                    "{to} wants a key, and none is bound to that address. Set the key in the same place as the address; `jev status` shows what was found."
                ),
            },
        ),
        407 => (Configuration, "The proxy wants credentials. Put them in its URL.".to_owned()),
        408 => (Timeout, format!("{to} gave up waiting for the request. Try again.")),
        429 => (RateLimited, format!("{to} is limiting the rate of requests. Wait, or send fewer at once.")),
        413 => (TooLarge, format!("The request is larger than {to} takes. Split it, or send only what matters.")),
        400..=599 if says(TOO_MANY_TOKENS) => {
            (TooLarge, format!("The request has more tokens than {model} takes. Split the state or the questions."))
        }
        400..=499 if says(UNKNOWN_MODEL) || (!model.is_empty() && says(&["model"]) && says(MISSING)) => (
            InvalidInput,
            format!("{to} does not offer the model {}. Run `jev models` to see which it does.", quoted(model)),
        ),
        404 | 405 => {
            (Configuration, format!("{url} is not a System One endpoint (HTTP {status}). Check the base URL."))
        }
        400..=499 => {
            let known =
                KNOWN_CAUSES.iter().find(|(phrase, _)| words.contains(phrase)).map(|(_, cause)| (*cause).to_owned());
            let cause = known.or_else(|| body.as_ref().and_then(faulty_field));
            let cause =
                cause.unwrap_or_else(|| "Check the model's name and that it takes these question types.".to_owned());
            (InvalidInput, format!("{to} refused the request (HTTP {status}). {cause}"))
        }
        501 => (
            Unavailable,
            format!("{to} cannot answer decisions with {model} (HTTP 501). Load or choose a decision model."),
        ),
        500..=599 => (Unavailable, format!("{to} is overloaded or down (HTTP {status}). Try again later.")),
        _ => (
            InvalidResponse,
            format!("{url} answered with HTTP {status}, which no System One endpoint does. Check the base URL."),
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
        "BLOCKED" => (Error::configuration(format!("The host's network policy does not allow {}.", sent.url)), false),
        _ if is_certificate => (
            Error::configuration(format!(
                "The certificate of {} is not trusted ({fault}). Check the address, or set NODE_EXTRA_CA_CERTS.",
                sent.url
            )),
            false,
        ),
        _ => (
            Error::new(
                Unavailable,
                format!("Could not reach {}: {fault}. Check the address and the network.", sent.url),
            ),
            true,
        ),
    };
    Error { may_retry, may_be_billed: may_retry && !never_connected, ..error }
}

/// `questions` are the caller's own, whose ids the caller will recognise.
pub fn of_doubt(doubt: &Doubt, sent: &Sent<'_>, questions: &[Question]) -> Error {
    let advice = "Nothing from it was used. Try again, and report it to the service if it persists.";
    let message = match doubt {
        Doubt::Cut => {
            format!("{} read only part of the request, so its answer was not used. Split the state.", sent.to)
        }
        Doubt::Foreign => {
            format!("{} is not a System One endpoint: it answered with something else. Check the base URL.", sent.url)
        }
        Doubt::Whole(reason) => format!("The reply from {} {reason}. {advice}", sent.url),
        Doubt::Answer(position, reason) => {
            let id = questions.get(*position).map_or("", |question| &question.id);
            format!("The answer to question {} {reason}. {advice}", quoted(id))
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

fn faulty_field(body: &Value) -> Option<String> {
    let field = body["detail"][0]["loc"][1].as_str()?;
    ["state", "questions", "model", "assets"].contains(&field).then(|| format!("It finds fault with \"{field}\"."))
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
