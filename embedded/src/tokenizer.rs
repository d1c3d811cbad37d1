//! Text to tokens, as a `tokenizer.json` describes. That file's truncation and padding are not applied, and a marker
//! such as `[SEP]` that is written in a text stays text.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokenizers::EncodeOptions;
use tokenizers::piece_normalizers::WhitespaceMatch;
use tokenizers::pipeline::{Normalize, PieceNormalizer};

use crate::Refusal;
use crate::unigram::Unigram;

/// The library loads no tokenizer without a model.
const BLANK_MODEL: &str = r#"{"type": "WordPiece", "vocab": {"?": 0}, "unk_token": "?",
    "continuing_subword_prefix": "", "max_input_chars_per_word": null}"#;

/// Written out again, it is the part of the file that the library is to follow.
#[derive(Deserialize, Serialize)]
struct File<'a> {
    #[serde(rename = "added_tokens", skip_serializing)]
    markers: Vec<Marker>,
    #[serde(borrow)]
    normalizer: &'a RawValue,
    pre_tokenizer: &'a RawValue,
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

pub struct Tokenizer {
    library: tokenizers::Tokenizer,
    /// Where there is one, the library only normalises the text, and was given no real vocabulary.
    unigram: Option<Unigram>,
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
        let mut file: File<'_> = serde_json::from_slice(file)?;
        let mut unigram = None;
        if serde_json::from_str::<Kind>(file.model.get())?.r#type == "Unigram" {
            unigram = Some(Unigram::new(file.model.get(), file.markers.iter().map(|marker| &*marker.content))?);
            file.model = serde_json::from_str(BLANK_MODEL)?;
        }
        let library = tokenizers::from_str(&serde_json::to_string(&file)?)?;

        let id = |names: [&str; 2]| {
            let marker = file.markers.iter().find(|marker| names.contains(&&*marker.content));
            marker.map(|marker| marker.id).ok_or("the tokenizer lacks a marker")
        };
        let (start, separator, unknown) = (id(["[CLS]", "<s>"])?, id(["[SEP]", "</s>"])?, id(["[UNK]", "<unk>"])?);
        Ok(Self { library, unigram, start, separator, unknown })
    }

    /// With no markers around them.
    pub fn tokens(&self, text: &str) -> Result<Vec<u32>, Refusal> {
        match &self.unigram {
            Some(unigram) => self.unigram_tokens(unigram, text),
            None => self.library_tokens(text),
        }
        .map_err(Refusal::files)
    }

    fn library_tokens(&self, text: &str) -> tokenizers::Result<Vec<u32>> {
        let mut tokens = Vec::new();
        self.library.encode_into(text, &EncodeOptions::no_specials(), &mut tokens)?;
        Ok(tokens.into_iter().map(u32::from).collect())
    }

    fn unigram_tokens(&self, unigram: &Unigram, text: &str) -> tokenizers::Result<Vec<u32>> {
        let Some(PieceNormalizer::Metaspace(spacing)) = self.library.get_piece_normalizer() else {
            return Err("the tokenizer has no sign for the start of a word".into());
        };
        let mut text = text.to_owned();
        for normalizer in self.library.get_normalizers() {
            text = normalizer.normalize(&text).map(Cow::into_owned)?;
        }
        let drops_spaces = spacing.whitespace_match() == WhitespaceMatch::AnyUnicode;
        let stretches = text.split(|character: char| drops_spaces && character.is_whitespace());
        let (sign, mut tokens) = (spacing.delimiter(), Vec::new());
        for stretch in stretches.filter(|stretch| !stretch.is_empty()) {
            for word in stretch.strip_prefix([' ', sign]).unwrap_or(stretch).split([' ', sign]) {
                tokens.extend(unigram.tokens(&format!("{sign}{word}")));
            }
        }
        Ok(tokens)
    }
}
