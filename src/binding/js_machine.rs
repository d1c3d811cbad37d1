//! `Machine`, `File`, `Database` and `Terminal`, on top of the objects that `js-shim/node` provides.

use std::rc::Rc;

use futures_util::FutureExt;
use js_sys::Float32Array;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::js_object::{JsObject, fault_of};
use super::scheduler::effect;
use crate::host::{
    Database, EntryKind, Exit, Fault, File, FileInfo, Machine, OpenMode, OwnFiles, Task, Terminal, WeightsFile,
};
use crate::protocol::json;

impl Machine for JsObject {
    fn home_folder(&self) -> String {
        self.call("homeFolder", ()).unwrap_or_default()
    }

    fn current_folder(&self) -> String {
        self.call("currentFolder", ()).unwrap_or_default()
    }

    fn resolve_path(&self, base: &str, path: &str) -> String {
        self.call("resolvePath", [base, path]).unwrap_or_else(|_| path.to_owned())
    }

    fn real_path(&self, path: &str) -> Result<String, Fault> {
        self.call("realPath", [path])
    }

    fn file_info(&self, path: &str) -> Result<FileInfo, Fault> {
        self.call::<Option<_>>("fileInfo", [path])?.ok_or_else(|| Fault::new("ENOENT"))
    }

    fn is_link(&self, path: &str) -> bool {
        // If the path cannot be examined, opening it will fail too, and that failure is reported.
        self.call("isLink", [path]).unwrap_or(false)
    }

    fn read_file(&self, path: &str, max_bytes: usize) -> Result<Vec<u8>, Fault> {
        self.invoke("readFile", (path, max_bytes)).map(Self::bytes)
    }

    fn write_private_file(&self, path: &str, text: &str) -> Result<(), Fault> {
        self.call("writePrivateFile", [path, text])
    }

    fn rename_file(&self, from: &str, to: &str) -> Result<(), Fault> {
        self.call("renameFile", [from, to])
    }

    fn remove_file(&self, path: &str) -> Result<(), Fault> {
        self.call("removeFile", [path])
    }

    fn open(&self, path: &str, mode: OpenMode) -> Result<Rc<dyn File>, Fault> {
        Ok(Rc::new(OpenFile { file: self.member("disk").invoke("open", (path, mode))? }))
    }

    fn list_folder(&self, path: &str) -> Result<Vec<(String, EntryKind)>, Fault> {
        self.member("disk").call("listFolder", [path])
    }

    fn make_folder(&self, path: &str) -> Result<(), Fault> {
        self.member("disk").call("makeFolder", [path])
    }

    fn remove_folder(&self, path: &str) -> Result<(), Fault> {
        self.member("disk").call("removeFolder", [path])
    }

    fn process_id(&self) -> u32 {
        self.member("disk").call("processId", ()).unwrap_throw()
    }

    fn process_start(&self) -> f64 {
        self.member("disk").call("processStart", ()).unwrap_throw()
    }

    fn is_running(&self, process_id: u32) -> bool {
        self.member("disk").call("isRunning", [process_id]).unwrap_throw()
    }

    fn parse_dotenv(&self, text: &str) -> Vec<(String, String)> {
        self.call("parseDotenv", [text]).unwrap_or_default()
    }

    fn open_database(&self, path: &str) -> Result<Option<Rc<dyn Database>>, Fault> {
        Ok(self.invoke("openDatabase", [path])?.if_defined().map(|database| Rc::new(database) as _))
    }

    fn download(&self, files: &[WeightsFile], on_progress: Box<dyn Fn(f64)>) -> Task<Result<(), Fault>> {
        let download = self.invoke("download", [files]);
        Box::pin(async move {
            let download = download?;
            while let Some(received) = effect(download.invoke("next", ()), Self::read).await? {
                on_progress(received);
            }
            Ok(())
        })
    }

    fn infer(&self, model: &str, folder: &str, body: &str) -> Task<Result<String, Fault>> {
        effect(self.invoke("infer", [model, folder, body]), Self::read)
    }

    fn encode(&self, folder: &str, texts: &[&str]) -> Task<Result<Vec<f32>, Fault>> {
        effect(self.invoke("encode", (folder, texts)), |values| Ok(values.0.unchecked_into::<Float32Array>().to_vec()))
    }

    fn gunzip(&self, packed: &[u8], max_bytes: usize) -> Task<Result<Vec<u8>, Fault>> {
        effect(self.invoke("gunzip", (Copied(packed), max_bytes)), |text| Ok(text.bytes()))
    }

    fn read_sheet(&self, workbook: &[u8], sheet: Option<&str>, max_bytes: usize) -> Task<Result<Vec<u8>, Fault>> {
        effect(self.invoke("readSheet", (Copied(workbook), sheet, max_bytes)), |sheet| Ok(sheet.bytes()))
    }

    fn write_workbook(&self, lines: &str) -> Task<Result<Vec<u8>, Fault>> {
        effect(self.invoke("writeWorkbook", [Copied(lines.as_bytes())]), |workbook| Ok(workbook.bytes()))
    }
}

/// Crosses as a `Uint8Array` of its own, for work that goes on after the call.
struct Copied<'a>(&'a [u8]);

impl Serialize for Copied<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

// Bytes cross as a view of our memory, and only a declared method can take one.
#[wasm_bindgen]
extern "C" {
    type JsFile;
    #[wasm_bindgen(method, catch)]
    fn readAt(this: &JsFile, offset: f64, into: &mut [u8]) -> Result<usize, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn append(this: &JsFile, bytes: &[u8]) -> Result<(), JsValue>;
}

struct OpenFile {
    file: JsObject,
}

impl File for OpenFile {
    fn read_at(&self, offset: u64, into: &mut [u8]) -> Result<usize, Fault> {
        self.file.0.unchecked_ref::<JsFile>().readAt(offset as f64, into).map_err(fault_of)
    }

    fn append(&self, bytes: &[u8]) -> Result<(), Fault> {
        self.file.0.unchecked_ref::<JsFile>().append(bytes).map_err(fault_of)
    }

    fn sync(&self) -> Result<(), Fault> {
        self.file.call("sync", ())
    }
}

impl Drop for OpenFile {
    fn drop(&mut self) {
        // A failure to close loses nothing, since writers call `sync` for what must be kept.
        let _ = self.file.invoke("close", ());
    }
}

impl Database for JsObject {
    fn query(&self, sql: &'static str, parameters: &str) -> Result<String, Fault> {
        self.call("query", [sql, parameters])
    }

    fn close(&self) {
        // The core closes only a damaged database, to check or rename it, and that step reports any fault.
        let _ = self.invoke("close", ());
    }
}

impl Terminal for JsObject {
    fn print(&self, text: &str) {
        self.invoke("print", [text]).unwrap_throw();
    }

    fn note(&self, text: &str) {
        self.invoke("note", [text]).unwrap_throw();
    }

    fn output_columns(&self) -> Option<usize> {
        self.call("outputColumns", ()).unwrap_throw()
    }

    fn note_columns(&self) -> Option<usize> {
        self.call("noteColumns", ()).unwrap_throw()
    }

    fn input_is_terminal(&self) -> bool {
        self.call("inputIsTerminal", ()).unwrap_throw()
    }

    fn read_input(&self) -> Task<Result<Vec<u8>, Fault>> {
        effect(self.invoke("readInput", ()), |piece| Ok(piece.bytes()))
    }

    fn read_hidden_line(&self) -> Task<Result<String, Fault>> {
        effect(self.invoke("readHiddenLine", ()), Self::read)
    }

    fn run(&self, program: &str, arguments: &[&str], input: &str, max_bytes: usize) -> Task<Result<Exit, Fault>> {
        effect(self.invoke("run", (program, json::to_string(arguments), input, max_bytes)), |exit| {
            // On Windows an exit code is unsigned.
            let (code, complaint) = (exit.member("code").read::<i64>()? as i32, exit.member("complaint").read()?);
            Ok(Exit { code, output: exit.member("output").bytes(), complaint })
        })
    }

    fn own_files(&self) -> Option<OwnFiles> {
        self.call("ownFiles", ()).ok()
    }

    fn catch_first_signal(&self) {
        self.invoke("catchFirstSignal", ()).unwrap_throw();
    }

    fn has_caught_signal(&self) -> bool {
        self.call("hasCaughtSignal", ()).unwrap_throw()
    }

    fn signal_caught(&self) -> Task<()> {
        effect(self.invoke("signalCaught", ()), |_| Ok(())).map(drop).boxed_local()
    }
}
