//! The forms in which questions arrive.

use super::fields::Fields;
use super::{criteria, first_repeat, unquoted};
use crate::protocol::error::{Error, Result};
use crate::protocol::json::{Content, Loose};
use crate::protocol::message::{message, question_named};
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::quoted;

/// Admits a list of questions, or a map from id to question.
pub(super) fn admit(given: Content, allows_blank_levels: bool) -> Result<Vec<Question>> {
    let given = unquoted(given).map_err(|error| error.within("\"questions\""))?;
    let entries: Vec<_> = match Loose::parse(given.json())? {
        Loose::Object(entries) => entries.into_iter().map(|(key, entry)| (Some(key), entry)).collect(),
        Loose::List(entries) => entries.into_iter().map(|entry| (None, entry)).collect(),
        Loose::Null => Vec::new(),
        Loose::Text(_) | Loose::Scalar => {
            return Err(Error::invalid_input(message!(
                "questions.shape",
                "\"questions\" must be a list of questions, or a map from id to question."
            )));
        }
    };
    if entries.is_empty() {
        return Err(Error::invalid_input(message!(
            "questions.missing",
            "\"questions\" is missing or empty. Ask at least one question."
        )));
    }
    let mut questions = Vec::new();
    for (number, (key, entry)) in (1usize..).zip(entries) {
        let numbered = || message!("place.questionNumber", "Question {number}", number);
        let Some(mut fields) = Fields::of(entry) else {
            let question = key.map_or_else(numbered, |key| question_named(&key));
            return Err(Error::invalid_input(message!(
                "question.shape",
                "{question} must be an object, such as {\"type\": \"noul\", \"instructions\": \"Is it spam?\"}.",
                question
            )));
        };
        let id = id_of(key.as_deref(), fields.take_filled(&["id"]));
        let id = id.map_err(|error| error.at(numbered()))?;
        questions.push(admit_one(
            fields,
            id,
            if key.is_some() { Form::Keyed } else { Form::Listed },
            allows_blank_levels,
        )?);
    }
    match first_repeat(questions.iter().map(|question| question.id.as_str())) {
        Some(id) => Err(Error::invalid_input(message!(
            "question.repeated",
            "Two questions have the id {id}. Rename one.",
            id = quoted(id)
        ))),
        None => Ok(questions),
    }
}

/// A question is named by its key in a map, by its own "id", or by both alike.
fn id_of(key: Option<&str>, own: Option<Content>) -> Result<String> {
    let own = own.as_ref().filter(|id| !id.json().starts_with(['{', '['])).map(Content::to_text);
    match (key, own.as_deref()) {
        (Some(key), Some(own)) if key != own => {
            Err(Error::invalid_input(message!("question.twoIds", "Its \"id\" differs from its key. Keep one.")))
        }
        (Some(id), _) | (None, Some(id)) if !id.trim().is_empty() => Ok(id.to_owned()),
        _ => Err(Error::invalid_input(message!(
            "question.noId",
            "It has no id. Give it a short name, by which its answer is returned."
        ))),
    }
}

/// Every form takes every name for a field, but advice uses the name that the form's own schema has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// Under its id, as in the API.
    Keyed,
    /// In a list, as in the tools.
    Listed,
    /// Beside the state, as in `jev_decide`. It is a noul unless it says otherwise.
    Single,
}

pub(super) fn admit_one(mut fields: Fields<'_>, id: String, form: Form, allows_blank_levels: bool) -> Result<Question> {
    const CRITERIA: &[&str] = &["criteria", "options", "choices", "levels"];
    let written_type = fields.take(&["type"]).map(|name| name.to_text().trim().to_ascii_lowercase());
    let instructions = fields.take_filled(&["instructions", "instruction", "question"]).map(criteria::as_content);
    let field = fields.filled_name(CRITERIA).unwrap_or_default();
    let given = fields.take_filled(CRITERIA).unwrap_or_default();
    let (yes, no) = (fields.take_filled(&["yes"]), fields.take_filled(&["no"]));
    if !fields.is_empty() {
        let expected = message!("question.fields", "type, instructions, and criteria (or options, levels, yes and no)");
        return Err(fields.complaint(question_named(&id), expected));
    }

    let type_name = match (written_type.as_deref().unwrap_or_default(), field) {
        ("", "options" | "choices") => "choice",
        ("", "levels") => "score",
        ("", "") if form == Form::Single => "noul",
        (written, _) => written,
    };
    let field_for = |what| match field {
        "" if form == Form::Keyed => "criteria",
        "" => what,
        used => used,
    };
    let kind = match type_name {
        "noul" | "boolean" | "bool" => criteria::sides(field, given, yes, no),
        "choice" | "score" | "box" if yes.is_some() || no.is_some() => Err(Error::invalid_input(message!(
            "question.straySides",
            "\"yes\" and \"no\" belong to a noul. Remove them, or change \"type\"."
        ))),
        "choice" => criteria::options(field_for("options"), given).map(Kind::Choice),
        "score" => criteria::levels(field_for("levels"), given, allows_blank_levels).map(Kind::Score),
        "box" if !field.is_empty() => {
            Err(Error::invalid_input(message!("box.criteria", "A box takes no \"{field}\". Remove it.", field)))
        }
        "box" => Ok(Kind::Box),
        _ => Err(Error::invalid_input(message!(
            "question.type",
            "\"type\" must be \"choice\", \"score\", \"noul\" (yes or no) or \"box\"."
        ))),
    };
    let in_question = |error: Error| error.at(question_named(&id));
    match kind.map_err(in_question)? {
        Kind::Noul { yes: None, no: None } | Kind::Box if instructions.is_none() => {
            Err(in_question(Error::invalid_input(message!(
                "question.noInstructions",
                "\"{field}\" is missing. Write the question there.",
                field = if form == Form::Single { "question" } else { "instructions" }
            ))))
        }
        kind => Ok(Question { id, instructions, kind }),
    }
}
