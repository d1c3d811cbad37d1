//! The `jev` command. Data goes to standard output and everything else to standard error.

mod account;
mod affected;
mod ask;
pub(super) mod calibrate;
mod change;
mod ci;
mod compare;
mod console;
mod find;
mod gate;
mod guard;
pub(super) mod learn;
mod map;
mod options;
mod setup;

use std::pin::pin;
use std::rc::Rc;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use futures_util::future::{Either, select};

pub use self::console::Console;
use crate::client::setup::Setup;
use crate::client::surface::Surface;
use crate::client::{Client, advice, interruption};
use crate::host::Host;
use crate::protocol::error::{COULD_NOT_JUDGE, Error, Result};
use crate::surfaces::{flags, mcp, tools};
use crate::workflows::status::{DEFAULT_DAYS, UsageReport};

/// How a command that ran to its end turned out. The number is its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Outcome {
    Done = 0,
    Rejected = 1,
    CouldNotJudge = COULD_NOT_JUDGE,
}

/// Typed decisions from System One models: a choice, a score or a probability
#[derive(Parser)]
#[command(name = "jev", version, arg_required_else_help = true, after_help = AFTER_HELP)]
struct Cli {
    /// Print JSON, also for a failure
    #[arg(long, global = true)]
    json: bool,
    /// Take the endpoint, key and other variables from this file, as a whole
    #[arg(long, global = true, value_name = "FILE", help_heading = flags::HEADING)]
    env_file: Option<String>,
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "Exit codes: 0 done or passed, 1 judged and rejected, 2 could not judge.

To try it with no key:
  jev ask -q 'The customer is unhappy' --state 'Third outage this week!' --service embedded";

#[derive(Subcommand)]
enum Command {
    /// Ask typed questions about a text, some data or an image
    Ask(ask::Arguments),
    /// Ask the same questions about every row of a file
    Map(Box<map::Arguments>),
    /// Find thresholds that hold, from labelled rows
    #[command(after_help = calibrate::EXAMPLES)]
    Calibrate(Box<calibrate::Arguments>),
    /// Learn a local model from labelled rows, with no key
    #[command(after_help = learn::EXAMPLES)]
    Learn(Box<learn::Arguments>),
    /// Tell which wording, model or finished output is right more often, from labelled rows
    #[command(after_help = compare::EXAMPLES)]
    Compare(Box<compare::Arguments>),
    /// Find the skill, or the entry of a list, that fits a task
    Find(find::Arguments),
    /// Pass or reject a change, files or piped text by written rules
    Gate(gate::Arguments),
    /// Print the test files that a change may affect
    Affected(affected::Arguments),
    /// Serve the tools and the guard to a coding agent or another MCP client; see `jev mcp --help`
    #[command(disable_help_flag = true)]
    Mcp {
        // The shim starts the server itself, so this is only reached when "mcp" is not the first argument of `jev`.
        #[arg(hide = true, allow_hyphen_values = true)]
        _options: Vec<String>,
    },
    /// Show the tool calls that the guard held, or would have
    Guard {
        #[command(subcommand)]
        action: Option<guard::Action>,
    },
    /// Give Claude Code, Codex or OpenCode the tools, the skill and the guard
    #[command(after_help = setup::AFTER_HELP)]
    Setup(setup::Arguments),
    /// Show whether it is ready, with which service and key, and why
    Status {
        /// Also make one small real call
        #[arg(long)]
        test: bool,
    },
    /// Show requests, tokens and cost by day
    Usage {
        /// How many days to show
        #[arg(long, default_value_t = DEFAULT_DAYS, value_parser = clap::value_parser!(u16).range(1..))]
        days: u16,
    },
    /// Check a key, from a hidden prompt or standard input, and save it
    Login {
        #[arg(hide = true)]
        misplaced_key: Option<String>,
    },
    /// Remove saved keys: all of them, or that of --service or --base-url
    Logout,
    /// List the service's models, or download the embedded one
    Models {
        #[command(subcommand)]
        action: Option<account::ModelsAction>,
    },
}

/// Gives the exit code. `setup` holds the settings that the flags override.
pub async fn run(host: Rc<dyn Host>, mut setup: Setup, arguments: Vec<String>) -> u8 {
    let Some(terminal) = host.terminal() else { return Outcome::CouldNotJudge as u8 };
    let console = Console { terminal, json: arguments.iter().any(|argument| argument == "--json") };
    let surface = setup.surface.properties();
    let parsed = flags::add_to(Cli::command().bin_name(surface.words.command), Surface::Cli)
        .mut_subcommand("setup", setup::add_server_flags)
        .try_get_matches_from(["jev".to_owned()].into_iter().chain(arguments.iter().cloned()));
    let outcome = match parsed.and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches))) {
        Ok((mut cli, matches)) => {
            if let Command::Ask(arguments) = &mut cli.command {
                arguments.model_flag = matches.get_one("model").cloned();
            }
            flags::apply(&matches, Surface::Cli, &mut setup.settings);
            if let Some(matches) = matches.subcommand_matches("setup") {
                flags::apply(matches, mcp::SURFACE, &mut setup.settings);
            }
            setup.env_file = cli.env_file;
            let console = Console { json: cli.json, ..console };
            let command = pin!(async {
                match (Client::new(host.clone(), setup).and_then(tools::checked), cli.command) {
                    (Err(error), Command::Affected(arguments)) => {
                        Box::pin(affected::select_all(&arguments, error, &*host, None, &console)).await
                    }
                    (client, command) => dispatch(command, &client?, &console).await,
                }
            });
            match select(pin!(interruption::arrival(&*host)), command).await {
                Either::Right((outcome, _)) => outcome,
                // Whatever the command makes of the answers that it has, a script must not go on.
                Either::Left((_, command)) => {
                    console.note(&format!("\n{}", interruption::NOTICE));
                    command.await.and(Ok(Outcome::CouldNotJudge))
                }
            }
        }
        Err(help) if !help.use_stderr() => {
            terminal.print(&help.to_string());
            Ok(Outcome::Done)
        }
        Err(misuse)
            if arguments.iter().find(|word| Command::has_subcommand(word)).is_some_and(|word| word == "affected") =>
        {
            let guessed = affected::Arguments::guessed_from(&arguments);
            Box::pin(affected::select_all(&guessed, flags::misused(&misuse), &*host, None, &console)).await
        }
        Err(misuse) if console.json => Err(flags::misused(&misuse)),
        Err(misuse) => {
            console.note(&misuse.to_string());
            Ok(Outcome::CouldNotJudge)
        }
    };
    outcome.unwrap_or_else(|error| console.fail(&advice::fitted(error, surface, &*host))) as u8
}

async fn dispatch(command: Command, client: &Client, console: &Console<'_>) -> Result<Outcome> {
    match command {
        Command::Ask(arguments) => ask::run(arguments, client, console).await,
        Command::Map(arguments) => Box::pin(map::run(*arguments, client, console)).await,
        Command::Calibrate(arguments) => Box::pin(calibrate::run(*arguments, client, console)).await,
        Command::Learn(arguments) => Box::pin(learn::run(*arguments, client, console)).await,
        Command::Compare(arguments) => Box::pin(compare::run(*arguments, client, console)).await,
        Command::Find(arguments) => find::run(arguments, client, console).await,
        Command::Gate(arguments) => Box::pin(gate::run(arguments, client, console)).await,
        Command::Affected(arguments) => Box::pin(affected::run(arguments, client, console)).await,
        Command::Mcp { .. } => Err(Error::invalid_input("Start the server as `jev mcp`, with any options after that.")),
        Command::Guard { action } => guard::run(action, client, console).await,
        Command::Setup(arguments) => Box::pin(setup::run(arguments, client, console)).await,
        Command::Status { test } => account::status(test, client, console).await,
        Command::Usage { days } => Ok(console.report(&UsageReport::new(client, days).await?)),
        Command::Login { misplaced_key: Some(_) } => Err(Error::invalid_input(
            "A key on the command line stays in your shell's history, so replace that one. \
             Run this again without it, and paste the key at the prompt, or pipe it in.",
        )),
        Command::Login { misplaced_key: None } => account::login(client, console).await,
        Command::Logout => account::logout(client, console).await,
        Command::Models { action } => account::models(action, client, console).await,
    }
}
