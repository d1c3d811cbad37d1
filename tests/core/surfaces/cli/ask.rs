use serde_json::json;

use crate::fake::{Jev, KEY, Reply, one_noul};

#[test]
fn one_question_goes_out_whole_and_its_answer_is_the_only_data() {
    let run = Jev::new().command("ask -q 'Which team?' --options 'billing, technical'").input("Charged twice\n").run();
    let [request] = &run.requests[..] else { panic!("there is one request") };
    assert_eq!(request.url, "https://api.typesafe.ai/v1/systemone");
    assert_eq!(request.headers["authorization"], format!("Bearer {KEY}"));
    let criteria = json!({ "billing": null, "technical": null });
    let questions = json!({ "answer": { "type": "choice", "instructions": "Which team?", "criteria": criteria } });
    assert_eq!(request.body, json!({ "model": "jev-latest", "state": "Charged twice\n", "questions": questions }));
    assert_eq!((run.code, &*run.stdout), (0, "answer: billing (1.00)\n"));
    assert_eq!(run.stderr, "jev-1.14.0, 250 ms, 300 tokens, $0.000013\n");
}

#[test]
fn json_keeps_the_services_answer_and_adds_a_receipt() {
    let jev = Jev::new();
    jev.write("request.json", one_noul("The site is down").to_string());
    jev.host.enqueue([Reply::text(503, "")]);
    let run = jev.run("ask request.json --json");
    let result = run.json();
    assert_eq!(result["answers"], json!({ "q": { "type": "noul", "noul": 0.9 } }));
    assert_eq!(result["usage"], json!({ "input_tokens": 300, "output_tokens": 20 }));
    assert_eq!([&result["receipt"]["service"], &result["receipt"]["attempts"]], [&json!("typesafe"), &json!(2)]);
    assert_eq!((run.code, &*run.stderr), (0, ""));
}

#[test]
fn a_terminal_gets_bars() {
    let run = Jev::new().command("ask -q Urgent? --state 'The site is down'").at_terminal(40).run();
    assert_eq!(run.stdout, "answer: yes (P(yes) 0.90)\n  yes █████████████████████▋·· 0.90\n\n");
}

#[test]
fn what_is_unclear_or_empty_is_refused_before_anything_is_sent() {
    let jev = Jev::new();
    jev.write("mail.txt", "Hello");
    for (line, message) in [
        ("ask -q So?", "There is nothing to judge. Pipe some text in, name a file, or pass --state."),
        ("ask -q So? --state Hello mail.txt", "Give either --state or a file, not both."),
        ("ask -q So? missing.txt", "Cannot read missing.txt: there is no such file or folder."),
        (
            "ask 'Is it so?'",
            "Cannot read Is it so?: there is no such file or folder. A question goes after -q, and text after --state.",
        ),
    ] {
        assert_eq!(jev.run(line).refusal(), format!("{message} [invalid-input]"));
    }
}

#[test]
fn an_answer_that_cannot_be_trusted_prints_no_number() {
    let jev = Jev::new();
    jev.answer(|_| 1.5);
    let run = jev.run("ask -q So? --state Hello --max-retries 0 --json");
    assert_eq!((run.code, run.json()["error"]["code"].as_str()), (2, Some("invalid-response")));
    assert_eq!(run.json().as_object().unwrap().len(), 1);
}
