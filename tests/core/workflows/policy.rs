//! Saved thresholds.

use jev_decisions::protocol::question::Question;
use jev_decisions::workflows::policy::{Measure, Policy, Verdict};

fn policy() -> Policy {
    let (question, model) = (Question::noul("q", "Is it so?"), "jev-1.14.0".to_owned());
    let columns = Some(vec!["body".to_owned()]);
    Policy {
        question,
        model,
        columns,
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
