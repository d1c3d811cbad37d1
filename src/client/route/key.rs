use std::fmt;

use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::message::{Message, message};

/// An API key that is a legal header value. It has no `Display` or `Serialize`, so it cannot be shown by accident.
#[derive(Clone, PartialEq, Eq)]
pub struct Key(String);

impl Key {
    /// `origin` says where the text came from, for the message.
    pub fn new(text: &str, origin: impl Into<Message>) -> Result<Self> {
        let key = text.trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}');
        if key.is_empty() {
            return Err(Error::new(
                ErrorCode::NoCredential,
                message!("key.empty", "The key from {origin} is empty. Set it again.", origin),
            ));
        }
        if !key.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(Error::configuration(message!(
                "key.malformed",
                "The key from {origin} holds a space, a line break or a character that is not ASCII. Copy it again.",
                origin
            )));
        }
        Ok(Self(key.to_owned()))
    }

    /// The origin of a key that a person has just entered.
    pub fn entered() -> Message {
        message!("origin.input", "your input")
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Key(..)")
    }
}
