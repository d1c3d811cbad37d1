//! `Machine`, `Database` and `Terminal`, on top of the objects that `js-shim/node` provides.

use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::js_disk::JsDisk;
use super::scheduler::{effect, fault_of};
use super::{from_js, to_js};
use crate::host::{Database, Disk, Exit, Fault, FileInfo, Machine, Task, Terminal, WeightsFile};

#[wasm_bindgen]
extern "C" {
    pub type JsMachine;
    #[wasm_bindgen(method, catch)]
    fn homeFolder(this: &JsMachine) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn currentFolder(this: &JsMachine) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn resolvePath(this: &JsMachine, base: &str, path: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn realPath(this: &JsMachine, path: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn fileInfo(this: &JsMachine, path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn isLink(this: &JsMachine, path: &str) -> Result<bool, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn readFile(this: &JsMachine, path: &str, max_bytes: f64) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn writePrivateFile(this: &JsMachine, path: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn renameFile(this: &JsMachine, from: &str, to: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn removeFile(this: &JsMachine, path: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, getter, js_name = disk)]
    fn jsDisk(this: &JsMachine) -> JsDisk;
    #[wasm_bindgen(method, catch)]
    fn parseDotenv(this: &JsMachine, text: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn openDatabase(this: &JsMachine, path: &str) -> Result<Option<JsDatabase>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = download)]
    fn startDownload(this: &JsMachine, files: JsValue) -> Result<JsDownload, JsValue>;
    #[wasm_bindgen(method, catch, js_name = infer)]
    fn startInference(this: &JsMachine, model: &str, folder: &str, body: &str) -> Result<JsValue, JsValue>;

    type JsDownload;
    #[wasm_bindgen(method, catch)]
    fn next(this: &JsDownload) -> Result<JsValue, JsValue>;

    type JsDatabase;
    #[wasm_bindgen(method, catch, js_name = query)]
    fn runQuery(this: &JsDatabase, sql: &str, parameters: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch, js_name = close)]
    fn closeDatabase(this: &JsDatabase) -> Result<(), JsValue>;

    pub type JsTerminal;
    #[wasm_bindgen(method, js_name = print)]
    fn writeOutput(this: &JsTerminal, text: &str);
    #[wasm_bindgen(method, js_name = note)]
    fn writeNote(this: &JsTerminal, text: &str);
    #[wasm_bindgen(method)]
    fn outputColumns(this: &JsTerminal) -> Option<usize>;
    #[wasm_bindgen(method)]
    fn noteColumns(this: &JsTerminal) -> Option<usize>;
    #[wasm_bindgen(method)]
    fn inputIsTerminal(this: &JsTerminal) -> bool;
    #[wasm_bindgen(method, catch)]
    fn readInput(this: &JsTerminal) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn readHiddenLine(this: &JsTerminal) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = git)]
    fn runGit(this: &JsTerminal, arguments: &str, max_bytes: usize) -> Result<JsValue, JsValue>;

    type JsExit;
    #[wasm_bindgen(method, getter)]
    fn code(this: &JsExit) -> i32;
    #[wasm_bindgen(method, getter)]
    fn output(this: &JsExit) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn complaint(this: &JsExit) -> String;
}

impl Machine for JsMachine {
    fn home_folder(&self) -> String {
        self.homeFolder().unwrap_or_default()
    }

    fn current_folder(&self) -> String {
        self.currentFolder().unwrap_or_default()
    }

    fn resolve_path(&self, base: &str, path: &str) -> String {
        self.resolvePath(base, path).unwrap_or_else(|_| path.to_owned())
    }

    fn real_path(&self, path: &str) -> Result<String, Fault> {
        self.realPath(path).map_err(fault_of)
    }

    fn file_info(&self, path: &str) -> Result<FileInfo, Fault> {
        from_js::<Option<_>>(self.fileInfo(path).map_err(fault_of)?)?.ok_or_else(|| Fault::new("ENOENT"))
    }

    fn is_link(&self, path: &str) -> bool {
        // If the path cannot be examined, opening it will fail too, and that failure is reported.
        self.isLink(path).unwrap_or(false)
    }

    fn read_file(&self, path: &str, max_bytes: usize) -> Result<Vec<u8>, Fault> {
        self.readFile(path, max_bytes as f64).map_err(fault_of)
    }

    fn write_private_file(&self, path: &str, text: &str) -> Result<(), Fault> {
        self.writePrivateFile(path, text).map_err(fault_of)
    }

    fn rename_file(&self, from: &str, to: &str) -> Result<(), Fault> {
        self.renameFile(from, to).map_err(fault_of)
    }

    fn remove_file(&self, path: &str) -> Result<(), Fault> {
        self.removeFile(path).map_err(fault_of)
    }

    fn disk(&self) -> Box<dyn Disk> {
        Box::new(self.jsDisk())
    }

    fn parse_dotenv(&self, text: &str) -> Vec<(String, String)> {
        self.parseDotenv(text).map_err(fault_of).and_then(from_js).unwrap_or_default()
    }

    fn open_database(&self, path: &str) -> Result<Option<Rc<dyn Database>>, Fault> {
        Ok(self.openDatabase(path).map_err(fault_of)?.map(|database| Rc::new(database) as _))
    }

    fn download(&self, files: &[WeightsFile], on_progress: Box<dyn Fn(f64)>) -> Task<Result<(), Fault>> {
        let download = self.startDownload(to_js(&files)).map_err(fault_of);
        Box::pin(async move {
            let download = download?;
            while let Some(received) = effect(download.next(), from_js).await? {
                on_progress(received);
            }
            Ok(())
        })
    }

    fn infer(&self, model: &str, folder: &str, body: &str) -> Task<Result<String, Fault>> {
        effect(self.startInference(model, folder, body), from_js)
    }
}

impl Database for JsDatabase {
    fn query(&self, sql: &'static str, parameters: &str) -> Result<String, Fault> {
        self.runQuery(sql, parameters).map_err(fault_of)
    }

    fn close(&self) {
        // The core closes only a damaged database, to check or rename it, and that step reports any fault.
        let _ = self.closeDatabase();
    }
}

impl Terminal for JsTerminal {
    fn print(&self, text: &str) {
        self.writeOutput(text);
    }

    fn note(&self, text: &str) {
        self.writeNote(text);
    }

    fn output_columns(&self) -> Option<usize> {
        self.outputColumns()
    }

    fn note_columns(&self) -> Option<usize> {
        self.noteColumns()
    }

    fn input_is_terminal(&self) -> bool {
        self.inputIsTerminal()
    }

    fn read_input(&self) -> Task<Result<Vec<u8>, Fault>> {
        effect(self.readInput(), |piece| Ok(piece.unchecked_into::<Uint8Array>().to_vec()))
    }

    fn read_hidden_line(&self) -> Task<Result<String, Fault>> {
        effect(self.readHiddenLine(), from_js)
    }

    fn git(&self, arguments: &[&str], max_bytes: usize) -> Task<Result<Exit, Fault>> {
        effect(self.runGit(&crate::protocol::json::to_string(arguments), max_bytes), |exit| {
            let exit: JsExit = exit.unchecked_into();
            Ok(Exit { code: exit.code(), output: exit.output(), complaint: exit.complaint() })
        })
    }
}
