//! The one failure type. A message names the cause and the next step, and never quotes a key or the state.

use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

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
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self {
            code,
            message: message.into(),
            status: None,
            retry_after_ms: None,
            may_retry: false,
            may_be_billed: false,
        }
    }

    pub fn invalid_input(message: impl Into<String>) -> Self {
        Self::new(ErrorCode::InvalidInput, message)
    }

    pub fn too_large(message: impl Into<String>) -> Self {
        Self::new(ErrorCode::TooLarge, message)
    }

    pub fn configuration(message: impl Into<String>) -> Self {
        Self::new(ErrorCode::Configuration, message)
    }

    pub fn cancelled() -> Self {
        Self::new(ErrorCode::Cancelled, "The call was cancelled before it was answered.")
    }

    /// The failure as a command's JSON shows it.
    pub fn brief(&self) -> serde_json::Value {
        serde_json::json!({ "code": self.code, "message": self.message })
    }

    /// Says where the failure happened, such as in which file.
    #[must_use]
    pub fn within(mut self, place: &str) -> Self {
        self.message = format!("{place}: {}", self.message);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} [{}]", self.message, self.code)
    }
}

impl std::error::Error for Error {}
