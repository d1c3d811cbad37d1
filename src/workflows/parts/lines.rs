//! Where each line of a document starts, and what it is.

use memchr::memchr;

/// The lines of one `Run` start within this many bytes, which bounds the text that is read to find a line.
const RUN_BYTES: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Header,
    HunkHeader,
    /// Every line of a file that is not a diff counts as added.
    Added,
    Removed,
    Context,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub start: usize,
    /// In the new file. A removed line has the number of the line that now follows it.
    pub number: u32,
    pub role: Role,
}

impl Line {
    pub fn is_in_new_file(&self) -> bool {
        matches!(self.role, Role::Added | Role::Context)
    }
}

/// Consecutive lines of one role.
#[derive(Clone, Copy, Debug)]
struct Run {
    first: Line,
    count: u32,
}

impl Run {
    fn number_at(self, position: u32) -> u32 {
        self.first.number.saturating_add(if self.first.is_in_new_file() { position } else { 0 })
    }

    fn lines(self, text: &str) -> impl Iterator<Item = Line> {
        let mut start = self.first.start;
        (0..self.count).map(move |position| {
            if position > 0 {
                start = memchr(b'\n', &text.as_bytes()[start..]).map_or(text.len(), |length| start + length + 1);
            }
            Line { start, number: self.number_at(position), role: self.first.role }
        })
    }
}

/// A record for every line would take twelve times the memory of a text of blank lines, so there is one for each run.
#[derive(Clone, Debug, Default)]
pub struct Lines(Vec<Run>);

impl Lines {
    pub fn push(&mut self, line: Line) {
        match self.0.last_mut() {
            Some(run)
                if run.first.role == line.role
                    && run.number_at(run.count) == line.number
                    && line.start - run.first.start < RUN_BYTES =>
            {
                run.count += 1;
            }
            _ => self.0.push(Run { first: line, count: 1 }),
        }
    }

    /// The lines of `text` to its end, from the one that holds this byte or from a little before it.
    pub fn around<'a>(&'a self, text: &'a str, offset: usize) -> impl Iterator<Item = Line> + 'a {
        let first = self.0.partition_point(|run| run.first.start <= offset).saturating_sub(1);
        self.0[first..].iter().flat_map(move |run| run.lines(text))
    }

    /// The offsets to move, in order, when the text is edited within its lines.
    pub fn starts_mut(&mut self) -> impl Iterator<Item = &mut usize> {
        self.0.iter_mut().map(|run| &mut run.first.start)
    }
}
