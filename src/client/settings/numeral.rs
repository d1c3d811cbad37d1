//! Numbers as people type them.

use crate::protocol::text::half_width;

/// Reads `1,000` as a thousand. A comma anywhere else could be a decimal mark, as in `1,5` or `0,100`, and is refused.
pub(super) fn read(text: &str) -> Option<f64> {
    let text: String = text.trim().replace('。', ".").chars().map(half_width).collect();
    let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let is_well_grouped = whole.split_once(',').is_none_or(|(first, others)| {
        matches!(first.parse(), Ok(1..=999u16))
            && !first.starts_with('0')
            && others.split(',').all(|group| group.len() == 3 && is_digits(group))
    });
    is_well_grouped.then(|| whole.replace(',', "") + fraction)?.parse().ok()
}
