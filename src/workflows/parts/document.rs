//! One file of the input, or one file's share of a diff, with what is known of each line.

use std::fmt;
use std::ops::Range;

use serde::Serialize;

pub(super) use super::lines::Role;
use super::lines::{Line, Lines};
use crate::protocol::encoding;
use crate::protocol::text::plain;

/// A file counts as binary only if it has one of these extensions. If content alone decided, one NUL in a comment
/// would take a source file past the gate.
pub const BINARY_ENDINGS: &str = "png jpg jpeg gif webp avif heic bmp ico icns tif tiff psd pdf doc docx xls \
    xlsx ppt pptx odt ods zip gz tgz bz2 xz zst br 7z rar tar jar war whl apk dmg iso deb rpm ttf otf woff woff2 eot \
    mp3 mp4 m4a mov avi mkv webm wav ogg flac wasm exe dll so dylib a o class pyc node bin dat db sqlite parquet npy \
    npz pkl pt onnx gguf safetensors lockb mo ds_store";

/// Of a line that is measured for `Location::end_column`, since a minified file may be one line with many findings.
const MOST_COLUMNS: usize = 1_000;

/// A version of a change other than the newest that was asked for, which is usually the one on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Version {
    Staged,
    Committed,
}

impl Version {
    /// What follows the name of a place, to say which version it is in.
    pub fn suffix(version: Option<Self>) -> &'static str {
        match version {
            None => "",
            Some(Self::Staged) => " as staged",
            Some(Self::Committed) => " as committed",
        }
    }
}

/// Why a file's content is not sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    Binary,
    /// A diff that we did not make names it, and leaves out content that has to be judged.
    Withheld,
    /// Git LFS keeps its content, and its name is not that of a binary file.
    Pointer,
    /// A diff holds only its commit id.
    Submodule,
    /// Its edits are in no diff, and yet `git commit FILE` commits them.
    AssumedUnchanged,
    /// Its edits are in no diff, and git will not commit them.
    SkipWorktree,
    Excluded,
    Empty,
    Link,
    Repository,
}

impl Unread {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Binary => "binary",
            Self::Withheld => "left out of the diff",
            Self::Pointer => "kept in Git LFS",
            Self::Submodule => "a submodule",
            Self::AssumedUnchanged => "edited, but marked assume-unchanged",
            Self::SkipWorktree => "edited, but marked skip-worktree, so git will not commit the edit",
            Self::Excluded => "no rule covers it",
            Self::Empty => "empty",
            Self::Link => "an untracked symbolic link",
            Self::Repository => "another repository",
        }
    }

    /// What to tell the user, if the file may hold code and so cannot simply be skipped.
    pub fn complaint(self) -> Option<&'static str> {
        match self {
            Self::Withheld => Some(
                "The diff names a file and leaves out its content. Use --base, make the diff with \
                 `git diff --text --no-renames` or `diff -aurN`, or exclude the file.",
            ),
            Self::Pointer => {
                Some("Git LFS keeps this file, so the change holds only a pointer to it. Exclude the file.")
            }
            Self::Submodule => Some(
                "A submodule has changed, and the diff holds only its commit id. Judge that change inside the \
                 submodule, and exclude its path here.",
            ),
            Self::AssumedUnchanged => Some(
                "A file that is marked assume-unchanged was edited, so git hides an edit that it could still commit. \
                 Run `git update-index --no-assume-unchanged FILE`, or exclude the file.",
            ),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Document {
    /// `None` for text that belongs to no file.
    pub path: Option<String>,
    /// The path from which it was renamed or copied.
    pub renamed_from: Option<String>,
    pub text: String,
    pub lines: Lines,
    pub is_diff: bool,
    /// Its path goes before its text. A diff names itself.
    pub is_labelled: bool,
    pub unread: Option<Unread>,
    pub version: Option<Version>,
    /// A newer version of the change has the same diff for this file, so it need not be judged twice.
    pub is_repeat: bool,
}

/// Lines of one file, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Location {
    /// Null for standard input.
    pub file: Option<String>,
    pub start_line: u32,
    pub end_line: u32,
    /// Just past the last line as it was sent, in UTF-16 units. It is 1 if that line was removed.
    #[serde(skip)]
    pub end_column: usize,
    /// Of the changed text, wherever it stands and however it is spaced. It is too short to give a secret away.
    #[serde(skip)]
    pub digest: [u8; 4],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<Version>,
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", plain(self.file.as_deref().unwrap_or("(input)")), self.start_line)?;
        if self.end_line > self.start_line {
            write!(out, "-{}", self.end_line)?;
        }
        out.write_str(Version::suffix(self.version))
    }
}

pub fn has_binary_name(path: Option<&str>) -> bool {
    let ending = path.and_then(|path| path.rsplit_once('.')).map_or("", |(_, ending)| ending);
    BINARY_ENDINGS.split(' ').any(|known| known.eq_ignore_ascii_case(ending))
}

impl Document {
    pub fn plain(path: Option<String>, text: String) -> Self {
        let (mut lines, mut start) = (Lines::default(), 0);
        for (line, number) in text.split_inclusive('\n').zip(1..) {
            lines.push(Line { start, number, role: Role::Added });
            start += line.len();
        }
        let unread = text.trim().is_empty().then_some(Unread::Empty);
        Self { path, text, lines, unread, ..Self::default() }.checked_for_unread()
    }

    /// A source file with a stray byte is still run by its compiler, so it is read as far as it can be.
    pub fn from_bytes(path: Option<String>, bytes: &[u8]) -> Self {
        Self::plain(path, encoding::decode_leniently(bytes).into_owned())
    }

    pub fn unread(path: String, reason: Unread) -> Self {
        Self { path: Some(path), unread: Some(reason), ..Self::default() }
    }

    pub fn checked_for_unread(mut self) -> Self {
        let is_pointer = self.now_starts_with("version https://git-lfs.github.com/spec/");
        if has_binary_name(self.path.as_deref()) && (is_pointer || self.has_unreadable_bytes()) {
            self.unread = Some(Unread::Binary);
        } else if is_pointer {
            self.unread = Some(Unread::Pointer);
        } else if self.is_diff && self.now_starts_with("Subproject commit ") {
            self.unread = Some(Unread::Submodule);
        }
        self
    }

    /// Whether the file is seen to start so after the change.
    fn now_starts_with(&self, start: &str) -> bool {
        let first = self.lines.around(&self.text, 0).find(Line::is_in_new_file);
        let text = first
            .filter(|line| line.number == 1)
            .and_then(|line| self.text.get(line.start + usize::from(self.is_diff)..));
        text.is_some_and(|text| text.starts_with(start))
    }

    pub fn has_unreadable_bytes(&self) -> bool {
        self.text.contains('\0') || self.text.contains(char::REPLACEMENT_CHARACTER)
    }

    pub fn name(&self) -> &str {
        self.path.as_deref().unwrap_or("(input)")
    }

    /// The line that holds this byte.
    pub fn line_at(&self, offset: usize) -> Line {
        self.lines.around(&self.text, offset).take_while(|line| line.start <= offset).last().unwrap_or_default()
    }

    /// Without a diff's mark, and without the line break.
    pub fn text_of(&self, line: &Line) -> &str {
        self.text_from(line).lines().next().unwrap_or_default()
    }

    fn text_from(&self, line: &Line) -> &str {
        let text = &self.text[line.start..];
        if self.is_diff { text.strip_prefix(['+', '-', ' ']).unwrap_or(text) } else { text }
    }

    pub fn lines_in(&self, span: &Range<usize>) -> Vec<Line> {
        let (first, last) = (self.line_at(span.start).start, span.end.saturating_sub(1));
        let lines = self.lines.around(&self.text, span.start).skip_while(|line| line.start < first);
        lines.take_while(|line| line.start <= last).collect()
    }

    /// From the first changed line in the span to the last.
    pub fn locate(&self, span: &Range<usize>) -> Location {
        let lines = self.lines_in(span);
        let ends = |roles: &[Role]| {
            let mut numbers = lines.iter().filter(|line| roles.contains(&line.role)).map(|line| line.number.max(1));
            let first = numbers.next()?;
            Some((first, numbers.next_back().unwrap_or(first).max(first)))
        };
        let found = ends(&[Role::Added, Role::Removed]).or_else(|| ends(&[Role::Context]));
        let (start_line, end_line) = found.unwrap_or((1, 1));
        let last = lines.iter().rfind(|line| line.is_in_new_file() && line.number == end_line);
        let characters = last.map_or("", |line| self.text_from(line)).chars().take(MOST_COLUMNS);
        let width: usize = characters.take_while(|end| !matches!(end, '\r' | '\n')).map(char::len_utf16).sum();
        let (file, digest) = (self.path.clone(), self.digest(&lines, span));
        Location { file, start_line, end_line, end_column: width + 1, digest, version: self.version }
    }

    fn digest(&self, lines: &[Line], span: &Range<usize>) -> [u8; 4] {
        let mut hasher = blake3::Hasher::new();
        for line in lines.iter().filter(|line| matches!(line.role, Role::Added | Role::Removed)) {
            let within = self.text.get(line.start.max(span.start)..span.end).unwrap_or_default();
            for word in within.lines().take(1).flat_map(str::split_whitespace) {
                hasher.update(word.as_bytes());
            }
        }
        let [a, b, c, d, ..] = *hasher.finalize().as_bytes();
        [a, b, c, d]
    }

    /// Replaces spans, which must be in order and hold no line break.
    pub fn replace(&mut self, edits: &[(Range<usize>, String)]) {
        if edits.is_empty() {
            return;
        }
        let mut text = String::with_capacity(self.text.len());
        let (mut copied_to, mut edits) = (0, edits.iter().peekable());
        let mut apply_before = |offset: usize, text: &mut String| {
            while let Some((span, replacement)) = edits.next_if(|(span, _)| span.start < offset) {
                text.extend([&self.text[copied_to..span.start], replacement]);
                copied_to = span.end;
            }
            text.push_str(&self.text[copied_to..offset]);
            copied_to = offset;
        };
        for start in self.lines.starts_mut() {
            apply_before(*start, &mut text);
            *start = text.len();
        }
        apply_before(self.text.len(), &mut text);
        self.text = text;
    }
}
