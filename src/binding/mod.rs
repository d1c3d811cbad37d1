//! The seam between the core and JavaScript. No other module knows that JavaScript exists.

mod calibration;
mod js_host;
mod js_machine;
mod js_object;
mod scheduler;
mod web_fetch;

use std::rc::Rc;

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use self::js_host::JsHost;
use self::js_object::JsObject;
pub use self::web_fetch::web_fetch;
use crate::client::outbound::Observer;
use crate::client::settings;
use crate::protocol::error::Error;
use crate::protocol::json::{self, Flaw};
use crate::surfaces::operation::Core;

/// A client's settings and state, on top of the I/O that `port` provides.
#[wasm_bindgen]
pub struct Context(Rc<Core>);

#[wasm_bindgen]
impl Context {
    /// `setup` is the JSON of a `Setup`.
    #[wasm_bindgen(constructor)]
    pub fn new(port: JsValue, setup: &str) -> Self {
        Self(Rc::new(Core::new(Rc::new(JsHost::new(JsObject(port))), setup)))
    }

    /// Starts an `Operation`, given as JSON. Its end is reported to the runtime's `finish` under `call`, exactly once.
    /// The input comes as UTF-8 bytes, since wasm-bindgen copies a string character by character, and with images
    /// it can be 32 MiB long.
    pub fn start(
        &self,
        call: u32,
        operation: &str,
        input: Vec<u8>,
        images: Vec<Uint8Array>,
        observer: Option<Function>,
    ) {
        let core = self.0.clone();
        let operation =
            serde_json::from_str(operation).map_err(|_| Error::invalid_input("An option has the wrong type."));
        let images = images.iter().map(Uint8Array::to_vec).collect();
        let observer = observer.map_or_else(Observer::default, |function| {
            Observer::new(move |outcome| drop(function.call1(&JsValue::UNDEFINED, &outcome.into())))
        });
        scheduler::start(call, async move {
            let input = str::from_utf8(&input).map_err(|_| Error::invalid_input("The input is not UTF-8."))?;
            core.run_observed(operation?, input, images, observer).await
        });
    }
}

/// The error for a JavaScript value that cannot become JSON.
#[wasm_bindgen(js_name = describeFlaw)]
pub fn describe_flaw(#[wasm_bindgen(unchecked_param_type = "Flaw")] flaw: JsValue, path: Vec<String>) -> JsValue {
    to_js(&settings::describe_flaw(serde_wasm_bindgen::from_value(flaw).unwrap_or(Flaw::NotJson), &path))
}

/// The tools, settings, constants and types from which the build writes the manifests and the shim's imports.
#[wasm_bindgen]
pub fn definitions() -> String {
    json::to_string(&crate::surfaces::codegen::definitions())
}

fn to_js(value: &impl serde::Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}
