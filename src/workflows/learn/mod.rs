//! Learns a question's answers from rows that people have labelled, and makes a policy that needs no service.
//!
//! `labelled` reads the rows, and keeps a model's answers from passing for labels. `calibrate` chooses the thresholds
//! and writes the report, from answers that cross-validation gave.

mod fit;
mod near_copies;
mod result;
mod shortage;
mod training;
mod validation;
mod whitening;

use serde_json::json;

pub use self::result::Report;
use self::training::Trained;
use crate::client::event_loop::Yielder;
use crate::client::fs::Paths;
use crate::client::{Client, encoder};
use crate::protocol::catalog::{self, Encoder};
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::{MIB, OPTIONS};
use crate::protocol::question::{Kind, Question};
use crate::protocol::{admission, json};
use crate::workflows::calibrate::{self, Calibration, Floors, Targets, Trial};
use crate::workflows::labelled::{self, Input, LABEL_COLUMNS, Labelled, Labels, Needs, Wanted};
use crate::workflows::map::{GivenQuestions, measure_of};
use crate::workflows::options::{self, Declared, Reader, options};
use crate::workflows::policy::Measure;
use crate::workflows::review::{Subject, UNNAMED};
use crate::workflows::rows::is_same_name;

/// Every row's vector and probabilities are held in memory, and more rows than this gain little.
const MOST_ROWS: usize = 100_000;
const MOST_TEXT_BYTES: usize = 64 * MIB;
/// So many rows, and so many bytes of each, show the language without holding a host's event loop.
const LANGUAGE_SAMPLE: (usize, usize) = (1_000, 500);
const NO_BETTER_THAN_CHANCE: &str = "These rows do not show that the model does better than chance. Check --column and \
    --label, or label more rows. A question that takes judgement may need a service.";
const SOME_NOT_ENGLISH: &str = "A few rows seem not to be in English, and the English encoder reads such rows poorly. \
    If they matter, pass --encoder multilingual.";

const ENCODER: Reader<&Encoder> = Reader {
    kind: options::Kind::OneOf(&["english", "multilingual"]),
    read: |given| match &*given.text().to_ascii_lowercase() {
        "english" => Ok(catalog::encoder_for(false)),
        "multilingual" => Ok(catalog::encoder_for(true)),
        _ => Err("give english or multilingual"),
    },
};

options! {
    Options {
        /// The column with the right answers [default: label]
        label: Option<String> = "label", TEXT, placeholder: "NAME";
        /// The label that means yes. For a choice it is one option, and for a score that level and those above
        positive: Option<String> = "positive", TEXT, placeholder: "LABEL";
        /// The id of the question, if there are several
        by: Option<String> = "by", TEXT, placeholder: "ID";
        /// The share of accepted rows that must be right
        min_precision: Option<f64> = "minPrecision", PROBABILITY, placeholder: "P";
        /// The share of positive rows that must be accepted
        min_recall: Option<f64> = "minRecall", PROBABILITY, placeholder: "P";
        /// The labels in a review file were given for another wording or id of this question
        keep_labels: bool = "keepLabels", SWITCH;
        /// The sentence encoder; by default the language of the rows decides
        encoder: Option<&'static Encoder> = "encoder", ENCODER, placeholder: "NAME";
        /// Write an HTML report
        report: Option<String> = "report", TEXT, placeholder: "FILE";
        /// Write the model and its thresholds as a policy for --policy
        save: Option<String> = "save", TEXT, placeholder: "FILE";
        /// Check the labels, and download, learn and write nothing
        dry_run: bool = "dryRun", SWITCH;
    }
}

/// A job as its caller describes it, before any file is opened.
#[derive(Default)]
pub struct Arguments {
    pub input: Input,
    pub questions: Option<GivenQuestions>,
    pub options: Options,
}

impl Arguments {
    /// Reads the library's job.
    pub fn from_json(json: &str) -> Result<Self> {
        let mut arguments = Self::default();
        arguments.input = Input::from_json(json, &mut |name, given| {
            if name != "questions" {
                return arguments.options.take(name, given);
            }
            arguments.questions = Some(GivenQuestions::from_json(given)?);
            Ok(true)
        })?;
        Ok(arguments)
    }
}

pub async fn run(client: &Client, Arguments { input, questions, options }: Arguments) -> Result<Report> {
    let questions_file = questions.as_ref().and_then(GivenQuestions::path);
    let inputs: Vec<_> = input.files.iter().chain(questions_file).map(String::as_str).collect();
    let outputs =
        calibrate::Options { report: options.report.clone(), save: options.save.clone(), ..Default::default() };
    let [report_path, policy_path] = outputs.destinations(client, &inputs)?;
    let pick = |given: GivenQuestions| labelled::pick_question(given.read(client)?, options.by.as_deref());
    let question = questions.map(pick).transpose()?;
    let mut labelled = read(client, input, question.as_ref(), &options).await?;
    let yielder = Yielder::new(client);
    let copies = near_copies::set_aside(&mut labelled, &yielder).await;

    let encoder = options.encoder.unwrap_or_else(|| pick_encoder(&mut labelled));
    let mut report = Report { encoder: encoder.name, read: labelled.how_read(), ..Report::default() };
    let too_few = shortage::too_few(&labelled);
    if too_few.is_some() {
        return Ok(Report { is_declined: true, ..report.of_reading(&labelled, too_few) });
    }
    let question = question.map_or_else(|| choice_among(&labelled.classes, options.by.as_deref()), Ok)?;
    let measure = match (&question.kind, &options.positive) {
        (Kind::Noul { .. }, _) => Measure::Yes,
        (_, Some(positive)) => measure_of(&question, positive)?,
        (_, None) => Measure::Leader,
    };
    if options.dry_run {
        let reason = format!("This was a dry run. The labels can be used, with the encoder {}.", encoder.name);
        return Ok(report.of_reading(&labelled, Some(reason)));
    }

    let Trained { model, answers, unfamiliar } =
        training::train(client, encoder, &question.kind, &labelled, &copies).await?;
    let trial = Trial { labelled: &labelled, answers: Some(&answers), unfamiliar: &unfamiliar, measure };
    let floors = Floors { min_precision: options.min_precision, min_recall: options.min_recall };
    let objection = model.is_none().then_some(NO_BETTER_THAN_CHANCE);
    let targets =
        Targets { floors, objection, remedy: Some("add examples like its worst misses"), ..Targets::default() };
    let mut calibration = calibrate::assess(trial, targets)?;
    let (needs_examples, advice) = shortage::needy_classes(&labelled, &answers);
    calibration.notes.extend(advice.into_iter().chain([method(encoder, &options, &unfamiliar)]));
    calibration.positive = calibration.positive.or(options.positive);
    calibration.model = model.as_ref().map(|model| model.name());
    let policy = calibration.model.as_ref().map_or(Ok(None), |name| calibration.to_policy(trial, &question, name))?;
    yielder.if_due().await;
    // The policy's trace is of every row that was learned from.
    labelled.examples.extend(copies.into_iter().map(|copy| copy.example));
    let policy = policy.zip(model).map(|(policy, model)| calibrate::with_model(policy, model, &labelled).to_json());
    yielder.if_due().await;

    if let Some(real) = &report_path {
        Paths::of(client)?.write_whole(real, &calibration.to_page(Some(&question)))?;
    }
    match (&policy_path, &policy) {
        (Some(real), Some(policy)) => Paths::of(client)?.write_whole(real, policy)?,
        (None, Some(policy)) => report.learned = Some(json::parse(policy)?),
        (_, None) => report.is_declined = true,
    }
    yielder.if_due().await;
    Ok(Report { calibration, needs_examples, report: options.report, policy: policy.and(options.save), ..report })
}

/// Its `columns` are those whose text is learned from.
async fn read(client: &Client, input: Input, question: Option<&Question>, options: &Options) -> Result<Labelled> {
    let wanted = Wanted {
        label: options.label.as_deref(),
        labels: match question.map(|question| &question.kind) {
            None => Labels::Open,
            Some(Kind::Noul { .. }) => Labels::yes_or(options.positive.as_deref()),
            Some(Kind::Box) => return Err(Error::invalid_input("Only a choice, a noul or a score can be learned.")),
            Some(kind) => Labels::Classes(kind),
        },
        question_id: question.map(|question| &*question.id).or(options.by.as_deref()).unwrap_or(""),
        subjects: question.map(Subject::of).into_iter().collect(),
        keep_labels: options.keep_labels,
        needs: Needs::TextToJudge,
    };
    let paths = Paths::of(client);
    let files = input.open(client, &paths, &[wanted.label.unwrap_or(LABEL_COLUMNS[0])]).await?;
    let mut labelled = files.read(client, &wanted).await?;

    // Nothing else marks a noul's column in an output of ours, if no question names it.
    let is_chance = |label: &String| labelled::number(label).is_some_and(|number| number > 0.0 && number < 1.0);
    if question.is_none() && labelled.classes.iter().any(is_chance) {
        return Err(Error::invalid_input(
            "The labels look like a model's probabilities, and only people's labels are learned from. Check --label.",
        ));
    }
    let text_bytes: usize = labelled.examples.iter().map(|example| example.text.len()).sum();
    if labelled.examples.len() > MOST_ROWS || text_bytes > MOST_TEXT_BYTES {
        let limit = format!("{MOST_ROWS} labelled rows or {} MiB of text", MOST_TEXT_BYTES / MIB);
        return Err(Error::too_large(format!("Learning takes at most {limit}. Take a sample.")));
    }
    let columns = labelled.columns.as_mut().filter(|columns| !columns.is_empty()).ok_or_else(|| {
        Error::invalid_input("The rows have different fields. Name those that hold the text with --column.")
    })?;
    // An example's text leaves the id out, unless there is nothing else.
    if columns.len() > 1 {
        columns.retain(|name| !is_same_name(name, files.reading.id.as_deref().unwrap_or("id")));
    }
    Ok(labelled)
}

/// Adds a note if the encoder cannot read some of the rows.
fn pick_encoder(labelled: &mut Labelled) -> &'static Encoder {
    let mut texts: Vec<_> = labelled.examples.iter().map(|example| &*example.text).collect();
    fit::shuffle(&mut texts, 0);
    let opening = |text| str::split_at(text, str::floor_char_boundary(text, LANGUAGE_SAMPLE.1)).0;
    let mut sample = texts.into_iter().take(LANGUAGE_SAMPLE.0).map(opening);
    let encoder = encoder::needed_for(sample.clone());
    if !encoder.multilingual && !sample.all(encoder::is_english) {
        labelled.notes.push(SOME_NOT_ENGLISH.to_owned());
    }
    encoder
}

/// The question whose options are the labels.
fn choice_among(labels: &[String], id: Option<&str>) -> Result<Question> {
    if labels.len() > *OPTIONS.end() {
        return Err(Error::invalid_input(format!(
            "There are {} different labels, and a choice takes at most {} options. Check --label.",
            labels.len(),
            OPTIONS.end()
        )));
    }
    let options: serde_json::Map<_, _> = labels.iter().map(|label| (label.clone(), json!(null))).collect();
    let question = json!({ "type": "choice", "instructions": "Which label fits?", "criteria": options });
    labelled::pick_question(admission::questions(&json!({ id.unwrap_or(UNNAMED): question }).to_string())?, None)
}

/// A note on where the figures come from.
fn method(encoder: &Encoder, options: &Options, unfamiliar: &[bool]) -> String {
    let why =
        if encoder.multilingual && options.encoder.is_none() { ", since some rows are not in English" } else { "" };
    format!(
        "Learned with the encoder {}{why}. Each row was answered by a model that never saw it. Rows unlike the others \
         go to review whatever their probability: here {}.",
        encoder.name,
        unfamiliar.iter().filter(|&&is_unfamiliar| is_unfamiliar).count()
    )
}

impl Report {
    /// For rows that were read and not learned from.
    fn of_reading(self, labelled: &Labelled, reason: Option<String>) -> Self {
        let (needs_examples, advice) = shortage::needy_classes(labelled, &[]);
        let (name, notes) = (labelled.name(), labelled.notes.iter().cloned().chain(advice).collect());
        let calibration = Calibration { name, reason, counts: labelled.counts, notes, ..Calibration::default() };
        Self { calibration, needs_examples, only_read: Some(labelled.examples.len()), ..self }
    }
}
