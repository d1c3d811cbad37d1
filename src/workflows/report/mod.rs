//! What the reports share: tables for a terminal or a page, and the page, which loads nothing and runs nothing.

mod plot;
mod table;

pub use self::plot::Plot;
pub use self::table::{Cell, Table, Tone};
use crate::protocol::text::html_escaped;

/// How a report starts, by which an earlier one is known. The command's name follows.
const OPENING: &str = "<!doctype html><html lang='en'><meta charset='utf-8'><meta name='generator' content='jev ";

/// A report may replace only an earlier one of the same command.
pub fn is_report_of(command: &str, text: &str) -> bool {
    text.strip_prefix(OPENING).is_some_and(|rest| rest.starts_with(command))
}

/// Every method escapes the text that it is given.
pub struct Page(String);

impl Page {
    /// Opens with the finding, which is drawn as a warning unless it `is_good_news`.
    pub fn new(command: &'static str, title: &str, finding: &str, is_good_news: bool) -> Self {
        let (title, finding) = (html_escaped(title), html_escaped(finding));
        let class = if is_good_news { "good" } else { "doubt" };
        Self(format!(
            "{OPENING}{command}'><meta name='viewport' content='width=device-width'>\
             <meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">\
             <title>{title}</title><style>{}</style>\n<h1 class='{class}'>{finding}</h1>\n",
            include_str!("report.css")
        ))
    }

    fn elements(&mut self, tag: &str, class: &str, texts: &[String]) {
        self.0.extend(texts.iter().map(|text| format!("<{tag} class='{class}'>{}</{tag}>\n", html_escaped(text))));
    }

    pub fn paragraphs(&mut self, texts: &[String]) {
        self.elements("p", "lead", texts);
    }

    pub fn small_print(&mut self, texts: &[String]) {
        self.elements("p", "small", texts);
    }

    pub fn notes(&mut self, texts: &[String]) {
        self.elements("p", "note", texts);
    }

    /// Starts a part of the page, which holds several sections.
    pub fn part(&mut self, heading: &str) {
        self.elements("h2", "part", &[heading.to_owned()]);
    }

    pub fn figures(&mut self, figures: &[(&str, String)]) {
        self.0 += "<dl>";
        for (name, value) in figures {
            self.0 += &format!("<div><dt>{}</dt><dd>{}</dd></div>", html_escaped(name), html_escaped(value));
        }
        self.0 += "</dl>\n";
    }

    pub fn plots(&mut self, plots: impl IntoIterator<Item = Plot>) {
        let figures: String = plots.into_iter().map(Plot::into_html).collect();
        self.0 += &format!("<div class='plots'>{figures}</div>\n");
    }

    pub fn tables(&mut self, tables: &[Table]) {
        self.0.extend(tables.iter().filter(|table| !table.rows.is_empty()).map(Table::to_html));
    }

    pub fn finish(self) -> String {
        self.0 + "</html>\n"
    }
}
