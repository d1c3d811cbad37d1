//! A line of CSV or TSV in which a spreadsheet finds no formula. An apostrophe in front marks one as text.

use std::borrow::Cow;

const EQUALS: [char; 2] = ['=', '＝'];
const SIGNS: [char; 6] = ['+', '-', '@', '＋', '－', '＠'];

pub fn record(cells: &[Cow<'_, str>], separator: char) -> String {
    let mut line = String::new();
    for cell in cells {
        let quote = if cell.contains(['"', ',', ';', '\t', '\n', '\r', separator]) { "\"" } else { "" };
        line += quote;
        // Excel splits a CSV at commas, or at semicolons where the comma is the decimal sign. If that is not our
        // separator it overlooks our quotes, which do not start its cells.
        let may_split = |letter| letter != separator && matches!(letter, ',' | ';' | '\n' | '\r');
        for (position, piece) in cell.split_inclusive(may_split).enumerate() {
            if if position == 0 { is_formula(cell) } else { separator != '\t' && is_formula_inside(piece) } {
                line.push('\'');
            }
            line += &piece.replace('"', "\"\"");
        }
        line += quote;
        line.push(separator);
    }
    line.pop();
    line + "\n"
}

/// A cell's text without the apostrophe that marks it as no formula.
pub fn unmarked(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| text.starts_with(EQUALS) || text.starts_with(SIGNS)).unwrap_or(cell)
}

fn is_formula(cell: &str) -> bool {
    let text = cell.trim();
    cell.starts_with(['\t', '\r'])
        || text.starts_with(EQUALS)
        || text.starts_with(SIGNS) && !text.strip_prefix(['+', '-']).is_some_and(is_unsigned_number)
}

/// Such as 1,5, 1.5e-3 or 12%. Nothing at all counts too, since a lone sign is no formula.
fn is_unsigned_number(text: &str) -> bool {
    let is_digits = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte));
    match text.trim_end_matches('%').split_once(['e', 'E']) {
        Some((mantissa, exponent)) => !mantissa.is_empty() && is_digits(mantissa) && exponent.parse::<i16>().is_ok(),
        None => is_digits(text.trim_end_matches('%')),
    }
}

/// Lists, rules and mentions are common inside a text, so a sign counts only before a call or a link to a program.
fn is_formula_inside(piece: &str) -> bool {
    let text = piece.trim_start_matches([' ', '\t', '"']);
    let is_call = |pair: &[u8]| pair[0].is_ascii_alphanumeric() && pair[1] == b'(';
    text.strip_prefix(EQUALS).is_some_and(|rest| !rest.starts_with('='))
        || text.starts_with(SIGNS) && (text.contains('|') || text.as_bytes().windows(2).any(is_call))
}
