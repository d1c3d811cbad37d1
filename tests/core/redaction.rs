use jev_decisions::json::to_value;
use serde_json::{Value, json};

use crate::fake::{Fake, KEY, one_noul};

/// Made up here, so that no scanner takes this file for a leak.
fn token(prefix: &str, length: usize) -> String {
    prefix.chars().chain("aB3dE6gH9jK2mN5pQ8sT1vW4".chars().cycle()).take(length).collect()
}

fn sent_state(settings: Value, state: impl Into<Value>) -> Value {
    let fake = Fake::new();
    for (name, value) in [
        ("DEPLOY_TOKEN", "tr0ub4dor&3 \"x\\é/"),
        ("POSTGRES_PASSWORD", "postgres"),
        ("SSH_KEY_PATH", "keys/deploy_ed25519"),
        ("GOOGLE_APPLICATION_CREDENTIALS", "/etc/gcp/account.json"),
        ("MAX_TOKENS", "10000000"),
        ("GIT_CONFIG_KEY_0", "credential.helper"),
        ("PWD", "/workspace1"),
        ("NGROK_AUTHTOKEN", "2abcDEF345ghi"),
        ("MYSQL_PWD", "Hunter2Hunter"),
        ("CONFIG_SERVER_PASSWORD", "Zx81spectrum"),
    ] {
        fake.set_variable(name, value);
    }
    fake.ask(&fake.client(settings), &one_noul(state)).unwrap();
    fake.last().body["state"].take()
}

#[test]
fn well_known_formats_are_replaced_wherever_they_stand() {
    let jwt = format!("{}.{}.{}", token("eyJ", 36), token("eyJ", 60), token("", 43));
    for (secret, kind) in [
        (token("ghp_", 40), "github-token"),
        (token("github_pat_", 93), "github-token"),
        (token("sk-ant-api03-", 100), "anthropic-key"),
        (token("sk-proj-", 80), "api-key"),
        (token("xoxb-1234567890-", 50), "slack-token"),
        (token("sk_live_", 32), "stripe-key"),
        (token("AIza", 39), "google-key"),
        (token("npm_", 40), "npm-token"),
        (token("AKIA", 20).to_uppercase(), "aws-key-id"),
        (jwt, "jwt"),
        (KEY.to_owned(), "api-key"),
    ] {
        for around in [
            "{}",
            "key={}.",
            "a\n{}\tb",
            "-{}",
            "密钥{}。",
            r#"{"k":"a\n{}"}"#,
            "x%3D{}&y",
            "\x1b[1;32m{}\x1b[0m",
            "\x1b[0K{}",
        ] {
            let expected = around.replace("{}", &format!("[REDACTED:{kind}:1]"));
            assert_eq!(sent_state(json!({}), around.replace("{}", &secret)), expected);
        }
    }
}

#[test]
fn secrets_known_by_what_surrounds_them_are_replaced() {
    let line = token("MIIE", 64);
    let (begin, end) = ("-----BEGIN RSA PRIVATE KEY-----", "-----END RSA PRIVATE KEY-----");
    for (text, expected) in [
        (format!("a {begin}\n{line}\n{line}\nAb==\n{end} b"), "a [REDACTED:private-key:1] b"),
        (format!("+{begin}\r\n+{line}\r\n+Ab==\r\n+{end}\r\n"), "+[REDACTED:private-key:1]\r\n"),
        (format!("{begin}\\n{line}\\n{line} (cut)"), "[REDACTED:private-key:1] (cut)"),
        (format!("SG.{}.{}", token("", 22), token("", 43)), "SG.[REDACTED:sendgrid-key:1]"),
        ("postgres://app:s3cr3t!@db/x".to_owned(), "postgres://app:[REDACTED:url-password:1]@db/x"),
        ("postgres://app:%2Fx9Kq@db/x".to_owned(), "postgres://app:[REDACTED:url-password:1]@db/x"),
        (format!("Authorization: Bearer {}", token("", 32)), "Authorization: Bearer [REDACTED:bearer-token:1]"),
        (
            format!("AWS_SECRET_ACCESS_KEY=\"{}\"", token("w/+", 40)),
            "AWS_SECRET_ACCESS_KEY=\"[REDACTED:aws-secret-key:1]\"",
        ),
    ] {
        assert_eq!(sent_state(json!({}), text), expected);
    }
}

#[test]
fn a_secret_variable_is_replaced_in_every_spelling() {
    for spelling in [
        "tr0ub4dor&3 \"x\\é/",
        r#"tr0ub4dor&3 \"x\\é/"#,
        r#"tr0ub4dor&3 \"x\\\u00e9/"#,
        r#"tr0ub4dor&3 \"x\\é\/"#,
        "tr0ub4dor%263%20%22x%5C%C3%A9%2F",
    ] {
        assert_eq!(sent_state(json!({}), format!("<{spelling}>")), "<[REDACTED:env-secret:1]>");
    }
}

#[test]
fn declared_values_are_replaced_in_keys_and_numbers_with_stable_placeholders() {
    let state = json!({ "4711": 4711, "b": ["swordfish", "pin 4711"], "type": "no" });
    assert_eq!(
        sent_state(json!({ "secrets": ["4711", "sword", "swordfish", "ype"] }), state),
        json!({ "[REDACTED:secret:1]": "[REDACTED:secret:1]", "b": ["[REDACTED:secret:2]", "pin [REDACTED:secret:1]"], "type": "no" })
    );
}

#[test]
fn ordinary_text_hashes_and_names_pass_unchanged() {
    let text = "credential.helper /workspace1 db://%s:%s@host db://a:%DB_PASS%@host postgres keys/deploy_ed25519 /etc/gcp/account.json 10000000 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08 \
        123e4567-e89b-12d3-a456-426614174000 sk-circle-bounce-delay-animation task-aB3dE6gH9jK2mN5pQ8sT1vW4 \
        npm_package_dependencies_typescript_version ssg.combineAfterResponseHooks Bearer YOUR_ACCESS_TOKEN_HERE https://user:password@host https://host:8080/a@b \
        if line == '-----BEGIN PRIVATE KEY-----' or line == '-----END PRIVATE KEY-----'";
    assert_eq!(sent_state(json!({}), text), text);
}

#[test]
fn labels_ids_and_levels_leave_redacted_and_come_back_as_written() {
    let secret = token("ghp_", 40);
    let request = json!({ "state": "s", "questions": {
        &secret: { "type": "choice", "instructions": secret, "criteria": { &secret: secret, "other": null } },
        "level": { "type": "score", "criteria": [secret, "high"] },
    } });
    let fake = Fake::new();
    let decision = to_value(&fake.ask(&fake.client(json!({})), &request).unwrap());
    assert!(!fake.last().text.contains(&secret));
    assert_eq!(decision["answers"][&secret]["choice"], secret);
    assert_eq!(decision["answers"]["level"]["legend"]["0"], secret);
    assert_eq!(decision["receipt"]["redactions"], 5);
}

#[test]
fn redaction_can_be_turned_off() {
    assert_eq!(sent_state(json!({ "redact": false }), token("ghp_", 40)), token("ghp_", 40));
}

#[test]
fn a_variable_is_secret_however_its_name_is_compounded() {
    for value in ["2abcDEF345ghi", "Hunter2Hunter", "Zx81spectrum"] {
        assert_eq!(sent_state(json!({}), value), "[REDACTED:env-secret:1]");
    }
}

#[test]
fn a_secret_is_replaced_when_its_name_or_header_is_in_another_string() {
    let (begin, end) = ("-----BEGIN PRIVATE KEY-----\n", "-----END PRIVATE KEY-----\n");
    let state = json!({
        "aws_secret_access_key": token("w/+", 40),
        "lines": ["before", begin, token("MIIE", 64) + "\n", "Ab==\n", end, "after"],
    });
    let expected = json!({
        "aws_secret_access_key": "[REDACTED:aws-secret-key:1]",
        "lines": ["before", begin, "[REDACTED:private-key:2]\n", "[REDACTED:private-key:3]\n", end, "after"],
    });
    assert_eq!(sent_state(json!({}), state), expected);
}

/// This would take many minutes if each name were followed to the end of the text.
#[test]
fn a_name_that_is_repeated_without_end_is_read_once() {
    let text = "aws_secret_access_key/".repeat(150_000);
    assert_eq!(jev_decisions::redact::spans(&text, &[]), []);
}
