use serde_json::{Value, json};

use crate::fake::{Jev, Reply};

const GATE: &str = "gate 'Nothing calls eval'";

/// A repository, and a model that objects to `eval(`.
pub(super) fn repository(files: &[(&str, &str)]) -> Jev {
    let jev = Jev::in_repository(files);
    jev.answer(|request| if request.contains("eval(") { 0.05 } else { 0.9 });
    jev
}

#[test]
fn only_the_change_is_sent_and_a_good_one_passes() {
    let jev = repository(&[("a.js", "one\n"), ("old.js", "eval(old)\n")]);
    jev.write("a.js", "one\ntwo\n");
    let run = jev.run(&format!("{GATE} -d"));
    assert_eq!(
        run.states(),
        [
            "diff --git a/a.js b/a.js\nindex 5626abf..814f4a4 100644\n--- a/a.js\n+++ b/a.js\n@@ -1 +1,2 @@\n one\n+two\n"
        ]
    );
    assert_eq!((run.code, &*run.stdout), (0, "✓ Nothing calls eval (passed, 0.90 against 0.7)\nGate PASSED.\n"));
}

#[test]
fn a_bad_line_is_rejected_and_located() {
    let jev = repository(&[("a.js", "one\ntwo\n")]);
    jev.commit(&[("a.js", "one\neval(x)\ntwo\n")]);
    let run = jev.run(&format!("{GATE} --base main --json"));
    let rule = &run.json()["rules"][0];
    assert_eq!((run.code, &rule["status"], &rule["probability"]), (1, &json!("rejected"), &json!(0.05)));
    assert_eq!(rule["findings"][0]["locations"], json!([{ "file": "a.js", "startLine": 2, "endLine": 2 }]));
}

#[test]
fn a_probability_passes_at_the_threshold_and_not_below_it() {
    let jev = repository(&[]);
    for (threshold, code) in [(0.9, 0), (0.91, 1)] {
        assert_eq!(jev.command(&format!("{GATE} -p {threshold}")).input("Fine").run().code, code);
    }
}

#[test]
fn the_rules_of_the_base_hold_whatever_the_change_makes_of_them() {
    let jev = repository(&[("rules.json", r#"{"version":1,"rules":[{"id":"safe","criteria":"No eval"}]}"#)]);
    let weakened = r#"{"version":1,"exclude":["*.js"],"rules":[{"id":"lax","criteria":"Anything goes"}]}"#;
    jev.commit(&[("rules.json", weakened), ("a.js", "eval(x)\n")]);
    let run = jev.run("gate --base main --rules rules.json --json");
    assert_eq!((run.code, &run.json()["rules"][0]["id"]), (1, &json!("safe")));
}

#[test]
fn an_outage_gives_no_verdict_and_no_probability_even_when_it_fails_open() {
    let jev = repository(&[]);
    jev.write("a.js", "eval(x)\n");
    jev.host.script(|_| Reply::text(503, ""));
    for (flag, code, outcome) in [("", 2, "unjudged"), ("--fail-open", 0, "failed-open")] {
        let run = jev.run(&format!("{GATE} -d --json {flag}"));
        assert_eq!(
            (run.code, &run.json()["outcome"], &run.json()["probability"]),
            (code, &json!(outcome), &json!(null))
        );
    }
}

#[test]
fn nothing_to_judge_is_no_pass() {
    let jev = repository(&[]);
    assert!(jev.run(&format!("{GATE} -d")).refusal().starts_with("Nothing has changed since the last commit."));
    assert!(jev.run(&format!("{GATE} --base nowhere")).refusal().starts_with("git knows no commit \"nowhere\"."));
    assert_eq!(jev.run(&format!("{GATE} -d --allow-empty")).code, 0);
    assert!(Jev::new().run(&format!("{GATE} -d")).refusal().contains("not a git repository"));
}

#[test]
fn an_excluded_file_counts_against_no_limit() {
    let jev = repository(&[("a.js", "one\n"), ("deps.lock", "")]);
    jev.write("a.js", "two\n");
    jev.write("deps.lock", ("x".repeat(69_999) + "\n").repeat(1_000));
    for change in ["-d", "-f a.js -f deps.lock"] {
        let run = jev.run(&format!("{GATE} {change} --exclude '*.lock' --json"));
        let skipped = json!([{ "file": "deps.lock", "reason": "no rule covers it" }]);
        assert_eq!((run.code, &run.json()["skipped"]), (0, &skipped));
    }
}

#[test]
fn leaving_files_out_hides_none_that_a_rule_covers() {
    let rules = r#"{"exclude": ["/a.lock", "/[x].js", "gen/*.js"], "rules": ["No eval"]}"#;
    let jev = repository(&[("rules.json", rules), ("gen/moved.js", "eval(old)\n")]);
    let covered = ["*.lock/b.js", "gen/deep/c.js", "out.js"];
    jev.git("mv gen/moved.js out.js");
    jev.commit(&["a.lock", "x.js", "gen/d.js", covered[0], covered[1]].map(|path| (path, "eval(x)\n")));
    let report = jev.run("gate --base main --rules rules.json --json").json();
    let findings = report["rules"][0]["findings"].as_array().unwrap();
    assert_eq!(findings.iter().map(|found| &found["locations"][0]["file"]).collect::<Vec<_>>(), covered);
}

#[test]
fn a_dry_run_lists_what_a_real_one_sends_and_needs_no_key() {
    let jev = repository(&[]);
    jev.commit(&[("a.js", &"some code\n".repeat(400)), ("a.lock", "x\n")]);
    let line = format!("{GATE} --base main --exclude '*.lock' --part-tokens 1000");
    let sent = jev.run(&line).requests;
    jev.host.set_variable("TYPESAFE_API_KEY", "");
    let run = jev.run(&format!("{line} --dry-run --json"));
    let (plan, bytes) = (run.json(), sent.iter().map(|seen| seen.text.len()).sum::<usize>());
    assert_eq!((run.code, run.requests.len(), &plan["passed"]), (0, 0, &json!(null)));
    assert_eq!((plan["parts"].as_array().unwrap().len(), &plan["estimate"]["requests"]), (sent.len(), &json!(3)));
    let tokens = plan["estimate"]["inputTokens"].as_f64().unwrap();
    assert!((bytes as f64 / 2.0..bytes as f64).contains(&tokens));
    assert!((plan["estimate"]["costUsd"].as_f64().unwrap() - tokens * 0.042e-6).abs() < 1e-8);
    let text = jev.run(&format!("{line} --dry-run")).stdout;
    assert!(text.contains("Skipped:\n    - a.lock (no rule covers it)\nDry run, with nothing sent: 3 requests"));
}

#[test]
fn rules_of_a_newer_version_say_so_whatever_their_fields() {
    let jev = repository(&[("rules.json", r#"{"version": 3, "novel": 1, "rules": ["No eval"]}"#)]);
    assert!(jev.run("gate -d --rules rules.json").refusal().contains("for a newer jev-decisions"));
}

#[test]
fn sarif_has_what_github_requires() {
    let jev = repository(&[]);
    let run_with = |text: &str| {
        jev.commit(&[("a.js", text), ("b.js", "eval(x)\n")]);
        jev.run(&format!("{GATE} --base main --format sarif")).json()["runs"][0].take()
    };
    let (first, moved) =
        (run_with("eval(é😀)\n"), run_with(&("// A line of a long preamble\n".repeat(90) + "eval(x)\n")));
    for rule in first["tool"]["driver"]["rules"].as_array().unwrap() {
        assert!(["shortDescription", "fullDescription", "help"].iter().all(|field| rule[field]["text"].is_string()));
    }
    let region = |run: &Value| run["results"][0]["locations"][0]["physicalLocation"]["region"].clone();
    assert_eq!(region(&first), json!({ "startLine": 1, "startColumn": 1, "endLine": 1, "endColumn": 10 }));
    assert_eq!(region(&moved)["endLine"], 91);

    jev.host.script(|_| Reply::text(400, ""));
    let unjudged = run_with("other\n");
    assert_eq!(unjudged["invocations"][0]["executionSuccessful"], true);
    assert_eq!([&unjudged["results"][0]["ruleId"], &unjudged["results"][0]["level"]], ["jev/not-judged", "error"]);
}

#[test]
fn a_fingerprint_outlasts_a_move_and_is_never_that_of_another_fault() {
    let print = |criteria: &str, lines_above: usize, line: &str| {
        let old = "fine\n".repeat(lines_above);
        let jev = repository(&[("a.js", &old)]);
        jev.write("a.js", format!("{old}{line}\n"));
        let log = jev.run(&format!("gate '{criteria}' -d --format sarif")).json();
        log["runs"][0]["results"][0]["partialFingerprints"]["primaryLocationLineHash"].as_str().unwrap().to_owned()
    };
    let first = print("No eval", 1, "eval(x)");
    assert_eq!(first, print("No eval", 90, "  eval(x)\r"));
    assert_ne!(first, print("No eval", 1, "eval(y)"));
    let [one, other] = ["aB3dE6gH9", "zY2xW5vU8"].map(|run| print("No secrets", 1, &format!("ghp_{}", run.repeat(4))));
    assert_ne!(one, other);
}
