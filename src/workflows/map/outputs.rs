//! The files that a run writes. It replaces only what it wrote itself and nobody has changed since.

use super::Options;
use super::journal::{Journal, Written};
use super::layout::Layout;
use crate::client::event_loop::Yielder;
use crate::client::fs::files::cannot;
use crate::client::fs::{PIECE_BYTES, Paths, Replacement};
use crate::protocol::error::{Error, Result};
use crate::protocol::text::plain;
use crate::workflows::rows::is_binary_table;

pub(super) struct Target {
    pub given: String,
    pub real: String,
}

pub(super) struct Outputs<'a> {
    pub paths: &'a Paths<'a>,
    pub out: Target,
    pub review: Option<Target>,
}

impl Options {
    pub(super) fn wants_table(&self) -> bool {
        self.out.iter().chain(&self.review).any(|path| Layout::of(path) != Layout::JsonLines)
    }
}

impl<'a> Outputs<'a> {
    /// `None` if the results go to the caller. `input` is the real path of the input, if it is one file.
    pub fn new(paths: &'a Result<Paths<'a>>, options: &Options, input: Option<&str>) -> Result<Option<Self>> {
        let Some(out) = &options.out else {
            return match options.review {
                Some(_) => Err(Error::invalid_input("A review file needs an output file too. Name one with \"out\".")),
                None => Ok(None),
            };
        };
        let paths = paths.as_ref().map_err(Error::clone)?;
        let target = |given: &String| {
            let real = paths.destination(given, input.as_slice())?;
            let given = plain(given).into_owned();
            if is_binary_table(&given) {
                return Err(Error::invalid_input(format!(
                    "{given} cannot be written. Name a .csv, .tsv or .jsonl file."
                )));
            }
            Ok(Target { given, real })
        };
        let (out, review) = (target(out)?, options.review.as_ref().map(target).transpose()?);
        if review.as_ref().is_some_and(|review| review.real == out.real) {
            return Err(Error::invalid_input("The review file and the output are the same file. Name two."));
        }
        Ok(Some(Self { paths, out, review }))
    }

    /// Fails unless each output is new, or is just what an earlier run of the same job wrote.
    pub async fn check(&self, journal: &Journal, job: &str, yielder: &Yielder<'_>) -> Result<()> {
        for Target { given, real } in [&self.out].into_iter().chain(&self.review) {
            if !self.paths.holds_data(real) {
                continue;
            }
            let content = self.hash_of(real, yielder).await?;
            let own = || journal.written.iter().filter(|written| written.content == content);
            let problem = match own().next() {
                None => "already exists, and it is not from an earlier run with this output, or has been edited since",
                Some(_) if own().any(|written| written.job == job) => continue,
                Some(_) => "holds answers to other questions, or from another model or address",
            };
            return Err(Error::invalid_input(format!("{given} {problem}. Remove it, or name another file.")));
        }
        Ok(())
    }

    async fn hash_of(&self, real: &str, yielder: &Yielder<'_>) -> Result<String> {
        let file = self.paths.open_input(real)?;
        let (mut hasher, mut piece) = (blake3::Hasher::new(), vec![0; PIECE_BYTES]);
        loop {
            match file.read_at(hasher.count(), &mut piece).map_err(|fault| cannot("read", real, &fault))? {
                0 => return Ok(hasher.finalize().to_hex().to_string()),
                count => hasher.update(&piece[..count]),
            };
            yielder.if_due().await;
        }
    }
}

/// Where lines go.
pub(super) struct Sink<'a> {
    pub layout: Layout,
    pub lines: u32,
    buffer: String,
    hasher: blake3::Hasher,
    file: Option<Replacement<'a>>,
    emit: &'a dyn Fn(&str),
}

impl<'a> Sink<'a> {
    pub fn to_caller(emit: &'a dyn Fn(&str)) -> Self {
        let (buffer, hasher) = (String::new(), blake3::Hasher::new());
        Self { layout: Layout::JsonLines, lines: 0, buffer, hasher, file: None, emit }
    }

    pub fn to_file(paths: &Paths<'a>, target: &Target) -> Result<Self> {
        let file = Some(Replacement::begin(paths, &target.real)?);
        Ok(Self { layout: Layout::of(&target.given), file, ..Self::to_caller(&|_| ()) })
    }

    pub fn start_with(&mut self, header: &str) {
        self.buffer.push_str(header);
    }

    pub fn write(&mut self, line: &str) -> Result<()> {
        self.lines += 1;
        self.buffer.push_str(line);
        if self.buffer.len() < PIECE_BYTES { Ok(()) } else { self.flush() }
    }

    fn flush(&mut self) -> Result<()> {
        self.hasher.update(self.buffer.as_bytes());
        match &self.file {
            Some(file) => file.write(&self.buffer)?,
            None => (self.emit)(&self.buffer),
        }
        self.buffer.clear();
        Ok(())
    }

    /// Gives the number of lines.
    pub fn finish(mut self, journal: &mut Journal, job: &str, input: &str) -> Result<u32> {
        self.flush()?;
        if let Some(file) = self.file {
            let content = self.hasher.finalize().to_hex().to_string();
            journal.record_output(Written { content, job: job.to_owned(), input: input.to_owned() })?;
            file.finish()?;
        }
        Ok(self.lines)
    }
}
