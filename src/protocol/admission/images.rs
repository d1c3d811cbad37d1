//! The two ways to give images: `images`, which join the state, and the API's own `assets`, which the caller places.

use indexmap::IndexMap;
use memchr::memmem;
use serde::Deserialize;

use super::LoadImage;
use crate::protocol::error::{Error, Result};
use crate::protocol::image::{Asset, too_heavy};
use crate::protocol::json::{self, Content, Loose, Pairs};
use crate::protocol::limits::{BODY_BYTES, IMAGES};
use crate::protocol::message::{image_at, message};
use crate::protocol::question::{AsMap, Kind, Request, by_id};
use crate::protocol::text::quoted;

pub(super) fn listed(images: Option<Content>, load: LoadImage<'_>) -> Result<Vec<Asset>> {
    let Some(images) = images.filter(|images| !images.is_blank()) else { return Ok(Vec::new()) };
    let entries = match images.as_text() {
        Some(only) => vec![only.into_owned()],
        None => serde_json::from_str(images.json())
            .map_err(|_| Error::invalid_input(message!("images.shape", "\"images\" must be a list of images.")))?,
    };
    check_count(entries.len())?;
    let mut bytes = 0;
    let load = |(at, entry): (usize, &String)| {
        let image = load(entry).map_err(|error| error.at(image_at(at)))?;
        // An entry can be a path, so the size of the list says nothing of how much it loads.
        bytes += image.base64.len();
        if bytes > BODY_BYTES { Err(too_heavy()) } else { Ok(image) }
    };
    entries.iter().enumerate().map(load).collect()
}

fn check_count(count: usize) -> Result<()> {
    if count <= IMAGES {
        return Ok(());
    }
    Err(Error::too_large(message!(
        "images.tooMany",
        "A request takes {most} images at most, and this has {count}. Split it.",
        most = IMAGES,
        count
    )))
}

pub(super) fn attach(request: &mut Request, images: Vec<Asset>, assets: Option<Content>) -> Result<()> {
    check_count(images.len())?;
    if let Some(assets) = assets.filter(|assets| !assets.is_blank()) {
        request.assets = placed(request, &assets)?;
    }
    if !images.is_empty() {
        request.state = with_images(&request.state, &images)?;
    }
    for image in images {
        if !request.assets.contains(&image) {
            request.assets.push(image);
        }
    }
    match request.questions.iter().find(|question| question.kind == Kind::Box) {
        Some(question) if request.assets.is_empty() => Err(Error::invalid_input(message!(
            "box.noImage",
            "Question {id} asks for a box, which needs an image. Add one.",
            id = quoted(&question.id)
        ))),
        _ => Ok(()),
    }
}

/// The official SDK writes an image as `<image:`, 32 hexadecimal digits and `>`. In a plain template literal, or after
/// `JSON.stringify`, that is all that is left of it, and the model would answer without having seen it.
pub(super) fn refuse_unattached(json: &str, assets: &[Asset]) -> Result<()> {
    const OPENING: &str = "<image:";
    const DIGITS: usize = 32;
    let reference_at = |at: usize| {
        let reference = json.get(at..=at + OPENING.len() + DIGITS)?;
        let digits = reference[OPENING.len()..].strip_suffix('>')?;
        digits.bytes().all(|byte| byte.is_ascii_hexdigit()).then_some(reference)
    };
    let mut references = memmem::find_iter(json.as_bytes(), OPENING).filter_map(reference_at);
    if references.all(|reference| assets.iter().any(|asset| asset.placeholder == reference)) {
        return Ok(());
    }
    Err(Error::invalid_input(message!(
        "image.unattached",
        "The request refers to an image that is not attached. Tag the template literal with the SDK's withAssets, \
         or pass the image in \"images\"."
    )))
}

fn placed(request: &Request, assets: &Content) -> Result<Vec<Asset>> {
    #[derive(Deserialize)]
    struct WireAsset {
        data_base64: String,
    }
    let assets: IndexMap<String, WireAsset> = serde_json::from_str(assets.json()).map_err(|_| {
        Error::invalid_input(message!(
            "assets.shape",
            "\"assets\" must map each placeholder to {\"type\": \"image\", \"data_base64\": ...}."
        ))
    })?;
    check_count(assets.len())?;
    let text = json::to_string(&(&request.state, by_id(&request.questions)));
    let place = |(placeholder, asset): (String, WireAsset)| {
        let name = message!("place.asset", "Asset {name}", name = quoted(&placeholder));
        if placeholder.is_empty() || !text.contains(&json::escaped(&placeholder)) {
            return Err(Error::invalid_input(message!(
                "asset.unused",
                "{name} is not used. Put its name in the state, or remove it.",
                name
            )));
        }
        Ok(Asset { placeholder, ..Asset::from_base64(&asset.data_base64).map_err(|error| error.at(name))? })
    };
    assets.into_iter().map(place).collect()
}

/// Adds the placeholders at the end of the state, so that a question that names a part of it still finds that part.
fn with_images(state: &Content, images: &[Asset]) -> Result<Content> {
    let placeholders: Vec<_> = images.iter().map(|image| image.placeholder.as_str()).collect();
    Ok(match Loose::<Content>::parse(state.json())? {
        Loose::List(mut items) => {
            items.extend(placeholders.iter().map(Content::of));
            Content::of(&items)
        }
        Loose::Object(mut pairs) => {
            pairs.push((unused_key(&pairs).into(), Content::of(&placeholders)));
            Content::of(&AsMap(pairs.iter().map(|(key, value)| (key, value))))
        }
        _ => Content::of(format!("{}\n{}", state.to_text(), placeholders.join("\n")).trim_start_matches('\n')),
    })
}

fn unused_key(pairs: &Pairs<'_, Content>) -> String {
    let mut key = "images".to_owned();
    while pairs.iter().any(|(taken, _)| *taken == key) {
        key.push('_');
    }
    key
}
