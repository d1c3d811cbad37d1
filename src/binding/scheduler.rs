//! Runs the core's futures. JavaScript enters only through the exports here and in `mod.rs`, so the shim can catch a
//! trap at one place and start afresh. With `wasm-bindgen-futures` a trap would surface in a microtask and end the host.
//!
//! A call is work that JavaScript asked of the core. An effect is work that the core asked of JavaScript.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;

use async_executor::LocalExecutor;
use futures_channel::oneshot;
use futures_util::future::{AbortHandle, abortable};
use wasm_bindgen::prelude::*;

use super::js_object::{JsObject, fault_of};
use crate::host::{Fault, Task};
use crate::protocol::error::{Error, Result};

#[wasm_bindgen]
extern "C" {
    /// The shim's side of the scheduler; see `js-shim/core/runtime.ts`.
    pub type Runtime;
    #[wasm_bindgen(method)]
    fn watch(this: &Runtime, id: u32, effect: JsValue);
    #[wasm_bindgen(method)]
    fn sleep(this: &Runtime, id: u32, milliseconds: f64);
    #[wasm_bindgen(method)]
    fn abandon(this: &Runtime, id: u32);
    #[wasm_bindgen(method)]
    fn finish(this: &Runtime, call: u32, output: Option<&str>, error: JsValue);
}

type Settled = Result<JsValue, Fault>;

thread_local! {
    static RUNTIME: OnceCell<Runtime> = const { OnceCell::new() };
    static EXECUTOR: LocalExecutor<'static> = const { LocalExecutor::new() };
    static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
    static LAST_EFFECT: Cell<u32> = const { Cell::new(0) };
    static EFFECTS: RefCell<BTreeMap<u32, oneshot::Sender<Settled>>> = const { RefCell::new(BTreeMap::new()) };
    static CALLS: RefCell<BTreeMap<u32, AbortHandle>> = const { RefCell::new(BTreeMap::new()) };
}

/// The shim calls this first on each new instance of the module.
#[wasm_bindgen]
pub fn attach(runtime: Runtime) {
    RUNTIME.with(|slot| drop(slot.set(runtime)));
}

/// Reports how an effect ended. `value` is its result, or what it threw.
#[wasm_bindgen]
pub fn settle(id: u32, is_ok: bool, value: JsValue) {
    if let Some(waiter) = EFFECTS.with_borrow_mut(|effects| effects.remove(&id)) {
        let _ = waiter.send(if is_ok { Ok(value) } else { Err(fault_of(value)) });
        run_until_idle();
    }
}

/// Harmless once the call has finished.
#[wasm_bindgen]
pub fn cancel(call: u32) {
    if let Some(handle) = CALLS.with_borrow(|calls| calls.get(&call).cloned()) {
        handle.abort();
        run_until_idle();
    }
}

pub(super) fn start(call: u32, work: impl Future<Output = Result<String>> + 'static) {
    let (work, handle) = abortable(work);
    CALLS.with_borrow_mut(|calls| calls.insert(call, handle));
    let report = async move {
        let outcome = work.await.unwrap_or_else(|_| Err(Error::cancelled()));
        CALLS.with_borrow_mut(|calls| calls.remove(&call));
        with_runtime(|runtime| match outcome {
            Ok(output) => runtime.finish(call, Some(&output), JsValue::UNDEFINED),
            Err(error) => runtime.finish(call, None, super::to_js(&error)),
        });
    };
    EXECUTOR.with(|executor| executor.spawn(report).detach());
    run_until_idle();
}

/// A caller's own `fetch` can call back into us. The loop that is already running then picks the new work up.
fn run_until_idle() {
    if !IS_RUNNING.replace(true) {
        EXECUTOR.with(|executor| while executor.try_tick() {});
        IS_RUNNING.set(false);
    }
}

fn with_runtime(act: impl FnOnce(&Runtime)) {
    RUNTIME.with(|runtime| runtime.get().map(act));
}

/// Waits for an `Effect` or a promise that the shim has begun, and reads its result.
pub(super) fn effect<T: 'static>(
    begun: Result<JsObject, Fault>,
    read: fn(JsObject) -> Result<T, Fault>,
) -> Task<Result<T, Fault>> {
    let pending = begun.map(|effect| Pending::new(|runtime, id| runtime.watch(id, effect.0)));
    Box::pin(async move { read(JsObject(pending?.wait().await?)) })
}

pub(super) fn sleep(milliseconds: f64) -> Task<()> {
    let pending = Pending::new(|runtime, id| runtime.sleep(id, milliseconds));
    Box::pin(async move { drop(pending.wait().await) })
}

struct Pending {
    id: u32,
    receiver: oneshot::Receiver<Settled>,
}

impl Pending {
    fn new(begin: impl FnOnce(&Runtime, u32)) -> Self {
        let id = LAST_EFFECT.get().wrapping_add(1);
        LAST_EFFECT.set(id);
        let (sender, receiver) = oneshot::channel();
        EFFECTS.with_borrow_mut(|effects| effects.insert(id, sender));
        with_runtime(|runtime| begin(runtime, id));
        Self { id, receiver }
    }

    async fn wait(mut self) -> Settled {
        (&mut self.receiver).await.unwrap_or_else(|_| Err(Fault::new("")))
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        if EFFECTS.with_borrow_mut(|effects| effects.remove(&self.id)).is_some() {
            with_runtime(|runtime| runtime.abandon(self.id));
        }
    }
}
