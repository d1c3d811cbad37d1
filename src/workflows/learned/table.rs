//! Numbers that are stored in a byte each.

use std::fmt;
use std::ops::Deref;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

/// Its numbers are rounded when it is made, so a model that was saved is exactly the one that was measured.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Table {
    /// Each value is this times a signed byte.
    step: f32,
    values: Vec<f32>,
    digest: blake3::Hash,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    step: f32,
    /// In base64.
    bytes: String,
}

impl Table {
    pub fn rounded(values: &[f32]) -> Self {
        let largest = values.iter().map(|value| value.abs()).fold(f32::EPSILON, f32::max);
        let step = largest / f32::from(i8::MAX);
        Self::from_bytes(step, &bytes_of(values, step))
    }

    fn from_bytes(step: f32, bytes: &[u8]) -> Self {
        let digest = blake3::Hasher::new().update(&step.to_le_bytes()).update(bytes).finalize();
        Self { step, values: bytes.iter().map(|byte| f32::from(byte.cast_signed()) * step).collect(), digest }
    }

    pub(super) fn digest(&self) -> &[u8] {
        self.digest.as_bytes()
    }
}

fn bytes_of(values: &[f32], step: f32) -> Vec<u8> {
    values.iter().map(|value| ((value / step).round_ties_even() as i8).cast_unsigned()).collect()
}

impl Deref for Table {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.values
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(to, "{} values, {:?}", self.len(), self.digest)
    }
}

impl From<Table> for Stored {
    fn from(Table { step, values, .. }: Table) -> Self {
        Self { step, bytes: STANDARD.encode(bytes_of(&values, step)) }
    }
}

impl TryFrom<Stored> for Table {
    type Error = base64::DecodeError;

    fn try_from(Stored { step, bytes }: Stored) -> Result<Self, Self::Error> {
        Ok(Self::from_bytes(step, &STANDARD.decode(bytes)?))
    }
}
