//! From a file to a report and a policy.

use std::fmt;

use serde::Serialize;
use serde_json::json;

use super::collect::{Collected, Collector};
use super::labels::{LABEL_COLUMNS, Labels, SCORE_COLUMNS};
use super::{Calibration, Targets, calibrate, html};
use crate::client::Client;
use crate::client::fs::Paths;
use crate::protocol::error::{Error, Result};
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::{dollars, plain, quoted};
use crate::workflows::map::{self, GivenQuestions, Reading, Summary, measure_of};
use crate::workflows::options::options;
use crate::workflows::policy::{Measure, Policy};

/// The best F1 for "the answer is right" is to accept nearly everything, so a choice or a score needs a floor.
const DEFAULT_ACCURACY_FLOOR: f64 = 0.9;

options! {
    Options {
        /// The column with the right answers [default: label]
        label: Option<String> = "label", TEXT, placeholder: "NAME";
        /// The column with the scores [default: score]. With it, nothing is asked
        score: Option<String> = "score", TEXT, placeholder: "NAME";
        /// The label that means yes. For a choice it is one option, and for a score that level and those above
        positive: Option<String> = "positive", TEXT, placeholder: "LABEL";
        /// The share of accepted rows that must be right
        min_precision: Option<f64> = "minPrecision", PROBABILITY, placeholder: "P";
        /// The share of positive rows that must be accepted
        min_recall: Option<f64> = "minRecall", PROBABILITY, placeholder: "P";
        /// Write an HTML report
        report: Option<String> = "report", TEXT, placeholder: "FILE";
        /// Write a policy for --policy
        save: Option<String> = "save", TEXT, placeholder: "FILE";
        /// Keep the examples' answers here, so that trying other floors costs nothing
        out: Option<String> = "out", TEXT, placeholder: "FILE";
    }
}

/// A calibration as its caller describes it, before any file is opened.
pub struct Arguments {
    pub file: Option<String>,
    pub questions: Option<GivenQuestions>,
    /// The id of the question, if there are several.
    pub by: Option<String>,
    pub reading: Reading,
    pub options: Options,
}

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub calibration: Calibration,
    /// The paths that were written.
    report: Option<String>,
    policy: Option<String>,
    /// What it took to answer the examples.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<Summary>,
    /// A floor or a policy was asked for, and the rows do not support one.
    #[serde(skip)]
    pub misses_target: bool,
}

fn pick_question(mut questions: Vec<Question>, by: Option<&str>) -> Result<Question> {
    let ids: Vec<_> = questions.iter().map(|question| quoted(&question.id)).collect();
    questions.retain(|question| by.is_none_or(|id| id == question.id));
    match <[_; 1]>::try_from(questions) {
        Ok([only]) => Ok(only),
        Err(_) => Err(Error::invalid_input(format!("Pick one of the questions with --by: {}.", ids.join(", ")))),
    }
}

impl Options {
    pub(super) fn for_map(&self) -> map::Options {
        map::Options { out: self.out.clone(), ..map::Options::default() }
    }

    /// The real paths of the report and the policy. Each may replace only an earlier file of its own kind.
    fn destinations(&self, paths: &Paths<'_>, inputs: &[&str]) -> Result<[Option<String>; 2]> {
        let check = |given: &Option<String>, kind: &str, is_own: fn(&str) -> bool| {
            given.as_ref().map(|given| paths.destination_of_kind(given, inputs, kind, is_own)).transpose()
        };
        let report = check(&self.report, "report", |text| text.starts_with(html::OPENING))?;
        let policy = check(&self.save, "policy", |text| Policy::parse(text).is_ok())?;
        let out = self.out.as_ref().map(|out| paths.destination(out, inputs)).transpose()?;
        if report.is_some() && report == policy || out.is_some() && [&report, &policy].contains(&&out) {
            return Err(Error::invalid_input("--report, --save and --out each need a file of their own."));
        }
        Ok([report, policy])
    }
}

pub async fn run(client: &Client, arguments: Arguments, piped: Option<map::Piped>) -> Result<Report> {
    let Arguments { file, questions, by, reading, options } = arguments;
    let paths = Paths::of(client)?;
    let questions_file = if let Some(GivenQuestions::File(path)) = &questions { Some(path.clone()) } else { None };
    let question = questions.map(|given| pick_question(given.read(client)?, by.as_deref())).transpose()?;
    let measure = match (question.as_ref().map(|question| (question, &question.kind)), &options.positive) {
        (None | Some((_, Kind::Noul { .. })), _) => Measure::Yes,
        (Some((question, _)), Some(positive)) => measure_of(question, positive)?,
        (Some(_), None) => Measure::Leader,
    };
    let asked = if options.score.is_none() { question.as_ref() } else { None };
    let stated_model =
        client.settings.model.clone().filter(|model| !model.ends_with("latest") && !model.ends_with("preview"));
    if options.save.is_some() && asked.is_none() && (question.is_none() || stated_model.is_none()) {
        return Err(Error::invalid_input(
            "A policy is pinned to a question and a model. To save one from ready scores, give --score, the question \
             (-q or --questions) and the version that answered (--model).",
        ));
    }
    let inputs: Vec<_> = file.iter().chain(&questions_file).map(String::as_str).collect();
    let [report_path, policy_path] = options.destinations(&paths, &inputs)?;

    let mut source =
        map::open_source(client, Some(&paths), file.as_slice(), piped, &reading, &options.for_map()).await?;
    source.expected.push(options.label.as_deref().unwrap_or(LABEL_COLUMNS[0]).to_owned());
    source.expected.extend(asked.is_none().then(|| options.score.as_deref().unwrap_or(SCORE_COLUMNS[0]).to_owned()));
    let labels = match (&question, measure) {
        (Some(question), Measure::Option(_) | Measure::AtLeast(_)) => Labels::Classes(&question.kind),
        (Some(question), Measure::Leader) if asked.is_some() => Labels::Classes(&question.kind),
        _ => options.positive.as_deref().map_or(Labels::YesOrNo, Labels::Positive),
    };
    let collector = Collector { client, source: &source, reading: &reading, options: &options, labels, measure };
    let Collected { samples, errors, unlabelled, classes, distance, run } = match asked {
        Some(question) => collector.examples(question).await?,
        None => collector.scores().await?,
    };
    let model = match &run {
        Some(run) => only_model(run)?,
        None => question.as_ref().and(stated_model),
    };

    let is_about_correctness = measure == Measure::Leader;
    let has_floor = options.min_precision.or(options.min_recall).is_some();
    let targets = Targets {
        min_precision: options.min_precision.or((is_about_correctness && !has_floor).then_some(DEFAULT_ACCURACY_FLOOR)),
        min_recall: options.min_recall,
        thresholds: None,
        errors,
        is_about_correctness,
    };
    let found = calibrate(&source.name, samples, &targets)?;
    let mean_absolute_error = distance.map(|sum| sum / f64::from(found.scored));
    let calibration = Calibration { mean_absolute_error, classes, unlabelled, model, ..found };

    if let Some(real) = &report_path {
        let wording =
            question.as_ref().and_then(|question| question.instructions.as_ref()).map(|words| words.to_text());
        paths.write_whole(real, &html::page(&calibration, wording.as_deref()))?;
    }
    let mut policy = None;
    if let (Some(real), Some(question), Some(model), Some(recommended)) =
        (&policy_path, question, calibration.model.clone(), &calibration.recommended)
    {
        if calibration.brier.is_none() {
            return Err(Error::invalid_input("A policy compares probabilities, and some scores lie outside 0 to 1."));
        }
        let evidence = json!({
            "rows": calibration.scored,
            "minPrecision": targets.min_precision,
            "minRecall": targets.min_recall,
            "heldOut": calibration.advice().1,
        });
        let (accept_at, reject_at) = (recommended.all.threshold, recommended.reject.as_ref().map(|reject| reject.at));
        paths.write_whole(real, &Policy { question, model, measure, accept_at, reject_at, evidence }.to_json())?;
        policy = options.save.clone();
    }
    let misses_target = calibration.recommended.is_none() && (has_floor || options.save.is_some());
    Ok(Report { calibration, report: options.report.clone(), policy, run, misses_target })
}

/// The one model that answered. Figures from a run that stopped early, or from a mix of models, would mislead.
fn only_model(run: &Summary) -> Result<Option<String>> {
    match (&run.error, &run.models[..]) {
        (Some(error), _) => {
            Err(error.clone().within(&format!("Only {} of {} rows were answered", run.answered, run.rows)))
        }
        (None, [model]) => Ok(Some(model.clone())),
        (None, []) => Err(Error::invalid_input(format!("No row was answered. {}", run.failures.join(" ")))),
        (None, _) => Err(Error::invalid_input("More than one model answered. Pin one by its version, with --model.")),
    }
}

impl Report {
    /// What was spent and written, which is no part of the result.
    pub fn remarks(&self) -> String {
        let spent = self.run.iter().map(|run| {
            let cost = run.cost_usd.map_or("an unknown cost".to_owned(), dollars);
            let failures: String = run.failures.iter().map(|failure| format!("Failed: {failure}\n")).collect();
            format!("Asked about {} rows, at {cost}.\n{failures}", run.asked)
        });
        let written = [("report", &self.report), ("policy", &self.policy)].into_iter();
        spent
            .chain(written.filter_map(|(kind, path)| Some(format!("Wrote the {kind} to {}.\n", plain(path.as_ref()?)))))
            .collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.calibration.fmt(to)
    }
}
