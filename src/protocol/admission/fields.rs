//! Takes an object's fields one by one, so that whatever is left over can be refused by name.

use crate::protocol::error::Result;
use crate::protocol::json::{Content, Loose};
use crate::protocol::text::quoted;

pub(super) struct Fields {
    /// The members that have not been taken, in the caller's order and with their names in lower case.
    left: Vec<(String, Content)>,
    /// Every name that has been asked for. A member that is left under one of them was given twice.
    known: Vec<&'static str>,
}

impl Fields {
    /// Gives `None` if `json` is not an object. A member that is null says nothing, and is left out.
    pub fn parse(json: &str) -> Result<Option<Self>> {
        let Loose::<Content>::Object(members) = Loose::parse(json)? else { return Ok(None) };
        let members = members.into_iter().map(|(name, value)| (name.to_ascii_lowercase(), value));
        let left = members.filter(|(name, value)| !value.is_null() && name != "$schema").collect();
        Ok(Some(Self { left, known: Vec::new() }))
    }

    /// Takes the first member that has one of these names.
    pub fn take(&mut self, names: &[&'static str]) -> Option<Content> {
        self.known.extend(names);
        let position = self.left.iter().position(|(name, _)| names.contains(&name.as_str()))?;
        Some(self.left.remove(position).1)
    }

    /// Like `take`, but a blank counts as absent: under a strict schema a model must send every field, and fills the
    /// unused ones with "" or [].
    pub fn take_filled(&mut self, names: &[&'static str]) -> Option<Content> {
        self.left.retain(|(name, value)| !(names.contains(&name.as_str()) && value.is_blank()));
        self.take(names)
    }

    /// The name of the member that `take_filled` would take.
    pub fn filled_name(&self, names: &[&'static str]) -> Option<&'static str> {
        let mut filled = self.left.iter().filter(|(_, value)| !value.is_blank());
        filled.find_map(|(given, _)| names.iter().copied().find(|name| name == given))
    }

    /// What is wrong with the first member that is left, as a sentence that lacks its subject. To ignore that member
    /// could change what the caller meant.
    pub fn complaint(&self, expected: &str) -> Option<String> {
        let (name, _) = self.left.first()?;
        Some(if self.known.contains(&name.as_str()) {
            format!("gives {} twice, or under two names. Keep one.", quoted(name))
        } else {
            format!("has the unknown field {}. Its fields are {expected}.", quoted(name))
        })
    }
}
