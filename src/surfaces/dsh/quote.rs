//! Checks and prices a request without sending it. The playground runs this in the page, as the user types.

use serde::Serialize;
use tsify::Tsify;

use crate::protocol::error::Result;
use crate::protocol::text::dollars;
use crate::protocol::wire::{body, dialect, tokens};
use crate::protocol::{admission, catalog};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Quote {
    pub questions: usize,
    /// A generous estimate.
    pub input_tokens: u32,
    /// Null when the model's price is unknown.
    pub cost: Option<String>,
}

pub fn quote(service: &str, model: &str, text: &str) -> Result<Quote> {
    let request = admission::request(text)?;
    let service = catalog::service(service).unwrap_or(catalog::custom());
    let model = request.model.as_deref().unwrap_or(model);
    dialect::check(&request, service, service.limits_of(model))?;
    let evidence = body::evidence(request.state.json(), &request.questions);
    let input_tokens = tokens::of_request(&evidence, &request.assets);
    let cost = service.price_of(model).map(|price| dollars(price * f64::from(input_tokens) / 1e6));
    Ok(Quote { questions: request.questions.len(), input_tokens, cost })
}
