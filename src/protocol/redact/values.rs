//! What a value looks like, whatever its name.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::names::SHORTEST_SURE;

/// A value with one of these among its words asks to be filled in, or was withheld already.
const STAND_INS: &str = "your example placeholder changeme change replace insert here dummy fake sample todo redacted";
/// Source code is full of values that name a secret or its type, such as `"new-password"` and `Uint8Array`.
const MENTIONS: &str = "password passwords passwd pass pwd passphrase secret token key credential credentials auth \
    string str array bytes buffer required optional undefined null none true false hidden invalid missing enabled disabled";
/// A string with one of these is a message.
const SENTENCE_WORDS: &str = "a an the is are be must not no to of at or and too least characters chars";

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

pub(super) fn has(text: &str, is_class: fn(&u8) -> bool) -> bool {
    text.as_bytes().iter().any(is_class)
}

pub(super) fn is_mixed_case(text: &str) -> bool {
    has(text, u8::is_ascii_lowercase) && has(text, u8::is_ascii_uppercase)
}

/// Has letters and digits.
pub(super) fn is_mixed(text: &str) -> bool {
    has(text, u8::is_ascii_digit) && has(text, u8::is_ascii_alphabetic)
}

/// What generated values are made of, in any of the usual encodings.
pub(super) fn is_encoded_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_-+/=.~%|:".contains(byte)
}

pub(super) fn is_identifier_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

/// The words of `snake_case`, `kebab-case` or `camelCase`, without digits.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = at + bytes[at..].iter().position(u8::is_ascii_alphabetic)?;
        let goes_on = |&at: &usize| {
            let starts_word =
                bytes[at - 1].is_ascii_lowercase() || bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
            bytes[at].is_ascii_lowercase() || (bytes[at].is_ascii_uppercase() && !starts_word)
        };
        at = start + 1 + (start + 1..bytes.len()).take_while(goes_on).count();
        Some(&text[start..at])
    })
}

/// Hexadecimal of at least 64 bits, with or without a UUID's dashes.
pub(super) fn is_hex(value: &str) -> bool {
    value.len() >= 16 && value.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-') && is_mixed(value)
}

/// In the form of a hash, a UUID or a Solana address.
pub(super) fn is_public_id(value: &str) -> bool {
    is_hex(value) || (matches!(value.len(), 43 | 44) && !value.contains(['0', 'O', 'I', 'l', '-', '_', '+', '/', '=']))
}

/// Counts the neighbours that names seldom have: a letter beside a digit or a symbol, a capital that starts no word,
/// a third consonant. About six pairs in ten are such in a generated value, and one in ten in a name.
pub(super) fn is_random(value: &str) -> bool {
    let bytes = value.as_bytes();
    let is_consonant = |byte: &u8| byte.is_ascii_alphabetic() && !b"aeiouy".contains(&byte.to_ascii_lowercase());
    let is_lowercase = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_lowercase);
    let (mut pairs, mut odd) = (0, 0);
    for at in 1..bytes.len() {
        let pair = [bytes[at - 1], bytes[at]];
        let is_syntax = |byte: &u8| b"_-./:,;= ()[]{}<>\\|".contains(byte) || !byte.is_ascii();
        if pair.iter().any(is_syntax) || !pair.iter().any(u8::is_ascii_alphanumeric) {
            continue;
        }
        pairs += 1;
        odd += usize::from(match pair {
            [b'0'..=b'9', b'0'..=b'9'] => false,
            [b'a'..=b'z', b'A'..=b'Z'] => !(is_lowercase(at + 1) && is_lowercase(at + 2)),
            [b'A'..=b'Z', b'a'..=b'z'] => at > 1 && !is_lowercase(at + 1),
            [b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z' | b'A'..=b'Z'] => {
                at > 1 && bytes[at - 2..=at].iter().all(is_consonant)
            }
            _ => true,
        });
    }
    let is_varied = || bytes.windows(2).filter(|pair| pair[0] == pair[1]).count() * 2 < bytes.len();
    bytes.len() >= 8 && ((odd >= 3 && odd * 10 >= pairs * 3) || is_hex(value)) && is_varied()
}

/// Random, and in both cases, as hashes, paths and the names of things are not.
pub(super) fn is_noise(value: &str) -> bool {
    is_mixed_case(value) && is_random(value)
}

/// Has a sign with which a shell or a program ends one word and starts another.
pub fn has_syntax(value: &str) -> bool {
    value.contains(|sign: char| sign.is_whitespace() || ";|&<>(){}$`'\"\\".contains(sign))
}

/// Generated, and unlike a command, a flag, an address or an absolute path.
pub fn is_plainly_a_key(value: &str) -> bool {
    value.len() >= SHORTEST_SURE
        && value.starts_with(|first: char| first.is_ascii_alphanumeric())
        && value.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-+/=".contains(&byte))
        && is_random(value)
}

pub(super) fn is_mention(value: &str) -> bool {
    words(value).any(|word| is_among(word, MENTIONS))
}

/// As people finish a password, such as `Secret123!`. A number at the end of a name in code is a width or a single digit.
pub(super) fn is_numbered(value: &str) -> bool {
    let value = value.trim_end_matches(['!', '@', '#', '$']);
    let letters = value.trim_end_matches(|last: char| last.is_ascii_digit());
    let is_chosen = |number: u64| number > 12 && !number.is_power_of_two() && number != 384;
    letters.ends_with(|last: char| last.is_ascii_alphabetic()) && value[letters.len()..].parse().is_ok_and(is_chosen)
}

/// Plain words with spaces between. Where none `is_expected`, it must also be unlike a message or a label.
pub(super) fn is_passphrase(value: &str, is_expected: bool) -> bool {
    let is_plain = |word: &str| {
        word.starts_with(|first: char| first.is_ascii_alphanumeric())
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"!?#@%*+_-".contains(&byte))
    };
    let is_message = is_mention(value) || value.split(' ').any(|word| is_among(word, SENTENCE_WORDS));
    let is_label = !has(value, u8::is_ascii_digit) && (is_mixed_case(value) || value.split(' ').count() < 3);
    value.split(' ').all(is_plain) && (is_expected || !(is_message || is_label))
}

/// Says where the secret is or what it must match, or stands where it will be. Withholding a command would also hide
/// it from the gate and the guard.
pub(super) fn is_stand_in(value: &str) -> bool {
    static ANY: LazyLock<Regex> = LazyLock::new(|| {
        let source = r"(?x) ^\[REDACTED | \*\*\* | \.\.\. | … | xxxxx | XXXXX | :// | \[.*(a-z|A-Z|0-9)
            | ([$\#{]\{ | \$\( | `) ([a-z_./]{3} | [A-Z_]{3} | \w?[})`] | \x20 ) | ^[$\#{]\{+$   # a slot or a command
            | ^-? (0[xb][[:xdigit:]]{1,16} (_?[ui]\d+)? | \d+(x|_?[ui])\d+ | 0x\w{40}) $    # a number or an account";
        Regex::new(source).expect("the pattern is constant")
    });
    // A generated password can take these forms by chance.
    static PLAIN: LazyLock<Regex> = LazyLock::new(|| {
        let source = r"(?x) ^( [$:][\w.:-]+ | [{<\[][\w.:-]+[}>\]]? | %\w+% | @[\w.]+@ | %\(\w+\)s | __\w+__  # a variable
            | \+.*\+                                                          # one between two strings
            | (~|\.\.?)?/.* | arn:.* | .:\\.* | .*\.(pem|key|crt|json|txt|ya?ml|env|p12|pfx|[jt]s|html)  # a path
            | .*@.*\.[a-z]{2,} | \d{4}-\d\d-\d\d.* | v?\d+\.\d+\.\d+.*        # a mailbox, a date or a version
            | [\w.-]+\([\w,]*\)? | [a-z_]+(:[\w,]+)?(\|[a-z_]+(:[\w,]+)?)+    # a type, or rules of validation
            )$";
        Regex::new(source).expect("the pattern is constant")
    });
    let is_generated = is_noise(value) && (is_mixed(value) || !value.starts_with(['$', '{', '<']));
    (!is_random(value) && words(value).any(|word| is_among(word, STAND_INS)))
        || ANY.is_match(value)
        || (!is_generated && PLAIN.is_match(value))
}

/// Whether an unquoted value is an expression or a type. After `NAME=`, only a call is.
pub(super) fn is_code(value: &str, is_alone: bool, is_variable: bool) -> bool {
    const OPERATORS: [&str; 7] = ["||", "&&", "=>", "->", "::", "()", "?."];
    let path = value.trim_start_matches(['&', '*', '!', '(', '[', '{', '<', '=', '>']);
    let (lead, rest) = path.split_at(path.bytes().take_while(is_identifier_byte).count());
    let is_word = is_mention(lead) || words(lead).any(|word| word.len() >= 5 && has(word, u8::is_ascii_lowercase));
    let is_snake_case = lead.contains('_') && lead.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    // As in `john.smith1985`.
    let has_year = value.len() - value.trim_end_matches(|last: char| last.is_ascii_digit()).len() == 4;
    match rest.bytes().next() {
        Some(b'(' | b'[' | b'<') if is_snake_case || (is_word && !is_random(lead)) || !is_noise(value) => true,
        Some(b'!') if is_among(lead, "vec format env") => true,
        _ if is_variable || (is_alone && is_noise(value)) => false,
        Some(b'.') if !has(value, u8::is_ascii_digit) => true,
        Some(b'.' | b':' | b'?' | b',') if !is_noise(value) => !has_year,
        _ if value.as_bytes().iter().all(is_encoded_byte) => false,
        _ => value.len() > 64 || OPERATORS.iter().any(|operator| value.contains(operator)),
    }
}
