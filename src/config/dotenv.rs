//! `.env` files.

use crate::error::Result;
use crate::files;
use crate::host::Machine;
use crate::limits::MIB;

#[derive(Default)]
pub struct Dotenv(Vec<(String, String)>);

impl Dotenv {
    pub fn read(machine: &dyn Machine, path: &str) -> Result<Self> {
        Ok(Self(machine.parse_dotenv(&files::read_text(machine, path, MIB)?)))
    }

    /// The one in the current folder. It belongs to whoever wrote the project, so one that cannot be read is no error.
    /// It is read as leniently as a host would, so that no byte in it can hide from us what the host has loaded.
    pub fn of_project(machine: &dyn Machine) -> Self {
        let path = machine.resolve_path(&machine.current_folder(), ".env");
        // A secrets manager may have put a pipe there, and reading that would block.
        if !machine.file_info(&path).is_ok_and(|info| info.is_file) {
            return Self::default();
        }
        let bytes = machine.read_file(&path, usize::MAX).unwrap_or_default();
        Self(machine.parse_dotenv(&crate::text::decode_leniently(&bytes)))
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let (_, value) = self.0.iter().find(|(known, _)| known == name)?;
        Some(value.trim().to_owned()).filter(|value| !value.is_empty())
    }

    pub fn entries(&self) -> &[(String, String)] {
        &self.0
    }
}
