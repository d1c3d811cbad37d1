//! The files that a run writes.

use super::Options;
use super::corrections::Earlier;
use super::journal::{Journal, Written};
use super::layout::{Columns, Layout, Line};
use crate::client::event_loop::Yielder;
use crate::client::fs::files::cannot;
use crate::client::fs::{self, COMPANION_MARK, PIECE_BYTES, Paths, Replacement};
use crate::protocol::error::{Error, Result};
use crate::protocol::text::plain;
use crate::workflows::rows::is_binary_table;

pub(super) struct Target {
    pub given: String,
    pub real: String,
    pub is_review: bool,
    /// What was there when the run began.
    pub earlier: Option<Earlier>,
}

pub(super) struct Outputs<'a> {
    pub paths: &'a Paths<'a>,
    pub out: Target,
    pub review: Option<Target>,
}

impl Options {
    pub(super) fn layouts(&self) -> impl Iterator<Item = Layout> {
        self.out.iter().chain(&self.review).map(|path| Layout::of(path, None))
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
        let target = |given: &String, is_review| {
            let real = paths.destination(given, input.as_slice())?;
            let given = plain(given).into_owned();
            let is_packed = is_binary_table(&given) || fs::extension(&given) == "gz";
            if is_packed && Layout::of(&given, None) != Layout::Workbook {
                return Err(Error::invalid_input(format!(
                    "{given} cannot be written. Name a .csv, .tsv, .xlsx or .jsonl file."
                )));
            }
            Ok(Target { given, real, is_review, earlier: None })
        };
        let (out, review) = (target(out, false)?, options.review.as_ref().map(|to| target(to, true)).transpose()?);
        if review.as_ref().is_some_and(|review| review.real == out.real) {
            return Err(Error::invalid_input("The review file and the output are the same file. Name two."));
        }
        Ok(Some(Self { paths, out, review }))
    }

    /// Fails if somebody has saved to one of them since the run began.
    pub async fn check_unchanged(&self, yielder: &Yielder<'_>) -> Result<()> {
        for target in [&self.out].into_iter().chain(&self.review) {
            let found = target.earlier.as_ref().map(|earlier| &earlier.hash);
            if target.hash(self.paths, yielder).await?.is_some_and(|hash| Some(&hash) != found) {
                return Err(Error::invalid_input(format!(
                    "{} was saved during the run, and is left as it is. Run it again: the answers are kept.",
                    target.given
                )));
            }
        }
        Ok(())
    }
}

impl Target {
    /// `None` if there is nothing there that writing would destroy.
    pub async fn hash(&self, paths: &Paths<'_>, yielder: &Yielder<'_>) -> Result<Option<String>> {
        if !paths.holds_data(&self.real) {
            return Ok(None);
        }
        let file = paths.open_input(&self.real)?;
        let (mut hasher, mut piece) = (blake3::Hasher::new(), vec![0; PIECE_BYTES]);
        loop {
            match file.read_at(hasher.count(), &mut piece).map_err(|fault| cannot("read", &self.real, &fault))? {
                0 => return Ok(Some(hasher.finalize().to_hex().to_string())),
                count => hasher.update(&piece[..count]),
            };
            yielder.if_due().await;
        }
    }
}

/// Where lines go.
pub(super) struct Sink<'a> {
    pub columns: Columns<'a>,
    pub lines: u32,
    /// How many labels have been written, in a review file.
    pub labels: usize,
    buffer: String,
    hasher: blake3::Hasher,
    file: Option<(&'a Paths<'a>, &'a Target, Replacement<'a>)>,
    emit: &'a dyn Fn(&str),
}

impl<'a> Sink<'a> {
    pub fn to_caller(columns: Columns<'a>, emit: &'a dyn Fn(&str)) -> Self {
        Self { columns, lines: 0, labels: 0, buffer: String::new(), hasher: blake3::Hasher::new(), file: None, emit }
    }

    /// Without a byte-order mark, Excel reads a table in a legacy code page. So one is added unless all `is_ascii`.
    pub fn to_file(columns: Columns<'a>, paths: &'a Paths<'a>, target: &'a Target, is_ascii: bool) -> Result<Self> {
        let mut buffer = columns.header();
        if matches!(columns.layout, Layout::Table(_)) && !(is_ascii && buffer.is_ascii()) {
            buffer.insert(0, '\u{feff}');
        }
        let file = Some((paths, target, Replacement::begin(paths, &target.real)?));
        Ok(Self { buffer, file, ..Self::to_caller(columns, &|_| ()) })
    }

    pub fn write_row(&mut self, line: &Line<'_>) -> Result<()> {
        self.labels += line.labels.count();
        self.write(&self.columns.line(line))
    }

    pub fn write(&mut self, line: &str) -> Result<()> {
        self.lines += 1;
        self.buffer.push_str(line);
        // A workbook is made in one piece.
        if self.buffer.len() >= PIECE_BYTES && self.columns.layout != Layout::Workbook {
            self.flush()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        self.hasher.update(self.buffer.as_bytes());
        match &self.file {
            Some((.., file)) => file.write(&self.buffer)?,
            None => (self.emit)(&self.buffer),
        }
        self.buffer.clear();
        Ok(())
    }

    /// Writes what is left. A file does not yet take its place.
    pub async fn close(&mut self) -> Result<()> {
        match &self.file {
            Some((paths, target, file)) if self.columns.layout == Layout::Workbook => {
                let made = fs::workbook::write(paths.machine, &std::mem::take(&mut self.buffer)).await;
                let workbook = made.map_err(|error| error.within(&target.given))?;
                self.hasher.update(&workbook);
                file.write(workbook)
            }
            _ => self.flush(),
        }
    }

    /// Puts the file in its place. The earlier one is moved aside if it may hold something that this one lacks, such as
    /// a person's remarks, and a note that says so is returned.
    pub fn finish(self, journal: &mut Journal, job: &str, input: &str) -> Result<Option<String>> {
        let Some((_, Target { given, real, earlier, .. }, file)) = self.file else { return Ok(None) };
        let content = self.hasher.finalize().to_hex().to_string();
        journal.record_output(Written { content, job: job.to_owned(), input: input.to_owned() })?;
        let Some(earlier) = earlier.as_ref().filter(|earlier| earlier.is_edited || earlier.labels > self.labels) else {
            return file.finish().map(|()| None);
        };
        let aside = |path: &str| {
            let dot = path.rfind('.').filter(|_| !fs::extension(path).is_empty());
            let (stem, extension) = path.split_at(dot.unwrap_or(path.len()));
            format!("{stem}{COMPANION_MARK}edited-{}{extension}", &earlier.hash[..8])
        };
        file.finish_keeping(&aside(real))?;
        let left_out = match earlier.labels.saturating_sub(self.labels) {
            0 => String::new(),
            count => format!(
                " Labels in it for rows whose text may have changed, or for rows or questions that are not in this run: \
                 {count}."
            ),
        };
        Ok(Some(format!("{given} was written anew, and is kept as it was in {}.{left_out}", aside(given))))
    }
}
