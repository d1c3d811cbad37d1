//! OpenClaw's status and usage tab: one document, with no script.

use crate::client::Client;
use crate::protocol::error::Result;
use crate::protocol::text::html_escaped;
use crate::workflows::status::{ChartDay, DEFAULT_DAYS, FeatureSpend, Status, UsageReport, chart};

fn row(tag: &str, cells: &[&str]) -> String {
    format!(
        "<tr>{}</tr>",
        cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", html_escaped(cell))).collect::<String>()
    )
}

fn notice(text: &str) -> String {
    format!("<p class=notice>{}</p>", html_escaped(text))
}

/// A failure is shown in the page, since that is where the operator is looking.
pub async fn html(client: Result<&Client>) -> String {
    let body = async { body(client?).await }.await.unwrap_or_else(|error| notice(&error.message));
    format!(
        "<!doctype html><html lang=en><meta charset=utf-8><meta name=viewport content=\"width=device-width\">\
         <meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\
         <title>Jev decisions</title><style>{}</style><h1>Jev decisions</h1>{body}</html>",
        include_str!("tab.css")
    )
}

async fn body(client: &Client) -> Result<String> {
    let status = Status::new(client).await?;
    let mut html = notice(&status.headline());
    html.extend(status.notices.iter().map(|text| notice(text)));
    html += "<table>";
    html.extend(status.facts().iter().map(|[name, value]| format!("<tr><th>{name}<td>{}", html_escaped(value))));
    html += "</table>";
    let Ok(usage) = UsageReport::new(client, DEFAULT_DAYS).await else { return Ok(html) };

    let days = chart(client, Some(&usage));
    let most = days.iter().map(|day| day.input_tokens).max().unwrap_or(0).max(1);
    html +=
        &format!("<h2>Input tokens by day</h2><div class=chart role=img aria-label=\"The last {DEFAULT_DAYS} days\">");
    html.extend(days.iter().map(|ChartDay { date, requests, input_tokens, cost }| {
        let height = (100 * input_tokens / most).max((*requests).min(1));
        format!("<div style=\"height:{height}%\" title=\"{date}: {requests} requests, {input_tokens} tokens, {cost}\"></div>")
    }));
    html += "</div><div class=axis>";
    html.extend([days.first(), days.last()].into_iter().flatten().map(|day| format!("<small>{}</small>", day.date)));
    html += "</div><table>";
    html += &row("th", &["Service", "Model", "Feature", "Requests", "Failed", "Input tokens", "Cost"]);
    html.extend(usage.features.iter().map(|FeatureSpend { service, model, feature, spend }| {
        let [requests, failed, tokens, cost] = spend.cells();
        row("td", &[service, model, feature, &requests, &failed, &tokens, &cost])
    }));
    Ok(html + "</table>")
}
