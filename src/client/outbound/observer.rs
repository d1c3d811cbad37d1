//! Tells a program of each decision that is made for one of its calls.

use std::rc::Rc;

use serde::Serialize;
use serde_json::json;

use crate::protocol::answer::Decision;
use crate::protocol::error::Error;
use crate::protocol::json;

type Listener = Rc<dyn Fn(&str)>;

/// By default nobody listens. A failure that ends the whole call is not reported here, since the caller sees it.
#[derive(Clone, Default)]
pub struct Observer(Option<Listener>);

impl Observer {
    /// `listener` takes the JSON of a `Decision` or of `{error, elapsedMs}`. Neither holds the state or a key.
    pub fn new(listener: impl Fn(&str) + 'static) -> Self {
        Self(Some(Rc::new(listener)))
    }

    pub fn answered(&self, decision: &Decision) {
        self.tell(decision);
    }

    /// For one request of many, after which the call goes on.
    pub fn failed(&self, error: &Error, elapsed_ms: f64) {
        self.tell(&json!({ "error": error.brief(), "elapsedMs": elapsed_ms }));
    }

    fn tell(&self, outcome: &impl Serialize) {
        if let Some(listener) = &self.0 {
            listener(&json::to_string(outcome));
        }
    }
}
