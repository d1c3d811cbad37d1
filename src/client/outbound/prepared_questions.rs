//! The part of preparing a request that does not depend on its state. A bulk run asks the same questions about one
//! state after another, so a client keeps this work for the last few sets of questions.

use std::rc::Rc;

use blake3::Hash;

use crate::client::Client;
use crate::client::route::Route;
use crate::protocol::question::Question;
use crate::protocol::redact::is_clear;
use crate::protocol::wire::{body, dialect};

const SETS_KEPT: usize = 8;

/// A set of questions in the form that this client's service takes, before any redaction.
pub struct PreparedQuestions {
    asked: Rc<[Question]>,
    /// In the service's dialect.
    pub(super) adapted: Rc<[Question]>,
    /// From `body::ending`.
    pub(super) text: String,
    pub(super) hash: Hash,
    /// They were searched, and hold no secret that the client knows or can recognise.
    pub(super) is_clear: bool,
}

impl PreparedQuestions {
    pub(super) fn of(client: &Client, route: &Route, asked: &Rc<[Question]>) -> Rc<Self> {
        if let Some(earlier) = client.recent_questions.borrow().iter().find(|questions| questions.asked == *asked) {
            return earlier.clone();
        }
        let adapted = dialect::adapt(asked, route.endpoint.service.dialect);
        let text = body::ending(&adapted);
        let hash = blake3::hash(text.as_bytes());
        let is_clear = client.settings.redact() && is_clear(&text, &[client.secrets(route)]);
        let questions = Rc::new(Self { asked: asked.clone(), adapted, text, hash, is_clear });
        let mut kept = client.recent_questions.borrow_mut();
        kept.insert(0, questions.clone());
        kept.truncate(SETS_KEPT);
        questions
    }
}
