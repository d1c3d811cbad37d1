//! A request that has passed admission. It serialises to the API's own shape, in the caller's order.

use std::rc::Rc;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::protocol::image::Asset;
use crate::protocol::json::Content;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub state: Content,
    pub questions: Rc<[Question]>,
    pub model: Option<String>,
    pub assets: Vec<Asset>,
}

impl Request {
    pub fn new(state: Content, questions: impl Into<Rc<[Question]>>) -> Self {
        Self { state, questions: questions.into(), model: None, assets: Vec::new() }
    }

    /// Whether only a model that takes images can answer it.
    pub fn needs_vision(&self) -> bool {
        !self.assets.is_empty() || self.questions.iter().any(|question| question.kind == Kind::Box)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub id: String,
    pub instructions: Option<Content>,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Noul {
        yes: Option<Content>,
        no: Option<Content>,
    },
    Choice(Vec<ChoiceOption>),
    /// Levels, lowest first.
    Score(Vec<Content>),
    Box,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChoiceOption {
    pub label: String,
    pub description: Option<Content>,
}

impl Question {
    pub fn noul(id: impl Into<String>, instructions: &str) -> Self {
        Self { id: id.into(), instructions: Some(Content::of(instructions)), kind: Kind::Noul { yes: None, no: None } }
    }
}

impl Kind {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Noul { .. } => "noul",
            Self::Choice(_) => "choice",
            Self::Score(_) => "score",
            Self::Box => "box",
        }
    }
}

impl Serialize for Question {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("type", self.kind.name())?;
        if let Some(instructions) = &self.instructions {
            map.serialize_entry("instructions", instructions)?;
        }
        match &self.kind {
            Kind::Noul { yes: None, no: None } | Kind::Box => {}
            Kind::Noul { yes, no } => {
                let sides = [("true", yes), ("false", no)];
                map.serialize_entry("criteria", &AsMap(sides.into_iter().filter(|(_, side)| side.is_some())))?;
            }
            Kind::Choice(options) => {
                let described = options.iter().map(|option| (&option.label, &option.description));
                map.serialize_entry("criteria", &AsMap(described))?;
            }
            Kind::Score(levels) => map.serialize_entry("criteria", levels)?,
        }
        map.end()
    }
}

/// Serialises pairs as an object, in their own order.
pub struct AsMap<I>(pub I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for AsMap<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

/// The questions as the API's map from id to question.
pub fn by_id(questions: &[Question]) -> impl Serialize {
    AsMap(questions.iter().map(|question| (&question.id, question)))
}
