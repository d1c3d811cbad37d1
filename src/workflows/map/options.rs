//! What a run may be told.

use encoding_rs::Encoding;
use serde_json::value::RawValue;

use crate::protocol::admission;
use crate::protocol::error::{Error, Result};
use crate::protocol::json::{Loose, tidy};
use crate::protocol::question::Question;
use crate::protocol::text::quoted;
use crate::workflows::given::Given;
use crate::workflows::options::{Declared, Definition, Kind, Reader, TEXT, TEXTS, options, wrong_value};
use crate::workflows::rows::{Field, Format};

const FORMAT: Reader<Format> = Reader {
    kind: Kind::OneOf(&["csv", "tsv", "jsonl", "json", "lines", "files"]),
    read: |given| Format::named(&given.text().to_ascii_lowercase()).ok_or("give csv, tsv, jsonl, json, lines or files"),
};

/// Takes the labels of https://encoding.spec.whatwg.org, and Windows' names for the commonest code pages.
const ENCODING: Reader<&Encoding> = Reader {
    kind: Kind::Text,
    read: |given| {
        let label = match &*given.text().to_ascii_lowercase() {
            "cp932" => "shift_jis".to_owned(),
            "cp936" => "gbk".to_owned(),
            "latin-1" => "latin1".to_owned(),
            label => label.to_owned(),
        };
        Encoding::for_label_no_replacement(label.as_bytes()).ok_or("give a name such as windows-1252, gbk or shift_jis")
    },
};

options! {
    /// How rows are read and asked, which every job over rows shares.
    Reading {
        /// The column to judge, by default the whole row; may be repeated
        columns: Vec<String> = "column", TEXTS, placeholder: "NAME", in_tool: Some(""),
            aliases: &["columns", "field"], short: Some('c');
        /// The column that names each row; by default "id", or else the row's number
        id: Option<String> = "id", TEXT, placeholder: "NAME", in_tool: Some("");
        /// How to read the input; by default its extension or content decides
        format: Option<Format> = "format", FORMAT, placeholder: "FORMAT";
        /// The sheet to read, in a workbook that has several
        sheet: Option<String> = "sheet", TEXT, placeholder: "NAME", in_tool: Some("");
        /// The list to read, in JSON that holds several, such as result.items
        list: Option<String> = "list", TEXT, placeholder: "PATH", in_tool: Some("");
        /// The input's encoding if it is not UTF-8, such as windows-1252, gbk or shift_jis
        encoding: Option<&'static Encoding> = "encoding", ENCODING, placeholder: "LABEL", in_tool: Some("");
        /// The first row is data, and the columns are named 1, 2 and so on
        no_header: bool = "noHeader", SWITCH;
        /// The most requests in flight; by default it adapts to the service
        concurrency: Option<usize> = "concurrency", COUNT, placeholder: "N";
    }
}

options! {
    /// What is done with the answers.
    Options {
        /// Where the results go: .csv, .tsv, .xlsx or JSON Lines. A run with this can be resumed
        out: Option<String> = "out", TEXT, placeholder: "FILE", aliases: &["output"], in_tool: Some(".csv, .xlsx or .jsonl");
        /// Add a verdict from a policy that `jev calibrate` or `jev learn` saved
        policy: Option<Given> = "policy", POLICY, placeholder: "FILE", in_tool: Some("");
        /// With a learned policy, send the rows that it is unsure of to the service
        escalate: bool = "escalate", SWITCH;
        /// Show the model, with each row, the labelled rows that are most like it
        examples: Option<Given> = "examples", ROWS, placeholder: "FILE";
        /// The examples' column with the right answers [default: label]
        label: Option<String> = "label", TEXT, placeholder: "NAME";
        /// The examples' label that means yes
        positive: Option<String> = "positive", TEXT, placeholder: "LABEL";
        /// What min, max and top go by: QUESTION, or QUESTION=OPTION for that option's probability
        by: Option<String> = "by", TEXT, placeholder: "QUESTION", in_tool: Some("id or id=option");
        /// Keep only rows at or above this probability or score
        min: Option<f64> = "min", AMOUNT, placeholder: "N", aliases: &["threshold"], in_tool: Some("");
        /// Keep only rows at or below this
        max: Option<f64> = "max", AMOUNT, placeholder: "N";
        /// Keep only the highest K rows, highest first
        top: Option<usize> = "top", COUNT, placeholder: "K", in_tool: Some("");
        /// Also write the uncertain rows here. Labels that a person adds to it are taken in by the next run
        review: Option<String> = "review", TEXT, placeholder: "FILE", in_tool: Some("File for unsure rows");
        /// A row with no verdict is uncertain if an answer's probability is below this [default: 0.8]
        review_below: Option<f64> = "reviewBelow", PROBABILITY, placeholder: "P";
        /// The question of -q was only reworded, so the labels that people gave for it still hold
        keep_labels: bool = "keepLabels", SWITCH;
        /// Try a sample of this many rows, the same each time; its answers count towards the full run
        limit: Option<usize> = "limit", COUNT, placeholder: "N", in_tool: Some("");
        /// Estimate tokens, cost and time, and send nothing
        dry_run: bool = "dryRun", SWITCH, in_tool: Some("");
        /// Stop sending after this long; the same command goes on from there
        max_seconds: Option<f64> = "maxSeconds", AMOUNT, placeholder: "N";
    }
}

pub fn definitions() -> impl Iterator<Item = &'static Definition> {
    Reading::DEFINITIONS.iter().chain(Options::DEFINITIONS)
}

/// A run as its caller describes it, before any file is opened.
#[derive(Default)]
pub struct Arguments {
    /// Paths or patterns.
    pub input: Vec<String>,
    /// A JSON array.
    pub rows: Option<String>,
    pub questions: Option<GivenQuestions>,
    pub model: Option<String>,
    pub reading: Reading,
    pub options: Options,
}

pub enum GivenQuestions {
    Inline(Vec<Question>),
    File(String),
}

impl GivenQuestions {
    /// The questions themselves, or the path of a file of them.
    pub fn from_json(given: Field<'_>) -> Result<Self> {
        let text = given.text();
        if text.trim_start().starts_with(['[', '{']) {
            return admission::questions(&text).map(Self::Inline);
        }
        Ok(Self::File(text.into_owned()))
    }

    pub fn path(&self) -> Option<&String> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

impl Arguments {
    /// Reads a tool call or the library's job. Models fill fields that they do not need with null or "".
    pub fn read(json: &str) -> Result<Self> {
        let Loose::<&RawValue>::Object(members) = Loose::parse(json)? else {
            return Err(Error::invalid_input("Give an object with \"input\" and \"questions\"."));
        };
        let mut arguments = Self::default();
        for (name, value) in members {
            if name == "rows" && value.get().starts_with('[') {
                arguments.rows = Some(value.get().to_owned());
            } else if !Field::Json(value.get()).is_blank() {
                arguments.set(&name, Field::Json(&tidy(value.get())?))?;
            }
        }
        Ok(arguments)
    }

    fn set(&mut self, name: &str, given: Field<'_>) -> Result<()> {
        if self.reading.take(name, given)? || self.options.take(name, given)? {
            return Ok(());
        }
        match &*name.to_ascii_lowercase() {
            "input" | "file" | "path" => self.input = TEXTS.read_named(name, given)?,
            "rows" => return Err(wrong_value(name, "give an array")),
            "questions" => self.questions = Some(GivenQuestions::from_json(given)?),
            "model" => self.model = Some(TEXT.read_named(name, given)?),
            _ => {
                let options: Vec<_> = definitions().map(|option| option.name).collect();
                let fields = format!("input, rows, questions, model, {}", options.join(", "));
                return Err(Error::invalid_input(format!("There is no field {}. Use {fields}.", quoted(name))));
            }
        }
        Ok(())
    }
}
