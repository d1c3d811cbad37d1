//! CI runners take `##[`, `##vso[` and `##teamcity[` for the start of a command, anywhere in a line of a job's output.

/// Breaks up each such start with a space.
pub(super) fn inert_text(text: &str) -> String {
    respelled(text, " #")
}

/// Breaks them up with an escape, so that the JSON still holds the same values.
pub(super) fn inert_json(json: &str) -> String {
    respelled(json, "\\u0023")
}

fn respelled(text: &str, second_mark: &str) -> String {
    let mut inert = String::with_capacity(text.len());
    for stretch in text.split_inclusive('[') {
        let before_name =
            stretch.strip_suffix('[').map(|rest| rest.trim_end_matches(|letter: char| letter.is_ascii_alphabetic()));
        match before_name.filter(|before| before.ends_with("##")).map(str::len) {
            Some(end) => inert.extend([&stretch[..end - 1], second_mark, &stretch[end..]]),
            None => inert.push_str(stretch),
        }
    }
    inert
}
