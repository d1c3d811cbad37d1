//! What the build takes from the core, so that a host can load the plugin without compiling any wasm.

mod dsh;
mod failures;
mod form;
mod library;
mod openclaw;

use serde_json::{Value, json};

use crate::host;
use crate::protocol::{error, limits};
use crate::surfaces::openclaw::provider;
use crate::surfaces::{slash, tools};

pub fn definitions() -> Value {
    let tools = tools::all().map(|tool| {
        json!({
            "name": tool.name,
            "offeredIf": tool.offered_if(),
            "label": tool.label,
            "description": tool.description,
            "parameters": (tool.parameters)(),
            "output": (tool.output)(),
        })
    });
    json!({
        "constants": {
            "tools": tools.collect::<Vec<_>>(),
            "slashCommand": { "names": slash::NAMES, "description": slash::DESCRIPTION, "hint": slash::hint() },
            "cliCommand": cli_command(),
            "mcpServer": crate::surfaces::mcp::manifest(),
            "pageForm": dsh::page_form(),
            "sampleRequest": crate::surfaces::dsh::SAMPLE_REQUEST,
            "couldNotJudge": error::COULD_NOT_JUDGE,
            "maxEmbeddedWorkers": limits::EMBEDDED_WORKERS,
            "providerId": provider::ID,
            "keepAliveMs": host::KEEP_ALIVE_MS,
            "candidateFields": crate::workflows::browsing::CANDIDATE_FIELDS,
            "pageFields": crate::workflows::browsing::PAGE_FIELDS,
            "guardUnhookedNotice": crate::surfaces::openclaw::UNHOOKED_NOTICE,
            "guardStopped": crate::workflows::guard::when_stopped(),
            "guardShadowWaitMs": crate::workflows::guard::SHADOW_WAIT_MS,
            "failures": failures::failures(),
            "maxDepth": limits::DEPTH,
            "maxBodyBytes": limits::BODY_BYTES,
            "maxResponseBytes": limits::RESPONSE_BYTES,
        },
        "openclaw": openclaw::manifest(),
        "types": library::public_types(),
    })
}

fn cli_command() -> Value {
    json!({ "name": "jev", "description": "Typed decisions from System One models", "hasSubcommands": true })
}
