//! From what a caller named to a job that can run.

use std::cell::RefCell;
use std::rc::Rc;

use super::exact::quote_inexact_numbers;
use super::sample::Sample;
use super::{Arguments, GivenQuestions, Job, Options, Reading, Summary};
use crate::client::Client;
use crate::client::event_loop::Yielder;
use crate::client::fs::{MemoryFile, Paths, Walk};
use crate::client::outbound::Call;
use crate::host::File;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::TEXT_BYTES;
use crate::protocol::question::Question;
use crate::protocol::text::plain;
use crate::protocol::{admission, json};
use crate::workflows::policy::Policy;
use crate::workflows::rows::{Format, Row, Source};

/// The name and content of an input that is no file.
pub type Piped = (&'static str, Rc<dyn File>);

impl Arguments {
    /// `emit` takes the JSON Lines when there is no output file.
    pub async fn run(self, client: &Client, piped: Option<Piped>, call: Call, emit: &dyn Fn(&str)) -> Result<Summary> {
        let Self { input, questions, model, mut reading, options, .. } = self;
        let paths = piped.is_none().then(|| Paths::of(client)).transpose()?;
        let read_policy = |path: &String| Policy::read(client.machine()?, &Paths::of(client)?.input(path)?);
        let policy = options.policy.as_ref().map(read_policy).transpose()?;
        let questions = match (questions, &policy) {
            (Some(given), _) => given.read(client)?,
            (None, Some(policy)) => vec![policy.question.clone()],
            _ => return Err(Error::invalid_input("There is nothing to ask. Give questions, or a policy.")),
        };
        let mut source = open_source(client, paths.as_ref(), &input, piped, &reading, &options).await?;
        if let Some(policy) = &policy {
            reading.columns = policy.columns_in(&mut source, &reading.columns)?;
        }
        let job = Job {
            source: &source,
            questions: questions.into(),
            model: model.as_deref(),
            policy: policy.as_ref(),
            reading: &reading,
            options: &options,
            hidden: None,
            call,
            emit,
            observe: &|_, _| Ok(()),
        };
        let Some(size) = options.limit else { return Box::pin(super::run_as(client, &job, true)).await };
        let Sample { chosen, out_of } = Sample::draw(&job, size, &Yielder::new(client)).await?;
        let is_chosen = |row: &Row| chosen.contains(&row.number);
        let job = Job { source: &source.only(&is_chosen), ..job };
        let mut summary = Box::pin(super::run_as(client, &job, true)).await?;
        if summary.rows < out_of {
            summary.notes.push(format!("This is a sample of the {out_of} rows. Leave out the limit to ask the rest."));
        }
        Ok(summary)
    }
}

/// For the library. Gives the summary's JSON, with `results` if there is no output file.
pub async fn run_from_json(client: &Client, json: &str, call: Call) -> Result<String> {
    let mut arguments = Arguments::read(json)?;
    let piped = arguments.rows.take().map(|rows| ("\"rows\"", MemoryFile::holding(rows.into_bytes())));
    if piped.is_some() {
        if !arguments.input.is_empty() {
            return Err(Error::invalid_input("Give either \"input\" or \"rows\", not both."));
        }
        arguments.reading.format = Some(Format::Json);
    }
    let lines = RefCell::new(String::new());
    let summary = arguments.run(client, piped, call, &|text| lines.borrow_mut().push_str(text)).await?;
    let results = quote_inexact_numbers(lines.into_inner().trim_end()).replace('\n', ",");
    Ok(format!("{{\"results\":[{results}],{}", &json::to_string(&summary)[1..]))
}

impl GivenQuestions {
    pub fn read(self, client: &Client) -> Result<Vec<Question>> {
        match self {
            Self::Inline(questions) => Ok(questions),
            Self::File(path) => admission::questions(&Paths::of(client)?.read_text(&path, TEXT_BYTES)?)
                .map_err(|error| error.within(&plain(&path))),
        }
    }
}

/// One file is read as rows. Several files, a folder or a pattern give a row for each file.
pub async fn open_source<'a>(
    client: &Client,
    paths: Option<&'a Paths<'a>>,
    input: &[String],
    piped: Option<Piped>,
    reading: &Reading,
    options: &Options,
) -> Result<Source<'a>> {
    let Reading { columns, id, format, no_header, sheet, list, encoding, .. } = reading;
    let unpack = |name, file| Source::unpacked(client.host.machine(), name, file, *format, sheet.as_deref());
    let mut source = match (piped, paths, input) {
        (Some((name, content)), ..) => unpack(name, content).await?,
        (None, Some(paths), [first, others @ ..]) => {
            let yielder = Yielder::new(client);
            let mut walk = Walk::new(paths, &yielder);
            let mut is_one_file = others.is_empty() && *format != Some(Format::Files);
            for given in input {
                is_one_file &= !walk.add(given).await?;
            }
            if is_one_file {
                let mut source = unpack(first, paths.open_input(first)?).await?;
                source.real_path = Some(paths.input(first)?);
                source
            } else {
                let (mut files, skipped) = walk.finish();
                // A pattern can match this run's own outputs when it is run again.
                for output in options.out.iter().chain(&options.review) {
                    let (real, name) = (paths.output(output)?, output.rsplit(['/', '\\']).next().unwrap_or(output));
                    files.retain(|file| !file.ends_with(name) || paths.input(file).ok().as_ref() != Some(&real));
                }
                Source::files(first, paths, files, skipped)
            }
        }
        _ => return Err(Error::invalid_input("There are no rows. Name a file, a folder or a pattern as the input.")),
    };
    (source.encoding, source.list) = (*encoding, list.clone());
    source.has_header = !no_header;
    source.expected = columns.iter().chain(id).cloned().collect();
    Ok(source)
}
