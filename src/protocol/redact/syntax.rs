//! Reads what lies between a name and its value, and where the value ends, in text that may be inside any number of
//! JSON strings.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::values::{is_encoded_byte, is_identifier_byte, is_mixed_case, is_random};

/// No more of a value than this is read to judge it, so that names inside values cannot make the work quadratic.
pub(super) const WINDOW: usize = 128;

/// A verbose pattern, in which these words stand for punctuation, escaped or not.
pub(super) fn pattern(source: &str) -> Regex {
    let words = [
        ("OPEN", r"(?:[brn@]?QUOTE)"),
        ("CLOSE", r"(?:QUOTE[\])]?|\*\*)"),
        ("QUOTE", r#"(?:\\*["'`])"#),
        // To the text of the next line, over a diff's mark.
        ("BREAK", r"(?:(?:\r|\\+r)?(?:\n|\\+n)[+-]?GAP)"),
        ("GAP", r"(?:[\x20\t]|\\+t)*"),
        ("LAYOUT", r#"(?:[\s"',:+<>/-]|\\+[trn"])"#),
    ];
    let source = words.iter().fold(format!("(?x){source}"), |source, (word, meaning)| source.replace(word, meaning));
    Regex::new(&source).expect("the patterns are constant")
}

/// The words that can stand between a name and its value: those of `LINK`, and a header's schemes.
pub(super) const LINK_WORDS: &str = "value default parametervalue for is was by or string basic bearer";

/// From the end of a name to the start of its value, with the quote that opens it. What is not `assigned` is merely
/// beside the name, and could be anything.
pub(super) static LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?i)^
        (?: (?: LAYOUT+ | [\\"':=\x20]* \{ (?:LAYOUT|[\w.=])*? )     # name: PASSWORD, value: x
            (?:parameter)? (?:value|default) )?                      # variable "password" { default = x
        (?: CLOSE? GAP (?: ={2,3} (?:\x20OPEN?|OPEN) | (?: \|\x20 | [是为為][:：]? | [:：]GAP BREAK ) GAP OPEN? )
          | (?: \x20for (?:\x20\w+){1,3} )? \x20 (?:is|was|by) :? \x20 OPEN?
          | (?<assigned> CLOSE?
              (?: (?: \x20? \[ [\w*]* \]                             # char password[], Key [None]
                    | \x20 \{ [\w;\x20]* \}                          # Password { get; set; }
                    | (?: \x20string | :\x20? (?:&'static\x20)? [\w&\[\]<>?]+ ) \x20 )?
                  GAP (?: (?:=>|<-)\x20 | =>OPEN | [:?]?= | %3D | ： | :(?:-|\*\*\x20)? ) GAP
                  (?: [|>]-? BREAK                                   # YAML's block
                    | (?: \[ | (?: \[\]byte | \w+(?:::|\.)(?:from|new|of) | new\x20\w+ | Some ) \( )? GAP BREAK? OPEN )?
                | GAP (?: \|\| | \?\? | \x20or\x20 ) GAP BREAK? OPEN # a fallback
                | (?: </key> LAYOUT* string )? > ) )
          | (?: QUOTE, GAP BREAK? | \x20GAP ) OPEN?
          | \( OPEN )"#,
    )
});

/// As much of the text from `at` as a pattern may read.
pub(super) fn window(text: &str, at: usize) -> &str {
    &text[at..text.floor_char_boundary(at + 2 * WINDOW)]
}

/// The stretch from `at`, within the window. `is_wanted` must hold of ASCII only.
pub(super) fn run(text: &str, at: usize, is_wanted: impl Fn(&u8) -> bool) -> &str {
    &text[at..at + text.as_bytes()[at..].iter().take(WINDOW).take_while(|byte| is_wanted(byte)).count()]
}

/// A long value is judged by its start, and replaced to its end.
pub(super) fn whole(text: &str, span: Range<usize>) -> Range<usize> {
    let rest = if span.len() + 2 < WINDOW { "" } else { &text[span.end..] };
    let rest = &rest[..rest.bytes().take_while(is_encoded_byte).count()];
    span.start..span.end + rest.trim_end_matches('.').len()
}

/// The quotation mark that `link` ends in, with the backslashes that escape it.
pub(super) fn opening_quote(link: &str) -> Option<&str> {
    Some(&link[link.strip_suffix(['"', '\'', '`'])?.trim_end_matches('\\').len()..])
}

/// The rest of a string, if it closes on this line.
pub(super) fn quoted<'a>(text: &'a str, at: usize, quote: &str) -> Option<&'a str> {
    let (line, (escapes, mark)) = (window(text, at).lines().next()?, quote.split_at(quote.len() - 1));
    // Each level of escaping doubles the backslashes that belong to the value.
    let closes = |&(end, _): &(usize, _)| {
        (end - line[..end].trim_end_matches('\\').len()) % (2 * escapes.len() + 2) == escapes.len()
    };
    line.match_indices(mark).find(closes).map(|(end, _)| &line[..end - escapes.len()])
}

pub(super) fn word(text: &str, at: usize) -> &str {
    run(text, at, |byte| byte.is_ascii_graphic() && !b"\"'\\".contains(byte))
}

/// Whether nothing else is on the line, or in the string, but indentation, a diff's mark and `export`.
pub(super) fn is_alone(text: &str, span: Range<usize>) -> bool {
    let before = text[..span.start].trim_end_matches("export ").trim_end_matches([' ', '\t', '+', '-']);
    let starts_line = before.is_empty() || before.ends_with(['\n', '"']) || before.ends_with(r"\n");
    starts_line && text.as_bytes().get(span.end).is_none_or(|next| b"\r\n\\\"".contains(next))
}

/// A value with no quotes. A password may hold any symbol, so one ends it only if syntax seems to follow. On a line of
/// its own, a last bracket has nothing to close.
pub(super) fn bare(text: &str, at: usize, is_alone: bool) -> &str {
    const MARKS: [char; 10] = [';', '&', '|', ',', '<', '>', ')', '}', ']', '`'];
    let run = word(text, at);
    let is_spaced = text[at + run.len()..].starts_with(' ');
    let ends_value = |&(at, mark): &(usize, &str)| {
        let rest = run[at..].trim_start_matches(|next| MARKS.contains(&next) || "/.".contains(next));
        let (word, after) = rest.split_at(rest.bytes().take_while(is_identifier_byte).count());
        let letters = word.trim_end_matches(|next: char| next.is_ascii_digit());
        let is_word = letters.len() >= 2
            && !letters.contains(|next: char| next.is_ascii_digit())
            && !is_mixed_case(&letters[1..]);
        match after.bytes().next() {
            _ if run[at..].starts_with("</") => true,
            None if rest.is_empty() => !is_alone || run.ends_with([';', ',', '|']) || run.ends_with("&&"),
            _ if run[..run.len() - rest.len()].ends_with([')', '}', ']']) => false,
            Some(b'=') if mark == "<" || mark == ">" => false,
            Some(b'=') => is_word || (word.len() >= 6 && !is_random(word)) || (mark == "&" && word.len() == 1),
            None => is_word && (is_spaced || letters.len() >= 4 || mark == ";" || mark == "|"),
            Some(next) => is_word && letters.len() >= 4 && b"(.:/-".contains(&next),
        }
    };
    run.match_indices(MARKS).find(ends_value).map_or(run, |(at, _)| &run[..at]).trim_end_matches('.')
}
