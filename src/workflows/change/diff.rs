//! Reads a unified diff into one document for each file. Every byte lands in exactly one of them.

use crate::workflows::parts::{Document, Line, Lines, Role, Unread, has_binary_name};

const NO_FILE: &str = "/dev/null";
/// The lines that git puts between `diff --git` and the first hunk.
const EXTENDED_HEADERS: [&str; 11] = [
    "index ",
    "old mode ",
    "new mode ",
    "new file mode ",
    "deleted file mode ",
    "similarity index ",
    "dissimilarity index ",
    "copy from ",
    "copy to ",
    "rename from ",
    "rename to ",
];

/// How the tools that write diffs begin.
const STARTS: [&str; 8] = ["diff ", "--- ", "From ", "commit ", "Index: ", "Submodule ", "Only in ", "Binary files "];

/// Other text may quote a diff, and must not be taken for one.
pub fn starts_like_diff(text: &str) -> bool {
    let is_stat = |line: &str| line.starts_with(' ') && line.contains(" | ");
    STARTS.iter().any(|start| text.trim_start().starts_with(start))
        || (text.lines().next().is_some_and(is_stat) && text.contains("\ndiff --git "))
}

/// Hunks are read by their counts, so a file's content cannot pose as a header. Whatever is no part of any file's diff
/// becomes a document without a path.
pub fn parse_diff(text: &str) -> Vec<Document> {
    let is_all_notices = || text.lines().all(|line| line.starts_with("Only in ") || line.starts_with("Binary files "));
    let has_notices = !text.contains("diff --git ") && (text.contains("\n@@ -") || is_all_notices());
    let mut reader = Reader { text, has_notices, at: 0, from: 0, lines: Lines::default() };
    let mut documents = Vec::new();
    while reader.at < text.len() {
        reader.from = reader.at;
        if reader.is_at_file() {
            documents.push(reader.file());
            continue;
        }
        if let Some((path, unread)) = reader.notice() {
            documents.push(Document { unread: Some(unread), ..Document::plain(Some(path), reader.peek().to_owned()) });
            reader.at += reader.peek().len();
            continue;
        }
        while reader.at < text.len() && !reader.is_at_file() && reader.notice().is_none() {
            reader.at += reader.peek().len();
        }
        documents.push(Document::plain(None, text[reader.from..reader.at].to_owned()));
    }
    documents
}

struct Reader<'a> {
    text: &'a str,
    /// Only `diff -r` writes them. In what git writes, such a line is part of a commit's message.
    has_notices: bool,
    at: usize,
    /// Where the present document starts.
    from: usize,
    lines: Lines,
}

impl<'a> Reader<'a> {
    fn peek(&self) -> &'a str {
        self.text[self.at..].split_inclusive('\n').next().unwrap_or("")
    }

    fn take(&mut self, role: Role, number: u32) {
        self.lines.push(Line { start: self.at - self.from, number, role });
        self.at += self.peek().len();
    }

    /// Takes the next line if it starts so, and gives the rest of it.
    fn header(&mut self, start: &str) -> Option<&'a str> {
        self.text[self.at..].starts_with(start).then(|| {
            let rest = self.peek()[start.len()..].trim_end_matches(['\n', '\r']);
            self.take(Role::Header, 0);
            rest
        })
    }

    fn is_at_file(&self) -> bool {
        let mut lines = self.text[self.at..].split_inclusive('\n');
        self.text[self.at..].starts_with("diff --git ")
            || ["--- ", "+++ ", "@@ -"].iter().all(|start| lines.next().is_some_and(|line| line.starts_with(start)))
    }

    /// What the next line names in place of showing it.
    fn notice(&self) -> Option<(String, Unread)> {
        if let Some(path) = self.unshown_submodule() {
            return Some((path.to_owned(), Unread::Submodule));
        }
        let path = self.unshown_file()?;
        let unread = if has_binary_name(Some(&path)) { Unread::Binary } else { Unread::Withheld };
        Some((path, unread))
    }

    /// `git diff --submodule` names a submodule in up to three lines, and with `=diff` goes on to show its files.
    fn unshown_submodule(&self) -> Option<&'a str> {
        let path = submodule_named_in(self.peek())?;
        let next = self.text[self.at..].lines().take(4).find(|line| !line.starts_with("Submodule "));
        let is_shown = next.is_some_and(|line| line.starts_with("diff --git ") && line.contains(&format!("/{path}/")));
        (!is_shown).then_some(path)
    }

    fn unshown_file(&self) -> Option<String> {
        let line = self.has_notices.then(|| self.peek().trim_end())?;
        if let Some((folder, name)) = line.strip_prefix("Only in ").and_then(|rest| rest.split_once(": ")) {
            let below = folder.trim_end_matches('/').split_once('/');
            return Some(below.map_or(name.to_owned(), |(_, below)| format!("{below}/{name}")));
        }
        let (old, new) = line.strip_prefix("Binary files ")?.strip_suffix(" differ")?.split_once(" and ")?;
        Some(path_of(old, new))
    }

    fn file(&mut self) -> Document {
        let mut path = self.header("diff --git ").and_then(path_in_git_line);
        let (mut renamed_from, mut moved_to, mut is_deleted) = (None, None, false);
        while let Some((kind, rest)) = EXTENDED_HEADERS.iter().find_map(|&kind| Some((kind, self.header(kind)?))) {
            match kind {
                "rename from " | "copy from " => renamed_from = Some(unquoted(rest)),
                "rename to " | "copy to " => moved_to = Some(unquoted(rest)),
                _ => is_deleted |= kind == "deleted file mode ",
            }
        }
        if let Some((old, new)) = self.header("--- ").zip(self.header("+++ ")) {
            // A tab sets off a date, or ends a name that has spaces. Without one, a space at the end is no part of it.
            let name = |field: &str| unquoted(field.split_once('\t').map_or(field.trim_end(), |(name, _)| name));
            path = path.or_else(|| Some(path_of(&name(old), &name(new))));
        }
        let path = moved_to.or(path);
        let is_withheld = self.header("Binary files ").is_some() || self.binary_patch();
        while let Some(counts) = hunk_counts(self.peek()) {
            self.hunk(counts);
        }
        let is_plausible = is_deleted || has_binary_name(path.as_deref());
        let document = Document {
            unread: is_withheld.then_some(if is_plausible { Unread::Binary } else { Unread::Withheld }),
            path,
            renamed_from,
            text: self.text[self.from..self.at].to_owned(),
            lines: std::mem::take(&mut self.lines),
            is_diff: true,
            ..Document::default()
        };
        document.checked_for_unread()
    }

    fn binary_patch(&mut self) -> bool {
        let is_patch = self.header("GIT binary patch").is_some();
        while is_patch && self.header("literal ").or_else(|| self.header("delta ")).is_some() {
            while self.header("").is_some_and(|line| !line.is_empty()) && self.at < self.text.len() {}
        }
        is_patch
    }

    fn hunk(&mut self, (mut old_left, mut number, mut new_left): (u32, u32, u32)) {
        self.take(Role::HunkHeader, number);
        loop {
            let role = match self.text.as_bytes().get(self.at) {
                Some(b'+') if new_left > 0 => Role::Added,
                Some(b'-') if old_left > 0 => Role::Removed,
                // Editors and mailers strip the space from an empty line of context.
                Some(b' ' | b'\n' | b'\r') if old_left > 0 && new_left > 0 => Role::Context,
                Some(b'\\') => Role::Header,
                _ => return,
            };
            self.take(role, number);
            old_left -= u32::from(matches!(role, Role::Removed | Role::Context));
            if matches!(role, Role::Added | Role::Context) {
                (new_left, number) = (new_left - 1, number.saturating_add(1));
            }
        }
    }
}

/// From `Submodule lib contains modified content` or `Submodule lib 1a2b3c4..5d6e7f8:`, unless it was deleted.
fn submodule_named_in(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("Submodule ")?.trim_end().trim_end_matches(':');
    if let Some((path, "modified content" | "untracked content")) = rest.rsplit_once(" contains ") {
        return Some(path);
    }
    let (before, after) = rest.rsplit_once("..")?;
    let (path, old) = before.trim_end_matches('.').rsplit_once(' ')?;
    let is_id = |id: &str| id.len() >= 4 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
    let (new, remark) = after.split_once(' ').unwrap_or((after, ""));
    (is_id(old) && is_id(new) && remark != "(submodule deleted)").then_some(path)
}

/// From `@@ -1,2 +3,4 @@`: how many old lines, the first new line, and how many new ones.
fn hunk_counts(line: &str) -> Option<(u32, u32, u32)> {
    let (old, new) = line.strip_prefix("@@ -")?.split_once(" @@")?.0.split_once(" +")?;
    let numbers = |range: &str| {
        let (first, count) = range.split_once(',').unwrap_or((range, "1"));
        first.parse().ok().zip(count.parse().ok())
    };
    let ((_, old_count), (first, new_count)) = (numbers(old)?, numbers(new)?);
    Some((old_count, first, new_count))
}

/// Names may hold spaces, so the line can be read only where both are the same. Otherwise later lines name them.
fn path_in_git_line(names: &str) -> Option<String> {
    let (old, new) = names.split_at_checked(names.len() / 2)?;
    let (old, new) = (unquoted(old), unquoted(new.strip_prefix(' ')?));
    let path = path_of(&old, &new);
    old.ends_with(&path).then_some(path)
}

/// Drops the `a/` and `b/`, or whichever two folders were compared.
fn path_of(old: &str, new: &str) -> String {
    let path = match (old.split_once('/'), new.split_once('/')) {
        _ if new == NO_FILE => old.strip_prefix("a/").unwrap_or(old),
        (Some((left, old_rest)), Some((right, rest))) if left != right && (old_rest == rest || right == "b") => rest,
        _ => new,
    };
    path.to_owned()
}

/// Git writes a name with unusual bytes as a C string.
fn unquoted(name: &str) -> String {
    let Some(inner) = name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else { return name.to_owned() };
    let mut bytes = inner.bytes();
    let mut decoded = Vec::new();
    while let Some(byte) = bytes.next() {
        decoded.push(match (byte == b'\\').then(|| bytes.next()).flatten() {
            None => byte,
            Some(first @ b'0'..=b'3') => bytes.by_ref().take(2).fold(first & 7, |value, digit| value << 3 | digit & 7),
            Some(letter) => b"abtnvfr".iter().position(|&known| known == letter).map_or(letter, |at| 7 + at as u8),
        });
    }
    String::from_utf8_lossy(&decoded).into_owned()
}
