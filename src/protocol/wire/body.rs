//! Request bodies.

use serde_json::json;

use crate::protocol::catalog::{ImageForm, Protocol, Service};
use crate::protocol::error::Result;
use crate::protocol::image::{Asset, too_heavy};
use crate::protocol::json;
use crate::protocol::limits::BODY_BYTES;
use crate::protocol::question::{AsMap, Question, by_id};

/// How the result of `evidence` starts.
pub const STATE_MEMBER: &str = r#"{"state":"#;

/// `{"state": ..., "questions": ...}`: everything in a body that the caller wrote as text.
pub fn evidence(state: &str, questions: &[Question]) -> String {
    [STATE_MEMBER, state, &ending(questions)].concat()
}

/// What follows the state in `evidence`.
pub fn ending(questions: &[Question]) -> String {
    format!(r#","questions":{}}}"#, json::to_string(&by_id(questions)))
}

/// The whole body: the result of `evidence`, with the model and the images added.
pub fn around(evidence: &str, model: &str, assets: &[Asset], service: &Service) -> Result<String> {
    let dialect = service.dialect;
    let members = &evidence[1..evidence.len() - 1];
    let images = images_member(assets, dialect.images);
    let has_own_address = service.model(model).is_some_and(|model| !model.path.is_empty());
    // The name of a model has been checked to need no escaping.
    let body = match dialect.protocol {
        Protocol::Cloudflare if !has_own_address => [r#"{"model":""#, model, r#"","input":"#, evidence, "}"].concat(),
        _ if dialect.omits_default_model && model == service.default_model => ["{", members, &images, "}"].concat(),
        _ => [r#"{"model":""#, model, r#"","#, members, &images, "}"].concat(),
    };
    if body.len() > BODY_BYTES { Err(too_heavy()) } else { Ok(body) }
}

fn images_member(assets: &[Asset], form: ImageForm) -> String {
    let list = |spell: fn(&Asset) -> String| json::to_string(&assets.iter().map(spell).collect::<Vec<_>>());
    match form {
        _ if assets.is_empty() => String::new(),
        ImageForm::Assets | ImageForm::None => {
            let described = assets.iter().map(|asset| {
                (&asset.placeholder, json!({ "type": "image", "format": asset.format, "data_base64": asset.base64 }))
            });
            format!(r#","assets":{}"#, json::to_string(&AsMap(described)))
        }
        ImageForm::Base64 => format!(r#","images":{}"#, list(|asset| asset.base64.clone())),
        ImageForm::DataUrl => {
            format!(r#","images":{}"#, list(|asset| format!("data:image/{};base64,{}", asset.format, asset.base64)))
        }
    }
}
