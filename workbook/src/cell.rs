//! One cell: what the sheet shows, and the value behind that.

use calamine::{DataRef, Style};
use ssfmt::{FormatOptions, NumberFormat};

/// Comes between the two. XML does not allow this character, so no sound workbook holds it.
const VALUE_MARK: char = '\u{ffff}';
/// The days from Excel's usual epoch to the one that old Macs count from.
const DAYS_TO_1904: f64 = 1462.0;
/// In days.
const HALF_A_SECOND: f64 = 0.5 / 86_400.0;
const FIRST_ROUNDED_INTEGER: f64 = 1e15;
const DATE: &str = "yyyy-mm-dd";
const DATE_AND_TIME: &str = "yyyy-mm-dd hh:mm";

struct Format {
    parsed: NumberFormat,
    json: String,
}

impl Format {
    fn new(code: &str) -> Option<Self> {
        Some(Self { parsed: NumberFormat::parse(code).ok()?, json: serde_json::to_string(code).ok()? })
    }

    /// `None` for "General", which would round a long id, and for a date whose look depends on the reader's country.
    fn of(style: &Style) -> Option<Self> {
        let format = style.number_format.as_ref()?;
        let code = &*format.format_code;
        match format.format_id {
            Some(22) => Self::new(DATE_AND_TIME),
            Some(14) => None,
            // The East Asian dates and times of ECMA-376, 18.8.30. A workbook gives their numbers and no code.
            Some(27..=31 | 34..=36 | 50..=58) if code == "General" => Self::new(DATE),
            Some(32 | 33) if code == "General" => Self::new("hh:mm:ss"),
            _ if code.eq_ignore_ascii_case("General") || code == "@" => None,
            _ => Self::new(code),
        }
    }
}

pub struct Cells {
    by_style: Vec<Option<Format>>,
    plain_date: Option<Format>,
    options: FormatOptions,
    epoch: f64,
}

impl Cells {
    pub fn new(styles: &[Style], counts_from_1904: bool) -> Self {
        Self {
            by_style: styles.iter().map(Format::of).collect(),
            plain_date: Format::new(DATE),
            options: FormatOptions::default(),
            epoch: if counts_from_1904 { DAYS_TO_1904 } else { 0.0 },
        }
    }

    /// Text comes as it is. Anything else is followed by `VALUE_MARK` and the JSON of a `write::Cell`.
    pub fn spell(&self, value: &DataRef<'_>, style: usize) -> String {
        let format = self.by_style.get(style).and_then(Option::as_ref);
        match value {
            DataRef::Empty => String::new(),
            DataRef::SharedString(text) => text.replace(VALUE_MARK, "\u{fffd}"),
            DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                text.replace(VALUE_MARK, "\u{fffd}")
            }
            DataRef::Error(error) => error.to_string(),
            DataRef::Bool(truth) => format!("{}{VALUE_MARK}{truth}", if *truth { "TRUE" } else { "FALSE" }),
            DataRef::Int(number) => self.number(*number as f64, format),
            DataRef::Float(number) => self.number(*number, format),
            DataRef::DateTime(time) => {
                let is_day = time.is_datetime() && time.as_f64() >= 1.0;
                self.number(time.as_f64() + if is_day { self.epoch } else { 0.0 }, format.or(self.plain_date.as_ref()))
            }
        }
    }

    fn number(&self, number: f64, format: Option<&Format>) -> String {
        if !number.is_finite() {
            return "#NUM!".to_owned();
        }
        let Some(Format { parsed, json }) = format else { return format!("{}{VALUE_MARK}{number:?}", plain(number)) };
        // The formatter would round the time up to midnight, and leave the day as it is.
        let is_midnight = parsed.is_date_format() && number.ceil() - number < HALF_A_SECOND;
        let formatted = parsed.format(if is_midnight { number.ceil() } else { number }, &self.options);
        // It gives nothing for a date that is out of range, and false digits for a very long number.
        let is_sound = !formatted.trim().is_empty() && number.abs() < FIRST_ROUNDED_INTEGER;
        let shown = if is_sound { formatted.trim().to_owned() } else { plain(number) };
        format!("{shown}{VALUE_MARK}[{number:?},{json}]")
    }
}

/// With the 15 digits that a spreadsheet shows at most, so that 0.1 + 0.2 is 0.3.
fn plain(number: f64) -> String {
    let rounded = if number.fract() == 0.0 { number } else { format!("{number:.14e}").parse().unwrap_or(number) };
    rounded.to_string()
}
