//! A service over HTTP: the request goes out, and what comes back is verified or classified.

use crate::client::Client;
use crate::client::outbound::prepare::Prepared;
use crate::client::outbound::{Call, Deadline};
use crate::client::route::openclaw::taken_for_kev;
use crate::client::route::{Key, Route};
use crate::host::{HttpRequest, HttpResponse};
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::limits::RESPONSE_BYTES;
use crate::protocol::message::Message;
use crate::protocol::wire::failure::{self, Sent};
use crate::protocol::wire::reply::{Doubt, Reply};

/// A shorter key could turn up in a reply by chance.
const SHORTEST_TELLING_KEY: usize = 8;
const REQUEST_ID_HEADERS: [&str; 4] = ["x-typesafe-request-id", "x-generation-id", "x-request-id", "cf-ray"];

pub(super) async fn attempt(
    client: &Client,
    route: &Route,
    prepared: &Prepared,
    body: &str,
    retries: u32,
) -> Result<(Reply, Option<String>)> {
    let sent = route.sent(&prepared.url, &prepared.model);
    let retry_count = retries.to_string();
    let optional = [
        (true, "content-type", "application/json"),
        (prepared.needs_images_header, "typesafe-danger-zone-images", "true"),
        (prepared.is_long_context, "typesafe-danger-zone-long-context", "true"),
        (retries > 0, "x-typesafe-retry-count", &retry_count),
    ];
    let headers = optional.into_iter().filter_map(|(is_needed, name, value)| is_needed.then_some((name, value)));
    let response = exchange(client, route, &sent, prepared.key.as_ref(), headers.collect(), body).await?;

    let doubted = |doubt| failure::of_doubt(&doubt, &sent, &prepared.asked);
    let text = str::from_utf8(&response.body).map_err(|_| doubted(Doubt::Whole("is not UTF-8")))?;
    let reply = prepared.read_reply(route, text)?;
    let is_id = |id: &&str| id.len() <= 128 && id.bytes().all(|byte| byte.is_ascii_graphic());
    let request_id = REQUEST_ID_HEADERS.iter().find_map(|name| response.header(name)).filter(is_id);
    // The model's name is checked apart from the body, in which it could be spelled with escapes.
    let holds = |key: &str| [text, &reply.model, request_id.unwrap_or("")].iter().any(|part| part.contains(key));
    if prepared.key.as_ref().map(Key::expose).is_some_and(|key| key.len() >= SHORTEST_TELLING_KEY && holds(key)) {
        return Err(doubted(Doubt::Whole("contains the API key")));
    }
    Ok((reply, request_id.map(str::to_owned)))
}

/// Reads another address of the same service, such as its list of models. That is free and holds nothing of the caller's.
pub async fn get(client: &Client, route: &Route, url: &str) -> Result<Vec<u8>> {
    client.check_enabled().await?;
    let key = route.key.as_ref().map_err(Error::clone)?.as_ref();
    let sent = route.sent(url, "");
    let read = exchange(client, route, &sent, key, Vec::new(), "");
    Ok(Deadline::new(client, Some(route), &Call::default()).bound(read).await?.body)
}

async fn exchange(
    client: &Client,
    route: &Route,
    sent: &Sent<'_>,
    key: Option<&Key>,
    headers: Vec<(&str, &str)>,
    body: &str,
) -> Result<HttpResponse> {
    let bearer = key.map(|key| ["Bearer ", key.expose()].concat());
    let mut headers = headers;
    headers.extend(bearer.as_deref().map(|bearer| ("authorization", bearer)));
    headers.extend(route.headers.iter());
    let request = HttpRequest { url: sent.url, body, headers: &headers, proxy: route.proxy.as_deref() };
    let response = client.host.fetch(&request).await.map_err(|fault| failure::of_transport(&fault, sent))?;
    match response.status {
        200..=299 if response.body.len() > RESPONSE_BYTES => {
            Err(failure::of_doubt(&Doubt::Whole("is far larger than any answer could be"), sent, &[]))
        }
        200..=299 => Ok(response),
        _ => match failure::of_response(&response, sent, client.host.unix_ms()) {
            error if error.code == ErrorCode::Authentication && !client.setup.is_trial => {
                Err(with_way_to_mend_key(client, route, error))
            }
            error => Err(error),
        },
    }
}

fn with_way_to_mend_key(client: &Client, route: &Route, error: Error) -> Error {
    let why_none_was_sent = taken_for_kev(&client.setup, &client.settings).map(Message::from);
    let page = client.surface().words.key_page.map(|page| page());
    let other_cause = (!route.headers.is_empty()).then(|| "A gateway may have refused the headers instead.".into());
    error.map_message(|message| {
        why_none_was_sent.or(page).or(other_cause).into_iter().fold(message, Message::followed_by)
    })
}
