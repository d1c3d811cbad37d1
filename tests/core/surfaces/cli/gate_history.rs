use serde_json::json;

use super::gate::repository;
use crate::fake::{Jev, Reply, Run};

const GATE: &str = "gate --rules rules.json --range";

/// Three commits: one adds a fault, one touches no file under a rule, and one is fine.
fn history() -> Jev {
    let jev = repository(&[]);
    for file in [("a.js", "eval(x)\n"), ("notes.md", "Notes\n"), ("b.js", "fine\n")] {
        jev.commit(&[file]);
    }
    jev.write("rules.json", r#"[{"id": "eval", "criteria": "No eval", "paths": ["*.js"]}]"#);
    jev
}

fn outcomes(run: &Run) -> Vec<String> {
    let commits = run.json()["commits"].as_array().unwrap().clone();
    commits.iter().map(|commit| commit["outcome"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_commit_is_judged_by_itself_and_summed_up_by_rule() {
    let jev = history();
    jev.git("checkout main");
    jev.write("b.js", "eval(on disk)\n");
    let run = jev.run(&format!("{GATE} main..change"));
    assert_eq!((run.code, run.requests.len(), jev.list(".").join(" ")), (1, 2, ".git b.js rules.json".to_owned()));
    assert_eq!(
        &run.stdout[10..],
        " Commit\n✗ No eval (rejected, 0.05 against 0.7)\n    - a.js:1 (0.05)\n\n\
         Rule  Rejected  Review  Waived  Passed  No file  Not judged\n\
         eval         1       0       0       1        1           0\n\
         3 commits: 1 rejected, 1 passed, 1 with nothing to judge, 0 not judged.\n"
    );
    let waived = jev.run(&format!("{GATE} main..change --waive eval:a.js --json"));
    assert_eq!((waived.code, &waived.json()["rules"][0]["waived"]), (0, &json!(1)));
    let plan = jev.run(&format!("{GATE} main..change --dry-run --json"));
    assert_eq!((plan.requests.len(), &plan.json()["estimate"]["requests"]), (0, &json!(2)));
}

#[test]
fn a_merge_is_judged_for_what_it_adds_itself() {
    let jev = history();
    jev.git("checkout main");
    jev.git("merge --no-ff --no-edit change");
    assert_eq!(outcomes(&jev.run(&format!("{GATE} main~1.. --json"))), ["rejected", "empty", "passed", "empty"]);
    jev.write("b.js", "eval(in the merge)\n");
    jev.git("commit --amend --all --no-edit");
    let run = jev.run(&format!("{GATE} change..main --json"));
    assert_eq!(
        (run.code, &run.json()["commits"][0]["rules"][0]["findings"][0]["locations"][0]["file"]),
        (1, &json!("b.js"))
    );
}

#[test]
fn a_failure_that_every_commit_would_meet_is_met_once_and_gives_no_verdict() {
    let jev = history();
    jev.host.script(|_| Reply::text(401, ""));
    let run = jev.run(&format!("{GATE} main.. --json"));
    assert_eq!((run.code, run.requests.len(), outcomes(&run)), (2, 1, vec!["unjudged".to_owned(); 3]));
}

#[test]
fn a_range_with_nothing_to_judge_is_no_pass() {
    let jev = history();
    for (range, cause) in [
        ("change..main", "holds no commit"),
        ("change~2..change~1", "has a file to judge"),
        ("main", "form A..B"),
        ("main...change", "form A..B"),
        ("nowhere..", "knows no commit"),
    ] {
        assert!(jev.run(&format!("{GATE} {range}")).refusal().contains(cause));
    }
}
