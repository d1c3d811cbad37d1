//! Holds each `message!` in `src/` and its Chinese together.

use std::collections::{BTreeMap, BTreeSet};

use jev_decisions::protocol::admission;
use jev_decisions::protocol::error::Error;
use jev_decisions::protocol::message::{Message, Term};
use proc_macro2::TokenStream;
use proc_macro2::TokenTree::{self, Group, Ident, Literal, Punct};

use crate::layers::sources;

const CHINESE: &str = include_str!("../../js-shim/page/messages.zh.json");

/// Where the failures come from that a user of the page meets by typing or clicking.
const MET_ON_THE_PAGE: [&str; 12] = [
    "protocol/admission/",
    "protocol/image.rs",
    "protocol/json/syntax.rs",
    "protocol/wire/",
    "client/outbound/deadline.rs",
    "client/outbound/spend.rs",
    "client/route/endpoint.rs",
    "client/route/key.rs",
    "client/route/mod.rs",
    "client/saved_settings.rs",
    "workflows/account.rs",
    "surfaces/dsh/",
];

/// Calls `visit` with each list of tokens, from each of its positions on.
fn walk(code: TokenStream, visit: &mut dyn FnMut(&[TokenTree])) {
    let tokens: Vec<_> = code.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        visit(&tokens[at..]);
        if let Group(group) = token {
            walk(group.stream(), visit);
        }
    }
}

fn arguments(call: &proc_macro2::Group) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<_> = call.stream().into_iter().collect();
    let parts = tokens.split(|token| matches!(token, Punct(mark) if mark.as_char() == ','));
    parts.filter(|part| !part.is_empty()).map(<[_]>::to_vec).collect()
}

fn placeholders(text: &str) -> BTreeSet<String> {
    let is_name = |name: &&str| !name.is_empty() && name.chars().all(|letter| matches!(letter, 'a'..='z' | '_'));
    let braced = text.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0));
    braced.filter(is_name).map(str::to_owned).collect()
}

#[test]
fn every_message_has_its_chinese_with_the_same_arguments() {
    let mut chinese: BTreeMap<String, String> = serde_json::from_str(CHINESE).unwrap();
    let mut mistakes = Vec::new();
    for (file, text) in sources() {
        walk(text.parse().unwrap(), &mut |tokens| {
            let [Ident(name), Punct(_), Group(call), ..] = tokens else { return };
            let firsts: Vec<_> = arguments(call).into_iter().map(|argument| argument[0].to_string()).collect();
            let [id, english, given @ ..] = &firsts[..] else { return };
            if name != "message" || !id.starts_with('"') {
                return;
            }
            let given: BTreeSet<_> = given.iter().cloned().collect();
            let mistake = match chinese.remove(id.trim_matches('"')) {
                _ if placeholders(english) != given => "has other arguments than its English",
                None => "has no Chinese, or its id is used twice",
                Some(text) if placeholders(&text) != given => "has other arguments than its Chinese",
                Some(_) => return,
            };
            mistakes.push(format!("{file}: {id} {mistake}"));
        });
    }
    mistakes.extend(chinese.keys().map(|id| format!("no message has the id {id}")));
    assert!(mistakes.is_empty(), "{mistakes:#?}");
}

#[test]
fn no_failure_that_the_page_shows_is_made_from_a_plain_string() {
    let mut plain = Vec::new();
    for (file, text) in sources().iter().filter(|(file, _)| MET_ON_THE_PAGE.iter().any(|start| file.starts_with(start)))
    {
        walk(text.parse().unwrap(), &mut |tokens| {
            let [Ident(owner), Punct(_), Punct(_), Ident(_), Group(call), ..] = tokens else { return };
            let is_plain = match arguments(call).last().map(|message| &message[0]) {
                Some(Literal(_)) => true,
                Some(Ident(name)) => name == "format",
                _ => false,
            };
            plain.extend((owner == "Error" && is_plain).then(|| format!("{file}: {call}")));
        });
    }
    assert!(plain.is_empty(), "Write these with message!: {plain:#?}");
}

#[test]
fn a_term_takes_the_form_that_it_is_given() {
    let error = Error::configuration(Message::setting("model").followed_by(Message::command("models"))).within("x");
    assert_eq!(error.message, "x: model `jev models`");
    let reworded = error.reworded(&|term| (*term == Term::Command("models")).then(|| "/jev models".into()));
    assert_eq!(reworded.message, "x: model /jev models");
    assert_eq!(
        serde_json::to_string(&reworded).unwrap(),
        r#"{"code":"configuration","message":"x: model /jev models"}"#
    );
}

#[test]
fn a_message_that_was_edited_is_not_shown_as_it_was_before() {
    let mut error = Error::cancelled();
    assert!(matches!(error.wording(), Message::Phrase { .. }));
    error.message += " Run it again.";
    assert_eq!(error.wording(), Message::Text(error.message));
}

#[test]
fn braces_in_a_users_text_stay_text() {
    let error = admission::request(r#"{"state": "x", "questions": {"{problem}": {"type": "noul"}}}"#).unwrap_err();
    assert!(error.message.starts_with(r#"Question "{problem}": "instructions" is missing"#), "{error}");
}

#[test]
fn a_mistake_in_json_is_placed_by_characters_and_named() {
    for (json, expected) in [
        (r#"{"state": "客户很生气" "questions": {}}"#, "expected `,` or `}` at line 1 column 19"),
        (r#"{"state":"客户很生气"，"questions":{}}"#, "found the full-width `，` in place of `,` at line 1 column 17"),
        ("{\n  \"状态\"：1}", "found the full-width `：` in place of `:` at line 2 column 7"),
        (r#"{"state": “你好”}"#, "found the full-width `“` in place of `\"` at line 1 column 11"),
        ("{\"state\": \"你好”,\n \"a\": 1}", "found the full-width `”` in place of `\"` at line 1 column 14"),
        (r#"{"state": "你好”, "a": 1}"#, "found the full-width `”` in place of `\"` at line 1 column 14"),
        ("｛\"state\": 1}", "found the full-width `｛` in place of `{` at line 1 column 1"),
        ("{\u{3000}\"state\": 1}", "found the full-width `\u{3000}` in place of ` ` at line 1 column 2"),
        (r#"{"state": "他说“好”，然后走了" "a": 1}"#, "expected `,` or `}` at line 1 column 24"),
        (
            "{\"state\": \"你好，\n世界\"}",
            "found a line break or a control character inside quotes at line 1 column 15",
        ),
        (r#"{"state": "你好，"#, "a quote or a bracket is still open when the text ends at line 1 column 15"),
    ] {
        let message = admission::request(json).unwrap_err().message;
        assert_eq!(message, format!("This is not valid JSON: {expected}."), "{json}");
    }
}
