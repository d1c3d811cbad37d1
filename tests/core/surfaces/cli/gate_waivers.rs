use serde_json::{Value, json};

use super::gate::repository;
use crate::fake::{Jev, Run};

const GATE: &str = "gate --base main --rules rules.json";

/// A change that adds these files, under a rule `eval` with these further fields.
fn change(mut rule: Value, files: &[(&str, &str)]) -> Jev {
    (rule["id"], rule["criteria"]) = (json!("eval"), rule.get("criteria").cloned().unwrap_or(json!("No eval")));
    let jev = repository(&[("rules.json", &json!({ "version": 2, "rules": [rule] }).to_string())]);
    jev.commit(files);
    jev
}

/// Each finding's file and last line, and whether it is waived.
fn findings(run: &Run) -> Vec<String> {
    let found = |finding: &Value| {
        let (place, waived) = (&finding["locations"][0], if finding["waiver"].is_null() { "" } else { " waived" });
        format!("{}:{}{waived}", place["file"].as_str().unwrap(), place["endLine"])
    };
    run.json()["rules"][0]["findings"].as_array().unwrap().iter().map(found).collect()
}

#[test]
fn a_warning_shows_in_every_format_and_does_not_fail_the_run() {
    let jev = change(json!({ "level": "warning" }), &[("a.js", "eval(x)\n")]);
    let run = jev.run(GATE);
    let text = "⚠ No eval (warning, 0.05 against 0.7)\n    - a.js:1 (0.05)\nGate PASSED, with 1 warning.\n";
    assert_eq!((run.code, &*run.stdout), (0, text));
    assert!(jev.run(&format!("{GATE} --format github")).stdout.starts_with("::warning file=a.js,line=1,"));
    assert_eq!(jev.run(&format!("{GATE} --format sarif")).json()["runs"][0]["results"][0]["level"], "warning");
    let report = jev.run(&format!("{GATE} --json")).json();
    assert_eq!([&report["outcome"], &report["rules"][0]["level"]], ["passed", "warning"]);
    assert_eq!(jev.run(&format!("{GATE} -c 'Nothing calls eval'")).code, 1);
}

#[test]
fn a_waiver_shows_in_every_format() {
    let jev = change(json!({}), &[("a.js", "eval(x)\n"), ("b.js", "fine\n")]);
    let output = |format: &str| {
        let run = jev.run(&format!("{GATE} --waive eval:a.js --waive eval:b.js --format {format}"));
        assert!(run.code == 0 && run.stdout.contains("b.js"));
        run
    };
    assert_eq!(
        output("text").stdout,
        "~ No eval (waived, 0.05 against 0.7)\n    - a.js:1 (0.05), waived by --waive eval:a.js\n\
         Waivers that cover no finding:\n    - eval by --waive eval:b.js\nGate PASSED, with 1 waived finding.\n"
    );
    assert!(output("github").stdout.starts_with("::notice file=a.js,line=1,endLine=1,title=jev gate%3A eval::Waived"));
    assert_eq!(output("json").json()["rules"][0]["findings"][0]["waiver"], json!({ "rule": "eval", "path": "a.js" }));
    assert_eq!(output("sarif").json()["runs"][0]["results"][0]["suppressions"][0]["kind"], "external");
}

#[test]
fn a_waiver_covers_its_own_path_and_nothing_beside_it() {
    let jev = change(json!({}), &["[id].js", "i.js", "src/i.js"].map(|path| (path, "eval(x)\n")));
    let waived = |flags: &str| {
        let run = jev.run(&format!("{GATE} --json {flags}"));
        (run.code, findings(&run).into_iter().filter(|found| found.ends_with("waived")).collect::<Vec<_>>().join(", "))
    };
    assert_eq!(waived("--waive eval:i.js --no-narrow"), (1, "i.js:1 waived".to_owned()));
    assert_eq!(waived("--waive eval:[id].js"), (1, "[id].js:1 waived".to_owned()));
    assert_eq!(waived("--waive eval:src/"), (1, "src/i.js:1 waived".to_owned()));
    assert_eq!([waived("--waive eval").0, waived("--waive eval:*.js").0], [0, 0]);
    assert!(jev.run(&format!("{GATE} --waive evil")).refusal().contains("names no rule. Use \"eval\"."));
    assert!(jev.run(&format!("{GATE} --waive eval:")).refusal().contains("is empty"));
}

#[test]
fn a_waiver_is_no_verdict_on_what_was_not_judged() {
    let jev = change(json!({}), &[("a.js", "eval(x)\n")]);
    assert_eq!(jev.run(&format!("{GATE} --waive eval --max-requests-per-day 0")).code, 2);
}

#[test]
fn a_comment_waives_only_with_a_reason_and_where_the_base_s_rule_allows_it() {
    let lax = r#"{"rules": [{"id": "eval", "criteria": "No eval", "waiveByComment": true}]}"#;
    let jev = change(json!({}), &[("a.js", "eval(x) // jev-waive eval: trusted\n"), ("rules.json", lax)]);
    let run = jev.run(GATE);
    assert!(run.code == 1 && run.stdout.contains("comment at a.js:1, but the rule does not set waiveByComment"));

    let jev = change(json!({ "waiveByComment": true }), &[]);
    for (text, code) in [
        ("eval(x) // jev-waive eval: trusted\n", 0),
        ("  # jev-waive eval: 可信\r\n  run(\r\n    eval(x))\r\n", 0),
        ("\u{feff}// jev-waive eval: trusted\neval(x)\n", 0),
        ("// jev-waive eval: trusted\rfine\reval(x)\r", 1),
        ("eval(x) /* jev-waive eval: */\n", 1),
        ("eval(x) // jev-waive evaluation: trusted\n", 1),
        ("eval('jev-waive eval: trusted')\n", 1),
        ("{/* jev-waive eval: trusted */}\neval(x)\n", 0),
        ("/* jev-waive eval: trusted */ eval(x)\n", 0),
        ("/* jev-waive eval: */ eval(x)\n", 1),
        ("/* jev-waive eval: trusted */ fine\neval(x)\n", 1),
        ("def a():\n    # jev-waive eval: trusted\ndef b():\n    eval(x)\n", 1),
        ("// jev-waive eval: trusted\n\n  eval(x)\n", 1),
        ("fine // jev-waive eval: trusted\neval(x)\n", 1),
    ] {
        jev.commit(&[("a.js", text)]);
        assert_eq!(jev.run(GATE).code, code, "{text}");
    }
}

#[test]
fn a_comment_does_not_cover_the_next_fault_or_another_rule() {
    let text = "// jev-waive eval: trusted\neval(x)\n";
    let jev = change(json!({ "waiveByComment": true }), &[("a.js", text)]);
    let suppression = jev.run(&format!("{GATE} --format sarif")).json()["runs"][0]["results"][0]["suppressions"].take();
    assert_eq!(suppression, json!([{ "kind": "inSource", "status": "accepted", "justification": "trusted" }]));
    assert_eq!(jev.run(&format!("{GATE} -c 'Nothing calls eval'")).code, 1);
    jev.commit(&[("a.js", &format!("eval(w)\n{text}eval(y)\n"))]);
    let run = jev.run(&format!("{GATE} --json"));
    assert_eq!((run.code, findings(&run).join(", ")), (1, "a.js:1, a.js:3 waived, a.js:4".to_owned()));
}

#[test]
fn a_comment_holds_for_later_edits_until_it_is_removed() {
    let rules = r#"{"rules": [{"id": "eval", "criteria": "No eval", "waiveByComment": true}]}"#;
    let jev = repository(&[("rules.json", rules), ("a.js", "// jev-waive eval: trusted\neval(x)\n")]);
    for (text, code) in [("// jev-waive eval: trusted\neval(y)\n", 0), ("eval(y)\n", 1)] {
        jev.commit(&[("a.js", text)]);
        assert_eq!(jev.run(GATE).code, code);
    }
}

#[test]
fn a_waived_secret_is_still_neither_sent_nor_printed() {
    let token = format!("ghp_{}", "aB3dE6gH9".repeat(4));
    let line = format!("use('{token}') // jev-waive eval: {token} is revoked\n");
    let jev = change(json!({ "criteria": "No secrets", "waiveByComment": true }), &[("a.js", &line)]);
    let run = jev.run(&format!("{GATE} --json"));
    assert_eq!((run.code, &run.json()["rules"][0]["status"]), (0, &json!("waived")));
    assert!(!run.stdout.contains(&token) && run.requests.iter().all(|seen| !seen.text.contains(&token)));
    jev.commit(&[("a.js", &format!("{line}use('{token}')\n"))]);
    assert_eq!(jev.run(GATE).code, 1);
}

#[test]
fn a_folder_s_waiver_is_not_for_others_of_its_name() {
    let jev = change(json!({}), &[("lib/src/a.js", "eval(x)\n")]);
    let code = |path: &str| jev.run(&format!("{GATE} --waive eval:{path}")).code;
    assert_eq!([code("src/"), code("lib/"), code("./")], [1, 0, 0]);
}

#[test]
fn a_dry_run_lists_waivers_and_a_mistyped_one_says_so() {
    let jev = change(json!({ "waiveByComment": true }), &[("a.js", "eval(x) // jev-waive evl: trusted\n")]);
    let mistyped = "    - evl by the comment at a.js:1, but this file is under no such rule\n";
    assert!(jev.run(GATE).stdout.contains(mistyped));
    let plan = jev.run(&format!("{GATE} --dry-run --waive eval:b.js")).stdout;
    assert!(plan.contains(&format!("Waivers:\n    - eval by --waive eval:b.js\n{mistyped}")));
}

#[test]
fn the_example_rules_reach_each_language_s_layout() {
    let jev = repository(&[("rules.json", include_str!("../../../../examples/gate/jev-rules.json"))]);
    let paths = ["app/spec/a_spec.rb", "internal/a_test.go", "lib/a.rs", "m/ATest.java", "tests/a.py", "web/a.spec.ts"];
    jev.commit(&paths.map(|path| (path, "fine\n")));
    let parts = jev.run(&format!("{GATE} --dry-run --json")).json()["parts"].take();
    assert_eq!(parts[0]["rules"], json!(["secrets", "sql", "skipped-tests"]));
    assert_eq!(parts[0]["locations"].as_array().unwrap().len(), paths.len());
}
