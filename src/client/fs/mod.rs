//! The files of a job: finding them, keeping to a workspace, and replacing them safely.

pub(crate) mod files;
mod gitignore;
pub mod glob;
pub(crate) mod input;
mod lock;
mod memory;
mod patterns;
mod replacement;
mod skipped;
mod walk;
pub(crate) mod workbook;

use std::rc::Rc;

use self::files::{cannot, outside};
pub use self::lock::Lock;
pub use self::memory::MemoryFile;
pub use self::patterns::Patterns;
pub use self::replacement::Replacement;
pub use self::skipped::Skipped;
pub use self::walk::Walk;
use crate::client::Client;
use crate::host::{File, Machine, OpenMode};
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::MIB;
use crate::protocol::text::plain;

/// What is read from a pipe is held in memory, since a job reads its input more than once.
pub const PIPED_BYTES: usize = 256 * MIB;
pub const PIECE_BYTES: usize = 1 << 16;
/// Starts the extension of every file that is kept beside an output.
pub const COMPANION_MARK: &str = ".jev-";

/// Turns the paths that a caller gives into real ones.
pub struct Paths<'a> {
    pub machine: &'a dyn Machine,
    /// The real path of the folder to which they are confined, if they are. Neither host enforces that for a plugin.
    workspace: Option<String>,
    /// Where relative paths start. It may lie outside the workspace.
    working_folder: String,
}

impl<'a> Paths<'a> {
    /// Inside a host they are confined to the agent's workspace. A person at a terminal, or a program, may name any.
    pub fn of(client: &'a Client) -> Result<Self> {
        if client.surface().confines_files && client.host.terminal().is_none() {
            return Self::in_workspace(client);
        }
        let machine = client.machine()?;
        Ok(Self { machine, workspace: None, working_folder: machine.current_folder() })
    }

    pub fn in_workspace(client: &'a Client) -> Result<Self> {
        let machine = client.machine()?;
        let folder = client.setup.workspace.as_deref();
        let advice = if client.surface().is_plugin { "" } else { " Start the server with --workspace." };
        let missing = || Error::invalid_input(format!("This agent has no workspace, so it cannot name files.{advice}"));
        let folder = folder.ok_or_else(missing)?;
        let root = machine.real_path(folder).map_err(|fault| cannot("open the workspace", folder, &fault))?;
        let working_folder = client.setup.working_folder.as_ref().unwrap_or(&root);
        let working_folder = machine.real_path(working_folder).unwrap_or_else(|_| working_folder.clone());
        Ok(Self { machine, workspace: Some(root), working_folder })
    }

    /// The path that the caller means, which is not yet known to be allowed.
    fn absolute(&self, path: &str) -> String {
        self.machine.resolve_path(&self.working_folder, path)
    }

    fn allows(&self, absolute: &str) -> bool {
        self.workspace.as_ref().is_none_or(|root| self.machine.below(root, absolute).is_some())
    }

    /// The real path of something to read. In a workspace that must be a regular file.
    pub fn input(&self, path: &str) -> Result<String> {
        let named = self.absolute(path);
        match self.machine.real_path(&named) {
            // A pipe has no real path.
            real if self.workspace.is_none() => Ok(real.unwrap_or_else(|_| path.to_owned())),
            Ok(real) if self.allows(&real) => match self.machine.file_info(&real) {
                Ok(info) if info.is_file => Ok(real),
                _ => Err(Error::invalid_input(format!("{} is not a file.", plain(path)))),
            },
            Err(fault) if self.allows(&named) => Err(cannot("read", path, &fault)),
            _ => Err(outside(path)),
        }
    }

    pub fn read_text(&self, path: &str, max_bytes: usize) -> Result<String> {
        files::read_text(self.machine, &self.input(path)?, max_bytes)
    }

    pub fn open_input(&self, path: &str) -> Result<Rc<dyn File>> {
        let real = self.input(path)?;
        match self.machine.file_info(&real) {
            Ok(info) if !info.is_file => Ok(MemoryFile::holding(files::read_bytes(self.machine, &real, PIPED_BYTES)?)),
            _ => self.machine.open(&real, OpenMode::Read).map_err(|fault| cannot("read", path, &fault)),
        }
    }

    /// The real path of a file to write, which need not exist, nor its folder.
    pub fn output(&self, path: &str) -> Result<String> {
        let named = self.absolute(path);
        let real = self.with_links_resolved(&named);
        if !self.allows(&real) {
            return Err(outside(path));
        }
        if self.may_be_settings(&real) {
            return Err(Error::invalid_input(format!(
                "{} is hidden or holds an agent's settings, so it is not written. Name another file.",
                plain(path)
            )));
        }
        if path.ends_with(['/', '\\']) || self.machine.file_info(&named).is_ok_and(|info| !info.is_file) {
            return Err(Error::invalid_input(format!("{} is a folder or a device. Name a file.", plain(path))));
        }
        Ok(real)
    }

    /// An agent's own tools must ask before they write to `.git`, `.claude` or `.mcp.json`, from where programs are run.
    /// Ours must not be a way around that.
    fn may_be_settings(&self, real: &str) -> bool {
        let Some(root) = &self.workspace else { return false };
        let inside = self.machine.below(&self.working_folder, real).or_else(|| self.machine.below(root, real));
        let is_settings = |name: &str| glob::is_hidden(name) || name.to_ascii_lowercase().starts_with("opencode.json");
        inside.is_some_and(|inside| inside.split('/').any(is_settings))
    }

    /// Resolves the links in as much of an absolute path as exists.
    fn with_links_resolved(&self, named: &str) -> String {
        let resolved = self.machine.ancestors(named).iter().find_map(|folder| self.machine.real_up_to(folder, named));
        resolved.unwrap_or_else(|| named.to_owned())
    }

    fn folder_of(&self, real: &str) -> String {
        self.machine.resolve_path(real, "..")
    }

    /// Opens a path that `output` gave, or a companion of one.
    pub fn open_output(&self, real: &str, mode: OpenMode) -> Result<Rc<dyn File>> {
        let folder = self.machine.make_folder(&self.folder_of(real));
        folder.and_then(|()| self.machine.open(real, mode)).map_err(|fault| cannot("write", real, &fault))
    }

    /// Whether there is something at this real path that writing there would destroy.
    pub fn holds_data(&self, real: &str) -> bool {
        self.machine.file_info(real).is_ok_and(|info| info.bytes > 0.0)
    }
}

/// Whether this is the name of a file that is kept beside an output.
fn is_companion(name: &str) -> bool {
    let kind = name.rsplit_once(COMPANION_MARK).map(|(_, kind)| kind);
    kind.is_some_and(|kind| {
        matches!(kind, "journal" | "part") || kind.starts_with("lock-") || kind.starts_with("edited-")
    })
}

/// In lower case, and empty if there is none.
pub fn extension(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase()
}
