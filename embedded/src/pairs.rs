//! Turns a request into the token sequences that the network reads, or refuses it. Nothing is ever cut.

use std::collections::HashSet;

use crate::hypotheses::{Premise, evidence};
use crate::request::{Kind, Request, text};
use crate::script::unreadable_script;
use crate::tokenizer::Tokenizer;
use crate::{Place, Refusal};

/// Room for a 255-option choice on a full window. That much takes minutes.
const MAX_REQUEST_TOKENS: usize = 300_000;
/// Far above any real text's bytes per token. It spares tokenizing megabytes only to refuse them.
const MAX_BYTES_PER_TOKEN: usize = 64;

pub(crate) struct Reader {
    tokenizer: Tokenizer,
    window: usize,
    /// A state that says nothing.
    blank: Vec<u32>,
}

impl Reader {
    pub(crate) fn new(tokenizer: Tokenizer, window: usize) -> Result<Self, Refusal> {
        Ok(Self { blank: tokenizer.tokens("N/A")?, tokenizer, window })
    }

    pub(crate) fn plan(&self, request: &Request) -> Result<Vec<Vec<u32>>, Refusal> {
        let state = text(&request.state);
        self.check(&state, &Place::State)?;
        let state = self.tokens(&state, &Place::State)?;
        let (mut pairs, mut total) = (Vec::new(), 0);
        for (id, question) in &request.questions {
            let place = Place::Question(id.clone());
            // The parts are checked alone, since the English words around them would dilute another script.
            question.parts().try_for_each(|part| self.check(&part, &place))?;
            if let Kind::Score { criteria } = &question.kind
                && !criteria.iter().all(|level| text(level).contains(char::is_alphabetic))
            {
                return Err(Refusal::WordlessLevel(id.clone()));
            }
            let mut seen = HashSet::new();
            for evidence in evidence(question) {
                let first = pairs.len();
                for term in &evidence.terms {
                    let premise = match term.premise {
                        Premise::State => &state,
                        Premise::Blank => &self.blank,
                    };
                    let pair = self.join(premise, &self.tokens(&term.hypothesis, &place)?);
                    if pair.len() > self.window {
                        return Err(Refusal::BeyondWindow { id: id.clone(), tokens: pair.len(), window: self.window });
                    }
                    total += pair.len();
                    if total > MAX_REQUEST_TOKENS {
                        return Err(Refusal::TooMuchWork(MAX_REQUEST_TOKENS));
                    }
                    pairs.push(pair);
                }
                if evidence.terms.is_empty() {
                    return Err(Refusal::Unreadable(place));
                }
                if !seen.insert(pairs[first..].concat()) {
                    return Err(Refusal::SameCriteria(id.clone()));
                }
            }
        }
        Ok(pairs)
    }

    pub(crate) fn pair(&self, premise: &str, hypothesis: &str) -> Result<Vec<u32>, Refusal> {
        Ok(self.join(&self.tokens(premise, &Place::State)?, &self.tokens(hypothesis, &Place::State)?))
    }

    pub(crate) fn has_blank_state(&self, pair: &[u32]) -> bool {
        let premise = pair.split(|&token| token == self.tokenizer.separator).next();
        premise.and_then(|premise| premise.get(1..)) == Some(&self.blank)
    }

    fn check(&self, text: &str, place: &Place) -> Result<(), Refusal> {
        if text.len() > self.window * MAX_BYTES_PER_TOKEN {
            return Err(Refusal::FarBeyondWindow(place.clone()));
        }
        unreadable_script(text).map_or(Ok(()), |script| Err(Refusal::Script { place: place.clone(), script }))
    }

    fn tokens(&self, text: &str, place: &Place) -> Result<Vec<u32>, Refusal> {
        let tokens = self.tokenizer.tokens(text)?;
        if tokens.iter().all(|&token| token == self.tokenizer.unknown) {
            return Err(Refusal::Unreadable(place.clone()));
        }
        Ok(tokens)
    }

    fn join(&self, premise: &[u32], hypothesis: &[u32]) -> Vec<u32> {
        let Tokenizer { start, separator, .. } = self.tokenizer;
        [&[start], premise, &[separator], hypothesis, &[separator]].concat()
    }
}
