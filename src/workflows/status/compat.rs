//! Leftovers of other Jev plugins that would get in this one's way, or that no longer have any effect. The hosts' files
//! are only read, and a host that does not have this plugin is left alone.

use indexmap::IndexSet;
use serde_json::Value;

use crate::client::Client;
use crate::client::fs::files;
use crate::client::route::openclaw::PLUGIN_ID;
use crate::client::surface::HostFiles;
use crate::host::Machine;
use crate::protocol::limits::MIB;
use crate::protocol::text::{plain, yaml};

/// A DSH plugin that this one replaces.
struct Rival {
    package: &'static str,
    /// The id under which a patch file configures it.
    row: &'static str,
    shared_names: &'static str,
}

const DSH_RIVALS: [Rival; 3] = [
    Rival { package: "dsh-jev", row: "jev", shared_names: "/jev, /typesafe, jev_find_skill and jev_find_tools" },
    Rival { package: "dsh-jev-decide", row: "dsh-jev-decide", shared_names: "jev_decide" },
    Rival { package: "dsh-typesafe-ask", row: "dsh-typesafe-ask", shared_names: "typesafe_ask" },
];
const TO_THE_PAGE: &str = "Enter its values in Settings → TypeSafe / Jev, and remove it.";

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
    let given = official["config"].as_object().into_iter().flat_map(|config| config.keys());
    let unmoved: Vec<_> = given.filter(|name| ours["config"][name].is_null()).map(|name| plain(name)).collect();
    let not_applied = format!(
        "plugins.entries.typesafe.config sets {}, which this plugin does not read there. Move that to \
         plugins.entries.jev-decisions.config before you remove the entry.",
        unmoved.join(", ")
    );
    if !unmoved.is_empty() {
        conflicts.insert(0, &not_applied);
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
    // Each profile also reads the home's files, which need naming only once.
    let mut conflicts = IndexSet::new();
    for profile in files::names_in(machine, &profiles).unwrap_or_default() {
        let folder = machine.resolve_path(&profiles, &profile);
        let manifest = read(machine, &folder, "package.json").and_then(|text| serde_json::from_str(&text).ok());
        let manifest: Value = manifest.unwrap_or_default();
        let bundles = manifest["dsh"]["profile"]["bundles"].as_array();
        let bundles: Vec<_> = bundles.into_iter().flatten().filter_map(Value::as_str).collect();
        if !bundles.contains(&PLUGIN_ID) {
            continue;
        }
        for bundle in bundles {
            let rival = DSH_RIVALS.iter().find(|rival| bundle.rsplit('/').next() == Some(rival.package));
            conflicts.extend(rival.map(|Rival { shared_names, .. }| {
                format!(
                    "DSH's profile {profile} also has {bundle}, which keeps {shared_names} for itself. \
                     Run: dsh plugin --profile {profile} remove {bundle}"
                )
            }));
        }
        for path in [&folder, &home].map(|folder| machine.resolve_path(folder, "cordis.patch.yml")) {
            let patch = read(machine, &home, &path).unwrap_or_default();
            conflicts.extend(rows(&patch).iter().filter_map(|row| about_row(row, &path)));
        }
        conflicts.extend(old_settings(machine, &home));
    }
    conflicts.into_iter().collect()
}

/// Where dsh-jev and dsh-jev-decide kept settings outside a patch file.
fn old_settings(machine: &dyn Machine, home: &str) -> impl Iterator<Item = String> {
    let [shared, own] =
        ["settings.yaml", "plugins/dsh-jev-decide/config.json"].map(|name| machine.resolve_path(home, name));
    let has_section =
        read(machine, home, &shared).is_some_and(|text| text.lines().any(|line| line.starts_with("jev:")));
    let section = has_section.then(|| format!("The section `jev` of {shared} is not read. {TO_THE_PAGE}"));
    section.into_iter().chain(machine.file_info(&own).is_ok().then(|| format!("{own} is not read. {TO_THE_PAGE}")))
}

/// A row that a patch file configures, or that it adds under an `- insert:`.
struct Row {
    id: String,
    is_inserted: bool,
}

fn about_row(Row { id, is_inserted }: &Row, path: &str) -> Option<String> {
    let is_rivals = DSH_RIVALS.iter().any(|rival| rival.row == id);
    match is_inserted {
        true if id == PLUGIN_ID => Some(format!(
            "{path} inserts jev-decisions a second time, which stops DSH from booting. Keep only \
             `- id: jev-decisions` and its config."
        )),
        true if is_rivals => Some(format!(
            "{path} inserts the row `{id}` of another Jev plugin. Move its config to a row `- id: jev-decisions`, \
             and remove the insert."
        )),
        false if is_rivals => Some(format!(
            "{path} has the row `- id: {id}`, whose settings do not apply to this plugin. Rename it to \
             `- id: jev-decisions`, and keep only its config."
        )),
        _ => None,
    }
}

fn rows(patch: &str) -> Vec<Row> {
    let bare = |line: &&str| line.split('#').next().unwrap_or_default().replace([' ', '"', '\''], "");
    let mut rows = Vec::new();
    for lines in yaml::top_level_entries(patch.lines()) {
        let entry = lines.iter().map(bare).collect::<Vec<_>>().join(",");
        let ids = entry.split([',', '{', '}']).filter_map(|field| field.trim_start_matches('-').strip_prefix("id:"));
        rows.extend(ids.map(|id| Row { id: id.to_owned(), is_inserted: entry.starts_with("-insert:") }));
    }
    rows
}
