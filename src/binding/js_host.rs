//! `Host`, on top of the shim's `Port`. `js-shim/core/port.ts` declares the other side.

use futures_util::FutureExt;
use js_sys::{Date, Math, Promise};
use wasm_bindgen::prelude::*;

use super::js_object::JsObject;
use super::scheduler::{self, effect};
use crate::host::{Credential, Edit, Entry, Fault, Host, HttpRequest, HttpResponse, Listing, Machine, Task, Terminal};
use crate::protocol::json;
use crate::protocol::question::AsMap;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

pub(super) struct JsHost {
    port: JsObject,
    machine: Option<JsObject>,
    terminal: Option<JsObject>,
}

impl JsHost {
    pub fn new(port: JsObject) -> Self {
        Self { machine: port.member("machine").if_defined(), terminal: port.member("terminal").if_defined(), port }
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
        effect(Ok(JsObject(Promise::resolve(&JsValue::UNDEFINED).into())), |_| Ok(())).map(drop).boxed_local()
    }

    fn fetch(&self, request: &HttpRequest<'_>) -> Task<Result<HttpResponse, Fault>> {
        let headers = json::to_string(&AsMap(request.headers.iter().copied()));
        effect(self.port.invoke("send", (request.url, headers, request.body, request.proxy)), |received| {
            let (status, headers) = (received.member("status").read()?, received.member("headers").read()?);
            Ok(HttpResponse { status, headers, body: received.member("body").bytes() })
        })
    }

    fn variable(&self, name: &str) -> Option<String> {
        self.port.call("variable", [name]).ok()?
    }

    fn environment(&self) -> Vec<(String, String)> {
        serde_json::from_str(&self.port.call::<String>("environment", ()).unwrap_or_default()).unwrap_or_default()
    }

    fn credential(&self, name: &str) -> Task<Result<Option<Credential>, Fault>> {
        effect(self.port.invoke("credential", [name]), JsObject::read)
    }

    fn roster(&self, listing: Listing) -> Task<Result<Option<Vec<Entry>>, Fault>> {
        effect(self.port.invoke("roster", [listing.noun()]), |listed| {
            listed.0.as_string().map(|json| serde_json::from_str(&json).map_err(|_| Fault::new("EINVAL"))).transpose()
        })
    }

    fn edit(&self, edits: &[Edit]) -> Task<Result<(), Fault>> {
        effect(self.port.invoke("edit", [json::to_string(edits)]), |_| Ok(()))
    }

    fn may_send(&self) -> bool {
        self.port.call("maySend", ()).unwrap_or(false)
    }

    fn report_progress(&self, done: u32, total: u32) {
        if self.port.member("reportProgress").if_defined().is_some() {
            let _ = self.port.invoke("reportProgress", (done, total));
        }
    }

    fn machine(&self) -> Option<&dyn Machine> {
        self.machine.as_ref().map(|machine| machine as _)
    }

    fn terminal(&self) -> Option<&dyn Terminal> {
        self.terminal.as_ref().map(|terminal| terminal as _)
    }
}
