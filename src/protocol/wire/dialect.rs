//! Fits a request to the rules of one service, which the catalog holds.

use std::rc::Rc;

use crate::protocol::catalog::{Dialect, ImageForm, Limits, Service};
use crate::protocol::error::{Error, Result};
use crate::protocol::image::Asset;
use crate::protocol::json::Content;
use crate::protocol::limits::MIB;
use crate::protocol::message::{Message, image_at, message};
use crate::protocol::question::{Kind, Question, Request};
use crate::protocol::text::quoted;

const LONGEST_PLAIN_ID: usize = 100;

/// Refuses what this service is known to refuse, or to ignore.
pub fn check(request: &Request, service: &Service, limits: Limits) -> Result<()> {
    let refuse = |what: Message| {
        Err(Error::invalid_input(message!(
            "dialect.refused",
            "{service} {what}, or use another service.",
            service = service.title,
            what
        )))
    };
    if request.needs_vision() && (service.dialect.images == ImageForm::None || limits.images == Some(0)) {
        return refuse(message!(
            "dialect.noImages",
            "cannot see images with this model. Describe them in words, choose another model"
        ));
    }
    check_images(&request.assets, limits)?;
    if let Some(most) = limits.questions.filter(|&most| request.questions.len() > most) {
        return refuse(message!("dialect.questions", "takes {most} questions at most. Split the request", most));
    }
    for question in request.questions.iter() {
        match (&question.kind, limits.options) {
            (Kind::Choice(options), Some(most)) if options.len() > most => {
                return refuse(message!(
                    "dialect.options",
                    "takes {most} options at most. Shorten question {id}",
                    most,
                    id = quoted(&question.id)
                ));
            }
            (Kind::Box, _) if service.dialect.images != ImageForm::Assets => {
                return refuse(message!(
                    "dialect.noBox",
                    "has no box questions. Remove question {id}",
                    id = quoted(&question.id)
                ));
            }
            _ => {}
        }
    }
    Ok(())
}

fn check_images(images: &[Asset], limits: Limits) -> Result<()> {
    if let Some(most) = limits.images.filter(|&most| images.len() > most) {
        let count = images.len();
        return Err(Error::too_large(message!(
            "dialect.imageCount",
            "This model takes {most} images at most, and got {count}. Send fewer.",
            most,
            count
        )));
    }
    for (at, image) in images.iter().enumerate() {
        check_image(image, limits).map_err(|error| error.at(image_at(at)))?;
    }
    match limits.all_images_mib {
        Some(most) if images.iter().map(Asset::bytes).sum::<usize>() > most * MIB => Err(Error::too_large(message!(
            "dialect.allImages",
            "This model takes {most} MiB of images at most. Send fewer or smaller ones.",
            most
        ))),
        _ => Ok(()),
    }
}

fn check_image(image: &Asset, limits: Limits) -> Result<()> {
    let [width, height] = image.sides;
    let resize = |rule: Message| {
        Err(Error::invalid_input(message!(
            "dialect.resize",
            "The image is {width} by {height} pixels, and {rule}. Resize it.",
            width,
            height,
            rule
        )))
    };
    if let Some([least, most]) = limits.image_side
        && (width.min(height) < least || width.max(height) > most)
    {
        return resize(message!("dialect.imageSide", "each side must be {least} to {most}", least, most));
    }
    if let Some(most) = limits.image_pixels.filter(|&most| width.saturating_mul(height) > most) {
        return resize(message!("dialect.imagePixels", "this model takes {most} in all", most));
    }
    match limits.image_mib {
        Some(most) if image.bytes() > most * MIB => Err(Error::too_large(message!(
            "dialect.imageBytes",
            "This model takes images of {most} MiB at most. Shrink it.",
            most
        ))),
        _ => Ok(()),
    }
}

/// The questions in the form that the dialect needs. Answers are matched to the caller's questions by position.
pub fn adapt(questions: &Rc<[Question]>, dialect: Dialect) -> Rc<[Question]> {
    if dialect == Dialect::default() {
        return questions.clone();
    }
    // All are renamed or none, so that a new id cannot collide with one of the caller's.
    let renames = dialect.needs_plain_ids && !questions.iter().all(|question| is_plain(&question.id));
    let adapt_one = |(position, question): (usize, &Question)| Question {
        id: if renames { format!("q{position}") } else { question.id.clone() },
        instructions: question.instructions.clone().or_else(|| default_instructions(&question.kind, dialect)),
        kind: adapt_criteria(question.kind.clone(), dialect),
    };
    questions.iter().enumerate().map(adapt_one).collect()
}

fn is_plain(id: &str) -> bool {
    id.len() <= LONGEST_PLAIN_ID && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
}

/// For a question that has criteria and no instructions, where the service requires some.
fn default_instructions(kind: &Kind, dialect: Dialect) -> Option<Content> {
    if !dialect.needs_instructions {
        return dialect.text_levels.then(|| Content::of(&()));
    }
    Some(Content::of(match kind {
        Kind::Noul { .. } | Kind::Box => "Going by the criteria, is the answer true?",
        Kind::Choice(_) => "Which option fits best?",
        Kind::Score(_) => "Which level fits best?",
    }))
}

fn adapt_criteria(mut kind: Kind, dialect: Dialect) -> Kind {
    let to_text = |description: &mut Content| *description = Content::of(&description.to_text());
    match &mut kind {
        Kind::Noul { yes: Some(_), no: missing @ None } | Kind::Noul { yes: missing @ None, no: Some(_) }
            if dialect.needs_both_sides =>
        {
            *missing = Some(Content::of("Otherwise"));
        }
        _ => {}
    }
    match &mut kind {
        Kind::Noul { yes, no } if dialect.text_descriptions => yes.iter_mut().chain(no).for_each(to_text),
        Kind::Choice(options) if dialect.text_descriptions => {
            options.iter_mut().filter_map(|option| option.description.as_mut()).for_each(to_text);
        }
        Kind::Score(levels) if dialect.text_descriptions || dialect.text_levels => levels.iter_mut().for_each(to_text),
        _ => {}
    }
    kind
}
