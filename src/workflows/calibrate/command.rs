//! From files to a report, and to a policy or the check of one.

use std::fmt;
use std::rc::Rc;

use serde::Serialize;

use super::check::positive_of;
use super::{Calibration, CheckStatus, Floors, Targets, Trial, assess, html};
use crate::client::Client;
use crate::client::fs::Paths;
use crate::client::outbound::Call;
use crate::protocol::error::{Error, Result};
use crate::protocol::question::{Kind, Question};
use crate::protocol::text::{dollars, plain};
use crate::workflows::given::Given;
use crate::workflows::labelled::{Answered, Asking, GivenExamples, Input, LABEL_COLUMNS, Labels, Needs, Wanted};
use crate::workflows::map::{self, GivenQuestions, Summary, measure_of};
use crate::workflows::options::{Declared, TEXT, options};
use crate::workflows::policy::{Measure, Policy};
use crate::workflows::review::Subject;
use crate::workflows::{labelled, report};

options! {
    Options {
        /// The column with the right answers [default: label]
        label: Option<String> = "label", TEXT, placeholder: "NAME";
        /// The column with the scores [default: score]. With it, nothing is asked
        score: Option<String> = "score", TEXT, placeholder: "NAME";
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
        /// Write an HTML report
        report: Option<String> = "report", TEXT, placeholder: "FILE";
        /// Write a policy for --policy
        save: Option<String> = "save", TEXT, placeholder: "FILE";
        /// Check that this saved policy still holds on these labels
        policy: Option<Given> = "policy", POLICY, placeholder: "FILE";
        /// Show the model, with each row, the other labelled rows that are most like it
        examples: Option<Given> = "examples", ROWS, placeholder: "FILE";
        /// Keep the examples' answers here, so that trying other floors costs nothing
        out: Option<String> = "out", TEXT, placeholder: "FILE";
        /// Check the labels and estimate the cost, and send and write nothing
        dry_run: bool = "dryRun", SWITCH;
    }
}

/// A calibration as its caller describes it, before any file is opened.
#[derive(Default)]
pub struct Arguments {
    pub input: Input,
    pub questions: Option<GivenQuestions>,
    /// In place of the client's own.
    pub model: Option<String>,
    pub options: Options,
}

#[derive(Default, Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub calibration: Calibration,
    /// The paths that were written.
    report: Option<String>,
    policy: Option<String>,
    /// What it took to answer the examples, or in a dry run would take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<Summary>,
    /// A floor or a policy was asked for and the rows do not support it, or a saved policy no longer holds.
    #[serde(skip)]
    pub misses_target: bool,
    #[serde(skip)]
    read: String,
    /// For a dry run, the number of examples.
    #[serde(skip)]
    only_read: Option<usize>,
}

impl Arguments {
    /// Reads the library's job.
    pub fn from_json(json: &str) -> Result<Self> {
        let mut arguments = Self::default();
        arguments.input = Input::from_json(json, &mut |name, given| {
            match name {
                "questions" => arguments.questions = Some(GivenQuestions::from_json(given)?),
                "model" => arguments.model = Some(TEXT.read_named(name, given)?),
                _ => return arguments.options.take(name, given),
            }
            Ok(true)
        })?;
        Ok(arguments)
    }
}

impl Options {
    /// The real paths of the report and the policy. Each may replace only an earlier file of its own kind.
    pub fn destinations(&self, client: &Client, inputs: &[&str]) -> Result<[Option<String>; 2]> {
        if [&self.report, &self.save, &self.out].iter().all(|path| path.is_none()) {
            return Ok([None, None]);
        }
        let paths = Paths::of(client)?;
        let is_report = |text: &str| report::is_report_of(html::COMMAND, text);
        let report = self.report.as_ref().map(|path| paths.destination_of_kind(path, inputs, "report", is_report));
        let is_policy = |text: &str| Policy::parse(text).is_ok();
        let policy = self.save.as_ref().map(|path| paths.destination_of_kind(path, inputs, "policy", is_policy));
        let (report, policy) = (report.transpose()?, policy.transpose()?);
        let out = self.out.as_ref().map(|out| paths.destination(out, inputs)).transpose()?;
        if report.is_some() && report == policy || out.is_some() && [&report, &policy].contains(&&out) {
            return Err(Error::invalid_input("--report, --save and --out each need a file of their own."));
        }
        Ok([report, policy])
    }

    fn saved_policy(&self, client: &Client) -> Result<Option<Rc<Policy>>> {
        let Some(given) = &self.policy else { return Ok(None) };
        if self.save.is_some() {
            return Err(Error::invalid_input(
                "--policy checks a policy, and --save makes a new one. Give one of them.",
            ));
        }
        given.policy(client).map(Some)
    }

    /// The question, if there is one, and which of its probabilities is calibrated.
    fn subject(&self, given: Option<Vec<Question>>, saved: Option<&Policy>) -> Result<(Option<Question>, Measure)> {
        let question = match (given, saved) {
            (Some(given), Some(saved)) => Some(given[saved.find_question(&given)?].clone()),
            (Some(given), None) => Some(labelled::pick_question(given, self.by.as_deref())?),
            (None, saved) => saved.map(|saved| saved.question.clone()),
        };
        let measure = match (&question, &self.positive) {
            (None | Some(Question { kind: Kind::Noul { .. }, .. }), _) => Measure::Yes,
            (Some(question), Some(positive)) => measure_of(question, positive)?,
            (Some(_), None) => saved.map_or(Measure::Leader, |saved| saved.measure),
        };
        if saved.is_some_and(|saved| saved.measure != measure) {
            return Err(Error::invalid_input("The policy was not made for that label. Leave out --positive."));
        }
        Ok((question, measure))
    }

    fn wanted<'a>(&'a self, question: Option<&'a Question>, measure: Measure) -> Wanted<'a> {
        let is_asked = question.is_some() && self.score.is_none();
        Wanted {
            label: self.label.as_deref(),
            labels: match (question, measure) {
                (Some(question), Measure::Option(_) | Measure::AtLeast(_)) => Labels::Classes(&question.kind),
                (Some(question), Measure::Leader) if is_asked => Labels::Classes(&question.kind),
                _ => Labels::yes_or(self.positive.as_deref()),
            },
            question_id: question.map(|question| &*question.id).or(self.by.as_deref()).unwrap_or(""),
            subjects: question.map(Subject::of).into_iter().collect(),
            keep_labels: self.keep_labels,
            needs: if is_asked { Needs::TextToJudge } else { Needs::Score(self.score.as_deref()) },
        }
    }
}

pub async fn run(client: &Client, arguments: Arguments, call: Call) -> Result<Report> {
    let Arguments { mut input, questions, model, mut options } = arguments;
    let questions_file = questions.as_ref().and_then(GivenQuestions::path);
    let other_files = options.policy.iter().chain(&options.examples).filter_map(Given::path);
    let inputs: Vec<_> = input.files.iter().chain(questions_file).chain(other_files).map(String::as_str).collect();
    let [report_path, policy_path] = options.destinations(client, &inputs)?;
    let saved = options.saved_policy(client)?;
    let (question, measure) =
        options.subject(questions.map(|given| given.read(client)).transpose()?, saved.as_deref())?;
    options.positive = options.positive.or_else(|| saved.as_deref().and_then(positive_of));
    let wanted = options.wanted(question.as_ref(), measure);
    let asked = question.as_ref().filter(|_| wanted.needs == Needs::TextToJudge);
    let is_version = |model: &String| !model.ends_with("latest") && !model.ends_with("preview");
    let stated_model =
        model.clone().or(client.settings.model.clone()).filter(is_version).filter(|_| question.is_some());
    if options.save.is_some() && asked.is_none() && stated_model.is_none() {
        return Err(Error::invalid_input(
            "A policy is pinned to a question and a model. To save one from ready scores, give --score, the question \
             (-q or --questions) and the version that answered (--model).",
        ));
    }
    if let (Some(saved), Some(_)) = (&saved, asked) {
        input.reading.columns = saved.columns_for(&input.reading.columns)?;
    }

    let examples = match (&options.examples, asked) {
        (Some(given), Some(question)) => {
            let (label, positive) = (options.label.as_deref(), options.positive.as_deref());
            let (reading, inputs, keep_labels) = (&input.reading, &input.files, options.keep_labels);
            let examples = GivenExamples { given, reading, inputs, label, positive, keep_labels };
            Some(examples.read(client, std::slice::from_ref(question)).await?)
        }
        (Some(_), None) => {
            return Err(Error::invalid_input("Ready scores take no --examples, since nothing is asked."));
        }
        (None, _) => None,
    };

    let paths = Paths::of(client);
    let mut expected = vec![options.label.as_deref().unwrap_or(LABEL_COLUMNS[0])];
    expected.extend(asked.is_none().then(|| options.score.as_deref().unwrap_or("score")));
    let files = input.open(client, &paths, &expected).await?;
    let labelled = files.read(client, &wanted).await?;
    let (answers, unfamiliar, run) = match asked {
        Some(question) => {
            let for_map =
                map::Options { out: options.out.clone(), dry_run: options.dry_run, ..map::Options::default() };
            let asking = Asking {
                question,
                model: model.as_deref(),
                policy: saved.as_deref(),
                examples: examples.as_ref(),
                options: for_map,
                call,
            };
            let Answered { answers, unfamiliar, run } = files.ask(client, &wanted, &labelled, asking).await?;
            (Some(answers), unfamiliar, Some(run))
        }
        None => (None, Vec::new(), None),
    };
    if options.dry_run {
        let (name, only_read) = (labelled.name(), Some(labelled.examples.len()));
        let reason = Some("This was a dry run.".to_owned());
        let calibration = Calibration {
            name,
            reason,
            counts: labelled.counts,
            notes: labelled.notes.clone(),
            ..Calibration::default()
        };
        return Ok(Report { calibration, run, only_read, read: labelled.how_read(), ..Report::default() });
    }
    if asked.is_none() && labelled.examples.iter().all(|example| example.score.is_none()) {
        return Err(Error::invalid_input(format!("{}: The column of scores is empty.", labelled.name())));
    }

    let trial = Trial { labelled: &labelled, answers: answers.as_deref(), unfamiliar: &unfamiliar, measure };
    let floors = Floors { min_precision: options.min_precision, min_recall: options.min_recall };
    let mut calibration = assess(trial, Targets { floors, policy: saved.as_deref(), ..Targets::default() })?;
    calibration.model = run.as_ref().map_or(stated_model, |run| run.models.first().cloned());
    calibration.positive = calibration.positive.or(options.positive);
    let policy = match (&policy_path, &question, &calibration.model) {
        (Some(_), Some(question), Some(model)) => calibration.to_policy(trial, question, model)?,
        _ => None,
    };
    let policy = policy.map(|policy| Policy { examples: examples.and_then(|examples| examples.hash_for(0)), ..policy });
    let lacks_policy = options.save.is_some() && policy.is_none();
    if lacks_policy && calibration.recommended.is_some() {
        calibration
            .notes
            .push("No policy was saved. Mend or remove the rows that failed, and run it again.".to_owned());
    }

    if let Some(real) = &report_path {
        Paths::of(client)?.write_whole(real, &calibration.to_page(question.as_ref()))?;
    }
    if let (Some(real), Some(policy)) = (&policy_path, &policy) {
        Paths::of(client)?.write_whole(real, &policy.to_json())?;
    }
    let is_broken = calibration.check.as_ref().is_some_and(|check| check.status == CheckStatus::Broken);
    let misses_target = lacks_policy || is_broken || floors.is_set() && calibration.recommended.is_none();
    Ok(Report {
        calibration,
        report: options.report,
        policy: policy.and(options.save),
        run,
        misses_target,
        read: labelled.how_read(),
        only_read: None,
    })
}

impl Report {
    /// Some rows failed, or the rows cannot tell whether a policy holds.
    pub fn is_inconclusive(&self) -> bool {
        match self.calibration.check.as_ref().map(|check| check.status) {
            Some(CheckStatus::Broken) => false,
            Some(CheckStatus::Unclear) => true,
            _ => self.only_read.is_none() && self.run.as_ref().is_some_and(|run| !run.is_complete()),
        }
    }

    pub fn headline(&self) -> String {
        if self.only_read.is_some() { "The labels can be used.".to_owned() } else { self.calibration.finding() }
    }

    /// What was read, spent and written, which is no part of the result.
    pub fn remarks(&self) -> String {
        if self.only_read.is_some() {
            return String::new();
        }
        let mut lines = vec![self.read.clone()];
        if let Some(run) = &self.run {
            let cost = run.cost_usd.map_or("an unknown cost".to_owned(), dollars);
            lines.push(match run.judged_locally {
                Some(judged) => format!("Judged {judged} rows locally."),
                None => format!("Asked about {} rows, at {cost}.", run.asked),
            });
            lines.extend(run.failures.iter().map(|failure| format!("Failed: {failure}")));
        }
        let written = [("report", &self.report), ("policy", &self.policy)].into_iter();
        lines
            .extend(written.filter_map(|(kind, path)| Some(format!("Wrote the {kind} to {}.", plain(path.as_ref()?)))));
        lines.join("\n") + "\n"
    }
}

impl fmt::Display for Report {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(examples) = self.only_read else { return self.calibration.fmt(to) };
        let Calibration { name, counts, notes, .. } = &self.calibration;
        writeln!(to, "{name}: {examples} labelled rows{}.", counts.left_out())?;
        notes.iter().try_for_each(|note| writeln!(to, "Note: {}", plain(note)))?;
        match &self.run {
            Some(run) => run.fmt(to),
            None => writeln!(to, "Dry run. The scores are in the file, so nothing would be sent.\n{}", self.read),
        }
    }
}
