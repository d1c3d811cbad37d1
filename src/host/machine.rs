//! The parts of a host that a browser lacks.

mod paths;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{EntryKind, Fault, File, OpenMode, Task};

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FileInfo {
    pub is_file: bool,
    pub bytes: f64,
    /// Unix permission bits. Absent on Windows, where they mean nothing.
    #[serde(default)]
    #[tsify(optional)]
    pub mode: Option<u32>,
}

/// One file of an embedded model, and where it belongs.
#[derive(Debug, Serialize)]
pub struct WeightsFile {
    pub url: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proxy: Option<String>,
    pub path: String,
    pub bytes: f64,
    pub sha256: &'static str,
}

/// Files are read and written synchronously, so keep each call small inside a host.
pub trait Machine {
    fn home_folder(&self) -> String;
    fn current_folder(&self) -> String;
    /// `path` made absolute, starting from `base`.
    fn resolve_path(&self, base: &str, path: &str) -> String;
    /// The absolute path with every symbolic link resolved.
    fn real_path(&self, path: &str) -> Result<String, Fault>;
    fn file_info(&self, path: &str) -> Result<FileInfo, Fault>;
    /// Whether the last name in the path is a symbolic link or a junction, even one that leads nowhere.
    fn is_link(&self, path: &str) -> bool;
    /// Fails with "EFBIG" if the file has more than `max_bytes`.
    fn read_file(&self, path: &str, max_bytes: usize) -> Result<Vec<u8>, Fault>;
    /// Replaces the file in one step with one that only its owner can read, and makes its folder if need be.
    fn write_private_file(&self, path: &str, text: &str) -> Result<(), Fault>;
    fn rename_file(&self, from: &str, to: &str) -> Result<(), Fault>;
    fn remove_file(&self, path: &str) -> Result<(), Fault>;
    fn open(&self, path: &str, mode: OpenMode) -> Result<Rc<dyn File>, Fault>;
    fn list_folder(&self, path: &str) -> Result<Vec<(String, EntryKind)>, Fault>;
    /// Makes the folder and those above it, unless they exist.
    fn make_folder(&self, path: &str) -> Result<(), Fault>;
    /// Fails unless it is empty.
    fn remove_folder(&self, path: &str) -> Result<(), Fault>;
    fn process_id(&self) -> u32;
    /// When this process began, in milliseconds since 1970. Every thread and every call gets the same number.
    fn process_start(&self) -> f64;
    fn is_running(&self, process_id: u32) -> bool;
    /// The variables that the text of a `.env` file sets, read as Node reads them.
    fn parse_dotenv(&self, text: &str) -> Vec<(String, String)>;
    /// Makes the file and its folder if need be. Gives `None` if the runtime has no SQLite.
    fn open_database(&self, path: &str) -> Result<Option<Rc<dyn Database>>, Fault>;
    /// Fetches whichever files are missing or damaged. The download goes on if the task is dropped.
    fn download(&self, files: &[WeightsFile], on_progress: Box<dyn Fn(f64)>) -> Task<Result<(), Fault>>;
    /// Answers a wire request with the embedded model in `folder`. Gives the wire response or `{"error": ...}`.
    fn infer(&self, model: &str, folder: &str, body: &str) -> Task<Result<String, Fault>>;
    /// The texts' vectors from the sentence encoder in `folder`, end to end. A vector's length stands for how much text
    /// it covers, so those of a text's pieces can be added. One worker does it all, so keep a batch small.
    fn encode(&self, folder: &str, texts: &[&str]) -> Task<Result<Vec<f32>, Fault>>;
    /// Fails with "ERR_BUFFER_TOO_LARGE" as soon as it has more than `max_bytes`.
    fn gunzip(&self, packed: &[u8], max_bytes: usize) -> Task<Result<Vec<u8>, Fault>>;
    /// Fails with "EFBIG" for a zip bomb or a sheet of more than `max_bytes`, and with "EFTYPE" for what is no sound
    /// workbook. `client/fs/workbook.rs` describes what this gives and what `write_workbook` takes.
    fn read_sheet(&self, workbook: &[u8], sheet: Option<&str>, max_bytes: usize) -> Task<Result<Vec<u8>, Fault>>;
    fn write_workbook(&self, lines: &str) -> Task<Result<Vec<u8>, Fault>>;
}

pub trait Database {
    /// Runs one statement. `parameters` is a JSON array, and the result is a JSON array of rows, each an array.
    fn query(&self, sql: &'static str, parameters: &str) -> Result<String, Fault>;
    fn close(&self);
}

/// How a program ended.
pub struct Exit {
    pub code: i32,
    pub output: Vec<u8>,
    /// Its standard error.
    pub complaint: String,
}

/// The real paths from which this command runs.
#[derive(Deserialize)]
pub struct OwnFiles {
    pub node: String,
    /// The package's `dist`.
    pub folder: String,
}

pub trait Terminal {
    /// Writes data to standard output.
    fn print(&self, text: &str);
    /// Writes anything else to standard error.
    fn note(&self, text: &str);
    /// The width of standard output, or `None` if it is not a terminal.
    fn output_columns(&self) -> Option<usize>;
    /// The same for standard error.
    fn note_columns(&self) -> Option<usize>;
    fn input_is_terminal(&self) -> bool;
    /// The next piece of standard input, which is empty at its end.
    fn read_input(&self) -> Task<Result<Vec<u8>, Fault>>;
    /// A line typed without being shown.
    fn read_hidden_line(&self) -> Task<Result<String, Fault>>;
    /// Runs a program with no shell, in a folder that is not the project's. Fails with "EFBIG" if it prints more than
    /// `max_bytes`, and with no code inside a host, where we start no process.
    fn run(&self, program: &str, arguments: &[&str], input: &str, max_bytes: usize) -> Task<Result<Exit, Fault>>;
    /// `None` inside a host.
    fn own_files(&self) -> Option<OwnFiles>;
    /// From now on the first Ctrl-C or SIGTERM leaves the process running, and a second ends it. An extra call is harmless.
    fn catch_first_signal(&self);
    fn has_caught_signal(&self) -> bool;
    /// Ends once a signal has been caught.
    fn signal_caught(&self) -> Task<()>;
}
