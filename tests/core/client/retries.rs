use jev_decisions::host::Host;
use jev_decisions::protocol::error::ErrorCode::*;
use serde_json::json;

use crate::fake::{Fake, Reply, one_noul};

/// The waits between attempts, when these replies come first and take no time.
fn waits(replies: Vec<Reply>) -> Vec<f64> {
    let fake = Fake::new();
    fake.enqueue(replies.into_iter().map(|reply| reply.after(0.0)));
    fake.ask(&fake.client(json!({})), &one_noul("s")).unwrap();
    fake.seen.borrow().windows(2).map(|pair| pair[1].at - pair[0].at).collect()
}

#[test]
fn each_status_has_its_code_and_only_passing_faults_are_retried() {
    for (status, body, code, attempts) in [
        (307, "", Configuration, 1),
        (400, "", InvalidInput, 1),
        (400, r#"{"detail":{"error_type":"max_tokens_exceeded"}}"#, TooLarge, 1),
        (401, "", Authentication, 1),
        (402, "", NoCredit, 1),
        (403, r#"{"detail":{"error_type":"authentication_error"}}"#, Authentication, 1),
        (403, "<!DOCTYPE html><title>Blocked</title>", ContentBlocked, 1),
        (404, r#"{"detail":"Not Found"}"#, Configuration, 1),
        (404, r#"{"error":"model \"x\" not found, try pulling it first"}"#, InvalidInput, 1),
        (405, "", Configuration, 1),
        (408, "", Timeout, 3),
        (413, "", TooLarge, 1),
        (415, "", InvalidInput, 1),
        (422, r#"{"detail":[{"loc":["body","state"],"input":"max_tokens_exceeded"}]}"#, InvalidInput, 1),
        (429, "", RateLimited, 3),
        (500, "", Unavailable, 3),
        (501, "", Unavailable, 1),
        (503, "<html>", Unavailable, 3),
        (529, "", Unavailable, 3),
    ] {
        let fake = Fake::new();
        fake.script(move |_| Reply::text(status, body));
        let error = fake.ask(&fake.client(json!({})), &one_noul("s")).unwrap_err();
        assert_eq!((error.code, fake.requests()), (code, attempts), "{status} {body}");
        assert!(!error.message.contains('<'), "{error}");
    }
}

#[test]
fn backoff_doubles_with_jitter_and_retries_are_numbered() {
    let waits = waits(vec![Reply::fault("ECONNRESET"), Reply::text(503, "")]);
    assert!((375.0..500.0).contains(&waits[0]) && (750.0..1000.0).contains(&waits[1]), "{waits:?}");

    let fake = Fake::new();
    fake.enqueue([Reply::text(429, "")]);
    assert_eq!(fake.ask(&fake.client(json!({})), &one_noul("s")).unwrap().receipt.attempts, 2);
    assert_eq!(fake.last().headers["x-typesafe-retry-count"], "1");
}

#[test]
fn retry_headers_are_obeyed_unless_blank_or_unreadable() {
    let limited = || Reply::text(429, "");
    assert_eq!(waits(vec![limited().header("retry-after", "3")]), [3000.0]);
    assert_eq!(waits(vec![limited().header("retry-after", "3").header("retry-after-ms", "40")]), [40.0]);
    assert_eq!(waits(vec![limited().header("retry-after", "Sat, 02 Jan 2027 12:00:07 GMT")]), [7000.0]);
    for unreadable in ["", " ", "soon", "-1", "NaN"] {
        assert!(waits(vec![limited().header("retry-after", unreadable)])[0] >= 375.0, "{unreadable:?}");
    }
}

#[test]
fn a_wait_that_would_outlast_the_deadline_is_not_begun() {
    let fake = Fake::new();
    fake.enqueue([Reply::text(429, "").header("retry-after", "45")]);
    let error = fake.ask(&fake.client(json!({})), &one_noul("s")).unwrap_err();
    assert_eq!((error.code, error.retry_after_ms, fake.now()), (RateLimited, Some(45_000.0), 250.0));
}

#[test]
fn one_deadline_covers_every_attempt() {
    let fake = Fake::new();
    fake.enqueue([Reply::text(500, ""), Reply::text(500, "").after(1e9)]);
    let error = fake.ask(&fake.client(json!({ "timeoutMs": 2000 })), &one_noul("s")).unwrap_err();
    assert_eq!((error.code, fake.now(), fake.pending()), (Timeout, 2000.0, 0));
}

#[test]
fn an_untrusted_certificate_is_not_retried() {
    let fake = Fake::new();
    fake.enqueue([Reply::fault("DEPTH_ZERO_SELF_SIGNED_CERT")]);
    assert_eq!(fake.ask(&fake.client(json!({})), &one_noul("s")).unwrap_err().code, Configuration);
}
