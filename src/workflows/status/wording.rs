//! The status in English, in parts that each surface lays out in its own way.

use std::fmt;

use super::{Readiness, Status};
use crate::client::caps::Caps;
use crate::client::last_call::LastCall;
use crate::client::route::Considered;
use crate::protocol::number::rounded;
use crate::protocol::text::{counted, dollars, local_time, plain, table};

/// A name and its value.
pub type Fact = [String; 2];

pub const ORDER_OF_SOURCES: &str =
    "The first place to name an endpoint or hold its key decides, and a key goes only to its own endpoint.";

impl Status {
    pub fn headline(&self) -> String {
        match (&self.problem, &self.tested, &self.last_call) {
            (Some(problem), ..) => format!("Not ready. {}", problem.message),
            (None, Some(tested), _) => format!("Ready. A test call was answered: {tested}."),
            (None, None, Some(call)) => {
                let state = if self.state == Readiness::Failing { "Failing" } else { "Ready" };
                format!("{state}. The last call {}.", self.outcome(call))
            }
            (None, None, None) => "Configured, and not tested.".to_owned(),
        }
    }

    pub fn facts(&self) -> Vec<Fact> {
        let is_in_headline = self.problem.is_none();
        let facts = [
            ("Service", Some(format!("{}, chosen by {}", self.service, self.endpoint_from))),
            ("Address", Some(self.url.clone()).filter(|url| !url.is_empty())),
            ("Model", self.model.clone()),
            ("Key", Some(self.key_from.as_ref().map_or("none".to_owned(), |origin| format!("from {origin}")))),
            ("Last call", self.last_call.as_ref().filter(|_| !is_in_headline).map(|call| self.outcome(call))),
            ("Today", Some(self.today.map_or("unknown".to_owned(), |today| today.against(&self.caps)))),
            ("Left today", self.left.as_ref().map(amounts)),
            ("Guard", self.guard.map(|guard| guard.to_string())),
            ("Ledger", self.ledger.clone()),
            ("Version", Some(self.version.clone())),
        ];
        facts.into_iter().filter_map(|(name, value)| Some([name.to_owned(), value?])).collect()
    }

    pub fn numbered_sources(&self) -> Vec<Fact> {
        let numbered = |(number, place): (_, &Considered)| [format!("{number}. {}", place.source), place.found.clone()];
        (1..).zip(&self.sources).map(numbered).collect()
    }

    /// All of it as plain text. `lay_out` makes lines of the facts.
    pub fn text(&self, lay_out: fn(Vec<Fact>) -> String) -> String {
        let notices: String = self.notices.iter().map(|notice| format!("{}\n", plain(notice))).collect();
        let (facts, sources) = (lay_out(self.facts()), lay_out(self.numbered_sources()));
        format!("{}\n{notices}\n{facts}\n{ORDER_OF_SOURCES}\n{sources}", self.headline())
    }

    fn outcome(&self, call: &LastCall) -> String {
        let time = local_time(call.unix_ms, self.utc_offset_minutes);
        let status = call.status.map(|status| format!(" (HTTP {status})")).unwrap_or_default();
        match call.failure {
            Some(code) => format!("failed at {time}: {}{status}", code.cause()),
            None => format!("succeeded at {time}"),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text(|facts| table("ll", &facts.into_iter().map(Vec::from).collect::<Vec<_>>())))
    }
}

/// Rounded down, so that a cap that has been drawn on does not look whole.
pub fn dollars_left(usd: f64) -> String {
    let steps_in_a_dollar = if usd >= 0.1 { 1e2 } else { 1e4 };
    dollars(rounded(usd * steps_in_a_dollar).floor() / steps_in_a_dollar)
}

fn amounts(left: &Caps) -> String {
    let requests = left.requests.map(|count| counted(count, "request"));
    let tokens = left.input_tokens.map(|count| counted(count, "input token"));
    requests.into_iter().chain(tokens).chain([dollars_left(left.usd)]).collect::<Vec<_>>().join(", ")
}
