//! Failures that the shim meets where the core cannot run. The build gives it their wording.

use serde_json::{Value, json};

use crate::protocol::error::{Error, ErrorCode};

pub fn failures() -> Value {
    json!({
        "cancelled": Error::cancelled(),
        "notASignal": Error::invalid_input("The option signal must be an AbortSignal, such as controller.signal."),
        "notAFetch": Error::configuration("The setting fetch must be a function, like the global fetch."),
        "notAnObserver": Error::configuration("The setting onDecision must be a function."),
        "notLoaded": Error::configuration(
            "The package's core.wasm could not be loaded. In a bundle, add the export condition \"module\" or mark \
             jev-decisions as external. In Deno, pass --allow-read."
        ),
        "notFetched": Error::new(
            ErrorCode::Unavailable,
            "The package's core.wasm could not be loaded. Check that it is served beside the script, and try again."
        ),
        "unreadableRequest": Error::invalid_input("A getter or a toJSON in the request threw an error."),
        "notACalibration": Error::invalid_input("Pass what calibrate() returned."),
        // The cause is left out, since it could quote the input.
        "trapped": Error::new(
            ErrorCode::Unavailable,
            "The core stopped and was restarted. Try again, and report this as a bug."
        ),
    })
}
