//! The forms in which options, levels and the two sides of a noul arrive.

use std::ops::RangeInclusive;

use super::{first_repeat, unquoted};
use crate::protocol::answer::LEVEL_KEYS;
use crate::protocol::error::{Error, Result};
use crate::protocol::json::{Content, Loose};
use crate::protocol::limits::{LEVELS, OPTIONS};
use crate::protocol::message::{Message, message};
use crate::protocol::question::{ChoiceOption, Kind};
use crate::protocol::text::quoted;

/// The API takes no bare number or boolean, so those become text.
pub(super) fn as_content(content: Content) -> Content {
    if content.is_prose_or_structure() { content } else { Content::of(content.json()) }
}

fn described(content: Content) -> Option<Content> {
    (!content.is_blank()).then(|| as_content(content))
}

fn check_count(
    field: &str,
    count: usize,
    allowed: RangeInclusive<usize>,
    what: Message,
    if_too_many: Message,
) -> Result<()> {
    if allowed.contains(&count) {
        return Ok(());
    }
    let (least, most) = allowed.into_inner();
    let fix =
        if count > most { if_too_many } else { message!("criteria.tooFew", "List them under \"{field}\".", field) };
    let problem =
        message!("criteria.count", "It needs {least} to {most} {what}, and has {count}.", least, most, what, count);
    Err(Error::invalid_input(problem.followed_by(fix)))
}

pub(super) fn options(field: &str, criteria: Content) -> Result<Vec<ChoiceOption>> {
    let check = |count| {
        check_count(
            field,
            count,
            OPTIONS,
            message!("options", "options"),
            message!("options.tooMany", "Shortlist them, or choose in two steps."),
        )
    };
    let options: Vec<_> = match Loose::parse(unquoted(criteria)?.json())? {
        Loose::Null => Ok(Vec::new()),
        Loose::List(items) if items.len() > *OPTIONS.end() => check(items.len()).map(|()| Vec::new()),
        Loose::Object(pairs) => Ok(pairs
            .into_iter()
            .map(|(label, description)| ChoiceOption { label: label.into_owned(), description: described(description) })
            .collect()),
        Loose::List(items) => items.iter().enumerate().map(|(at, item)| listed_option(at, item)).collect(),
        Loose::Text(_) | Loose::Scalar => Err(Error::invalid_input(message!(
            "options.shape",
            "Its options must be a list of labels, or a map from label to description."
        ))),
    }?;
    check(options.len())?;
    if let Some(at) = options.iter().position(|option| option.label.trim().is_empty()) {
        return Err(Error::invalid_input(message!(
            "option.unnamed",
            "Option {number} has an empty label. Name it.",
            number = at + 1
        )));
    }
    match first_repeat(options.iter().map(|option| option.label.as_str())) {
        Some(label) => Err(Error::invalid_input(message!(
            "option.repeated",
            "Two options have the label {label}. Rename one.",
            label = quoted(label)
        ))),
        None => Ok(options),
    }
}

/// A bare label, or `{label, description}`.
fn listed_option(position: usize, item: &Content) -> Result<ChoiceOption> {
    let unclear = || {
        Error::invalid_input(message!(
            "option.shape",
            "Option {number} must be a label, or an object with \"label\" and \"description\".",
            number = position + 1
        ))
    };
    let (mut label, mut description) = (None, None);
    match Loose::<Content>::parse(item.json())? {
        Loose::Text(_) | Loose::Scalar => label = Some(item.clone()),
        Loose::Object(fields) => {
            for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
                let slot = match name.to_ascii_lowercase().as_str() {
                    "label" | "name" | "id" | "value" => &mut label,
                    "description" => &mut description,
                    _ => return Err(unclear()),
                };
                if slot.replace(value).is_some() {
                    return Err(unclear());
                }
            }
        }
        Loose::Null | Loose::List(_) => {}
    }
    let label = label.filter(|label| !label.json().starts_with(['{', '['])).ok_or_else(unclear)?;
    Ok(ChoiceOption { label: label.to_text().into_owned(), description: description.and_then(described) })
}

pub(super) fn levels(field: &str, criteria: Content, allows_blank: bool) -> Result<Vec<Content>> {
    let levels = match Loose::parse(unquoted(criteria)?.json())? {
        Loose::Null => Vec::new(),
        Loose::List(levels) => levels,
        // A map is taken only with the keys "0", "1" and so on, in order: then the score will use the same numbers.
        Loose::Object(pairs) if pairs.iter().map(|(key, _)| &**key).eq(LEVEL_KEYS.into_iter().take(pairs.len())) => {
            pairs.into_iter().map(|(_, level)| level).collect()
        }
        _ => return Err(Error::invalid_input(message!("levels.shape", "Its levels must be a list, lowest first."))),
    };
    check_count(
        field,
        levels.len(),
        LEVELS,
        message!("levels", "levels"),
        message!("levels.tooMany", "Merge neighbouring levels."),
    )?;
    let admit = |(at, level): (usize, Content)| match described(level) {
        Some(level) => Ok(level),
        None if allows_blank => Ok(Content::of("")),
        None => Err(Error::invalid_input(message!(
            "level.blank",
            "Level {at} (counting from 0) has no text. Describe it.",
            at
        ))),
    };
    levels.into_iter().enumerate().map(admit).collect()
}

/// A noul, with its descriptions of yes and no. `field` is the name under which `criteria` came.
pub(super) fn sides(field: &str, criteria: Content, yes: Option<Content>, no: Option<Content>) -> Result<Kind> {
    let unclear = || {
        Error::invalid_input(message!(
            "noul.sides",
            "A noul is a yes or a no, so \"{field}\" may describe only \"true\" and \"false\", once each. \
             To pick among options, use the type \"choice\".",
            field
        ))
    };
    let mut sides = [yes.map(as_content), no.map(as_content)];
    let mut describe = |side: &str, description: Option<Content>| {
        let slot = match side.to_ascii_lowercase().as_str() {
            "true" | "yes" => &mut sides[0],
            "false" | "no" => &mut sides[1],
            _ => return Err(unclear()),
        };
        if description.and_then(|description| slot.replace(description)).is_some() { Err(unclear()) } else { Ok(()) }
    };
    match Loose::parse(unquoted(criteria)?.json())? {
        Loose::Null => Ok(()),
        Loose::Text(text) if field == "criteria" => describe("true", Some(Content::of(&text))),
        Loose::Object(pairs) => pairs.into_iter().try_for_each(|(side, text)| describe(&side, described(text))),
        Loose::List(items) => items.iter().enumerate().try_for_each(|(at, item)| {
            let option = listed_option(at, item)?;
            describe(&option.label, option.description)
        }),
        Loose::Text(_) | Loose::Scalar => Err(unclear()),
    }?;
    let [yes, no] = sides;
    Ok(Kind::Noul { yes, no })
}
