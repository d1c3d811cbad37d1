//! What a host may not offer, and what the user loses by that.

use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HostFeature {
    ParentSessions,
    SkillList,
    ToolList,
    HooksUnderExec,
    KeptConnections,
    SharedRequests,
}

impl HostFeature {
    pub fn notice_of_loss(self) -> &'static str {
        match self {
            Self::ParentSessions => {
                "This host does not say which session started a subagent, so /jev disable and the cap for a session \
                 do not reach its subagents."
            }
            Self::SkillList => "This host does not list its skills, so jev_find_skill and hints do not work.",
            Self::ToolList => "This host does not list its tools, so jev_find_tools does not work.",
            Self::HooksUnderExec => {
                "This host does not let a plugin start its hooks, so the guard may not see tool calls under \
                 `agent exec`. Use the gateway or `agent --local`."
            }
            Self::KeptConnections => {
                "This host does not let a plugin keep connections open, so calls may each open their own and be slower."
            }
            Self::SharedRequests => {
                "This runtime ties I/O to the request that began it, so calls are not merged, and each sends its own."
            }
        }
    }
}
