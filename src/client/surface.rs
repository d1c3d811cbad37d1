//! What differs between surfaces, with one row for each. Other code asks for a property, and never which surface it is.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::protocol::message::{Message, message};

/// How the shim names its row.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Surface {
    #[default]
    Library,
    Cli,
    Dsh,
    OpenClaw,
    Mcp,
}

pub struct Properties {
    pub process: Process,
    /// Agents call it. They have sessions, and settings of their own such as the guard's.
    pub serves_agents: bool,
    /// It runs inside a host, which shows it its skills, tools and messages, and whose settings are the user's own.
    pub is_plugin: bool,
    /// A path must lie inside the workspace, unless a person typed it at a terminal.
    pub confines_files: bool,
    /// It keeps the ledger, and looks for keys, in the shared data folder without being told to.
    pub uses_data_folder: bool,
    pub project_dotenv: ProjectDotenv,
    pub keys: Keys,
    /// Our own settings page saves to a file, which adds to the host's configuration.
    pub has_settings_page: bool,
    /// Where status looks for leftovers of other plugins.
    pub inspects: &'static [HostFiles],
    /// The host's own tools that change nothing, separated by spaces. The guard passes them unjudged.
    pub read_only_tools: &'static str,
    /// The operator must allow a plugin to see the conversation and the list of tools.
    pub guards_conversations: bool,
    /// The host silently drops what follows this many UTF-16 units of a slash command.
    pub longest_command: Option<usize>,
    pub replies: Replies,
    /// The host itself asks for decisions, outside any session.
    pub provides_decisions: bool,
    pub words: Words,
}

/// Whose process the core runs in, and so how long it may hold the event loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Process {
    Ours,
    /// A program that keeps its client for many calls.
    Callers,
    /// A host or a server, which makes a client for each call and serves other users meanwhile.
    Hosts,
}

/// What becomes of the `.env` in the current folder, which belongs to whoever wrote the project.
#[derive(Clone, Copy)]
pub enum ProjectDotenv {
    Unread,
    /// We read it only to keep its secrets out of what is sent.
    Redacted,
    /// We take its keys, and caps that are lower than the user's.
    KeysAndCaps,
    /// The host copies it into the environment, except for the names for which this holds.
    CopiedByHost {
        is_left_out: fn(&str) -> bool,
    },
}

/// Where a login keeps a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    /// Nowhere. The program passes one.
    Passed,
    KeyFile,
    /// In the host's store, under a name. The host leaves slash commands out of the transcript.
    Credentials,
    /// In a file to which the host's configuration refers.
    SecretRefs,
}

/// How the host shows the reply to a slash command.
#[derive(Clone, Copy)]
pub enum Replies {
    Plain,
    /// As plain text, cut to one row. It can be opened only if it has a line break.
    Folded,
    Markdown,
}

/// A host's configuration, in which status looks for other Jev plugins.
#[derive(Clone, Copy)]
pub enum HostFiles {
    DshProfiles,
    /// As it is on disk.
    OpenClawFile,
    /// As the running host has it.
    OpenClawConfig,
}

/// How a message names what the user has there.
pub struct Words {
    /// The command in a terminal.
    pub command: &'static str,
    /// How a subcommand is written away from a terminal.
    pub command_elsewhere: Option<fn(name: &str) -> String>,
    pub setting_names: SettingNames,
    /// Points to the page that has a field for the key.
    pub key_page: Option<fn() -> Message>,
    /// Where settings come from.
    pub settings: &'static str,
    pub how_to_set_key: fn(login_command: &str, key_variable: &str) -> Message,
    pub how_to_choose_embedded: fn() -> Message,
}

#[derive(Clone, Copy)]
pub enum SettingNames {
    Options,
    Flags,
    /// A form has the label, and the host's configuration file has the name.
    Fields,
}

const LIBRARY: Properties = Properties {
    process: Process::Callers,
    serves_agents: false,
    is_plugin: false,
    confines_files: false,
    uses_data_folder: false,
    project_dotenv: ProjectDotenv::Unread,
    keys: Keys::Passed,
    has_settings_page: false,
    inspects: &[],
    read_only_tools: "",
    guards_conversations: false,
    longest_command: None,
    replies: Replies::Plain,
    provides_decisions: false,
    words: Words {
        command: "jev",
        command_elsewhere: Some(|name| format!("`{name}()`")),
        setting_names: SettingNames::Options,
        key_page: None,
        settings: "the client's options",
        how_to_set_key: |_, variable| format!("Pass apiKey or set {variable}").into(),
        how_to_choose_embedded: || "pass service: \"embedded\"".into(),
    },
};

const CLI: Properties = Properties {
    process: Process::Ours,
    uses_data_folder: true,
    project_dotenv: ProjectDotenv::KeysAndCaps,
    keys: Keys::KeyFile,
    inspects: &[HostFiles::OpenClawFile, HostFiles::DshProfiles],
    words: Words {
        command: "jev",
        command_elsewhere: None,
        setting_names: SettingNames::Flags,
        key_page: None,
        settings: "the command line",
        how_to_set_key: |login, variable| format!("Run `{login}` or set {variable}").into(),
        how_to_choose_embedded: || "add --service embedded".into(),
    },
    ..LIBRARY
};

// A host's row spells out every property, so that a new host inherits nothing by accident.

const DSH: Properties = Properties {
    process: Process::Hosts,
    serves_agents: true,
    is_plugin: true,
    confines_files: true,
    uses_data_folder: true,
    project_dotenv: ProjectDotenv::CopiedByHost { is_left_out: |_| false },
    keys: Keys::Credentials,
    has_settings_page: true,
    inspects: &[HostFiles::DshProfiles],
    // `web_fetch` is not among them, since an address can carry data out.
    read_only_tools: "read read_image glob grep web_search skill job_list job_output get_goal todo_write \
        ask_user_question cordis_inspect_list cordis_inspect_query cordis_inspect_self",
    guards_conversations: false,
    longest_command: None,
    replies: Replies::Folded,
    provides_decisions: false,
    words: Words {
        command: "jev",
        command_elsewhere: Some(|name| format!("`/jev {name}`")),
        setting_names: SettingNames::Fields,
        key_page: Some(|| message!("key.page", "The key is entered in Settings → TypeSafe / Jev.")),
        settings: "the host's settings and store",
        how_to_set_key: |_, variable| {
            message!(
                "key.pasteIt",
                "Paste one in Settings → TypeSafe / Jev, or with no web page export {variable}",
                variable
            )
        },
        how_to_choose_embedded: || message!("embedded.choose", "choose the embedded service"),
    },
};

const OPENCLAW: Properties = Properties {
    process: Process::Hosts,
    serves_agents: true,
    is_plugin: true,
    confines_files: true,
    uses_data_folder: true,
    project_dotenv: ProjectDotenv::CopiedByHost { is_left_out: is_left_out_by_openclaw },
    keys: Keys::SecretRefs,
    has_settings_page: false,
    inspects: &[HostFiles::OpenClawConfig],
    // `tool_call` only wraps another call, for which the hook fires again.
    read_only_tools: "read ls web_search x_search memory_search memory_get sessions_list sessions_history \
        sessions_search conversations_list agents_list agents_wait get_goal ask_user view_image decision_evaluate \
        tool_search tool_describe tool_call",
    guards_conversations: true,
    longest_command: Some(4096),
    replies: Replies::Markdown,
    provides_decisions: true,
    words: Words {
        command: "openclaw jev",
        command_elsewhere: Some(|name| format!("`/jev {name}`")),
        setting_names: SettingNames::Fields,
        key_page: Some(|| "The key is entered in Settings → Plugins → Jev decisions.".into()),
        settings: "the host's settings and store",
        how_to_set_key: |login, _| format!("Run `{login}`, or paste one in Settings → Plugins → Jev decisions").into(),
        how_to_choose_embedded: || "choose the service \"embedded\"".into(),
    },
};

const MCP: Properties = Properties {
    process: Process::Hosts,
    serves_agents: true,
    is_plugin: false,
    confines_files: true,
    uses_data_folder: true,
    project_dotenv: ProjectDotenv::Redacted,
    keys: Keys::KeyFile,
    has_settings_page: false,
    inspects: &[],
    // Claude Code's, then Codex's. `Skill` is not among them, since a skill can run commands as it loads.
    read_only_tools: "Read Glob Grep WebSearch ToolSearch TodoWrite TaskList TaskGet AskUserQuestion \
        update_plan view_image tool_search request_user_input",
    guards_conversations: false,
    longest_command: None,
    replies: Replies::Plain,
    provides_decisions: false,
    words: Words {
        command: "jev",
        command_elsewhere: None,
        setting_names: SettingNames::Flags,
        key_page: None,
        settings: "the server's command line",
        how_to_set_key: |login, variable| {
            format!("Ask the user to run `{login}` in a terminal, or to give this server {variable}").into()
        },
        how_to_choose_embedded: || "start `jev mcp` with --service embedded".into(),
    },
};

impl Surface {
    pub fn properties(self) -> &'static Properties {
        match self {
            Self::Library => &LIBRARY,
            Self::Cli => &CLI,
            Self::Dsh => &DSH,
            Self::OpenClaw => &OPENCLAW,
            Self::Mcp => &MCP,
        }
    }
}

/// Of the names that we read, from OpenClaw's `src/infra/dotenv.ts` at 2026.9.6.
fn is_left_out_by_openclaw(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"].contains(&&*name)
        || name.ends_with("_BASE_URL")
        || name.ends_with("_ENDPOINT")
        || name.starts_with("OPENCLAW_")
}
