//! Secrets that are recognised by their form. Nothing is guessed from entropy, so hashes and UUIDs pass unchanged.
//! Each finder also works on text that is still JSON-escaped.

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::Found;
use super::runs::{first_long_run, is_token_byte};

const AWS_SECRET_KEY: &str = "aws-secret-key";
const PRIVATE_KEY: &str = "private-key";
/// Known by a name or a header, which JSON may hold in another string than the secret.
pub(super) const KNOWN_BY_CONTEXT: [&str; 2] = [AWS_SECRET_KEY, PRIVATE_KEY];

/// Prefixes that their issuers document, each with the shortest whole token. The first match wins.
const PREFIXES: &[(&[&str], usize, &str)] = &[
    (&["sk-ant-"], 32, "anthropic-key"),
    (&["sk-or-"], 32, "openrouter-key"),
    (&["sk-"], 23, "api-key"),
    (&["ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"], 30, "github-token"),
    (&["glpat-", "gldt-", "glrt-"], 25, "gitlab-token"),
    (&["xoxb-", "xoxp-", "xoxa-", "xoxr-", "xoxs-", "xapp-"], 20, "slack-token"),
    (&["sk_live_", "sk_test_", "rk_live_", "rk_test_", "whsec_"], 24, "stripe-key"),
    (&["AIza"], 39, "google-key"),
    (&["GOCSPX-"], 30, "google-secret"),
    (&["npm_"], 40, "npm-token"),
    (&["pypi-Ag"], 50, "pypi-token"),
    (&["hf_"], 37, "huggingface-token"),
    (&["dop_v1_", "doo_v1_"], 64, "digitalocean-token"),
    (&["shpat_", "shpss_"], 38, "shopify-token"),
    (&["dckr_pat_"], 30, "docker-token"),
    (&["gsk_", "xai-", "pplx-", "vck_"], 40, "api-key"),
    (&["AGE-SECRET-KEY-1"], 70, PRIVATE_KEY),
];

pub(super) fn find(text: &str, found: &mut Vec<Found>) {
    tokens(text, found);
    private_keys(text, found);
    url_passwords(text, found);
}

/// The end of the stretch from `start` whose bytes can be in a token or are among `also`.
fn extend(bytes: &[u8], start: usize, also: &[u8]) -> usize {
    start + bytes[start..].iter().take_while(|byte| is_token_byte(byte) || also.contains(byte)).count()
}

fn tokens(text: &str, found: &mut Vec<Found>) {
    let bytes = text.as_bytes();
    let mut start = 0;
    while let Some(offset) = first_long_run(&bytes[start..]) {
        start += offset;
        let end = extend(bytes, start, b"");
        let token = classify(text, start + escape_tail(bytes, start)..end);
        start = token.as_ref().map_or(end, |token| token.span.end.max(end));
        found.extend(token);
    }
}

/// How many bytes at `start` finish an escape such as `\n`, `\u0022`, `%20` or a terminal's `[1;32m`.
fn escape_tail(bytes: &[u8], start: usize) -> usize {
    match (bytes[..start].last(), &bytes[start..]) {
        (Some(b'\\'), [b'u', ..]) => 5,
        (Some(b'\\'), [b'n' | b'r' | b't' | b'b' | b'f', ..]) => 1,
        (Some(b'%'), [b'0'..=b'7', low, ..]) if low.is_ascii_hexdigit() => 2,
        (Some(b'[' | b';'), rest) => {
            let digits = rest.iter().take(3).take_while(|byte| byte.is_ascii_digit()).count();
            if matches!(rest.get(digits), Some(b'm' | b'K')) { digits + 1 } else { 0 }
        }
        _ => 0,
    }
}

fn classify(text: &str, run: Range<usize>) -> Option<Found> {
    let bytes = text.as_bytes();
    // A removed line of a diff starts with a dash.
    let word = text[run.clone()].trim_start_matches(['-', '_']);
    let start = run.end - word.len();
    let found = |span, kind| Some(Found { span, kind });
    let follows = |lead: &str| {
        start.checked_sub(lead.len()).is_some_and(|from| bytes[from..start].eq_ignore_ascii_case(lead.as_bytes()))
    };

    for (prefixes, shortest, kind) in PREFIXES {
        let body = prefixes.iter().find_map(|prefix| word.strip_prefix(prefix));
        if word.len() >= *shortest && body.is_some_and(looks_generated) {
            return found(start..run.end, kind);
        }
    }
    let is_aws_id = word.len() == 20 && word.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    if is_aws_id && (word.starts_with("AKIA") || word.starts_with("ASIA")) {
        return found(start..run.end, "aws-key-id");
    }
    if word.eq_ignore_ascii_case("aws_secret_access_key") {
        let value = run.end + bytes[run.end..].iter().take_while(|byte| b" =:\"'\\".contains(byte)).count();
        let span = value..extend(&bytes[..bytes.len().min(value + 41)], value, b"/+");
        return if span.len() == 40 { found(span, AWS_SECRET_KEY) } else { None };
    }
    let is_second_part = |part: &[u8]| part[0] == b'.' && part[1..].iter().all(is_token_byte);
    if word.len() == 22 && follows("SG.") && bytes.get(run.end..run.end + 44).is_some_and(is_second_part) {
        return found(start..run.end + 44, "sendgrid-key");
    }
    if word.starts_with("eyJ") && text[run.end..].starts_with(".eyJ") {
        let token = text[start..extend(bytes, start, b".")].trim_end_matches('.');
        return found(start..start + token.len(), "jwt");
    }
    for (lead, kind) in
        [("ya29.", "google-token"), ("Bearer ", "bearer-token"), ("Authorization: Basic ", "basic-auth")]
    {
        if follows(lead) && looks_generated(word) {
            let token = text[start..extend(bytes, start, b".~+/=")].trim_end_matches('.');
            return found(start..start + token.len(), kind);
        }
    }
    None
}

/// Tells a token from a name such as `sk-circle-bounce-delay` or `npm_package_dependencies_typescript`, whose parts
/// are short words.
fn looks_generated(body: &str) -> bool {
    let has = |part: &str, is_class: fn(&u8) -> bool| part.bytes().any(|byte| is_class(&byte));
    body.split(['-', '_']).any(|part| {
        let classes = [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase];
        part.len() >= 18
            || (part.len() >= 8 && has(part, u8::is_ascii_digit))
            || (part.len() >= 6 && classes.iter().all(|&class| has(part, class)))
    })
}

/// PEM and PGP blocks. One that is cut short is replaced as far as its base64 goes.
fn private_keys(text: &str, found: &mut Vec<Found>) {
    const BEGIN: &str = "-----BEGIN ";
    static FINDER: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(BEGIN));
    const DASHES: &str = "-----";
    /// Shorter than any key, and longer than any word between two mentions of a header in source code.
    const SHORTEST_LINE: usize = 32;
    const LONGEST_LABEL: usize = 40;
    let bytes = text.as_bytes();
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/=".contains(byte);
    let after_label = |start: usize| {
        let label =
            bytes[start..].iter().take(LONGEST_LABEL).take_while(|byte| **byte == b' ' || byte.is_ascii_alphanumeric());
        let end = start + label.count();
        (text[start..end].contains("PRIVATE KEY") && text[end..].starts_with(DASHES)).then_some(end + DASHES.len())
    };
    for start in FINDER.find_iter(bytes) {
        let Some(body) = after_label(start + BEGIN.len()) else { continue };
        // The key runs on for as long as full lines of base64 follow one another, whatever quotes or marks lie between.
        let (mut at, mut end, mut patience) = (body, None, 200);
        while at < bytes.len() && at - end.unwrap_or(body) < patience && !bytes[at..].starts_with(BEGIN.as_bytes()) {
            if bytes[at..].starts_with(b"-----END ") {
                end = end.and(after_label(at + "-----END ".len())).or(end);
                break;
            }
            let line = bytes[at..].iter().take_while(|byte| is_base64(byte)).count();
            at += line.max(1);
            if line >= SHORTEST_LINE {
                (end, patience) = (Some(at), 100);
            }
        }
        found.extend(end.map(|end| Found { span: start..end, kind: PRIVATE_KEY }));
    }
}

/// The password in `scheme://user:password@host`.
fn url_passwords(text: &str, found: &mut Vec<Found>) {
    static FINDER: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new("://"));
    let bytes = text.as_bytes();
    for start in FINDER.find_iter(bytes).map(|at| at + "://".len()) {
        let authority = &text[start..extend(bytes, start, b".~!$&*+,;=%:@^")];
        let Some((user, password)) = authority.rsplit_once('@').and_then(|(login, _)| login.split_once(':')) else {
            continue;
        };
        let is_encoded = matches!(password.as_bytes(), [b'%', b'2'..=b'7', low, ..] if low.is_ascii_hexdigit());
        let is_stand_in = (password.starts_with(['$', '%', '*']) && !is_encoded)
            || ["", "pass", "password", "passwd", "pwd", "secret"]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(password));
        if !is_stand_in {
            let from = start + user.len() + 1;
            found.push(Found { span: from..from + password.len(), kind: "url-password" });
        }
    }
}
