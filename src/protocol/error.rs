//! The one failure type. A message names the cause and the next step, and never quotes a key or the state.

use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::protocol::message::{Message, Term, message};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The exit code of a command that fails. 1 means "judged and rejected", so not even a crash may end with that.
pub const COULD_NOT_JUDGE: u8 = 2;

/// What kind of failure this is. The names are stable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    InvalidInput,
    TooLarge,
    Configuration,
    NoCredential,
    Authentication,
    NoCredit,
    ContentBlocked,
    RateLimited,
    Unavailable,
    Timeout,
    Cancelled,
    InvalidResponse,
    Budget,
    Disabled,
}

impl ErrorCode {
    /// What happened, in a few words, for where the message is not kept or has no room.
    pub fn cause(self) -> &'static str {
        match self {
            Self::InvalidInput => "the request or its model was not accepted",
            Self::TooLarge => "the request was too large",
            Self::Configuration => "the address or another setting is wrong",
            Self::NoCredential => "there is no key",
            Self::Authentication => "the key was missing or refused",
            Self::NoCredit => "the account has no credit left",
            Self::ContentBlocked => "the content was refused",
            Self::RateLimited => "the service is limiting the rate of requests",
            Self::Unavailable => "the service was down or out of reach",
            Self::Timeout => "the service did not answer in time",
            Self::Cancelled => "the call was cancelled",
            Self::InvalidResponse => "the reply was not a valid answer",
            Self::Budget => "a daily cap is used up",
            Self::Disabled => "jev-decisions is switched off",
        }
    }
}

impl fmt::Display for ErrorCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Error {
    pub code: ErrorCode,
    pub message: String,
    /// What `message` was made from. Read it with `wording`.
    #[serde(skip)]
    pub parts: Option<Box<Message>>,
    /// The HTTP status, when the service refused the request.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub status: Option<u16>,
    /// How long the service asked us to wait, when it said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after_ms: Option<f64>,
    /// Sending the same request again could succeed.
    #[serde(skip)]
    pub may_retry: bool,
    /// The service may have done the work before it failed.
    #[serde(skip)]
    pub may_be_billed: bool,
}

impl Error {
    pub fn new(code: ErrorCode, message: impl Into<Message>) -> Self {
        let parts: Message = message.into();
        Self {
            code,
            message: parts.to_string(),
            parts: Some(Box::new(parts)),
            status: None,
            retry_after_ms: None,
            may_retry: false,
            may_be_billed: false,
        }
    }

    pub fn invalid_input(message: impl Into<Message>) -> Self {
        Self::new(ErrorCode::InvalidInput, message)
    }

    pub fn too_large(message: impl Into<Message>) -> Self {
        Self::new(ErrorCode::TooLarge, message)
    }

    pub fn configuration(message: impl Into<Message>) -> Self {
        Self::new(ErrorCode::Configuration, message)
    }

    pub fn cancelled() -> Self {
        Self::new(ErrorCode::Cancelled, message!("call.cancelled", "The call was cancelled before it was answered."))
    }

    /// The message with its parts, or as plain text if it has been edited since it was made.
    pub fn wording(&self) -> Message {
        let parts = self.parts.as_deref().filter(|parts| parts.to_string() == self.message);
        parts.cloned().unwrap_or_else(|| Message::from(&self.message))
    }

    /// The same failure in other words.
    #[must_use]
    pub fn map_message(self, change: impl FnOnce(Message) -> Message) -> Self {
        let Self { message, parts, .. } = Self::new(self.code, change(self.wording()));
        Self { message, parts, ..self }
    }

    /// Names each setting and command in the form that `form_of` has for it, if it has one.
    #[must_use]
    pub fn reworded(self, form_of: &dyn Fn(&Term) -> Option<Message>) -> Self {
        self.map_message(|mut message| {
            message.reword(form_of);
            message
        })
    }

    /// The failure as a command's JSON shows it.
    pub fn brief(&self) -> serde_json::Value {
        serde_json::json!({ "code": self.code, "message": self.message })
    }

    /// Says where the failure happened, such as in which file.
    #[must_use]
    pub fn within(self, place: &str) -> Self {
        self.at(place.into())
    }

    /// Like `within`, for a place that is translated.
    #[must_use]
    pub fn at(self, place: Message) -> Self {
        self.map_message(|problem| message!("within", "{place}: {problem}", place, problem))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} [{}]", self.message, self.code)
    }
}

impl std::error::Error for Error {}
