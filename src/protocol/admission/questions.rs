//! The forms in which questions arrive.

use std::borrow::Cow;

use serde::de::{IgnoredAny, MapAccess};

use super::criteria::Criteria;
use super::{Stray, criteria, first_repeat, lower_case};
use crate::protocol::error::{Error, Result};
use crate::protocol::json::{Content, Fields, Loose, syntax_error, tidy};
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::quoted;

type Entry<'a> = Loose<'a, IgnoredAny, DraftQuestion<'a>>;
pub(super) type DraftQuestions<'a> = Loose<'a, Entry<'a>>;

pub(super) fn admit(draft: DraftQuestions<'_>, allows_blank_levels: bool) -> Result<Vec<Question>> {
    let admit_entry = |position: usize, key: Option<Cow<'_, str>>, entry: Entry<'_>| {
        let Loose::Object(question) = entry else {
            let name = key.map_or_else(|| (position + 1).to_string(), |key| quoted(&key));
            return Err(Error::invalid_input(format!(
                "Question {name} must be an object, such as {{\"type\": \"noul\", \"instructions\": \"Is it spam?\"}}."
            )));
        };
        let id = question.id_under(key).map_err(|error| error.within(&format!("Question {}", position + 1)))?;
        question.admit(id, allows_blank_levels)
    };
    let questions: Vec<_> = match draft {
        Loose::Object(entries) => {
            entries.into_iter().enumerate().map(|(at, (key, entry))| admit_entry(at, Some(key), entry)).collect()
        }
        Loose::List(entries) => {
            entries.into_iter().enumerate().map(|(at, entry)| admit_entry(at, None, entry)).collect()
        }
        Loose::Text(json) if json.trim_start().starts_with(['{', '[']) => {
            let in_field = |error: Error| error.within("\"questions\"");
            let json = tidy(&json).map_err(in_field)?;
            return admit(serde_json::from_str(&json).map_err(syntax_error).map_err(in_field)?, allows_blank_levels);
        }
        Loose::Null => Ok(Vec::new()),
        Loose::Text(_) | Loose::Scalar => {
            Err(Error::invalid_input("\"questions\" must be a list of questions, or a map from id to question."))
        }
    }?;
    if questions.is_empty() {
        return Err(Error::invalid_input("\"questions\" is missing or empty. Ask at least one question."));
    }
    match first_repeat(questions.iter().map(|question| question.id.as_str())) {
        Some(id) => Err(Error::invalid_input(format!("Two questions have the id {}. Rename one.", quoted(id)))),
        None => Ok(questions),
    }
}

#[derive(Default)]
pub(super) struct DraftQuestion<'a> {
    id: Option<Content>,
    kind: Option<Loose<'a, IgnoredAny>>,
    instructions: Option<Content>,
    /// With the name of the field that it came under.
    criteria: Option<(Cow<'a, str>, Criteria<'a>)>,
    yes: Option<Content>,
    no: Option<Content>,
    pub(super) stray: Stray,
    /// A question with no type is a noul, unless it has `options` or `levels`.
    pub(super) may_omit_type: bool,
}

impl<'de> Fields<'de> for DraftQuestion<'de> {
    fn read<A: MapAccess<'de>>(&mut self, name: Cow<'de, str>, map: &mut A) -> Result<(), A::Error> {
        // Models under a strict schema must send every field, and fill the unused ones with null, "" or [].
        let said = |content: Content| Some(content).filter(|content| !content.is_blank());
        let name = lower_case(name);
        match &*name {
            "id" => self.stray.fill(&mut self.id, said(map.next_value()?), &name),
            "type" => self.stray.fill(&mut self.kind, map.next_value()?, &name),
            "instructions" | "instruction" | "question" => {
                self.stray.fill(&mut self.instructions, said(map.next_value()?), &name);
            }
            "criteria" | "options" | "choices" | "levels" => {
                let given = Some(map.next_value()?).filter(|given| !criteria::is_empty(given));
                self.stray.fill(&mut self.criteria, given.map(|given| (name.clone(), given)), &name);
            }
            "yes" => self.stray.fill(&mut self.yes, said(map.next_value()?), &name),
            "no" => self.stray.fill(&mut self.no, said(map.next_value()?), &name),
            _ => self.stray.unknown(&name, map)?,
        }
        Ok(())
    }
}

impl DraftQuestion<'_> {
    fn id_under(&self, key: Option<Cow<'_, str>>) -> Result<String> {
        let own = self.id.as_ref().filter(|id| !id.json().starts_with(['{', '['])).map(Content::to_text);
        match (key, own) {
            (Some(key), Some(own)) if key != own => {
                Err(Error::invalid_input("Its \"id\" differs from its key. Keep one."))
            }
            (Some(id), _) | (None, Some(id)) if !id.trim().is_empty() => Ok(id.into_owned()),
            _ => Err(Error::invalid_input("It has no id. Give it a short name, by which its answer is returned.")),
        }
    }

    pub(super) fn admit(mut self, id: String, allows_blank_levels: bool) -> Result<Question> {
        let owner = || format!("Question {}", quoted(&id));
        if !self.stray.is_none() {
            self.stray.refuse(&owner(), "type, instructions, and criteria (or options, levels, yes and no)")?;
        }
        let instructions = self.instructions.take().map(criteria::as_content);
        let kind = self.kind(instructions.is_some(), allows_blank_levels).map_err(|error| error.within(&owner()))?;
        Ok(Question { id, instructions, kind })
    }

    fn kind(self, has_instructions: bool, allows_blank_levels: bool) -> Result<Kind> {
        let (field, given) = self.criteria.unwrap_or_default();
        let name = match self.kind {
            Some(Loose::Text(name)) if !name.trim().is_empty() => lower_case(name),
            None | Some(Loose::Text(_)) => Cow::Borrowed(match &*field {
                "options" | "choices" => "choice",
                "levels" => "score",
                "" if self.may_omit_type => "noul",
                _ => "",
            }),
            Some(_) => Cow::Borrowed(""),
        };
        let needs_instructions = || Error::invalid_input("\"instructions\" is missing. Write the question there.");
        match name.trim() {
            "noul" | "boolean" | "bool" => match criteria::sides(&field, given, self.yes, self.no)? {
                Kind::Noul { yes: None, no: None } if !has_instructions => Err(needs_instructions()),
                noul => Ok(noul),
            },
            "choice" | "score" | "box" if self.yes.is_some() || self.no.is_some() => {
                Err(Error::invalid_input("\"yes\" and \"no\" belong to a noul. Remove them, or change \"type\"."))
            }
            "choice" => criteria::options(given).map(Kind::Choice),
            "score" => criteria::levels(given, allows_blank_levels).map(Kind::Score),
            "box" if !field.is_empty() => Err(Error::invalid_input(format!("A box takes no \"{field}\". Remove it."))),
            "box" if !has_instructions => Err(needs_instructions()),
            "box" => Ok(Kind::Box),
            _ => Err(Error::invalid_input("\"type\" must be \"choice\", \"score\", \"noul\" (yes or no) or \"box\".")),
        }
    }
}
