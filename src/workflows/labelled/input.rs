//! From what a caller named to open files.

use serde_json::value::RawValue;

use crate::client::Client;
use crate::client::fs::{MemoryFile, Paths};
use crate::protocol::error::{Error, Result};
use crate::protocol::json::{Loose, tidy};
use crate::protocol::question::Question;
use crate::protocol::text::quoted;
use crate::workflows::map::{self, Piped, Reading};
use crate::workflows::options::{Declared, TEXTS};
use crate::workflows::rows::{Field, Format, Source};

#[derive(Default)]
pub struct Input {
    pub files: Vec<String>,
    /// Takes the place of the files.
    pub piped: Option<Piped>,
    pub reading: Reading,
}

pub struct Files<'a> {
    pub sources: Vec<Source<'a>>,
    pub reading: Reading,
}

impl Input {
    /// Reads a job of the library. `take` is offered each field that is not about the input, and says if it knows it.
    pub fn from_json(json: &str, take: &mut dyn FnMut(&str, Field<'_>) -> Result<bool>) -> Result<Self> {
        let Loose::<&RawValue>::Object(members) = Loose::parse(json)? else {
            return Err(Error::invalid_input("Give an object with \"input\" or \"rows\"."));
        };
        let mut input = Self::default();
        for (name, value) in members.iter().filter(|(_, value)| value.get() != "null") {
            if name == "rows" {
                input.piped = Some(("\"rows\"", MemoryFile::holding(value.get().into())));
                continue;
            }
            let given = Field::Json(&tidy(value.get())?);
            if name == "input" {
                input.files = TEXTS.read_named(name, given)?;
            } else if !input.reading.take(name, given)? && !take(name, given)? {
                return Err(Error::invalid_input(format!("There is no field {}.", quoted(name))));
            }
        }
        if input.piped.is_some() {
            if !input.files.is_empty() {
                return Err(Error::invalid_input("Give either \"input\" or \"rows\", not both."));
            }
            input.reading.format = Some(Format::Json);
        }
        Ok(input)
    }

    /// `paths` is not needed for piped rows, which so work in a browser. `expected` are columns that show where a
    /// header is, besides those that `Reading` names.
    pub async fn open<'a>(self, client: &Client, paths: &'a Result<Paths<'a>>, expected: &[&str]) -> Result<Files<'a>> {
        let Self { files, mut piped, reading } = self;
        let paths = if piped.is_some() { None } else { Some(paths.as_ref().map_err(Error::clone)?) };
        let named: Vec<_> = if files.is_empty() { vec![&files[..]] } else { files.chunks(1).collect() };
        let mut sources = Vec::new();
        for file in named {
            let options = map::Options::default();
            let mut source = map::open_source(client, paths, file, piped.take(), &reading, &options).await?;
            if source.is_files() {
                return Err(Error::invalid_input(format!("{} is not a file of rows. Name each file.", source.name)));
            }
            source.expected.extend(expected.iter().map(|&name| name.to_owned()));
            sources.push(source);
        }
        Ok(Files { sources, reading })
    }
}

/// The one question that the labels answer. `by` is its id.
pub fn pick_question(mut questions: Vec<Question>, by: Option<&str>) -> Result<Question> {
    let ids: Vec<_> = questions.iter().map(|question| quoted(&question.id)).collect();
    questions.retain(|question| by.is_none_or(|id| id == question.id));
    match <[_; 1]>::try_from(questions) {
        Ok([only]) => Ok(only),
        Err(_) => Err(Error::invalid_input(format!("Pick one of the questions with --by: {}.", ids.join(", ")))),
    }
}
