//! Stands in for the sentence encoders. Texts are as near as the share of words that they have in common.

use std::cell::{Cell, RefCell};

use jev_decisions::host::Fault;
use jev_decisions::protocol::catalog;

#[derive(Default)]
pub struct FakeEncoder {
    /// Each batch that was asked for, after the name of its encoder.
    pub batches: RefCell<Vec<(&'static str, Vec<String>)>>,
    pub is_broken: Cell<bool>,
    /// A word, and another that is to mean the same.
    pub synonyms: RefCell<Vec<(&'static str, &'static str)>>,
}

impl FakeEncoder {
    /// Every text so far, in order.
    pub fn texts(&self) -> Vec<String> {
        self.batches.borrow().iter().flat_map(|(_, texts)| texts.clone()).collect()
    }

    pub(super) fn encode(&self, folder: &str, texts: &[&str]) -> Result<Vec<f32>, Fault> {
        let encoder = folder.split('/').find_map(catalog::encoder).expect("the folder is an encoder's");
        self.batches.borrow_mut().push((encoder.name, texts.iter().map(|&text| text.to_owned()).collect()));
        if self.is_broken.get() {
            return Err(Fault::new("ENOMEM"));
        }
        Ok(texts.iter().flat_map(|text| self.vector(text, encoder.width)).collect())
    }

    /// The sum of a fixed random direction for each word. A text with no words counts as one empty word.
    fn vector(&self, text: &str, width: usize) -> Vec<f32> {
        let text = text.to_lowercase();
        let mut words: Vec<_> =
            text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        words.resize(words.len().max(1), "");
        let (mut vector, mut noise) = (vec![0.0; width], vec![0; width]);
        for word in words {
            let word = self.synonyms.borrow().iter().find(|(one, _)| *one == word).map_or(word, |(_, other)| other);
            blake3::Hasher::new().update(word.as_bytes()).finalize_xof().fill(&mut noise);
            vector.iter_mut().zip(&noise).for_each(|(value, &byte)| *value += f32::from(byte) - 127.5);
        }
        vector
    }
}
