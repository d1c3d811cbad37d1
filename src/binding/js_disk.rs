//! `Disk` and `File`, on top of `js-shim/node/disk.ts`.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::from_js;
use super::scheduler::fault_of;
use crate::host::{Disk, EntryKind, Fault, File, OpenMode};

#[wasm_bindgen]
extern "C" {
    pub type JsDisk;
    #[wasm_bindgen(method, catch, js_name = open)]
    fn openFile(this: &JsDisk, path: &str, mode: &str) -> Result<JsFile, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn listFolder(this: &JsDisk, path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn makeFolder(this: &JsDisk, path: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn processId(this: &JsDisk) -> u32;
    #[wasm_bindgen(method)]
    fn processStart(this: &JsDisk) -> f64;
    #[wasm_bindgen(method)]
    fn isRunning(this: &JsDisk, process_id: u32) -> bool;

    type JsFile;
    #[wasm_bindgen(method, catch)]
    fn readAt(this: &JsFile, offset: f64, into: &mut [u8]) -> Result<usize, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn append(this: &JsFile, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn sync(this: &JsFile) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn close(this: &JsFile) -> Result<(), JsValue>;
}

impl Disk for JsDisk {
    fn open(&self, path: &str, mode: OpenMode) -> Result<Rc<dyn File>, Fault> {
        let mode = match mode {
            OpenMode::Read => "read",
            OpenMode::Create => "create",
            OpenMode::Append => "append",
        };
        Ok(Rc::new(OpenFile(self.openFile(path, mode).map_err(fault_of)?)))
    }

    fn list_folder(&self, path: &str) -> Result<Vec<(String, EntryKind)>, Fault> {
        from_js(self.listFolder(path).map_err(fault_of)?)
    }

    fn make_folder(&self, path: &str) -> Result<(), Fault> {
        self.makeFolder(path).map_err(fault_of)
    }

    fn process_id(&self) -> u32 {
        self.processId()
    }

    fn process_start(&self) -> f64 {
        self.processStart()
    }

    fn is_running(&self, process_id: u32) -> bool {
        self.isRunning(process_id)
    }
}

struct OpenFile(JsFile);

impl File for OpenFile {
    fn read_at(&self, offset: u64, into: &mut [u8]) -> Result<usize, Fault> {
        self.0.readAt(offset as f64, into).map_err(fault_of)
    }

    fn append(&self, bytes: &[u8]) -> Result<(), Fault> {
        self.0.append(bytes).map_err(fault_of)
    }

    fn sync(&self) -> Result<(), Fault> {
        self.0.sync().map_err(fault_of)
    }
}

impl Drop for OpenFile {
    fn drop(&mut self) {
        // A failure to close loses nothing, since writers call `sync` for what must be kept.
        let _ = self.0.close();
    }
}
