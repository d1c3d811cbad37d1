//! The core in real browsers, under `wasm-bindgen-test-runner`. `npm test -- browser` starts the server that it calls.
#![cfg(target_arch = "wasm32")]

use jev_decisions::binding::web_fetch;
use jev_decisions::protocol::error::ErrorCode;
use jev_decisions::protocol::redact::redact;
use jev_decisions::protocol::wire::{body, reply};
use jev_decisions::protocol::{admission, catalog};
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{AbortSignal, Headers};

wasm_bindgen_test_configure!(run_in_browser);

const REQUEST: &str = r#"{"state":"账单 🙂","questions":[
    {"id":"team","type":"Choice","options":["billing","technical"]},
    {"id":"anger","levels":["calm","cross"]}]}"#;

fn url() -> String {
    let Some(server) = option_env!("JEV_TEST_SERVER") else { panic!("the test server was not started") };
    format!("{server}/v1/systemone")
}

#[wasm_bindgen_test]
async fn a_request_goes_out_through_gloo_net_and_its_answers_are_verified() {
    let request = admission::request(REQUEST).unwrap();
    let evidence = body::evidence(request.state.json(), &request.questions);
    let body = body::around(&evidence, "jev-latest", &[], catalog::typesafe()).unwrap();
    let headers = Headers::new().unwrap();
    headers.set("content-type", "application/json").unwrap();

    let response = web_fetch(url(), headers, Some(body), AbortSignal::timeout_with_u32(30_000)).await.unwrap();
    let text = JsFuture::from(response.text().unwrap()).await.unwrap().as_string().unwrap();
    let reply = reply::read(&text, &request.questions).unwrap();
    assert_eq!((reply.model.as_str(), reply.answers.len()), ("jev-1.14.0", 2));
}

#[wasm_bindgen_test]
async fn an_aborted_request_fails() {
    assert!(web_fetch(url(), Headers::new().unwrap(), None, AbortSignal::abort()).await.is_err());
}

#[wasm_bindgen_test]
fn deep_nesting_is_refused_without_exhausting_the_stack() {
    assert_eq!(admission::request(&"[".repeat(100_000)).unwrap_err().code, ErrorCode::InvalidInput);
}

#[wasm_bindgen_test]
fn a_secret_is_found() {
    let json = format!(r#"["{} ftp://me:hunter2@host"]"#, "padding ".repeat(40));
    assert!(redact(&json, &[], |_| false).json.ends_with(r#"ftp://me:[REDACTED:url-password:1]@host"]"#));
}
