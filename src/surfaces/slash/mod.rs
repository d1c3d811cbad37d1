//! The slash commands `/jev` and `/typesafe`. DSH shows only a reply's first line until it is opened, so the answer
//! comes first.

mod account;
mod display;
mod guard;
mod labelled;
mod playground;
mod reports;
mod switches;

use serde::Deserialize;
use tsify::Tsify;

pub use self::display::CommandReply;
use crate::client::Client;
use crate::host::Listing;
use crate::protocol::error::{Error, Result};

pub const NAMES: [&str; 2] = ["jev", "typesafe"];
pub const DESCRIPTION: &str = "Jev decisions: status, usage, finders and switches";

/// What `help` lists: how each subcommand is typed, and what it does. `run` has an arm for each.
const SUBCOMMANDS: &[(&str, &str)] = &[
    ("status", "Show whether it is ready, with which service and key, and why"),
    ("login", "Show the safe way to enter a key"),
    ("logout", "Remove the stored key"),
    ("test", "Make one small real call"),
    ("playground [TEXT | JSON]", "Ask sample questions about a text, or send a whole request"),
    ("skills [TASK]", "List the skills, or find one for a task"),
    ("tools [TASK]", "List the tools, or find one for a task"),
    ("auto [on|off]", "Hint at a skill before each turn of this session"),
    ("guard [export]", "Show what the guard held or would have held, or export approvals as labels"),
    ("usage [DAYS]", "Show requests, tokens and cost by day"),
    ("models", "List the service's models"),
    ("calibrate FILE [flags]", "Find thresholds from labelled rows in the workspace"),
    ("learn FILE [flags]", "Learn a local model from labelled rows in the workspace"),
    ("enable", "Undo disable"),
    ("disable", "Stop every feature for this session"),
    ("help", "Show this list"),
];

/// Who typed the command, as the host describes them.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct Sender {
    /// The scopes of a client of OpenClaw's gateway. A chat channel has none.
    #[tsify(type = "readonly string[] | undefined")]
    pub scopes: Option<Vec<String>>,
    pub is_owner: bool,
}

#[derive(Clone, Copy)]
struct Invocation<'a> {
    /// What follows the subcommand's name, trimmed.
    arguments: &'a str,
    sender: &'a Sender,
}

impl Invocation<'_> {
    /// A subcommand that changes anything calls this first. It is OpenClaw's own rule for the scope `operator.admin`.
    fn require_operator(&self) -> Result<()> {
        let Sender { scopes, is_owner } = self.sender;
        if scopes.as_ref().map_or(*is_owner, |scopes| scopes.iter().any(|scope| scope == "operator.admin")) {
            return Ok(());
        }
        Err(Error::invalid_input("Only an operator can do that: the owner, or a client with the scope operator.admin."))
    }
}

/// `line` is what follows `/jev`, and the reply is plain text. An unknown word is never quoted, since it may be a key.
pub async fn run(client: &Client, line: &str, sender: &Sender) -> Result<String> {
    let surface = client.surface();
    if surface.longest_command.is_some_and(|longest| line.encode_utf16().count() >= longest) {
        let command = surface.words.command;
        return Err(Error::too_large(format!(
            "The host cuts a command this long. Shorten it, or use `{command} ask`."
        )));
    }
    let line = line.trim();
    let (word, arguments) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let name = if word.is_empty() { "status" } else { word.trim_start_matches('-') };
    let invocation = Invocation { arguments: arguments.trim(), sender };
    match &*name.to_ascii_lowercase() {
        "status" => reports::status(client).await,
        "login" => account::login(client, invocation).await,
        "logout" => account::logout(client, invocation).await,
        "test" => reports::test(client, invocation.arguments).await,
        "playground" => playground::play(client, invocation.arguments).await,
        "skills" => reports::find(client, invocation.arguments, Listing::Skills).await,
        "tools" => reports::find(client, invocation.arguments, Listing::Tools).await,
        "auto" => switches::auto(client, invocation).await,
        "guard" => guard::run(client, invocation).await,
        "usage" => reports::usage(client, invocation.arguments).await,
        "models" => reports::models(client).await,
        "calibrate" => Box::pin(labelled::calibrate(client, invocation)).await,
        "learn" => Box::pin(labelled::learn(client, invocation)).await,
        "enable" => switches::enable(client, invocation).await,
        "disable" => switches::disable(client, invocation).await,
        "help" => Ok(help()),
        _ => Err(Error::invalid_input(format!("There is no such subcommand. Use one of: {}.", hint()))),
    }
}

/// What a host shows beside the command as it is typed.
pub fn hint() -> String {
    SUBCOMMANDS.iter().filter_map(|(typed, _)| typed.split(' ').next()).collect::<Vec<_>>().join(" | ")
}

fn help() -> String {
    let lines: String = SUBCOMMANDS.iter().map(|(typed, summary)| format!("\n/jev {typed}: {summary}")).collect();
    format!("{}\n{lines}", hint())
}
