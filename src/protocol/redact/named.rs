//! Secrets that are known by the name beside them: in settings, code, headers, URLs, commands and JSON's own fields.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, Input};
use memchr::memmem;
use regex_lite::Regex;

use super::formats::{escape_tail, is_token_byte};
use super::names::{Certainty, SECRET_KINDS, Setting, Telling, ends_with, judge, telling};
use super::syntax::{
    LINK, LINK_WORDS, WINDOW, bare, is_alone, opening_quote, pattern, quoted, run, whole, window, word,
};
use super::values::{
    has, is_among, is_code, is_encoded_byte, is_mixed_case, is_noise, is_passphrase, is_random, is_stand_in,
};
use super::{Found, columns};

const LONGEST_NAME: usize = 64;
/// Every name that is acted on holds one of these.
const STEMS: &str = "key,pass,pw,psk,secret,token,auth,cred,bearer,sess,mnemonic,_pat,cookie,sig=,signature=,identified,\
    --user, -u, -p, -a ,密码,密碼,口令,密钥,密鑰,令牌";

pub(super) fn find(text: &str, found: &mut Vec<Found>) {
    find_in_order(text, found);
    // In a diff, the old value can stand between a name and its new one. So it is read again without its removed lines.
    let has_lines = |end: &str, mark| memmem::find(text.as_bytes(), [end, mark].concat().as_bytes()).is_some();
    for line_end in ["\n", r"\n"].into_iter().filter(|end| has_lines(end, "+") && has_lines(end, "-")) {
        // From each of these places in `kept`, the text is that much further on.
        let (mut kept, mut shifts, mut shift, count) = (String::new(), vec![(0, 0)], 0, found.len());
        for line in text.split_inclusive(line_end) {
            if line.starts_with('-') {
                shift += line.len();
                shifts.push((kept.len(), shift));
            } else {
                kept += line;
            }
        }
        find_in_order(&kept, found);
        for Found { span, .. } in &mut found[count..] {
            let next = shifts.partition_point(|&(from, _)| from <= span.start);
            let end = shifts.get(next).map_or(span.end, |&(from, _)| span.end.min(from));
            *span = span.start + shifts[next - 1].1..end + shifts[next - 1].1;
        }
    }
}

fn find_in_order(text: &str, found: &mut Vec<Found>) {
    static FINDER: LazyLock<AhoCorasick> = LazyLock::new(|| {
        AhoCorasick::builder().ascii_case_insensitive(true).build(STEMS.split(',')).expect("the stems are few")
    });
    let (mut at, mut table_end, mut cells) = (0, 0, Vec::new());
    while let Some(stem) = FINDER.find(Input::new(text).range(at..)) {
        let (name, count) = (name_around(text, stem.range()), found.len());
        if name.len() <= LONGEST_NAME {
            read_around(text, name.clone(), found);
        }
        if name.start >= table_end {
            table_end = columns::find(text, name.clone(), &mut cells);
        }
        at = found[count..].last().map_or(0, |last| last.span.end).max(name.end);
    }
    found.append(&mut cells);
}

fn name_around(text: &str, stem: Range<usize>) -> Range<usize> {
    let bytes = text.as_bytes();
    if !bytes[stem.start].is_ascii() {
        return stem;
    }
    let start_before = |end: usize| {
        let before = bytes[..end].iter().rev().take(LONGEST_NAME);
        let start = end - before.take_while(|byte| is_token_byte(byte) || **byte == b'.').count();
        end.min(start + escape_tail(bytes, start))
    };
    let stem = stem.start + usize::from(bytes[stem.start] == b' ');
    let (start, end) = (start_before(stem), stem + bytes[stem..].iter().take_while(|byte| is_token_byte(byte)).count());
    // A label such as "API key" is two words.
    let is_second_word = is_among(&text[start..end], "key token") && text[..start].ends_with(' ');
    let first_word = is_second_word.then(|| start_before(start - 1)..start - 1);
    first_word.filter(|word| is_among(&text[word.clone()], SECRET_KINDS)).map_or(start, |word| word.start)..end
}

fn read_around(text: &str, place: Range<usize>, found: &mut Vec<Found>) {
    static USER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^ GAP =? GAP \( QUOTE [\w.@-]+ QUOTE , GAP QUOTE"));
    static NEXT_ITEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"^ QUOTE , GAP BREAK? QUOTE"));
    let (before, name, after) = (&text[..place.start], &text[place.clone()], window(text, place.end));
    let is_short_flag = before.ends_with(' ') && name.get(..2).is_some_and(|flag| is_among(flag, "-p -a"));
    let is_in_query = before.ends_with(['?', '&']) && after.starts_with('=');
    let user = if ends_with(name, "auth") { USER.find(after) } else { None };
    let telling = match name {
        "-u" | "--user" => return found.extend(login(text, place.end)),
        _ if is_short_flag && (is_noise(name) || telling(name).is_none()) => {
            return found.extend(short_flag(text, place.start + 2));
        }
        _ if ends_with(name, "cookie") || ends_with(name, "cookies") => return cookies(text, place.end, found),
        // The first is a path in code, and the second a test's result.
        _ if after.starts_with("::") || (name == "PASS" && after.starts_with(':')) => None,
        "密码" | "密碼" | "口令" => Some(Telling::Password),
        "密钥" | "密鑰" | "令牌" => Some(Telling::Secret),
        _ if is_in_query && (is_among(name, "key sig") || ends_with(name, "signature")) => Some(Telling::Secret),
        _ if is_among(name, "identified") && after.get(1..3).is_some_and(|by| is_among(by, "by")) => {
            Some(Telling::Password)
        }
        _ if user.is_some() => Some(Telling::Password),
        _ => telling(name),
    };
    let Some(telling) = telling else { return };
    let name = Name { text, place: place.clone(), telling };
    found.extend(name.value_before());
    if is_in_sentence(&text[place.clone()], after) {
        return;
    }
    let (link, is_assigned) = match (user, LINK.captures(after)) {
        (Some(user), _) => (user.as_str(), false),
        (_, Some(link)) => (&after[..link[0].len()], link.name("assigned").is_some()),
        // Chinese needs no space.
        _ if !text[place.clone()].is_ascii() => ("", false),
        _ => return,
    };
    let mut at = place.end + link.len();
    while let Some(secret) = name.value(at, link, is_assigned) {
        at = secret.span.end;
        found.push(secret);
        let Some(comma) = link.contains('[').then(|| NEXT_ITEM.find(window(text, at))).flatten() else { break };
        at += comma.end();
    }
}

/// As in "a password reset mail". Most names in a ticket are of this kind, and `LINK` is slow to find that out.
fn is_in_sentence(name: &str, after: &str) -> bool {
    let is_plain = |word: &str| word.bytes().all(|byte| byte.is_ascii_lowercase());
    let Some((next, _)) = after.strip_prefix(' ').and_then(|rest| rest.split_once(' ')) else { return false };
    let may_lead_on = next.is_empty() || ends_with(name, "authorization") || is_among(next, LINK_WORDS);
    is_plain(name) && is_plain(next) && !may_lead_on && !is_random(next)
}

struct Name<'a> {
    text: &'a str,
    place: Range<usize>,
    telling: Telling,
}

impl Name<'_> {
    /// The value in `{"value": "…", "name": "DB_PASSWORD"}`.
    fn value_before(&self) -> Option<Found> {
        static VALUE: LazyLock<Regex> =
            LazyLock::new(|| pattern(r#"(value QUOTE : GAP QUOTE) [^"]+ QUOTE , LAYOUT+ name LAYOUT+ $"#));
        let from = self.text.floor_char_boundary(self.place.start.saturating_sub(WINDOW));
        let before = &self.text[from..self.place.start];
        let is_named = before.trim_end_matches(['"', '\\', ':', ' ']).ends_with("\"name");
        let link = is_named.then(|| VALUE.captures(before))??.get(1)?;
        self.value(from + link.end(), link.as_str(), true)
    }

    /// The value at `at`, to which `link` leads.
    fn value(&self, at: usize, link: &str, is_assigned: bool) -> Option<Found> {
        let (text, name, quote) = (self.text, &self.text[self.place.clone()], opening_quote(link));
        let operator = &link[..link.len() - quote.map_or(0, str::len)];
        let is_verb =
            operator == " " && !name.starts_with('-') && name.rsplit('-').take(1).any(|last| is_among(last, "pass"));
        // To a shell, a backtick starts a command, and a dash the next flag.
        if is_verb || link == "=`" || (link == " " && text[at..].starts_with('-')) {
            return None;
        }
        let scheme = scheme(name, &text[at..]);
        let (telling, at) = scheme.map_or((self.telling, at), |scheme| (Telling::Secret, at + scheme.len() + 1));
        let is_alone = is_alone(text, self.place.start..at + word(text, at).len());
        let is_capitals = name.is_ascii() && !has(name, u8::is_ascii_lowercase);
        let is_variable = is_capitals && (operator == "=" || (link == ": " && is_alone && name.contains('_')));
        let expects_phrase = is_variable || ends_with(name, "phrase") || ends_with(name, "mnemonic");
        // Any other string with spaces is a sentence or a command, of which only the first word can be the secret.
        let is_one_value =
            |string: &&str| !string.contains(' ') || (is_assigned && is_passphrase(string, expects_phrase));
        let string = quote.and_then(|quote| quoted(text, at, quote)).filter(is_one_value);
        let value = string.unwrap_or_else(|| bare(text, at, is_alone));

        let is_tag = link.ends_with('>');
        // No identifier has a dash.
        let is_data = string.is_some() || is_tag || (is_alone && value.contains('-'));
        let setting = match is_assigned {
            true if is_variable && string.is_some() == quote.is_some() => Setting::Variable,
            // In capitals, a name that only hints is enough for a hexadecimal value too.
            true if telling == Telling::Hint && is_capitals && name.contains('_') => Setting::Variable,
            true if is_data => Setting::Quoted,
            _ if is_assigned || is_data || is_capitals || name.starts_with('-') => Setting::Bare,
            _ => Setting::Prose,
        };
        // Symbols are a sign of code, unless all else points to a secret. Django's key has them, in lower case.
        let may_have_symbols = || match telling {
            Telling::Hint => false,
            Telling::Token | Telling::Secret => {
                setting == Setting::Variable
                    || is_noise(value) && !value.contains('\\')
                    || (setting == Setting::Quoted && ends_with(name, "secret_key"))
            }
            Telling::ShortPassword | Telling::Password => true,
        };
        let is_spelled_so = value.as_bytes().iter().all(is_encoded_byte)
            || ((string.is_some() || value.len() < WINDOW) && may_have_symbols());
        let certainty = is_spelled_so.then(|| judge(telling, setting, value))??;
        if string.is_none() && is_code(value, is_alone, is_variable) {
            return None;
        }
        let span =
            Some(whole(text, at..at + value.len())).filter(|span| !is_tag || text[span.end..].starts_with("</"))?;
        let kind = match scheme.unwrap_or(name) {
            word if ends_with(word, "bearer") => "bearer-token",
            word if word.eq_ignore_ascii_case("basic") => "basic-auth",
            word if ends_with(word, "aws_secret_access_key") => "aws-secret-key",
            _ if telling >= Telling::ShortPassword => "password",
            _ => "credential",
        };
        Some(Found { span, kind, certainty })
    }
}

/// The `Basic` of `Authorization: Basic …`.
fn scheme<'a>(name: &str, value: &'a str) -> Option<&'a str> {
    let scheme = run(value, 0, |byte| byte.is_ascii_alphabetic() || *byte == b'-');
    let is_scheme = (ends_with(name, "authorization") && scheme.len() <= 16) || is_among(scheme, "basic bearer");
    (is_scheme && value[scheme.len()..].starts_with(' ')).then_some(scheme)
}

/// The generated values of a cookie header. Preferences such as `theme=dark` stay.
fn cookies(text: &str, name_end: usize, found: &mut Vec<Found>) {
    let Some(link) = LINK.find(window(text, name_end)) else { return };
    let mut at = name_end + link.end();
    loop {
        let name = run(text, at, |byte| is_token_byte(byte) || *byte == b'.');
        if name.is_empty() || !text[at + name.len()..].starts_with('=') {
            return;
        }
        let start = at + name.len() + 1;
        let value = run(text, start, is_encoded_byte);
        at = start + value.len();
        if (is_random(value) || (value.len() >= 20 && is_mixed_case(value))) && !is_stand_in(value) {
            at = whole(text, start..at).end;
            found.push(Found { span: start..at, kind: "cookie", certainty: Certainty::Possible });
        }
        let separator = run(text, at, |byte| b"; ".contains(byte));
        at += separator.len();
        if !separator.starts_with(';') || name.to_ascii_lowercase().contains("cookie") {
            return;
        }
    }
}

/// Where the word after a flag starts, and the word without its quotes.
fn argument(text: &str, flag_end: usize) -> Option<(usize, &str)> {
    static LEAD: LazyLock<Regex> = LazyLock::new(|| pattern(r"^ [\x20=]? QUOTE?"));
    let lead = LEAD.find(window(text, flag_end))?;
    let at = flag_end + lead.end();
    Some((at, opening_quote(lead.as_str()).map_or(Some(bare(text, at, false)), |quote| quoted(text, at, quote))?))
}

/// The password of curl's `-u user:password`.
fn login(text: &str, flag_end: usize) -> Option<Found> {
    let (at, login) = argument(text, flag_end)?;
    let (user, password) = login.split_once(':').filter(|(_, password)| !password.contains(' '))?;
    let certainty = judge(Telling::Password, Setting::Bare, password).filter(|_| !password.starts_with("//"))?;
    Some(Found { span: at + user.len() + 1..at + login.len(), kind: "password", certainty })
}

/// `-p` gives a password to mysql, sshpass and `docker login`, as `-P` does to sqlcmd and `-a` to redis-cli. To other
/// programs they give a port, a package or a path.
fn short_flag(text: &str, flag_end: usize) -> Option<Found> {
    let (at, value) = argument(text, flag_end)?;
    let is_password = is_noise(value) && !value.contains([' ', '/', '\\', '(']) && !is_stand_in(value);
    is_password.then_some(Found { span: at..at + value.len(), kind: "password", certainty: Certainty::Possible })
}
