//! Images, checked against what every service needs. The catalog has each one's own limits.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use imagesize::ImageType;

use crate::protocol::error::{Error, Result};
use crate::protocol::limits::{BODY_BYTES, IMAGE_BYTES, MIB};
use crate::protocol::message::message;

#[derive(Clone, Debug, PartialEq)]
pub struct Asset {
    /// The text that stands for the image in the state, instructions or criteria.
    pub placeholder: String,
    /// "png" or "jpeg", going by the bytes.
    pub format: &'static str,
    pub base64: String,
    /// The width and the height, in pixels.
    pub sides: [usize; 2],
}

impl Asset {
    /// The placeholder comes from a hash, so it cannot occur in the text by chance and a repeated request is identical.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > IMAGE_BYTES {
            return Err(Error::too_large(message!(
                "image.tooLarge",
                "An image may take {most} MiB at most. Shrink it.",
                most = IMAGE_BYTES / MIB
            )));
        }
        let format = match imagesize::image_type(bytes) {
            Ok(ImageType::Png) => "png",
            Ok(ImageType::Jpeg) => "jpeg",
            _ => {
                return Err(Error::invalid_input(message!(
                    "image.format",
                    "This is not a PNG or JPEG image. Convert it to one of those."
                )));
            }
        };
        let size = imagesize::blob_size(bytes)
            .map_err(|_| Error::invalid_input(message!("image.damaged", "The image is damaged or cut short.")))?;
        let placeholder = format!("<image:{}>", &blake3::hash(bytes).to_hex()[..12]);
        Ok(Self { placeholder, format, base64: STANDARD.encode(bytes), sides: [size.width, size.height] })
    }

    /// The size of its file.
    pub fn bytes(&self) -> usize {
        self.base64.trim_end_matches('=').len() * 3 / 4
    }

    /// Takes bare base64 or a `data:` URL.
    pub fn from_base64(text: &str) -> Result<Self> {
        let encoded = text.split_once(";base64,").map_or(text, |(_, encoded)| encoded);
        let bytes = STANDARD.decode(encoded.trim()).map_err(|_| {
            Error::invalid_input(message!(
                "image.notBase64",
                "This is not base64. Pass the image's bytes, not a path or a web address."
            ))
        })?;
        Self::from_bytes(&bytes)
    }
}

pub fn too_heavy() -> Error {
    let limit = BODY_BYTES / MIB;
    Error::too_large(message!(
        "images.tooHeavy",
        "With its images the request is over {limit} MiB. Send fewer or smaller ones.",
        limit
    ))
}
