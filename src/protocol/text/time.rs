//! Dates and times, written from their fields, since jiff's own printing would add about 50 KB to the module.

use jiff::Timestamp;
use jiff::tz::Offset;

/// The date and the time of day, so many minutes after 1970 began.
pub fn date_and_time(minutes: i64) -> (String, String) {
    let moment =
        Offset::UTC.to_datetime(Timestamp::from_second(minutes.saturating_mul(60)).unwrap_or(Timestamp::UNIX_EPOCH));
    let date = format!("{:04}-{:02}-{:02}", moment.year(), moment.month(), moment.day());
    (date, format!("{:02}:{:02}", moment.hour(), moment.minute()))
}

/// Such as "2027-01-02 13:05".
pub fn local_time(unix_ms: f64, utc_offset_minutes: i32) -> String {
    let (date, time) = date_and_time(((unix_ms / 60_000.0) as i64).saturating_add(utc_offset_minutes.into()));
    format!("{date} {time}")
}
