//! Finds and runs Node, this package and an agent's command.

use std::pin::pin;

use futures_util::future::{Either, select};

use crate::client::Client;
use crate::host::{Exit, Machine, OwnFiles, Terminal};
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::limits::MIB;
use crate::protocol::text::plain;

const PATIENCE_SECONDS: f64 = 60.0;

pub(super) struct Programs<'a> {
    client: &'a Client,
    terminal: &'a dyn Terminal,
    pub machine: &'a dyn Machine,
    pub own: OwnFiles,
}

impl<'a> Programs<'a> {
    pub fn new(client: &'a Client) -> Result<Self> {
        let found = client.host.terminal().and_then(|terminal| Some((terminal, terminal.own_files()?)));
        let (terminal, own) =
            found.ok_or_else(|| Error::configuration("Only the `jev` command itself can set up a coding agent."))?;
        Ok(Self { client, terminal, machine: client.machine()?, own })
    }

    /// Each file of this name in the folders of PATH, but for those of a project or of npx, which do not last.
    pub fn on_path(&self, name: &str) -> Vec<String> {
        let machine = self.machine;
        let folders = self.client.variables.own("PATH").unwrap_or_default();
        let lasts = |folder: &&str| {
            let is_absolute = machine.resolve_path(&self.own.folder, folder) == machine.absolute(folder);
            is_absolute && !folder.replace('\\', "/").contains("node_modules/.bin")
        };
        let folders = folders.split(if machine.is_windows() { ';' } else { ':' }).filter(lasts);
        let paths = folders.map(|folder| machine.resolve_path(folder, name));
        paths.filter(|path| machine.file_info(path).is_ok_and(|info| info.is_file)).collect()
    }

    fn leads_to(&self, path: &str, real: &str) -> bool {
        self.machine.real_path(path).is_ok_and(|found| found == real)
    }

    pub fn own_command(&self) -> String {
        self.machine.resolve_path(&self.own.folder, "jev.js")
    }

    /// `own_command`, if this is the user's global installation. npm links that from a folder of PATH, and on Windows
    /// keeps it below one.
    pub fn installed(&self) -> Option<String> {
        let command = self.own_command();
        let name = if self.machine.is_windows() { "node_modules/jev-decisions/dist/jev.js" } else { "jev" };
        self.on_path(name).iter().any(|path| self.leads_to(path, &command)).then_some(command)
    }

    /// The path of this Node that is likeliest to outlive an upgrade. Homebrew's real path holds a version, and its link
    /// does not. A folder that is itself a link may last only as long as one shell, as with fnm.
    pub fn lasting_node(&self) -> String {
        let lasts = |path: &String| {
            let folder = self.machine.resolve_path(path, "..");
            self.leads_to(path, &self.own.node) && self.leads_to(&folder, &folder)
        };
        self.on_path("node").into_iter().find(lasts).unwrap_or_else(|| self.own.node.clone())
    }

    pub async fn run(&self, program: &str, arguments: &[&str], input: &str) -> Result<Exit> {
        let running = pin!(self.terminal.run(program, arguments, input, MIB));
        let program = plain(program);
        match select(running, self.client.host.sleep(PATIENCE_SECONDS * 1000.0)).await {
            Either::Left((exit, _)) => {
                exit.map_err(|fault| Error::configuration(format!("Cannot run {program}: {fault}.")))
            }
            Either::Right(_) => {
                Err(Error::new(ErrorCode::Timeout, format!("{program} did not end within {PATIENCE_SECONDS} seconds.")))
            }
        }
    }
}
