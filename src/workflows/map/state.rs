//! What is sent for a row, and what names it.

use super::Job;
use crate::protocol::error::{Error, Result};
use crate::protocol::json;
use crate::protocol::limits::{MIB, TEXT_BYTES};
use crate::protocol::text::quoted;
use crate::workflows::rows::{Field, Row, is_same_name};

impl Job<'_> {
    /// The JSON of the state: one column's value, or an object of several.
    pub fn state(&self, row: &Row) -> Result<String> {
        if let Some(flaw) = &row.flaw {
            return Err(flaw.clone().within(&row.place()));
        }
        let fields = self.judged(row);
        // The API answers even about an empty state, and that answer would mean nothing.
        if fields.iter().all(|(_, field)| field.is_blank()) {
            let cause =
                fields.first().map_or("it is empty".to_owned(), |(name, _)| format!("{} is empty", quoted(name)));
            return Err(Error::invalid_input(format!("{}: There is nothing to judge, since {cause}.", row.place())));
        }
        let state = match fields[..] {
            // A bare number or boolean is not content to the API.
            [(_, Field::Json(json))] if !json.starts_with(['"', '{', '[']) => json::to_string(json),
            [(_, only)] => only.json().into_owned(),
            _ => object(&mut fields.into_iter()),
        };
        if state.len() > TEXT_BYTES {
            let limit = TEXT_BYTES / MIB;
            return Err(Error::too_large(format!("{}: It is larger than the limit of {limit} MiB.", row.place())));
        }
        Ok(state)
    }

    fn judged<'r>(&'r self, row: &'r Row) -> Vec<(&'r str, Field<'r>)> {
        let is_shown = |(name, _): &(&str, _)| self.hidden.is_none_or(|hidden| !is_same_name(name, hidden));
        match &self.reading.columns[..] {
            [] => row.fields().filter(is_shown).collect(),
            names => names.iter().map(|name| (name.as_str(), row.field(name).unwrap_or(Field::Text("")))).collect(),
        }
    }

    /// Whether it is sound, and has no state only because its cells are empty. That is no failure.
    pub fn is_blank(&self, row: &Row) -> bool {
        row.flaw.is_none() && self.judged(row).iter().all(|(_, field)| field.is_blank())
    }

    /// The JSON of what names the row in the output.
    pub fn id(&self, row: &Row) -> String {
        let default = if row.line == 0 { "path" } else { "id" };
        match row.field(self.reading.id.as_deref().unwrap_or(default)) {
            Some(field) => field.json().into_owned(),
            None if self.reading.id.is_some() => "null".to_owned(),
            None => row.number.to_string(),
        }
    }
}

pub fn object(fields: &mut dyn Iterator<Item = (&str, Field<'_>)>) -> String {
    let members: Vec<_> = fields.map(|(name, field)| format!("{}:{}", json::to_string(name), field.json())).collect();
    format!("{{{}}}", members.join(","))
}
