//! Leftovers of other Jev plugins that would get in this one's way. The hosts' files are only read, and a host that
//! does not have this plugin is left alone.

use serde_json::Value;

use crate::client::Client;
use crate::client::fs::files;
use crate::client::route::openclaw::PLUGIN_ID;
use crate::client::surface::HostFiles;
use crate::host::Machine;
use crate::protocol::limits::MIB;
use crate::protocol::text::yaml;

/// Each DSH plugin, and the names that it shares with us.
const DSH_RIVALS: [(&str, &str); 3] = [
    ("dsh-jev", "/jev, /typesafe, jev_find_skill and jev_find_tools"),
    ("dsh-jev-decide", "jev_decide"),
    ("dsh-typesafe-ask", "typesafe_ask"),
];

pub(super) fn conflicts(client: &Client) -> Vec<String> {
    let Some(machine) = client.host.machine() else { return Vec::new() };
    let inspect = |files: &HostFiles| match files {
        HostFiles::DshProfiles => in_dsh(client, machine),
        HostFiles::OpenClawFile => in_openclaw_file(client, machine),
        HostFiles::OpenClawConfig => in_openclaw(&client.setup.host_config["plugins"]),
    };
    client.surface().inspects.iter().flat_map(inspect).collect()
}

fn read(machine: &dyn Machine, folder: &str, name: &str) -> Option<String> {
    files::read_text(machine, &machine.resolve_path(folder, name), MIB).ok()
}

fn in_openclaw_file(client: &Client, machine: &dyn Machine) -> Vec<String> {
    let state = client.variables.folder(machine, "OPENCLAW_STATE_DIR", ".openclaw");
    let name = client.variables.get("OPENCLAW_CONFIG_PATH").unwrap_or_else(|| "openclaw.json".to_owned());
    let Some(text) = read(machine, &state, &name).filter(|text| text.contains(PLUGIN_ID)) else { return Vec::new() };
    match serde_json::from_str::<Value>(&text) {
        Ok(config) => in_openclaw(&config["plugins"]),
        Err(_) => vec!["OpenClaw's configuration is not plain JSON. Run `openclaw jev status` to check it.".to_owned()],
    }
}

fn in_openclaw(plugins: &Value) -> Vec<String> {
    let is_allowed = |id: &str| {
        plugins["allow"].as_array().is_none_or(|allowed| allowed.is_empty() || allowed.iter().any(|other| other == id))
    };
    let (official, ours) = (&plugins["entries"]["typesafe"], &plugins["entries"][PLUGIN_ID]);
    let mut conflicts = Vec::new();
    if official.is_object() && official["enabled"] != false && is_allowed("typesafe") {
        conflicts.push(
            "OpenClaw still has plugins.entries.typesafe. Its gateway will download the official plugin at start, and \
             whichever loads first owns the provider. Run: openclaw config unset plugins.entries.typesafe",
        );
    }
    if !official["config"]["apiKey"].is_null() && ours["config"]["apiKey"].is_null() {
        conflicts.push("The key in plugins.entries.typesafe is not used by this plugin. Run: openclaw jev login");
    }
    if ours["enabled"] == false {
        conflicts.push("OpenClaw has this plugin disabled, as it stays after a reinstall. Run: openclaw plugins enable jev-decisions");
    } else if ours.is_object() && !is_allowed(PLUGIN_ID) {
        conflicts
            .push("OpenClaw's plugins.allow leaves this plugin out, so it is not loaded. Add jev-decisions to it.");
    }
    conflicts.into_iter().map(str::to_owned).collect()
}

fn in_dsh(client: &Client, machine: &dyn Machine) -> Vec<String> {
    let home = client.variables.folder(machine, "DSH_HOME", ".dsh");
    let profiles = machine.resolve_path(&home, "profiles");
    let mut conflicts = Vec::new();
    let mut is_installed = false;
    for profile in files::names_in(machine, &profiles).unwrap_or_default() {
        let folder = machine.resolve_path(&profiles, &profile);
        let manifest = read(machine, &folder, "package.json").and_then(|text| serde_json::from_str(&text).ok());
        let manifest: Value = manifest.unwrap_or_default();
        let bundles = manifest["dsh"]["profile"]["bundles"].as_array();
        let bundles: Vec<_> = bundles.into_iter().flatten().filter_map(Value::as_str).collect();
        if !bundles.contains(&PLUGIN_ID) {
            continue;
        }
        is_installed = true;
        for bundle in bundles {
            let rival = DSH_RIVALS.iter().find(|(name, _)| bundle.rsplit('/').next() == Some(name));
            conflicts.extend(rival.map(|(_, shared)| {
                format!(
                    "DSH's profile {profile} also has {bundle}, which keeps {shared} for itself. \
                     Run: dsh plugin --profile {profile} remove {bundle}"
                )
            }));
        }
        for patch in [&folder, &home].map(|folder| machine.resolve_path(folder, "cordis.patch.yml")) {
            if read(machine, &home, &patch).is_some_and(|text| inserts_us(&text)) {
                conflicts.push(format!(
                    "{patch} inserts jev-decisions a second time, which stops the profile {profile} from booting. \
                     Keep only `- id: jev-decisions` and its config."
                ));
            }
        }
    }
    let old_config = machine.resolve_path(&home, "plugins/dsh-jev-decide/config.json");
    if is_installed && machine.file_info(&old_config).is_ok() {
        conflicts
            .push(format!("{old_config} is not read. Enter its values in Settings → TypeSafe / Jev, and remove it."));
    }
    conflicts
}

/// Whether our id stands under an `- insert:` of a patch file.
fn inserts_us(patch: &str) -> bool {
    let bare = |line: &str| line.split('#').next().unwrap_or_default().replace([' ', '"', '\''], "");
    let is_our_id = |field: &str| field.trim_start_matches('-').strip_prefix("id:") == Some(PLUGIN_ID);
    let entries = yaml::top_level_entries(patch.lines());
    let inserts = entries.iter().filter(|lines| bare(lines[0]).starts_with("-insert:"));
    inserts.flatten().any(|line| bare(line).split([',', '{', '}']).any(is_our_id))
}
