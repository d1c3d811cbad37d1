//! Reading diffs and cutting them into parts.

use jev_decisions::protocol::wire::tokens::estimate;
use jev_decisions::workflows::change::parse_diff;
use jev_decisions::workflows::parts::{Document, Line, Role, Unread};
use proptest::prelude::*;
use proptest::sample::select;

use crate::parsers::{parts_of, rejoined};
use crate::properties::config;

/// Each name, and how git spells it after `a/` or `b/`.
const NAMES: &[(&str, &str)] = &[
    ("src/main.rs", "src/main.rs"),
    ("a b/c b/d.txt", "a b/c b/d.txt"),
    ("文档/说明 🎉.md", "文档/说明 🎉.md"),
    ("-rf", "-rf"),
    ("é.txt", r"\303\251.txt"),
    ("line\nbreak\t\"q\"\\", r#"line\nbreak\t\"q\"\\"#),
];
const WORDS: &[&str] = &[
    "let x = 1;",
    " ",
    "汉字かな한글",
    "👩‍👩‍👧",
    "\r",
    "\t",
    "-- a/x",
    "++ b/x",
    "@@ -1 +1 @@",
    "diff --git a/x b/x",
    "\\",
];

fn spelled(prefix: &str, name: &str) -> String {
    if name.contains('\\') { format!("\"{prefix}{name}\"") } else { format!("{prefix}{name}") }
}

fn line() -> impl Strategy<Value = String> {
    let repeats = prop_oneof![30 => Just(1), 1 => 100..1500usize];
    (select(&["+", "-", " "][..]), prop::collection::vec(select(WORDS), 0..6), repeats, select(&["\n", "\r\n"][..]))
        .prop_map(|(mark, words, repeats, end)| [mark, &words.concat().repeat(repeats), end].concat())
}

fn hunk() -> impl Strategy<Value = String> {
    (prop::collection::vec(line(), 1..25), 1..9000u32, any::<bool>()).prop_map(|(lines, first, lacks_end)| {
        let without = |mark| lines.iter().filter(|line| !line.starts_with(mark)).count();
        let note = if lacks_end { "\\ No newline at end of file\n" } else { "" };
        format!("@@ -{first},{} +{first},{} @@ fn f()\n{}{note}", without('+'), without('-'), lines.concat())
    })
}

/// A file's path and its diff.
fn file() -> impl Strategy<Value = (&'static str, String)> {
    (select(NAMES), select(NAMES), prop::collection::vec(hunk(), 0..4)).prop_map(|((_, old), (path, new), hunks)| {
        let (left, right) = (spelled("a/", old), spelled("b/", new));
        let mut text = format!("diff --git {left} {right}\n");
        if old != new {
            text +=
                &format!("similarity index 90%\nrename from {}\nrename to {}\n", spelled("", old), spelled("", new));
        }
        if !hunks.is_empty() {
            text += &format!("index 1111111..2222222 100644\n--- {left}\t\n+++ {right}\t\n{}", hunks.concat());
        }
        (path, text)
    })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_parts_of_any_diff_give_it_back_and_each_fits(files in prop::collection::vec(file(), 1..5), room in 100..3000u32) {
        let diff: String = files.iter().map(|(_, text)| &**text).collect();
        let documents = parse_diff(&diff);
        let read: Vec<_> = documents.iter().map(|document| (document.name(), document.text.clone())).collect();
        prop_assert_eq!(read, files);

        let parts = parts_of(&documents, room);
        let halves: Vec<_> = parts.iter().flat_map(|part| part.divide(&documents, 2)).collect();
        prop_assert_eq!(&rejoined(&documents, &parts), &diff);
        prop_assert_eq!(&rejoined(&documents, &halves), &diff);
        for part in &parts {
            prop_assert!(estimate(&part.text(&documents)) <= part.tokens && part.tokens <= room, "{} of {room}", part.tokens);
        }
    }
}

#[test]
fn every_byte_finds_its_line_among_short_and_long_ones() {
    let lines: Vec<_> = (0..900).map(|at| "x".repeat(if at % 400 == 7 { 700 } else { at % 2 }) + "\n").collect();
    let document = Document::plain(None, lines.concat());
    let mut start = 0;
    for (text, number) in lines.iter().zip(1..) {
        let (line, span) = (Line { start, number, role: Role::Added }, start..start + text.len());
        assert_eq!(document.lines_in(&span), [line]);
        assert!(span.into_iter().all(|offset| document.line_at(offset) == line));
        start += text.len();
    }
}

#[test]
fn a_short_passage_is_seen_whole_wherever_a_huge_line_is_cut() {
    const PASSAGE: &str = "eval(request.body)";
    for at in (0..4000).step_by(7) {
        let line = format!("{}{PASSAGE}{}", "x".repeat(at), "字".repeat(2000));
        let documents = parse_diff(&format!("--- a/f\n+++ b/f\n@@ -0,0 +1 @@\n+{line}\n"));
        let texts: Vec<_> = parts_of(&documents, 500).iter().map(|part| part.text(&documents)).collect();
        assert!(texts.iter().any(|text| text.contains(PASSAGE)), "{at}");
        assert!(texts[1..].iter().all(|text| text.starts_with("==> diff of f, from line 1 <==\n+…")));
    }
}

#[test]
fn a_file_is_cut_between_hunks_and_each_part_knows_its_lines() {
    let hunk = |first| format!("@@ -{first},1 +{first},3 @@\n same\n{}", format!("+{}\n", "x".repeat(150)).repeat(2));
    let documents = parse_diff(&format!("--- a/f\n+++ b/f\n{}{}", hunk(10), hunk(50)));
    let parts = parts_of(&documents, 300);
    let places: Vec<_> = parts.iter().flat_map(|part| part.locations(&documents)).map(|at| at.to_string()).collect();
    assert_eq!(places, ["f:11-12", "f:51-52"]);
    assert!(parts[1].text(&documents).contains("<==\n@@ -50,1"));
}

#[test]
fn text_after_a_diff_belongs_to_no_file_and_only_a_name_makes_a_file_binary() {
    let documents = parse_diff(
        "diff --git i/a.js w/a.js\n--- i/a.js\n+++ w/a.js\n@@ -0,0 +1 @@\n+x\0\n+stray\n\
         diff --git a/b.js b/b.js\nBinary files a/b.js and b/b.js differ\n\
         diff --git c.PNG c.PNG\nBinary files c.PNG and c.PNG differ\n",
    );
    let read: Vec<_> = documents.iter().map(|document| (document.name(), document.unread)).collect();
    assert_eq!(
        read,
        [("a.js", None), ("(input)", None), ("b.js", Some(Unread::Withheld)), ("c.PNG", Some(Unread::Binary))]
    );
}

#[test]
fn files_that_a_recursive_diff_only_names_are_withheld() {
    let notices = "Only in b/src: new.js\nBinary files a/z.js and b/z.js differ\nOnly in b: p.png\n";
    let unread = |diff: &str| -> Vec<_> {
        parse_diff(diff).into_iter().filter_map(|document| document.path.zip(document.unread)).collect()
    };
    let expected = [("src/new.js", Unread::Withheld), ("z.js", Unread::Withheld), ("p.png", Unread::Binary)];
    let hunk = "--- a/x\n+++ b/x\n@@ -0,0 +1 @@\n+x\n";
    for diff in [notices.to_owned(), format!("diff -ru a/x b/x\n{hunk}{notices}")] {
        assert_eq!(unread(&diff), expected.map(|(path, why)| (path.to_owned(), why)));
    }
    assert_eq!(unread(&format!("From 1\n\nOnly in Safari: a fix\ndiff --git a/x b/x\n{hunk}")), []);
}

#[test]
fn a_diff_saved_with_crlf_or_trailing_spaces_names_the_same_file() {
    for end in ["\n", "\r\n", " \n"] {
        let diff =
            ["diff --git a/s/f.js b/s/f.js", "--- a/s/f.js", "+++ b/s/f.js", "@@ -0,0 +1 @@", "+x", ""].join(end);
        assert_eq!(parse_diff(&diff).iter().map(Document::name).collect::<Vec<_>>(), ["s/f.js"]);
    }
}
