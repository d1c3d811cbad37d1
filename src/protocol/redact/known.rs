//! Secrets whose values we know: our own keys, variables that look secret, and what the caller declares.

use memchr::memmem::Finder;
use url::form_urlencoded::byte_serialize;

use super::Found;
use super::names::{Certainty, Setting, Telling, is_pointer, judge, telling};
use super::values::is_random;
use crate::protocol::json::escaped;

/// A shorter value would match ordinary text by chance. A declared one is taken at any length.
const SHORTEST: usize = 8;
/// Replacing a password as short and plain as "postgres" wherever it stands would mangle ordinary text.
const LONGEST_WORD: usize = 10;

#[derive(Default)]
pub struct Secrets(Vec<(Finder<'static>, &'static str, Certainty)>);

impl Secrets {
    pub fn declare(&mut self, value: &str) {
        self.add(value, "secret", Certainty::Sure);
    }

    pub fn add_key(&mut self, key: &str) {
        if key.len() >= SHORTEST {
            self.add(key, "api-key", Certainty::Sure);
        }
    }

    /// Most headers only describe a program, as a title, a tenant or a region does, and cutting those from the state would
    /// change the evidence. So a value counts if it is a cookie's or a bearer's, has a telling name, or looks generated.
    pub fn add_header(&mut self, name: &str, value: &str) {
        let is_word = |text: &str| text.len() <= LONGEST_WORD && text.bytes().all(|byte| byte.is_ascii_alphabetic());
        let credential = value.split_once(' ').filter(|(scheme, rest)| is_word(scheme) && !rest.contains(' '));
        let (scheme, rest) = credential.unwrap_or(("", value));
        let values = match name {
            "cookie" => value.split(';').filter_map(|cookie| Some(cookie.split_once('=')?.1.trim())).collect(),
            _ if scheme.eq_ignore_ascii_case("bearer") || telling(name).is_some() || is_random(rest) => vec![rest],
            _ => Vec::new(),
        };
        for secret in values.into_iter().filter(|value| value.len() >= SHORTEST && !is_word(value)) {
            self.add(secret, "header", Certainty::Sure);
        }
    }

    pub fn add_variable(&mut self, name: &str, value: &str) {
        self.add_if_secret(telling(name), value);
    }

    /// A variable of a file that is there to hold secrets, where a generated value needs no telling name.
    pub fn add_private_variable(&mut self, name: &str, value: &str) {
        self.add_if_secret(telling(name).or((!is_pointer(name)).then_some(Telling::Hint)), value);
    }

    fn add_if_secret(&mut self, telling: Option<Telling>, value: &str) {
        let value = value.trim();
        let is_plain = value.bytes().all(|byte| byte.is_ascii_digit())
            || value.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
        let telling = telling.filter(|_| value.len() >= SHORTEST && !(is_plain && value.len() <= LONGEST_WORD));
        if let Some(certainty) = telling.and_then(|telling| judge(telling, Setting::Variable, value)) {
            self.add(value, "env-secret", certainty);
        }
    }

    /// Adds the value as it is, as a URL spells it, and as JSON does, which may itself be inside a JSON string.
    fn add(&mut self, value: &str, kind: &'static str, certainty: Certainty) {
        if value.trim().is_empty() {
            return;
        }
        let in_url: String = byte_serialize(value.as_bytes()).collect();
        let once = escaped(value);
        let ascii_only = once.encode_utf16().map(|unit| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        });
        let spellings = [
            value.to_owned(),
            in_url.replace('+', "%20"),
            in_url,
            ascii_only.collect(),
            once.replace('/', "\\/"),
            escaped(&once),
            once,
        ];
        for spelling in spellings.iter().flat_map(|spelling| [spelling.clone(), escaped(spelling)]) {
            if self.0.iter().all(|(known, ..)| known.needle() != spelling.as_bytes()) {
                self.0.push((Finder::new(&spelling).into_owned(), kind, certainty));
            }
        }
    }

    pub(super) fn find(&self, text: &str, found: &mut Vec<Found>) {
        for &(ref finder, kind, certainty) in &self.0 {
            let length = finder.needle().len();
            found.extend(finder.find_iter(text.as_bytes()).map(|start| Found {
                span: start..start + length,
                kind,
                certainty,
            }));
        }
    }
}
