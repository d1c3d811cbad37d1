//! Ranks entries by how near a sentence encoder puts them to a query, joined with the words that they share with it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use blake3::Hash;
use futures_util::TryStreamExt;

use super::lexical::Index;
use crate::client::Client;
use crate::client::encoder::{self, encode, similarity};
use crate::client::outbound::{self, Call, Deadline};
use crate::host::Entry;
use crate::protocol::catalog::{self, Encoder};
use crate::protocol::error::Result;

/// Encoding this many takes several seconds. A longer roster is narrowed by shared words first.
const MOST_ENCODED: usize = 1_000;
/// Shared words add at most this much to a similarity, and half of it at a BM25 score of `HALFWAY_SCORE`. Both were
/// chosen on MetaTool's tuning half.
const MOST_FOR_WORDS: f64 = 0.2;
const HALFWAY_SCORE: f64 = 10.0;
/// They take 1.5 KB each.
const MOST_REMEMBERED: usize = 4 * MOST_ENCODED;

thread_local! {
    /// A host's roster seldom changes, so after its first search only the query is encoded. No query is kept.
    static ENTRY_VECTORS: RefCell<HashMap<Hash, Rc<[f32]>>> = RefCell::default();
}

pub(super) struct Near {
    /// In the roster.
    pub position: usize,
    pub similarity: f64,
}

pub(super) struct Comparison<'a> {
    query: &'a str,
    /// Each entry's position, and what its shared words add.
    shortlist: Vec<(usize, f64)>,
    texts: Vec<String>,
    pub encoder: &'static Encoder,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(roster: &[Entry], query: &'a str) -> Self {
        let scores = Index::of_entries(roster).scores(query);
        let bonus = |score: f64| MOST_FOR_WORDS * score / (score + HALFWAY_SCORE);
        let mut shortlist: Vec<_> = scores.into_iter().map(bonus).enumerate().collect();
        shortlist.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        shortlist.truncate(MOST_ENCODED);
        let texts: Vec<_> = shortlist.iter().map(|&(position, _)| as_prose(&roster[position])).collect();
        let is_multilingual =
            !encoder::is_english(query) || encoder::needed_for(texts.iter().map(String::as_str)).multilingual;
        Self { query, shortlist, texts, encoder: catalog::encoder_for(is_multilingual) }
    }

    /// Best first.
    pub(super) async fn rank(&self, client: &Client, call: &Call) -> Result<Vec<Near>> {
        outbound::get_ready(client, self.encoder.name).await?;
        let deadline = Deadline::new(client, Some(client.route().await?), call);
        let similarities = deadline.bound(self.similarities(client)).await.map_err(|error| client.fitted(error))?;
        let join = |(&(position, bonus), similarity)| (Near { position, similarity }, similarity + bonus);
        let mut ranked: Vec<(Near, f64)> = self.shortlist.iter().zip(similarities).map(join).collect();
        ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        Ok(ranked.into_iter().map(|(near, _)| near).collect())
    }

    /// Each vector is remembered as it arrives, so a search that runs out of time still helps the next.
    async fn similarities(&self, client: &Client) -> Result<Vec<f64>> {
        let key =
            |text: &str| blake3::Hasher::new().update(self.encoder.name.as_bytes()).update(text.as_bytes()).finalize();
        let recall = |text: &String| ENTRY_VECTORS.with_borrow(|vectors| vectors.get(&key(text)).cloned());
        let mut vectors: Vec<_> = self.texts.iter().map(recall).collect();
        let missing: Vec<_> = (0..vectors.len()).filter(|&at| vectors[at].is_none()).collect();
        let texts = missing.iter().map(|&at| &*self.texts[at]).chain([self.query]);
        let mut encoded = encode(client, self.encoder, texts).await?;
        let (mut missing, mut query) = (missing.iter(), Vec::new());
        while let Some(vector) = encoded.try_next().await? {
            match missing.next() {
                Some(&at) => vectors[at] = Some(remember(key(&self.texts[at]), vector.into())),
                None => query = vector,
            }
        }
        Ok(vectors.iter().flatten().map(|vector| similarity(vector, &query).into()).collect())
    }
}

fn remember(key: Hash, vector: Rc<[f32]>) -> Rc<[f32]> {
    ENTRY_VECTORS.with_borrow_mut(|vectors| {
        if vectors.len() == MOST_REMEMBERED {
            vectors.clear();
        }
        vectors.insert(key, vector.clone());
    });
    vector
}

/// With a name such as `PDFReader` or `fill_forms` spelled as words.
fn as_prose(Entry { name, description, .. }: &Entry) -> String {
    let letters: Vec<_> = name.chars().collect();
    let mut words = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let ends_capitals =
            || letters[at - 1].is_uppercase() && letters.get(at + 1).is_some_and(|next| next.is_lowercase());
        if at > 0 && letter.is_uppercase() && (letters[at - 1].is_lowercase() || ends_capitals()) {
            words.push(' ');
        }
        words.push(if matches!(letter, '_' | '-') { ' ' } else { letter });
    }
    format!("{words}: {description}")
}
