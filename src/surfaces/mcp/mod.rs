//! `jev mcp`: the tools and the guard, for coding agents and other MCP clients. The shim speaks the protocol.

pub mod hook;
pub mod launch;

use serde_json::{Value, json};

use crate::client::surface::Surface;
use crate::surfaces::tools::{self, Tool};

pub const SURFACE: Surface = Surface::Mcp;
pub const NAME: &str = "jev";

const INSTRUCTIONS: &str = "These tools ask a System One model, which returns probabilities in a fraction of a second. \
    Use them to classify, rate or check text, and jev_map to do so for each row of a file. The model does not reason, \
    count or see this conversation. Put all the evidence about one item in state, and ask all questions about it in \
    one call. Make each question whole and about one thing. Give a choice exclusive options, with \"none\" if none may \
    fit, and a score concrete levels. A near tie is no decision, and an error is never a \"no\".";

/// What the server says before any wasm is compiled.
pub fn manifest() -> Value {
    json!({
        "name": NAME,
        "instructions": INSTRUCTIONS,
        "tools": tools::for_any_client().map(listing).collect::<Vec<_>>(),
        "hookTool": hook::TOOL,
        "hookStopped": hook::when_stopped(),
    })
}

/// There is no output schema. Given structured content, Claude Code and Codex would show the model that and not the text.
fn listing(tool: &Tool) -> Value {
    json!({
        "name": tool.name,
        "title": tool.label,
        "description": tool.description,
        "inputSchema": (tool.parameters)(),
        "annotations": { "readOnlyHint": tool.is_read_only, "destructiveHint": !tool.is_read_only, "openWorldHint": true },
    })
}
