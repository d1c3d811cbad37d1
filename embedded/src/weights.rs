//! Reads tensors from a safetensors file one at a time, so that the file is never held in memory.

use half::{f16, slice::HalfFloatSliceExt};
use safetensors::Dtype;
use safetensors::tensor::{Metadata, TensorInfo};
use wide::f32x8;

use crate::Refusal;
use crate::dense::Dense;
use crate::kernels::LayerNorm;
use crate::matrix::Matrix;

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
    pub(crate) fn open(file: Box<dyn WeightsFile>) -> Result<Self, Refusal> {
        let mut length = [0; 8];
        file.read_at(0, &mut length).map_err(Refusal::files)?;
        if u64::from_le_bytes(length) > MAX_HEADER_BYTES {
            return Err(Refusal::files("model.safetensors has no header"));
        }
        let mut header = vec![0; u64::from_le_bytes(length) as usize];
        file.read_at(length.len(), &mut header).map_err(Refusal::files)?;
        let data_start = length.len() + header.len();
        Ok(Self { file, header: serde_json::from_slice(&header).map_err(Refusal::files)?, data_start })
    }

    /// A tensor with its height and width. One of a single dimension is one row.
    fn find(&self, name: &str) -> Result<(&TensorInfo, usize, usize), Refusal> {
        let info = self.header.info(name).filter(|info| matches!(info.dtype, Dtype::F16 | Dtype::F32));
        match info.map(|info| (info, &info.shape[..])) {
            Some((info, &[width @ (1..)])) => Ok((info, 1, width)),
            Some((info, &[height, width @ (1..)])) => Ok((info, height, width)),
            _ => Err(Refusal::files(format!("model.safetensors has no matrix of floats named {name}"))),
        }
    }

    /// Fills `values` from the tensor's value at `first` on.
    fn read(&self, info: &TensorInfo, first: usize, values: &mut [f32]) -> Result<(), Refusal> {
        let offset = self.data_start + info.data_offsets.0 + first * (info.dtype.bitsize() / 8);
        if info.dtype == Dtype::F32 {
            return self.file.read_at(offset, bytemuck::cast_slice_mut(values)).map_err(Refusal::files);
        }
        let mut halves = vec![f16::ZERO; values.len()];
        self.file.read_at(offset, bytemuck::cast_slice_mut(&mut halves)).map_err(Refusal::files)?;
        halves.convert_to_f32_slice(values);
        Ok(())
    }

    pub(crate) fn matrix(&self, name: &str) -> Result<Matrix, Refusal> {
        let (info, height, width) = self.find(name)?;
        let mut values = vec![0.0; height * width];
        self.read(info, 0, &mut values)?;
        Ok(Matrix::new(&values, width))
    }

    fn vector(&self, name: &str) -> Result<Vec<f32x8>, Refusal> {
        Ok(self.matrix(name)?.row(0).to_vec())
    }

    pub(crate) fn dense(&self, name: &str) -> Result<Dense, Refusal> {
        Ok(Dense::new(&self.matrix(&format!("{name}.weight"))?, self.vector(&format!("{name}.bias"))?))
    }

    pub(crate) fn norm(&self, name: &str, epsilon: f32) -> Result<LayerNorm, Refusal> {
        let part = |part| self.vector(&format!("{name}.LayerNorm.{part}"));
        Ok(LayerNorm { gain: part("weight")?, bias: part("bias")?, epsilon })
    }

    /// Some rows of a table. The word embeddings are much of the file and a text needs few of them, so they stay in
    /// the system's file cache, which all workers share.
    pub(crate) fn rows(&self, name: &str, rows: &[u32]) -> Result<Matrix, Refusal> {
        let (info, height, width) = self.find(name)?;
        let mut result = Matrix::zeros(rows.len(), width);
        for (index, &row) in rows.iter().enumerate() {
            if row as usize >= height {
                return Err(Refusal::files(format!("the tensor {name} is too short")));
            }
            self.read(info, row as usize * width, &mut result.values_mut(index)[..width])?;
        }
        Ok(result)
    }
}
