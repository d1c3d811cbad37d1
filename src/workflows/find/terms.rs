//! Text into search terms. A term is a hash, so nothing is allocated for it.

/// Words that say nothing about a task, in order.
const STOP_WORDS: [&str; 58] = [
    "a", "about", "am", "an", "and", "any", "are", "as", "at", "be", "by", "can", "could", "do", "does", "for", "from",
    "have", "how", "i", "if", "in", "into", "is", "it", "its", "m", "me", "my", "of", "on", "or", "our", "please", "s",
    "should", "so", "some", "that", "the", "their", "there", "these", "this", "to", "was", "we", "were", "what",
    "when", "where", "which", "who", "will", "with", "would", "you", "your",
];
/// What is left of a word is at least this long.
const SHORTEST_STEM: usize = 3;

/// Scripts that put no spaces between words: Thai, kana, Han and, for its particles, Hangul.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{e00}'..='\u{e7f}' | '\u{3041}'..='\u{30fa}' | '\u{30fc}' | '\u{3400}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

/// Chinese and Japanese keyboards type full-width letters and digits.
fn narrowed(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xfee0) as u8),
        _ => character,
    }
}

/// FNV-1a.
fn hash(units: impl IntoIterator<Item = u32>) -> u64 {
    units.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, unit| (hash ^ u64::from(unit)).wrapping_mul(0x100_0000_01b3))
}

/// Drops English inflections, so that "queries" finds "query" and "creating" finds "create".
fn stem(word: &[u8]) -> &[u8] {
    let singular = match word {
        [rest @ .., b's'] if rest.len() >= SHORTEST_STEM && rest.last() != Some(&b's') => rest,
        _ => word,
    };
    match singular {
        [rest @ .., b'i', b'n', b'g']
        | [rest @ .., b'i', b'e', b'd']
        | [rest @ .., b'i', b'o', b'n']
        | [rest @ .., b'e', b'd']
        | [rest @ .., b'i', b'e']
        | [rest @ .., b'e' | b'y']
            if rest.len() >= SHORTEST_STEM =>
        {
            rest
        }
        _ => singular,
    }
}

/// The distinct terms of a query, in order and without the stop words.
pub(super) fn of_query(query: &str) -> Vec<u64> {
    let mut terms = Vec::new();
    each_term(query, |term, word| {
        terms.extend(STOP_WORDS.binary_search_by_key(&word, |stop| stop.as_bytes()).is_err().then_some(term));
    });
    terms.sort_unstable();
    terms.dedup();
    terms
}

/// Gives each term, with its word in lower case. Words are split where their case changes. Unspaced text has no words,
/// and gives each character and each neighbouring pair.
pub(super) fn each_term(text: &str, mut emit: impl FnMut(u64, &[u8])) {
    let term = |word: &[u8]| hash(stem(word).iter().map(|&byte| byte.into()));
    let (mut rest, mut word, mut previous) = (text, Vec::new(), ' ');
    while !rest.is_empty() || !word.is_empty() {
        let (small, after) =
            rest.split_at(rest.bytes().position(|byte| !byte.is_ascii_lowercase()).unwrap_or(rest.len()));
        let mut characters = after.chars();
        let character = characters.next().map_or(' ', narrowed);
        rest = characters.as_str();
        // Most words are small letters up to a space, and need no copy.
        if word.is_empty() && !small.is_empty() && character == ' ' {
            emit(term(small.as_bytes()), small.as_bytes());
            previous = character;
            continue;
        }
        word.extend_from_slice(small.as_bytes());
        previous = small.bytes().last().map_or(previous, char::from);
        let is_alone = !character.is_ascii() && is_unspaced(character);
        let is_in_word = !is_alone && character.is_alphanumeric();
        if !word.is_empty() && (!is_in_word || (character.is_uppercase() && previous.is_lowercase())) {
            emit(term(&word), &word);
            word.clear();
        }
        if character.is_ascii_alphanumeric() {
            word.push(character.to_ascii_lowercase() as u8);
        } else if is_in_word {
            character.to_lowercase().for_each(|lower| word.extend(lower.encode_utf8(&mut [0; 4]).bytes()));
        } else if is_alone {
            emit(hash([0, character.into()]), &[]);
            if is_unspaced(previous) {
                emit(hash([previous.into(), character.into()]), &[]);
            }
        }
        previous = character;
    }
}
