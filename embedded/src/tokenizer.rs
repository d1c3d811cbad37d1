//! Text to tokens, as a `tokenizer.json` describes. That file's truncation and padding are not applied, and a marker
//! such as `[SEP]` that is written in a text stays text.

use serde::Deserialize;
use serde_json::value::RawValue;
use tokenizers::models::wordpiece::WordPiece;
use tokenizers::{
    Model, Normalizer, NormalizerWrapper, OffsetReferential, OffsetType, PreTokenizedString, PreTokenizer,
    PreTokenizerWrapper,
};

use crate::Refusal;
use crate::unigram::Unigram;

#[derive(Deserialize)]
struct File<'a> {
    added_tokens: Vec<Marker>,
    normalizer: NormalizerWrapper,
    pre_tokenizer: PreTokenizerWrapper,
    #[serde(borrow)]
    model: &'a RawValue,
}

#[derive(Deserialize)]
struct Marker {
    id: u32,
    content: String,
}

#[derive(Deserialize)]
struct Kind {
    r#type: String,
}

enum Vocabulary {
    WordPiece(WordPiece),
    Unigram(Unigram),
}

pub struct Tokenizer {
    normalizer: NormalizerWrapper,
    pre_tokenizer: PreTokenizerWrapper,
    vocabulary: Vocabulary,
    pub(crate) start: u32,
    pub(crate) separator: u32,
    pub(crate) unknown: u32,
}

impl Tokenizer {
    /// Wasm memory never shrinks, so call this before reading the weights, which then reuse what it frees.
    pub fn new(file: Vec<u8>) -> Result<Self, Refusal> {
        Self::parse(&file).map_err(Refusal::files)
    }

    fn parse(file: &[u8]) -> tokenizers::Result<Self> {
        let File { added_tokens: markers, normalizer, pre_tokenizer, model } = serde_json::from_slice(file)?;
        let vocabulary = if serde_json::from_str::<Kind>(model.get())?.r#type == "Unigram" {
            Vocabulary::Unigram(Unigram::new(model.get(), markers.iter().map(|marker| &*marker.content))?)
        } else {
            Vocabulary::WordPiece(serde_json::from_str(model.get())?)
        };
        let id = |names: [&str; 2]| {
            let marker = markers.iter().find(|marker| names.contains(&&*marker.content));
            marker.map(|marker| marker.id).ok_or("the tokenizer lacks a marker")
        };
        let (start, separator, unknown) = (id(["[CLS]", "<s>"])?, id(["[SEP]", "</s>"])?, id(["[UNK]", "<unk>"])?);
        Ok(Self { normalizer, pre_tokenizer, vocabulary, start, separator, unknown })
    }

    /// With no markers around them.
    pub fn tokens(&self, text: &str) -> Result<Vec<u32>, Refusal> {
        let mut words = PreTokenizedString::from(text);
        words.normalize(|text| self.normalizer.normalize(text)).map_err(Refusal::files)?;
        self.pre_tokenizer.pre_tokenize(&mut words).map_err(Refusal::files)?;
        let mut tokens = Vec::new();
        for (word, ..) in words.get_splits(OffsetReferential::Normalized, OffsetType::None) {
            match &self.vocabulary {
                Vocabulary::Unigram(unigram) => tokens.extend(unigram.tokens(word)),
                Vocabulary::WordPiece(pieces) => {
                    tokens.extend(pieces.tokenize(word).map_err(Refusal::files)?.iter().map(|token| token.id));
                }
            }
        }
        Ok(tokens)
    }
}
