//! OpenClaw's status and usage tab: one document, which loads nothing.

use crate::client::Client;
use crate::protocol::error::Result;
use crate::protocol::text::{counted, html_escaped, local_time};
use crate::workflows::status::{
    ChartDay, DEFAULT_DAYS, Fact, FeatureSpend, ORDER_OF_SOURCES, Readiness, Status, UsageReport, chart,
};

/// A frame sees only the system's theme, so the Control UI posts its own.
const THEME_SCRIPT: &str = "onmessage = ({ data }) => { \
    if (data?.type === 'openclaw:widget-theme') document.documentElement.style.colorScheme = data.mode; };";
/// Its SHA-256, by which no other script can run.
const THEME_SCRIPT_HASH: &str = "VkgBoTyOB1+9EAKBikyHd3TTpHCk3KeJ02BNonRe1po=";

/// A failure is shown in the page, since that is where the operator is looking.
pub async fn html(client: Result<&Client>) -> String {
    let body = async { body(client?).await }.await;
    let body = body.unwrap_or_else(|error| banner("bad", &format!("Not ready. {}", error.message)));
    format!(
        "<!doctype html><html lang=en><meta charset=utf-8><meta name=viewport content=\"width=device-width\">\
         <meta http-equiv=Content-Security-Policy \
         content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{THEME_SCRIPT_HASH}'\">\
         <title>Jev decisions</title><style>{}</style><script>{THEME_SCRIPT}</script>\
         <header><h1>Jev decisions</h1><a href=\"\">Refresh</a></header>{body}</html>",
        include_str!("tab.css")
    )
}

async fn body(client: &Client) -> Result<String> {
    let status = Status::new(client).await?;
    let mut html = match status.state {
        Readiness::Ready => banner("good", &status.headline()),
        Readiness::NotReady => banner("bad", &status.headline()),
        Readiness::Failing => {
            banner("bad", &format!("{} To try again, type `/jev test` in a chat.", status.headline()))
        }
        Readiness::Untested => {
            banner("idle", &format!("{} To make one small call, type `/jev test` in a chat.", status.headline()))
        }
    };
    html.extend(status.notices.iter().map(|notice| banner("warn", notice)));
    html += &list(&status.facts());
    html += &format!(
        "<details><summary>Where the service and key come from</summary><p>{ORDER_OF_SOURCES}</p>{}</details>",
        list(&status.numbered_sources())
    );
    // The status names whatever is wrong with the ledger.
    if let Ok(usage) = UsageReport::new(client, DEFAULT_DAYS).await {
        html += &format!("<h2>The last {DEFAULT_DAYS} days</h2>");
        if usage.days.is_empty() {
            html += "<p class=empty>No calls yet. Requests, tokens and cost will show here.</p>";
        } else {
            html += &(columns(&chart(client, Some(&usage))) + &by_feature(&usage.features));
        }
    }
    let now = local_time(client.host.unix_ms(), client.host.utc_offset_minutes());
    Ok(format!("{html}<footer>As of {now}, by the gateway's clock.</footer>"))
}

/// Messages put commands between backticks.
fn banner(tone: &str, message: &str) -> String {
    let parts = message.split('`').map(html_escaped).enumerate();
    let html: String =
        parts.map(|(at, part)| if at % 2 == 1 { format!("<code>{part}</code>") } else { part }).collect();
    format!("<p class=\"banner {tone}\">{html}</p>")
}

fn list(facts: &[Fact]) -> String {
    let item = |[name, value]: &Fact| format!("<dt>{}</dt><dd>{}</dd>", html_escaped(name), html_escaped(value));
    format!("<dl>{}</dl>", facts.iter().map(item).collect::<String>())
}

fn columns(days: &[ChartDay]) -> String {
    let most = days.iter().map(|day| day.input_tokens).max().unwrap_or(0);
    if most == 0 {
        return String::new();
    }
    let top = top_of_scale(most);
    let column = |ChartDay { date, requests, input_tokens, cost }: &ChartDay| {
        let height = (100 * input_tokens / top).max((*requests).min(1));
        let title = format!("{date}: {}, {}, {cost}", counted(requests, "request"), counted(input_tokens, "token"));
        format!("<i style=\"height:{height}%\" title=\"{title}\"></i>")
    };
    let [first, last] = [days.first(), days.last()].map(|day| day.map_or("", |day| &day.date));
    format!(
        "<h3>Input tokens by day</h3><div class=chart role=img aria-label=\"At most {} in a day\">\
         <div class=scale><span>{top}</span><span>{}</span><span>0</span></div><div class=plot>{}</div>\
         <div class=dates><span>{first}</span><span>{last}</span></div></div>",
        counted(most, "input token"),
        top / 2,
        days.iter().map(column).collect::<String>()
    )
}

/// A round number that is no less than `most`, and whose half is whole.
fn top_of_scale(most: i64) -> i64 {
    let step = 10_i64.pow(most.max(10).ilog10());
    (most + step - 1) / step * step
}

fn by_feature(features: &[FeatureSpend]) -> String {
    let row = |FeatureSpend { service, model, feature, spend }: &FeatureSpend| {
        let figures = spend.cells().map(|figure| format!("<td>{figure}")).concat();
        format!(
            "<tr><th scope=row>{}<small>{}, {}</small>{figures}",
            html_escaped(feature),
            html_escaped(service),
            html_escaped(model)
        )
    };
    format!(
        "<h3>By feature</h3><div class=scrolls><table><thead><tr><th>Feature<th>Requests<th>Failed<th>Input tokens\
         <th>Cost<tbody>{}</table></div>",
        features.iter().map(row).collect::<String>()
    )
}
