//! What a run may be told, on the command line or as JSON.

use clap::{Args, ValueEnum};
use serde_json::value::RawValue;

use crate::protocol::error::{Error, Result};
use crate::protocol::json::{Loose, tidy};
use crate::protocol::question::Question;
use crate::protocol::text::quoted;
use crate::workflows::rows::{Field, Format};

/// How rows are read and asked, which `map` and `calibrate` share.
#[derive(Args, Clone, Default)]
pub struct Reading {
    /// The column to judge, by default the whole row; may be repeated
    #[arg(short, long = "column", alias = "columns", alias = "field", value_name = "NAME")]
    pub columns: Vec<String>,
    /// The column that names each row; by default "id", or else the row's number
    #[arg(long, value_name = "NAME")]
    pub id: Option<String>,
    /// How to read the input; by default its extension or content decides
    #[arg(long, value_enum, ignore_case = true)]
    pub format: Option<Format>,
    /// The first row is data, and the columns are named 1, 2 and so on
    #[arg(long)]
    pub no_header: bool,
    /// The most requests in flight; by default it adapts to the service
    #[arg(long, value_name = "N", value_parser = count)]
    pub concurrency: Option<usize>,
}

#[derive(Args, Clone, Default)]
pub struct Options {
    #[command(flatten)]
    pub reading: Reading,
    /// Where the results go: .csv, .tsv or JSON Lines. A run with this can be resumed
    #[arg(long, alias = "output", value_name = "FILE")]
    pub out: Option<String>,
    /// Add a verdict from a policy that `jev calibrate --save` wrote
    #[arg(long, value_name = "FILE")]
    pub policy: Option<String>,
    /// What --min, --max and --top go by: QUESTION, or QUESTION=OPTION for that option's probability
    #[arg(long, value_name = "QUESTION")]
    pub by: Option<String>,
    /// Keep only rows at or above this probability or score
    #[arg(long, alias = "threshold", value_name = "N", value_parser = amount)]
    pub min: Option<f64>,
    /// Keep only rows at or below this
    #[arg(long, value_name = "N", value_parser = amount)]
    pub max: Option<f64>,
    /// Keep only the highest K rows, highest first
    #[arg(long, value_name = "K", value_parser = count)]
    pub top: Option<usize>,
    /// Also write the uncertain rows here
    #[arg(long, value_name = "FILE")]
    pub review: Option<String>,
    /// Without a policy, a row is uncertain if an answer's probability is below this [default: 0.8]
    #[arg(long, value_name = "P", value_parser = fraction, conflicts_with = "policy")]
    pub review_below: Option<f64>,
    /// Estimate tokens, cost and time, and send nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Stop sending after this long; the same command goes on from there
    #[arg(long, value_name = "N", value_parser = amount)]
    pub max_seconds: Option<f64>,
}

fn amount(text: &str) -> Result<f64, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite() && *number >= 0.0)
        .ok_or("give a number from 0 up")
}

pub fn fraction(text: &str) -> Result<f64, &'static str> {
    amount(text).ok().filter(|number| *number <= 1.0).ok_or("give a number from 0 to 1")
}

fn count(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().ok().filter(|count| *count > 0).ok_or("give a whole number from 1 up")
}

/// A run as a tool call or the library describes it.
#[derive(Default)]
pub struct Arguments {
    /// Paths or patterns.
    pub input: Vec<String>,
    /// A JSON array.
    pub rows: Option<String>,
    pub questions: Option<GivenQuestions>,
    pub model: Option<String>,
    pub options: Options,
}

pub enum GivenQuestions {
    Inline(Vec<Question>),
    File(String),
}

const FIELDS: &str = "input, rows, questions, model, out, column, id, format, noHeader, policy, by, min, max, top, \
                      review, reviewBelow, dryRun, concurrency and maxSeconds";

impl Arguments {
    /// Models fill fields that they do not need with null or "", and quote numbers.
    pub fn read(json: &str) -> Result<Self> {
        let Loose::<&RawValue>::Object(members) = Loose::parse(json)? else {
            return Err(Error::invalid_input("Give an object with \"input\" and \"questions\"."));
        };
        let mut arguments = Self::default();
        for (name, value) in members {
            if name == "rows" && value.get().starts_with('[') {
                arguments.rows = Some(value.get().to_owned());
            } else if !Field::Json(value.get()).is_blank() {
                arguments.set(&name, &tidy(value.get())?)?;
            }
        }
        Ok(arguments)
    }

    fn set(&mut self, name: &str, json: &str) -> Result<()> {
        let wrong = |advice: &str| Error::invalid_input(format!("For {}, {advice}.", quoted(name)));
        let given = Field::Json(json).text();
        let text = || if json.starts_with(['[', '{']) { Err(wrong("give a string")) } else { Ok(given.to_string()) };
        let list = || serde_json::from_str::<Vec<String>>(json).or_else(|_| text().map(|only| vec![only]));
        let switch = || given.parse::<bool>().map_err(|_| wrong("give true or false"));
        let Self { options, .. } = self;
        match &*name.to_ascii_lowercase().replace(['_', '-'], "") {
            "input" | "file" | "path" => self.input = list()?,
            "rows" => return Err(wrong("give an array")),
            "questions" if given.trim_start().starts_with(['[', '{']) => {
                self.questions = Some(GivenQuestions::Inline(crate::protocol::admission::questions(&given)?));
            }
            "questions" => self.questions = Some(GivenQuestions::File(text()?)),
            "model" => self.model = Some(text()?),
            "column" | "columns" => options.reading.columns = list()?,
            "id" => options.reading.id = Some(text()?),
            "format" => {
                let format = Format::from_str(&given, true);
                options.reading.format = Some(format.map_err(|_| wrong("give csv, tsv, jsonl, json, lines or files"))?);
            }
            "noheader" => options.reading.no_header = switch()?,
            "concurrency" => options.reading.concurrency = Some(count(&given).map_err(wrong)?),
            "out" | "output" => options.out = Some(text()?),
            "policy" => options.policy = Some(text()?),
            "by" => options.by = Some(text()?),
            "min" | "threshold" => options.min = Some(amount(&given).map_err(wrong)?),
            "max" => options.max = Some(amount(&given).map_err(wrong)?),
            "top" => options.top = Some(count(&given).map_err(wrong)?),
            "review" => options.review = Some(text()?),
            "reviewbelow" => options.review_below = Some(fraction(&given).map_err(wrong)?),
            "dryrun" => options.dry_run = switch()?,
            "maxseconds" => options.max_seconds = Some(amount(&given).map_err(wrong)?),
            _ => return Err(Error::invalid_input(format!("There is no field {}. Use {FIELDS}.", quoted(name)))),
        }
        Ok(())
    }
}
