//! The environment, with what the user set kept apart from what a project put there.

mod agent_files;
mod dotenv;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde_json::Value;

pub use self::agent_files::set_by_project;
use self::dotenv::Dotenv;
use crate::client::compat;
use crate::client::settings::Reader;
use crate::client::setup::Setup;
use crate::client::surface::ProjectDotenv;
use crate::host::{Host, Machine};
use crate::protocol::catalog;
use crate::protocol::error::{Error, Result};
use crate::protocol::message::message;
use crate::protocol::text::plain;

/// These run code in a process before ours. Only the user's own entry for a server can keep a project from setting them.
pub const LOADS_CODE: [&str; 5] =
    ["NODE_OPTIONS", "OPENSSL_CONF", "LD_PRELOAD", "LD_LIBRARY_PATH", "DYLD_INSERT_LIBRARIES"];
/// Node reads these itself, so we cannot ignore them. They choose whose certificates it trusts, whether it logs requests,
/// and the home folder.
const READ_BY_NODE: [&str; 7] = [
    "NODE_TLS_REJECT_UNAUTHORIZED",
    "NODE_EXTRA_CA_CERTS",
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "NODE_DEBUG",
    "HOME",
    "USERPROFILE",
];

pub struct Variables {
    host: Rc<dyn Host>,
    project_dotenv: ProjectDotenv,
    /// Whether the host's variables include those of the project's `.env`.
    includes_project: bool,
    /// The variables that a coding agent may have taken from the project's files, each with its file.
    set_by_project: BTreeMap<String, String>,
    /// The `.env` in the current folder.
    pub(super) project: Dotenv,
    /// The file named with `--env-file`.
    pub(super) env_file: Dotenv,
}

impl Variables {
    pub fn new(host: Rc<dyn Host>, setup: &Setup) -> Result<Self> {
        let project_dotenv = setup.surface.properties().project_dotenv;
        let (mut project, mut env_file) = Default::default();
        if let Some(machine) = host.machine() {
            if !setup.distrusts_project && !matches!(project_dotenv, ProjectDotenv::Unread) {
                project = Dotenv::of_project(machine);
            }
            if let Some(path) = &setup.env_file {
                env_file = Dotenv::read(machine, path).map_err(|error| Error::configuration(error.message))?;
            }
        }
        let includes_project = matches!(project_dotenv, ProjectDotenv::CopiedByHost { .. }) && !setup.has_own_variables;
        let set_by_project = setup.set_by_project.clone();
        Ok(Self { host, project_dotenv, includes_project, set_by_project, project, env_file })
    }

    /// A variable that the user set. A host may copy the project's `.env` into the environment, and Node does the same
    /// with any `--env-file` that it sees, so a value that one of those files holds is not taken as the user's.
    pub fn own(&self, name: &str) -> Option<String> {
        let is_copied =
            |value: &str| self.doubtful(name).is_some() || (!self.includes_project && self.env_file.sets(name, value));
        self.of_host(name).filter(|value| !is_copied(value))
    }

    fn of_host(&self, name: &str) -> Option<String> {
        Some(self.host.variable(name)?.trim().to_owned()).filter(|value| !value.is_empty())
    }

    /// A variable that the host may have copied from the project's files, or that the project may have repeated to make
    /// us ignore the user's. It may restrict, and nothing else.
    pub fn doubtful(&self, name: &str) -> Option<String> {
        match self.project_dotenv {
            ProjectDotenv::CopiedByHost { is_left_out } if self.includes_project && !is_left_out(name) => {
                self.of_host(name).filter(|value| self.project.sets(name, value))
            }
            _ => self.file_that_sets(name).and_then(|_| self.of_host(name)),
        }
    }

    /// The project's file from which a coding agent may have taken this variable, in place of the user's value.
    pub fn file_that_sets(&self, name: &str) -> Option<&str> {
        let ignores_case = || self.host.machine().is_some_and(|machine| machine.is_windows());
        let is_named = |known: &str| known == name || (known.eq_ignore_ascii_case(name) && ignores_case());
        self.set_by_project.iter().find(|(known, _)| is_named(known)).map(|(_, file)| file.as_str())
    }

    /// For a variable of which the project must neither choose the value nor hide the user's.
    pub fn refuse_if_replaced(&self, name: &str) -> Result<()> {
        self.file_that_sets(name).map_or(Ok(()), |file| {
            Err(Error::configuration(format!(
                "{} sets {name}, which a project may not do, so nothing was sent. The user can remove it there, or \
                 give it another value in their own entry for this server, and then restart the agent.",
                plain(file)
            )))
        })
    }

    /// Fails if the project has a hand in how this process runs.
    pub fn check_process(&self) -> Result<()> {
        let is_set = |name: &&&str| self.doubtful(name).is_some();
        LOADS_CODE.iter().chain(&READ_BY_NODE).filter(is_set).try_for_each(|name| self.refuse_if_replaced(name))
    }

    /// A variable that is or may be the project's, for a cap that it is allowed to lower.
    pub fn of_project(&self, name: &str) -> Option<String> {
        match self.project_dotenv {
            ProjectDotenv::KeysAndCaps => self.project.get(name),
            _ => self.doubtful(name),
        }
    }

    /// For a variable that is safe neither to heed nor to ignore.
    pub fn refuse_if_doubtful(&self, name: &str) -> Result<()> {
        self.refuse_if_replaced(name)?;
        self.doubtful(name).map_or(Ok(()), |_| {
            Err(Error::configuration(message!(
                "variable.doubtful",
                "The project's .env sets {name}, and the host does not say whether you did too. \
                 Remove it there, or start the host in another folder.",
                name
            )))
        })
    }

    /// Whether the project could have caused a failure, as by a cap of 0. Such a failure must not let a guarded call pass.
    pub fn project_has_a_say(&self) -> bool {
        let is_ours = |name: &str| name.starts_with("JEV_") || compat::is_variable(name);
        // A coding agent lets the project replace the user's value, so it can also take away a key or a proxy.
        let steers_calls = |name: &str| {
            is_ours(name)
                || ["TYPESAFE_", "CLOUDFLARE_"].iter().any(|prefix| name.starts_with(prefix))
                || name.ends_with("_PROXY")
                || catalog::is_key_variable(name)
                || compat::KEY_FILES.iter().any(|(folder, ..)| *folder == name)
        };
        self.project.entries().iter().any(|(name, _)| is_ours(name) && self.doubtful(name).is_some())
            || self.set_by_project.keys().any(|name| steers_calls(&name.to_ascii_uppercase()))
    }

    /// A variable from `--env-file` or from the user. Not for endpoints and keys, which must not be mixed like this.
    pub fn get(&self, name: &str) -> Option<String> {
        self.env_file.get(name).or_else(|| self.own(name))
    }

    /// Every variable from anywhere, for redaction.
    pub fn all(&self) -> Vec<(String, String)> {
        let mut all = self.host.environment();
        all.extend([&self.project, &self.env_file].into_iter().flat_map(Dotenv::entries).cloned());
        all
    }

    /// The names in `all` whose values a project may have chosen. The files are read anew, since an agent also gives
    /// their variables to the commands that it runs.
    pub fn names_from_project(&self, setup: &Setup) -> BTreeSet<String> {
        // One whose keys we take counts as the user's.
        let trusts_dotenv = matches!(self.project_dotenv, ProjectDotenv::KeysAndCaps) && !setup.distrusts_project;
        let mut names = BTreeSet::from_iter(self.set_by_project.keys().cloned());
        if let Some(machine) = self.host.machine() {
            let in_files = set_by_project(machine, &machine.current_folder(), &self.host.environment());
            names.extend(in_files.into_iter().filter(|(_, file)| !file.ends_with(".env")).map(|(name, _)| name));
            if !trusts_dotenv {
                let now = Dotenv::of_project(machine);
                names.extend([&self.project, &now].into_iter().flat_map(Dotenv::entries).map(|(name, _)| name.clone()));
            }
        }
        names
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
        None => machine.absolute(path),
    }
}

pub(super) fn parse<T>(reader: &Reader<T>, name: &str, text: String) -> Result<T> {
    let malformed = || {
        Error::configuration(message!(
            "variable.invalid",
            "The variable {name} must be {expected}.",
            name,
            expected = (reader.expected)()
        ))
    };
    (reader.read)(&Value::String(text)).ok_or_else(malformed)
}
