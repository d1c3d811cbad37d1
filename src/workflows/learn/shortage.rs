//! Whether there are examples enough, and of which options more would help.

use crate::protocol::answer::Answer;
use crate::protocol::text::quoted;
use crate::workflows::labelled::Labelled;

/// With fewer, a fold of the cross-validation would have none of the class.
const LEAST_OF_A_CLASS: u32 = super::validation::FOLDS as u32;
const LEAST_ROWS: usize = 20;
/// The accuracy that is published for few examples was measured with this many.
const ENOUGH_OF_A_CLASS: u32 = 10;
/// A class needs more examples if a smaller share of its own get the right answer.
const LEAST_FOUND: f64 = 0.75;
const MOST_LISTED: usize = 12;

fn counts(labelled: &Labelled) -> Vec<u32> {
    let mut counts = vec![0; labelled.classes.len()];
    labelled.examples.iter().for_each(|example| counts[example.truth] += 1);
    counts
}

/// Why nothing can be learned, if that is so.
pub(super) fn too_few(labelled: &Labelled) -> Option<String> {
    let (rows, usable) =
        (labelled.examples.len(), counts(labelled).iter().filter(|&&count| count >= LEAST_OF_A_CLASS).count());
    (rows < LEAST_ROWS || usable < 2).then(|| {
        format!(
            "There are too few examples. Learning takes {LEAST_ROWS} different rows, with {LEAST_OF_A_CLASS} each of at \
             least two labels."
        )
    })
}

/// The names of the classes that need more examples, the neediest first, and a note that lists them. `answers` is
/// empty if nothing was learned.
pub(super) fn needy_classes(labelled: &Labelled, answers: &[Option<Answer>]) -> (Vec<String>, Option<String>) {
    let (counts, mut found) = (counts(labelled), vec![0; labelled.classes.len()]);
    for (example, answer) in labelled.examples.iter().zip(answers.iter().flatten()) {
        let answered = answer.noul().map(|yes| usize::from(yes >= 0.5)).or_else(|| answer.leader());
        found[example.truth] += u32::from(answered == Some(example.truth));
    }
    let share_found = |class: usize| f64::from(found[class]) / f64::from(counts[class].max(1));
    let is_needy =
        |&class: &usize| counts[class] < ENOUGH_OF_A_CLASS || !answers.is_empty() && share_found(class) < LEAST_FOUND;
    let mut needy: Vec<_> = (0..counts.len()).filter(is_needy).collect();
    needy.sort_by(|&a, &b| share_found(a).total_cmp(&share_found(b)).then(counts[a].cmp(&counts[b])));

    let describe = |&class: &usize| match (quoted(&labelled.classes[class]), counts[class]) {
        (name, 0) => format!("{name} (it has none, so its rows will get other answers)"),
        (name, 1) => format!("{name} (only 1, which may be a slip)"),
        (name, count) if answers.is_empty() || share_found(class) >= LEAST_FOUND => format!("{name} (only {count})"),
        (name, count) => format!("{name} ({} of {count} found)", found[class]),
    };
    let mut listed: Vec<_> = needy.iter().take(MOST_LISTED).map(describe).collect();
    listed.extend((needy.len() > MOST_LISTED).then(|| format!("and {} more", needy.len() - MOST_LISTED)));
    let note = (!needy.is_empty()).then(|| format!("Label more examples of {}.", listed.join(", ")));
    (needy.iter().map(|&class| labelled.classes[class].clone()).collect(), note)
}
