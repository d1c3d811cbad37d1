//! A small SVG chart, with x from 0 to 1.

use crate::workflows::rate::percent;

const LEFT: f64 = 54.0;
const TOP: f64 = 14.0;
const WIDTH: f64 = 250.0;
const HEIGHT: f64 = 220.0;

/// It escapes nothing, so it must not be given a user's text.
pub struct Plot {
    caption: String,
    svg: String,
    highest: f64,
}

impl Plot {
    pub fn new(title: &str, caption: String, [x_name, y_name]: [&str; 2], highest: f64) -> Self {
        let svg = format!(
            "<h2>{title}</h2><svg viewBox='0 0 324 280' role='img' aria-label='{y_name} against {x_name}'>\
             <text x='179' y='274'>{x_name}</text><text transform='translate(11 124) rotate(-90)'>{y_name}</text>"
        );
        let mut plot = Self { caption, svg, highest };
        for share in [0.0, 0.2, 0.4, 0.6, 0.8, 1.0] {
            plot.line("grid", &[(share, 0.0), (share, highest)]);
            plot.line("grid", &[(0.0, share * highest), (1.0, share * highest)]);
            let (x, y) = plot.place((share, share * highest));
            let (across, up) = (percent(share), percent(share * highest));
            plot.svg += &format!("<text x='{x}' y='252'>{across}</text><text class='y' x='48' y='{y}'>{up}</text>");
        }
        plot
    }

    fn place(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        (tenths(LEFT + x * WIDTH), tenths(TOP + (1.0 - y / self.highest) * HEIGHT))
    }

    pub fn line(&mut self, class: &str, points: &[(f64, f64)]) {
        let points: String = points.iter().map(|&point| self.place(point)).map(|(x, y)| format!("{x},{y} ")).collect();
        self.svg += &format!("<polyline class='{class}' points='{points}'/>");
    }

    pub fn dot(&mut self, class: &str, point: (f64, f64), radius: f64, tip: &str) {
        let (x, y) = self.place(point);
        self.svg += &format!("<circle class='{class}' cx='{x}' cy='{y}' r='{radius:.1}'><title>{tip}</title></circle>");
    }

    pub(super) fn into_html(self) -> String {
        format!("<figure>{}</svg><figcaption>{}</figcaption></figure>", self.svg, self.caption)
    }
}
