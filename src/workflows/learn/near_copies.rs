//! Finds rows that repeat another in nearly the same words, as a forwarded ticket, a quoting reply or a form letter does.
//!
//! A head that has seen one gets the others right by memory, which says nothing about new rows.

use std::collections::HashMap;

use crate::client::event_loop::Yielder;
use crate::workflows::find::terms;
use crate::workflows::labelled::{Example, Labelled};

/// The cosine of two texts' terms, each weighted by its rarity, so that a shared signature counts for little.
const LEAST_COSINE: f32 = 0.85;
/// A text is quoted by another that has this share of its weight, unless it has so few terms that this may be chance.
const LEAST_QUOTED: f32 = 0.95;
const LEAST_TERMS_OF_A_QUOTE: usize = 8;
/// These keep the work linear. A text is listed under so many of its rarest terms, and so many are tried of each list.
const LISTINGS: usize = 3;
const TRIED_OF_A_LIST: usize = 16;
/// A word with this many digits is taken for a reference, such as an order's number.
const DIGITS_OF_A_REFERENCE: usize = 3;

pub(super) struct NearCopy {
    /// The position of the example that stands for it, which has the same label.
    pub original: usize,
    pub example: Example,
}

/// Leaves in `labelled` the first row of each group of near-copies, and gives the others.
pub(super) async fn set_aside(labelled: &mut Labelled, yielder: &Yielder<'_>) -> Vec<NearCopy> {
    let mut groups = group(&labelled.examples, yielder).await;
    let (mut copies, mut new_positions) = (Vec::new(), Vec::new());
    for (at, example) in std::mem::take(&mut labelled.examples).into_iter().enumerate() {
        new_positions.push(labelled.examples.len());
        match groups.first_of(at) {
            first if first == at => labelled.examples.push(example),
            first => copies.push(NearCopy { original: new_positions[first], example }),
        }
    }
    if !copies.is_empty() {
        labelled.counts.copies += copies.len() as u32;
        labelled.notes.push(format!(
            "Rows that repeat another in nearly the same words: {}. They are learned from, but count as copies.",
            copies.len()
        ));
    }
    copies
}

async fn group(examples: &[Example], yielder: &Yielder<'_>) -> Groups {
    let texts = Texts::of(examples, yielder).await;
    // The lightest come first, so that a text is listed before any that quotes it.
    let mut order: Vec<_> = (0..examples.len()).collect();
    order.sort_by(|&a, &b| texts.totals[a].total_cmp(&texts.totals[b]));

    let mut groups = Groups((0..examples.len()).collect());
    let mut lists: HashMap<(usize, usize), Vec<usize>> = HashMap::new();
    for at in order {
        let class = examples[at].truth;
        let mut shared: Vec<_> = texts.terms[at].iter().copied().filter(|&term| texts.uses[term] > 1).collect();
        let own_lists = shared.iter().filter_map(|&term| lists.get(&(class, term)));
        let mut tried: Vec<_> = own_lists.flat_map(|list| list.iter().rev().take(TRIED_OF_A_LIST)).copied().collect();
        tried.sort_unstable();
        tried.dedup();
        tried.into_iter().filter(|&lighter| texts.are_near(lighter, at)).for_each(|lighter| groups.join(lighter, at));

        shared.sort_by_key(|&term| texts.uses[term]);
        shared.into_iter().take(LISTINGS).for_each(|term| lists.entry((class, term)).or_default().push(at));
        yielder.if_due().await;
    }
    groups
}

#[derive(Default)]
struct Texts {
    /// For each text, the numbers of its terms, in ascending order.
    terms: Vec<Vec<usize>>,
    /// For each text, the weight of all its terms.
    totals: Vec<f32>,
    /// For each term, how many texts have it.
    uses: Vec<u32>,
    /// For each term, the square of its inverse document frequency.
    weights: Vec<f32>,
}

impl Texts {
    async fn of(examples: &[Example], yielder: &Yielder<'_>) -> Self {
        let (mut texts, mut numbers) = (Self::default(), HashMap::new());
        for example in examples {
            let mut own = Vec::new();
            for term in terms::of_text(&example.text).into_iter().filter(|term| !is_reference(term)) {
                let next = numbers.len();
                own.push(*numbers.entry(term).or_insert(next));
            }
            own.sort_unstable();
            own.dedup();
            texts.uses.resize(numbers.len(), 0);
            own.iter().for_each(|&term| texts.uses[term] += 1);
            texts.terms.push(own);
            yielder.if_due().await;
        }
        let weight = |&uses: &u32| ((examples.len() + 1) as f32 / uses as f32).ln().powi(2);
        texts.weights = texts.uses.iter().map(weight).collect();
        texts.totals = texts.terms.iter().map(|own| own.iter().map(|&term| texts.weights[term]).sum()).collect();
        texts
    }

    fn are_near(&self, lighter: usize, heavier: usize) -> bool {
        let in_both = self.terms[lighter].iter().filter(|term| self.terms[heavier].binary_search(term).is_ok());
        let shared: f32 = in_both.map(|&term| self.weights[term]).sum();
        shared >= LEAST_COSINE * (self.totals[lighter] * self.totals[heavier]).sqrt()
            || shared >= LEAST_QUOTED * self.totals[lighter] && self.terms[lighter].len() >= LEAST_TERMS_OF_A_QUOTE
    }
}

fn is_reference(term: &str) -> bool {
    let digits = term.bytes().filter(u8::is_ascii_digit).count();
    digits == term.len() || digits >= DIGITS_OF_A_REFERENCE
}

/// For each row, an earlier row of its group, or itself if it is the first.
struct Groups(Vec<usize>);

impl Groups {
    fn first_of(&mut self, mut row: usize) -> usize {
        while self.0[row] != row {
            // Skipping a link shortens the way for the next search.
            self.0[row] = self.0[self.0[row]];
            row = self.0[row];
        }
        row
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.first_of(one), self.first_of(other));
        self.0[one.max(other)] = one.min(other);
    }
}
