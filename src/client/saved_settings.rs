//! `dsh-settings.json`, which DSH's settings page writes. The host's own configuration overrules it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::client::fs::files;
use crate::client::route::Endpoint;
use crate::client::settings::{self, Definition, Settings, is_overruled};
use crate::client::variables::Variables;
use crate::host::Machine;
use crate::protocol::catalog;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::MIB;
use crate::protocol::message::message;

const VERSION: u64 = 1;
/// An address or a model that was meant for one service means nothing to another.
const PER_SERVICE: [&str; 2] = ["baseUrl", "model"];

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    settings: Map<String, Value>,
    /// By the id of a service that was left, the settings that it gets back when it is chosen again.
    #[serde(default)]
    set_aside: BTreeMap<String, Map<String, Value>>,
}

pub fn editable() -> impl Iterator<Item = &'static Definition> {
    settings::DEFINITIONS.iter().filter(|setting| setting.is_saved)
}

pub struct SavedSettings<'a> {
    machine: &'a dyn Machine,
    path: String,
}

impl<'a> SavedSettings<'a> {
    pub fn new(machine: &'a dyn Machine, variables: &Variables) -> Self {
        Self { machine, path: machine.resolve_path(&variables.data_folder(machine), "dsh-settings.json") }
    }

    pub fn read(&self) -> Result<Map<String, Value>> {
        Ok(self.read_file()?.settings)
    }

    /// A damaged file is an error, since it may hold a cap or the choice of a local service.
    fn read_file(&self) -> Result<File> {
        if self.machine.file_info(&self.path).is_err_and(|fault| fault.is_missing()) {
            return Ok(File::default());
        }
        let text =
            files::read_text(self.machine, &self.path, MIB).map_err(|error| Error::configuration(error.message))?;
        let stored: Value = serde_json::from_str(&text).unwrap_or_default();
        let path = &self.path;
        let problem = match (stored["version"].as_u64(), File::deserialize(&stored)) {
            (Some(VERSION), Ok(file)) => {
                return check(&file.settings).map(|()| file).map_err(|error| error.within(path));
            }
            (Some(version), _) if version > VERSION => {
                message!(
                    "saved.tooNew",
                    "The settings file {path} was written by a newer jev-decisions. Upgrade this one.",
                    path
                )
            }
            _ => message!("saved.damaged", "The settings file {path} is damaged. Mend or remove it.", path),
        };
        Err(Error::configuration(problem))
    }

    /// One setting, even of a file that is damaged, newer or has other faults. `None` if it cannot be made out.
    pub fn salvage(&self, name: &str) -> Option<Value> {
        let text = files::read_text(self.machine, &self.path, MIB).ok()?;
        let value = text.split_once(&format!("\"{name}\""))?.1.trim_start().strip_prefix(':')?;
        serde_json::Deserializer::from_str(value).into_iter().next()?.ok()
    }

    /// The host's configuration, and whatever the file may add to it.
    pub fn under(&self, config: &Map<String, Value>) -> Result<Map<String, Value>> {
        let mut merged = config.clone();
        merged.extend(self.read()?.into_iter().filter(|(name, _)| !is_overruled(config, name)));
        Ok(merged)
    }

    /// Null or an empty text removes a setting. Nothing is written unless every value is valid.
    pub fn change(&self, changes: Map<String, Value>) -> Result<()> {
        let mut file = self.read_file()?;
        file.settings.extend(changes);
        self.write(file)
    }

    /// Goes from one service to another, by their ids. Each keeps its own address and model.
    pub fn switch_service(&self, from: &str, to: &str) -> Result<()> {
        let mut file = self.read_file()?;
        let own = PER_SERVICE.iter().filter_map(|name| file.settings.shift_remove_entry(*name)).collect();
        file.set_aside.insert(from.to_owned(), own);
        file.settings.extend(file.set_aside.remove(to).unwrap_or_default());
        file.settings.insert("service".to_owned(), json!((to != catalog::custom().id).then_some(to)));
        self.write(file)
    }

    pub fn has_set_aside(&self, service: &str) -> Result<bool> {
        Ok(self.read_file()?.set_aside.contains_key(service))
    }

    fn write(&self, File { mut settings, set_aside }: File) -> Result<()> {
        check(&settings)?;
        settings.retain(|_, value| !value.is_null() && value != "");
        let Settings { service, base_url, .. } = Settings::read(&settings)?;
        Endpoint::named(service.as_deref(), base_url.as_deref())?;
        let text = format!("{:#}\n", json!({ "version": VERSION, "settings": settings, "setAside": set_aside }));
        files::write_private(self.machine, &self.path, &text)
    }
}

fn check(values: &Map<String, Value>) -> Result<()> {
    match values.keys().find(|name| editable().all(|setting| setting.name != *name)) {
        Some(name) => Err(Error::configuration(message!(
            "saved.unknown",
            "The settings page has no setting {name}.",
            name = crate::protocol::text::quoted(name)
        ))),
        None => Settings::read(values).map(drop),
    }
}
