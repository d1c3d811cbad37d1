//! The seam between the outbound path and whatever answers. A back end is a file here and an entry in the catalog, which
//! holds all that other code needs to know of it.

pub(crate) mod embedded;
pub(crate) mod http;

use super::prepare::Prepared;
use crate::client::Client;
use crate::client::route::{Endpoint, Route};
use crate::protocol::catalog::Backend;
use crate::protocol::error::Result;
use crate::protocol::message::{Message, message};
use crate::protocol::wire::reply::Reply;

/// Whatever should be done before a call's deadline starts.
pub(super) async fn get_ready(client: &Client, route: &Route, model: &str) -> Result<()> {
    match route.endpoint.service.backend {
        Backend::Http => Ok(()),
        Backend::Embedded => embedded::get_ready(client, model).await,
    }
}

/// One attempt. Gives the verified reply, and the id that the service gave the request.
pub(super) async fn attempt(
    client: &Client,
    route: &Route,
    prepared: &Prepared,
    body: &str,
    retries: u32,
) -> Result<(Reply, Option<String>)> {
    match route.endpoint.service.backend {
        Backend::Http => http::attempt(client, route, prepared, body, retries).await,
        Backend::Embedded => {
            Ok((prepared.read_reply(route, &embedded::infer(client, &prepared.model, body).await?)?, None))
        }
    }
}

/// Who did not answer in time, and when to try again.
pub(super) fn when_slow(endpoint: &Endpoint) -> (Message, Message) {
    match endpoint.service.backend {
        Backend::Http => (endpoint.describe().into(), message!("slow.later", "Try again later.")),
        Backend::Embedded => (
            message!("slow.embedded", "The embedded model"),
            message!("slow.downloading", "If it is still downloading, that goes on: try again soon."),
        ),
    }
}
