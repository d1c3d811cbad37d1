//! Replaces secrets before a document is cut. Afterwards would be too late: half a key is no longer recognised.

use std::ops::Range;

use memchr::memmem;

use super::document::{Document, Location, Role};
use crate::client::Client;
use crate::client::outbound::{hidden_by, hiding_variable};
use crate::protocol::error::Result;
use crate::protocol::redact::{self, Certainty, Found, Secrets};

/// Goes before a state that holds a placeholder, which a model could take for a sign that all is well.
pub const PLACEHOLDER_NOTE: &str =
    "(Each [REDACTED] mark below stands for a real secret in the original text, unless it says \"possible\".)\n";
/// The kind of a finding that could be harmless, which is left to the model to weigh.
pub const POSSIBLE: &str = "possible-secret";
/// No word or name in code is a stretch of base64 this long, and no full line of a key is shorter.
const KEY_LINE: usize = 16;
/// Each declared value costs a pass over its file. Later ones are still found by their names and forms.
const MOST_VARIABLES: usize = 500;

/// A secret on a line that the change adds.
#[derive(Clone, Debug)]
pub struct Masked {
    pub document: usize,
    pub kind: &'static str,
    pub location: Location,
}

impl Masked {
    pub fn is_sure(&self) -> bool {
        self.kind != POSSIBLE
    }
}

/// Lines keep their numbers. It fails where a variable's value could be code, which would then go unjudged.
pub async fn mask(client: &Client, documents: &mut [Document]) -> Result<Vec<Masked>> {
    let route = client.route().await?;
    // What is left of UTF-16 without its NULs can be read.
    documents.iter_mut().for_each(|document| replace_all(document, "\0", ""));
    if client.settings.redact == Some(false) {
        return Ok(Vec::new());
    }
    for document in &*documents {
        if let Some(variable) = hiding_variable(client, route, &document.text).or_else(|| hiding_declaration(document))
        {
            return Err(hidden_by(&variable, document.name()));
        }
    }
    let texts = documents.iter().map(|document| (document.text.as_str(), declared_in(document)));
    let found = redact::spans(texts, client.secrets(route));
    let mut added = Vec::new();
    for (position, (document, found)) in documents.iter_mut().zip(found).enumerate() {
        let mut edits = Vec::new();
        for Found { span, kind, certainty } in found {
            let kind = if certainty == Certainty::Sure { kind } else { POSSIBLE };
            if document.lines_in(&span).iter().any(|line| line.role == Role::Added) {
                added.push(Masked { document: position, kind, location: document.locate(&span) });
            }
            edits.extend(secret_stretches(document, span, kind).map(|span| (span, format!("[REDACTED:{kind}]"))));
        }
        document.replace(&edits);
        // The outbound path would take all between this mark and any later base64 for a key, code included.
        replace_all(document, "-----BEGIN ", "----- BEGIN ");
    }
    Ok(added)
}

fn replace_all(document: &mut Document, old: &str, new: &str) {
    let edit = |at| (at..at + old.len(), new.to_owned());
    let edits: Vec<_> = memmem::find_iter(document.text.as_bytes(), old).map(edit).collect();
    document.replace(&edits);
}

/// The values in a file such as `.env`, `prod.env` or `.envrc` are secret within that file only. Otherwise a change could
/// declare its own code secret.
fn declared_in(document: &Document) -> Secrets {
    let mut secrets = Secrets::default();
    declarations(document).into_iter().for_each(|(name, value)| secrets.add_private_variable(name, value));
    secrets
}

/// The name of a declared secret that could be code, and also stands outside the file's values.
fn hiding_declaration(document: &Document) -> Option<String> {
    let declared = declarations(document);
    let hides = |&&(name, value): &&(&str, &str)| {
        let mut secret = Secrets::default();
        secret.add_private_variable(name, value);
        let value = value.trim();
        let in_values = || declared.iter().map(|(_, other)| other.matches(value).count()).sum();
        redact::has_syntax(value)
            && redact::is_spelling(value, &secret)
            && document.text.matches(value).count() > in_values()
    };
    declared.iter().find(hides).map(|(name, _)| name.trim_start_matches(['+', '-', ' ']).to_owned())
}

fn declarations(document: &Document) -> Vec<(&str, &str)> {
    let name = document.name().rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
    let is_variables = name.starts_with(".env") || name.ends_with(".env") || name == ".dev.vars";
    if !is_variables || [".example", ".sample", ".template"].iter().any(|mark| name.contains(mark)) {
        return Vec::new();
    }
    let declarations = document.text.lines().filter_map(|line| {
        let (name, rest) = line.split_once('=')?;
        // A shell runs `.envrc`, so what follows the value may be a command.
        let value = match rest.trim_start().split_at_checked(1) {
            Some((quote @ ("\"" | "'"), rest)) => rest.split(quote).next(),
            _ => rest.split_whitespace().next(),
        };
        Some((name, value.unwrap_or_default()))
    });
    declarations.take(MOST_VARIABLES).collect()
}

/// A private key spans lines, and code could be put between them. So only its base64 is replaced.
fn secret_stretches(document: &Document, span: Range<usize>, kind: &str) -> impl Iterator<Item = Range<usize>> {
    let is_key = kind == "private-key";
    let bytes = document.text.as_bytes();
    let is_secret = |&at: &usize| match bytes[at] {
        b'\n' | b'\r' => false,
        _ if document.is_diff && at > 0 && bytes[at - 1] == b'\n' && b"+- ".contains(&bytes[at]) => false,
        byte => !is_key || byte.is_ascii_alphanumeric() || b"+/=".contains(&byte),
    };
    let (mut stretches, mut at) = (Vec::new(), span.start);
    while at < span.end {
        let length = (at..span.end).take_while(is_secret).count();
        // The last line of a key is as short as it happens to be.
        let ends_key = || {
            let after = document.text[at + length..span.end].trim_start_matches("\\n");
            after.trim_start_matches(['\r', '\n', '+', '-', ' ']).starts_with("END ")
        };
        if length > 0 && (!is_key || length >= KEY_LINE || ends_key()) {
            stretches.push(at..at + length);
        }
        at += length.max(1);
    }
    stretches.into_iter()
}
