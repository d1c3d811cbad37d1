//! What a caller names by its path or, where there may be no disk, gives as JSON.

use std::cell::RefCell;
use std::rc::Rc;

use blake3::Hash;

use crate::client::Client;
use crate::client::fs::Paths;
use crate::protocol::error::Result;
use crate::protocol::text::plain;
use crate::workflows::policy::{MOST_BYTES, Policy};

const MOST_KEPT: usize = 8;

thread_local! {
    static POLICIES: Recent<Policy> = Recent::default();
}

#[derive(Clone)]
pub enum Given {
    File(String),
    Json(String),
}

impl Given {
    pub fn path(&self) -> Option<&String> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// A file is read each time, so that a change to it applies at once.
    pub fn policy(&self, client: &Client) -> Result<Rc<Policy>> {
        match self {
            Self::Json(json) => parsed_policy(json),
            Self::File(path) => parsed_policy(&Paths::of(client)?.read_text(path, MOST_BYTES)?)
                .map_err(|error| error.within(&plain(path))),
        }
    }
}

fn parsed_policy(text: &str) -> Result<Rc<Policy>> {
    let hash = blake3::hash(text.as_bytes());
    POLICIES.with(|recent| recent.get(hash).map_or_else(|| Ok(recent.keep(hash, Policy::parse(text)?)), Ok))
}

/// The last few things that were made, each by the hash of all that it was made from. A program names the same ones in
/// call after call.
pub struct Recent<T>(RefCell<Vec<(Hash, Rc<T>)>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T> Recent<T> {
    pub fn get(&self, hash: Hash) -> Option<Rc<T>> {
        self.0.borrow().iter().find(|(own, _)| *own == hash).map(|(_, made)| made.clone())
    }

    pub fn keep(&self, hash: Hash, made: T) -> Rc<T> {
        let (made, mut kept) = (Rc::new(made), self.0.borrow_mut());
        kept.insert(0, (hash, made.clone()));
        kept.truncate(MOST_KEPT);
        made
    }
}
