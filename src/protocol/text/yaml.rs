//! As much of YAML as it takes to find one entry. A strict parser would refuse the many skills whose description holds
//! a colon outside quotes.

/// The lines of each top-level key or list item, without those that are blank or only an unindented comment.
pub fn top_level_entries<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Vec<&'a str>> {
    let lines: Vec<_> = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    lines.chunk_by(|_, next| next.starts_with([' ', '\t'])).map(<[_]>::to_vec).collect()
}
