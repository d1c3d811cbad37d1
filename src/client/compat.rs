//! Names that the plugins which this one replaces have given their users. Their tools are in `surfaces::tools::compat`,
//! and `workflows::status::compat` finds what they left behind. A reader who has not used them can pass over all three.

/// What dsh-jev and pi-typesafe put before `_MAX_USD_PER_DAY` and the other caps.
pub const CAP_PREFIXES: [&str; 2] = ["DSH_JEV", "PI_TYPESAFE"];
/// Their variables for the setting `enabled`.
pub const ENABLED_VARIABLES: [&str; 3] = ["DSH_JEV_ENABLED", "DSH_TYPESAFE_ENABLED", "PI_TYPESAFE_ENABLED"];

/// Their files with a TypeSafe key, in dsh-jev's order: the variable that names the folder, its usual place in the home
/// folder, and the file. They are never written.
pub const KEY_FILES: [(&str, &str, &str); 3] = [
    ("PI_CODING_AGENT_DIR", ".pi/agent", "pi-typesafe/auth.json"),
    ("DSH_HOME", ".dsh", "secrets/typesafe_api_key"),
    ("PI_CODING_AGENT_DIR", ".pi/agent", "secrets/typesafe_api_key"),
];

pub fn is_variable(name: &str) -> bool {
    ["DSH_JEV_", "DSH_TYPESAFE_", "PI_TYPESAFE_"].iter().any(|prefix| name.starts_with(prefix))
}
