//! Text that keeps its parts, so that DSH's page can translate it and a surface can name things in its own way.
//!
//! Write with `message!` whatever a user of that page can meet, and put its Chinese in `js-shim/page/messages.zh.json`.
//! `tests/core/translations.rs` holds the two together. All other text is a plain string.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::host::Fault;
use crate::protocol::text::quoted;

/// `message!("option.unnamed", "Option {number} has an empty label.", number = at + 1)`. An argument is text, a number or
/// another message, and a bare name stands for `name = name`. Braces around anything but an argument's name are text.
macro_rules! message {
    ($id:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::protocol::message::Message::Phrase {
            id: $id,
            english: $english,
            arguments: vec![$((stringify!($name), $crate::protocol::message::message!(@value $name $($value)?).into())),*],
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use message;

/// It is displayed and serialised as its English text.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The same in every language, such as a number, an address or what the user wrote.
    Text(String),
    Phrase {
        id: &'static str,
        english: &'static str,
        arguments: Vec<(&'static str, Message)>,
    },
    /// `form` is how the term reads.
    Term {
        term: Term,
        form: Box<Message>,
    },
}

/// Something that each surface may have under another name.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Setting(String),
    /// A subcommand, such as "models".
    Command(&'static str),
}

impl Message {
    pub fn setting(name: &str) -> Self {
        Self::Term { term: Term::Setting(name.to_owned()), form: Box::new(name.into()) }
    }

    pub fn command(name: &'static str) -> Self {
        Self::Term { term: Term::Command(name), form: Box::new(format!("`jev {name}`").into()) }
    }

    /// Adds a sentence.
    #[must_use]
    pub fn followed_by(self, next: impl Into<Self>) -> Self {
        message!("sentences", "{first} {next}", first = self, next)
    }

    /// Gives each term the form that `form_of` has for it, if it has one.
    pub fn reword(&mut self, form_of: &dyn Fn(&Term) -> Option<Self>) {
        match self {
            Self::Text(_) => {}
            Self::Phrase { arguments, .. } => arguments.iter_mut().for_each(|(_, value)| value.reword(form_of)),
            Self::Term { term, form } => {
                if let Some(own) = form_of(term) {
                    **form = own;
                }
            }
        }
    }
}

/// As the subject of a sentence, or the place of a mistake.
pub fn question_named(id: &str) -> Message {
    message!("place.question", "Question {id}", id = quoted(id))
}

/// `position` counts from 0.
pub fn image_at(position: usize) -> Message {
    message!("place.image", "Image {number}", number = position + 1)
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (english, arguments) = match self {
            Self::Text(text) => return out.write_str(text),
            Self::Term { form, .. } => return form.fmt(out),
            Self::Phrase { english, arguments, .. } => (english, arguments),
        };
        let mut parts = english.split('{');
        out.write_str(parts.next().unwrap_or_default())?;
        for part in parts {
            let (inside, rest) = part.split_once('}').unwrap_or_default();
            match arguments.iter().find(|(name, _)| *name == inside) {
                Some((_, value)) => write!(out, "{value}{rest}")?,
                None => write!(out, "{{{part}")?,
            }
        }
        Ok(())
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl From<$type> for Message {
            fn from(value: $type) -> Self {
                Self::Text(value.to_string())
            }
        }
    )*};
}

as_text!(&str, String, &String, std::borrow::Cow<'_, str>, char, usize, u16, u32, u64, i64, f64);

/// For a fault that may be the network's. `Fault` itself words those of files.
impl From<&Fault> for Message {
    fn from(fault: &Fault) -> Self {
        match &*fault.code {
            "ECONNREFUSED" => message!("network.refused", "nothing is listening there"),
            "ENOTFOUND" | "EAI_AGAIN" => message!("network.unknownName", "its name could not be looked up"),
            "ECONNRESET" | "EPIPE" | "UND_ERR_SOCKET" => message!("network.cut", "the connection was cut"),
            "ETIMEDOUT" | "UND_ERR_CONNECT_TIMEOUT" => message!("network.timeout", "the connection timed out"),
            "" => message!("network.unknown", "the cause is unknown"),
            _ => fault.to_string().into(),
        }
    }
}
