use serde_json::{Value, json};

use crate::fake::{Jev, Reply, Run};

/// A change to `sum.js` and to the test of the footer, and a model that suspects only the test of the cart.
fn with_a_change() -> Jev {
    let jev = Jev::in_repository(&[
        ("sum.js", "sum\n"),
        ("cart.test.js", "adds up prices\n"),
        ("footer.test.js", "shows the year\n"),
        ("login.test.js", "checks the name\n"),
    ]);
    jev.write("sum.js", "product\n");
    jev.write("footer.test.js", "shows the month\n");
    jev.host.script(|seen| {
        let answer = |(id, question): (&String, &Value)| {
            let yes = if question.to_string().contains("adds up prices") { 0.3 } else { 0.29 };
            (id.clone(), json!({ "type": "noul", "noul": yes }))
        };
        Reply::answers(seen.body["questions"].as_object().unwrap().iter().map(answer).collect())
    });
    jev
}

#[test]
fn likely_and_edited_tests_are_printed_and_nothing_else() {
    let run = with_a_change().run("affected");
    assert_eq!((run.code, &*run.stdout, run.requests.len()), (0, "cart.test.js\nfooter.test.js\n", 1));
    assert_eq!(
        run.stderr.lines().next(),
        Some("2 of 3 test files selected: 1 edited, 1 likely affected, 0 not judged.")
    );
}

#[test]
fn with_the_service_down_every_test_is_selected() {
    let jev = with_a_change();
    jev.host.script(|_| Reply::text(503, ""));
    let run = jev.run("affected -z");
    assert_eq!((run.code, &*run.stdout), (0, "cart.test.js\0footer.test.js\0login.test.js\0"));
}

/// The tests that have this reason.
fn with_reason(run: &Run, reason: &str) -> Vec<String> {
    let tests = run.json()["tests"].as_array().unwrap().clone();
    tests.iter().filter(|test| test["reason"] == reason).map(|test| test["path"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn whatever_goes_wrong_every_test_is_printed() {
    const ALL: &str = "cart.test.js\nfooter.test.js\nlogin.test.js\n";
    let jev = with_a_change();
    let fails = |line: &str, cause: &str| {
        let run = jev.run(line);
        assert_eq!((run.code, &*run.stdout, run.requests.len()), (2, ALL, 0));
        assert!(run.stderr.contains(cause));
    };
    fails("affected --base nowhere", "git knows no commit");
    fails("affected --base main --committed", "Nothing has been committed");
    fails("affected -f missing.diff", "missing.diff");
    fails("affected '*.test.js' '*.spec.js'", "matches \"*.spec.js\"");
    fails("affected tset/", "matches \"tset/\"");
    fails("affected --max-usd-per-day lots", "must be");
    fails("affected --bse main", "unexpected argument '--bse'");
    fails("affected --base", "a value is required");
    assert_eq!(jev.run("affected --budget lots -z").stdout, ALL.replace('\n', "\0"));
    jev.write("names.diff", "footer.test.js\nsum.js\n");
    fails("affected -f names.diff", "is not a diff");
    assert_eq!(jev.run("affected --base nowhere --json").json()["selected"].as_array().unwrap().len(), 3);
    jev.host.set_variable("CI", "true");
    fails("affected", "In CI, name the branch");
    std::fs::remove_dir_all(jev.machine.path(".git")).unwrap();
    jev.write("node_modules/other/other.test.js", "x\n");
    fails("affected --base main", "not a git repository");
}

#[test]
fn the_usual_layouts_are_known_at_any_depth() {
    let tests = [
        ("a.test-d.ts", "x"),
        ("a.tst.ts", "x"),
        ("a.vitest.ts", "x"),
        ("app/tests/checks.py", "def test_it():"),
        ("crates/a/src/lib.rs", "mod tests {\n    #[tokio::test]"),
        ("go/deep/a_test.go", "x"),
        ("m/src/integrationTest/Paying.java", "@org.junit.Test(timeout = 1)"),
        ("m/src/test/java/a/Card.java", "class Card extends PayingTest {"),
        ("m/src/test/java/a/CartIT.java", "x"),
        ("m/src/test/java/a/WhenPaying.java", "  @Test"),
        ("packages/a/__tests__/deep/a.tsx", "x"),
        ("packages/a/test.js", "x"),
        ("spec/models/a_spec.rb", "x"),
        ("test/a/test_a.rb", "x"),
        ("test/unit/bar.js", "x"),
        ("test/utils/dates.js", "it('parses', () => {})"),
        ("tests/core/client/caps.rs", "x"),
    ];
    let others = ["scripts/test.mjs", "src/latest.js", "src/main.rs", "test/fixtures/a.js", "tests/conftest.py"];
    let jev = Jev::in_repository(&[]);
    jev.commit(
        &[&tests[..], &others.map(|path| (path, if path == "src/main.rs" { "test.run();" } else { "x" }))].concat(),
    );
    let run = jev.run("affected --base main");
    assert_eq!((run.stdout.lines().collect::<Vec<_>>(), run.requests.len()), (tests.map(|test| test.0).to_vec(), 0));
}

#[test]
fn a_test_that_names_a_changed_file_is_selected_without_a_request() {
    let naming = [
        ("a.test.ts", "import { add } from '../src/cart';"),
        ("b.test.js", "read(`${root}/data/rates.json`)"),
        ("c.test.js", "require('../src/store')"),
        ("cart.spec.js", "x"),
        ("d_spec.rb", "require 'ledger'"),
        ("e.test.js", "import './old.js'"),
        ("java/FTest.java", "import com.shop.Till;"),
        ("test_g.py", "from shop.prices import total"),
        ("tests/h.rs", "use shop::tax::rate;"),
    ];
    let others =
        [("other.test.js", "fills the cart from ./other/index.js, at low prices"), ("test_cart.py", "import cart")];
    let changed =
        "src/cart.ts data/rates.json src/store/index.js lib/ledger.rb Till.java shop/prices.py src/tax/mod.rs";
    let jev = Jev::in_repository(&[&naming[..], &others, &[("old.js", "moved\n")]].concat());
    changed.split(' ').for_each(|path| jev.write(path, "new\n"));
    jev.git("mv old.js renamed.js");
    jev.answer(|_| 0.0);
    let run = jev.run("affected --json");
    assert_eq!(with_reason(&run, "named"), naming.map(|test| test.0));
    assert_eq!(with_reason(&run, "unlikely"), others.map(|test| test.0));
    assert_eq!(run.requests[0].body["questions"].as_object().unwrap().len(), others.len());
}

/// A change of about `kilobytes`, and a model that suspects no test and bills by size.
fn with_many_tests(count: usize, kilobytes: usize) -> Jev {
    let jev = Jev::in_repository(&[]);
    (0..count).for_each(|at| jev.write(&format!("t/{at}.test.js"), format!("check({at});\n").repeat(20 + at % 40)));
    jev.commit(&[]);
    jev.write(
        "big.js",
        (0..kilobytes * 20).map(|at| format!("export const line{at} = {at:024};\n")).collect::<String>(),
    );
    jev.host.script(|seen| {
        let answers = seen.body["questions"].as_object().unwrap().keys();
        let answers: Value = answers.map(|id| (id.clone(), json!({ "type": "noul", "noul": 0.01 }))).collect();
        let usage = json!({ "input_tokens": seen.text.len() / 3, "output_tokens": 0 });
        Reply::json(200, &json!({ "model": "jev-1.14.0", "answers": answers, "usage": usage }))
    });
    jev
}

#[test]
fn a_large_change_spends_a_tenth_of_the_cap_on_whole_verdicts() {
    let jev = with_many_tests(1_000, 418);
    let plan = jev.run("affected --dry-run --json");
    assert_eq!((plan.code, plan.requests.len(), &plan.json()["budgetUsd"]), (0, 0, &json!(0.1)));
    let run = jev.run("affected --json");
    let (left_out, unjudged) = (with_reason(&run, "unlikely"), with_reason(&run, "unjudged"));
    assert!(left_out.len() > 300 && !unjudged.is_empty());
    assert_eq!((run.code, &left_out, &run.json()["selected"]), (0, &with_reason(&plan, "pending"), &json!(unjudged)));
    assert!(run.json()["usage"]["costUsd"].as_f64().unwrap() <= 0.1);
    assert_eq!(run.json()["usage"]["requests"], plan.json()["estimate"]["requests"]);
    assert!(run.stdout.contains("The budget of $0.1, a tenth of the daily cap, has no room"));
}

#[test]
fn a_budget_is_held_to_what_is_left_today() {
    let jev = with_many_tests(3, 100);
    for (flags, cause) in
        [("--budget 0.001", "The budget of $0.001 has"), ("--budget 1 --max-requests-per-day 1", "What is left")]
    {
        let run = jev.run(&format!("affected {flags}"));
        assert_eq!((run.code, run.stdout.lines().count(), run.requests.len()), (0, 3, 0));
        assert!(run.stderr.contains(cause));
    }
}

#[test]
fn a_test_that_is_left_out_has_met_every_line_and_a_selected_one_is_not_asked_again() {
    let long = (0..200).map(|at| format!("  assert.equal(price(item{at}), expected);\n")).collect::<String>();
    let jev = Jev::in_repository(&[("a.test.js", "suspect\n"), ("b.test.js", &format!("it('sums', () => {{\n{long}"))]);
    let lines: Vec<_> = (0..900).map(|at| format!("const line{at} = 1;\n")).collect();
    jev.write("big.js", lines.concat());
    jev.host.script(|seen| {
        let answer = |(id, question): (&String, &Value)| {
            (id.clone(), json!({ "type": "noul", "noul": f64::from(question.to_string().contains("suspect")) }))
        };
        Reply::answers(seen.body["questions"].as_object().unwrap().iter().map(answer).collect())
    });
    let run = jev.run("affected --part-tokens 4000");
    let asking =
        |word: &'static str| run.requests.iter().filter(move |seen| seen.body["questions"].to_string().contains(word));
    assert_eq!((&*run.stdout, asking("suspect").count()), ("a.test.js\n", 1));
    for word in ["it('sums'", "item0", "item199"] {
        let shown: String = asking(word).map(|seen| seen.body["state"].as_str().unwrap()).collect();
        assert!(lines.iter().all(|line| shown.contains(line)));
    }
    assert!(run.requests[1].body["questions"].to_string().len() < long.len() / 3);
}

#[test]
fn an_edit_that_git_hides_selects_every_test() {
    let jev = with_a_change();
    jev.git("update-index --assume-unchanged sum.js");
    let run = jev.run("affected");
    assert_eq!((run.code, run.stdout.lines().count(), run.requests.len()), (0, 3, 0));
}

#[test]
fn a_test_is_selected_for_what_it_uses_without_an_import() {
    let tests = "features/a.feature go/p/a_test.go go/p/q/b_test.go js/test/a.test.js js/test/deep/b.test.js py/a/test_a.py \
        py/b/test_b.py";
    let mut files: Vec<_> = tests.split(' ').map(|path| (path, "x\n")).collect();
    files.push(("java/PayTest.java", "new Till().open();\n"));
    let jev = Jev::in_repository(&files);
    jev.answer(|_| 0.0);
    for (changed, selected) in [
        ("features/step_definitions/steps.rb", "features/a.feature\n"),
        ("go/p/other.go", "go/p/a_test.go\n"),
        ("go/p/help_test.go", "go/p/a_test.go\ngo/p/help_test.go\n"),
        ("go/p/q/testdata/one.golden", "go/p/q/b_test.go\n"),
        ("java/Till.java", "java/PayTest.java\n"),
        ("js/test/fixtures/one.json", "js/test/a.test.js\njs/test/deep/b.test.js\n"),
        ("js/test/__snapshots__/a.test.js.snap", "js/test/a.test.js\n"),
        ("js/test/new.test.js", "js/test/new.test.js\n"),
        ("py/a/conftest.py", "py/a/test_a.py\n"),
        ("conftest.py", "py/a/test_a.py\npy/b/test_b.py\n"),
    ] {
        jev.write(changed, "new\n");
        assert_eq!(jev.run("affected").stdout, selected, "{changed}");
        jev.git("clean -fdq");
    }
}
