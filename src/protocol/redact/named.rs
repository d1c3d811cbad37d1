//! Secrets that are known by the name before them: in settings, code, headers, URLs, commands and JSON's own fields.

use std::ops::Range;

use super::Found;
use super::cursor::{Cursor, WINDOW, is_encoded_byte};
use super::formats::escape_tail;
use super::names::{Certainty, Setting, Telling, ends_with, judge, telling};
use super::runs::is_token_byte;
use super::stems::first_stem;
use super::values::{has, is_among, is_identifier_byte, is_mention, is_mixed_case, is_noise, is_random, is_stand_in};

const LONGEST_NAME: usize = 64;

pub(super) fn find(text: &str, found: &mut Vec<Found>) {
    let (bytes, mut at) = (text.as_bytes(), 0);
    while let Some(offset) = first_stem(&bytes[at..]) {
        let stem = at + offset + usize::from(bytes[at + offset] == b' ');
        let is_in_name = |byte: &&u8| is_token_byte(byte) || **byte == b'.';
        let start = stem - bytes[at..stem].iter().rev().take(LONGEST_NAME).take_while(is_in_name).count();
        let mut cursor = Cursor { text, at: stem };
        if !cursor.take_any(&["密码", "密钥", "密"]) {
            cursor.take_while(is_token_byte);
        }
        let name = text.get(start + escape_tail(bytes, start)..cursor.at).unwrap_or_default();
        let (name_end, count) = (cursor.at, found.len());
        if name.len() <= LONGEST_NAME {
            read_after(name, cursor, found);
        }
        at = found[count..].last().map_or(name_end, |last| last.span.end).max(stem + 1);
    }
}

fn read_after(name: &str, mut cursor: Cursor<'_>, found: &mut Vec<Found>) {
    let before = &cursor.text[..cursor.at - name.len()];
    let is_in_query = before.ends_with(['?', '&']) && cursor.peek() == Some(b'=');
    let is_flag_name = || !is_noise(name) && telling(name).is_some();
    let telling = match name {
        "-u" | "--user" => return found.extend(login(cursor)),
        _ if before.ends_with(' ') && (name.starts_with("-p") || name == "-a") && !is_flag_name() => {
            return found.extend(short_flag(Cursor { at: cursor.at + 2 - name.len(), ..cursor }));
        }
        _ if ends_with(name, "cookie") || ends_with(name, "cookies") => return cookies(cursor, found),
        _ if ends_with(name, "密码") || (name.eq_ignore_ascii_case("identified") && cursor.take(" by")) => {
            Telling::Password
        }
        _ if ends_with(name, "密钥") => Telling::Secret,
        _ if is_in_query && (is_among(name, "key sig") || ends_with(name, "signature")) => Telling::Secret,
        _ => match telling(name) {
            Some(telling) => telling,
            None => return,
        },
    };
    let Some(link) = link(name, &mut cursor) else { return };
    let is_list =
        cursor.take("[") && (cursor.skip_line_end() | cursor.skip_spaces() | { cursor }.take_quote().is_some());
    cursor.at -= usize::from(!is_list && cursor.text[..cursor.at].ends_with('['));
    while let Some(secret) = value(name, telling, link, &mut cursor) {
        found.push(secret);
        if !(is_list && cursor.take(",")) {
            break;
        }
        cursor.skip_line_end();
        cursor.skip_spaces();
    }
}

/// How a name is tied to what follows it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    /// By an `=` with no spaces, as settings, URLs and connection strings have it, or as a tag to its content.
    Tight,
    Assigned,
    /// By a space, a comma or a bracket, which could mean anything.
    Beside,
}

/// Moves from the end of a name to the start of its value.
fn link(name: &str, cursor: &mut Cursor<'_>) -> Option<Link> {
    // The name may itself be a value, as in `{"name": "DB_PASSWORD", "value": …}`.
    let mut pair = *cursor;
    if pair.skip_layout() && pair.take_any(&["value", "default"]) {
        *cursor = pair;
    }
    let mut entry = *cursor;
    if entry.take("</key>") && entry.skip_layout() && entry.take("string>") {
        *cursor = entry;
        return Some(Link::Assigned);
    }
    let is_tag = cursor.text[..cursor.at].strip_suffix(name).is_some_and(|before| before.ends_with('<'));
    if is_tag && cursor.take(">") {
        let mut content = *cursor;
        content.take_while(|byte| byte.is_ascii_graphic() && *byte != b'<');
        return (content.at - cursor.at == WINDOW || content.take("</")).then_some(Link::Tight);
    }
    let (name_end, mut opening) = (cursor.at, *cursor);
    let is_quoted = cursor.take_quote().is_some();
    if is_quoted {
        cursor.take("]");
    } else {
        cursor.take("**");
    }
    let is_verb = || !name.starts_with('-') && name.rsplit('-').next().is_some_and(|last| is_among(last, "pass"));
    let is_spaced = cursor.skip_spaces();
    let link = if cursor.take("::") {
        return None;
    } else if cursor.take_any(&["===", "==", "is:", "is ", "was ", "| ", "是", "为"]) {
        Link::Beside
    } else if cursor.take_any(&["=>", ":=", "?=", "：", "\">"]) {
        Link::Assigned
    } else if cursor.take_any(&["=", "%3D"]) {
        if is_spaced || cursor.peek() == Some(b' ') { Link::Assigned } else { Link::Tight }
    } else if cursor.take(":") {
        cursor.take("** ");
        skip_type_or_block_mark(cursor);
        Link::Assigned
    } else if (is_quoted && cursor.take_any(&[",", ">"]))
        || (cursor.at == name_end && opening.take("(") && { opening }.take_quote().is_some())
    {
        cursor.at = cursor.at.max(opening.at);
        Link::Beside
    } else if is_spaced && !is_quoted && !is_verb() && !{ *cursor }.take("--") {
        Link::Beside
    } else {
        return None;
    };
    cursor.skip_spaces();
    // A formatter moves a long string to the next line.
    let mut next_line = *cursor;
    if link == Link::Assigned && next_line.skip_line_end() && { next_line }.take_quote().is_some() {
        *cursor = next_line;
    }
    Some(link)
}

/// Skips the type in `key: &str = "…"`, or YAML's `|` and the line end after it.
fn skip_type_or_block_mark(cursor: &mut Cursor<'_>) {
    let mut next = *cursor;
    next.skip_spaces();
    let is_skipped = if next.take_any(&["|-", ">-", "|", ">"]) {
        next.skip_line_end()
    } else {
        next.take("&'static ");
        !next.take_while(|byte| is_identifier_byte(byte) || b"&[]<>?".contains(byte)).is_empty() && next.take(" = ")
    };
    if is_skipped {
        *cursor = next;
    }
}

fn value(name: &str, telling: Telling, link: Link, cursor: &mut Cursor<'_>) -> Option<Found> {
    let text = cursor.text;
    // To a shell, this is a command.
    if link == Link::Tight && cursor.peek() == Some(b'`') {
        return None;
    }
    let mut prefixed = *cursor;
    prefixed.take_any(&["b", "r", "@"]);
    let quote = prefixed.take_quote().inspect(|_| *cursor = prefixed);
    let scheme = take_scheme(name, cursor);
    let is_variable = link != Link::Beside && !has(name, u8::is_ascii_lowercase) && name.is_ascii();
    let (span, setting) = match quote.map(|quote| (*cursor, cursor.take_quoted(quote))) {
        Some((_, (span, true))) if !text[span.clone()].contains(' ') || is_phrase(name, &text[span.clone()]) => {
            (span, Setting::Quoted)
        }
        // A string with spaces is a sentence or a command, of which only the first word can be the secret.
        Some((mut start, _)) => (start.take_bare(), Setting::Loose),
        None => {
            let span = cursor.take_bare();
            let value = &text[span.clone()];
            if is_code(value, is_variable && link == Link::Tight) {
                return None;
            }
            // No identifier has a dash.
            let is_data = link == Link::Tight && is_variable || (value.contains('-') && cursor.peek() != Some(b' '));
            (span, if is_data { Setting::Quoted } else { Setting::Loose })
        }
    };
    let setting = match link {
        Link::Beside => Setting::Loose,
        Link::Tight if is_variable && setting == Setting::Quoted => Setting::Variable,
        _ => setting,
    };
    let value = &text[span.clone()];
    // Symbols are a sign of code, unless all else points to a secret. Django's key has them, in lower case.
    let may_have_symbols = match telling {
        Telling::Hint => false,
        Telling::Secret => {
            setting == Setting::Variable
                || is_noise(value) && !value.contains('\\')
                || (setting == Setting::Quoted && ends_with(name, "secret_key"))
        }
        Telling::Password | Telling::ShortPassword => {
            setting != Setting::Loose || is_noise(value) || !value.contains(['(', '[', '{', '<'])
        }
    };
    if !(value.bytes().all(|byte| is_encoded_byte(&byte)) || (may_have_symbols && span.len() < WINDOW)) {
        return None;
    }
    // In capitals, a name that only hints is enough for a hexadecimal value too.
    let setting =
        if telling == Telling::Hint && is_variable && name.contains('_') { Setting::Variable } else { setting };
    let certainty = judge(telling, setting, value)?;
    let kind = match scheme.unwrap_or(name) {
        word if ends_with(word, "bearer") => "bearer-token",
        word if word.eq_ignore_ascii_case("basic") => "basic-auth",
        word if ends_with(word, "aws_secret_access_key") => "aws-secret-key",
        _ if telling >= Telling::ShortPassword => "password",
        _ => "credential",
    };
    Some(Found { span: whole(text, span), kind, certainty })
}

/// Takes the `Basic` of `Authorization: Basic …`.
fn take_scheme<'a>(name: &str, cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let mut next = *cursor;
    let scheme = next.take_while(|byte| byte.is_ascii_alphabetic() || *byte == b'-');
    let is_scheme = (ends_with(name, "authorization") && scheme.len() <= 16) || is_among(scheme, "basic bearer");
    (is_scheme && next.take(" ")).then(|| {
        *cursor = next;
        scheme
    })
}

/// A passphrase, or an application password in its groups of four.
fn is_phrase(name: &str, value: &str) -> bool {
    let is_named_so = ends_with(name, "phrase") || ends_with(name, "mnemonic");
    let is_part =
        |word: &str| (is_named_so || word.len() == 4) && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    value.split(' ').count() >= 4 && value.split(' ').all(is_part)
}

/// Whether an unquoted value is an expression or a type.
fn is_code(value: &str, is_variable: bool) -> bool {
    let path = value.trim_start_matches(['&', '*', '!', '(', '[', '{', '<']);
    let (lead, rest) = path.split_at(path.bytes().take_while(is_identifier_byte).count());
    let is_word = lead.len() >= 3 && !is_random(lead) && !is_mixed_case(&lead[1..3]);
    let is_word = is_mention(lead) || is_word && (lead.len() >= 5 || !has(lead, u8::is_ascii_digit));
    match rest.bytes().next() {
        Some(b'(' | b'[' | b'<') if is_word => true,
        _ if is_variable => false,
        Some(b'.') if !has(value, u8::is_ascii_digit) => true,
        Some(b'.' | b':' | b'?' | b',' | b'-') if !is_noise(value) => !rest.starts_with('-') || rest.starts_with("->"),
        _ => {
            let is_plain = value.bytes().all(|byte| is_encoded_byte(&byte));
            let is_minified =
                lead.len() <= 2 && rest.starts_with(['(', '[', '.', ',', '?']) && !has(value, u8::is_ascii_digit);
            !is_plain
                && (is_minified
                    || value.len() > 64
                    || ["||", "&&", "=>", "::", "()", "?."].iter().any(|mark| value.contains(mark)))
        }
    }
}

/// A long value was judged by its start.
fn whole(text: &str, span: Range<usize>) -> Range<usize> {
    let rest = if span.len() + 2 < WINDOW { "" } else { &text[span.end..] };
    let rest = &rest[..rest.bytes().take_while(is_encoded_byte).count()];
    span.start..span.end + rest.trim_end_matches('.').len()
}

/// The generated values of a cookie header. Preferences such as `theme=dark` stay.
fn cookies(mut cursor: Cursor<'_>, found: &mut Vec<Found>) {
    if link("", &mut cursor).is_none() {
        return;
    }
    cursor.take("[");
    cursor.take_quote();
    loop {
        let name = cursor.take_while(|byte| is_token_byte(byte) || *byte == b'.');
        if name.is_empty() || !cursor.take("=") {
            return;
        }
        let start = cursor.at;
        let value = cursor.take_while(is_encoded_byte);
        let span = whole(cursor.text, start..cursor.at);
        cursor.at = span.end;
        if (is_random(value) || (value.len() >= 20 && is_mixed_case(value))) && !is_stand_in(value) {
            found.push(Found { span, kind: "cookie", certainty: Certainty::Possible });
        }
        if !cursor.take_any(&["; ", ";"]) || name.to_ascii_lowercase().contains("cookie") {
            return;
        }
    }
}

/// The word after a flag, with or without quotes.
fn argument(mut cursor: Cursor<'_>) -> Range<usize> {
    cursor.take_any(&[" ", "="]);
    match cursor.take_quote() {
        Some(quote) => {
            Some(cursor.take_quoted(quote)).filter(|(_, is_closed)| *is_closed).map_or(0..0, |(span, _)| span)
        }
        None => cursor.take_bare(),
    }
}

/// The password of curl's `-u user:password`.
fn login(cursor: Cursor<'_>) -> Option<Found> {
    let span = argument(cursor);
    let (_, password) = cursor.text[span.clone()].split_once(':').filter(|(_, password)| !password.contains(' '))?;
    let certainty = judge(Telling::Password, Setting::Loose, password).filter(|_| !password.starts_with("//"))?;
    Some(Found { span: span.end - password.len()..span.end, kind: "password", certainty })
}

/// `-p` gives a password to mysql, sshpass and `docker login`, as `-a` does to redis-cli. To other programs they
/// give a port, a package or a path.
fn short_flag(cursor: Cursor<'_>) -> Option<Found> {
    let span = argument(cursor);
    let value = &cursor.text[span.clone()];
    let is_password = is_noise(value) && !value.contains([' ', '/', '\\', '(']) && !is_stand_in(value);
    is_password.then_some(Found { span, kind: "password", certainty: Certainty::Possible })
}
