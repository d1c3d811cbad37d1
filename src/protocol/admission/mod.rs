//! Turns a caller's JSON into a `Request`. It repairs what a model or a person plainly meant, and refuses what is
//! ambiguous, naming the field.

mod criteria;
mod fields;
mod images;
mod questions;

use std::borrow::Cow;
use std::collections::HashSet;

use serde_json::value::RawValue;

use self::fields::Fields;
use crate::protocol::error::{Error, Result};
use crate::protocol::image::Asset;
use crate::protocol::json::{Content, Flaw, Loose, parse, tidy};
use crate::protocol::limits::{BODY_BYTES, TEXT_BYTES};
use crate::protocol::message::message;
use crate::protocol::question::{Question, Request};

type LoadImage<'a> = &'a dyn Fn(&str) -> Result<Asset>;

/// What differs between entry points.
#[derive(Default)]
pub struct Admission<'a> {
    /// Turns an entry of `images` into an image. Without it an entry is base64.
    pub load_image: Option<LoadImage<'a>>,
    /// Images that came beside the JSON, such as on the command line.
    pub images: Vec<Asset>,
    /// A state that came beside the JSON.
    pub state: Option<Content>,
    /// The service Kev takes a level with no text, and plugins that ask it through OpenClaw may rely on that.
    pub allows_blank_levels: bool,
}

/// Admits `{state, questions, model?, images?, assets?}`.
pub fn request(json: &str) -> Result<Request> {
    Admission::default().request(json)
}

/// Admits questions without a state: a map, a list, or an object that has them under `questions`.
pub fn questions(json: &str) -> Result<Vec<Question>> {
    let json = tidy_within_limit(json)?;
    if let Some(mut fields) = Fields::of(Loose::parse(&json)?) {
        Common::take(&mut fields);
        if let Some(questions) = fields.take(&["questions"])
            && fields.is_empty()
        {
            return questions::admit(questions, false);
        }
    }
    questions::admit(parse(&json)?, false)
}

/// The state and questions of a body that we wrote ourselves, which have been through admission once.
pub fn reread(body: &str) -> Result<Request> {
    let mut fields = object(body, "questions")?;
    let questions = questions::admit(fields.take(&["questions"]).unwrap_or_default(), true)?;
    Ok(Request::new(fields.take(&["state"]).unwrap_or_else(|| Content::of("")), questions))
}

impl Admission<'_> {
    /// Admits `{state, questions, model?, images?, assets?}`.
    pub fn request(self, json: &str) -> Result<Request> {
        let json = tidy_within_limit(json)?;
        let mut fields = object(&json, "questions")?;
        let common = Common::take(&mut fields);
        let questions = fields.take(&["questions"]).unwrap_or_default();
        if !fields.is_empty() {
            let expected = message!("request.fields", "state, questions, model and images");
            return Err(fields.complaint(message!("place.request", "The request"), expected));
        }
        let questions = questions::admit(questions, self.allows_blank_levels)?;
        self.finish(&json, common, questions)
    }

    /// Admits one question whose fields stand beside the state: `{state, question, type?, options?, ...}`.
    pub fn single_question(self, json: &str, id: &str) -> Result<Request> {
        let json = tidy_within_limit(json)?;
        let mut fields = object(&json, "question")?;
        let common = Common::take(&mut fields);
        // A question's own "id" is allowed, and gives way to `id`.
        fields.take_filled(&["id"]);
        let question = questions::admit_one(fields, id.to_owned(), questions::Form::Single, self.allows_blank_levels)?;
        self.finish(&json, common, vec![question])
    }

    fn finish(self, json: &str, common: Common, questions: Vec<Question>) -> Result<Request> {
        if self.state.as_ref().is_some_and(|state| state.json().len() > TEXT_BYTES) {
            return Err(Flaw::TooLarge.at(&["state"]));
        }
        let state = match (self.state, common.state) {
            (Some(_), Some(_)) => {
                return Err(Error::invalid_input(message!(
                    "state.repeated",
                    "The state is given twice. Give it once."
                )));
            }
            (beside, inside) => beside.or(inside),
        };

        let mut attached = images::listed(common.images, self.load_image.unwrap_or(&Asset::from_base64))?;
        attached.extend(self.images);
        let state = match state {
            Some(state) if state.is_prose_or_structure() => state,
            Some(_) => {
                return Err(Error::invalid_input(message!(
                    "state.shape",
                    "\"state\" must be text, an object or an array. Quote it."
                )));
            }
            None if !attached.is_empty() => Content::of(""),
            None => {
                return Err(Error::invalid_input(message!(
                    "state.missing",
                    "\"state\" is missing. Pass the text or data to be judged."
                )));
            }
        };
        let mut request = Request::new(state, questions);
        if let Some(model) = common.model {
            let not_a_name =
                || Error::invalid_input(message!("model.shape", "\"model\" must be a name, such as \"jev-latest\"."));
            let name = model.as_text().ok_or_else(not_a_name)?;
            request.model = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        }
        images::attach(&mut request, attached, common.assets)?;
        images::refuse_unattached(json, &request.assets)?;
        Ok(request)
    }
}

fn tidy_within_limit(json: &str) -> Result<Cow<'_, str>> {
    if json.len() > BODY_BYTES {
        return Err(Flaw::TooLarge.at(&[] as &[&str]));
    }
    let json = tidy(json)?;
    if json.len() > TEXT_BYTES {
        let (image_bytes, largest) = weigh(&json);
        if json.len() - image_bytes > TEXT_BYTES {
            return Err(Flaw::TooLarge.at(largest.as_slice()));
        }
    }
    Ok(json)
}

/// How many bytes are images, and which other field is the largest.
fn weigh(json: &str) -> (usize, Option<Cow<'_, str>>) {
    let Ok(Loose::<&RawValue>::Object(fields)) = Loose::parse(json) else { return (0, None) };
    let (images, text): (Vec<_>, Vec<_>) =
        fields.into_iter().partition(|(name, _)| name == "images" || name == "assets");
    let largest = text.into_iter().max_by_key(|(_, value)| value.get().len());
    (images.iter().map(|(_, value)| value.get().len()).sum(), largest.map(|(name, _)| name))
}

/// `asking` names the field that holds what is asked.
fn object<'a>(json: &'a str, asking: &str) -> Result<Fields<'a>> {
    Fields::of(Loose::parse(json)?).ok_or_else(|| {
        Error::invalid_input(message!(
            "request.shape",
            "The request is not a JSON object. Send an object with \"state\" and \"{asking}\".",
            asking
        ))
    })
}

/// The fields that every form of request has.
struct Common {
    state: Option<Content>,
    model: Option<Content>,
    images: Option<Content>,
    assets: Option<Content>,
}

impl Common {
    fn take(fields: &mut Fields<'_>) -> Self {
        let [state, model, images, assets] = ["state", "model", "images", "assets"].map(|name| fields.take(&[name]));
        Self { state, model, images, assets }
    }
}

/// Models often write a list or an object as a string of JSON. This gives what such a string holds.
fn unquoted(content: Content) -> Result<Content> {
    match content.as_text() {
        Some(json) if json.trim_start().starts_with(['{', '[']) => parse(&tidy(&json)?),
        _ => Ok(content),
    }
}

/// The first name that occurs twice.
fn first_repeat<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut seen = HashSet::new();
    names.find(|name| !seen.insert(*name))
}
