//! `jev find`.

use clap::Args;

use super::{Console, Outcome};
use crate::client::Client;
use crate::client::fs::{files, input};
use crate::client::settings::{self, Definition, PROBABILITY};
use crate::host::{Entry, Listing};
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::BODY_BYTES;
use crate::surfaces::render::provenance;
use crate::workflows::find::{Search, roster};

const EXAMPLES: &str = "Examples:
  jev find 'fill in a PDF form'
  jev find 'convert dollars to euros' --in tools.jsonl

Exits 1 if the model says that nothing fits. If no model answers, the ranking is lexical and says so.
With --service embedded it is by similarity, which cannot tell that nothing fits.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The task. Without one, everything is listed
    task: Vec<String>,
    /// A folder of skills, or JSON or JSON Lines with "name" and "description"; - is standard input. May be repeated
    /// (default: the installed skills)
    #[arg(long = "in", value_name = "PATH")]
    sources: Vec<String>,
    #[arg(long, value_name = "P", help = settings::named("threshold").map(Definition::help).unwrap_or_default())]
    threshold: Option<String>,
    /// Rank by shared words, and send nothing
    #[arg(long)]
    lexical: bool,
    /// How many a ranking by words or by similarity shows
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..))]
    top: u16,
}

pub(super) async fn run(arguments: Arguments, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    let entries = read_roster(&arguments.sources, client, console).await?;
    if entries.is_empty() {
        return Err(Error::invalid_input(
            "There is nothing to choose from. Name a folder of skills or a file with --in.",
        ));
    }
    let task = arguments.task.join(" ");
    let noun = if entries.iter().all(|entry| entry.location.is_some()) { "skill" } else { "entry" };
    let mut search = Search { ranked_matches: arguments.top.into(), ..Search::new(client, &task, noun, &entries) };
    if let Some(typed) = arguments.threshold {
        let wrong = || Error::invalid_input(format!("--threshold must be {}.", (PROBABILITY.expected)()));
        search.threshold = (PROBABILITY.read)(&typed.into()).ok_or_else(wrong)?;
    }
    let is_lexical = arguments.lexical && !search.query.is_empty();
    let finding = if is_lexical { search.by_words() } else { search.run(client, "find").await? };
    console.report(&finding);
    if !console.json
        && let Some(decision) = &finding.decision
    {
        console.note(&provenance(decision));
    }
    Ok(if finding.none_fits { Outcome::Rejected } else { Outcome::Done })
}

async fn read_roster(sources: &[String], client: &Client, console: &Console<'_>) -> Result<Vec<Entry>> {
    let machine = client.machine()?;
    let mut entries = match sources {
        [] if client.surface().serves_agents => roster::of_host(client, Listing::Skills).await?,
        [] => roster::installed_skills(client)?,
        _ => Vec::new(),
    };
    for path in sources {
        entries.extend(if files::names_in(machine, path).is_ok() {
            roster::skills_in(machine, path)?
        } else {
            roster::parse(input::name_of(path), console.read_bytes(client, path, BODY_BYTES).await?)?
        });
    }
    roster::distinct(entries)
}
