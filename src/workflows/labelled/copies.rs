//! A text that comes again is no new evidence, and on both sides of a split it would vouch for itself.

use super::Labelled;

impl Labelled {
    /// Keeps one of each text, with its commonest label. In a tie the latest wins, since it may be a correction.
    pub(super) fn count_copies_once(&mut self) {
        let examples = &mut self.examples;
        let keyed = examples.iter().enumerate().filter_map(|(at, example)| Some((example.key?, example.truth, at)));
        let mut keyed: Vec<_> = keyed.collect();
        keyed.sort_unstable();

        let (mut is_copy, mut disputed) = (vec![false; examples.len()], 0);
        for copies in keyed.chunk_by(|first, second| first.0 == second.0) {
            let by_label = copies.chunk_by(|first, second| first.1 == second.1);
            let winners = by_label.max_by_key(|alike| (alike.len(), alike[alike.len() - 1].2)).unwrap_or(copies);
            let (.., kept) = winners.iter().find(|(.., at)| examples[*at].score.is_some()).unwrap_or(&winners[0]);
            copies.iter().for_each(|(.., at)| is_copy[*at] = at != kept);
            disputed += u32::from(winners.len() < copies.len());
            self.counts.copies += copies.len() as u32 - 1;
        }
        let mut is_copy = is_copy.into_iter();
        examples.retain(|_| is_copy.next() == Some(false));
        if disputed > 0 {
            self.notes.push(format!(
                "Texts whose copies have different labels: {disputed}. Each counts once, with its commonest label, or \
                 in a tie its last."
            ));
        }
    }
}
