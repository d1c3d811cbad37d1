//! A JSON object that is not a row but holds the rows, as an API's reply or pandas' `to_json()` does.

use indexmap::IndexMap;

use super::is_same_name;
use super::json::value_length;
use super::row::members;
use super::stream::Stream;
use crate::protocol::error::{Error, Result};
use crate::protocol::json::{self, string_end};
use crate::protocol::limits::DEPTH;
use crate::protocol::text::quoted;

const LISTS_SHOWN: usize = 12;
const AS_ONE_ROW: &str = "pass --format files to judge the whole file as one row";

pub(super) enum Wrapper {
    /// The object is a row, and perhaps the first of many.
    None,
    /// The stream is now just inside the list at this path.
    List(String),
    /// The rows of a table that was saved column by column, as JSON Lines.
    Columns(String),
}

/// The stream starts with an object. `wanted` is the path of a list, and `expected` are columns that the caller named.
pub(super) fn open(stream: &mut Stream, wanted: Option<&str>, expected: &[String]) -> Result<Wrapper> {
    let is_expected = |key: &str| {
        expected.iter().any(|name| is_same_name(name, key) || name.split_once('.').is_some_and(|(own, _)| own == key))
    };
    let (mut lists, mut has_column, mut items_have_column, mut has_only_objects) = (Vec::new(), false, false, true);
    let mut ahead = stream.reopened()?;
    walk(&mut ahead, &mut Vec::new(), &mut |path, value| {
        if let [key] = path {
            has_column |= is_expected(key);
            has_only_objects &= value.starts_with('{');
        }
        let first_item = value.strip_prefix('[').map(str::trim_start);
        if let Some(item) = first_item.filter(|_| lists.len() <= LISTS_SHOWN || wanted == Some(&path.join("."))) {
            let fields = members(item).unwrap_or_default();
            items_have_column |= fields.iter().any(|(key, _)| is_expected(key));
            lists.push((path.join("."), item.is_empty()));
        }
        false
    })?;
    if ahead.skip(|byte| byte.is_ascii_whitespace())?.is_some() {
        return Ok(Wrapper::None);
    }

    if wanted.is_none() {
        if has_only_objects && let Some(lines) = rows_of_objects(stream, has_column)? {
            return Ok(Wrapper::Columns(lines));
        }
        if lists.is_empty() || has_column && !items_have_column {
            return Ok(Wrapper::None);
        }
    }
    let path = choose(lists, wanted)?;
    walk(stream, &mut Vec::new(), &mut |own, value| value.starts_with('[') && own.join(".") == path)?;
    Ok(Wrapper::List(path))
}

/// Each list is its path, and whether it is empty. Empty ones count only if there is no other.
fn choose(mut lists: Vec<(String, bool)>, wanted: Option<&str>) -> Result<String> {
    if let Some((path, _)) = lists.iter().find(|(path, _)| wanted == Some(path)) {
        return Ok(path.clone());
    }
    if lists.iter().any(|(_, is_empty)| !is_empty) {
        lists.retain(|(_, is_empty)| !is_empty);
    }
    let names = lists.iter().take(LISTS_SHOWN).map(|(path, _)| quoted(path)).collect::<Vec<_>>().join(", ");
    Err(Error::invalid_input(match (wanted, &lists[..]) {
        (None, [(only, _)]) => return Ok(only.clone()),
        (None, _) => format!("It holds the lists {names}. Pick one with --list, or {AS_ONE_ROW}."),
        (Some(_), []) => "It holds no list, so leave out --list.".to_owned(),
        (Some(wanted), _) => format!("It has no list {}. Its lists are {names}.", quoted(wanted)),
    }))
}

/// For an object of objects. pandas gives each column as an object from row number to value, or else each row under
/// its number. Where other keys make a grid, nothing says which way it runs.
fn rows_of_objects(stream: &mut Stream, has_column: bool) -> Result<Option<String>> {
    // What is too long to be held at once is too long for a row too, so only a list inside it can be meant.
    let Ok(length) = value_length(stream) else { return Ok(None) };
    let outer = members(&stream.rest()[..length]).unwrap_or_default();
    let inner: Vec<_> = outer.iter().map(|(_, value)| members(value.get()).unwrap_or_default()).collect();
    let is_number = |key: &str| !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_digit());
    let on_one_line = |json: &str| json.replace(['\n', '\r'], " ");
    let Some(first) = inner.first().filter(|first| !first.is_empty()) else { return Ok(None) };

    if inner.iter().flatten().all(|(key, _)| is_number(key)) {
        let mut rows = IndexMap::<&str, Vec<String>>::new();
        for ((column, _), cells) in outer.iter().zip(&inner) {
            for (row, value) in cells {
                rows.entry(row).or_default().push(format!("{}:{}", json::to_string(column), on_one_line(value.get())));
            }
        }
        return Ok(Some(rows.values().map(|fields| format!("{{{}}}\n", fields.join(","))).collect()));
    }
    if outer.iter().all(|(key, _)| is_number(key)) {
        return Ok(Some(outer.iter().map(|(_, row)| on_one_line(row.get()) + "\n").collect()));
    }
    let is_like_first = |other: &Vec<_>| other.iter().map(|(key, _)| key).eq(first.iter().map(|(key, _)| key));
    if inner.len() > 1 && first.len() > 1 && !has_column && inner.iter().all(is_like_first) {
        return Err(Error::invalid_input(format!(
            "It is an object of objects, which may be rows or columns. Save it as a list (in pandas, with \
             orient=\"records\"), or {AS_ONE_ROW}."
        )));
    }
    Ok(None)
}

/// Goes through the object that starts the stream, and the objects within it, holding little at a time. `stops_at` sees
/// each member's path and the start of its value: `{`, or `[` and the first item. True if it stopped, inside a list.
fn walk(
    stream: &mut Stream,
    path: &mut Vec<String>,
    stops_at: &mut dyn FnMut(&[String], &str) -> bool,
) -> Result<bool> {
    next_token(stream)?;
    stream.advance(1);
    while next_token(stream)? != b'}' {
        let length = token_length(stream)?;
        path.push(serde_json::from_str(&stream.rest()[..length]).map_err(|_| malformed(stream))?);
        stream.advance(length);
        match next_token(stream)? {
            b'{' if path.len() < DEPTH => {
                if stops_at(path, "{") || walk(stream, path, stops_at)? {
                    return Ok(true);
                }
            }
            b'[' => {
                stream.advance(1);
                let length = if next_token(stream)? == b']' { 0 } else { token_length(stream)? };
                if stops_at(path, &format!("[{}", &stream.rest()[..length])) {
                    return Ok(true);
                }
                while next_token(stream)? != b']' {
                    skip_token(stream)?;
                }
                stream.advance(1);
            }
            _ => {
                stops_at(path, "");
                skip_token(stream)?;
            }
        }
        path.pop();
    }
    stream.advance(1);
    Ok(false)
}

/// Moves to the next key, value or closing bracket, and gives its first byte.
fn next_token(stream: &mut Stream) -> Result<u8> {
    let next = stream.skip(|byte| byte.is_ascii_whitespace() || matches!(byte, b',' | b':'))?;
    next.ok_or_else(|| Error::invalid_input("The JSON object is never closed."))
}

fn skip_token(stream: &mut Stream) -> Result<()> {
    token_length(stream).map(|length| stream.advance(length))
}

fn token_length(stream: &mut Stream) -> Result<usize> {
    loop {
        let bytes = stream.rest().as_bytes();
        let length = match bytes.first() {
            Some(b'{' | b'[') => return value_length(stream),
            Some(b'"') => string_end(bytes, 0),
            _ => bytes.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte)).count(),
        };
        if length < bytes.len() || !stream.extend()? {
            return if length == 0 { Err(malformed(stream)) } else { Ok(length) };
        }
    }
}

fn malformed(stream: &Stream) -> Error {
    Error::invalid_input(format!("Line {} is not valid JSON.", stream.line))
}
