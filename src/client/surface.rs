//! What differs between surfaces.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Surface {
    #[default]
    Library,
    Cli,
    Dsh,
    OpenClaw,
}

impl Surface {
    pub fn is_plugin(self) -> bool {
        matches!(self, Self::Dsh | Self::OpenClaw)
    }
}

/// Those of the names that we read which OpenClaw never takes from a project's `.env` (`src/infra/dotenv.ts`, 2026.9.6).
pub fn bars_from_project(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"].contains(&&*name)
        || name.ends_with("_BASE_URL")
        || name.ends_with("_ENDPOINT")
        || name.starts_with("OPENCLAW_")
}
