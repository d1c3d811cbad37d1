//! `/jev playground`.

use crate::client::Client;
use crate::client::outbound::Call;
use crate::protocol::admission;
use crate::protocol::error::Result;
use crate::protocol::json::Content;
use crate::surfaces::dsh::SAMPLE_REQUEST;
use crate::surfaces::render;

const COLUMNS: usize = 72;

pub(super) async fn play(client: &Client, typed: &str) -> Result<String> {
    let is_request = typed.starts_with('{');
    let mut request = admission::request(if is_request { typed } else { SAMPLE_REQUEST })?;
    if !is_request && !typed.is_empty() {
        request.state = Content::of(typed);
    }
    let decision = client.decide(&request, &Call::of("playground")).await?;
    let answers = render::summary(&decision).replace('\n', "; ");
    let mut reply = format!("{answers}\n\n{}{}", render::bars(&decision, COLUMNS), render::provenance(&decision));
    if typed.is_empty() {
        reply += &format!("\n\nThat was this request. Change it, and type it after /jev playground:\n{SAMPLE_REQUEST}");
    }
    Ok(reply)
}
