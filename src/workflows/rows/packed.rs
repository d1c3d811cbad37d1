//! Files that are not text as they stand: gzip and workbooks.

use std::rc::Rc;

use super::{Format, Source};
use crate::client::fs::{self, MemoryFile, PIPED_BYTES, files, workbook};
use crate::host::{File, Machine};
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::MIB;
use crate::protocol::text::plain;

const GZIP_START: &[u8] = b"\x1f\x8b";
const ZIP_START: &[u8] = b"PK\x03\x04";

impl Source<'_> {
    /// Like `text`, for a file that may also be gzipped or a workbook. Its first bytes say so, since a pipe has no name.
    pub async fn unpacked(
        machine: Option<&dyn Machine>,
        name: &str,
        mut file: Rc<dyn File>,
        format: Option<Format>,
        sheet: Option<&str>,
    ) -> Result<Self> {
        let mut inner_name = name;
        if let Some(machine) = machine.filter(|_| starts_with(&*file, GZIP_START)) {
            let packed = files::read_whole(&*file, name, PIPED_BYTES)?;
            file = MemoryFile::holding(gunzip(machine, &packed).await.map_err(|error| error.within(&plain(name)))?);
            inner_name = if fs::extension(name) == "gz" { &name[..name.len() - ".gz".len()] } else { name };
        }
        let mut source = match machine.filter(|_| starts_with(&*file, ZIP_START)) {
            Some(machine) => {
                let bytes = files::read_whole(&*file, name, PIPED_BYTES)?;
                let read = workbook::read_sheet(machine, &bytes, sheet).await;
                let sheet = read.map_err(|error| error.within(&plain(name)))?;
                Self { sheet: Some(sheet.clone()), ..Self::text(name, sheet.csv, Some(Format::Csv))? }
            }
            None if sheet.is_some() => {
                return Err(Error::invalid_input(format!("{} is no workbook, so leave out --sheet.", plain(name))));
            }
            None => Self::text(inner_name, file, format)?,
        };
        source.name = plain(name).into_owned();
        Ok(source)
    }
}

/// A file that cannot be read is reported when its rows are.
fn starts_with(file: &dyn File, start: &[u8]) -> bool {
    let mut first = [0; 4];
    file.read_at(0, &mut first).is_ok() && first.starts_with(start)
}

async fn gunzip(machine: &dyn Machine, packed: &[u8]) -> Result<Vec<u8>> {
    machine.gunzip(packed, PIPED_BYTES).await.map_err(|fault| match &*fault.code {
        "ERR_BUFFER_TOO_LARGE" => Error::too_large(format!(
            "It unpacks to more than the limit of {} MiB. Unpack it first.",
            PIPED_BYTES / MIB
        )),
        _ => Error::invalid_input("It is a gzip file that is damaged or cut short."),
    })
}
