//! `keys.json`, which `jev login` writes: each key with the endpoint that it belongs to, the latest login first.

use serde::{Deserialize, Serialize};

use super::{Endpoint, Key};
use crate::client::fs::files;
use crate::client::variables::Variables;
use crate::host::Machine;
use crate::protocol::catalog;
use crate::protocol::error::{Error, Result};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    keys: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    service: String,
    url: String,
    key: String,
}

pub struct KeyFile<'a> {
    machine: &'a dyn Machine,
    pub path: String,
}

impl<'a> KeyFile<'a> {
    pub fn new(machine: &'a dyn Machine, variables: &Variables) -> Self {
        Self { machine, path: machine.resolve_path(&variables.data_folder(machine), "keys.json") }
    }

    pub fn keys(&self) -> Result<Vec<(Endpoint, String)>> {
        let bind = |entry: Entry| {
            let service = catalog::service(&entry.service).unwrap_or(catalog::custom());
            (Endpoint { service, url: entry.url, is_assumed: false }, entry.key)
        };
        Ok(self.entries()?.into_iter().map(bind).collect())
    }

    pub fn save(&self, endpoint: &Endpoint, key: &Key) -> Result<()> {
        let mut keys = self.entries()?;
        keys.retain(|entry| entry.url != endpoint.url);
        let (service, url) = (endpoint.service.id.to_owned(), endpoint.url.clone());
        keys.insert(0, Entry { service, url, key: key.expose().to_owned() });
        self.write(keys)
    }

    /// Removes the key of one endpoint, or every key. Says whether there was any.
    pub fn forget(&self, endpoint: Option<&Endpoint>) -> Result<bool> {
        let Some(endpoint) = endpoint else { return files::remove(self.machine, &self.path) };
        let (forgotten, kept): (Vec<_>, _) = self.entries()?.into_iter().partition(|entry| entry.url == endpoint.url);
        if forgotten.is_empty() { Ok(false) } else { self.write(kept).map(|()| true) }
    }

    fn entries(&self) -> Result<Vec<Entry>> {
        let Some(text) = files::read_private(self.machine, &self.path)? else { return Ok(Vec::new()) };
        let problem = match serde_json::from_str::<Stored>(&text) {
            Ok(stored) if stored.version <= VERSION => return Ok(stored.keys),
            Ok(_) => "was written by a newer jev-decisions. Upgrade this one",
            Err(_) => "is damaged. Run `jev logout`, then `jev login`",
        };
        Err(Error::configuration(format!("The key file {} {problem}.", self.path)))
    }

    fn write(&self, keys: Vec<Entry>) -> Result<()> {
        let text = crate::protocol::json::to_string(&Stored { version: VERSION, keys });
        files::write_private(self.machine, &self.path, &text)
    }
}
