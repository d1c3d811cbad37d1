//! Rewrites a question as the statement that an answer to it would make. The models were trained on statements.
//!
//! There is no parser here. A verb put in the wrong place costs little, since every other word keeps its order.

const SUPPORTS: &str = "do does did";
const FORMS_OF_BE: &str = "am is are was were";
const OTHER_AUXILIARIES: &str = "has have had can could will would shall should may might must";
const PRONOUNS: &str = "i you he she it we they there";
const DETERMINERS: &str = "the a an this that these those my your his her its our their any some every all";
/// Words that end a subject.
const PREDICATE_OPENERS: &str = "a an the be been being not still too very about at for from in on to with under over";

fn is_one_of(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

fn is_auxiliary(word: &str) -> bool {
    [SUPPORTS, FORMS_OF_BE, OTHER_AUXILIARIES].iter().any(|list| is_one_of(list, word))
}

/// Whether `text` asks something, with or without its question mark.
pub(crate) fn is_question(text: &str) -> bool {
    let words: Vec<_> = text.split(' ').collect();
    words.iter().any(|word| word.ends_with('?')) || is_inverted(&words)
}

/// Whether a verb comes first as in a question, and not as in "Will is late." or "Does not build".
fn is_inverted(words: &[&str]) -> bool {
    matches!(words, [verb, next, ..] if is_auxiliary(verb) && *next != "not")
        && words.last().is_some_and(|last| !last.ends_with('.'))
}

/// `text` with each yes/no question, and each "Check whether …", turned into a statement.
pub(crate) fn statement(text: &str) -> String {
    let words: Vec<_> = text.split(' ').collect();
    let sentences = words.split_inclusive(|word| word.ends_with(['.', '?', '!']));
    sentences.map(|words| declared(words).unwrap_or_else(|| words.join(" "))).collect::<Vec<_>>().join(" ")
}

fn declared(sentence: &[&str]) -> Option<String> {
    let words = match sentence {
        [verb, rest @ ..] if is_inverted(sentence) && is_one_of(SUPPORTS, verb) => rest.join(" "),
        [verb, rest @ ..] if is_inverted(sentence) => {
            let (subject, predicate) = rest.split_at_checked(subject_length(verb, rest))?;
            [subject, &[&verb.to_lowercase()], predicate].concat().join(" ")
        }
        [whether, rest @ ..] if is_one_of("whether", whether) => rest.join(" "),
        [verb, link, rest @ ..]
            if is_one_of("check decide determine judge say assess true yes", verb) && is_one_of("whether if", link) =>
        {
            rest.join(" ")
        }
        _ => return None,
    };
    as_sentence(&words)
}

/// "The customer is calm." from "How angry is the customer?" and "Calm", if the question has a known form. Left in,
/// the question's own adjective would be found true of every level.
pub(crate) fn level_statement(question: &str, level: &str) -> Option<String> {
    let words: Vec<_> = question.trim_end_matches(['?', '.']).split(' ').collect();
    if words.iter().any(|word| word.ends_with(['.', '?', '!', ':'])) {
        return None;
    }
    let (subject, verb, quality) = match words.as_slice() {
        [how, quality, verb, subject @ ..] if is_one_of("how", how) && is_one_of(FORMS_OF_BE, verb) => {
            (subject, *verb, Some(*quality))
        }
        [what, verb, subject @ ..] if is_one_of("what", what) && is_one_of(FORMS_OF_BE, verb) => (subject, *verb, None),
        [rate, subject @ ..] if is_one_of("rate score", rate) && !subject.contains(&"how") => (subject, "is", None),
        _ => return None,
    };
    if level.split(' ').any(is_auxiliary) {
        return as_sentence(level);
    }
    let predicate = match quality.zip(degree(level)) {
        Some((quality, degree)) => format!("{degree} {quality}"),
        None => mid_sentence(level),
    };
    as_sentence(&format!("{} {verb} {predicate}", subject.join(" ")))
}

/// The adverb for a level that says only how much.
fn degree(level: &str) -> Option<String> {
    let level = level.to_lowercase();
    match level.as_str() {
        "none" | "not at all" | "very low" => Some("not at all".to_owned()),
        "low" => Some("not".to_owned()),
        "medium" | "moderate" => Some("somewhat".to_owned()),
        "high" => Some("very".to_owned()),
        "very high" => Some("extremely".to_owned()),
        _ => is_one_of("not slightly somewhat moderately fairly quite very extremely", &level).then_some(level),
    }
}

fn as_sentence(words: &str) -> Option<String> {
    let mut letters = words.trim_end_matches(['?', '.']).chars();
    Some(format!("{}{}.", letters.next()?.to_uppercase(), letters.as_str()))
}

/// Without its opening capital, unless that begins an acronym.
pub(crate) fn mid_sentence(text: &str) -> String {
    let mut text = text.to_owned();
    let is_acronym = text.as_bytes().get(1).is_some_and(u8::is_ascii_uppercase);
    if let Some(first) = text.get_mut(..1).filter(|_| !is_acronym) {
        first.make_ascii_lowercase();
    }
    text
}

/// How many of the `words` after a question's opening `verb` are its subject.
fn subject_length(verb: &str, words: &[&str]) -> usize {
    let opens_predicate = |word: &&str| {
        let word = word.trim_end_matches('?');
        is_one_of(PREDICATE_OPENERS, word) || word.len() > 4 && (word.ends_with("ing") || word.ends_with("ed"))
    };
    let shortest = match words {
        [first, ..] if is_one_of(PRONOUNS, first) => return 1,
        [first, second, _, ..] if is_one_of(DETERMINERS, first) && !is_one_of(PREDICATE_OPENERS, second) => 2,
        _ => return 1,
    };
    // A subject runs to about four words, as in "the last pull request".
    let opener = words.iter().take(5).skip(shortest).position(opens_predicate);
    match opener {
        Some(extra) if is_one_of(FORMS_OF_BE, verb) || is_one_of("be been", words[shortest + extra]) => {
            shortest + extra
        }
        None if is_one_of(FORMS_OF_BE, verb) && words.len() <= 5 => words.len() - 1,
        _ => shortest,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn questions_become_statements() {
        for (question, expected) in [
            ("Is this spam?", "This is spam."),
            ("is this a feature request", "This is a feature request."),
            ("Is the product review positive?", "The product review is positive."),
            ("Is the pull request about documentation?", "The pull request is about documentation."),
            ("Are the tests passing?", "The tests are passing."),
            ("Is there a security problem?", "There is a security problem."),
            ("Can the user log in?", "The user can log in."),
            ("Has the last parcel been delivered?", "The last parcel has been delivered."),
            ("Do they agree to the meeting?", "They agree to the meeting."),
            ("Check whether the build failed", "The build failed."),
            ("Is it rude? Do not count jokes.", "It is rude. Do not count jokes."),
        ] {
            assert_eq!(statement(question), expected);
        }
    }

    #[test]
    fn anything_else_is_left_alone() {
        for text in
            ["Will is late.", "Does not build", "Urgent?", "Isn't it late?", "Is", "Does", "", "?", "Été chaud?"]
        {
            assert_eq!(statement(text), text);
        }
    }

    #[test]
    fn a_level_completes_its_question() {
        for (question, level, expected) in [
            ("How frustrated is the customer?", "Calm", Some("The customer is calm.")),
            ("How urgent were these tickets?", "High", Some("These tickets were very urgent.")),
            ("What is the risk of this change?", "low", Some("The risk of this change is low.")),
            ("Rate the tone.", "Rude", Some("The tone is rude.")),
            ("How severe is the bug?", "Data is lost", Some("Data is lost.")),
            ("How much damage was done?", "minor", None),
            ("How rude is it? Ignore the signature.", "polite", None),
        ] {
            assert_eq!(level_statement(question, level).as_deref(), expected);
        }
    }

    #[test]
    fn a_question_needs_no_question_mark() {
        assert!(is_question("is it urgent") && is_question("Urgent? Ignore the subject line."));
        assert!(!is_question("The link is /search?q=1"));
    }
}
