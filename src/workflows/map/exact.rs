//! Keeps numbers whole on their way into JavaScript, which would round two long ids to one.

use crate::protocol::json::string_end;

/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const MOST_EXACT_INTEGER: f64 = 9_007_199_254_740_991.0;

/// The same JSON, with a string of its digits in place of each number that JavaScript cannot hold.
pub(super) fn quote_inexact_numbers(json: &str) -> String {
    let (mut quoted, mut rest) = (String::with_capacity(json.len()), json);
    while let Some(start) = rest.find(|letter| matches!(letter, '"' | '-' | '0'..='9')) {
        let is_string = rest.as_bytes()[start] == b'"';
        let end = if is_string {
            string_end(rest.as_bytes(), start).min(rest.len())
        } else {
            start + rest[start..].bytes().take_while(|byte| b"0123456789+-.eE".contains(byte)).count()
        };
        let mark = if is_string || is_exact(&rest[start..end]) { "" } else { "\"" };
        quoted.extend([&rest[..start], mark, &rest[start..end], mark]);
        rest = &rest[end..];
    }
    quoted + rest
}

fn is_exact(number: &str) -> bool {
    let digits = |text: &str| {
        let mantissa = text.split(['e', 'E']).next().unwrap_or(text);
        mantissa.replace(['-', '.'], "").trim_matches('0').to_owned()
    };
    let is_held = |value: f64| value.abs() <= MOST_EXACT_INTEGER && digits(&format!("{value:e}")) == digits(number);
    number.parse().is_ok_and(is_held)
}
