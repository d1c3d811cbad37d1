//! GitHub Actions' workflow commands, which it shows beside the lines of a pull request.

use super::remarks::{Remark, Severity, remarks};
use crate::protocol::text::plain;
use crate::workflows::gate::Report;

/// The runner's own escapes, so that a file's name cannot end a command or start another.
fn data(text: &str) -> String {
    plain(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}

pub(super) fn commands(report: &Report) -> String {
    let command = |Remark { about, severity, message, location }: Remark<'_>| {
        let place = location
            .file
            .as_ref()
            .map(|file| format!("file={},line={},endLine={},", property(file), location.start_line, location.end_line));
        let level = match severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Waived => "notice",
        };
        let title = property(about.map_or("not judged", |(rule, _)| &rule.id));
        format!("::{level} {}title=jev gate%3A {title}::{}\n", place.unwrap_or_default(), data(&message))
    };
    remarks(report).into_iter().map(command).collect()
}
