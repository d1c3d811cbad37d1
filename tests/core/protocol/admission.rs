use jev_decisions::protocol::admission;
use jev_decisions::protocol::admission::Admission;
use jev_decisions::protocol::error::ErrorCode;
use jev_decisions::protocol::error::ErrorCode::{InvalidInput, TooLarge};
use jev_decisions::protocol::wire::body::evidence;
use serde_json::json;

fn sent(request: &str) -> String {
    let request = admission::request(request).unwrap();
    evidence(request.state.json(), &request.questions)
}

fn with_question(question: &str) -> String {
    format!(r#"{{"state":"s","questions":{{"q":{question}}}}}"#)
}

#[track_caller]
fn assert_refused(request: &str, code: ErrorCode, naming: &str) {
    let error = admission::request(request).unwrap_err();
    assert!(error.code == code && error.message.contains(naming), "{error}");
}

#[test]
fn order_and_number_spelling_are_kept() {
    let request = r#"{"state":{"z":1.50,"a":12345678901234567890123},"questions":{"b":{"type":"choice","criteria":{"z":null,"10":"x","2":["y"]}},"1":{"type":"noul","instructions":{"k":1}}}}"#;
    assert_eq!(sent(request), request);
}

#[test]
fn what_a_model_plainly_meant_is_repaired() {
    let choice = r#"{"type":"choice","criteria":{"a":null,"b":"Bee"}}"#;
    let score = r#"{"type":"score","criteria":["1","2"]}"#;
    let noul = r#"{"type":"noul","instructions":"Q","criteria":{"true":"Y"}}"#;
    for (given, meant) in [
        (r#"{"type":"Choice","options":{"a":"","b":"Bee"}}"#, choice),
        (r#"{"TYPE":" CHOICE ","choices":["a",{"label":"b","description":"Bee"}]}"#, choice),
        (r#"{"options":"{\"a\":null,\"b\":\"Bee\"}"}"#, choice),
        (
            r#"{"type":"choice","options":[{"name":"a"},{"label":"b","description":"Bee"}],"levels":[],"yes":"","no":null}"#,
            choice,
        ),
        (r#"{"type":"score","levels":[1,2]}"#, score),
        (r#"{"type":"score","criteria":"[\"1\",\"2\"]"}"#, score),
        (r#"{"type":"score","criteria":{"0":"1","1":"2"}}"#, score),
        (r#"{"type":"boolean","question":"Q","yes":"Y"}"#, noul),
        (r#"{"type":"noul","instructions":"Q","criteria":"Y"}"#, noul),
        (r#"{"type":"bool","instructions":"Q","criteria":{"Yes":"Y","no":null},"id":"q"}"#, noul),
    ] {
        assert_eq!(sent(&with_question(given)), with_question(meant), "{given}");
    }
}

#[test]
fn questions_may_be_a_list_or_a_json_string_and_a_string_state_is_left_alone() {
    let meant = r#"{"state":"{\"a\": 1}","questions":{"spam":{"type":"noul","instructions":"Spam?"}}}"#;
    let list = json!([{ "id": "spam", "type": "noul", "instructions": "Spam?" }]);
    let map = json!({ "spam": { "type": "noul", "instructions": "Spam?" } });
    for questions in [list.clone(), json!(list.to_string()), json!(format!("{map:#}"))] {
        assert_eq!(sent(&format!("{:#}", json!({ "state": "{\"a\": 1}", "questions": questions }))), meant);
    }
}

#[test]
fn half_a_surrogate_pair_is_replaced_and_nothing_else_is() {
    let request =
        |state: &str| format!(r#"{{"state":"{state}","questions":{{"q":{{"type":"noul","instructions":"Q"}}}}}}"#);
    assert_eq!(
        sent(&request(r"ok \ud83d \ude00\ud83d\ud83d\ude00 \\ud83d")),
        request(r"ok \ufffd \ufffd\ufffd\ud83d\ude00 \\ud83d")
    );
}

#[test]
fn the_ambiguous_is_refused_by_name() {
    let levels = json!({ "type": "score", "criteria": (0..11).collect::<Vec<_>>() }).to_string();
    let options = json!({ "type": "choice", "criteria": (0..256).collect::<Vec<_>>() }).to_string();
    for (question, naming) in [
        (r#"{"type":"noul"}"#, "\"instructions\" is missing"),
        (r#"{"instructions":"Q"}"#, "\"type\" must be"),
        (r#"{"type":"rank","instructions":"Q"}"#, "\"type\" must be"),
        (r#"{"type":"noul","instructions":"Q","multiple":true}"#, "unknown field \"multiple\""),
        (r#"{"type":"noul","instructions":"Q","question":"R"}"#, "twice"),
        (r#"{"type":"noul","instructions":"Q","options":["red","blue"]}"#, "use the type \"choice\""),
        (r#"{"type":"choice","options":["a","b"],"criteria":["c","d"]}"#, "twice"),
        (r#"{"type":"choice","criteria":{"a":"x","a":"y"}}"#, "Two options have the label \"a\""),
        (r#"{"type":"choice","criteria":["only"]}"#, "2 to 255 options, and has 1"),
        (r#"{"type":"choice","criteria":"a, b"}"#, "list of labels"),
        (r#"{"type":"score","criteria":["fine",null,"broken"]}"#, "Level 1 (counting from 0) has no text"),
        (r#"{"type":"score","criteria":["risky"]}"#, "2 to 10 levels, and has 1"),
        (r#"{"type":"score","criteria":{"1":"low","2":"high"}}"#, "lowest first"),
        (r#"{"type":"box","instructions":"The button"}"#, "needs an image"),
        (r#"{"type":"noul","instructions":[1e999]}"#, "infinite"),
        (&levels, "has 11"),
        (&options, "has 256"),
    ] {
        assert_refused(&with_question(question), InvalidInput, naming);
        assert_refused(&with_question(question), InvalidInput, "Question \"q\"");
    }
    let noul = r#"{"type":"noul","instructions":"Q"}"#;
    for (request, naming) in [
        (format!(r#"{{"state":null,"questions":{{"q":{noul}}}}}"#), "\"state\" is missing"),
        (format!(r#"{{"state":7,"questions":{{"q":{noul}}}}}"#), "\"state\" must be"),
        (format!(r#"{{"state":{{"n":NaN}},"questions":{{"q":{noul}}}}}"#), "\"state\" holds NaN"),
        (format!(r#"{{"state":"s","questions":{{"":{noul}}}}}"#), "no id"),
        (format!(r#"{{"state":"s","questions":[{noul}]}}"#), "no id"),
        (format!(r#"{{"state":"s","questions":{{"q":{noul},"q":{noul}}}}}"#), "Two questions have the id \"q\""),
        (format!(r#"{{"state":"s","temperature":0,"questions":{{"q":{noul}}}}}"#), "\"temperature\""),
        (r#"{"state":"s","questions":{}}"#.to_owned(), "missing or empty"),
        ("{\"state\":[1 2],\n\"questions\":{}}".to_owned(), "line 1 column 13"),
        ("[]".to_owned(), "not a JSON object"),
    ] {
        assert_refused(&request, InvalidInput, naming);
    }
}

#[test]
fn the_limits_are_exact() {
    let with_state =
        |state: String| format!(r#"{{"state":{state},"questions":{{"q":{{"type":"noul","instructions":"Q"}}}}}}"#);
    let nested = |depth: usize| with_state("[".repeat(depth) + &"]".repeat(depth));
    assert!(admission::request(&nested(63)).is_ok());
    assert_refused(&nested(64), InvalidInput, "\"state\" contains itself, or is nested deeper");
    assert_refused(&nested(1_000_000), InvalidInput, "nested deeper");

    let of_size = |bytes: usize| with_state(format!("\"{}\"", "x".repeat(bytes - with_state("\"\"".into()).len())));
    assert!(admission::request(&of_size(4 << 20)).is_ok());
    assert_refused(&of_size((4 << 20) + 1), TooLarge, "\"state\"");
}

#[test]
fn a_single_question_takes_its_type_from_its_fields() {
    let kind = |json| Admission::default().single_question(json, "a").map(|request| request.questions[0].kind.name());
    assert_eq!(kind(r#"{"state":"s","question":"Q"}"#), Ok("noul"));
    assert_eq!(kind(r#"{"state":"s","question":"Q","options":["a","b"]}"#), Ok("choice"));
    assert_eq!(kind(r#"{"state":"s","question":"Q","levels":["a","b"],"options":[]}"#), Ok("score"));
    assert!(kind(r#"{"state":"s","question":"Q","type":"choice"}"#).is_err());
}

#[test]
fn a_file_of_questions_may_be_bare_or_a_whole_request() {
    let noul = json!({ "type": "noul", "instructions": "Q" });
    let ids = |json: serde_json::Value| -> Vec<_> {
        admission::questions(&json.to_string()).unwrap().into_iter().map(|question| question.id).collect()
    };
    assert_eq!(ids(json!({ "a": noul })), ["a"]);
    assert_eq!(ids(json!({ "state": "s", "questions": { "a": noul } })), ["a"]);
    assert_eq!(ids(json!({ "state": noul, "model": noul })), ["state", "model"]);
}

#[test]
fn images_are_limited_in_number_and_are_not_loaded_past_the_size_of_a_body() {
    let loaded = std::cell::Cell::new(0);
    let admit = |count: usize, bytes: usize| {
        let load = |path: &str| {
            loaded.set(loaded.get() + 1);
            Ok(jev_decisions::protocol::image::Asset {
                placeholder: path.to_owned(),
                format: "png",
                base64: "A".repeat(bytes),
                sides: [300, 300],
            })
        };
        let request = json!({ "question": "Q", "images": vec!["a.png"; count] }).to_string();
        let admitted = Admission { load_image: Some(&load), ..Admission::default() }.single_question(&request, "q");
        (admitted.err().map(|error| error.code), loaded.take())
    };
    assert_eq!(admit(256, 100), (None, 256));
    assert_eq!(admit(257, 100), (Some(TooLarge), 0));
    assert_eq!(admit(200, 12 << 20), (Some(TooLarge), 3));
}
