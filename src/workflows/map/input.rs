//! From what a caller named to questions and rows.

use std::rc::Rc;

use super::{GivenQuestions, Options, Reading};
use crate::client::Client;
use crate::client::event_loop::Yielder;
use crate::client::fs::{Paths, Walk};
use crate::host::File;
use crate::protocol::admission;
use crate::protocol::error::{Error, Result};
use crate::protocol::limits::TEXT_BYTES;
use crate::protocol::question::Question;
use crate::protocol::text::plain;
use crate::workflows::rows::{Format, Source};

/// The name and content of an input that is no file.
pub type Piped = (&'static str, Rc<dyn File>);

impl GivenQuestions {
    pub fn read(self, client: &Client) -> Result<Vec<Question>> {
        match self {
            Self::Inline(questions) => Ok(questions),
            Self::File(path) => admission::questions(&Paths::of(client)?.read_text(&path, TEXT_BYTES)?)
                .map_err(|error| error.within(&plain(&path))),
        }
    }
}

/// One file is read as rows. Several files, a folder or a pattern give a row for each file.
pub async fn open_source<'a>(
    client: &Client,
    paths: Option<&'a Paths<'a>>,
    input: &[String],
    piped: Option<Piped>,
    reading: &Reading,
    options: &Options,
) -> Result<Source<'a>> {
    let Reading { columns, id, format, no_header, sheet, list, encoding, .. } = reading;
    let unpack = |name, file| Source::unpacked(client.host.machine(), name, file, *format, sheet.as_deref());
    let mut source = match (piped, paths, input) {
        (Some((name, content)), ..) => unpack(name, content).await?,
        (None, Some(paths), [first, others @ ..]) => {
            let yielder = Yielder::new(client);
            let mut walk = Walk::new(paths, &yielder);
            let mut is_one_file = others.is_empty() && *format != Some(Format::Files);
            for given in input {
                is_one_file &= !walk.add(given).await?;
            }
            if is_one_file {
                let mut source = unpack(first, paths.open_input(first)?).await?;
                source.real_path = Some(paths.input(first)?);
                source
            } else {
                let (mut files, skipped) = walk.finish();
                // A pattern can match this run's own outputs when it is run again.
                for output in options.out.iter().chain(&options.review) {
                    let (real, name) = (paths.output(output)?, output.rsplit(['/', '\\']).next().unwrap_or(output));
                    files.retain(|file| !file.ends_with(name) || paths.input(file).ok().as_ref() != Some(&real));
                }
                Source::files(first, paths, files, skipped)
            }
        }
        _ => return Err(Error::invalid_input("There are no rows. Name a file, a folder or a pattern as the input.")),
    };
    (source.encoding, source.list) = (*encoding, list.clone());
    source.has_header = !no_header;
    source.expected = columns.iter().chain(id).cloned().collect();
    Ok(source)
}
