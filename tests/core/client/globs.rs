//! Patterns with braces.

use jev_decisions::client::fs::glob::Glob;
use jev_decisions::protocol::error::ErrorCode;

#[test]
fn braces_nest_follow_one_another_and_can_be_escaped() {
    for (pattern, matched, missed) in [
        ("*.{test,spec}.{js,ts}", "a.spec.js", "a.spec.rs"),
        ("{a,b{c,d}}/x", "bd/x", "b/x"),
        ("src/{,deep/}é.rs", "src/é.rs", "src/x/é.rs"),
        ("{!a,b}/x", "!a/x", "c/x"),
        (r"\{a,b\}", "{a,b}", "a"),
        ("{[],{],x}y", "{y", "zy"),
        ("a,b}", "a,b}", "a"),
    ] {
        let glob = Glob::new(pattern).unwrap();
        assert_eq!([matched, missed].map(|path| glob.matches(path)), [true, false], "{pattern}");
    }
}

/// Fuzzing found a rule of this kind that never finished matching.
#[test]
fn a_pattern_that_would_backtrack_without_end_is_answered_or_refused() {
    assert!(!Glob::new(&("*{a}".repeat(10) + "b")).unwrap().matches(&"a".repeat(200)));
    let wide = format!("{{{}}}", "*,".repeat(60)).repeat(8);
    assert_eq!(Glob::new(&wide).unwrap_err().code, ErrorCode::TooLarge);
}
