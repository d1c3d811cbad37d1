//! Where a client runs and for whom.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};
use tsify::Tsify;

use crate::client::host_features::HostFeature;
use crate::client::surface::Surface;

/// The shim passes on what its host says, unchecked.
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
    /// A `.env` file that the user named, which is therefore trusted as a whole.
    pub env_file: Option<String>,
    /// OpenClaw's `stateDir`, the `secretsFile` of our SecretRef, and as much of its `plugins` as concerns us.
    #[tsify(type = "unknown")]
    pub host_config: Value,
    /// The host leaves the project's `.env` out of the variables that it gives, so each of them is the user's own.
    pub has_own_variables: bool,
    /// The variables that a project's files may have set for this process, each with its file.
    #[tsify(type = "Record<string, string>")]
    pub set_by_project: BTreeMap<String, String>,
    /// A login is testing the key in `apiKey`, so the host must not replace it with a stored one.
    #[serde(skip)]
    pub is_trial: bool,
    /// The project is what is being judged, so its `.env` is not read at all.
    #[serde(skip)]
    pub distrusts_project: bool,
}
