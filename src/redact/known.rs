//! Secrets whose values we know: our own keys, variables that look secret, and what the caller declares.

use memchr::memmem::Finder;
use url::form_urlencoded::byte_serialize;

use super::Found;
use crate::json::escaped;

/// A shorter value would match ordinary text by chance. A declared one is taken at any length.
const SHORTEST: usize = 8;
const SECRET_WORDS: &[&str] = &["PASS", "PAT", "CREDENTIAL", "CREDENTIALS"];
/// These also count at the end of a longer word, as in PGPASSWORD and NGROK_AUTHTOKEN.
const SECRET_ENDINGS: &[&str] = &[
    "TOKEN",
    "SECRET",
    "PASSWORD",
    "PASSWD",
    "PASSPHRASE",
    "APIKEY",
    "AUTHKEY",
    "ACCESSKEY",
    "SECRETKEY",
    "PRIVATEKEY",
];
/// A name that ends like this says where a secret is, or what it is called.
const POINTER_WORDS: &[&str] =
    &["FILE", "PATH", "DIR", "URL", "URI", "ID", "NAME", "REF", "ENV", "TYPE", "HEADER", "HELPER"];

#[derive(Default)]
pub struct Secrets(Vec<(Finder<'static>, &'static str)>);

impl Secrets {
    pub fn declare(&mut self, value: &str) {
        self.add(value, "secret");
    }

    pub fn add_key(&mut self, key: &str) {
        if key.len() >= SHORTEST {
            self.add(key, "api-key");
        }
    }

    pub fn add_variable(&mut self, name: &str, value: &str) {
        let value = value.trim();
        if value.len() >= SHORTEST && is_secret_name(name) && !is_ordinary(value) {
            self.add(value, "env-secret");
        }
    }

    /// Adds the value as it is, as a URL spells it, and as JSON does, which may itself be inside a JSON string.
    fn add(&mut self, value: &str, kind: &'static str) {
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
            if self.0.iter().all(|(known, _)| known.needle() != spelling.as_bytes()) {
                self.0.push((Finder::new(&spelling).into_owned(), kind));
            }
        }
    }

    pub(super) fn find(&self, text: &str, found: &mut Vec<Found>) {
        for (finder, kind) in &self.0 {
            let length = finder.needle().len();
            found.extend(finder.find_iter(text.as_bytes()).map(|start| Found { span: start..start + length, kind }));
        }
    }
}

fn is_secret_name(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let mut words = name.split(|character: char| !character.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let has = |wanted: &str| words.clone().any(|word| word == wanted);
    let is_secret = |word: &str| match word {
        // GIT_CONFIG_KEY_0 holds the name of a setting, and PWD a folder.
        "KEY" => !has("CONFIG"),
        "PWD" => name.ends_with("_PWD"),
        _ => SECRET_WORDS.contains(&word) || SECRET_ENDINGS.iter().any(|ending| word.ends_with(ending)),
    };
    words.clone().any(is_secret)
        && !has("PUBLIC")
        && !words.next_back().is_some_and(|last| POINTER_WORDS.contains(&last))
}

/// A path, or a short plain word such as the password "postgres", whose replacement would mangle ordinary text.
fn is_ordinary(value: &str) -> bool {
    let is_path = ["/", "~/", "./"].iter().any(|start| value.starts_with(start))
        && value.split('/').all(|part| part.len() < 20 || part.contains(['.', '-', '_']))
        && value.matches('/').count() > 1;
    is_path || (value.len() <= 10 && value.bytes().all(|byte| byte.is_ascii_lowercase()))
}
