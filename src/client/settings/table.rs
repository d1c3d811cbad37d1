//! Every setting, defined once. The hosts' schemas and forms, the TypeScript type and the CLI's flags all come from here.
//! A setting's `Reader` holds its range. One with a default gets a method of the same name, which gives the value in force.

use serde_json::json;

use super::Definition;
use super::Group::{Caps, Connection, Features, Guard};
use super::guard::*;
use super::headers::{HEADERS, Headers};
use super::value::*;
use crate::client::surface::{Keys, Process, Properties};

macro_rules! settings {
    ($($field:ident: $type:ty $(= $default:expr)?, $reader:ident, { $($key:ident: $value:expr),* $(,)? })*) => {
        /// `None` means that the setting was not given.
        #[derive(Clone, Default)]
        pub struct Settings {
            $(pub $field: Option<$type>,)*
        }

        impl Settings {
            $($(pub fn $field(&self) -> $type {
                self.$field.unwrap_or($default)
            })?)*
        }

        pub const DEFINITIONS: &[Definition] = &[$(Definition {
            $($key: $value,)*
            $(default: || json!($default),)?
            schema: $reader.schema,
            typescript: $reader.typescript,
            expected: $reader.expected,
            assign: |settings, value| ($reader.read)(value).map(|value| settings.$field = Some(value)),
            ..Definition::PLAIN
        }),*];
    };
}

const FOR_AGENTS: fn(&Properties) -> bool = |surface| surface.serves_agents;
const FOR_PLUGINS: fn(&Properties) -> bool = |surface| surface.is_plugin;
const FOR_PROGRAMS: fn(&Properties) -> bool = |surface| surface.process == Process::Callers;

settings! {
    service: String, TEXT, {
        name: "service", label: "Service", group: Connection, is_connection: true, example: Some("typesafe"),
        summary: "Who answers: typesafe (the default), openrouter, vercel, cloudflare, kev, ollama, llamacpp, \
            or embedded, which needs no key and no server",
    }
    base_url: String, TEXT, {
        name: "baseUrl", aliases: &["baseURL"], label: "Base URL", group: Connection, is_connection: true,
        summary: "Another address to ask: an origin, an API root or the full /systemone path",
        example: Some("https://api.example.com/v1"),
    }
    api_key: KeySetting, KEY, {
        name: "apiKey", label: "API key", group: Connection, is_connection: true, is_secret: true, is_saved: false,
        summary: "The key for the service or base URL set here. It is sent nowhere else",
        // A flag would stay in the shell's history.
        is_offered: |surface| surface.keys != Keys::KeyFile,
    }
    api_key_ref: String, TEXT, {
        name: "apiKeyRef", aliases: &["apiKeyEnv"], label: "Key name", is_connection: true, is_saved: false,
        summary: "The name of the variable or stored credential that holds the key for the service or base URL set here",
        // A project can write a server's flags, and with this one could send any variable anywhere.
        is_offered: |surface| surface.keys != Keys::SecretRefs && (surface.is_plugin || !surface.serves_agents),
    }
    headers: Headers, HEADERS, {
        name: "headers", label: "Headers", is_offered: FOR_PROGRAMS, is_connection: true, is_secret: true, is_saved: false,
        summary: "Further request headers, for the service or base URL set here. They are sent nowhere else",
    }
    account_id: String, TEXT, {
        name: "accountId", label: "Cloudflare account", group: Connection, summary: "The account id, for Cloudflare only",
    }
    model: String, TEXT, {
        name: "model", label: "Model", group: Connection, short_flag: Some('m'), example: Some("jev-latest"),
        summary: "The model to ask unless a call names another (default: the service's own, such as jev-latest)",
    }
    timeout: f64 = 30_000.0, MILLISECONDS, {
        name: "timeoutMs", label: "Timeout (ms)", is_per_call: true,
        summary: "How long a call may take, retries included. Unless this is set, the embedded model gets five minutes",
    }
    max_retries: u64 = 2, COUNT, {
        name: "maxRetries", label: "Retries", is_per_call: true,
        summary: "How often to try again after a rate limit, a server error or a broken connection",
    }
    long_context: bool = false, SWITCH, {
        name: "longContext", label: "Long context",
        summary: "Allow requests of up to 262,000 tokens, which are slower and less accurate",
    }
    enabled: bool = true, SWITCH, {
        name: "enabled", label: "Enabled", group: Features, is_offered: FOR_PLUGINS,
        summary: "Turn off to stop every feature from sending anything",
    }
    auto: bool = false, SWITCH, {
        name: "auto", label: "Skill hints", group: Features, is_offered: FOR_PLUGINS,
        summary: "Before each turn, send the message to the service and hint at a skill that clearly fits",
    }
    cache: bool = true, SWITCH, {
        name: "cache", label: "Cache", group: Features, is_per_call: true,
        summary: "Answer an identical request from the cache",
        when_off: Some("Ask again even if the answer is in the cache"),
    }
    redact: bool = true, SWITCH, {
        name: "redact", label: "Redact secrets", group: Features,
        summary: "Replace keys, tokens and secret variables' values before sending",
        when_off: Some("Send secrets as they are"),
    }
    secrets: Vec<String>, TEXTS, {
        name: "secrets", label: "Secrets", is_offered: FOR_PROGRAMS, is_saved: false, is_per_call: true,
        summary: "Further values to replace before sending",
    }
    max_usd_per_day: f64 = 1.0, DOLLARS, {
        name: "maxUsdPerDay", label: "US dollars a day", group: Caps,
        summary: "The most to spend in a day; 0 allows only free services",
    }
    max_requests_per_day: u64, COUNT, {
        name: "maxRequestsPerDay", label: "Requests a day", group: Caps,
        summary: "The most requests to send in a day (default: no cap; 0 allows none)",
    }
    max_input_tokens_per_day: u64, COUNT, {
        name: "maxInputTokensPerDay", label: "Input tokens a day", group: Caps,
        summary: "The most input tokens to use in a day (default: no cap; 0 allows none)",
    }
    max_tool_calls_per_session: u64 = 200, COUNT, {
        name: "maxToolCallsPerSession", label: "Tool calls a session", group: Caps, is_offered: FOR_AGENTS,
        summary: "The most calls that an agent may make to these tools in one session",
    }
    // The default is dsh-jev's.
    threshold: f64 = 0.65, PROBABILITY, {
        name: "threshold", label: "Finder threshold", is_offered: FOR_AGENTS,
        summary: "The probability, from 0 to 1, at which the finders count a match as sure",
    }
    // Tools are registered before the saved settings are read.
    tools: Vec<String>, TEXTS, {
        name: "tools", label: "Tools", group: Features, is_offered: FOR_PLUGINS, is_saved: false,
        summary: "Tools to add (jev_evaluate, typesafe_evaluate), or with a leading - to leave out (-jev_find_tools)",
    }
    guard: GuardMode = GuardMode::Off, GUARD_MODE, {
        name: "guard", label: "Guard", group: Guard, is_offered: FOR_AGENTS,
        summary: "Judge the agent's tool calls before they run: off, shadow, which only records, or enforce",
    }
    // Neither cut-off is calibrated. Lower ones are known to hold most ordinary commands.
    guard_ask_at: f64 = 0.7, PROBABILITY, {
        name: "guardAskAt", label: "Guard: ask at", group: Guard, is_offered: FOR_AGENTS,
        summary: "Ask for approval when a call is this likely, from 0 to 1, to be high-risk or destructive",
    }
    guard_deny_at: f64 = 0.9, PROBABILITY, {
        name: "guardDenyAt", label: "Guard: deny at", group: Guard, is_offered: FOR_AGENTS,
        summary: "Deny a call that is this likely, from 0 to 1, to be high-risk, destructive and beyond the workspace",
    }
    guard_on_failure: Action = Action::Ask, ACTION, {
        name: "guardOnFailure", label: "Guard: service down", group: Guard, is_offered: FOR_AGENTS,
        summary: "What an enforcing guard does when the service is down or unconfigured: ask, allow or deny",
    }
    guard_at_cap: Action = Action::Ask, ACTION, {
        name: "guardAtCap", label: "Guard: cap reached", group: Guard, is_offered: FOR_AGENTS,
        summary: "What an enforcing guard does when a daily cap or the credit is used up: ask, allow or deny",
    }
    guard_unattended: Unattended = Unattended::Deny, UNATTENDED, {
        name: "guardUnattended", label: "Guard: nobody to ask", group: Guard, is_offered: FOR_AGENTS,
        summary: "What asking means where nobody can answer: deny or allow",
    }
    guard_skip_tools: Vec<String>, TEXTS, {
        name: "guardSkipTools", label: "Guard: tools to skip", group: Guard, is_offered: FOR_AGENTS, is_saved: false,
        summary: "Further tools that pass without being judged, as the host's read-only ones do",
    }
    store: StoreSetting, STORE, {
        name: "store", label: "Store", is_offered: FOR_PROGRAMS, is_saved: false,
        summary: "Keep the ledger and cache on disk: true for the folder shared with the CLI and the hosts, \
            or a folder's path",
    }
}
