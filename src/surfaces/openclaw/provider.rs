//! OpenClaw's decision provider, contract version 1. No text crosses it: a failure is one of a few reasons.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::client::Client;
use crate::client::outbound::Call;
use crate::protocol::admission::Admission;
use crate::protocol::answer::{Answer, Answered, Decision};
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::{catalog, json};

pub const ID: &str = "typesafe";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Context {
    model: String,
    deadline_monotonic_ms: f64,
}

pub async fn evaluate(client: Result<&Client>, batch: &str, context: &Context) -> Value {
    match async { decide(client?, batch, context).await }.await {
        Ok(decision) => {
            let answers: Map<_, _> =
                decision.answered().map(|answered| (answered.question.id.clone(), answer(answered))).collect();
            let usage =
                json!({ "inputTokens": decision.usage.input_tokens, "outputTokens": decision.usage.output_tokens });
            json!({ "status": "ok", "result": { "model": decision.model, "answers": answers, "usage": usage } })
        }
        Err(error) => {
            let mut outcome = json!({ "status": "unavailable", "reason": reason(&error) });
            if let (ErrorCode::RateLimited, Some(wait_ms)) = (error.code, error.retry_after_ms) {
                outcome["retryAfterMs"] = json!(wait_ms.ceil());
            }
            outcome
        }
    }
}

async fn decide(client: &Client, batch: &str, context: &Context) -> Result<Decision> {
    // The name may be that of a service which needs no configuring, as in `typesafe/embedded`.
    let local = catalog::service(&context.model).ok().filter(|service| service.is_in_process());
    let model = local.is_none().then(|| context.model.clone());
    let client = match local {
        Some(local) if !client.route().await.is_ok_and(|route| route.endpoint.service.id == local.id) => {
            client.with_settings([("service", json!(local.id)), ("model", Value::Null)])?
        }
        _ => client.clone(),
    };
    let service = client.route().await?.endpoint.service;
    if let Some(home) = catalog::only_home_of(&context.model).filter(|home| home.id != service.id) {
        return Err(Error::invalid_input(format!("{} needs a local {} server.", context.model, home.title)));
    }
    let mut request =
        Admission { allows_blank_levels: service.dialect.text_levels, ..Admission::default() }.request(batch)?;
    request.model = model;
    client
        .decide(&request, &Call { latest_end: Some(context.deadline_monotonic_ms), ..Call::of("provider").shareable() })
        .await
}

fn answer(answered: Answered<'_>) -> Value {
    match answered.answer {
        Answer::Noul(chance) => json!({ "type": "boolean", "probabilityTrue": chance }),
        Answer::Score { score, confidence, probabilities } => {
            json!({ "type": "score", "score": score, "probabilities": probabilities, "confidence": confidence })
        }
        Answer::Choice { .. } | Answer::Box { .. } => json::to_value(&answered),
    }
}

/// The host latches on `authentication` and counts `transport` against its circuit, so what the operator can mend at
/// any moment, such as a cap, is reported as `credentials-unavailable`, which does neither.
fn reason(error: &Error) -> &'static str {
    match error.code {
        ErrorCode::InvalidInput | ErrorCode::TooLarge | ErrorCode::ContentBlocked => "unsupported-input",
        ErrorCode::Configuration if error.status.is_some() => "transport",
        ErrorCode::Configuration | ErrorCode::NoCredential | ErrorCode::Budget | ErrorCode::Disabled => {
            "credentials-unavailable"
        }
        ErrorCode::Authentication => "authentication",
        ErrorCode::RateLimited => "rate-limited",
        ErrorCode::InvalidResponse => "invalid-response",
        ErrorCode::NoCredit | ErrorCode::Unavailable | ErrorCode::Timeout | ErrorCode::Cancelled => "transport",
    }
}
