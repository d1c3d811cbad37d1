//! A message as DSH's page gets it: in parts, which the page puts together in the reader's language.

use indexmap::IndexMap;
use serde::Serialize;
use tsify::Tsify;

use crate::protocol::error::{Error, ErrorCode};
use crate::protocol::message::{Message, Term};

#[derive(Debug, Serialize, Tsify)]
#[serde(untagged)]
pub enum Wording {
    Text(String),
    Phrase {
        id: &'static str,
        english: &'static str,
        #[tsify(type = "{ [name: string]: Wording }")]
        arguments: IndexMap<&'static str, Wording>,
    },
    /// The page names a setting by its field, and by `form` if it has none.
    Setting {
        setting: String,
        form: Box<Wording>,
    },
}

impl From<&Message> for Wording {
    fn from(message: &Message) -> Self {
        match message {
            Message::Text(text) => Self::Text(text.clone()),
            Message::Phrase { id, english, arguments } => {
                let arguments = arguments.iter().map(|(name, value)| (*name, value.into())).collect();
                Self::Phrase { id, english, arguments }
            }
            Message::Term { term: Term::Setting(name), form } => {
                Self::Setting { setting: name.clone(), form: Box::new(form.as_ref().into()) }
            }
            Message::Term { form, .. } => form.as_ref().into(),
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct PageFailure {
    pub code: ErrorCode,
    pub message: String,
    pub wording: Wording,
}

impl From<&Error> for PageFailure {
    fn from(error: &Error) -> Self {
        Self { code: error.code, message: error.message.clone(), wording: (&error.wording()).into() }
    }
}
