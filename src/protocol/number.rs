//! Probabilities and costs.

/// The number, if it lies from 0 to 1. Negative zero becomes zero, since DSH would refuse it in a tool's result.
pub fn probability(number: f64) -> Option<f64> {
    (0.0..=1.0).contains(&number).then_some(number.abs())
}

/// To nine decimals, which drops the noise of arithmetic: 0.1 + 0.7 then meets a threshold of 0.8.
pub fn rounded(number: f64) -> f64 {
    (number * 1e9).round() / 1e9
}

/// A total is unknown once any of its costs is.
pub fn add_cost(total: Option<f64>, cost: Option<f64>) -> Option<f64> {
    Some(rounded(total? + cost?))
}
