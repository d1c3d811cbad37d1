use unicode_width::UnicodeWidthStr;

use super::plain;

/// Lines up rows of cells. `alignment` has an `l` or an `r` for each column.
pub fn table(alignment: &str, rows: &[Vec<String>]) -> String {
    let width = |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| plain(cell).width()).max();
    let widths: Vec<_> = (0..alignment.len()).map(|column| width(column).unwrap_or(0)).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).zip(alignment.chars()).map(|((cell, width), side)| {
            let cell = plain(cell);
            let padding = " ".repeat(width - cell.width());
            if side == 'r' { format!("{padding}{cell}") } else { format!("{cell}{padding}") }
        });
        format!("{}\n", cells.collect::<Vec<_>>().join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}
