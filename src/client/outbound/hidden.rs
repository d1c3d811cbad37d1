//! Redaction must not hide what a verdict is about. Whoever sets a variable with a secret's name chooses text to be
//! redacted, and a project can set variables. Such text may be a real secret, so it is not sent either: the call fails.

use std::cell::LazyCell;
use std::collections::HashSet;

use crate::client::Client;
use crate::client::route::Route;
use crate::protocol::error::Error;
use crate::protocol::redact::{self, Secrets};
use crate::protocol::text::{plain, shortened};

/// The name of a variable whose value would be redacted from `text`, although it could be code.
pub fn hiding_variable(client: &Client, route: &Route, text: &str) -> Option<String> {
    let found = redact::known_by_value_alone(text, client.secrets(route));
    let found: HashSet<_> = found.into_iter().map(|span| &text[span]).collect();
    if found.is_empty() {
        return None;
    }
    let from_project = LazyCell::new(|| client.variables.names_from_project(&client.setup));
    let hides = |(name, value): &(String, String)| {
        let value = value.trim();
        let mut secret = Secrets::default();
        secret.declare(value);
        // A project could also choose a single word, such as a command's name. The user has no reason to.
        found.iter().any(|spelling| redact::is_spelling(spelling, &secret))
            && (redact::has_syntax(value) || (!redact::is_plainly_a_key(value) && from_project.contains(name)))
    };
    client.variables.all().into_iter().find(hides).map(|(name, _)| name)
}

pub fn hidden_by(variable: &str, place: &str) -> Error {
    Error::invalid_input(format!(
        "The value of {} is in {}. It can be neither sent, as it may be a secret, nor left out, as it may be code. \
         Take it out there, or change that variable.",
        plain(&shortened(variable, 48)),
        plain(place)
    ))
}
