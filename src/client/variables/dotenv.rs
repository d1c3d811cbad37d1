//! `.env` files.

use crate::client::fs::files;
use crate::host::Machine;
use crate::protocol::encoding::decode_leniently;
use crate::protocol::error::Result;
use crate::protocol::limits::MIB;

#[derive(Default)]
pub struct Dotenv {
    entries: Vec<(String, String)>,
    /// On Windows `jev_home` and `JEV_HOME` are one variable. Names are then kept in upper case.
    ignores_case: bool,
}

impl Dotenv {
    pub fn read(machine: &dyn Machine, path: &str) -> Result<Self> {
        Ok(Self::parse(machine, &files::read_text(machine, path, MIB)?))
    }

    /// The one in the current folder. It belongs to whoever wrote the project, so one that cannot be read is no error.
    pub fn of_project(machine: &dyn Machine) -> Self {
        read_leniently(machine, &machine.absolute(".env")).map(|text| Self::parse(machine, &text)).unwrap_or_default()
    }

    fn parse(machine: &dyn Machine, text: &str) -> Self {
        let file = Self { entries: Vec::new(), ignores_case: machine.is_windows() };
        let entries =
            machine.parse_dotenv(text).into_iter().map(|(name, value)| (file.spelled(&name), value)).collect();
        Self { entries, ..file }
    }

    fn spelled(&self, name: &str) -> String {
        if self.ignores_case { name.to_uppercase() } else { name.to_owned() }
    }

    /// There can be several where case is ignored, and a host may have taken any of them.
    fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        let name = self.spelled(name);
        let named = self.entries.iter().filter(move |(known, _)| *known == name);
        named.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.values(name).next().map(str::to_owned)
    }

    pub fn sets(&self, name: &str, value: &str) -> bool {
        self.values(name).any(|known| known == value)
    }

    pub fn entries(&self) -> &[(String, String)] {
        &self.entries
    }
}

/// Reads a project's file as leniently as a host would, so that no byte in it can hide from us what the host has loaded.
pub(super) fn read_leniently(machine: &dyn Machine, path: &str) -> Option<String> {
    // A secrets manager may have put a pipe there, and reading that would block.
    machine.file_info(path).ok().filter(|info| info.is_file)?;
    Some(decode_leniently(&machine.read_file(path, usize::MAX).ok()?).into_owned())
}
