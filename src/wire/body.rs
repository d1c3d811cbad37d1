//! Request bodies.

use std::rc::Rc;

use serde_json::json;

use crate::catalog::{Dialect, ImageForm, Limits, Protocol, Service};
use crate::error::{Error, Result, quoted};
use crate::image::{Asset, too_heavy};
use crate::json::{self, Content};
use crate::limits::BODY_BYTES;
use crate::question::{AsMap, Kind, Question, Request, by_id};

/// How the result of `evidence` starts.
pub const STATE_MEMBER: &str = r#"{"state":"#;
/// Enough for most, so that the text seldom has to be moved as it grows.
const BYTES_PER_QUESTION: usize = 400;

/// Refuses what this service is known to refuse, or to ignore.
pub fn check(request: &Request, service: &Service, limits: Limits) -> Result<()> {
    let refuse = |what: String| Err(Error::invalid_input(format!("{} {what}, or use another service.", service.title)));
    if request.needs_vision() && service.dialect.images == ImageForm::None {
        return refuse("takes text only, and cannot see images. Describe them in words".to_owned());
    }
    if let Some(most) = limits.questions.filter(|&most| request.questions.len() > most) {
        return refuse(format!("takes {most} questions at most. Split the request"));
    }
    for question in request.questions.iter() {
        match (&question.kind, limits.options) {
            (Kind::Choice(options), Some(most)) if options.len() > most => {
                return refuse(format!("takes {most} options at most. Shorten question {}", quoted(&question.id)));
            }
            (Kind::Box, _) if service.dialect.images != ImageForm::Assets => {
                return refuse(format!("has no box questions. Remove question {}", quoted(&question.id)));
            }
            _ => {}
        }
    }
    Ok(())
}

/// The questions in the form that the dialect needs.
pub fn adapt(questions: &Rc<[Question]>, dialect: Dialect) -> Rc<[Question]> {
    if !dialect.text_levels && !dialect.needs_both_sides {
        return questions.clone();
    }
    let mut adapted = questions.to_vec();
    for question in &mut adapted {
        if dialect.text_levels {
            question.instructions.get_or_insert_with(|| Content::of(&()));
        }
        match &mut question.kind {
            Kind::Score(levels) if dialect.text_levels => {
                levels.iter_mut().for_each(|level| *level = Content::of(&level.to_text()));
            }
            Kind::Noul { yes: Some(_), no: missing @ None } | Kind::Noul { yes: missing @ None, no: Some(_) }
                if dialect.needs_both_sides =>
            {
                *missing = Some(Content::of("Otherwise"));
            }
            _ => {}
        }
    }
    adapted.into()
}

/// `{"state": ..., "questions": ...}`: everything in a body that the caller wrote as text.
pub fn evidence(state: &str, questions: &[Question]) -> String {
    [STATE_MEMBER, state, &ending(questions)].concat()
}

/// What follows the state in `evidence`.
pub fn ending(questions: &[Question]) -> String {
    let mut text = String::with_capacity(BYTES_PER_QUESTION * questions.len());
    text.push_str(r#","questions":"#);
    json::append(text, &by_id(questions)) + "}"
}

/// The whole body, around the result of `evidence`.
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
