//! Takes an object's fields one by one, so that whatever is left over can be refused by name.

use crate::protocol::error::Error;
use crate::protocol::json::{Content, Loose, Pairs};
use crate::protocol::message::{Message, message};
use crate::protocol::text::quoted;

/// Names are matched whatever their letter case.
pub(super) struct Fields<'a> {
    /// The members that have not been taken, in the caller's order.
    left: Pairs<'a, Content>,
    /// Every name of the fields that were taken. A member that is left under one of them was given twice.
    taken: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    /// Gives `None` if the value is not an object. A member that is null says nothing, and is left out.
    pub fn of(value: Loose<'a, Content>) -> Option<Self> {
        let Loose::Object(mut left) = value else { return None };
        left.retain(|(name, value)| !value.is_null() && !name.eq_ignore_ascii_case("$schema"));
        Some(Self { left, taken: Vec::new() })
    }

    /// Takes the first member that has one of these names.
    pub fn take(&mut self, names: &[&'static str]) -> Option<Content> {
        let position = self.left.iter().position(|(given, _)| find(names, given).is_some())?;
        self.taken.extend(names);
        Some(self.left.remove(position).1)
    }

    /// Like `take`, but a blank counts as absent: under a strict schema a model must send every field, and fills the
    /// unused ones with "" or [].
    pub fn take_filled(&mut self, names: &[&'static str]) -> Option<Content> {
        self.left.retain(|(given, value)| !(find(names, given).is_some() && value.is_blank()));
        self.take(names)
    }

    /// The name of the member that `take_filled` would take.
    pub fn filled_name(&self, names: &[&'static str]) -> Option<&'static str> {
        self.left.iter().filter(|(_, value)| !value.is_blank()).find_map(|(given, _)| find(names, given))
    }

    /// Whether every member has been taken.
    pub fn is_empty(&self) -> bool {
        self.left.is_empty()
    }

    /// What is wrong with the first member that is left. To ignore it could change what the caller meant.
    pub fn complaint(&self, subject: Message, expected: Message) -> Error {
        let left = self.left.first().map(|(name, _)| name.to_ascii_lowercase()).unwrap_or_default();
        let name = quoted(&left);
        Error::invalid_input(if find(&self.taken, &left).is_some() {
            message!("field.repeated", "{subject} gives {name} twice, or under two names. Keep one.", subject, name)
        } else {
            message!(
                "field.unknown",
                "{subject} has the unknown field {name}. Its fields are {expected}.",
                subject,
                name,
                expected
            )
        })
    }
}

fn find(names: &[&'static str], given: &str) -> Option<&'static str> {
    names.iter().copied().find(|name| name.eq_ignore_ascii_case(given))
}
