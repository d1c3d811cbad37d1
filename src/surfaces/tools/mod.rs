//! The tools that agents call. Each is defined once here, and both hosts and the MCP server register it from this definition.

mod ask;
mod compat;
mod find;
mod map;

use futures_util::future::LocalBoxFuture;
use serde::Serialize;
use serde_json::{Map, Value, json};
use tsify::Tsify;

use crate::client::Client;
use crate::client::store::today;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::text::{counted, quoted};
use crate::surfaces::render::ToolCard;

pub struct Tool {
    pub name: &'static str,
    pub label: &'static str,
    pub description: &'static str,
    /// It changes nothing, so the guard passes it unjudged.
    pub is_read_only: bool,
    /// Only strings, numbers, enums, and arrays of closed objects: the shapes that both DSH's Code Mode and every
    /// provider's normaliser in OpenClaw keep. Admission takes more forms than this shows.
    pub parameters: fn() -> Value,
    /// The schema of `ToolOutput::value`, in the subset that DSH allows.
    pub output: fn() -> Value,
    run: for<'a> fn(&'a Client, &'a str) -> LocalBoxFuture<'a, Result<ToolOutput>>,
}

const TOOLS: &[Tool] = &[ask::TYPESAFE_ASK, ask::JEV_DECIDE, map::JEV_MAP, find::JEV_FIND_SKILL, find::JEV_FIND_TOOLS];
/// Off unless the setting `tools` adds them.
const OPTIONAL_TOOLS: &[Tool] = &[compat::JEV_EVALUATE, compat::TYPESAFE_EVALUATE];

pub fn all() -> impl Iterator<Item = &'static Tool> + Clone {
    TOOLS.iter().chain(OPTIONAL_TOOLS)
}

/// The default tools that need nothing of a host. Only a host can list its tools.
pub fn for_any_client() -> impl Iterator<Item = &'static Tool> {
    TOOLS.iter().filter(|tool| tool.name != find::JEV_FIND_TOOLS.name)
}

/// The shim acts on the setting `tools` while a host loads, before any wasm is compiled. A mistake in it shows here.
pub fn checked(client: Client) -> Result<Client> {
    let is_tool = |word: &String| named(word.strip_prefix('-').unwrap_or(word)).is_ok();
    if client.settings.tools.iter().flatten().all(is_tool) {
        return Ok(client);
    }
    Err(Error::configuration(
        "The setting tools must be a list of this plugin's tools, such as [\"jev_evaluate\", \"-jev_find_tools\"].",
    ))
}

impl Tool {
    /// The words that the setting `tools` must hold (true) and must not hold (false) for this tool to be registered.
    pub fn offered_if(&self) -> Map<String, Value> {
        let added =
            OPTIONAL_TOOLS.iter().any(|tool| tool.name == self.name).then(|| (self.name.to_owned(), true.into()));
        added.into_iter().chain([(format!("-{}", self.name), false.into())]).collect()
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct ToolOutput {
    /// What the model reads.
    pub text: String,
    /// What code gets.
    #[tsify(type = "Record<string, unknown>")]
    pub value: Value,
    /// What a person sees, where the host can draw it.
    pub card: ToolCard,
}

pub fn named(name: &str) -> Result<&'static Tool> {
    let unknown = || Error::invalid_input(format!("There is no tool {}.", quoted(name)));
    all().find(|tool| tool.name == name).ok_or_else(unknown)
}

pub async fn call(client: &Client, name: &str, arguments: &str) -> Result<ToolOutput> {
    let tool = named(name)?;
    client.check_enabled().await?;
    count_call(client).await?;
    (tool.run)(client, arguments).await
}

/// A call that comes from no session, such as one over a host's HTTP API, is held to the daily caps alone.
async fn count_call(client: &Client) -> Result<()> {
    let most = client.settings.max_tool_calls_per_session();
    let is_allowed = match client.session_id() {
        Some(id) => {
            let day = today(&*client.host);
            client
                .storage
                .with(|store| store.on_disk().map_or(Ok(most > 0), |disk| disk.count_call(&id, most, day)))
                .await?
        }
        None => most > 0,
    };
    let message = || {
        let (calls, setting) = (counted(most, "call"), client.setting_name("maxToolCallsPerSession"));
        format!("This session has made its {calls}. Start a new one, or ask the operator to raise {setting}.")
    };
    if is_allowed { Ok(()) } else { Err(Error::new(ErrorCode::Budget, message())) }
}

/// The schema of an object with exactly these properties.
fn closed(required: &[&str], properties: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    let properties: Map<_, _> = properties.into_iter().map(|(name, schema)| (name.to_owned(), schema)).collect();
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

/// The schema of a value of one type. Every turn pays for a description, so an obvious field has none.
fn typed(kind: &str, description: &str) -> Value {
    let mut schema = json!({ "type": kind });
    if kind == "object" {
        schema["additionalProperties"] = true.into();
    }
    if !description.is_empty() {
        schema["description"] = description.into();
    }
    schema
}

fn list_of(items: Value, description: &str) -> Value {
    let mut schema = typed("array", description);
    schema["items"] = items;
    schema
}
