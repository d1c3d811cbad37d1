//! What the operator has configured, and what follows from it.

mod caps;
mod dotenv;
mod endpoint;
pub mod form;
mod key;
pub mod key_file;
pub mod openclaw;
pub mod openclaw_key;
pub mod proxy;
mod route;
pub mod saved;
mod setting_value;
pub mod settings;
mod sources;
mod variables;

pub use caps::Caps;
pub use endpoint::Endpoint;
pub use key::Key;
pub use route::{Considered, DEFAULT_TIMEOUT_MS, Route};
pub use settings::Settings;
pub use sources::named_in_variables;
pub use variables::{Variables, absolute_path};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tsify::Tsify;

use crate::report::HostFeature;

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

/// Where a client runs and for whom. The shim passes on what its host says, unchecked.
#[derive(Clone, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Setup {
    pub surface: Surface,
    #[tsify(type = "object")]
    pub settings: Map<String, Value>,
    /// The agent's session, for what is counted or switched per session.
    pub session: Option<String>,
    /// The folder to which the agent's tools are confined.
    pub workspace: Option<String>,
    /// Where the agent's relative paths start, if it has moved. A move gives no access outside the workspace.
    pub working_folder: Option<String>,
    /// What this version of the host does not offer.
    pub missing_features: Vec<HostFeature>,
    /// OpenClaw's `models.providers.typesafe`.
    #[tsify(type = "unknown")]
    pub provider_entry: Option<Value>,
    /// A `.env` file that the user has vouched for.
    pub env_file: Option<String>,
    /// OpenClaw's `stateDir`, the `secretsFile` of our SecretRef, and as much of its `plugins` as concerns us.
    #[tsify(type = "unknown")]
    pub host_config: Value,
    /// The host leaves the project's `.env` out of the variables that it gives, so each of them is the user's own.
    pub has_own_variables: bool,
    /// `apiKey` is a key on trial, for which no stored one may stand in.
    #[serde(skip)]
    pub is_trial: bool,
    /// The project is what is being judged, so its `.env` is not read at all.
    #[serde(skip)]
    pub distrusts_project: bool,
}
