//! The parsers on damaged input. They are seeded and quick; PROPTEST_CASES and PROPTEST_RNG_SEED make a long run of them.

use jev_decisions::config::{Endpoint, Settings};
use jev_decisions::redact::{Secrets, redact};
use jev_decisions::wire::body::evidence;
use jev_decisions::wire::{failure, reply};
use jev_decisions::{admission, json};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::fake::Reply;

pub fn config() -> ProptestConfig {
    let default = ProptestConfig::default();
    let rng_seed = if default.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { default.rng_seed };
    ProptestConfig { rng_seed, failure_persistence: None, ..default }
}

const PIECES: &[&str] = &[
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

/// One of `samples`, with a few stretches replaced by pieces that matter to a parser.
pub fn damaged(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    let edit = (any::<Index>(), 0..4usize, select(PIECES));
    (select(samples), prop::collection::vec(edit, 0..5)).prop_map(|(sample, edits)| {
        let mut characters: Vec<_> = sample.chars().collect();
        for (at, removed, piece) in edits {
            let start = at.index(characters.len() + 1);
            characters.splice(start..characters.len().min(start + removed), piece.chars());
        }
        characters.into_iter().collect()
    })
}

const REQUESTS: &[&str] = &[
    r#"{"state":{"a":["some text",1.5]},"questions":{"n":{"type":"noul","instructions":"Q","criteria":{"true":"Y"}},"c":{"type":"choice","criteria":{"a":null,"b":"B"}},"s":{"type":"score","criteria":["low",{"x":1}]}}}"#,
    r#"{ "state": "a long enough text to be damaged often", "model": "m", "questions": [{"id":"c","options":["a",{"label":"b"}]}] }"#,
    r#"{"state":["s"],"questions":"{\"q\":{\"type\":\"score\",\"levels\":\"[1,2]\"}}","assets":{}}"#,
];
const REPLIES: &[&str] = &[
    r#"{"result":{"model":"m","answers":{"n":{"type":"noul","noul":0.5},"c":{"type":"choice","choice":"a","confidence":0.2,"probabilities":{"b":0.4,"a":0.6}},"s":{"type":"score","score":0.3,"confidence":0.4,"legend":{"0":"low","1":{"x":1}},"probabilities":{"0":0.7,"1":0.3}}},"usage":{"input_tokens":1,"output_tokens":1,"cost":0.1}}}"#,
];
const ERRORS: &[&str] = &[
    r#"{"detail":[{"loc":["body","state"],"msg":"planted","input":"planted"}]}"#,
    r#"{"error":{"message":"Unknown model: planted","code":400}}"#,
    "<html>planted</html>",
];
const SETTINGS: &[&str] = &[
    r#"{"service":"cloudflare","baseUrl":"https://a.example:8/v1/","timeoutMs":100,"maxUsdPerDay":"0.5","secrets":["x"],"cache":"no"}"#,
    r#"{"baseUrl":"http://[::1]:8009/a/systemone"}"#,
];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn fuzz_admission_gives_json_that_admits_unchanged(text in damaged(REQUESTS)) {
        if let Ok(request) = admission::request(&text) {
            let sent = evidence(request.state.json(), &request.questions);
            prop_assert!(serde_json::from_str::<Value>(&sent).is_ok(), "{sent}");
            prop_assert_eq!(admission::request(&sent).unwrap().questions, request.questions);
        }
    }

    #[test]
    fn fuzz_tidying_keeps_the_meaning_of_json_and_makes_none(text in damaged(REQUESTS)) {
        let parse = |text: &str| serde_json::from_str::<Value>(text).ok();
        let tidied = json::tidy(&text).ok().and_then(|tidied| parse(&tidied));
        if !text.contains("\\ud") {
            prop_assert_eq!(tidied, parse(&text));
        }
    }

    #[test]
    fn fuzz_answers_that_pass_are_sound(text in damaged(REPLIES)) {
        let questions = admission::request(REQUESTS[0]).unwrap().questions;
        if let Ok(reply) = reply::read(&text, &questions) {
            for (answer, question) in reply.answers.iter().zip(questions.iter()) {
                let mass: f64 = answer.noul().map_or(answer.probabilities().iter().sum(), |chance| chance.max(1.0));
                prop_assert!(answer.fits(&question.kind) && (mass - 1.0).abs() < 0.011);
            }
        }
    }

    #[test]
    fn fuzz_errors_never_repeat_the_service(text in damaged(ERRORS), status in 0..700u16, wait in damaged(&["1", "Sat, 02 Jan 2027 12:00:07 GMT"])) {
        let response = Reply::text(status, &text).header("retry-after", &wait).outcome.unwrap();
        let error = failure::of_response(&response, &failure::Sent { to: "t", url: "u", model: "m", key_origin: None }, 0.0).error;
        prop_assert!(!error.message.contains("planted") && error.retry_after_ms.is_none_or(|wait| wait >= 0.0));
    }

    #[test]
    fn fuzz_settings_give_only_web_addresses(text in damaged(SETTINGS)) {
        let settings = serde_json::from_str(&text).ok().and_then(|given| Settings::read(&given).ok()).unwrap_or_default();
        if let Ok(Some(endpoint)) = Endpoint::named(settings.service.as_deref(), settings.base_url.as_deref()) {
            prop_assert!(endpoint.url.starts_with("http") && !endpoint.url.contains(['?', '#', ' ']));
        }
    }

    #[test]
    fn fuzz_redaction_leaves_json_without_the_secret(before in damaged(&["a text"]), secret in damaged(&["swordfish"]), after in damaged(&[""])) {
        prop_assume!(secret.len() > 4);
        let mut secrets = Secrets::default();
        secrets.declare(&secret);
        let text = json::to_string(&[format!("{before}{secret}{after}")]);
        let [left]: [String; 1] = serde_json::from_str(&redact(&text, &[&secrets], |_| false).json).unwrap();
        prop_assert!(!left.contains(&secret), "{left}");
    }
}
