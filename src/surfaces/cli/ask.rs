//! `jev ask`.

use clap::Args;
use serde_json::json;

use super::options::Flags;
use super::{Console, Outcome};
use crate::client::Client;
use crate::client::fs::{files, input};
use crate::client::outbound::Call;
use crate::protocol::admission::Admission;
use crate::protocol::encoding;
use crate::protocol::error::{Error, Result};
use crate::protocol::image::Asset;
use crate::protocol::json::{self, Content};
use crate::protocol::limits::{BODY_BYTES, IMAGE_BYTES, TEXT_BYTES};
use crate::protocol::question::Request;
use crate::surfaces::render;
use crate::workflows::ask::{self, Judged};
use crate::workflows::map::GivenQuestions;
use crate::workflows::policy::{Policy, Verdict};

const EXAMPLES: &str = "Standard input is read only if the file is -, or if nothing else gives the text or the request.
With --policy, the exit code is 0 to accept, 1 to reject and 2 for review.

Examples:
  jev ask ticket.json
  jev ask -q 'Is this urgent?' --state 'The site is down'
  jev ask -q 'Which team should take this?' --options billing,technical,none < mail.txt
  jev ask -q 'How risky is this change?' --levels trivial,moderate,dangerous change.diff
  jev ask -q 'The Save button' --box --image screen.png

A request file:
  {\"state\": \"I was charged twice.\",
   \"questions\": {\"refund\": {\"type\": \"noul\", \"instructions\": \"Does the customer want money back?\"}}}";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A JSON request with "state" and "questions", or - for standard input. With --question, the text to judge
    file: Option<String>,
    #[command(flatten)]
    question: OneQuestion,
    /// The text to judge
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true)]
    state: Option<String>,
    /// A PNG or JPEG to judge; may be repeated
    #[arg(long, value_name = "FILE")]
    image: Vec<String>,
    #[command(flatten)]
    options: Flags<ask::Options>,
    /// `--model` overrules the model of a request file, which in turn overrules the setting.
    #[arg(skip)]
    pub(super) model_flag: Option<String>,
}

/// One question, given by flags.
#[derive(Args)]
pub struct OneQuestion {
    /// Ask this one question: yes or no, unless --options, --levels or --box is given
    #[arg(short, long, value_name = "TEXT")]
    pub question: Option<String>,
    /// Choose among these: one list with commas, or the flag once for each
    #[arg(short, long, alias = "option", value_name = "LABELS", requires = "question")]
    options: Vec<String>,
    /// Score on these levels, lowest first, given in the same way
    #[arg(short, long, alias = "level", value_name = "LEVELS", requires = "question", conflicts_with = "options")]
    levels: Vec<String>,
    /// What counts as yes
    #[arg(long, value_name = "TEXT", requires = "question")]
    yes: Option<String>,
    /// What counts as no
    #[arg(long, value_name = "TEXT", requires = "question")]
    no: Option<String>,
    /// Locate what the question describes in the image
    #[arg(long = "box", requires = "question")]
    is_box: bool,
}

impl OneQuestion {
    /// This question or else those of a file, for a command whose states are rows.
    pub fn or_file(&self, file: Option<String>) -> Result<Option<GivenQuestions>> {
        let Some(json) = self.to_json() else { return Ok(file.map(GivenQuestions::File)) };
        let admission = Admission { state: Some(Content::of("")), ..Admission::default() };
        Ok(Some(GivenQuestions::Inline(admission.single_question(&json, "answer")?.questions.to_vec())))
    }

    /// In the form that `Admission::single_question` takes.
    pub fn to_json(&self) -> Option<String> {
        let listed = |values: &[String]| match values {
            [only] => only.split([',', '，']).map(|item| item.trim().to_owned()).collect(),
            several => several.to_vec(),
        };
        let fields = json!({
            "question": self.question.as_ref()?,
            "type": self.is_box.then_some("box"),
            "options": listed(&self.options),
            "levels": listed(&self.levels),
            "yes": self.yes,
            "no": self.no,
        });
        Some(fields.to_string())
    }
}

pub(super) async fn run(arguments: Arguments, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let (options, model_flag) = (arguments.options.0.clone(), arguments.model_flag.clone());
    let policy = options.policy.as_ref().map(|given| given.policy(client)).transpose()?;
    let mut request = read_request(arguments, policy.as_deref(), client, console).await?;
    request.model = model_flag.or(request.model);
    let judged = ask::run(client, &request, policy.as_deref(), &options, &Call::of("ask")).await?;
    let Judged { decision, verdict, unfamiliar } = &judged;
    match console.terminal.output_columns() {
        _ if console.json => console.print_json(&judged),
        Some(columns) => console.terminal.print(&render::bars(decision, columns)),
        None => console.terminal.print(&(render::summary(decision) + "\n")),
    }
    if !console.json {
        verdict.inspect(|verdict| console.terminal.print(&format!("verdict: {verdict}\n")));
        if *unfamiliar {
            console.note("The text is unlike the rows that the policy was learned from.");
        }
        console.note(&render::provenance(decision));
    }
    decision.receipt.warnings.iter().for_each(|warning| console.note(&format!("jev: {warning}")));
    Ok(match verdict {
        None | Some(Verdict::Accept) => Outcome::Done,
        Some(Verdict::Reject) => Outcome::Rejected,
        Some(Verdict::Review) => Outcome::CouldNotJudge,
    })
}

async fn read_request(
    arguments: Arguments,
    policy: Option<&Policy>,
    client: &Client,
    console: &Console<'_>,
) -> Result<Request> {
    let Arguments { file, question, state, image, .. } = arguments;
    let load = |path: &String| {
        Asset::from_bytes(&files::read_bytes(client.machine()?, path, IMAGE_BYTES)?).map_err(|error| error.within(path))
    };
    let images: Vec<_> = image.iter().map(load).collect::<Result<_>>()?;
    if let Some(words) = file.as_ref().filter(|file| file.contains([' ', '?', '？']))
        && let Err(fault) = client.machine()?.file_info(words)
    {
        let Error { message, .. } = files::cannot("read", words, &fault);
        return Err(Error::invalid_input(message + " A question goes after -q, and text after --state."));
    }
    let piped = (!console.terminal.input_is_terminal()).then(|| "-".to_owned());

    let of_policy = policy.map(|policy| (json::to_string(&policy.question), policy.question.id.as_str()));
    let one_question = match question.to_json() {
        Some(json) => Some((json, "answer")),
        None if state.is_some() && file.is_none() => of_policy.clone(),
        None => None,
    };
    let Some((question, id)) = one_question else {
        const HOW_TO_ASK: &str = "Name a request file, or ask one question with -q. `jev ask --help` has examples.";
        let path = file.or(piped).ok_or_else(|| Error::invalid_input(HOW_TO_ASK))?;
        let place = input::name_of(&path);
        let text = encoding::decode(&console.read_bytes(client, &path, BODY_BYTES).await?, place)?;
        if text.trim().is_empty() {
            return Err(Error::invalid_input(format!("{place} is empty. {HOW_TO_ASK}")));
        }
        // A policy brings its own question, so what is not a request is the text to judge.
        let is_prose = state.is_none() && text.trim_start().starts_with(|first| first != '{');
        if is_prose && let Some((question, id)) = of_policy {
            let admission = Admission { images, state: Some(Content::of(&text)), ..Admission::default() };
            return admission.single_question(&question, id);
        }
        let admitted =
            Admission { images, state: state.as_ref().map(Content::of), ..Admission::default() }.request(&text);
        let advice = if is_prose { " To ask about plain text, add -q QUESTION." } else { "" };
        let admitted = admitted.map_err(|error| Error { message: error.message + advice, ..error });
        return admitted.map_err(|error| error.within(place));
    };
    if state.is_some() && file.is_some() {
        return Err(Error::invalid_input("Give either --state or a file, not both."));
    }
    let state = match (state, file.or(piped)) {
        (None, Some(path)) => Some(encoding::decode_to_judge(
            &console.read_bytes(client, &path, TEXT_BYTES).await?,
            input::name_of(&path),
        )?),
        (state, _) => state,
    };
    // The API would answer about nothing, and a script whose earlier step failed would believe it.
    let state = state.filter(|state| !state.trim().is_empty());
    if state.is_none() && images.is_empty() {
        return Err(Error::invalid_input(
            "There is nothing to judge. Pipe some text in, name a file, or pass --state.",
        ));
    }
    Admission { images, state: state.as_ref().map(Content::of), ..Admission::default() }.single_question(&question, id)
}
