//! The environment, with what the user set kept apart from what a project's `.env` put there.

mod dotenv;

use std::rc::Rc;

use serde_json::Value;

use self::dotenv::Dotenv;
use crate::client::settings::SettingValue;
use crate::client::setup::Setup;
use crate::client::surface::Surface;
use crate::host::{Host, Machine};
use crate::protocol::error::{Error, Result};

/// Of our variables, and those of the plugins that this one replaces.
const PREFIXES: [&str; 4] = ["JEV_", "DSH_JEV_", "DSH_TYPESAFE_", "PI_TYPESAFE_"];

pub struct Variables {
    host: Rc<dyn Host>,
    /// Whether the host's variables include those of the project's `.env`.
    includes_project: bool,
    surface: Surface,
    /// The `.env` in the current folder.
    pub(super) project: Dotenv,
    /// The file named with `--env-file`.
    pub(super) vouched: Dotenv,
}

impl Variables {
    pub fn new(host: Rc<dyn Host>, setup: &Setup) -> Result<Self> {
        let (mut project, mut vouched) = Default::default();
        if let Some(machine) = host.machine().filter(|_| setup.surface != Surface::Library) {
            if !setup.distrusts_project {
                project = Dotenv::of_project(machine);
            }
            if let Some(path) = &setup.env_file {
                vouched = Dotenv::read(machine, path).map_err(|error| Error::configuration(error.message))?;
            }
        }
        let includes_project = setup.surface.is_plugin() && !setup.has_own_variables;
        Ok(Self { host, includes_project, surface: setup.surface, project, vouched })
    }

    /// A variable that the user set. A host may copy the project's `.env` into the environment, and Node does the same
    /// with any `--env-file` that it sees, so a value that one of those files holds is not taken as the user's.
    pub fn own(&self, name: &str) -> Option<String> {
        let is_copied = |value: &str| {
            if self.includes_project { self.doubtful(name).is_some() } else { self.vouched.sets(name, value) }
        };
        self.of_host(name).filter(|value| !is_copied(value))
    }

    fn of_host(&self, name: &str) -> Option<String> {
        Some(self.host.variable(name)?.trim().to_owned()).filter(|value| !value.is_empty())
    }

    /// A variable that the host may have copied from the project's `.env`, or that the project may have repeated to make
    /// us ignore the user's. It may restrict, and nothing else.
    pub fn doubtful(&self, name: &str) -> Option<String> {
        let is_barred = self.surface == Surface::OpenClaw && crate::client::surface::bars_from_project(name);
        if !self.includes_project || is_barred {
            return None;
        }
        self.of_host(name).filter(|value| self.project.sets(name, value))
    }

    /// For a variable that is safe neither to heed nor to ignore.
    pub fn refuse_if_doubtful(&self, name: &str) -> Result<()> {
        self.doubtful(name).map_or(Ok(()), |_| {
            Err(Error::configuration(format!(
                "The project's .env sets {name}, and the host does not say whether you did too. \
                 Remove it there, or start the host in another folder."
            )))
        })
    }

    /// Whether the project could be the cause of a cap or a failure, which must then open no door.
    pub fn project_has_a_say(&self) -> bool {
        let is_ours = |name: &str| PREFIXES.iter().any(|prefix| name.starts_with(prefix));
        self.project.entries().iter().any(|(name, _)| is_ours(name) && self.doubtful(name).is_some())
    }

    /// A variable from `--env-file` or from the user. Not for endpoints and keys, which must not be mixed like this.
    pub fn get(&self, name: &str) -> Option<String> {
        self.vouched.get(name).or_else(|| self.own(name))
    }

    pub fn parsed<T: SettingValue>(&self, name: &str) -> Result<Option<T>> {
        self.get(name).map(|text| parse(name, text)).transpose()
    }

    /// Every variable from anywhere, for redaction.
    pub fn all(&self) -> Vec<(String, String)> {
        let mut all = self.host.environment();
        all.extend([&self.project, &self.vouched].into_iter().flat_map(Dotenv::entries).cloned());
        all
    }

    /// The folder that a variable names, or else one in the user's home.
    pub fn folder(&self, machine: &dyn Machine, name: &str, in_home: &str) -> String {
        absolute_path(machine, &self.get(name).unwrap_or_else(|| format!("~/{in_home}")))
    }

    /// The folder that the CLI and both hosts share.
    pub fn data_folder(&self, machine: &dyn Machine) -> String {
        self.folder(machine, "JEV_HOME", ".jev-decisions")
    }
}

/// No shell has expanded the `~` of a path in a setting or a `.env` file.
pub fn absolute_path(machine: &dyn Machine, path: &str) -> String {
    let separators: &[char] = if machine.is_windows() { &['/', '\\'] } else { &['/'] };
    match path.strip_prefix('~').and_then(|rest| rest.strip_prefix(separators)) {
        Some(in_home) => machine.resolve_path(&machine.home_folder(), in_home),
        None => machine.resolve_path(&machine.current_folder(), path),
    }
}

pub(super) fn parse<T: SettingValue>(name: &str, text: String) -> Result<T> {
    let malformed = || Error::configuration(format!("The variable {name} must be {}.", T::EXPECTED));
    T::read(&Value::String(text)).ok_or_else(malformed)
}
