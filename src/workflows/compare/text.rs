//! A comparison in words and tables, for the terminal and the page.

use std::fmt;

use super::result::{ComparedPair, ComparedSide, Comparison, FlippedRow};
use crate::protocol::text::{dollars, further_counts, plain, shortened};
use crate::workflows::rate::percent_or_dash;
use crate::workflows::report::{Cell, Page, Table, Tone};

pub(super) const COMMAND: &str = "compare";
/// Of each kind, for each pair.
const FLIPS_PRINTED: usize = 10;

/// A difference of shares, in percentage points.
fn points(difference: f64) -> String {
    match difference * 100.0 {
        0.0 => "0".to_owned(),
        small if small.abs() < 0.05 => format!("{small:+.3}"),
        points => format!("{points:+.1}"),
    }
}

impl ComparedPair {
    fn verdict(&self) -> String {
        let Self { first, second, .. } = self;
        match (&self.better, self.found.further_rows) {
            (Some(better), _) => format!("{better} is better than {}.", if better == first { second } else { first }),
            (None, Some(rows)) => {
                format!("No difference shown between {first} and {second}; about {rows} more rows would tell.")
            }
            (None, None) => format!("No difference shown between {first} and {second}, which are right equally often."),
        }
    }

    fn explanation(&self) -> String {
        let (Self { first, second, found, .. }, [low, high]) = (self, self.found.interval.map(points));
        let caveat = found.further_rows.map_or("", |_| " The number of rows assumes that this gap is the real one.");
        format!(
            "{second} against {first}: {} points of accuracy ({low} to {high}). {second} gains {} rows and loses {}.{caveat}",
            points(found.difference),
            found.gained,
            found.lost
        )
    }

    fn flip_tables(&self, most: usize) -> [Table; 2] {
        let Self { first, second, found, .. } = self;
        [(true, found.gained, second, first), (false, found.lost, first, second)].map(
            |(gained, count, right, wrong)| {
                let row = |flip: &FlippedRow| {
                    let answer = |name: &str, is_right| {
                        Cell::new(shortened(name, 60), if is_right { Tone::Right } else { Tone::Wrong })
                    };
                    let answers = [
                        Cell::of(shortened(&flip.label, 60)),
                        answer(&flip.first, !gained),
                        answer(&flip.second, gained),
                    ];
                    flip.name
                        .cells()
                        .map(Cell::of)
                        .into_iter()
                        .chain(answers)
                        .chain([Cell::of(&flip.name.text)])
                        .collect()
                };
                let rows: Vec<_> =
                    self.flipped.iter().filter(|flip| flip.gained == gained).take(most).map(row).collect();
                let caption = if rows.len() < count as usize {
                    format!("The first {} of {count}.", rows.len())
                } else {
                    format!("{count} in all.")
                };
                let names = ["file", "row", "id", "labelled", first, second, "text"];
                Table {
                    rows,
                    ..Table::new(&format!("{right} is right and {wrong} is wrong"), &caption, &names, "lrllllt")
                }
            },
        )
    }
}

impl Comparison {
    pub(super) fn verdict_in_words(&self) -> String {
        let verdicts = self.pairs.iter().map(ComparedPair::verdict).collect::<Vec<_>>().join(" ");
        match self.unanswered {
            0 => verdicts,
            left_out => format!("{verdicts} That leaves out {left_out} of {} rows.", left_out + self.rows),
        }
    }

    fn row_counts(&self) -> String {
        let unanswered = further_counts(&[(self.unanswered, "without a model's answer")]);
        format!("{}: {} rows{unanswered}{}.", self.name, self.rows, self.counts.left_out())
    }

    fn sides_table(&self) -> Table {
        let usd = |cost: Option<f64>| cost.map(dollars).unwrap_or_default();
        let row = |side: &ComparedSide| {
            let is_best = self.pairs.iter().any(|pair| pair.better.as_ref() == Some(&side.name));
            let texts = [
                side.name.clone(),
                shortened(&side.source, 200),
                side.model.clone().unwrap_or_default(),
                side.accuracy.map(|rate| percent_or_dash(rate.value)).unwrap_or_default(),
                side.accuracy.map(|rate| rate.rough_interval()).unwrap_or_default(),
                if self.unanswered > 0 { side.unanswered.to_string() } else { String::new() },
                usd(side.cost_usd),
                usd(side.usd_per_thousand_rows),
                side.estimate.as_ref().map(|estimate| estimate.requests.to_string()).unwrap_or_default(),
                side.estimate
                    .as_ref()
                    .map(|estimate| estimate.cost_usd.map_or("unknown".to_owned(), dollars))
                    .unwrap_or_default(),
            ];
            texts
                .map(|text| Cell::new(text, if is_best && self.pairs.len() == 1 { Tone::Marked } else { Tone::Plain }))
                .into()
        };
        let names = [
            "",
            "side",
            "model",
            "accuracy",
            "95% interval",
            "left out",
            "spent",
            "per 1,000 rows",
            "requests",
            "up to",
        ];
        Table::new("Sides", &plain(&self.row_counts()), &names, "lllrrrrrrr").with_rows(self.sides.iter().map(row))
    }

    pub(super) fn to_page(&self) -> String {
        let is_decided = self.unanswered == 0 && self.pairs.iter().any(|pair| pair.better.is_some());
        let mut page = Page::new(COMMAND, &format!("Comparison on {}", self.name), &self.verdict, is_decided);
        page.paragraphs(&self.pairs.iter().map(ComparedPair::explanation).collect::<Vec<_>>());
        page.notes(&self.notes);
        page.tables(&[self.sides_table()]);
        self.pairs.iter().for_each(|pair| page.tables(&pair.flip_tables(usize::MAX)));

        page.part("Statistics");
        let row = |ComparedPair { first, second, found, .. }: &ComparedPair| {
            let [low, high] = found.interval.map(points);
            let p_value = if found.p_value < 1e-4 { "< 0.0001".to_owned() } else { format!("{:.4}", found.p_value) };
            [format!("{second} less {first}"), points(found.difference), format!("{low} to {high}"), p_value]
                .map(Cell::of)
                .into()
        };
        let caption = "In points of accuracy. A difference is shown if its interval leaves out 0. The 95% holds for all \
                       pairs together, and p is from McNemar's exact test.";
        let table = Table::new("Paired differences", caption, &["pair", "difference", "95% interval", "p"], "lrrr");
        page.tables(&[table.with_rows(self.pairs.iter().map(row))]);
        page.finish()
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(to, "{}", self.verdict)?;
        self.pairs.iter().try_for_each(|pair| writeln!(to, "{}", pair.explanation()))?;
        self.notes.iter().try_for_each(|note| writeln!(to, "Note: {}", plain(note)))?;
        self.sides_table().fmt(to)?;
        self.pairs.iter().flat_map(|pair| pair.flip_tables(FLIPS_PRINTED)).try_for_each(|table| table.fmt(to))
    }
}
