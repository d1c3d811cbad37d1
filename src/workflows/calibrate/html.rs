//! The report: one page that loads nothing and runs nothing.

use super::plot::Plot;
use super::text::percent;
use super::{Calibration, CurvePoint};
use crate::protocol::text::html_escaped;

/// How a report starts, by which an earlier one is known.
pub(super) const OPENING: &str = "<!doctype html><html lang='en'><meta charset='utf-8'>\
    <meta name='generator' content='jev calibrate'>";

pub(super) fn page(calibration: &Calibration, question: Option<&str>) -> String {
    let name = html_escaped(&calibration.name);
    let mut page = format!(
        "{OPENING}<meta name='viewport' content='width=device-width'>\
         <meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">\
         <title>Calibration of {name}</title><style>{}</style>\n<h1>Calibration of {name}</h1>",
        include_str!("report.css")
    );
    let paragraph = |text: &str| format!("<p>{}</p>", html_escaped(text));
    page.extend(question.map(paragraph));
    page += &paragraph(&calibration.counts());

    let (headline, details) = calibration.advice();
    let class = if calibration.recommended.is_some() { "advice" } else { "advice none" };
    page += &format!("\n<section class='{class}'><h2>{}</h2>", html_escaped(&headline));
    page.extend(details.iter().map(|line| paragraph(line)));
    page += "</section>\n<dl>";
    page.extend(
        calibration.figures().iter().map(|(name, value)| format!("<div><dt>{name}</dt><dd>{value}</dd></div>")),
    );
    page += "</dl>\n<div class='plots'>";
    page.extend([reliability(calibration), precision_recall(calibration), coverage_error(calibration)]);
    page += "</div>\n";

    for (heading, alignment, rows) in calibration.tables() {
        page += &format!("<section><h2>{heading}</h2><table>");
        for (position, row) in rows.iter().enumerate() {
            let tag = if position == 0 { "th" } else { "td" };
            let cells = row.iter().zip(alignment.chars());
            page += "<tr>";
            page.extend(cells.map(|(cell, side)| format!("<{tag} class='{side}'>{}</{tag}>", html_escaped(cell))));
        }
        page += "</table></section>\n";
    }
    page + "</html>\n"
}

fn reliability(Calibration { bins, scored, accuracy, .. }: &Calibration) -> String {
    if bins.is_empty() {
        return String::new();
    }
    let mut plot =
        Plot::new("Probability given", if accuracy.is_some() { "Share right" } else { "Share positive" }, 1.0);
    plot.line("ideal", &[(0.0, 0.0), (1.0, 1.0)]);
    plot.line("data", &bins.iter().map(|bin| (bin.mean_score, bin.observed)).collect::<Vec<_>>());
    for bin in bins {
        let tip = format!("{} rows: {} given, {} found", bin.count, percent(bin.mean_score), percent(bin.observed));
        let radius = 2.0 + 9.0 * (f64::from(bin.count) / f64::from(*scored)).sqrt();
        plot.dot("bin", (bin.mean_score, bin.observed), radius, &tip);
    }
    plot.into_figure("Reliability", "A calibrated model follows the dashed line. A larger dot holds more rows.")
}

fn curve(mut plot: Plot, points: &[CurvePoint]) -> Plot {
    plot.line("data", &points.iter().map(|point| (point.x, point.y)).collect::<Vec<_>>());
    for &CurvePoint { threshold, x, y } in points {
        plot.dot("point", (x, y), 1.5, &format!("At {threshold}: {}, {}", percent(x), percent(y)));
    }
    plot
}

fn precision_recall(calibration: &Calibration) -> String {
    let mut plot = curve(Plot::new("Recall", "Precision", 1.0), &calibration.precision_recall);
    let chosen = calibration.recommended.as_ref().map(|recommended| &recommended.all);
    let Some((threshold, point)) = chosen.and_then(|row| Some((row.threshold, row.recall.zip(row.precision)?))) else {
        return plot.into_figure("Precision and recall", "Each point is a threshold.");
    };
    plot.dot("chosen", point, 5.0, &format!("Accept at {threshold}"));
    plot.into_figure("Precision and recall", "Each point is a threshold. The orange one is recommended.")
}

fn coverage_error(Calibration { coverage_error: points, .. }: &Calibration) -> String {
    let worst = points.iter().map(|point| point.y).fold(0.0, f64::max);
    let highest = [0.05, 0.1, 0.25, 0.5].into_iter().find(|&highest| worst <= highest).unwrap_or(1.0);
    curve(Plot::new("Rows decided", "Error among them", highest), points)
        .into_figure("Coverage and error", "The surest rows are decided first, and the rest are left to a person.")
}
