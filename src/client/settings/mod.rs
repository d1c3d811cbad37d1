//! Every setting, defined once. The hosts' schemas, the TypeScript type and the CLI's flags all come from this table.

pub mod form;
mod guard;
mod value;

use serde_json::{Map, Value};

pub use self::guard::{Action, GuardMode, Unattended};
pub use self::value::{KeySetting, Milliseconds, Probability, SettingValue, StoreSetting, ToolChoices};
use crate::client::surface::Surface::{self, Cli, Dsh, Library, OpenClaw};
use crate::protocol::error::{Error, Result};
use crate::protocol::text::quoted;

pub struct Definition {
    pub name: &'static str,
    /// What the plugins that this one replaces call it.
    pub aliases: &'static [&'static str],
    pub label: &'static str,
    pub help: &'static str,
    /// Where it is offered.
    pub surfaces: &'static [Surface],
    pub schema: fn() -> Value,
    pub typescript: &'static str,
    expected: &'static str,
    assign: fn(&mut Settings, &Value) -> Option<()>,
}

const EVERYWHERE: &[Surface] = &[Library, Cli, Dsh, OpenClaw];
const PLUGINS: &[Surface] = &[Dsh, OpenClaw];

macro_rules! settings {
    ($($field:ident: $type:ty = $name:literal $(| $alias:literal)*, $surfaces:expr, $label:literal, $help:literal;)*) => {
        /// `None` means that the setting was not given.
        #[derive(Clone, Default)]
        pub struct Settings {
            $(#[doc = $help] pub $field: Option<$type>,)*
        }

        pub const DEFINITIONS: &[Definition] = &[$(Definition {
            name: $name,
            aliases: &[$($alias),*],
            label: $label,
            help: $help,
            surfaces: $surfaces,
            schema: <$type>::schema,
            typescript: <$type>::TYPESCRIPT,
            expected: <$type>::EXPECTED,
            assign: |settings, value| <$type>::read(value).map(|value| settings.$field = Some(value)),
        }),*];
    };
}

settings! {
    service: String = "service", EVERYWHERE, "Service",
        "Who answers: typesafe (the default), openrouter, vercel, cloudflare, kev, ollama, llamacpp, or embedded, which needs no key and no server";
    base_url: String = "baseUrl" | "baseURL", EVERYWHERE, "Base URL",
        "Another address to ask: an origin, an API root or the full /systemone path";
    api_key: KeySetting = "apiKey", &[Library, Dsh, OpenClaw], "API key",
        "The key for the service or base URL set here. It is sent nowhere else";
    api_key_ref: String = "apiKeyRef" | "apiKeyEnv", &[Library, Cli, Dsh], "Key name",
        "The name of the variable or stored credential that holds the key for the service or base URL set here";
    account_id: String = "accountId", EVERYWHERE, "Cloudflare account",
        "The account id, for Cloudflare only";
    model: String = "model", EVERYWHERE, "Model",
        "The model to ask unless a call names another (default: the service's own, such as jev-latest)";
    timeout: Milliseconds = "timeoutMs", EVERYWHERE, "Timeout (ms)",
        "How long a call may take, retries included (default 30000, and 300000 for the embedded model)";
    max_retries: u64 = "maxRetries", EVERYWHERE, "Retries",
        "How often to try again after a rate limit, a server error or a broken connection (default 2)";
    long_context: bool = "longContext", EVERYWHERE, "Long context",
        "Allow requests of up to 262,000 tokens, which are slower and less accurate";
    cache: bool = "cache", EVERYWHERE, "Cache",
        "Answer an identical request from the cache (default on)";
    redact: bool = "redact", EVERYWHERE, "Redact secrets",
        "Replace keys, tokens and secret variables' values before sending (default on)";
    secrets: Vec<String> = "secrets", &[Library], "Secrets",
        "Further values to replace before sending";
    max_requests_per_day: u64 = "maxRequestsPerDay", EVERYWHERE, "Requests a day",
        "The most requests to send in a day (default: no cap; 0 allows none)";
    max_input_tokens_per_day: u64 = "maxInputTokensPerDay", EVERYWHERE, "Input tokens a day",
        "The most input tokens to use in a day (default: no cap; 0 allows none)";
    max_usd_per_day: f64 = "maxUsdPerDay", EVERYWHERE, "US dollars a day",
        "The most to spend in a day (default 1; 0 allows only free services)";
    max_tool_calls_per_session: u64 = "maxToolCallsPerSession", PLUGINS, "Tool calls a session",
        "The most calls that an agent may make to these tools in one session (default 200)";
    enabled: bool = "enabled", PLUGINS, "Enabled",
        "Turn off to stop every feature from sending anything";
    auto: bool = "auto", PLUGINS, "Skill hints",
        "Before each turn, send the message to the service and hint at a skill that clearly fits (default off)";
    threshold: Probability = "threshold", PLUGINS, "Finder threshold",
        "The probability at which the finders count a match as sure (default 0.65)";
    tools: ToolChoices = "tools", PLUGINS, "Tools",
        "Tools to add (jev_evaluate, typesafe_evaluate), or with a leading - to leave out (-jev_find_tools)";
    guard: GuardMode = "guard", PLUGINS, "Guard",
        "Judge the agent's tool calls before they run: off (the default), shadow, which only records, or enforce";
    guard_on_failure: Action = "guardOnFailure", PLUGINS, "Guard: service down",
        "What an enforcing guard does when the service is down or unconfigured: ask (the default), allow or deny";
    guard_at_cap: Action = "guardAtCap", PLUGINS, "Guard: cap reached",
        "What an enforcing guard does when a daily cap or the credit is used up: ask (the default), allow or deny";
    guard_unattended: Unattended = "guardUnattended", PLUGINS, "Guard: nobody to ask",
        "What asking means where nobody can answer: deny (the default) or allow";
    guard_ask_at: Probability = "guardAskAt", PLUGINS, "Guard: ask at",
        "Ask for approval when a call is this likely to be high-risk or destructive (default 0.7)";
    guard_deny_at: Probability = "guardDenyAt", PLUGINS, "Guard: deny at",
        "Deny a call that is this likely to be high-risk, destructive and beyond the workspace (default 0.9)";
    guard_skip_tools: Vec<String> = "guardSkipTools", PLUGINS, "Guard: tools to skip",
        "Further tools that pass without being judged, as the host's read-only ones do";
    store: StoreSetting = "store", &[Library], "Store",
        "Keep the ledger and cache on disk: true for the folder shared with the CLI and the hosts, or a folder's path";
}

impl Settings {
    /// A message names the setting and never quotes its value, which could be a key in the wrong place.
    pub fn read(given: &Map<String, Value>) -> Result<Self> {
        let mut settings = Self::default();
        for (name, value) in given {
            let is_named = |definition: &&Definition| definition.name == name || definition.aliases.contains(&&**name);
            let Some(definition) = DEFINITIONS.iter().find(is_named) else {
                let names: Vec<_> = DEFINITIONS.iter().map(|definition| definition.name).collect();
                return Err(Error::configuration(format!(
                    "There is no setting {}. The settings are {}.",
                    quoted(name),
                    names.join(", ")
                )));
            };
            // A form leaves a cleared field empty. An empty key is kept, so that it fails closed.
            let is_cleared = definition.name != "apiKey" && value.as_str().is_some_and(|text| text.trim().is_empty());
            if !value.is_null() && !is_cleared && (definition.assign)(&mut settings, value).is_none() {
                return Err(Error::configuration(format!("The setting {name} must be {}.", definition.expected)));
            }
        }
        Ok(settings)
    }
}

pub fn offered_on(surface: Surface) -> impl Iterator<Item = &'static Definition> {
    DEFINITIONS.iter().filter(move |definition| definition.surfaces.contains(&surface))
}

/// These say where a key goes, so they are taken together from one place or not at all.
const CONNECTION: [&str; 4] = ["service", "baseUrl", "apiKey", "apiKeyRef"];

/// The value that the host's configuration gives a setting, under any of its names.
pub fn configured<'a>(config: &'a Map<String, Value>, name: &str) -> Option<&'a Value> {
    let aliases = DEFINITIONS.iter().filter(|setting| setting.name == name).flat_map(|setting| setting.aliases);
    let is_given = |value: &&Value| {
        !value.is_null() && (name == "apiKey" || value.as_str().is_none_or(|text| !text.trim().is_empty()))
    };
    [&name].into_iter().chain(aliases).filter_map(|name| config.get(*name)).find(is_given)
}

/// Whether the host's configuration leaves the file no say in this setting.
pub fn is_overruled(config: &Map<String, Value>, name: &str) -> bool {
    let together = if CONNECTION.contains(&name) { &CONNECTION[..] } else { &[name] };
    together.iter().any(|name| configured(config, name).is_some())
}
