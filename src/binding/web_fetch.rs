//! The transport in a browser, when the caller passes no `fetch`.

use gloo_net::http::{Headers, Method, RequestBuilder};
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, RequestCredentials, RequestRedirect, Response};

/// Sends a POST, or a GET if there is no body. It follows no redirect and sends no cookie.
#[wasm_bindgen(js_name = webFetch)]
pub async fn web_fetch(
    url: String,
    headers: web_sys::Headers,
    body: Option<String>,
    signal: AbortSignal,
) -> Result<Response, JsError> {
    let builder = RequestBuilder::new(&url)
        .headers(Headers::from_raw(headers))
        .redirect(RequestRedirect::Manual)
        .credentials(RequestCredentials::Omit)
        .abort_signal(Some(&signal));
    let request = match body {
        Some(body) => builder.method(Method::POST).body(body)?,
        None => builder.build()?,
    };
    Ok(request.send().await?.into())
}
