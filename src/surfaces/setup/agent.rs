//! The coding agents that can be set up, and where each keeps its files.

use serde::Serialize;

use crate::client::Client;
use crate::protocol::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Agent {
    Claude,
    Codex,
    OpenCode,
}

impl Agent {
    pub const ALL: [Self; 3] = [Self::Claude, Self::Codex, Self::OpenCode];

    /// Its command, which is also how `jev setup` names it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Claude => "claude",
            Self::Codex => "codex",
            Self::OpenCode => "opencode",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Claude => "Claude Code",
            Self::Codex => "Codex",
            Self::OpenCode => "OpenCode",
        }
    }

    /// The folder of the user's own settings.
    pub(super) fn home(self, client: &Client) -> Result<String> {
        let machine = client.machine()?;
        let folder = |variable, in_home| client.variables.folder(machine, variable, in_home);
        Ok(match self {
            Self::Claude => folder("CLAUDE_CONFIG_DIR", ".claude"),
            Self::Codex => folder("CODEX_HOME", ".codex"),
            Self::OpenCode => machine.resolve_path(&folder("XDG_CONFIG_HOME", ".config"), "opencode"),
        })
    }

    /// Our folder, below `home`. Claude Code loads any plugin that lies among the user's skills.
    pub(super) fn our_folder(self) -> &'static str {
        if self == Self::Claude { "skills/jev-decisions" } else { "jev-decisions" }
    }
}
