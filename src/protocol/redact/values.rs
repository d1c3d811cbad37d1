//! What a value looks like, whatever its name.

/// A value with one of these among its words asks to be filled in, or was withheld already.
const STAND_INS: &str = "your example placeholder changeme change replace insert here dummy fake sample todo redacted";
/// Source code is full of values that name a secret or its type, such as `"new-password"` and `Uint8Array`.
const MENTIONS: &str = "password passwords passwd pass pwd passphrase secret token key credential credentials auth \
    string str array bytes buffer required optional undefined null none true false hidden invalid missing";
const FILE_ENDINGS: &str = "pem key crt json txt yml yaml env p12 pfx js ts html";

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

pub(super) fn has(text: &str, is_class: fn(&u8) -> bool) -> bool {
    text.as_bytes().iter().any(is_class)
}

pub(super) fn is_mixed_case(text: &str) -> bool {
    has(text, u8::is_ascii_lowercase) && has(text, u8::is_ascii_uppercase)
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
    value.len() >= 16
        && value.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
        && has(value, u8::is_ascii_digit)
        && has(value, u8::is_ascii_alphabetic)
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

/// As source code writes one: `0x0B96` or `2966u64`.
pub(super) fn is_number(value: &str) -> bool {
    let suffix = value.trim_start_matches(|next: char| next.is_ascii_digit() || next == '_');
    suffix.is_empty()
        || is_among(suffix, "u8 u16 u32 u64 i32 i64 usize")
        || (value.starts_with("0x") && value.len() <= 18)
}

pub(super) fn is_mention(value: &str) -> bool {
    words(value).any(|word| is_among(word, MENTIONS))
}

/// Says where the secret is or what it must match, or stands where it will be.
pub(super) fn is_stand_in(value: &str) -> bool {
    is_reference(value)
        || is_address(value)
        || value.starts_with("[REDACTED")
        || (value.contains('[') && ["a-z", "A-Z", "0-9"].iter().any(|range| value.contains(range)))
        || ["***", "...", "…", "xxxxx", "XXXXX"].iter().any(|gap| value.contains(gap))
        || (!is_random(value) && words(value).any(|word| is_among(word, STAND_INS)))
}

/// A variable, a template's slot or a command. Withholding a command would also hide it from the gate and the guard.
fn is_reference(value: &str) -> bool {
    let is_name = |name: &str| {
        name.bytes().all(|byte| is_identifier_byte(&byte) || b".-:".contains(&byte))
            && !(is_mixed_case(name) && has(name, u8::is_ascii_digit))
    };
    let is_wrapped = |(open, close): (&str, &str)| {
        value.strip_prefix(open).is_some_and(|rest| is_name(rest.strip_suffix(close).unwrap_or(rest)))
    };
    let opens_slot = |open: &str| {
        value.split(open).skip(1).any(|rest| {
            let name = rest.bytes().take_while(|byte| is_identifier_byte(byte) || b"./".contains(byte)).count();
            let is_closed = matches!(rest.as_bytes().get(name), None | Some(b'}' | b')' | b'`' | b' '));
            is_closed
                || (name >= 3
                    && !is_mixed_case(&rest[1..3])
                    && !is_random(&rest[..name])
                    && !has(&rest[..3], u8::is_ascii_digit))
        })
    };
    [("$", ""), ("%", "%"), ("%(", ")s"), ("{", "}"), ("<", ">"), ("[", "]"), ("@", "@"), (":", ""), ("__", "__")]
        .into_iter()
        .any(is_wrapped)
        || ["${", "$(", "#{", "{{", "`"].into_iter().any(opens_slot)
}

/// A URL, a path, a mailbox or a blockchain account.
fn is_address(value: &str) -> bool {
    let is_path = ["/", "~/", "./", "../", "arn:"].iter().any(|start| value.starts_with(start))
        || value.get(1..3) == Some(":\\")
        || value.rsplit_once('.').is_some_and(|(_, ending)| is_among(ending, FILE_ENDINGS));
    let is_mailbox = value
        .split_once('@')
        .and_then(|(_, host)| host.rsplit_once('.'))
        .is_some_and(|(_, ending)| ending.len() > 1 && ending.bytes().all(|byte| byte.is_ascii_lowercase()));
    value.contains("://")
        || ((is_path || is_mailbox) && !is_noise(value))
        || (value.starts_with("0x") && value.len() == 42)
}
