//! Text for people and for models. Whatever a user wrote passes through `plain`, and so stays text.

mod table;
mod time;
pub(crate) mod yaml;

use std::borrow::Cow;
use std::num::NonZeroU64;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub use self::table::table;
pub use self::time::{date_and_time, local_time};

/// One line with nothing that a terminal would act on: no control characters, and none that reverse the text's direction.
pub fn plain(text: &str) -> Cow<'_, str> {
    let is_active = |character: char| {
        character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(is_active) {
        return Cow::Borrowed(text);
    }
    let neutral = |character: char| if character.is_whitespace() { ' ' } else { '\u{fffd}' };
    text.chars().map(|character| if is_active(character) { neutral(character) } else { character }).collect()
}

/// The same for texts that differ only in letter case and spacing. `None` for a blank one.
pub fn text_key(text: &str) -> Option<NonZeroU64> {
    text.split_whitespace().next()?;
    let folded = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    NonZeroU64::new(u64::from_le_bytes(*blake3::hash(folded.as_bytes()).as_bytes().first_chunk()?))
}

/// `plain`, cut to at most `columns` with an ellipsis.
pub fn shortened(text: &str, columns: usize) -> String {
    let text = plain(text);
    if text.width() <= columns {
        return text.into_owned();
    }
    let mut used = 1;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used <= columns
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// `plain`, for the text of an HTML element or of an attribute in double quotes.
pub fn html_escaped(text: &str) -> String {
    plain(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Those counts that are not zero, each after a comma, as in ", 2 failed, 1 skipped".
pub fn further_counts(counts: &[(u32, &str)]) -> String {
    counts.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!(", {count} {what}")).collect()
}

/// Chinese and Japanese keyboards type letters, digits and marks in their full-width forms.
pub fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        _ => character,
    }
}

/// A bar exactly `columns` wide, filled to `fraction` in eighths of a column.
pub fn bar(fraction: f64, columns: usize) -> String {
    const PARTS: [char; 9] = ['·', '▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];
    let eighths = (fraction.clamp(0.0, 1.0) * 8.0 * columns as f64).round() as usize;
    (0..columns).map(|column| PARTS[eighths.saturating_sub(8 * column).min(8)]).collect()
}

/// Cents where there are any, and otherwise enough digits to see what one call costs.
pub fn dollars(usd: f64) -> String {
    let decimals = if usd == 0.0 || usd >= 0.1 {
        2
    } else if usd >= 0.001 {
        4
    } else {
        6
    };
    format!("${usd:.decimals$}")
}

/// "1 request" or "2 requests". The noun must be one whose plural adds an s.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A caller's name for something (an id, a label, a field), made short and safe to show in a message.
pub fn quoted(name: &str) -> String {
    const LONGEST: usize = 48;
    let shown: String = name.chars().take(LONGEST).collect();
    let ellipsis = if shown.len() < name.len() { "…" } else { "" };
    format!("\"{}{ellipsis}\"", plain(&shown))
}

/// A name in camel case, as a flag spells it.
pub fn kebab_case(name: &str) -> String {
    let words = name.as_bytes().chunk_by(|before, after| before.is_ascii_uppercase() || !after.is_ascii_uppercase());
    words.map(|word| String::from_utf8_lossy(word).to_lowercase()).collect::<Vec<_>>().join("-")
}
