//! Turns texts into vectors with a local sentence encoder. Nothing is sent or spent, so this is no outbound request.

mod language;

use futures_util::stream::{self, Stream, StreamExt, TryStreamExt};

pub use self::language::{is_english, needed_for};
use crate::client::{Client, outbound};
use crate::host::Fault;
use crate::protocol::catalog::Encoder;
use crate::protocol::error::Result;
use crate::protocol::limits::EMBEDDED_WORKERS;

/// About 400 tokens, or two dozen short rows. Less is slower for each row, and more only delays other work.
const BATCH_BYTES: usize = 1_600;
/// Each text is read between two markers, which cost as much as this much text.
const MARKER_BYTES: usize = 8;
/// A longer text goes in pieces, so that no worker's time or memory grows with it. A piece fills several windows.
const PIECE_BYTES: usize = 4_096;
/// Each worker has its next batch waiting.
const BATCHES_IN_FLIGHT: usize = 2 * EMBEDDED_WORKERS;

/// Of length 1. The same text and encoder always give the same one, on any machine.
pub type Vector = Vec<f32>;

/// The cosine of two vectors, from -1 to 1. It is no probability.
pub fn similarity(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[derive(Clone, Copy)]
struct Piece<'a> {
    text: &'a str,
    is_last: bool,
}

/// Downloads the encoder if need be, and gives one vector for each text, in order. A text is read whole, however long.
///
/// Only a few batches are taken from `texts` ahead of the stream's reader. Dropping the stream cancels them, and it
/// ends after an error.
pub async fn encode<'a>(
    client: &'a Client,
    encoder: &'static Encoder,
    texts: impl IntoIterator<Item = &'a str>,
) -> Result<impl Stream<Item = Result<Vector>> + Unpin> {
    let (machine, folder) = (client.machine()?, outbound::pull(client, encoder.name).await?);
    let encode_batch = move |batch: Vec<Piece<'a>>| {
        let encoding = machine.encode(&folder, &batch.iter().map(|piece| piece.text).collect::<Vec<_>>());
        let folder = folder.clone();
        async move {
            let values = match encoding.await {
                Ok(values) if values.len() == batch.len() * encoder.width => values,
                outcome => return Err(outbound::model_stopped(&outcome.err().unwrap_or(Fault::new("")), &folder)),
            };
            let parts: Vec<_> = values.chunks(encoder.width).map(Vec::from).zip(batch).map(Ok).collect();
            Ok(stream::iter(parts))
        }
    };
    let batches = stream::iter(batches(texts.into_iter().flat_map(pieces)));
    let parts = batches.map(encode_batch).buffered(BATCHES_IN_FLIGHT).try_flatten();
    Ok(Box::pin(stream::try_unfold(parts, move |mut parts| async move {
        let mut sum = vec![0.0; encoder.width];
        while let Some((part, piece)) = parts.try_next().await? {
            sum.iter_mut().zip(part).for_each(|(sum, value)| *sum += value);
            if piece.is_last {
                let length = similarity(&sum, &sum).sqrt();
                return Ok(Some((sum.iter().map(|value| value / length).collect(), parts)));
            }
        }
        Ok(None)
    })))
}

/// Splits at white space where there is some, which leaves the tokens as they were.
fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut left = Some(text);
    std::iter::from_fn(move || {
        let text = left.take()?;
        if text.len() <= PIECE_BYTES {
            return Some(Piece { text, is_last: true });
        }
        let most = text.floor_char_boundary(PIECE_BYTES);
        let (text, rest) =
            text.split_at(text[..most].rfind(char::is_whitespace).filter(|&at| at > most / 2).unwrap_or(most));
        left = Some(rest);
        Some(Piece { text, is_last: false })
    })
}

fn batches<'a>(mut pieces: impl Iterator<Item = Piece<'a>>) -> impl Iterator<Item = Vec<Piece<'a>>> {
    std::iter::from_fn(move || {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(piece) = pieces.next()
        {
            bytes += piece.text.len() + MARKER_BYTES;
            batch.push(piece);
        }
        (!batch.is_empty()).then_some(batch)
    })
}
