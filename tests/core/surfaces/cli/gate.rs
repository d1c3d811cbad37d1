use serde_json::json;

use crate::fake::{Jev, Reply};

const GATE: &str = "gate 'Nothing calls eval'";

/// A repository, and a model that objects to `eval(`.
fn repository(files: &[(&str, &str)]) -> Jev {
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
