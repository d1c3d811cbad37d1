//! Which of several wordings, models or finished outputs is right more often on the same labelled rows.

mod outputs;
mod result;
mod sides;
mod statistics;
mod text;

use std::collections::HashSet;

use serde_json::value::RawValue;

use self::outputs::{Found, Output};
pub use self::result::{Comparison, declarations};
use self::sides::Asked;
use self::statistics::MOST_SIDES;
pub use self::statistics::PairedDifference;
use crate::client::Client;
use crate::client::fs::Paths;
use crate::client::outbound::Call;
use crate::protocol::error::{Error, Result};
use crate::protocol::question::Kind;
use crate::workflows::given::Given;
use crate::workflows::labelled::{Asking, GivenExamples, Input, LABEL_COLUMNS, Labels, Needs, Wanted};
use crate::workflows::map::{self, GivenQuestions};
use crate::workflows::options::{Declared, TEXTS, options};
use crate::workflows::report;
use crate::workflows::review::Subject;
use crate::workflows::rows::Field;

options! {
    Options {
        /// A finished output of `jev map` to compare; may be repeated
        answers: Vec<String> = "answers", TEXTS, placeholder: "FILE", aliases: &["outputs"];
        /// Ask each question both without and with the labelled rows of this file that are most like each row
        examples: Option<Given> = "examples", ROWS, placeholder: "FILE";
        /// The column with the right answers [default: label]
        label: Option<String> = "label", TEXT, placeholder: "NAME";
        /// For a yes-or-no question, the label that means yes
        positive: Option<String> = "positive", TEXT, placeholder: "LABEL";
        /// The id of the question, if a file has several
        by: Option<String> = "by", TEXT, placeholder: "ID";
        /// The labels in a review file were given for another wording or id of this question
        keep_labels: bool = "keepLabels", SWITCH;
        /// Write an HTML report
        report: Option<String> = "report", TEXT, placeholder: "FILE";
        /// Check the labels and estimate the cost, and send and write nothing
        dry_run: bool = "dryRun", SWITCH;
    }
}

/// The sides are the finished outputs, and then each question put to each model.
#[derive(Default)]
pub struct Arguments {
    pub input: Input,
    pub questions: Vec<GivenQuestions>,
    /// With none, the client's own.
    pub models: Vec<String>,
    pub options: Options,
}

impl Arguments {
    /// Reads the library's job.
    pub fn from_json(json: &str) -> Result<Self> {
        let mut arguments = Self::default();
        arguments.input = Input::from_json(json, &mut |name, given| {
            match name {
                "questions" => {
                    let json = given.json();
                    let listed = serde_json::from_str::<Vec<&RawValue>>(&json);
                    let each = listed.map_or(vec![given], |all| all.iter().map(|one| Field::Json(one.get())).collect());
                    arguments.questions = each.into_iter().map(GivenQuestions::from_json).collect::<Result<_>>()?;
                }
                "models" => arguments.models = TEXTS.read_named(name, given)?,
                _ => return arguments.options.take(name, given),
            }
            Ok(true)
        })?;
        Ok(arguments)
    }

    fn check_sides(&self) -> Result<()> {
        let ways = if self.options.examples.is_some() { 2 } else { 1 };
        let count = self.options.answers.len() + self.questions.len() * self.models.len().max(1) * ways;
        let problem = match count {
            _ if self.questions.is_empty() && !self.models.is_empty() => {
                "A model needs a question to answer.".to_owned()
            }
            _ if self.questions.is_empty() && self.options.examples.is_some() => "Examples need a question to go with.".to_owned(),
            _ if self.models.iter().any(|model| model.trim().is_empty()) => "A model's name is empty.".to_owned(),
            0 | 1 => {
                "There is nothing to compare. Give two or more of --questions, -q, --model or --answers, or add --examples.".to_owned()
            }
            2..=MOST_SIDES => return Ok(()),
            _ => format!("That makes {count} sides to compare, and the limit is {MOST_SIDES}."),
        };
        Err(Error::invalid_input(problem))
    }
}

/// Checks the labels and every side before it spends anything on one.
pub async fn run(client: &Client, arguments: Arguments, call: Call) -> Result<Comparison> {
    arguments.check_sides()?;
    let Arguments { input, questions, models, options } = arguments;
    let named = input.files.iter().chain(&options.answers).chain(questions.iter().filter_map(GivenQuestions::path));
    let inputs: Vec<_> = named.chain(options.examples.iter().filter_map(Given::path)).map(String::as_str).collect();
    let is_report = |text: &str| report::is_report_of(text::COMMAND, text);
    let destination = |path: &String| Paths::of(client)?.destination_of_kind(path, &inputs, "report", is_report);
    let report_path = options.report.as_ref().map(destination).transpose()?;
    let mut asked = Asked::all(client, questions, &models, options.by.as_deref())?;
    if let Some(given) = &options.examples {
        let (label, positive) = (options.label.as_deref(), options.positive.as_deref());
        let (reading, inputs, keep_labels) = (&input.reading, &input.files, options.keep_labels);
        let examples = GivenExamples { given, reading, inputs, label, positive, keep_labels };
        for side in std::mem::take(&mut asked) {
            let with_examples = side.with_examples(client, &examples).await?;
            asked.extend([side, with_examples]);
        }
    }

    let paths = Paths::of(client);
    let mut outputs = Vec::new();
    if !options.answers.is_empty() {
        let finished = Input { files: options.answers.clone(), ..Input::default() };
        for source in &finished.open(client, &paths, &["error"]).await?.sources {
            outputs.push(Output::read(client, source, options.by.as_deref(), &input.reading).await?);
        }
    }
    let wanted = options.wanted(&asked, &outputs)?;
    let files = input.open(client, &paths, &[options.label.as_deref().unwrap_or(LABEL_COLUMNS[0])]).await?;
    let labelled = files.read(client, &wanted).await?;

    let (rows, notes) = (labelled.examples.len() as u32, labelled.notes.clone());
    let mut comparison = Comparison {
        name: labelled.name(),
        read: labelled.how_read(),
        rows,
        counts: labelled.counts,
        notes,
        ..Comparison::default()
    };
    let (mut said, mut by_people) = (Vec::new(), HashSet::new());
    for output in &outputs {
        let found = output.found_for(&labelled)?;
        by_people.extend((0..found.len()).filter(|&at| *found[at] == Found::ByPerson));
        said.push(sides::said_in_output(&output.name, &found, &labelled)?);
        comparison.add_side(&output.name);
    }
    let ask = async |side: &Asked, dry_run| {
        let (options, call) = (map::Options { dry_run, ..map::Options::default() }, call.clone());
        let asking = Asking {
            question: &side.question,
            model: side.model.as_deref(),
            policy: None,
            examples: side.examples.as_ref(),
            options,
            call,
        };
        files.ask(client, &wanted, &labelled, asking).await.map_err(|error| error.within(&side.title()))
    };
    let mut classes = Vec::new();
    for side in &asked {
        classes.push(side.classes_in(&labelled, &asked[0].question.kind)?);
        let estimate = ask(side, true).await?.run.estimate;
        let added = comparison.add_side(&side.source);
        (added.model, added.estimate) = (side.model.clone(), estimate.filter(|_| options.dry_run));
    }
    if options.dry_run {
        return Ok(Comparison { verdict: "Dry run, with nothing sent.".to_owned(), ..comparison });
    }

    for (side, classes) in asked.iter().zip(&classes) {
        let answered = ask(side, false).await?;
        comparison.record_run(said.len(), &answered.run);
        said.push(side.said(&answered.answers, classes, &labelled));
    }
    if (0..labelled.examples.len()).all(|at| said.iter().any(|side| side[at].is_none())) {
        return Err(Error::invalid_input("No labelled row has a model's answer on every side."));
    }
    comparison.judge(&labelled, &said, by_people.len() as u32);
    if let Some(real) = &report_path {
        Paths::of(client)?.write_whole(real, &comparison.to_page())?;
    }
    Ok(Comparison { report: options.report.clone(), ..comparison })
}

impl Options {
    /// The first question says what the labels stand for, or else the first output.
    fn wanted<'a>(&'a self, asked: &'a [Asked], outputs: &'a [Output]) -> Result<Wanted<'a>> {
        let question = asked.first().map(|side| &side.question);
        let labels = match question.map(|question| &question.kind) {
            Some(kind @ (Kind::Choice(_) | Kind::Score(_))) => Labels::Classes(kind),
            None if !outputs[0].is_noul => Labels::Open,
            _ => Labels::yes_or(self.positive.as_deref()),
        };
        if self.positive.is_some() && !matches!(labels, Labels::Positive(_)) {
            return Err(Error::invalid_input("Here --positive is only for a yes-or-no question. Leave it out."));
        }
        let of_asked = asked.iter().map(|side| Subject::of(&side.question));
        Ok(Wanted {
            label: self.label.as_deref(),
            labels,
            question_id: question.map_or_else(|| &outputs[0].subject.id, |question| &question.id),
            subjects: of_asked.chain(outputs.iter().map(|output| output.subject.clone())).collect(),
            keep_labels: self.keep_labels,
            needs: if asked.is_empty() { Needs::Nothing } else { Needs::TextToJudge },
        })
    }
}
