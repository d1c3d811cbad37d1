//! `jev compare`.

use clap::{ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::ask::OneQuestion;
use super::map::read_if_piped;
use super::options::Flags;
use super::{Console, Outcome};
use crate::client::Client;
use crate::client::outbound::Call;
use crate::protocol::error::Result;
use crate::protocol::text::plain;
use crate::workflows::compare::{self, Options};
use crate::workflows::labelled::Input;
use crate::workflows::map::{GivenQuestions, Reading};

pub(super) const EXAMPLES: &str = "Examples:
  jev compare labelled.csv --column body --questions old.json --questions new.json --report compare.html
  jev compare labelled.csv --column body -q 'Is this urgent?' -q 'Does this need a reply today?'
  jev compare labelled.csv --column body --questions team.json --model jev-1.13.0 --model jev-1.14.0
  jev compare labelled.csv --column body --questions team.json --examples labelled.csv
  jev compare labelled.csv --answers monday.csv --answers friday.csv

Each side is measured against the first. The exit code is 2 unless every side answered every row.";

#[derive(Args)]
pub(super) struct Arguments {
    /// Rows with a label, or a review file that a person filled in; - for standard input
    files: Vec<String>,
    /// A JSON file with a question to compare; may be repeated
    #[arg(long, value_name = "FILE", conflicts_with = "question")]
    questions: Vec<String>,
    #[command(flatten)]
    wordings: Wordings,
    /// A model to put each question to; may be repeated
    #[arg(short, long, value_name = "NAME")]
    model: Vec<String>,
    #[command(flatten)]
    options: Flags<Options>,
    #[command(flatten)]
    reading: Flags<Reading>,
}

/// The flags of one question, in which `-q` may be repeated.
struct Wordings(Vec<String>, OneQuestion);

impl Args for Wordings {
    fn augment_args(command: Command) -> Command {
        const HELP: &str = "A wording to compare: yes or no, unless --options or --levels is given; may be repeated";
        OneQuestion::augment_args(command).mut_arg("question", |flag| flag.action(ArgAction::Append).help(HELP))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Wordings {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let each = matches.get_many("question").into_iter().flatten().cloned().collect();
        Ok(Self(each, OneQuestion::from_arg_matches(matches)?))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|wordings| *self = wordings)
    }
}

pub(super) async fn run(arguments: Arguments, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let Arguments { files, questions, wordings: Wordings(each, mut question), model, options: Flags(options), reading } =
        arguments;
    let mut questions: Vec<_> = questions.into_iter().map(GivenQuestions::File).collect();
    for wording in each {
        question.question = Some(wording);
        questions.extend(question.or_file(None)?);
    }
    let input = Input { piped: read_if_piped(&files, console).await?, files, reading: reading.0 };
    let arguments = compare::Arguments { input, questions, models: model, options };
    let comparison = compare::run(client, arguments, Call::of("compare")).await?;
    console.report(&comparison);
    if !console.json {
        console.note(&comparison.read);
        comparison.report.iter().for_each(|path| console.note(&format!("Wrote the report to {}.", plain(path))));
    }
    Ok(if comparison.unanswered > 0 { Outcome::CouldNotJudge } else { Outcome::Done })
}
