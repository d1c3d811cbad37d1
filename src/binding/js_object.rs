//! Calls the methods of the shim's objects by name.

use js_sys::{Function, Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::host::Fault;

/// A method's `arguments` are a tuple or an array, or `()` if it takes none.
pub(super) struct JsObject(pub JsValue);

impl JsObject {
    pub fn if_defined(self) -> Option<Self> {
        (!self.0.is_undefined()).then_some(self)
    }

    /// It is `undefined` if there is no such member.
    pub fn member(&self, name: &str) -> Self {
        Self(Reflect::get(&self.0, &name.into()).unwrap_or_default())
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, Fault> {
        serde_wasm_bindgen::from_value(self.0).map_err(|_| Fault::new("EINVAL"))
    }

    /// Copies a `Uint8Array` in one step, where `read` would take it byte by byte.
    pub fn bytes(self) -> Vec<u8> {
        self.0.unchecked_into::<Uint8Array>().to_vec()
    }

    pub fn invoke(&self, method: &str, arguments: impl Serialize) -> Result<Self, Fault> {
        let function: Function = self.member(method).0.unchecked_into();
        function.apply(&self.0, to_js(&arguments).unchecked_ref()).map(Self).map_err(fault_of)
    }

    /// For a method that gives plain data.
    pub fn call<T: DeserializeOwned>(&self, method: &str, arguments: impl Serialize) -> Result<T, Fault> {
        self.invoke(method, arguments)?.read()
    }
}

/// Takes only the code of what was thrown. `fetch` keeps the system's code in its error's `cause`.
pub(super) fn fault_of(thrown: JsValue) -> Fault {
    let thrown = JsObject(thrown);
    let code = thrown.member("code").0.as_string().or_else(|| thrown.member("cause").member("code").0.as_string());
    Fault::new(&code.unwrap_or_default())
}
