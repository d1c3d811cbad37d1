import NodeModule from "node:module";
const require = NodeModule.createRequire(process.execPath);
var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// build/glue/constants.ts
var couldNotJudge = 2;
var keepAliveMs = 24e4;
var failures = { "cancelled": { "code": "cancelled", "message": "The call was cancelled before it was answered." }, "notASignal": { "code": "invalid-input", "message": "The option signal must be an AbortSignal, such as controller.signal." }, "notAFetch": { "code": "configuration", "message": "The setting fetch must be a function, like the global fetch." }, "notAnObserver": { "code": "configuration", "message": "The setting onDecision must be a function." }, "notLoaded": { "code": "configuration", "message": `The package's core.wasm could not be loaded. In a bundle, add the export condition "module" or mark jev-decisions as external. In Deno, pass --allow-read.` }, "notFetched": { "code": "unavailable", "message": "The package's core.wasm could not be loaded. Check that it is served beside the script, and try again." }, "unreadableRequest": { "code": "invalid-input", "message": "A getter or a toJSON in the request threw an error." }, "notACalibration": { "code": "invalid-input", "message": "Pass what calibrate() returned." }, "trapped": { "code": "unavailable", "message": "The core stopped and was restarted. Try again, and report this as a bug." } };
var maxResponseBytes = 4194304;

// js-shim/core/port.ts
function networkPort(send) {
  return {
    send,
    variable: () => void 0,
    environment: () => "[]",
    credential: async () => void 0,
    maySend: () => true
  };
}
function abortable(work) {
  const controller = new AbortController();
  return { done: work(controller.signal), cancel: () => controller.abort() };
}
function fault(code) {
  return Object.assign(new Error(code), { code });
}

// build/glue/core.js
var core_exports = {};
__export(core_exports, {
  Context: () => Context,
  __wbg_reset_state: () => __wbg_reset_state,
  attach: () => attach,
  calibrate: () => calibrate,
  cancel: () => cancel,
  default: () => __wbg_init,
  definitions: () => definitions,
  describeFlaw: () => describeFlaw,
  initSync: () => initSync,
  settle: () => settle,
  webFetch: () => webFetch
});
var Context = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    ContextFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    __wbg_call_guard();
    wasm.__wbg_context_free(ptr, 0);
  }
  /**
   * `setup` is the JSON of a `Setup`.
   * @param {any} port
   * @param {string} setup
   */
  constructor(port, setup) {
    const ptr0 = passStringToWasm0(setup, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    let ret;
    __wbg_call_guard();
    ret = wasm.context_new(port, ptr0, len0);
    this.__wbg_ptr = ret;
    Object.defineProperty(this, "__wbg_inst", { value: __wbg_instance_id, writable: true });
    ContextFinalization.register(this, { ptr: ret, instance: __wbg_instance_id }, this);
    return this;
  }
  /**
   * Starts an `Operation`, given as JSON. Its end is reported to the runtime's `finish` under `call`, exactly once.
   * The input comes as UTF-8 bytes, since wasm-bindgen copies a string character by character, and with images
   * it can be 32 MiB long.
   * @param {number} call
   * @param {string} operation
   * @param {Uint8Array | number[]} input
   * @param {Uint8Array[]} images
   * @param {Function | null} [observer]
   */
  start(call, operation, input2, images, observer) {
    if (this.__wbg_inst !== void 0 && this.__wbg_inst !== __wbg_instance_id) {
      throw new Error("Invalid stale object from previous Wasm instance");
    }
    const val4 = +call;
    let ptr0, len0, ptr1, len1, ptr2, len2;
    try {
      ptr0 = passStringToWasm0(operation, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passArray8ToWasm0(input2, wasm.__wbindgen_malloc);
      len1 = WASM_VECTOR_LEN;
      ptr2 = passArrayJsValueToWasm0(images, wasm.__wbindgen_malloc);
      len2 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr2) {
        wasm.__externref_drop_slice(ptr2, len2);
        wasm.__wbindgen_free(ptr2, len2 * 4, 4);
      }
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    __wbg_call_guard();
    wasm.context_start(this.__wbg_ptr, val4, ptr0, len0, ptr1, len1, ptr2, len2, isLikeNone(observer) ? 0 : addToExternrefTable0(observer));
  }
};
if (Symbol.dispose) Context.prototype[Symbol.dispose] = Context.prototype.free;
function __wbg_reset_state() {
  __wbg_instance_id++;
  cachedDataViewMemory0 = null;
  cachedFloat32ArrayMemory0 = null;
  cachedFloat64ArrayMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  if (typeof numBytesDecoded !== "undefined") numBytesDecoded = 0;
  if (typeof WASM_VECTOR_LEN !== "undefined") WASM_VECTOR_LEN = 0;
  __wbg_reinit_scheduled = false;
  wasmInstance = new WebAssembly.Instance(wasmModule, __wbg_get_imports());
  wasm = wasmInstance.exports;
  wasm.__wbindgen_start();
}
function attach(runtime2) {
  __wbg_call_guard();
  wasm.attach(runtime2);
}
function calibrate(name, labels, scores, targets, id_of) {
  let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
  try {
    ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passArrayF64ToWasm0(labels, wasm.__wbindgen_malloc);
    len1 = WASM_VECTOR_LEN;
    ptr2 = passArrayF64ToWasm0(scores, wasm.__wbindgen_malloc);
    len2 = WASM_VECTOR_LEN;
    ptr3 = passStringToWasm0(targets, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    len3 = WASM_VECTOR_LEN;
  } catch (e) {
    if (ptr3) {
      wasm.__wbindgen_free(ptr3, len3 * 1, 1);
    }
    if (ptr2) {
      wasm.__wbindgen_free(ptr2, len2 * 8, 8);
    }
    if (ptr1) {
      wasm.__wbindgen_free(ptr1, len1 * 8, 8);
    }
    if (ptr0) {
      wasm.__wbindgen_free(ptr0, len0 * 1, 1);
    }
    throw e;
  }
  let ret;
  __wbg_call_guard();
  ret = wasm.calibrate(ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3, id_of);
  return ret;
}
function cancel(call) {
  __wbg_call_guard();
  wasm.cancel(call);
}
function definitions() {
  let deferred1_0;
  let deferred1_1;
  try {
    let ret;
    __wbg_call_guard();
    ret = wasm.definitions();
    deferred1_0 = ret[0];
    deferred1_1 = ret[1];
    return getStringFromWasm0(ret[0], ret[1]);
  } finally {
    __wbg_call_guard();
    wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
  }
}
function describeFlaw(flaw, path) {
  const ptr0 = passArrayJsValueToWasm0(path, wasm.__wbindgen_malloc);
  const len0 = WASM_VECTOR_LEN;
  let ret;
  __wbg_call_guard();
  ret = wasm.describeFlaw(flaw, ptr0, len0);
  return ret;
}
function settle(id, is_ok, value) {
  __wbg_call_guard();
  wasm.settle(id, is_ok, value);
}
function webFetch(url, headers, body, signal) {
  let ptr0, len0, ptr1, len1;
  try {
    ptr0 = passStringToWasm0(url, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    len0 = WASM_VECTOR_LEN;
    ptr1 = isLikeNone(body) ? 0 : passStringToWasm0(body, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    len1 = WASM_VECTOR_LEN;
  } catch (e) {
    if (ptr1) {
      wasm.__wbindgen_free(ptr1, len1 * 1, 1);
    }
    if (ptr0) {
      wasm.__wbindgen_free(ptr0, len0 * 1, 1);
    }
    throw e;
  }
  let ret;
  __wbg_call_guard();
  ret = wasm.webFetch(ptr0, len0, headers, ptr1, len1, signal);
  return ret;
}
function __wbg_get_imports() {
  const import0 = {
    __proto__: null,
    __wbg_Error_02b8ce375795f720: function(arg0, arg1) {
      const ret = Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_Number_6570ac8c87e3ba49: function(arg0) {
      const ret = Number(arg0);
      return ret;
    },
    __wbg___wbindgen_bigint_get_as_i64_7b5a0b7aef57e519: function(arg0, arg1) {
      const v = arg1;
      const ret = typeof v === "bigint" ? v : void 0;
      getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_boolean_get_7667a6a5929bff55: function(arg0) {
      const v = arg0;
      const ret = typeof v === "boolean" ? v : void 0;
      return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
    },
    __wbg___wbindgen_debug_string_ad5ded44070a42e5: function(arg0, arg1) {
      const ret = debugString(arg1);
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_in_0106b6095ecd49ed: function(arg0, arg1) {
      const ret = arg0 in arg1;
      return ret;
    },
    __wbg___wbindgen_is_bigint_ea1709d474307aac: function(arg0) {
      const ret = typeof arg0 === "bigint";
      return ret;
    },
    __wbg___wbindgen_is_function_93e4d34929e77742: function(arg0) {
      const ret = typeof arg0 === "function";
      return ret;
    },
    __wbg___wbindgen_is_object_ed9799f5886d009e: function(arg0) {
      const val = arg0;
      const ret = typeof val === "object" && val !== null;
      return ret;
    },
    __wbg___wbindgen_is_string_df954406dca35efb: function(arg0) {
      const ret = typeof arg0 === "string";
      return ret;
    },
    __wbg___wbindgen_is_undefined_0f0b54445780118d: function(arg0) {
      const ret = arg0 === void 0;
      return ret;
    },
    __wbg___wbindgen_jsval_eq_67eb25cbb781e9ab: function(arg0, arg1) {
      const ret = arg0 === arg1;
      return ret;
    },
    __wbg___wbindgen_jsval_loose_eq_8058a41db59058e6: function(arg0, arg1) {
      const ret = arg0 == arg1;
      return ret;
    },
    __wbg___wbindgen_number_get_07fa39051e7de697: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "number" ? obj : void 0;
      getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_string_get_034cf9622094c65b: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "string" ? obj : void 0;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_throw_5fdf39e2e70b75b3: function(arg0, arg1) {
      throw new Error(getStringFromWasm0(arg0, arg1));
    },
    __wbg__wbg_cb_unref_ab6f575739c988e0: function(arg0) {
      arg0._wbg_cb_unref();
    },
    __wbg_abandon_4b4728554914a536: function(arg0, arg1) {
      arg0.abandon(arg1 >>> 0);
    },
    __wbg_append_8b6116970e62544e: function() {
      return handleError(function(arg0, arg1, arg2) {
        arg0.append(getArrayU8FromWasm0(arg1, arg2));
      }, arguments);
    },
    __wbg_apply_70de9dd22cd1d6e0: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.apply(arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_call_4073268fc3103920: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg0.call(arg1);
        return ret;
      }, arguments);
    },
    __wbg_call_7d3ce3f94da3e920: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.call(arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_done_21a969b4bf5772fb: function(arg0) {
      const ret = arg0.done;
      return ret;
    },
    __wbg_entries_63e0d256603b0ad6: function(arg0) {
      const ret = Object.entries(arg0);
      return ret;
    },
    __wbg_fetch_85bf0faae81812e0: function(arg0) {
      const ret = fetch(arg0);
      return ret;
    },
    __wbg_finish_9389ac0ba65f5934: function(arg0, arg1, arg2, arg3, arg4) {
      arg0.finish(arg1 >>> 0, arg2 === 0 ? void 0 : getStringFromWasm0(arg2, arg3), arg4);
    },
    __wbg_from_f741e2e8467abdf2: function(arg0) {
      const ret = Array.from(arg0);
      return ret;
    },
    __wbg_getTimezoneOffset_0b2878da35e86113: function(arg0) {
      const ret = arg0.getTimezoneOffset();
      return ret;
    },
    __wbg_get_3725b6c1ab262b60: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_3cff25fa59904b7a: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_ce7b8250a72cbec9: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_unchecked_c433d9bd21adda30: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_with_ref_key_fc601247060b7204: function(arg0, arg1) {
      const ret = arg0[arg1];
      return ret;
    },
    __wbg_instanceof_ArrayBuffer_401a52be8adfc044: function(arg0) {
      let result;
      try {
        result = arg0 instanceof ArrayBuffer;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Error_68cb8afd56594d3a: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Error;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Response_4cd9624ee3e2b93d: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Response;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Uint8Array_12e63a09294277d5: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Uint8Array;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_isArray_be604e9114d2452d: function(arg0) {
      const ret = Array.isArray(arg0);
      return ret;
    },
    __wbg_isSafeInteger_8b0b3a47d09f29c7: function(arg0) {
      const ret = Number.isSafeInteger(arg0);
      return ret;
    },
    __wbg_iterator_216612e736f8115d: function() {
      const ret = Symbol.iterator;
      return ret;
    },
    __wbg_length_3ab5ad809ab3438d: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_6113f018ede03ea4: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_6635c7feaee68e1a: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_message_26a5ff4efdfa13dc: function(arg0) {
      const ret = arg0.message;
      return ret;
    },
    __wbg_name_3f2c3d37193adc56: function(arg0) {
      const ret = arg0.name;
      return ret;
    },
    __wbg_new_044d6f781a5dcd7d: function() {
      return handleError(function(arg0, arg1) {
        const ret = new URL(getStringFromWasm0(arg0, arg1));
        return ret;
      }, arguments);
    },
    __wbg_new_0_ee4d260d71f282f8: function() {
      const ret = /* @__PURE__ */ new Date();
      return ret;
    },
    __wbg_new_0cc5b9cececddb3e: function() {
      return handleError(function() {
        const ret = new Headers();
        return ret;
      }, arguments);
    },
    __wbg_new_5171a2fe04949f0c: function(arg0) {
      const ret = new Uint8Array(arg0);
      return ret;
    },
    __wbg_new_5b3fb024ce9ccce5: function() {
      return handleError(function() {
        const ret = new URLSearchParams();
        return ret;
      }, arguments);
    },
    __wbg_new_5c129466051b228f: function() {
      const ret = new Object();
      return ret;
    },
    __wbg_new_60348465cee0d6ac: function() {
      const ret = new Array();
      return ret;
    },
    __wbg_new_typed_5626f04d075a71c3: function(arg0, arg1) {
      try {
        var state0 = { a: arg0, b: arg1 };
        var cb0 = (arg02, arg12) => {
          const a = state0.a;
          state0.a = 0;
          try {
            return wasm_bindgen_520a35325d971ae1___convert__closures_____invoke___js_sys_867f6e957d69d5a3___Function_fn_wasm_bindgen_520a35325d971ae1___JsValue_____wasm_bindgen_520a35325d971ae1___sys__Undefined___js_sys_867f6e957d69d5a3___Function_fn_wasm_bindgen_520a35325d971ae1___JsValue_____wasm_bindgen_520a35325d971ae1___sys__Undefined_______true_(a, state0.b, arg02, arg12);
          } finally {
            state0.a = a;
          }
        };
        const ret = new Promise(cb0);
        return ret;
      } finally {
        state0.a = 0;
      }
    },
    __wbg_new_with_str_and_init_b5bdc597505cac8f: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = new Request(getStringFromWasm0(arg0, arg1), arg2);
        return ret;
      }, arguments);
    },
    __wbg_new_with_str_e2ff46dc13822593: function() {
      return handleError(function(arg0, arg1) {
        const ret = new Request(getStringFromWasm0(arg0, arg1));
        return ret;
      }, arguments);
    },
    __wbg_next_36e14f37bad54402: function() {
      return handleError(function(arg0) {
        const ret = arg0.next();
        return ret;
      }, arguments);
    },
    __wbg_next_dd439279f17ec83f: function(arg0) {
      const ret = arg0.next;
      return ret;
    },
    __wbg_now_a59dd7a18b7754ac: function() {
      const ret = Date.now();
      return ret;
    },
    __wbg_now_a7b9123c324b7185: function() {
      const ret = performance.now();
      return ret;
    },
    __wbg_prototypesetcall_b166d12b7c89fd45: function(arg0, arg1, arg2) {
      Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
    },
    __wbg_prototypesetcall_c66a783bd2c1ed01: function(arg0, arg1, arg2) {
      Float32Array.prototype.set.call(getArrayF32FromWasm0(arg0, arg1), arg2);
    },
    __wbg_queueMicrotask_9e73c5a742105aee: function(arg0) {
      const ret = arg0.queueMicrotask;
      return ret;
    },
    __wbg_queueMicrotask_b2213c44829576f6: function(arg0) {
      queueMicrotask(arg0);
    },
    __wbg_random_e274e7e3428d9f6b: function() {
      const ret = Math.random();
      return ret;
    },
    __wbg_readAt_1a2662f8960a2c35: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg0.readAt(arg1, getArrayU8FromWasm0(arg2, arg3));
        return ret;
      }, arguments);
    },
    __wbg_resolve_d51a0e2292cabc19: function(arg0) {
      const ret = Promise.resolve(arg0);
      return ret;
    },
    __wbg_search_1dc1fb8fe7671abe: function(arg0, arg1) {
      const ret = arg1.search;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_set_8d34fee8070a4c9f: function(arg0, arg1, arg2) {
      arg0[arg1 >>> 0] = arg2;
    },
    __wbg_set_body_91ae6d1da0be710d: function(arg0, arg1) {
      arg0.body = arg1;
    },
    __wbg_set_credentials_6dce34541d4ef3ee: function(arg0, arg1) {
      arg0.credentials = __wbindgen_enum_RequestCredentials[arg1];
    },
    __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
      arg0[arg1] = arg2;
    },
    __wbg_set_headers_0b3dcb623b5720ca: function(arg0, arg1) {
      arg0.headers = arg1;
    },
    __wbg_set_method_9ed4b8e4d380ae0b: function(arg0, arg1, arg2) {
      arg0.method = getStringFromWasm0(arg1, arg2);
    },
    __wbg_set_redirect_b63503d8bb86c699: function(arg0, arg1) {
      arg0.redirect = __wbindgen_enum_RequestRedirect[arg1];
    },
    __wbg_set_search_21bf00667b9ed9f2: function(arg0, arg1, arg2) {
      arg0.search = getStringFromWasm0(arg1, arg2);
    },
    __wbg_set_signal_15faecfbcfd9a835: function(arg0, arg1) {
      arg0.signal = arg1;
    },
    __wbg_sleep_730ecb082b58ee69: function(arg0, arg1, arg2) {
      arg0.sleep(arg1 >>> 0, arg2);
    },
    __wbg_static_accessor_GLOBAL_47606f218b307e03: function() {
      const ret = typeof global === "undefined" ? void 0 : global;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_static_accessor_GLOBAL_THIS_22ac21ed1560b23a: function() {
      const ret = typeof globalThis === "undefined" ? void 0 : globalThis;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_static_accessor_SELF_b39968026d1b6fb3: function() {
      const ret = typeof self === "undefined" ? void 0 : self;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_static_accessor_WINDOW_f2f01d66551f7b80: function() {
      const ret = typeof window === "undefined" ? void 0 : window;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_then_422d77e2c6507bf1: function(arg0, arg1, arg2) {
      const ret = arg0.then(arg1, arg2);
      return ret;
    },
    __wbg_then_b17062cf4c443ea4: function(arg0, arg1) {
      const ret = arg0.then(arg1);
      return ret;
    },
    __wbg_toString_27bb2e3fa63b3d43: function(arg0) {
      const ret = arg0.toString();
      return ret;
    },
    __wbg_toString_4c04d2366c4d6066: function(arg0) {
      const ret = arg0.toString();
      return ret;
    },
    __wbg_url_ebcbebac4d25705c: function(arg0, arg1) {
      const ret = arg1.url;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_value_f345d42ca4540d36: function(arg0) {
      const ret = arg0.value;
      return ret;
    },
    __wbg_watch_182131852e7aafc1: function(arg0, arg1, arg2) {
      arg0.watch(arg1 >>> 0, arg2);
    },
    __wbindgen_generic_0000000000000001: function(arg0, arg1) {
      const ret = makeMutClosure(arg0, arg1, wasm_bindgen_520a35325d971ae1___convert__closures_____invoke___wasm_bindgen_520a35325d971ae1___JsValue__core_6a51abefd5362b2___result__Result_____wasm_bindgen_520a35325d971ae1___JsError___true_);
      return ret;
    },
    __wbindgen_generic_0000000000000002: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000003: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000004: function(arg0, arg1) {
      const ret = getArrayU8FromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_generic_0000000000000005: function(arg0, arg1) {
      const ret = getStringFromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_generic_0000000000000006: function(arg0) {
      const ret = BigInt.asUintN(64, arg0);
      return ret;
    },
    __wbindgen_init_externref_table: function() {
      const table = wasm.__wbindgen_externrefs;
      table.set(0, void 0);
      table.set(1024, void 0);
      table.set(1025, null);
      table.set(1026, true);
      table.set(1027, false);
    }
  };
  return {
    __proto__: null,
    "./core_bg.js": import0
  };
}
function __wbg_call_guard() {
  if (__wbg_reinit_scheduled) {
    __wbg_reset_state();
    return;
  }
}
function wasm_bindgen_520a35325d971ae1___convert__closures_____invoke___wasm_bindgen_520a35325d971ae1___JsValue__core_6a51abefd5362b2___result__Result_____wasm_bindgen_520a35325d971ae1___JsError___true_(arg0, arg1, arg2) {
  let ret;
  __wbg_call_guard();
  ret = wasm.wasm_bindgen_520a35325d971ae1___convert__closures_____invoke___wasm_bindgen_520a35325d971ae1___JsValue__core_6a51abefd5362b2___result__Result_____wasm_bindgen_520a35325d971ae1___JsError___true_(arg0, arg1, arg2);
  if (ret[1]) {
    throw takeFromExternrefTable0(ret[0]);
  }
}
function wasm_bindgen_520a35325d971ae1___convert__closures_____invoke___js_sys_867f6e957d69d5a3___Function_fn_wasm_bindgen_520a35325d971ae1___JsValue_____wasm_bindgen_520a35325d971ae1___sys__Undefined___js_sys_867f6e957d69d5a3___Function_fn_wasm_bindgen_520a35325d971ae1___JsValue_____wasm_bindgen_520a35325d971ae1___sys__Undefined_______true_(arg0, arg1, arg2, arg3) {
  __wbg_call_guard();
  wasm.wasm_bindgen_520a35325d971ae1___convert__closures_____invoke___js_sys_867f6e957d69d5a3___Function_fn_wasm_bindgen_520a35325d971ae1___JsValue_____wasm_bindgen_520a35325d971ae1___sys__Undefined___js_sys_867f6e957d69d5a3___Function_fn_wasm_bindgen_520a35325d971ae1___JsValue_____wasm_bindgen_520a35325d971ae1___sys__Undefined_______true_(arg0, arg1, arg2, arg3);
}
var __wbindgen_enum_RequestCredentials = ["omit", "same-origin", "include"];
var __wbindgen_enum_RequestRedirect = ["follow", "error", "manual"];
var __wbg_instance_id = 0;
var ContextFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry(({ ptr, instance }) => {
  if (instance === __wbg_instance_id) wasm.__wbg_context_free(ptr, 1);
});
function addToExternrefTable0(obj) {
  const idx = wasm.__externref_table_alloc();
  wasm.__wbindgen_externrefs.set(idx, obj);
  return idx;
}
var CLOSURE_DTORS = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((state2) => {
  if (state2.instance === __wbg_instance_id) {
    wasm.__wbindgen_destroy_closure(state2.a, state2.b);
  }
});
function debugString(val) {
  switch (typeof val) {
    // primitive types
    case "number":
    case "boolean":
    case "undefined":
      return `${val}`;
    case "string":
      return JSON.stringify(val);
    case "bigint":
      return `${val}n`;
    case "symbol":
      return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
    case "function":
      return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
    case "object": {
      if (val === null) {
        return "null";
      }
      if (Array.isArray(val)) {
        return "[" + Array.from(val, debugString).join(", ") + "]";
      }
      if (val instanceof Error) {
        return `${val.name}: ${val.message}
${val.stack}`;
      }
      const toStringOutput = toString.call(val);
      const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
      if (className === void 0) {
        return toStringOutput;
      }
      if (className === "Object") {
        try {
          return "Object(" + JSON.stringify(val) + ")";
        } catch (_) {
          return "Object";
        }
      }
      return className;
    }
  }
}
function getArrayF32FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getFloat32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
  }
  return cachedDataViewMemory0;
}
var cachedFloat32ArrayMemory0 = null;
function getFloat32ArrayMemory0() {
  if (cachedFloat32ArrayMemory0 === null || cachedFloat32ArrayMemory0.byteLength === 0) {
    cachedFloat32ArrayMemory0 = new Float32Array(wasm.memory.buffer);
  }
  return cachedFloat32ArrayMemory0;
}
var cachedFloat64ArrayMemory0 = null;
function getFloat64ArrayMemory0() {
  if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
    cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
  }
  return cachedFloat64ArrayMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  if (len <= 12) {
    const mem = getUint8ArrayMemory0();
    const end = ptr + len;
    let str = "";
    let i = ptr;
    for (; i + 4 <= end; i += 4) {
      const a = mem[i], b = mem[i + 1], c = mem[i + 2], d = mem[i + 3];
      if ((a | b | c | d) > 127) break;
      str += String.fromCharCode(a, b, c, d);
    }
    for (; i < end; i++) {
      if (mem[i] > 127) break;
      str += String.fromCharCode(mem[i]);
    }
    if (i === end) return str;
  }
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    const idx = addToExternrefTable0(e);
    wasm.__wbindgen_exn_store(idx);
    return null;
  }
}
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function makeMutClosure(arg0, arg1, f) {
  const state2 = { a: arg0, b: arg1, cnt: 1, instance: __wbg_instance_id };
  const real = (...args) => {
    if (state2.instance !== __wbg_instance_id) {
      throw new Error("Cannot invoke closure from previous WASM instance");
    }
    state2.cnt++;
    const a = state2.a;
    state2.a = 0;
    try {
      return f(a, state2.b, ...args);
    } finally {
      state2.a = a;
      real._wbg_cb_unref();
    }
  };
  real._wbg_cb_unref = () => {
    if (--state2.cnt === 0) {
      wasm.__wbindgen_destroy_closure(state2.a, state2.b);
      state2.a = 0;
      CLOSURE_DTORS.unregister(state2);
    }
  };
  CLOSURE_DTORS.register(real, state2, state2);
  return real;
}
function passArray8ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 1, 1) >>> 0;
  getUint8ArrayMemory0().set(arg, ptr / 1);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function passArrayF64ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 8, 8) >>> 0;
  getFloat64ArrayMemory0().set(arg, ptr / 8);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function passArrayJsValueToWasm0(array, malloc) {
  const ptr = malloc(array.length * 4, 4) >>> 0;
  for (let i = 0; i < array.length; i++) {
    const add = addToExternrefTable0(array[i]);
    getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
  }
  WASM_VECTOR_LEN = array.length;
  return ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
var __wbg_reinit_scheduled = false;
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.__externref_table_dealloc(idx);
  return value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var cachedTextEncoder = new TextEncoder();
if (!("encodeInto" in cachedTextEncoder)) {
  cachedTextEncoder.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN = 0;
var wasmModule;
var wasmInstance;
var wasm;
function __wbg_finalize_init(instance, module) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module;
  cachedDataViewMemory0 = null;
  cachedFloat32ArrayMemory0 = null;
  cachedFloat64ArrayMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
async function __wbg_load(module, imports) {
  if (typeof Response === "function" && module instanceof Response) {
    if (!module.ok) {
      throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
    }
    if (typeof WebAssembly.instantiateStreaming === "function") {
      try {
        return await WebAssembly.instantiateStreaming(module, imports);
      } catch (e) {
        const validResponse = expectedResponseType(module.type);
        if (validResponse && module.headers.get("Content-Type") !== "application/wasm") {
          console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);
        } else {
          throw e;
        }
      }
    }
    const bytes = await module.arrayBuffer();
    return await WebAssembly.instantiate(bytes, imports);
  } else {
    const instance = await WebAssembly.instantiate(module, imports);
    if (instance instanceof WebAssembly.Instance) {
      return { instance, module };
    } else {
      return instance;
    }
  }
  function expectedResponseType(type) {
    switch (type) {
      case "basic":
      case "cors":
      case "default":
        return true;
    }
    return false;
  }
}
function initSync(module) {
  if (wasm !== void 0) return wasm;
  if (module !== void 0) {
    if (Object.getPrototypeOf(module) === Object.prototype) {
      ({ module } = module);
    } else {
      console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (!(module instanceof WebAssembly.Module)) {
    module = new WebAssembly.Module(module);
  }
  const instance = new WebAssembly.Instance(module, imports);
  return __wbg_finalize_init(instance, module);
}
var __wbg_init_promise;
async function __wbg_init(module_or_path) {
  if (wasm !== void 0) return wasm;
  if (__wbg_init_promise === void 0) {
    __wbg_init_promise = __wbg_init_once(module_or_path);
    __wbg_init_promise.catch(() => {
      __wbg_init_promise = void 0;
    });
  }
  return __wbg_init_promise;
}
async function __wbg_init_once(module_or_path) {
  if (module_or_path !== void 0) {
    if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
      ({ module_or_path } = module_or_path);
    } else {
      console.warn("using deprecated parameters for the initialization function; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (typeof module_or_path === "string" || typeof Request === "function" && module_or_path instanceof Request || typeof URL === "function" && module_or_path instanceof URL) {
    module_or_path = fetch(module_or_path);
  }
  const { instance, module } = await __wbg_load(await module_or_path, imports);
  return __wbg_finalize_init(instance, module);
}

// js-shim/core/error.ts
var JevError = class extends Error {
  name = "JevError";
  code;
  constructor({ message, code, ...details }) {
    super(message);
    this.code = code;
    Object.assign(this, details);
  }
};

// js-shim/core/runtime.ts
var calls = /* @__PURE__ */ new Map();
var effects = /* @__PURE__ */ new Map();
var lastCall = 0;
var generation = 0;
var depth = 0;
var status = "unloaded";
var loadModule = () => {
};
function loadWith(load3) {
  loadModule = load3;
}
function load() {
  try {
    loadModule();
  } catch (cause) {
    throw Object.assign(new JevError(failures.notLoaded), { cause });
  }
}
var isAlive = (ofGeneration) => ofGeneration === generation && status === "ready";
function settle2(id, ofGeneration, isOk, value) {
  if (!isAlive(ofGeneration) || !effects.delete(id)) return;
  enterQuietly(() => settle(id, isOk, value));
}
var runtime = {
  watch(id, effect) {
    const { done, cancel: cancel2 } = "done" in effect ? effect : { done: effect, cancel() {
    } };
    const ofGeneration = generation;
    effects.set(id, cancel2);
    done.then(
      (value) => settle2(id, ofGeneration, true, value),
      (thrown) => settle2(id, ofGeneration, false, thrown)
    );
  },
  sleep(id, milliseconds) {
    const timer = setTimeout(settle2, Math.ceil(milliseconds), id, generation, true, void 0);
    effects.set(id, () => clearTimeout(timer));
  },
  abandon(id) {
    const cancel2 = effects.get(id);
    effects.delete(id);
    cancel2?.();
  },
  finish(call, output, failure) {
    const waiting2 = calls.get(call);
    calls.delete(call);
    if (output === void 0) waiting2?.reject(new JevError(failure));
    else waiting2?.resolve(output);
  }
};
function enter(act) {
  if (status !== "ready" && depth === 0) {
    if (status === "trapped") __wbg_reset_state();
    else load();
    attach(runtime);
    status = "ready";
    generation += 1;
  }
  depth += 1;
  try {
    return act(core_exports);
  } catch {
    const error = new JevError(failures.trapped);
    status = "trapped";
    for (const id of [...effects.keys()]) runtime.abandon(id);
    for (const { reject } of calls.values()) reject(error);
    calls.clear();
    throw error;
  } finally {
    depth -= 1;
  }
}
function enterQuietly(act) {
  try {
    enter(act);
  } catch {
  }
}
var utf8 = new TextEncoder();
var Core = class {
  #port;
  #setup;
  #context;
  #generation = -1;
  /** `setup` gives the JSON of a `Setup`. */
  constructor(port, setup) {
    this.#port = port;
    this.#setup = setup;
  }
  /** `operation` is the JSON of an `Operation`. Gives the JSON of its result. */
  async run(operation, input2, { signal, images = [], observer } = {}) {
    if (signal && typeof signal.addEventListener !== "function") throw new JevError(failures.notASignal);
    if (signal?.aborted) throw new JevError(failures.cancelled);
    if (!this.#context || !isAlive(this.#generation)) {
      const setup = this.#setup();
      this.#context = enter(() => new Context(this.#port, setup));
      this.#generation = generation;
    }
    const context = this.#context;
    lastCall = lastCall + 1 >>> 0;
    const call = lastCall;
    const cancel2 = () => enterQuietly(() => cancel(call));
    signal?.addEventListener("abort", cancel2);
    try {
      return await new Promise((resolve2, reject) => {
        calls.set(call, { resolve: resolve2, reject });
        enter(() => context.start(call, operation, utf8.encode(input2), images, observer));
      });
    } finally {
      signal?.removeEventListener("abort", cancel2);
    }
  }
  close() {
    if (isAlive(this.#generation)) this.#context?.free();
    this.#context = void 0;
  }
};
var loading;
function loadThenYield() {
  enter(() => {
  });
  return new Promise((resolve2) => setTimeout(resolve2));
}
async function runOnce(port, setup, operation, input2 = "", signal) {
  if (setup.surface !== "cli") {
    loading ??= loadThenYield();
    await loading;
  }
  const core = new Core(port, () => JSON.stringify(setup));
  try {
    return JSON.parse(await core.run(JSON.stringify(operation), input2, { signal }));
  } finally {
    core.close();
  }
}

// js-shim/node/builtins.ts
import Module from "node:module";
var load2 = Module.createRequire(process.execPath);
var fs = load2("node:fs");

// js-shim/node/http.ts
var clients = /* @__PURE__ */ new Map();
async function clientFor(isSecure, proxy) {
  const { request, Agent } = load2(isSecure ? "node:https" : "node:http");
  const options = { keepAlive: true, timeout: keepAliveMs };
  return {
    request,
    agent: proxy ? (await import("./proxy.js")).proxyAgent(isSecure, proxy, options) : new Agent(options)
  };
}
var sendOverHttp = (url, headers, body, proxy) => abortable(async (signal) => {
  const isSecure = url.startsWith("https:");
  const name = `${isSecure} ${proxy}`;
  const pending = clients.get(name) ?? clientFor(isSecure, proxy);
  clients.set(name, pending);
  const { request, agent } = await pending;
  const options = {
    method: body ? "POST" : "GET",
    headers: { "user-agent": "jev-decisions", ...JSON.parse(headers) },
    agent,
    signal
  };
  const response = await new Promise((resolve2, reject) => {
    request(url, options, resolve2).on("error", reject).end(body);
  });
  const pieces = [];
  let length = 0;
  for await (const piece of response) {
    pieces.push(piece);
    length += piece.length;
    if (length > maxResponseBytes) break;
  }
  return {
    status: response.statusCode ?? 0,
    headers: Object.entries(response.headers).map(([name2, value]) => [name2, String(value)]),
    body: Buffer.concat(pieces)
  };
});

// js-shim/node/machine.ts
import { homedir } from "node:os";
import { dirname as dirname2, resolve } from "node:path";

// js-shim/node/disk.ts
var { O_APPEND, O_CREAT, O_NOFOLLOW, O_RDWR } = fs.constants;
var FLAGS = { read: "r", create: "wx", append: O_RDWR | O_APPEND | O_CREAT | O_NOFOLLOW };
function kindOf(entry) {
  if (entry.isSymbolicLink()) return "link";
  return entry.isDirectory() ? "folder" : "file";
}
var disk = {
  open(path, mode) {
    const file = fs.openSync(path, FLAGS[mode]);
    return {
      readAt: (offset, into) => fs.readSync(file, into, 0, into.length, offset),
      append: (bytes) => fs.writeFileSync(file, bytes),
      sync: () => fs.fsyncSync(file),
      close: () => fs.closeSync(file)
    };
  },
  listFolder: (path) => fs.readdirSync(path, { withFileTypes: true }).map((entry) => [entry.name, kindOf(entry)]),
  makeFolder: (path) => void fs.mkdirSync(path, { recursive: true }),
  removeFolder: (path) => fs.rmdirSync(path),
  processId: () => process.pid,
  processStart: () => performance.timeOrigin,
  /** Signal 0 is not sent. It only checks that there is such a process. */
  isRunning(processId) {
    try {
      return process.kill(processId, 0);
    } catch (error) {
      return error.code === "EPERM";
    }
  }
};

// js-shim/node/sqlite.ts
import { isBuiltin } from "node:module";
import { dirname } from "node:path";
var open = /* @__PURE__ */ new Map();
var inodeOf = (path) => fs.statSync(path, { throwIfNoEntry: false })?.ino;
function openDatabase(path) {
  if (!isBuiltin("node:sqlite")) return void 0;
  const known = open.get(path);
  if (known && known.inode === inodeOf(path)) return known.database;
  fs.mkdirSync(dirname(path), { recursive: true, mode: 448 });
  const database = withResultCode(() => connect(path));
  open.set(path, { inode: inodeOf(path), database });
  return database;
}
function connect(path) {
  const { DatabaseSync } = load2("node:sqlite");
  const connection = new DatabaseSync(path);
  const statements = /* @__PURE__ */ new Map();
  return {
    query: (sql, parameters) => withResultCode(() => {
      const statement = statements.get(sql) ?? connection.prepare(sql);
      statements.set(sql, statement);
      return JSON.stringify(statement.all(...JSON.parse(parameters)).map(Object.values));
    }),
    close() {
      open.delete(path);
      connection.close();
    }
  };
}
function withResultCode(act) {
  try {
    return act();
  } catch (error) {
    const { errcode } = error;
    throw errcode === void 0 ? error : fault(`SQLITE_${errcode & 255}`);
  }
}

// js-shim/node/machine.ts
var { parseEnv } = load2("node:util");
var embedded = () => import("./embedded.js");
var machine = {
  homeFolder: homedir,
  currentFolder: () => process.cwd(),
  resolvePath: (base, path) => resolve(base, path),
  realPath: (path) => fs.realpathSync.native(path),
  isLink: (path) => fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true,
  renameFile: (from, to) => fs.renameSync(from, to),
  removeFile: (path) => fs.unlinkSync(path),
  parseDotenv: (text) => Object.entries(parseEnv(text)),
  openDatabase,
  disk,
  fileInfo(path) {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    const mode = process.platform === "win32" ? void 0 : stats?.mode;
    return stats && { isFile: stats.isFile(), bytes: stats.size, ...mode === void 0 ? {} : { mode } };
  },
  /** Reads in pieces, since a pipe or a device does not know its size. */
  readFile(path, maxBytes) {
    const file = fs.openSync(path, "r");
    try {
      const pieces = [];
      for (let length = 0; length <= maxBytes; ) {
        const piece = Buffer.allocUnsafe(1 << 16);
        const count = fs.readSync(file, piece);
        if (count === 0) return Buffer.concat(pieces);
        pieces.push(piece.subarray(0, count));
        length += count;
      }
      throw fault("EFBIG");
    } finally {
      fs.closeSync(file);
    }
  },
  writePrivateFile(path, text) {
    fs.mkdirSync(dirname2(path), { recursive: true, mode: 448 });
    const part = `${path}.${crypto.randomUUID()}.part`;
    try {
      fs.writeFileSync(part, text, { mode: 384, flag: "wx", flush: true });
      fs.renameSync(part, path);
    } finally {
      fs.rmSync(part, { force: true });
    }
  },
  /** `next` gives the bytes in hand whenever more arrive, and nothing once all have. */
  download(files) {
    let report = (_received) => {
    };
    const { done, cancel: cancel2 } = abortable(
      async (signal) => (await embedded()).download(files, (received) => report(received), signal)
    );
    return {
      next: () => ({
        cancel: cancel2,
        done: new Promise((resolve2, reject) => {
          report = resolve2;
          done.then(() => resolve2(void 0), reject);
        })
      })
    };
  },
  infer: (model, dir, body) => abortable(async (signal) => (await embedded()).poolFor({ kind: "entailment", dir }).infer({ model, body }, signal)),
  encode: (dir, texts) => abortable(async (signal) => (await embedded()).poolFor({ kind: "encoder", dir }).encode(texts, signal))
};

// js-shim/node/packed.ts
function inWorker(job) {
  const { Worker } = load2("node:worker_threads");
  return abortable(
    (signal) => new Promise((resolve2, reject) => {
      const options = { workerData: job, execArgv: [], env: {} };
      const worker = new Worker(new URL("./workbook-worker.js", import.meta.url), options);
      worker.on("message", (reply) => typeof reply === "string" ? reject(fault(reply)) : resolve2(reply));
      worker.on("error", reject);
      signal.addEventListener("abort", () => void worker.terminate());
    })
  );
}
var packed = {
  readSheet: (workbook, sheet, maxBytes) => inWorker({ workbook, sheet, maxBytes }),
  writeWorkbook: (lines) => inWorker({ lines }),
  gunzip(bytes, maxOutputLength) {
    const { gunzip } = load2("node:zlib");
    return new Promise(
      (resolve2, reject) => gunzip(bytes, { maxOutputLength, chunkSize: 1 << 20 }, (error, text) => error ? reject(error) : resolve2(text))
    );
  }
};

// js-shim/node/port.ts
var wasmFile = () => new URL("./core.wasm", import.meta.url);
var compiled;
loadWith(() => initSync({ module: compiled ?? fs.readFileSync(wasmFile()) }));
function compileLazily() {
  const { setFlagsFromString } = load2("node:v8");
  setFlagsFromString("--wasm-lazy-validation");
  compiled = new WebAssembly.Module(fs.readFileSync(wasmFile()));
  setFlagsFromString("--no-wasm-lazy-validation");
}
function nodePort(send) {
  return {
    ...networkPort(send),
    variable: (name) => process.env[name],
    environment: () => JSON.stringify(Object.entries(process.env)),
    machine: { ...machine, ...packed }
  };
}

// js-shim/node/terminal.ts
import { isatty } from "node:tty";

// js-shim/node/signals.ts
var SIGNALS = ["SIGINT", "SIGTERM"];
var ECHO_MS = 50;
var waiting = /* @__PURE__ */ new Set();
var state = "uncaught";
function onSignal() {
  state = "interrupted";
  setTimeout(() => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }, ECHO_MS);
  for (const wake of waiting) wake();
  waiting.clear();
}
var signals = {
  catchFirstSignal() {
    if (state !== "uncaught") return;
    state = "catching";
    for (const signal of SIGNALS) process.on(signal, onSignal);
  },
  hasCaughtSignal: () => state === "interrupted",
  signalCaught() {
    let wake = () => {
    };
    const done = new Promise((resolve2) => {
      wake = resolve2;
    });
    if (state === "interrupted") wake();
    else waiting.add(wake);
    return { done, cancel: () => void waiting.delete(wake) };
  }
};

// js-shim/node/terminal.ts
var DEFAULT_COLUMNS = 80;
var input;
function write(stream, text) {
  if (stream.listenerCount("error") === 0) {
    stream.on("error", ({ code }) => {
      if (code === "EPIPE") return;
      if (stream === process.stdout) process.stderr.write(`jev: Cannot write to standard output (${code}).
`);
      process.exit(couldNotJudge);
    });
  }
  stream.write(text);
}
var terminal = {
  ...signals,
  print: (text) => write(process.stdout, text),
  note: (text) => write(process.stderr, text),
  outputColumns: () => isatty(1) ? process.stdout.columns || DEFAULT_COLUMNS : void 0,
  noteColumns: () => isatty(2) ? process.stderr.columns || DEFAULT_COLUMNS : void 0,
  inputIsTerminal: () => isatty(0),
  async readInput() {
    input ??= process.stdin[Symbol.asyncIterator]();
    return (await input.next()).value ?? new Uint8Array();
  },
  /** Input that was not read to its end would keep the process alive. */
  releaseInput: () => void input?.return?.(),
  /** With a terminal and no output, readline edits the line without echoing it. */
  async readHiddenLine() {
    const { createInterface } = await import("node:readline");
    const lines = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
    const { value } = await lines[Symbol.asyncIterator]().next();
    lines.close();
    terminal.note("\n");
    return value ?? "";
  }
};

// js-shim/cli/run.ts
var LONG_RUN_MS = 300;
async function keepHeapSmall() {
  (await import("node:v8")).setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=30");
}
var programs = {
  ownFiles: () => ({ node: process.execPath, folder: import.meta.dirname }),
  run: (program, args, input2, maxBytes) => abortable(async (signal) => (await import("./programs.js")).runProgram(program, args, input2, maxBytes, signal))
};
async function runCli(args) {
  process.on("uncaughtException", (error) => {
    terminal.note(`jev: ${error.message}
`);
    process.exit(couldNotJudge);
  });
  process.removeAllListeners("warning");
  process.exitCode = couldNotJudge;
  setTimeout(keepHeapSmall, LONG_RUN_MS).unref();
  compileLazily();
  const port = { ...nodePort(sendOverHttp), terminal: { ...terminal, ...programs } };
  process.exitCode = await runOnce(port, { surface: "cli" }, { name: "cli", arguments: args });
  terminal.releaseInput();
}
export {
  runCli
};
