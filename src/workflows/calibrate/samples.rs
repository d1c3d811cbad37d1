//! Labelled scores, with what it takes to name each one in a report.

use super::Miss;
use super::ranked::Sample;

#[derive(Default)]
pub struct Samples {
    pub(super) list: Vec<Sample>,
    /// For each sample, its row and where its id and its detail end in `text`.
    marks: Vec<[u32; 3]>,
    text: String,
}

impl Samples {
    pub fn push(&mut self, row: u32, label: bool, score: f64, id: &str, detail: &str) {
        // Adding zero turns -0 into 0, which would otherwise sort as another score.
        self.list.push(Sample { score: score + 0.0, position: self.marks.len() as u32, label, is_held_out: false });
        self.text.extend([id, detail]);
        self.marks.push([row, (self.text.len() - detail.len()) as u32, self.text.len() as u32]);
    }

    pub(super) fn miss(&self, sample: &Sample) -> Miss {
        let position = sample.position as usize;
        let start = position.checked_sub(1).map_or(0, |before| self.marks[before][2]);
        let [row, middle, end] = self.marks[position];
        let text = |from: u32, to: u32| (from < to).then(|| self.text[from as usize..to as usize].to_owned());
        Miss { row, id: text(start, middle), label: sample.label, score: sample.score, detail: text(middle, end) }
    }
}
