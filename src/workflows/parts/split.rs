//! Cuts documents into parts that fit a model: between files if it can, then hunks, then lines, then characters.

use std::ops::Range;

use super::document::{Document, Location};
use super::lines::Role;
use crate::protocol::text::shortened;
use crate::protocol::wire::tokens::estimate;

/// How much of the text before a cut is shown again after it, so that a short passage is always seen whole.
const LEAD_BYTES: usize = 320;
const LABEL_COLUMNS: usize = 160;

/// A stretch of one document. Pieces do not overlap, though what is shown of them may.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub document: usize,
    pub span: Range<usize>,
    /// Where the text that is sent begins. After a cut that is before `span`, by a short lead-in.
    shown_from: usize,
}

/// The state of one request.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    pub pieces: Vec<Piece>,
    /// An upper bound on the token estimate of `text()`.
    pub tokens: u32,
}

impl Piece {
    pub fn whole(documents: &[Document], document: usize) -> Self {
        Self { document, span: 0..documents[document].text.len(), shown_from: 0 }
    }

    /// A stretch that is shown with no lead-in. It must start where a line does.
    pub fn of(document: usize, span: Range<usize>) -> Self {
        Self { document, shown_from: span.start, span }
    }

    /// Says which file this is, where the text itself does not.
    fn label(&self, documents: &[Document]) -> String {
        let document = &documents[self.document];
        let name = || shortened(document.name(), LABEL_COLUMNS);
        if self.shown_from == 0 {
            return if document.is_labelled { format!("==> {} <==\n", name()) } else { String::new() };
        }
        let line = document.line_at(self.shown_from);
        // The rest of a cut line must still show whether it was added or removed.
        let mark = match line.role {
            _ if line.start == self.shown_from => "",
            Role::Added if document.is_diff => "+…",
            Role::Removed => "-…",
            _ => " …",
        };
        let form = if document.is_diff { "diff of " } else { "" };
        format!("==> {form}{}, from line {} <==\n{mark}", name(), line.number.max(1))
    }

    fn shown<'a>(&self, documents: &'a [Document]) -> &'a str {
        &documents[self.document].text[self.shown_from..self.span.end]
    }

    /// One more token is for the line break that may have to end it.
    fn tokens(&self, documents: &[Document]) -> u32 {
        estimate(&self.label(documents)) + estimate(self.shown(documents)) + 1
    }

    /// Takes as much from the front as fits, and at least one character. Gives that, and what is left.
    fn cut(self, documents: &[Document], room: u32) -> (Self, Option<Self>) {
        let document = &documents[self.document];
        let (text, Range { start, end }) = (&document.text, self.span.clone());
        let lead = (room as usize / 8).min(LEAD_BYTES);
        let shown_from = self.shown_from.max(text.ceil_char_boundary(start.saturating_sub(lead)));
        let mut front = Self { span: start..start, shown_from, ..self };
        let mut used = front.tokens(documents);
        // No byte is more than a token, so each step is safe, and each closes about half of the gap.
        while used < room && front.span.end < end {
            let next = text.ceil_char_boundary(front.span.end + (room - used) as usize).min(end);
            used += estimate(&text[front.span.end..next]);
            front.span.end = next;
        }
        let at = best_cut(document, start..front.span.end.max(text.ceil_char_boundary(start + 1)), end);
        front.span.end = at;
        let rest = (at < end).then(|| Self { span: at..end, shown_from: lead_in(document, at, lead), ..self });
        (front, rest)
    }
}

/// Where to end a piece that could run to the end of `fitting`.
fn best_cut(document: &Document, fitting: Range<usize>, end: usize) -> usize {
    if fitting.end == end {
        return end;
    }
    let lines = document.lines_in(&(fitting.start..fitting.end + 1));
    // A header says nothing without what follows it.
    let first_content = lines.iter().position(|line| !matches!(line.role, Role::Header | Role::HunkHeader));
    let later = first_content.map_or(&[][..], |at| &lines[at + 1..]);
    if let Some(line) = later.iter().rfind(|line| line.role == Role::HunkHeader).or(later.last()) {
        return line.start;
    }
    let near_end = document.text.ceil_char_boundary(fitting.end - fitting.len() / 8);
    document.text[near_end..fitting.end].rfind(' ').map_or(fitting.end, |space| near_end + space + 1)
}

/// Where the text that is shown for a piece starting at `at` begins.
fn lead_in(document: &Document, at: usize, lead: usize) -> usize {
    let earliest = document.text.ceil_char_boundary(at.saturating_sub(lead));
    let line = document.line_at(at);
    if line.start != at {
        return earliest;
    }
    if line.role == Role::HunkHeader {
        return at;
    }
    document.lines_in(&(earliest..at + 1)).iter().map(|line| line.start).find(|&start| start >= earliest).unwrap_or(at)
}

/// Packs pieces, in order, into parts of at most `room` tokens. A part can be larger only if `room` is too small for a
/// file's name.
pub fn split(documents: &[Document], pieces: impl IntoIterator<Item = Piece>, room: u32) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    let mut place = |piece: Piece, tokens: u32| match parts.last_mut() {
        Some(last) if last.tokens + tokens <= room => {
            last.pieces.push(piece);
            last.tokens += tokens;
        }
        _ => parts.push(Part { pieces: vec![piece], tokens }),
    };
    for piece in pieces {
        let tokens = piece.tokens(documents);
        if tokens <= room {
            place(piece, tokens);
            continue;
        }
        let mut left = Some(piece).filter(|piece| !piece.span.is_empty());
        while let Some((front, rest)) = left.map(|piece| piece.cut(documents, room)) {
            let tokens = front.tokens(documents);
            place(front, tokens);
            left = rest;
        }
    }
    parts
}

impl Part {
    pub fn text(&self, documents: &[Document]) -> String {
        let mut text = String::new();
        for piece in &self.pieces {
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
            text.extend([&piece.label(documents), piece.shown(documents)]);
        }
        text
    }

    /// Smaller parts, each of about `1 / count` of this one or less.
    pub fn divide(&self, documents: &[Document], count: u32) -> Vec<Self> {
        // Each new part needs room for a label and a lead-in too.
        let name = |piece: &Piece| estimate(&shortened(documents[piece.document].name(), LABEL_COLUMNS));
        let label = self.pieces.iter().map(name).max();
        split(documents, self.pieces.clone(), self.tokens / count * 9 / 8 + label.unwrap_or(0) + 32)
    }

    /// Covers the lead-in too, since the model saw it.
    pub fn locations(&self, documents: &[Document]) -> Vec<Location> {
        self.pieces.iter().map(|piece| documents[piece.document].locate(&(piece.shown_from..piece.span.end))).collect()
    }
}
