//! `Signals`, on top of `js-shim/node/signals.ts`, which is part of the shim's terminal.

use wasm_bindgen::prelude::*;

use super::js_machine::JsTerminal;
use super::scheduler::effect;
use crate::host::{Signals, Task};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(method)]
    fn catchFirstSignal(this: &JsTerminal);
    #[wasm_bindgen(method)]
    fn hasCaughtSignal(this: &JsTerminal) -> bool;
    #[wasm_bindgen(method)]
    fn signalCaught(this: &JsTerminal) -> JsValue;
}

impl Signals for JsTerminal {
    fn catch_first(&self) {
        self.catchFirstSignal();
    }

    fn has_caught(&self) -> bool {
        self.hasCaughtSignal()
    }

    fn caught(&self) -> Task<()> {
        let caught = effect(Ok(self.signalCaught()), |_| Ok(()));
        Box::pin(async { drop(caught.await) })
    }
}
