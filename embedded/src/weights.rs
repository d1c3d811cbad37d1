//! Reads tensors from a safetensors file one at a time, so that the file is never held in memory.

use candle_core::{Device, Error, Result, Tensor, bail};
use half::{f16, slice::HalfFloatSliceExt};
use safetensors::{Dtype, tensor::Metadata};

use crate::dense::Dense;

/// The models' headers take 23 KB. This bounds what a damaged file can make us allocate.
const MAX_HEADER_BYTES: u64 = 1 << 20;

/// Random access to `model.safetensors`.
pub trait WeightsFile {
    /// Fills all of `into`, or fails.
    fn read_at(&self, offset: usize, into: &mut [u8]) -> std::io::Result<()>;
}

pub(crate) struct Weights {
    file: Box<dyn WeightsFile>,
    header: Metadata,
    data_start: usize,
}

impl Weights {
    pub(crate) fn open(file: Box<dyn WeightsFile>) -> Result<Self> {
        let mut length = [0; 8];
        file.read_at(0, &mut length)?;
        if u64::from_le_bytes(length) > MAX_HEADER_BYTES {
            bail!("model.safetensors has no header");
        }
        let mut header = vec![0; u64::from_le_bytes(length) as usize];
        file.read_at(length.len(), &mut header)?;
        let data_start = length.len() + header.len();
        Ok(Self { file, header: serde_json::from_slice(&header).map_err(Error::wrap)?, data_start })
    }

    /// `count` values from the `first` on, or all of them.
    fn values(&self, name: &str, part: Option<(usize, usize)>) -> Result<Vec<f32>> {
        let Some(info) = self.header.info(name).filter(|info| info.dtype == Dtype::F16) else {
            bail!("model.safetensors has no half-precision tensor {name}");
        };
        let total = info.shape.iter().product();
        let (first, count) = part.unwrap_or((0, total));
        if first + count > total {
            bail!("the tensor {name} is too short");
        }
        let mut halves = vec![f16::ZERO; count];
        let offset = self.data_start + info.data_offsets.0 + first * size_of::<f16>();
        self.file.read_at(offset, bytemuck::cast_slice_mut(&mut halves))?;
        Ok(halves.to_f32_vec())
    }

    pub(crate) fn vector(&self, name: &str) -> Result<Tensor> {
        Tensor::new(self.values(name, None)?, &Device::Cpu)
    }

    pub(crate) fn dense(&self, name: &str) -> Result<Dense> {
        Dense::new(&self.values(&format!("{name}.weight"), None)?, &self.values(&format!("{name}.bias"), None)?)
    }

    /// Some rows of a table. The word embeddings are most of the file and a pair needs few of them, so they stay in
    /// the system's file cache, which all workers share.
    pub(crate) fn rows(&self, name: &str, rows: &[u32], width: usize) -> Result<Tensor> {
        let mut values = Vec::with_capacity(rows.len() * width);
        for &row in rows {
            values.extend(self.values(name, Some((row as usize * width, width)))?);
        }
        Tensor::from_vec(values, (rows.len(), width), &Device::Cpu)
    }
}
