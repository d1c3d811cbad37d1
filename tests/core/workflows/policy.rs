//! Saved thresholds.

use jev_decisions::client::outbound::Call;
use jev_decisions::protocol::question::Question;
use jev_decisions::workflows::policy::{Measure, Policy, Verdict};
use jev_decisions::workflows::{ask, bulk};
use serde_json::{Value, json};

use crate::fake::{Fake, KEY};

fn policy() -> Policy {
    let (question, model) = (Question::noul("q", "Is it so?"), "jev-1.14.0".to_owned());
    let columns = Some(vec!["body".to_owned()]);
    Policy {
        question,
        model,
        columns,
        examples: None,
        measure: Measure::Yes,
        accept_at: 0.8,
        reject_at: Some(0.2),
        evidence: 0.into(),
        learned: None,
    }
}

#[test]
fn a_policy_holds_for_its_own_question_and_model_only() {
    let (policy, text) = (policy(), policy().to_json());
    assert_eq!(Policy::parse(&text).unwrap(), policy);
    assert_eq!(
        [0.2, 0.21, 0.79, 0.8].map(|at| policy.verdict_at(at)),
        [Verdict::Reject, Verdict::Review, Verdict::Review, Verdict::Accept]
    );
    assert_eq!(policy.find_question(&[Question::noul("q", "Other?"), Question::noul("renamed", "Is it so?")]), Ok(1));
    assert!(policy.find_question(&[Question::noul("q", "Is it so")]).is_err());
    assert!(policy.check_model("jev-1.16.0").is_err());
    for (from, to, cause) in
        [("Is it so?", "Is it?", "was changed"), ("0.2", "0.9", "below"), ("\": 2,", "\": 4,", "newer")]
    {
        assert!(Policy::parse(&text.replacen(from, to, 1)).unwrap_err().message.contains(cause), "{cause}");
    }
}

#[test]
fn a_program_with_no_disk_gives_its_policy_and_examples_as_values() {
    let host = Fake::new();
    let client = host.client(json!({ "apiKey": KEY }));
    let policy: Value = serde_json::from_str(&policy().to_json()).unwrap();
    let ask = |request: Value| {
        let judged = host.run(ask::run_from_json(&client, &request.to_string(), Vec::new(), &Call::of("ask")));
        judged.map(|judged| serde_json::to_value(judged).unwrap()).map_err(|error| error.message)
    };
    let result = ask(json!({ "state": "It is so.", "policy": policy })).unwrap();
    assert_eq!([&result["verdict"], &result["answers"]["q"]["noul"]], [&json!("accept"), &json!(0.9)]);
    let rows = json!({ "rows": ["It is so."], "policy": policy }).to_string();
    let result = host.run(bulk::run_from_json(&client, &rows, Call::of("map"))).unwrap();
    assert!(result.contains(r#""verdict":"accept""#), "{result}");

    let examples = json!([{ "text": "Cats purr", "label": true }]);
    ask(json!({ "state": "Cats", "questions": policy["questions"], "examples": examples })).unwrap();
    assert_eq!(host.last().body["questions"]["q"]["instructions"]["examples"][0]["case"], "Cats purr");
    let about_a_policy = ask(json!({ "state": { "policy": "Be kind" }, "questions": policy["questions"] })).unwrap();
    assert_eq!((about_a_policy.get("verdict"), &host.last().body["state"]), (None, &json!({ "policy": "Be kind" })));

    let sent = host.requests();
    let other_question = json!({ "q": { "type": "noul", "instructions": "Other?" } });
    for (request, cause) in [
        (json!({ "state": "So", "policy": "policy.json" }), "needs files"),
        (json!({ "state": "So", "policy": {} }), "not a policy"),
        (json!({ "state": "So", "policy": "" }), "give the path of a policy"),
        (json!({ "state": { "body": "So" }, "policy": policy }), "this is a whole row"),
        (json!({ "state": "So", "policy": policy, "questions": other_question }), "another question"),
    ] {
        assert!(ask(request).unwrap_err().contains(cause), "{cause}");
    }
    assert_eq!(host.requests(), sent);
}
