//! Keeps numbers whole on their way into JavaScript, which would round two long ids to one.

use crate::protocol::json::scalars;

/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const MOST_EXACT_INTEGER: f64 = 9_007_199_254_740_991.0;

/// The same compact JSON, with a string of its digits in place of each number that JavaScript cannot hold.
pub fn quote_inexact_numbers(json: &str) -> String {
    let (mut quoted, mut copied_to) = (String::with_capacity(json.len()), 0);
    for place in scalars(json).filter(|place| !json[place.start..].starts_with('"') && !is_exact(&json[place.clone()]))
    {
        quoted.extend([&json[copied_to..place.start], "\"", &json[place.clone()], "\""]);
        copied_to = place.end;
    }
    quoted + &json[copied_to..]
}

fn is_exact(number: &str) -> bool {
    let digits = |text: &str| {
        let mantissa = text.split(['e', 'E']).next().unwrap_or(text);
        mantissa.replace(['-', '.'], "").trim_matches('0').to_owned()
    };
    let is_held = |value: f64| value.abs() <= MOST_EXACT_INTEGER && digits(&format!("{value:e}")) == digits(number);
    number.parse().is_ok_and(is_held)
}
