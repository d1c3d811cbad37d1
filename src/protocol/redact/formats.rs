//! Secrets that are recognised by their form. Nothing is guessed from entropy, so hashes and UUIDs pass unchanged.
//! Each finder also works on text that is still JSON-escaped.

use std::ops::Range;

use memchr::memmem;

use super::Found;
use super::names::{Certainty, SHORTEST_SURE, Setting, Telling, judge};
use super::syntax::{WINDOW, run, word};
use super::values::{is_among, is_encoded_byte, is_hex, is_mixed_case, is_noise, is_random, is_stand_in};

pub(super) const PRIVATE_KEY: &str = "private-key";
/// Shorter than any key, and longer than any word between two mentions of a header in source code.
pub(super) const SHORTEST_KEY_LINE: usize = 32;

/// The length of the shortest token of any known format, an AWS key id.
const SHORTEST_TOKEN: usize = 20;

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
    (
        &["lin_api_", "ntn_", "PMAK-", "sbp_", "glsa_", "sntrys_", "sntryu_", "rubygems_", "nvapi-", "r8_"],
        40,
        "api-key",
    ),
    (&["ATATT3", "xkeysib-", "sq0atp-", "sq0csp-", "tskey-", "pscale_pw_", "pscale_tkn_", "figd_"], 29, "api-key"),
    (&["AGE-SECRET-KEY-1"], 70, PRIVATE_KEY),
];

/// The last part of such an address is all that is needed to post to it.
const WEBHOOKS: [&str; 3] = ["hooks.slack.com/", "discord.com/api/webhooks/", "discordapp.com/api/webhooks/"];
const LONGEST_WEBHOOK: usize = 64;

pub(super) fn find(text: &str, found: &mut Vec<Found>) {
    tokens(text, found);
    private_keys(text, found);
    url_passwords(text, "://", ':', found);
    url_passwords(text, "oracle:thin:", '/', found);
    go_dsn_passwords(text, found);
    pgpass_passwords(text, found);
}

pub(super) fn is_token_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}

/// The end of the stretch from `start` whose bytes can be in a token or are among `also`.
fn extend(bytes: &[u8], start: usize, also: &[u8]) -> usize {
    start + bytes[start..].iter().take_while(|byte| is_token_byte(byte) || also.contains(byte)).count()
}

fn tokens(text: &str, found: &mut Vec<Found>) {
    let bytes = text.as_bytes();
    let mut start = 0;
    while let Some(shortest) = bytes.get(start..start + SHORTEST_TOKEN) {
        // Read from its end, most of a text is skipped.
        if let Some(gap) = shortest.iter().rposition(|byte| !is_token_byte(byte)) {
            start += gap + 1;
            continue;
        }
        let end = extend(bytes, start, b"");
        let token = classify(text, start + escape_tail(bytes, start)..end);
        start = token.as_ref().map_or(end, |token| token.span.end.max(end));
        found.extend(token);
    }
}

/// How many bytes at `start` finish an escape such as `\n`, `\u0022`, `%20` or a terminal's `[1;32m`.
pub(super) fn escape_tail(bytes: &[u8], start: usize) -> usize {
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
    let is_filled_in = || !word.to_ascii_lowercase().contains("xxxxxx");
    let found = |span, kind| Some(Found { span, kind, certainty: Certainty::sure_if(is_filled_in()) });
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
    let is_second_part = |part: &[u8]| part[0] == b'.' && part[1..].iter().all(is_token_byte);
    if word.len() == 22 && follows("SG.") && bytes.get(run.end..run.end + 44).is_some_and(is_second_part) {
        return found(start..run.end + 44, "sendgrid-key");
    }
    if word.starts_with("eyJ") && text[run.end..].starts_with(".eyJ") {
        let token = text[start..extend(bytes, start, b".")].trim_end_matches('.');
        return found(start..start + token.len(), "jwt");
    }
    if follows("ya29.") && looks_generated(word) {
        let token = text[start..extend(bytes, start, b".~+/=")].trim_end_matches('.');
        return found(start..start + token.len(), "google-token");
    }
    if follows("hvs.") && looks_generated(word) {
        return found(start..run.end, "vault-token");
    }
    let before = &bytes[run.start.saturating_sub(LONGEST_WEBHOOK)..run.start];
    if word.len() == 35 && word.starts_with("AA") && matches!(before, [.., b'0'..=b'9', b':']) {
        return found(start..run.end, "telegram-token");
    }
    let is_webhook = || {
        let address = before.rsplit(|byte| !is_token_byte(byte) && !b"./".contains(byte)).next().unwrap_or_default();
        WEBHOOKS.iter().any(|webhook| memmem::find(address, webhook.as_bytes()).is_some())
    };
    if follows("/") && is_mixed_case(word) && is_webhook() {
        return found(run, "webhook");
    }
    None
}

/// Tells a token from a name such as `sk-circle-bounce-delay` or the pod `sk-frontend-7d9f8b6c5d-x2k4p`, whose parts are
/// short and in one case.
fn looks_generated(body: &str) -> bool {
    body.split(['-', '_']).any(|part| part.len() >= 18) || is_noise(body) || is_hex(body)
}

/// PEM and PGP blocks. One that is cut short is replaced as far as its base64 goes.
fn private_keys(text: &str, found: &mut Vec<Found>) {
    const BEGIN: &str = "-----BEGIN ";
    const DASHES: &str = "-----";
    const LONGEST_LABEL: usize = 40;
    let bytes = text.as_bytes();
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/=".contains(byte);
    let after_label = |start: usize| {
        let label =
            bytes[start..].iter().take(LONGEST_LABEL).take_while(|byte| **byte == b' ' || byte.is_ascii_alphanumeric());
        let end = start + label.count();
        (text[start..end].contains("PRIVATE KEY") && text[end..].starts_with(DASHES)).then_some(end + DASHES.len())
    };
    for start in memmem::find_iter(bytes, BEGIN) {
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
            if line >= SHORTEST_KEY_LINE {
                (end, patience) = (Some(at), 100);
            }
        }
        found.extend(end.map(|end| Found { span: start..end, kind: PRIVATE_KEY, certainty: Certainty::Sure }));
    }
}

/// The password in `scheme://user:password@host`, or a token in the user's place.
fn url_passwords(text: &str, lead: &str, separator: char, found: &mut Vec<Found>) {
    let mut starts = memmem::find_iter(text.as_bytes(), lead).map(|at| at + lead.len()).peekable();
    while let Some(start) = starts.next() {
        let text = &text[..starts.peek().map_or(text.len(), |next| next - lead.len())];
        let user = run(text, start, |byte| is_token_byte(byte) || b".~!$&*+=%@{}".contains(byte));
        let at = start + user.len() + 1;
        let span = text[at - 1..].strip_prefix(separator).and_then(password).map(|password| at..at + password.len());
        let token = user.split_once('@').map(|(token, _)| token).filter(|token| token.len() >= 20 && is_random(token));
        found.extend(span.or(token.map(|token| start..start + token.len())).map(|span| url_password(text, span)));
    }
}

/// The password in `user:password@tcp(host)/database`, which has no scheme.
fn go_dsn_passwords(text: &str, found: &mut Vec<Found>) {
    for end in memmem::find_iter(text.as_bytes(), "@tcp(") {
        let is_in_password = |byte: &u8| byte.is_ascii_graphic() && !b":\"'`\\".contains(byte);
        let start = end - text[..end].bytes().rev().take(WINDOW).take_while(is_in_password).count();
        if text[..start].ends_with(':') && password(&text[start..=end]).is_some() {
            found.push(url_password(text, start..end));
        }
    }
}

/// The password in `host:5432:database:user:password`.
fn pgpass_passwords(text: &str, found: &mut Vec<Found>) {
    const PORT: &str = ":5432:";
    for start in memmem::find_iter(text.as_bytes(), PORT).map(|at| at + PORT.len()) {
        let rest = Some(word(text, start)).filter(|rest| !rest.starts_with(|first: char| first.is_ascii_digit()));
        if let Some(rest) = rest
            && let Some(password) = rest.splitn(3, ':').nth(2).filter(|password| !password.contains(':'))
            && let Some(certainty) = judge(Telling::Password, Setting::Bare, password)
        {
            let end = start + rest.len();
            found.push(Found { span: end - password.len()..end, kind: "password", certainty });
        }
    }
}

fn url_password(text: &str, span: Range<usize>) -> Found {
    let certainty = Certainty::sure_if(span.len() >= SHORTEST_SURE && is_random(&text[span.clone()]));
    Found { span, kind: "url-password", certainty }
}

/// People paste passwords into URLs unencoded, so one may hold `/`, `#`, `?` or `@`.
fn password(after_colon: &str) -> Option<&str> {
    let length = after_colon.bytes().take_while(|byte| byte.is_ascii_graphic() && !b"\"'`\\".contains(byte)).count();
    let rest = &after_colon[..length];
    let is_before_host = |at: &usize| {
        let after =
            rest[at + 1..].trim_start_matches(|next: char| next.is_ascii_lowercase() || "0123456789.-:".contains(next));
        after.starts_with(['/', '?', ',']) && rest.len() - after.len() > at + 3
    };
    let password = &rest[..rest.match_indices('@').map(|(at, _)| at).find(is_before_host).or(rest.rfind('@'))?];
    let after_digits = password.trim_start_matches(|next: char| next.is_ascii_digit());
    let is_port =
        (2..=5).contains(&(password.len() - after_digits.len())) && after_digits.starts_with(['/', '?', '#', ',', ')']);
    let is_slot = password.bytes().all(|byte| b"*%s{}".contains(&byte));
    let is_code = password.len() > WINDOW && !password.as_bytes().iter().all(is_encoded_byte);
    let is_ordinary =
        is_slot || is_code || is_stand_in(password) || is_among(password, "pass password passwd pwd secret");
    (!is_ordinary && (!is_port || (is_noise(password) && !password.contains(['=', '.'])))).then_some(password)
}
