//! The files that are ours in an agent's folder. A record of their hashes tells them from anyone else's.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Agent, Programs};
use crate::client::Client;
use crate::client::fs::{Paths, files};
use crate::host::EntryKind;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::MIB;
use crate::protocol::text::plain;

/// Contents by path from our folder, in the order in which they are written.
pub(super) type Files = IndexMap<String, Vec<u8>>;

pub(super) const RECORD: &str = "jev-setup.json";
const RECORD_VERSION: u32 = 1;
/// Far more than our largest file, which is a wasm module.
pub(super) const FILE_BYTES: usize = 256 * MIB;

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Record {
    version: u32,
    /// The version of the package that was copied.
    pub copied: String,
    /// The global installation, which runs in place of the copy while it exists.
    pub installed: Option<String>,
    pub node: String,
    pub settings: Map<String, Value>,
    pub hashes: IndexMap<String, String>,
}

impl Record {
    pub fn new(programs: &Programs<'_>, settings: &Map<String, Value>, files: &Files) -> Self {
        Self {
            version: RECORD_VERSION,
            copied: crate::VERSION.to_owned(),
            installed: programs.installed(),
            node: programs.lasting_node(),
            settings: settings.clone(),
            hashes: files.iter().map(|(name, content)| (name.clone(), hash(content))).collect(),
        }
    }

    pub fn to_file(&self) -> (String, Vec<u8>) {
        json_file(RECORD, &crate::protocol::json::to_value(self))
    }
}

pub(super) fn json_file(name: &str, content: &Value) -> (String, Vec<u8>) {
    (name.to_owned(), format!("{content:#}\n").into_bytes())
}

fn hash(content: &[u8]) -> String {
    blake3::hash(content).to_hex().to_string()
}

pub(super) struct Folder<'a> {
    paths: Paths<'a>,
    pub root: String,
}

impl<'a> Folder<'a> {
    pub fn of(client: &'a Client, agent: Agent) -> Result<Self> {
        let paths = Paths::of(client)?;
        Ok(Self { root: paths.machine.resolve_path(&agent.home(client)?, agent.our_folder()), paths })
    }

    pub fn path(&self, name: &str) -> String {
        self.paths.machine.resolve_path(&self.root, name)
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.path(name);
        match self.paths.machine.file_info(&path) {
            Err(fault) if fault.is_missing() => Ok(None),
            _ => files::read_bytes(self.paths.machine, &path, FILE_BYTES).map(Some),
        }
    }

    /// `None` if this agent is not set up.
    pub fn record(&self) -> Result<Option<Record>> {
        let Some(bytes) = self.read(RECORD)? else { return Ok(None) };
        let refuse = |why: &str| Error::configuration(format!("{} {why}.", plain(&self.path(RECORD))));
        let content: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        if content["version"].as_u64().is_some_and(|version| version > RECORD_VERSION.into()) {
            return Err(refuse("was written by a later version. Upgrade jev-decisions"));
        }
        serde_json::from_value(content).map(Some).map_err(|_| refuse("is damaged. Delete its folder, and set up again"))
    }

    /// Reads what is now at the places that `record` lists or that are `wanted`, with the record last. It refuses a file
    /// that someone else wrote or changed, since that would be lost.
    pub fn read_ours(&self, record: Option<&Record>, wanted: &Files) -> Result<Files> {
        let recorded = record.map(|record| record.hashes.clone()).unwrap_or_default();
        let (mut ours, mut foreign) = (Files::new(), Vec::new());
        for name in recorded.keys().chain(wanted.keys()).collect::<BTreeSet<_>>() {
            let Some(content) = self.read(name)? else { continue };
            if wanted.get(name) == Some(&content) || recorded.get(name) == Some(&hash(&content)) {
                ours.insert(name.clone(), content);
            } else {
                foreign.push(plain(&self.path(name)).into_owned());
            }
        }
        if !foreign.is_empty() {
            return Err(Error::configuration(format!(
                "Nothing was changed, since {} was edited, or is not from `jev setup`. Move that away, and try again.",
                foreign.join(", ")
            )));
        }
        ours.extend(self.read(RECORD)?.map(|content| (RECORD.to_owned(), content)));
        Ok(ours)
    }

    /// Turns one set of files into another. A file that has become a link, as in a folder of dotfiles, is written through.
    pub fn change(&self, from: &Files, to: &Files) -> Result<()> {
        for (name, content) in to.iter().filter(|(name, content)| from.get(*name) != Some(content)) {
            self.paths.write_whole(&self.paths.output(&self.path(name))?, content)?;
        }
        for name in from.keys().filter(|name| !to.contains_key(*name)) {
            files::remove(self.paths.machine, &self.path(name))?;
        }
        self.remove_if_empty(&self.root);
        Ok(())
    }

    fn remove_if_empty(&self, folder: &str) {
        let machine = self.paths.machine;
        for (name, kind) in machine.list_folder(folder).unwrap_or_default() {
            if kind == EntryKind::Folder {
                self.remove_if_empty(&machine.resolve_path(folder, &name));
            }
        }
        // This fails for a folder that still holds something, which is to stay.
        let _ = machine.remove_folder(folder);
    }
}
