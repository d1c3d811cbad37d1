//! What a run has paid for, written as each answer arrives, and the labels that people gave. It holds hashes, numbers,
//! labels and our own messages, and never a row. An answer is found by the hash of what was asked, so rows may move,
//! change or repeat between runs.

use std::collections::BTreeMap;
use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::client::event_loop::Yielder;
use crate::client::fs::files::cannot;
use crate::client::fs::{MemoryFile, PIECE_BYTES};
use crate::host::File;
use crate::protocol::answer::{Answer, Decision};
use crate::protocol::error::{Error, Result};
use crate::protocol::json;
use crate::protocol::limits::BODY_BYTES;
use crate::protocol::text::plain;
use crate::workflows::learned::Judgement;
use crate::workflows::policy::Policy;

const HEADER: &[u8] = b"{\"jevJournal\":1}\n";

/// 96 bits, which keeps a million rows' index near 30 MB and the chance of a collision among them below 1e-16.
pub type Key = [u8; 12];

/// `job` is a hash of all else that decides the answer.
pub fn key_of(job: &str, state: &str) -> Key {
    let mut key = Key::default();
    blake3::Hasher::new().update(job.as_bytes()).update(state.as_bytes()).finalize_xof().fill(&mut key);
    key
}

/// How far one distinct row has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// This and `Failed` hold the offset of the entry in the journal.
    Answered(u32),
    Failed(u32),
    Wanted {
        has_failed: bool,
    },
    Sent,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Entry {
    /// The key, the model and the answers.
    Answered(String, String, Vec<Answer>),
    /// The same from a learned model, and whether the text was familiar to it.
    Learned(String, String, Answer, bool),
    Failed(String, Error),
    /// The fields of `Written`.
    Wrote(String, String, String),
    Labelled(Labelled),
}

impl Entry {
    fn read(line: &[u8]) -> Option<Self> {
        serde_json::from_str(str::from_utf8(line).ok()?).ok()
    }
}

/// An output of an earlier run, as hashes.
#[derive(PartialEq)]
pub struct Written {
    pub content: String,
    pub job: String,
    pub input: String,
}

/// A person's label, which holds until a later one for the same row and question.
#[derive(Serialize, Deserialize)]
pub struct Labelled {
    pub row: String,
    pub question: String,
    pub wording: String,
    pub label: String,
}

pub struct Answers {
    pub model: String,
    pub answers: Vec<Answer>,
    pub by: Answerer,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answerer {
    Service,
    Learned { is_familiar: bool },
}

pub struct Journal {
    file: Rc<dyn File>,
    path: String,
    length: u64,
    /// Goes before the next entry: the header of a new journal, or the end of a line that a crash cut short.
    prefix: &'static [u8],
    pub slots: BTreeMap<Key, Slot>,
    pub written: Vec<Written>,
    pub labels: Vec<Labelled>,
}

impl Journal {
    pub fn in_memory() -> Self {
        Self::empty(MemoryFile::holding(Vec::new()), "the journal")
    }

    fn empty(file: Rc<dyn File>, path: &str) -> Self {
        let (slots, written, labels) = Default::default();
        Self { file, path: path.to_owned(), length: 0, prefix: HEADER, slots, written, labels }
    }

    /// Answers that the policy would be applied to count as missing if another model gave them.
    pub async fn load(file: Rc<dyn File>, path: &str, policy: Option<&Policy>, yielder: &Yielder<'_>) -> Result<Self> {
        let mut journal = Self::empty(file, path);
        let mut unread = Vec::new();
        while journal.read_more(journal.length + unread.len() as u64, PIECE_BYTES, &mut unread)? {
            if journal.length == 0 && !unread.starts_with(HEADER) || unread.len() > BODY_BYTES {
                return Err(Error::invalid_input(format!(
                    "{} is not a journal that this version of jev-decisions can read. Remove it, or choose another output.",
                    plain(path)
                )));
            }
            let whole = memchr::memrchr(b'\n', &unread).map_or(0, |last| last + 1);
            for line in unread[..whole].split_inclusive(|&byte| byte == b'\n') {
                // A damaged line is passed over, so its row is asked again.
                if let Some(entry) = Entry::read(line) {
                    journal.index(entry, policy)?;
                }
                journal.length += line.len() as u64;
            }
            unread.drain(..whole);
            journal.prefix = if unread.is_empty() { b"" } else { b"\n" };
            yielder.if_due().await;
        }
        journal.length += unread.len() as u64;
        Ok(journal)
    }

    /// Notes an entry that starts at `self.length`.
    fn index(&mut self, entry: Entry, policy: Option<&Policy>) -> Result<()> {
        let full = |_| Error::too_large(format!("{} has reached 4 GiB. Split the input.", plain(&self.path)));
        let offset = u32::try_from(self.length).map_err(full)?;
        let (key, slot) = match entry {
            Entry::Answered(_, model, _) if policy.is_some_and(|own| own.learned.is_none() && own.model != model) => {
                return Ok(());
            }
            Entry::Learned(_, model, ..) if policy.is_some_and(|own| own.model != model) => return Ok(()),
            Entry::Answered(key, ..) | Entry::Learned(key, ..) => (key, Slot::Answered(offset)),
            Entry::Failed(key, _) => (key, Slot::Failed(offset)),
            Entry::Labelled(label) => {
                self.labels.push(label);
                return Ok(());
            }
            Entry::Wrote(content, job, input) => {
                self.written.push(Written { content, job, input });
                return Ok(());
            }
        };
        if let Some(key) = STANDARD_NO_PAD.decode(key).ok().and_then(|bytes| Key::try_from(bytes).ok()) {
            self.slots.insert(key, slot);
        }
        Ok(())
    }

    fn append(&mut self, entry: Entry) -> Result<()> {
        let line = json::to_string(&entry);
        let bytes = [self.prefix, line.as_bytes(), b"\n"].concat();
        self.file.append(&bytes).map_err(|fault| cannot("write", &self.path, &fault))?;
        self.length += std::mem::take(&mut self.prefix).len() as u64;
        self.index(entry, None)?;
        self.length += line.len() as u64 + 1;
        Ok(())
    }

    /// Marks a row as one to ask. False if it has an answer, or is marked already.
    pub fn want(&mut self, key: Key) -> bool {
        let before = self.slots.get(&key).copied();
        let is_new = matches!(before, Some(Slot::Failed(_)) | None);
        if is_new {
            self.slots.insert(key, Slot::Wanted { has_failed: before.is_some() });
        }
        is_new
    }

    pub fn record(&mut self, key: Key, outcome: Result<Decision>) -> Result<()> {
        let key = STANDARD_NO_PAD.encode(key);
        self.append(match outcome {
            Ok(Decision { model, answers, .. }) => Entry::Answered(key, model, answers),
            Err(error) => Entry::Failed(key, error),
        })
    }

    pub fn record_learned(
        &mut self,
        key: Key,
        model: &str,
        Judgement { answer, is_familiar }: Judgement,
    ) -> Result<()> {
        self.append(Entry::Learned(STANDARD_NO_PAD.encode(key), model.to_owned(), answer, is_familiar))
    }

    pub fn record_labels(&mut self, labels: Vec<Labelled>) -> Result<()> {
        if labels.is_empty() {
            return Ok(());
        }
        labels.into_iter().try_for_each(|label| self.append(Entry::Labelled(label)))?;
        self.sync()
    }

    /// Call it before the output takes its place, so that a crash cannot leave one that we would not recognise.
    pub fn record_output(&mut self, written: Written) -> Result<()> {
        if !self.written.contains(&written) {
            self.append(Entry::Wrote(written.content, written.job, written.input))?;
        }
        self.sync()
    }

    pub fn sync(&self) -> Result<()> {
        self.file.sync().map_err(|fault| cannot("write", &self.path, &fault))
    }

    /// `None` if it has not been asked.
    pub fn outcome(&self, key: Key) -> Result<Option<Result<Answers>>> {
        let Some(&(Slot::Answered(offset) | Slot::Failed(offset))) = self.slots.get(&key) else { return Ok(None) };
        let mut bytes = Vec::new();
        while !bytes.contains(&b'\n')
            && self.read_more(u64::from(offset) + bytes.len() as u64, 256 + bytes.len(), &mut bytes)?
        {}
        let line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let key = STANDARD_NO_PAD.encode(key);
        match Entry::read(line) {
            Some(Entry::Answered(own, model, answers)) if own == key => {
                Ok(Some(Ok(Answers { model, answers, by: Answerer::Service })))
            }
            Some(Entry::Learned(own, model, answer, is_familiar)) if own == key => {
                Ok(Some(Ok(Answers { model, answers: vec![answer], by: Answerer::Learned { is_familiar } })))
            }
            Some(Entry::Failed(own, error)) if own == key => Ok(Some(Err(error))),
            _ => Err(Error::invalid_input(format!("{} was changed during the run. Run it again.", plain(&self.path)))),
        }
    }

    fn read_more(&self, offset: u64, most: usize, into: &mut Vec<u8>) -> Result<bool> {
        let held = into.len();
        into.resize(held + most, 0);
        let count = self.file.read_at(offset, &mut into[held..]).map_err(|fault| cannot("read", &self.path, &fault))?;
        into.truncate(held + count);
        Ok(count > 0)
    }
}
