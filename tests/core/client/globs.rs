//! Patterns of paths.

use jev_decisions::client::fs::Patterns;
use jev_decisions::client::fs::glob;
use jev_decisions::protocol::error::ErrorCode;

fn is_match(pattern: &str, path: &str) -> bool {
    glob::spell_out(pattern).unwrap().iter().any(|plain| glob::matches(plain, path))
}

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
        assert_eq!([matched, missed].map(|path| is_match(pattern, path)), [true, false], "{pattern}");
    }
}

/// Fuzzing found a rule of this kind that never finished matching.
#[test]
fn a_pattern_that_would_backtrack_without_end_is_answered_or_refused() {
    assert!(!is_match(&("*{a}".repeat(10) + "b"), &"a".repeat(200)));
    let wide = format!("{{{}}}", "*,".repeat(60)).repeat(8);
    assert_eq!(glob::spell_out(&wide).unwrap_err().code, ErrorCode::TooLarge);
}

#[test]
fn leaving_out_a_folder_keeps_a_file_of_its_name() {
    let excluded = Patterns::excluding(&["build/".to_owned()]).unwrap();
    assert_eq!(
        ["build/a", "x/build/a", "build", "x/build"].map(|path| excluded.matches(path)),
        [true, true, false, false]
    );
}

#[test]
fn patterns_read_as_in_gitignore_and_slips_are_refused() {
    let matches = |pattern: &str, path| Patterns::new(&[pattern.to_owned()]).map(|patterns| patterns.matches(path));
    for (pattern, path, expected) in [
        ("*.js", "a/.hidden/.b.js", true),
        ("*.js", "b.js", true),
        ("*.js", "a\nb\\c.js", true),
        ("src/", "src/a/b.rs", true),
        ("./src", "lib/src/b.rs", false),
        ("src/*.rs", "src/a/b.rs", false),
        ("src/**/*.{ts,tsx}", "src/a.tsx", true),
        ("docs/**", "docs\\evil.js", false),
        ("*.md", "a.md.js", false),
    ] {
        assert_eq!(matches(pattern, path), Ok(expected), "{pattern} on {path}");
    }
    for slip in ["", "!*.md", "src\\lib", "*.{js", "../src"] {
        assert!(matches(slip, "a").is_err(), "{slip}");
    }
}
