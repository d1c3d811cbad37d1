//! The report: first what to do and what goes wrong, and then the statistics.

use super::{Calibration, CheckStatus, CurvePoint};
use crate::protocol::question::Question;
use crate::workflows::rate::percent;
use crate::workflows::report::{Page, Plot};

pub(super) const COMMAND: &str = "calibrate";

impl Calibration {
    pub fn to_page(&self, question: Option<&Question>) -> String {
        let holds = self.check.as_ref().is_none_or(|check| check.status == CheckStatus::Holds);
        let title = format!("Calibration of {}", self.name);
        let mut page = Page::new(COMMAND, &title, &self.finding(), holds && self.recommended.is_some());
        page.paragraphs(&self.advice());
        page.notes(&self.notes);
        let wording = question.and_then(|question| question.instructions.as_ref());
        let held_out = self.recommended.as_ref().filter(|_| self.check.is_none()).map(|recommended| {
            let rows = recommended.held_out.rows;
            format!("The first sentence rests on the {rows} rows that had no part in choosing the thresholds.")
        });
        let about =
            [wording.map(|words| format!("Question: {}", words.to_text())), Some(self.row_counts() + "."), held_out];
        page.small_print(&about.into_iter().flatten().collect::<Vec<_>>());
        page.tables(&[self.confused_pairs(), self.matrix(), self.worst_misses()]);

        page.part("Statistics");
        page.small_print(&self.rates());
        page.figures(&self.figures());
        page.plots(self.reliability().into_iter().chain([self.precision_and_recall(), self.coverage_and_error()]));
        page.tables(&[self.by_answer(), self.sweep()]);
        page.finish()
    }

    /// Says what the orange mark is, if there is one.
    fn with_mark(&self, caption: &str) -> String {
        match &self.recommended {
            Some(recommended) => format!("{caption} Orange marks {} ({}).", recommended.all.threshold, self.mark()),
            None => caption.to_owned(),
        }
    }

    fn reliability(&self) -> Option<Plot> {
        self.bins.first()?;
        let caption = self.with_mark("A calibrated model follows the dashed line. A larger dot holds more rows.");
        let found = if self.is_about_correctness() { "Share right" } else { "Share positive" };
        let mut plot = Plot::new("Reliability", caption, ["Probability given", found], 1.0);
        plot.line("ideal", &[(0.0, 0.0), (1.0, 1.0)]);
        if self.recommended.is_some() {
            plot.line("chosen", &[(self.judged_at, 0.0), (self.judged_at, 1.0)]);
        }
        plot.line("data", &self.bins.iter().map(|bin| (bin.mean_score, bin.observed)).collect::<Vec<_>>());
        for bin in &self.bins {
            let tip = format!("{} rows: {} given, {} found", bin.count, percent(bin.mean_score), percent(bin.observed));
            let radius = 2.0 + 9.0 * (f64::from(bin.count) / f64::from(self.scored)).sqrt();
            plot.dot("bin", (bin.mean_score, bin.observed), radius, &tip);
        }
        Some(plot)
    }

    fn curve(&self, mut plot: Plot, points: &[CurvePoint]) -> Plot {
        plot.line("data", &points.iter().map(|point| (point.x, point.y)).collect::<Vec<_>>());
        let chosen = points.iter().find(|point| self.recommended.is_some() && point.threshold == self.judged_at);
        let dots = points.iter().map(|point| (point, "point", 1.5)).chain(chosen.map(|point| (point, "chosen", 5.0)));
        for (&CurvePoint { threshold, x, y }, class, radius) in dots {
            plot.dot(class, (x, y), radius, &format!("At {threshold}: {}, {}", percent(x), percent(y)));
        }
        plot
    }

    fn precision_and_recall(&self) -> Plot {
        let caption = self.with_mark("Each point is a threshold.");
        self.curve(Plot::new("Precision and recall", caption, ["Recall", "Precision"], 1.0), &self.precision_recall)
    }

    fn coverage_and_error(&self) -> Plot {
        let worst = self.coverage_error.iter().map(|point| point.y).fold(0.0, f64::max);
        let highest = [0.05, 0.1, 0.25, 0.5].into_iter().find(|&highest| worst <= highest).unwrap_or(1.0);
        let caption = self.with_mark("The surest rows are decided first, and the rest are left to a person.");
        let plot = Plot::new("Coverage and error", caption, ["Rows decided", "Error among them"], highest);
        self.curve(plot, &self.coverage_error)
    }
}
