//! `Host`, on top of the shim's `Port`. `js-shim/core/port.ts` declares the other side.

use js_sys::{Date, Math, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use super::js_machine::{JsMachine, JsTerminal};
use super::{from_js, scheduler};
use crate::host::{
    Credential, Edit, Entry, Fault, Host, HttpRequest, HttpResponse, Listing, Machine, Signals, Task, Terminal,
};
use crate::protocol::json;
use crate::protocol::question::AsMap;

#[wasm_bindgen]
extern "C" {
    pub type Port;
    #[wasm_bindgen(method, catch)]
    fn send(this: &Port, url: &str, headers: &str, body: &str, proxy: Option<&str>) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn variable(this: &Port, name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn environment(this: &Port) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn credential(this: &Port, name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn roster(this: &Port, noun: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn edit(this: &Port, edits: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = maySend)]
    fn may_send(this: &Port) -> Result<bool, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn machine(this: &Port) -> Option<JsMachine>;
    #[wasm_bindgen(method, getter)]
    fn terminal(this: &Port) -> Option<JsTerminal>;

    type Received;
    #[wasm_bindgen(method, getter)]
    fn status(this: &Received) -> u16;
    #[wasm_bindgen(method, getter)]
    fn headers(this: &Received) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn body(this: &Received) -> Uint8Array;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

pub(super) struct JsHost {
    port: Port,
    machine: Option<JsMachine>,
    terminal: Option<JsTerminal>,
}

impl JsHost {
    pub fn new(port: Port) -> Self {
        Self { machine: port.machine(), terminal: port.terminal(), port }
    }
}

impl Host for JsHost {
    fn now(&self) -> f64 {
        performance_now()
    }

    fn unix_ms(&self) -> f64 {
        Date::now()
    }

    fn utc_offset_minutes(&self) -> i32 {
        -Date::new_0().get_timezone_offset() as i32
    }

    fn random(&self) -> f64 {
        Math::random()
    }

    fn sleep(&self, milliseconds: f64) -> Task<()> {
        scheduler::sleep(milliseconds)
    }

    fn next_turn(&self) -> Task<()> {
        let turn = scheduler::effect(Ok(Promise::resolve(&JsValue::UNDEFINED).into()), |_| Ok(()));
        Box::pin(async { drop(turn.await) })
    }

    fn fetch(&self, request: &HttpRequest<'_>) -> Task<Result<HttpResponse, Fault>> {
        let headers = json::to_string(&AsMap(request.headers.iter().copied()));
        scheduler::effect(self.port.send(request.url, &headers, request.body, request.proxy), |received| {
            let received: Received = received.unchecked_into();
            let headers = from_js(received.headers())?;
            Ok(HttpResponse { status: received.status(), headers, body: received.body().to_vec() })
        })
    }

    fn variable(&self, name: &str) -> Option<String> {
        self.port.variable(name).ok()?
    }

    fn environment(&self) -> Vec<(String, String)> {
        self.port.environment().ok().and_then(|pairs| serde_json::from_str(&pairs).ok()).unwrap_or_default()
    }

    fn credential(&self, name: &str) -> Task<Result<Option<Credential>, Fault>> {
        scheduler::effect(self.port.credential(name), from_js)
    }

    fn roster(&self, listing: Listing) -> Task<Result<Option<Vec<Entry>>, Fault>> {
        scheduler::effect(self.port.roster(listing.noun()), |listed| {
            listed.as_string().map(|json| serde_json::from_str(&json).map_err(|_| Fault::new("EINVAL"))).transpose()
        })
    }

    fn edit(&self, edits: &[Edit]) -> Task<Result<(), Fault>> {
        scheduler::effect(self.port.edit(&json::to_string(edits)), |_| Ok(()))
    }

    fn may_send(&self) -> bool {
        self.port.may_send().unwrap_or(false)
    }

    fn machine(&self) -> Option<&dyn Machine> {
        self.machine.as_ref().map(|machine| machine as _)
    }

    fn signals(&self) -> Option<&dyn Signals> {
        self.terminal.as_ref().map(|terminal| terminal as _)
    }

    fn terminal(&self) -> Option<&dyn Terminal> {
        self.terminal.as_ref().map(|terminal| terminal as _)
    }
}
