//! Files in a real temporary folder, which goes when the test ends. It does what `js-shim/node/` does under Node.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{FileExt, OpenOptionsExt, PermissionsExt};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use jev_decisions::host::{Database, EntryKind, Fault, File, FileInfo, Machine, OpenMode, Task, WeightsFile};
use tempfile::TempDir;

use super::START_UNIX_MS;
use super::encoder::FakeEncoder;
use super::sqlite::Sqlite;

/// Holds `home`, the user's home folder, and `project`, the current folder.
pub struct TempMachine {
    root: TempDir,
    pub encoder: FakeEncoder,
}

impl TempMachine {
    pub fn new() -> Self {
        // On macOS the temporary folder lies behind a link.
        let root = TempDir::new_in(std::env::temp_dir().canonicalize().unwrap()).unwrap();
        for folder in ["home", "project"] {
            fs::create_dir(root.path().join(folder)).unwrap();
        }
        Self { root, encoder: FakeEncoder::default() }
    }

    pub fn root(&self) -> &str {
        self.root.path().to_str().unwrap()
    }

    /// Where a path lies that starts from the current folder, or with `~/` from the home folder.
    pub fn path(&self, path: &str) -> PathBuf {
        match path.strip_prefix("~/") {
            Some(rest) => Path::new(&self.home_folder()).join(rest),
            None => Path::new(&self.current_folder()).join(path),
        }
    }

    /// The product's own relative paths start from the current folder too, but for them `~` is a name like any other.
    fn locate(&self, path: &str) -> PathBuf {
        Path::new(&self.current_folder()).join(path)
    }
}

/// The code that Node gives for the same failure.
pub(super) fn fault(error: io::Error) -> Fault {
    Fault::new(match error.kind() {
        ErrorKind::NotFound => "ENOENT",
        ErrorKind::NotADirectory => "ENOTDIR",
        ErrorKind::IsADirectory => "EISDIR",
        ErrorKind::AlreadyExists => "EEXIST",
        ErrorKind::PermissionDenied => "EACCES",
        _ => "",
    })
}

fn make_folder_for(file: &Path) -> Result<(), Fault> {
    fs::create_dir_all(file.parent().unwrap()).map_err(fault)
}

impl Machine for TempMachine {
    fn home_folder(&self) -> String {
        format!("{}/home", self.root())
    }

    fn current_folder(&self) -> String {
        format!("{}/project", self.root())
    }

    fn resolve_path(&self, base: &str, path: &str) -> String {
        let mut resolved = PathBuf::new();
        for component in self.locate(base).join(path).components() {
            if component == Component::ParentDir {
                resolved.pop();
            } else {
                resolved.push(component);
            }
        }
        resolved.display().to_string()
    }

    fn real_path(&self, path: &str) -> Result<String, Fault> {
        Ok(self.locate(path).canonicalize().map_err(fault)?.display().to_string())
    }

    fn file_info(&self, path: &str) -> Result<FileInfo, Fault> {
        let info = self.locate(path).metadata().map_err(fault)?;
        Ok(FileInfo { is_file: info.is_file(), bytes: info.len() as f64, mode: Some(info.permissions().mode()) })
    }

    fn is_link(&self, path: &str) -> bool {
        self.locate(path).is_symlink()
    }

    fn read_file(&self, path: &str, max_bytes: usize) -> Result<Vec<u8>, Fault> {
        let bytes = fs::read(self.locate(path)).map_err(fault)?;
        if bytes.len() > max_bytes { Err(Fault::new("EFBIG")) } else { Ok(bytes) }
    }

    fn write_private_file(&self, path: &str, text: &str) -> Result<(), Fault> {
        let (path, part) = (self.locate(path), self.locate(&format!("{path}.part")));
        make_folder_for(&path)?;
        let mut file = OpenOptions::new().write(true).create_new(true).mode(0o600).open(&part).map_err(fault)?;
        file.write_all(text.as_bytes()).and_then(|()| fs::rename(part, path)).map_err(fault)
    }

    fn rename_file(&self, from: &str, to: &str) -> Result<(), Fault> {
        fs::rename(self.locate(from), self.locate(to)).map_err(fault)
    }

    fn remove_file(&self, path: &str) -> Result<(), Fault> {
        fs::remove_file(self.locate(path)).map_err(fault)
    }

    /// Only plain `NAME=value` lines. Quoting is Node's business, and the process-level tests try it.
    fn parse_dotenv(&self, text: &str) -> Vec<(String, String)> {
        text.lines().filter_map(|line| line.split_once('=')).map(|(name, value)| (name.into(), value.into())).collect()
    }

    fn open_database(&self, path: &str) -> Result<Option<Rc<dyn Database>>, Fault> {
        make_folder_for(&self.locate(path))?;
        Ok(Some(Rc::new(Sqlite::open(&self.locate(path))?)))
    }

    /// The fake encoder needs no files. Real downloads are tested in tests/embedded.
    fn download(&self, _: &[WeightsFile], _: Box<dyn Fn(f64)>) -> Task<Result<(), Fault>> {
        Box::pin(std::future::ready(Ok(())))
    }

    fn encode(&self, folder: &str, texts: &[&str]) -> Task<Result<Vec<f32>, Fault>> {
        Box::pin(std::future::ready(self.encoder.encode(folder, texts)))
    }

    fn gunzip(&self, _: &[u8], _: usize) -> Task<Result<Vec<u8>, Fault>> {
        panic!("gzip is tested in tests/e2e")
    }

    fn read_sheet(&self, _: &[u8], _: Option<&str>, _: usize) -> Task<Result<Vec<u8>, Fault>> {
        panic!("workbooks are tested in tests/e2e")
    }

    fn write_workbook(&self, _: &str) -> Task<Result<Vec<u8>, Fault>> {
        panic!("workbooks are tested in tests/e2e")
    }

    fn infer(&self, _: &str, _: &str, _: &str) -> Task<Result<String, Fault>> {
        panic!("the embedded model is tested in tests/embedded")
    }

    fn open(&self, path: &str, mode: OpenMode) -> Result<Rc<dyn File>, Fault> {
        let path = self.locate(path);
        let file = match mode {
            OpenMode::Read => fs::File::open(path),
            OpenMode::Create => OpenOptions::new().write(true).create_new(true).open(path),
            OpenMode::Append if path.is_symlink() => return Err(Fault::new("ELOOP")),
            OpenMode::Append => OpenOptions::new().read(true).append(true).create(true).open(path),
        };
        Ok(Rc::new(OpenFile(file.map_err(fault)?)))
    }

    fn list_folder(&self, path: &str) -> Result<Vec<(String, EntryKind)>, Fault> {
        let describe = |entry: fs::DirEntry| {
            let kind = match entry.file_type()? {
                kind if kind.is_symlink() => EntryKind::Link,
                kind if kind.is_dir() => EntryKind::Folder,
                _ => EntryKind::File,
            };
            Ok((entry.file_name().display().to_string(), kind))
        };
        let entries = fs::read_dir(self.locate(path)).map_err(fault)?;
        entries.map(|entry| entry.and_then(describe).map_err(fault)).collect()
    }

    fn make_folder(&self, path: &str) -> Result<(), Fault> {
        fs::create_dir_all(self.locate(path)).map_err(fault)
    }

    fn remove_folder(&self, path: &str) -> Result<(), Fault> {
        fs::remove_dir(self.locate(path)).map_err(fault)
    }

    fn process_id(&self) -> u32 {
        4242
    }

    fn process_start(&self) -> f64 {
        START_UNIX_MS
    }

    fn is_running(&self, process_id: u32) -> bool {
        process_id == self.process_id()
    }
}

struct OpenFile(fs::File);

impl File for OpenFile {
    fn read_at(&self, offset: u64, into: &mut [u8]) -> Result<usize, Fault> {
        self.0.read_at(into, offset).map_err(fault)
    }

    fn append(&self, bytes: &[u8]) -> Result<(), Fault> {
        (&self.0).write_all(bytes).map_err(fault)
    }

    /// No test cuts the power, so none need wait for the disk.
    fn sync(&self) -> Result<(), Fault> {
        Ok(())
    }
}
