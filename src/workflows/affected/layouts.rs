//! Which files are tests, by the conventions of the common runners.

const SCRIPTS: &str = "js jsx mjs cjs ts tsx mts cts";
/// A script with one of these words after a dot, a hyphen or an underscore, as in `cart.spec.ts`.
const SCRIPT_MARKS: &str = "test tests spec test-d spec-d tst vitest cy e2e";
pub(super) const TEST_FOLDERS: &str = "test tests __tests__ spec specs e2e test-d";
/// Folders and files that serve tests or start them.
const SUPPORT: &str = "fixture fixtures __fixtures__ helper helpers support util utils common mock mocks __mocks__ \
    fake fakes setup resources testdata node_modules mod d config";
const TOOL_FOLDERS: &str = "script scripts bin tools tasks";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Test,
    /// Its path does not tell. It is a test if it declares one.
    Doubtful,
    Other,
}

pub(super) fn lists(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

/// A path's folders, and its name before and after the last dot.
pub(super) fn take_apart(path: &str) -> (&str, &str, &str) {
    let (folders, name) = path.rsplit_once('/').unwrap_or(("", path));
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    (folders, stem, ending)
}

pub(super) fn kind_of(path: &str) -> Kind {
    let (folders, stem, ending) = take_apart(path);
    let is_within = |names: &str| folders.split('/').any(|folder| lists(names, folder));
    let (is_script, is_in_tests) = (lists(SCRIPTS, ending), is_within(TEST_FOLDERS));
    let mut below_tests = folders.split('/').skip_while(|folder| !lists(TEST_FOLDERS, folder)).chain(stem.split('.'));
    let is_support = below_tests.any(|name| lists(SUPPORT, name));
    match ending {
        _ if subject_of(path).is_some() => Kind::Test,
        "py" if stem == "tests" => Kind::Test,
        "feature" if is_within("features") || is_in_tests => Kind::Test,
        _ if is_script && lists("test tests", stem) && !is_in_tests => {
            if is_within(TOOL_FOLDERS) {
                Kind::Doubtful
            } else {
                Kind::Test
            }
        }
        // Runners take whatever is in such a folder, and a plain script of assertions declares nothing.
        _ if (is_script || ending == "rs") && is_in_tests && !is_support => Kind::Test,
        // Rust keeps unit tests in the file that they test.
        "rs" => Kind::Doubtful,
        // A build may give its sets of tests any name, such as `src/integrationTest`.
        _ if language_of(path) == "java" => Kind::Doubtful,
        _ if is_in_tests && (is_script || lists("py rb", ending)) => Kind::Doubtful,
        _ => Kind::Other,
    }
}

/// If its name makes a file a test, what it is named after: `cart` for `cart.test.js`, `test_cart.py` or `cart_spec.rb`.
pub(super) fn subject_of(path: &str) -> Option<&str> {
    let (_, stem, ending) = take_apart(path);
    let before = |marks: &str| marks.split(' ').find_map(|mark| stem.strip_suffix(mark));
    match ending {
        _ if lists(SCRIPTS, ending) => SCRIPT_MARKS
            .split(' ')
            .find_map(|mark| stem.strip_suffix(mark)?.strip_suffix(['.', '-', '_']))
            .or(stem.strip_prefix("test-")),
        "py" => before("_test _tests").or(stem.strip_prefix("test_")),
        "rb" => before("_test _spec").or(stem.strip_prefix("test_")),
        "go" | "exs" | "dart" | "c" | "cc" | "cpp" => before("_test"),
        "java" => before("Test Tests TestCase IT ITCase").or(stem.strip_prefix("Test")),
        "kt" | "groovy" | "scala" => before("Test Tests Spec"),
        "cs" | "php" | "swift" => before("Test Tests"),
        _ => None,
    }
}

/// Files of one language can import each other.
pub(super) fn language_of(path: &str) -> &str {
    match take_apart(path).2 {
        ending if lists(SCRIPTS, ending) => "js",
        "kt" | "groovy" | "scala" => "java",
        ending => ending,
    }
}

pub(super) fn declares_test(language: &str, line: &str) -> bool {
    let line = line.trim_start().trim_start_matches("await ").trim_start_matches("async ");
    let starts: &[&str] = match language {
        "js" => &["test(", "test.", "it(", "it.", "describe(", "describe.", "suite(", "t.test(", "Deno.test("],
        "py" => &["def test", "class Test"],
        "go" => &["func Test"],
        "rs" if line.starts_with("#[") && line.contains("::test") => return true,
        "rs" => &["#[test", "#[rstest", "#[wasm_bindgen_test", "#[cfg(test)]"],
        "java" => return is_java_test(line),
        "rb" => &["def test", "test ", "it ", "describe ", "RSpec.describe"],
        _ => &[],
    };
    starts.iter().any(|start| line.starts_with(start))
}

/// An annotation such as `@Test` or `@org.junit.Test`, or a class that inherits its tests.
fn is_java_test(line: &str) -> bool {
    let mut words = line.split([' ', '(', '<', '{']);
    let name = match line.starts_with('@') {
        true => words.next(),
        false => words.skip_while(|word| *word != "extends").nth(1),
    };
    let marks = ["Test", "Tests", "TestCase", "TestBase", "TestFactory", "TestTemplate"];
    name.is_some_and(|name| marks.iter().any(|mark| name.ends_with(mark)))
}

pub(super) fn is_import(line: &str) -> bool {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    lists("import from use using mod require require_relative #include", first_word) || line.contains("require(")
}
