//! Words a question as hypotheses, and says how their log-odds add up to an answer's.
//!
//! The wordings and numbers were chosen on the tuning half of the data. `bench/embedded/wording.mjs` compares them
//! with others.

use serde_json::Value;

use crate::request::{Kind, Question, Sides, text};
use crate::statement::{is_question, level_statement, mid_sentence, statement};

/// How much of an option's log-odds on a blank state is taken off. Some wordings are favoured whatever the state says.
const BIAS_SHARE: f64 = 0.5;
/// Labels that mean "none of the others", which no state entails.
const CATCH_ALLS: [&str; 6] = ["none", "other", "unknown", "none of the above", "none of these", "something else"];
/// A catch-all wins when every other option's log-odds are below this.
const CATCH_ALL_LOG_ODDS: f64 = -2.5;

#[derive(Clone, Copy)]
pub(crate) enum Premise {
    State,
    Blank,
}

pub(crate) struct Term {
    pub(crate) premise: Premise,
    pub(crate) hypothesis: String,
    weight: f64,
}

impl Term {
    fn new(hypothesis: String, weight: f64) -> Self {
        Self { premise: Premise::State, hypothesis, weight }
    }
}

/// What speaks for one answer: a noul's yes, an option or a level.
pub(crate) struct Evidence {
    pub(crate) terms: Vec<Term>,
    floor: Option<f64>,
}

impl Evidence {
    /// Takes the logits of the terms, in order.
    pub(crate) fn log_odds(&self, logits: &[[f32; 2]]) -> f64 {
        let sum = self.terms.iter().zip(logits).map(|(term, [yes, no])| term.weight * f64::from(yes - no)).sum();
        self.floor.map_or(sum, |floor| floor.max(sum))
    }
}

/// One entry for a noul, and one for each option or level.
pub(crate) fn evidence(question: &Question) -> Vec<Evidence> {
    let instructions = prose(&question.instructions);
    let unbounded = |terms| Evidence { terms, floor: None };
    match &question.kind {
        Kind::Noul { criteria } => vec![unbounded(noul(&instructions, criteria.as_ref().unwrap_or(&Sides::default())))],
        Kind::Choice { criteria } => {
            criteria.iter().map(|(label, what)| option(&instructions, &spaced(label), &prose(what))).collect()
        }
        Kind::Score { criteria } => {
            let worded =
                |level: String| level_statement(&instructions, &level).unwrap_or(answered(&instructions, &level));
            criteria.iter().map(|level| unbounded(vec![Term::new(worded(prose(level)), 1.0)])).collect()
        }
        Kind::Box {} => Vec::new(),
    }
}

/// The mean of what the instructions and the true side say, set against the false side.
fn noul(instructions: &str, sides: &Sides) -> Vec<Term> {
    let (yes, no) = (prose(&sides.yes), prose(&sides.no));
    let share = if instructions.is_empty() || yes.is_empty() { 1.0 } else { 0.5 };
    let mut terms = Vec::new();
    if is_question(instructions) {
        // The model leans to no on the statement, and the difference between the two replies has no such lean.
        terms.push(Term::new(statement(instructions), share / 2.0));
        terms.push(Term::new(answered(instructions, "Yes."), share));
        terms.push(Term::new(answered(instructions, "No."), -share));
    } else if !instructions.is_empty() {
        terms.push(Term::new(statement(instructions), share));
    }
    if !yes.is_empty() {
        terms.push(Term::new(yes, share));
    }
    if !no.is_empty() {
        terms.push(Term::new(no, if instructions.is_empty() { -1.0 } else { -0.5 }));
    }
    terms
}

/// The mean of two wordings. The first is best at topics, and the second is the one that heeds the instructions.
fn option(instructions: &str, label: &str, description: &str) -> Evidence {
    let (topic, reply) = match description {
        "" => (label, label.to_owned()),
        _ => (description, format!("{label}: {description}")),
    };
    let wordings = [format!("This text is about {}", mid_sentence(topic)), answered(instructions, &reply)];
    let terms = wordings.into_iter().flat_map(|hypothesis| {
        let bias = Term { premise: Premise::Blank, hypothesis: hypothesis.clone(), weight: -0.5 * BIAS_SHARE };
        [Term::new(hypothesis, 0.5), bias]
    });
    let is_catch_all = CATCH_ALLS.iter().any(|name| name.eq_ignore_ascii_case(label));
    Evidence { terms: terms.collect(), floor: is_catch_all.then_some(CATCH_ALL_LOG_ODDS) }
}

fn answered(instructions: &str, reply: &str) -> String {
    format!("{instructions} {reply}").trim().to_owned()
}

/// Backticks mark paths into the state, and mean nothing to this model.
fn prose(content: &Value) -> String {
    text(content).replace('`', "")
}

/// `bug_report` and `BugReport` as words.
fn spaced(label: &str) -> String {
    let mut words = String::new();
    for letter in label.chars() {
        if letter.is_ascii_uppercase() && words.ends_with(|last: char| last.is_ascii_lowercase()) {
            words.push(' ');
        }
        words.push(if letter == '_' { ' ' } else { letter });
    }
    words
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn worded(question: Value) -> Vec<(String, f64)> {
        let terms = evidence(&serde_json::from_value(question).unwrap()).into_iter().flat_map(|answer| answer.terms);
        terms.filter(|term| matches!(term.premise, Premise::State)).map(|term| (term.hypothesis, term.weight)).collect()
    }

    fn assert_worded(question: Value, expected: &[(&str, f64)]) {
        let expected: Vec<_> = expected.iter().map(|&(text, weight)| (text.to_owned(), weight)).collect();
        assert_eq!(worded(question), expected);
    }

    #[test]
    fn a_statement_is_judged_as_written() {
        assert_worded(json!({ "type": "noul", "instructions": "`body` is rude" }), &[("body is rude", 1.0)]);
    }

    #[test]
    fn a_question_and_both_of_its_sides_are_read() {
        assert_worded(
            json!({ "type": "noul", "instructions": "Is it rude?", "criteria": { "true": "Insults", "false": "Civil" } }),
            &[
                ("It is rude.", 0.25),
                ("Is it rude? Yes.", 0.5),
                ("Is it rude? No.", -0.5),
                ("Insults", 0.5),
                ("Civil", -0.5),
            ],
        );
        assert_worded(json!({ "type": "noul", "criteria": { "false": "Civil" } }), &[("Civil", -1.0)]);
    }

    #[test]
    fn an_option_is_read_with_its_label_description_and_instructions() {
        assert_worded(
            json!({ "type": "choice", "instructions": "Kind?", "criteria": { "bug_report": "Crashes", "APIQuestion": null } }),
            &[
                ("This text is about crashes", 0.5),
                ("Kind? bug report: Crashes", 0.5),
                ("This text is about APIQuestion", 0.5),
                ("Kind? APIQuestion", 0.5),
            ],
        );
    }

    #[test]
    fn only_a_catch_all_has_a_floor() {
        let unlikely = [[-4.0, 4.0], [0.0; 2], [-4.0, 4.0], [0.0; 2]];
        assert_eq!(option("", "None", "").log_odds(&unlikely), CATCH_ALL_LOG_ODDS);
        assert_eq!(option("", "nonsense", "").log_odds(&unlikely), -8.0);
    }
}
