use serde_json::{Value, json};

use crate::fake::{Jev, Reply};

/// A change to `cart.js` and to the test of the footer, and a model that suspects only the test of the cart.
fn with_a_change() -> Jev {
    let jev = Jev::in_repository(&[
        ("cart.js", "sum\n"),
        ("cart.test.js", "adds up prices\n"),
        ("footer.test.js", "shows the year\n"),
        ("login.test.js", "checks the name\n"),
    ]);
    jev.write("cart.js", "product\n");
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

#[test]
fn a_pattern_that_matches_no_test_is_an_error() {
    let run = with_a_change().run("affected '*.test.js' '*.spec.js'");
    assert_eq!(run.refusal(), "No file of the repository below this folder matches \"*.spec.js\". [invalid-input]");
}
