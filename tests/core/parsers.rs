//! What each parser promises about any text. `properties.rs` tries them quickly, and `tests/fuzz/target.rs` at length.

use jev_decisions::client::fs::Patterns;
use jev_decisions::client::route::Endpoint;
use jev_decisions::client::settings::Settings;
use jev_decisions::host::HttpResponse;
use jev_decisions::protocol::question::Question;
use jev_decisions::protocol::redact::{Secrets, is_clear, redact};
use jev_decisions::protocol::wire::body::evidence;
use jev_decisions::protocol::wire::{failure, reply};
use jev_decisions::protocol::{admission, json};
use jev_decisions::workflows::change::parse_diff;
use jev_decisions::workflows::gate::parse_rules;
use jev_decisions::workflows::parts::{Document, Part, Piece, split};
use jev_decisions::workflows::policy::{Measure, Policy};
use serde_json::Value;

pub struct Parser {
    pub name: &'static str,
    /// Sound inputs, to be damaged.
    pub samples: fn() -> Vec<String>,
    /// Panics if the promise is broken.
    pub check: fn(&str),
}

pub const PARSERS: &[Parser] = &[
    Parser { name: "admission", samples: || owned(REQUESTS), check: what_is_admitted_admits_unchanged },
    Parser { name: "answers", samples: || owned(REPLIES), check: answers_that_pass_are_sound },
    Parser { name: "errors", samples: || owned(ERRORS), check: errors_never_repeat_the_service },
    Parser { name: "diffs", samples: || owned(DIFFS), check: a_diff_loses_nothing },
    Parser { name: "policies", samples: policies, check: a_policy_that_opens_is_saved_unchanged },
    Parser {
        name: "settings",
        samples: || owned(&[SETTINGS, RULES].concat()),
        check: settings_give_only_web_addresses,
    },
    Parser { name: "redaction", samples: || owned(SECRETS), check: redaction_leaves_json_without_the_secret },
];

/// Stretches that matter to one parser or another.
pub const PIECES: &[&str] = &[
    "{",
    "}",
    "[",
    "]",
    "\"",
    ":",
    ",",
    "\\",
    "\\\"",
    "\\u",
    "\\ud83d",
    "\\ude00",
    "\\n",
    "\\/",
    " ",
    "\n",
    "null",
    "true",
    "-",
    "0",
    "1",
    "0.5",
    "1e999",
    "NaN",
    "é",
    "密",
    "🙂",
    "\0",
    "{}",
    "[]",
    "\"\"",
    "\"x\":1,",
    "%2",
    "://",
    "@",
    "\"options\"",
    "\"levels\"",
    "\"box\"",
    "\"images\":[\"AA==\"],",
    "-----BEGIN PRIVATE KEY-----",
    "-----END ",
    "Bearer ",
    "eyJ",
    ".eyJ",
    "sk-",
    "aB3dE6gH9jK2mN5pQ8sT1vW4aB3dE6gH9",
];

const REQUESTS: &[&str] = &[
    r#"{"state":{"a":["some text",1.5]},"questions":{"n":{"type":"noul","instructions":"Q","criteria":{"true":"Y"}},"c":{"type":"choice","criteria":{"a":null,"b":"B"}},"s":{"type":"score","criteria":["low",{"x":1}]}}}"#,
    r#"{ "state": "a long enough text to be damaged often", "model": "m", "questions": [{"id":"c","options":["a",{"label":"b"}]}] }"#,
    r#"{"state":["s"],"questions":"{\"q\":{\"type\":\"score\",\"levels\":\"[1,2]\"}}","assets":{}}"#,
];
const REPLIES: &[&str] = &[
    r#"{"result":{"model":"m","answers":{"n":{"type":"noul","noul":0.5},"c":{"type":"choice","choice":"a","confidence":0.2,"probabilities":{"b":0.4,"a":0.6}},"s":{"type":"score","score":0.3,"confidence":0.4,"legend":{"0":"low","1":{"x":1}},"probabilities":{"0":0.7,"1":0.3}}},"usage":{"input_tokens":1,"output_tokens":1,"cost":0.1}}}"#,
];
/// A status, a `retry-after` and a body.
const ERRORS: &[&str] = &[
    "422\n1\n{\"detail\":[{\"loc\":[\"body\",\"state\"],\"msg\":\"planted\",\"input\":\"planted\"}]}",
    "400\n\n{\"error\":{\"message\":\"Unknown model: planted\",\"code\":400}}",
    "429\nSat, 02 Jan 2027 12:00:07 GMT\n<html>planted</html>",
];
/// A declared secret, and the text on each side of it.
const SECRETS: &[&str] = &["swordfish\na text\n postgres://me:hunter22@db Bearer aB3dE6gH9jK2mN5pQ8sT1vW4"];
const SETTINGS: &[&str] = &[
    r#"{"service":"cloudflare","baseUrl":"https://a.example:8/v1/","timeoutMs":100,"maxUsdPerDay":"0.5","secrets":["x"],"cache":"no"}"#,
    r#"{"baseUrl":"http://[::1]:8009/a/systemone"}"#,
];
const DIFFS: &[&str] = &[
    "diff --git \"a/\\303\" \"b/\\303\"\nindex 1..2\n--- a/x\n+++ b/x\n@@ -1,2 +4294967295,2 @@\n a\n-b\n+c\n\\ No\n",
    "Only in b/é: x\n--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+Subproject commit 1\nBinary files a/p and b/p differ\n",
    "From 1\n\n--- a\t2027\n+++ b\n@@ -1 +1 @@\n-a\n+b\ndiff --git a/p b/p\nGIT binary patch\nliteral 1\nx\n\nliteral 0\n",
];
const RULES: &[&str] =
    &[r#"{"version":1,"exclude":["*.{a,b}"],"rules":["x",{"criteria":"y","paths":["s/[a-z]*"],"holds":"any"}]}"#];

fn owned(samples: &[&str]) -> Vec<String> {
    samples.iter().map(|&sample| sample.to_owned()).collect()
}

fn policies() -> Vec<String> {
    let (question, model) = (Question::noul("q", "?"), "m".to_owned());
    let policy = Policy {
        question,
        columns: None,
        examples: None,
        model,
        measure: Measure::Yes,
        accept_at: 0.8,
        reject_at: Some(0.2),
        evidence: Value::Null,
        learned: None,
    };
    vec![policy.to_json()]
}

fn three_parts(text: &str) -> [&str; 3] {
    let mut parts = text.splitn(3, '\n');
    [(); 3].map(|()| parts.next().unwrap_or_default())
}

fn what_is_admitted_admits_unchanged(text: &str) {
    let parse = |text: &str| serde_json::from_str::<Value>(text).ok();
    // Half a surrogate pair is repaired, which changes the meaning on purpose.
    if !text.to_ascii_lowercase().contains("\\ud")
        && let Ok(tidied) = json::tidy(text)
    {
        assert_eq!(parse(&tidied), parse(text));
    }
    if let Ok(request) = admission::request(text) {
        let sent = evidence(request.state.json(), &request.questions);
        assert!(parse(&sent).is_some(), "{sent}");
        assert_eq!(admission::reread(&sent).unwrap().questions, request.questions);
    }
}

fn answers_that_pass_are_sound(text: &str) {
    let questions = admission::request(REQUESTS[0]).unwrap().questions;
    if let Ok(reply) = reply::read(text, &questions) {
        assert_eq!(reply.answers.len(), questions.len());
        for (answer, question) in reply.answers.iter().zip(questions.iter()) {
            let mass: f64 = answer.noul().map_or(answer.probabilities().iter().sum(), |chance| chance.max(1.0));
            assert!(answer.fits(&question.kind) && (mass - 1.0).abs() < 0.011);
        }
    }
}

fn errors_never_repeat_the_service(text: &str) {
    let [status, wait, body] = three_parts(text);
    let headers = vec![("retry-after".to_owned(), wait.to_owned())];
    let response = HttpResponse { status: status.parse().unwrap_or(500), headers, body: body.into() };
    let sent = failure::Sent { to: "t", url: "u", model: "m", key_origin: None };
    let error = failure::of_response(&response, &sent, 0.0);
    assert!(!error.message.contains("planted") && error.retry_after_ms.is_none_or(|wait| wait >= 0.0));
}

fn a_diff_loses_nothing(diff: &str) {
    let documents = parse_diff(diff);
    let parts = parts_of(&documents, diff.len() as u32 % 80);
    assert_eq!(rejoined(&documents, &parts), diff);
    for location in parts.iter().flat_map(|part| part.locations(&documents)) {
        assert!((1..=location.end_line).contains(&location.start_line));
    }
}

pub fn parts_of(documents: &[Document], room: u32) -> Vec<Part> {
    split(documents, (0..documents.len()).map(|at| Piece::whole(documents, at)), room)
}

/// Takes each piece from the text that would be sent, so that what is put together is what the model sees.
pub fn rejoined(documents: &[Document], parts: &[Part]) -> String {
    let mut whole = String::new();
    for part in parts {
        let sent = part.text(documents);
        let mut rest = &sent[..];
        for piece in &part.pieces {
            let own = &documents[piece.document].text[piece.span.clone()];
            rest = rest.split_once(own).expect("a part shows each of its pieces, in order").1;
            whole += own;
        }
    }
    whole
}

fn a_policy_that_opens_is_saved_unchanged(text: &str) {
    if let Ok(policy) = Policy::parse(text) {
        assert!((0.0..=1.0).contains(&policy.accept_at) && policy.reject_at.is_none_or(|at| at < policy.accept_at));
        assert_eq!(Policy::parse(&policy.to_json()).unwrap(), policy);
    }
}

/// A gate's rules file is tried too.
fn settings_give_only_web_addresses(text: &str) {
    let settings = serde_json::from_str(text).ok().and_then(|given| Settings::read(&given).ok()).unwrap_or_default();
    if let Ok(Some(endpoint)) = Endpoint::named(settings.service.as_deref(), settings.base_url.as_deref()) {
        assert!(endpoint.url.starts_with("http") && !endpoint.url.contains(['?', '#', ' ']));
    }
    for draft in parse_rules(text).unwrap_or_default() {
        let is_matched = Patterns::new(&draft.paths).is_ok_and(|patterns| patterns.matches("s/a"));
        assert!(!is_matched || !draft.paths.is_empty());
    }
}

fn redaction_leaves_json_without_the_secret(text: &str) {
    let [secret, before, after] = three_parts(text);
    let mut secrets = Secrets::default();
    secrets.declare(secret);
    let text = json::to_string(&[[before, secret, after].concat()]);
    let redacted = redact(&text, &[&secrets], |_| false);
    assert!(redacted.replaced == 0 || !is_clear(&text, &[&secrets]));
    let [left]: [String; 1] = serde_json::from_str(&redacted.json).unwrap();
    // A short secret can also be spelled by a placeholder.
    let mut kept = left
        .split("[REDACTED:")
        .enumerate()
        .map(|(at, part)| if at == 0 { part } else { part.split_once(']').unwrap_or_default().1 });
    assert!(secret.trim().is_empty() || kept.all(|part| !part.contains(secret)), "{left}");
}
