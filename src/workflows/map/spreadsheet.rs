//! A line of CSV or TSV in which a spreadsheet finds no formula. An apostrophe in front marks one as text.

use std::borrow::Cow;

const EQUALS: [char; 2] = ['=', '＝'];
const SIGNS: [char; 6] = ['+', '-', '@', '＋', '－', '＠'];

pub(super) fn record(cells: &[Cow<'_, str>], separator: char) -> String {
    let mut line = String::new();
    for cell in cells {
        let quote = if cell.contains(['"', ',', ';', '\t', '\n', '\r']) { "\"" } else { "" };
        line += quote;
        // Where the comma is the decimal sign, Excel splits a CSV at semicolons. It then overlooks our quotes, which
        // do not start its cells.
        for (position, piece) in cell.split_inclusive([';', '\n', '\r']).enumerate() {
            if if position == 0 { is_formula(cell) } else { separator == ',' && is_formula_inside(piece) } {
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

fn is_formula(cell: &str) -> bool {
    let text = cell.trim();
    let is_number = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte));
    cell.starts_with(['\t', '\r'])
        || text.starts_with(EQUALS)
        || text.starts_with(SIGNS) && !text.strip_prefix(['+', '-']).is_some_and(is_number)
}

/// Lists, rules and mentions are common inside a text, so a sign counts only before a call or a link to a program.
fn is_formula_inside(piece: &str) -> bool {
    let text = piece.trim_start_matches([' ', '\t', '"']);
    let is_call = |pair: &[u8]| pair[0].is_ascii_alphanumeric() && pair[1] == b'(';
    text.strip_prefix(EQUALS).is_some_and(|rest| !rest.starts_with('='))
        || text.starts_with(SIGNS) && (text.contains('|') || text.as_bytes().windows(2).any(is_call))
}
