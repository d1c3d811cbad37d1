//! What each side said about each example, and whether that is its label.

use super::outputs::{Found, yes_or_no};
use super::result::{ComparedSide, Comparison, Said};
use crate::client::Client;
use crate::protocol::answer::Answer;
use crate::protocol::error::{Error, Result};
use crate::protocol::number::rounded;
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::{plain, quoted, shortened};
use crate::workflows::examples::Examples;
use crate::workflows::labelled::{Example, GivenExamples, Labelled, class_names, is_same_label, pick_question};
use crate::workflows::map::{GivenQuestions, Summary};

/// A question to put to a model.
pub(super) struct Asked {
    pub source: String,
    pub question: Question,
    pub model: Option<String>,
    pub examples: Option<Examples>,
}

fn class_named(labelled: &Labelled, name: &str) -> Option<usize> {
    let mut classes = labelled.classes.iter();
    classes.clone().position(|class| class == name).or_else(|| classes.position(|class| is_same_label(class, name)))
}

impl Asked {
    pub fn all(
        client: &Client,
        questions: Vec<GivenQuestions>,
        models: &[String],
        by: Option<&str>,
    ) -> Result<Vec<Self>> {
        let models: Vec<_> = if models.is_empty() { vec![None] } else { models.iter().cloned().map(Some).collect() };
        let mut all = Vec::new();
        for given in questions {
            let path = given.path().cloned();
            let question = pick_question(given.read(client)?, by)?;
            let wording =
                || question.instructions.as_ref().map_or(question.id.clone(), |words| words.to_text().into_owned());
            let source = plain(&path.unwrap_or_else(wording)).into_owned();
            all.extend(models.iter().map(|model| Self {
                source: source.clone(),
                question: question.clone(),
                model: model.clone(),
                examples: None,
            }));
        }
        Ok(all)
    }

    pub async fn with_examples(&self, client: &Client, examples: &GivenExamples<'_>) -> Result<Self> {
        Ok(Self {
            source: format!("With examples: {}", self.source),
            question: self.question.clone(),
            model: self.model.clone(),
            examples: Some(examples.read(client, std::slice::from_ref(&self.question)).await?),
        })
    }

    /// For messages.
    pub fn title(&self) -> String {
        let model = self.model.as_ref().map(|model| format!(", with {}", quoted(model)));
        shortened(&self.source, 60) + &model.unwrap_or_default()
    }

    /// The class that each of its outcomes stands for. Options go by their names, and levels, which are often what is
    /// reworded, by their order. Fails if it could never give one of the labels, since it would lose unfairly.
    pub fn classes_in(&self, labelled: &Labelled, first: &Kind) -> Result<Vec<Option<usize>>> {
        let classes: Vec<_> = match (&self.question.kind, first) {
            (Kind::Score(own), Kind::Score(first)) if own.len() == first.len() => (0..own.len()).map(Some).collect(),
            (kind, _) => class_names(kind).iter().map(|name| class_named(labelled, name)).collect(),
        };
        match labelled.examples.iter().find(|example| !classes.contains(&Some(example.truth))) {
            None => Ok(classes),
            Some(example) => Err(Error::invalid_input(format!(
                "{} cannot answer {}, which is one of the labels. Give every side the same options.",
                self.title(),
                quoted(&labelled.classes[example.truth])
            ))),
        }
    }

    /// `classes` are from `classes_in`.
    pub fn said(
        &self,
        answers: &[Option<Answer>],
        classes: &[Option<usize>],
        labelled: &Labelled,
    ) -> Vec<Option<Said>> {
        let names = class_names(&self.question.kind);
        let said = |(answer, example): (&Option<Answer>, &Example)| {
            let outcome = match answer.as_ref()? {
                Answer::Noul(yes) => names.iter().position(|name| name == yes_or_no(*yes)),
                answer => answer.leader(),
            }?;
            Some(Said { name: names[outcome].clone(), is_right: classes[outcome] == Some(example.truth) })
        };
        answers.iter().zip(&labelled.examples).map(said).collect()
    }
}

pub(super) fn said_in_output(file: &str, found: &[&Found], labelled: &Labelled) -> Result<Vec<Option<Said>>> {
    let answers: Vec<_> = found.iter().map(|found| found.answer()).collect();
    if !answers.iter().flatten().any(|name| class_named(labelled, name).is_some()) {
        let example = answers.iter().flatten().next().map(|name| quoted(name)).unwrap_or_default();
        return Err(Error::invalid_input(format!(
            "No answer in {file}, such as {example}, is one of the labels. Check --label and --by."
        )));
    }
    let said = |(answer, example): (Option<&str>, &Example)| {
        answer.map(|name| Said { name: name.to_owned(), is_right: class_named(labelled, name) == Some(example.truth) })
    };
    Ok(answers.into_iter().zip(&labelled.examples).map(said).collect())
}

impl Comparison {
    pub(super) fn add_side(&mut self, source: &str) -> &mut ComparedSide {
        let position = self.sides.len();
        let name = char::from(b'A' + position as u8).to_string();
        self.sides.push(ComparedSide { name, source: source.to_owned(), ..ComparedSide::default() });
        &mut self.sides[position]
    }

    pub(super) fn record_run(&mut self, position: usize, run: &Summary) {
        let side = &mut self.sides[position];
        let sent = f64::from(run.asked - run.cached);
        side.model = run.models.first().cloned();
        side.cost_usd = run.cost_usd;
        side.usd_per_thousand_rows = run.cost_usd.filter(|_| sent > 0.0).map(|usd| rounded(1e3 * usd / sent));
        self.notes.extend(run.failures.first().map(|failure| format!("{} failed on {failure}", side.name)));
    }
}
