//! Why the model gives no answer. No message quotes the state.

use serde_json::{Value, json};

/// A request that the model will not judge, or files that it cannot use.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// One pair is longer than the window.
    #[error(
        "the state and question {id:?} take {tokens} tokens, and the embedded model reads at most {window}. \
         Shorten or split them, or use a service with a larger window"
    )]
    BeyondWindow { id: String, tokens: usize, window: usize },
    /// A text is so long that it is not worth counting its tokens.
    #[error(
        "{0} is far longer than the embedded model's window. Shorten or split it, or use a service with a larger window"
    )]
    FarBeyondWindow(Place),
    /// The pairs together would take many minutes.
    #[error(
        "the embedded model reads the state again for every option, level and yes/no question, which here comes to \
         more than its limit of {0} tokens. Ask fewer questions at a time, or shorten the state"
    )]
    TooMuchWork(usize),
    /// A text is in a writing system that the model was not trained on.
    #[error(
        "{place} has text in the {script} script, and the embedded model reads only English. \
         Translate it, or use another service"
    )]
    Script { place: Place, script: &'static str },
    /// A text has nothing that the tokenizer knows.
    #[error("{0} has no words that the embedded model can read. Give it English text, or use another service")]
    Unreadable(Place),
    /// The request has assets or a box question.
    #[error("the embedded model reads only text. Use a service that reads images for assets and box questions")]
    Images,
    /// Two options or levels come out as the same hypothesis.
    #[error("the embedded model cannot tell two of the criteria of question {0:?} apart. Word them differently")]
    SameCriteria(String),
    /// A level is a bare number or symbol.
    #[error(
        "a level of question {0:?} has no words, and the embedded model cannot read a scale of numbers. Describe each level"
    )]
    WordlessLevel(String),
    /// The body is not a System One request.
    #[error("the embedded model was not given a valid System One request. Check the state and each question's fields")]
    Malformed,
    /// The model's files cannot be read or make no sense.
    #[error("the embedded model's files are unusable ({0}). Delete its folder and run `jev models pull`")]
    Files(String),
}

/// The part of a request that a refusal is about.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Place {
    /// The state.
    #[error("the state")]
    State,
    /// The question with this id.
    #[error("question {0:?}")]
    Question(String),
}

impl Refusal {
    pub(crate) fn files(cause: impl ToString) -> Self {
        Self::Files(cause.to_string())
    }

    /// The `{"error": {"code", "message"}}` that the core expects.
    pub fn to_json(&self) -> Value {
        let code = match self {
            Self::BeyondWindow { .. } | Self::FarBeyondWindow(_) | Self::TooMuchWork(_) => "too-large",
            Self::Script { .. }
            | Self::Unreadable(_)
            | Self::Images
            | Self::SameCriteria(_)
            | Self::WordlessLevel(_)
            | Self::Malformed => "invalid-input",
            Self::Files(_) => "configuration",
        };
        json!({ "error": { "code": code, "message": self.to_string() } })
    }
}
