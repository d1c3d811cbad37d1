//! The slash commands `/jev` and `/typesafe`. DSH shows only a reply's first line until it is opened, so the answer
//! comes first.

mod account;
mod calibrate;
mod finders;
mod guard;
mod playground;
mod reports;
mod switches;

use futures_util::future::LocalBoxFuture;
use serde::Deserialize;
use tsify::Tsify;

use crate::client::Client;
use crate::protocol::error::{Error, Result};

pub const NAMES: [&str; 2] = ["jev", "typesafe"];
pub const DESCRIPTION: &str = "Jev decisions: status, usage, finders and switches";

pub struct Subcommand {
    pub name: &'static str,
    /// How `help` shows its arguments, such as "[on|off]".
    pub arguments: &'static str,
    pub summary: &'static str,
    /// Gives the reply, as plain text. One that changes anything calls `Invocation::require_operator` first.
    pub run: for<'a> fn(&'a Client, Invocation<'a>) -> LocalBoxFuture<'a, Result<String>>,
}

pub const SUBCOMMANDS: &[Subcommand] = &[
    reports::STATUS,
    account::LOGIN,
    account::LOGOUT,
    reports::TEST,
    playground::PLAYGROUND,
    finders::SKILLS,
    finders::TOOLS,
    finders::AUTO,
    guard::GUARD,
    reports::USAGE,
    calibrate::CALIBRATE,
    switches::ENABLE,
    switches::DISABLE,
    // `help` lists them in this order.
    HELP,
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

impl Sender {
    /// OpenClaw's own rule for a command that requires this scope.
    fn is_operator(&self) -> bool {
        self.scopes.as_ref().map_or(self.is_owner, |scopes| scopes.iter().any(|scope| scope == "operator.admin"))
    }
}

#[derive(Clone, Copy)]
pub struct Invocation<'a> {
    /// What follows the subcommand's name, trimmed.
    pub arguments: &'a str,
    sender: &'a Sender,
}

impl Invocation<'_> {
    pub fn require_operator(&self) -> Result<()> {
        if self.sender.is_operator() {
            return Ok(());
        }
        Err(Error::invalid_input("Only an operator can do that: the owner, or a client with the scope operator.admin."))
    }
}

/// `line` is what follows `/jev`. An unknown word is never quoted, since it may be a key.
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
    let name = if word.is_empty() { reports::STATUS.name } else { word.trim_start_matches('-') };
    let Some(subcommand) = SUBCOMMANDS.iter().find(|subcommand| subcommand.name.eq_ignore_ascii_case(name)) else {
        return Err(Error::invalid_input(format!("There is no such subcommand. Use one of: {}.", hint())));
    };
    (subcommand.run)(client, Invocation { arguments: arguments.trim(), sender }).await
}

/// What a host shows beside the command as it is typed.
pub fn hint() -> String {
    SUBCOMMANDS.iter().map(|subcommand| subcommand.name).collect::<Vec<_>>().join(" | ")
}

const HELP: Subcommand = Subcommand {
    name: "help",
    arguments: "",
    summary: "Show this list",
    run: |_, _| {
        let line = |Subcommand { name, arguments, summary, .. }: &Subcommand| {
            format!("\n/jev {}: {summary}", format!("{name} {arguments}").trim_end())
        };
        Box::pin(async move { Ok(hint() + "\n" + &SUBCOMMANDS.iter().map(line).collect::<String>()) })
    },
};
