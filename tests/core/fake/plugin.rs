//! The plugin in a host, on the machine of a [`Jev`].

use jev_decisions::client::surface::Surface;
use jev_decisions::surfaces::operation::Core;
use serde_json::{Value, json};

use super::Jev;

/// Each operation gets a new client, as in a host. They all belong to one session.
pub struct Plugin<'a> {
    jev: &'a Jev,
    /// What the shim would pass.
    pub setup: Value,
}

impl Jev {
    pub fn plugin(&self, surface: Surface, settings: Value) -> Plugin<'_> {
        Plugin { jev: self, setup: json!({ "surface": surface, "settings": settings, "session": "one" }) }
    }
}

impl Plugin<'_> {
    /// Gives the operation's result, or its failure as `{code, message}`.
    pub fn run(&self, operation: Value, input: &str) -> Value {
        let core = Core::new(self.jev.host.clone(), &self.setup.to_string());
        match self.jev.host.run(core.run(serde_json::from_value(operation).unwrap(), input, Vec::new())) {
            Ok(result) => serde_json::from_str(&result.replace(self.jev.machine.root(), "")).unwrap(),
            Err(error) => json!(error),
        }
    }

    pub fn status(&self) -> Value {
        self.run(json!({ "name": "status" }), "")
    }

    /// The reply to an operator who types this after `/jev`.
    pub fn command(&self, line: &str) -> String {
        let reply = self.run(json!({ "name": "command", "sender": { "isOwner": true } }), line);
        reply["text"].as_str().unwrap().to_owned()
    }
}
