//! The one way in. It repairs what a model or a person plainly meant, and refuses the ambiguous by naming the field.

mod criteria;
mod images;
mod questions;
mod repeated;

use std::borrow::Cow;
use std::collections::HashSet;
use std::rc::Rc;

use serde::de::{IgnoredAny, MapAccess};
use serde_json::value::RawValue;

use self::questions::{DraftQuestion, DraftQuestions};
pub use self::repeated::Repeated;
use crate::protocol::error::{Error, Result};
use crate::protocol::image::Asset;
use crate::protocol::json::{Content, Fields, Flaw, Loose, Pairs, syntax_error, tidy};
use crate::protocol::limits::{BODY_BYTES, TEXT_BYTES};
use crate::protocol::question::{Question, Request};
use crate::protocol::text::quoted;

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
    /// Kev takes a level with no text, and OpenClaw's consumers may rely on that.
    pub allows_blank_levels: bool,
    pub repeated: Option<&'a Repeated>,
}

/// Admits `{state, questions, model?, images?, assets?}`.
pub fn request(json: &str) -> Result<Request> {
    Admission::default().request(json)
}

/// Admits questions without a state: a map, a list, or an object that has them under `questions`.
pub fn questions(json: &str) -> Result<Vec<Question>> {
    let json = tidy_within_limit(json)?;
    let wrapped = match serde_json::from_str(&json).map_err(syntax_error)? {
        Loose::<'_, IgnoredAny, DraftRequest<'_>>::Object(draft) if draft.stray.is_none() => draft.questions,
        _ => Loose::Null,
    };
    match wrapped {
        Loose::Null => questions::admit(serde_json::from_str(&json).map_err(syntax_error)?, false),
        wrapped => questions::admit(wrapped, false),
    }
}

/// The state and questions of a body that we wrote ourselves, which have been through admission once.
pub fn reread(body: &str) -> Result<Request> {
    let draft: DraftRequest<'_> = object(body, "")?;
    Ok(Request::new(draft.evidence.state.unwrap_or_else(|| Content::of("")), questions::admit(draft.questions, true)?))
}

impl Admission<'_> {
    /// Admits `{state, questions, model?, images?, assets?}`.
    pub fn request(self, json: &str) -> Result<Request> {
        if let Some((rest, questions)) = self.repeated.and_then(|repeated| repeated.split(json))
            && let Ok(rest) = tidy(&rest)
            && let Ok(DraftRequest { evidence, questions: Loose::Null, stray: Stray::None, .. }) = object(&rest, "")
            && evidence.state.is_some()
        {
            return self.finish(json, evidence, questions);
        }
        let json = tidy_within_limit(json)?;
        let draft: DraftRequest<'_> = object(&json, "Send an object with \"state\" and \"questions\".")?;
        draft.stray.refuse("The request", "state, questions, model and images")?;
        let questions = questions::admit(draft.questions, self.allows_blank_levels)?.into();
        if let Some((repeated, name)) = self.repeated.zip(draft.closing_questions) {
            repeated.keep(&json, &name, &questions);
        }
        self.finish(&json, draft.evidence, questions)
    }

    /// Admits one question whose fields stand beside the state: `{state, question, type?, options?, ...}`.
    pub fn single_question(self, json: &str, id: &str) -> Result<Request> {
        let json = tidy_within_limit(json)?;
        let draft: DraftSingle<'_> = object(&json, "Send an object with \"state\" and \"question\".")?;
        let question = draft.question.admit(id.to_owned(), self.allows_blank_levels)?;
        self.finish(&json, draft.evidence, [question].into())
    }

    fn finish(self, json: &str, evidence: Evidence<'_>, questions: Rc<[Question]>) -> Result<Request> {
        if self.state.as_ref().is_some_and(|state| state.json().len() > TEXT_BYTES) {
            return Err(Flaw::TooLarge.at(&["state"]));
        }
        let state = match (self.state, evidence.state) {
            (Some(_), Some(_)) => return Err(Error::invalid_input("The state is given twice. Give it once.")),
            (beside, inside) => beside.or(inside),
        };

        let mut attached = images::listed(evidence.images, self.load_image.unwrap_or(&Asset::from_base64))?;
        attached.extend(self.images);
        let state = match state {
            Some(state) if state.is_prose_or_structure() => state,
            Some(_) => return Err(Error::invalid_input("\"state\" must be text, an object or an array. Quote it.")),
            None if !attached.is_empty() => Content::of(""),
            None => return Err(Error::invalid_input("\"state\" is missing. Pass the text or data to be judged.")),
        };
        let mut request = Request::new(state, questions);
        request.model = match evidence.model {
            Loose::Null => None,
            Loose::Text(model) => Some(model.trim().to_owned()).filter(|model| !model.is_empty()),
            _ => return Err(Error::invalid_input("\"model\" must be a name, such as \"jev-latest\".")),
        };
        images::attach(&mut request, attached, evidence.assets)?;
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
    let fields: Pairs<'_, &RawValue> = object(json, "").unwrap_or_default();
    let (images, text): (Vec<_>, Vec<_>) =
        fields.into_iter().partition(|(name, _)| name == "images" || name == "assets");
    let largest = text.into_iter().max_by_key(|(_, value)| value.get().len());
    (images.iter().map(|(_, value)| value.get().len()).sum(), largest.map(|(name, _)| name))
}

fn object<'de, T: Fields<'de>>(json: &'de str, advice: &str) -> Result<T> {
    match serde_json::from_str(json).map_err(syntax_error)? {
        Loose::<'_, IgnoredAny, T>::Object(fields) => Ok(fields),
        _ => Err(Error::invalid_input(format!("The request is not a JSON object. {advice}"))),
    }
}

/// The first field of an object that could change its meaning if it were ignored.
#[derive(Debug, Default)]
enum Stray {
    #[default]
    None,
    Unknown(String),
    Repeated(String),
}

impl Stray {
    fn is_none(&self) -> bool {
        matches!(self, Self::None)
    }

    fn note(&mut self, stray: Self) {
        if self.is_none() {
            *self = stray;
        }
    }

    /// Reads a field that we do not know. One that is null says nothing.
    fn unknown<'de, A: MapAccess<'de>>(&mut self, name: &str, map: &mut A) -> Result<(), A::Error> {
        if map.next_value::<Option<IgnoredAny>>()?.is_some() && name != "$schema" {
            self.note(Self::Unknown(name.to_owned()));
        }
        Ok(())
    }

    /// Stores a field's value, unless another spelling of the field has already given one.
    fn fill<T>(&mut self, slot: &mut Option<T>, value: Option<T>, name: &str) {
        match (&slot, value) {
            (_, None) => {}
            (Some(_), Some(_)) => self.note(Self::Repeated(name.to_owned())),
            (None, value) => *slot = value,
        }
    }

    fn refuse(&self, owner: &str, known: &str) -> Result<()> {
        Err(Error::invalid_input(match self {
            Self::None => return Ok(()),
            Self::Unknown(name) => format!("{owner} has the unknown field {}. Its fields are {known}.", quoted(name)),
            Self::Repeated(name) => format!("{owner} gives {} twice, or under two names. Keep one.", quoted(name)),
        }))
    }
}

fn lower_case(name: Cow<'_, str>) -> Cow<'_, str> {
    if name.bytes().any(|byte| byte.is_ascii_uppercase()) { Cow::Owned(name.to_ascii_lowercase()) } else { name }
}

/// The fields that every form of request has.
#[derive(Default)]
struct Evidence<'a> {
    state: Option<Content>,
    model: Loose<'a, IgnoredAny>,
    images: Option<Content>,
    assets: Option<Content>,
}

impl<'de> Evidence<'de> {
    /// Returns false, and reads nothing, if the field is not one of these.
    fn read<A: MapAccess<'de>>(&mut self, name: &str, map: &mut A, stray: &mut Stray) -> Result<bool, A::Error> {
        match name {
            "state" => stray.fill(&mut self.state, map.next_value()?, name),
            "images" => stray.fill(&mut self.images, map.next_value()?, name),
            "assets" => stray.fill(&mut self.assets, map.next_value()?, name),
            "model" if matches!(self.model, Loose::Null) => self.model = map.next_value()?,
            "model" => stray.fill(&mut Some(IgnoredAny), map.next_value()?, name),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

#[derive(Default)]
struct DraftRequest<'a> {
    evidence: Evidence<'a>,
    questions: DraftQuestions<'a>,
    stray: Stray,
    /// The name of the last member, if the questions came from that.
    closing_questions: Option<Cow<'a, str>>,
}

impl<'de> Fields<'de> for DraftRequest<'de> {
    fn read<A: MapAccess<'de>>(&mut self, name: Cow<'de, str>, map: &mut A) -> Result<(), A::Error> {
        let name = lower_case(name);
        self.closing_questions = None;
        match &*name {
            "questions" if matches!(self.questions, Loose::Null) => {
                (self.questions, self.closing_questions) = (map.next_value()?, Some(name));
            }
            name @ "questions" => self.stray.fill(&mut Some(IgnoredAny), map.next_value()?, name),
            name if self.evidence.read(name, map, &mut self.stray)? => {}
            name => self.stray.unknown(name, map)?,
        }
        Ok(())
    }
}

#[derive(Default)]
struct DraftSingle<'a> {
    evidence: Evidence<'a>,
    question: DraftQuestion<'a>,
}

impl<'de> Fields<'de> for DraftSingle<'de> {
    fn read<A: MapAccess<'de>>(&mut self, name: Cow<'de, str>, map: &mut A) -> Result<(), A::Error> {
        let name = lower_case(name);
        self.question.may_omit_type = true;
        if self.evidence.read(&name, map, &mut self.question.stray)? { Ok(()) } else { self.question.read(name, map) }
    }
}

/// The first name that occurs twice.
fn first_repeat<'a>(mut names: impl ExactSizeIterator<Item = &'a str> + Clone) -> Option<&'a str> {
    // Most lists are a few options, for which comparing every pair beats hashing.
    if names.len() <= 8 {
        let mut positions = names.clone().enumerate();
        return positions.find_map(|(at, name)| names.clone().take(at).find(|earlier| *earlier == name));
    }
    let mut seen = HashSet::with_capacity(names.len());
    names.find(|name| !seen.insert(*name))
}
