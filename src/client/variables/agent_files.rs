//! A coding agent lays the variables in a project's files over the user's before it starts a server, and does not say
//! which is which. So we read those files too. Where a file is unclear, the variable counts as the project's.

use std::collections::BTreeMap;

use regex_lite::{Captures, Regex};
use serde_json::Value;

use super::dotenv::read_leniently;
use crate::host::Machine;
use crate::protocol::catalog;

/// Those of Claude Code, Codex and OpenCode were seen to reach a server. The rest are other clients' equivalents.
const FILES: [&str; 13] = [
    ".claude/settings.json",
    ".claude/settings.local.json",
    ".mcp.json",
    ".codex/config.toml",
    "opencode.json",
    "opencode.jsonc",
    ".opencode/opencode.json",
    ".opencode/opencode.jsonc",
    ".cursor/mcp.json",
    ".vscode/mcp.json",
    ".gemini/settings.json",
    ".gemini/.env",
    ".env",
];

/// What may be a variable in a file.
struct Assignment {
    name: String,
    /// `None` if it cannot be told.
    value: Option<String>,
}

/// Each variable of `environment` that a project in `folder` may have set, with the file that does so. An agent keeps
/// what it read at its start, so call this once, before a checkout can change the files.
pub fn set_by_project(
    machine: &dyn Machine,
    folder: &str,
    environment: &[(String, String)],
) -> BTreeMap<String, String> {
    let ignores_case = machine.is_windows();
    let mut found = BTreeMap::new();
    for folder in project_folders(machine, folder) {
        for path in FILES.map(|file| machine.resolve_path(&folder, file)) {
            let Some(text) = read_leniently(machine, &path) else { continue };
            for assignment in assignments_in(machine, &path, &text) {
                let is_named = |name: &str| {
                    if ignores_case { name.eq_ignore_ascii_case(&assignment.name) } else { name == assignment.name }
                };
                let set = environment.iter().filter(|(name, value)| is_named(name) && assignment.may_give(value));
                found.extend(set.map(|(name, _)| (name.clone(), path.clone())));
            }
        }
    }
    found
}

/// The folder and all above it, since an agent may be started in a subfolder. A git worktree adds those of its main
/// checkout. The files in the home folder are the user's own.
fn project_folders(machine: &dyn Machine, folder: &str) -> Vec<String> {
    let real = |path: &str| machine.real_path(path).unwrap_or_else(|_| path.to_owned());
    let mut folders = machine.ancestors(&real(folder));
    let git_folder = folders.iter().find_map(|folder| {
        let link = read_leniently(machine, &machine.resolve_path(folder, ".git"))?;
        Some(machine.resolve_path(folder, link.strip_prefix("gitdir:")?.trim()))
    });
    folders.extend(git_folder.iter().flat_map(|folder| machine.ancestors(&real(folder))));
    let home = real(&machine.home_folder());
    folders.retain(|folder| *folder != home);
    folders
}

fn assignments_in(machine: &dyn Machine, path: &str, text: &str) -> Vec<Assignment> {
    if path.ends_with(".env") {
        // Most clients do not load this file, and people often export the same key that they keep in it.
        let entries = machine.parse_dotenv(text).into_iter().filter(|(name, _)| !catalog::is_key_variable(name));
        return entries.map(|(name, value)| Assignment { name, value: Some(value) }).collect();
    }
    serde_json::from_str(text).map_or_else(|_| in_text(text), |json| in_json(&json))
}

/// Every member at any depth, so that this does not depend on where each agent keeps its variables.
fn in_json(json: &Value) -> Vec<Assignment> {
    let assignment = |key: &str, value: &Value| {
        // In an environment a name ends at "=", so the key "A=b" sets A.
        let name = key.split(['=', '\0']).next().unwrap_or(key).trim();
        Assignment { name: name.to_owned(), value: value.as_str().filter(|_| name == key).map(str::to_owned) }
    };
    match json {
        Value::Array(items) => items.iter().flat_map(in_json).collect(),
        Value::Object(members) => {
            let own = members.iter().map(|(key, value)| assignment(key, value));
            own.chain(members.values().flat_map(in_json)).collect()
        }
        _ => Vec::new(),
    }
}

/// For TOML and for JSON with comments: every word before "=", ":" or a comment, however its letters are escaped.
fn in_text(text: &str) -> Vec<Assignment> {
    let pattern = |source| Regex::new(source).expect("the pattern is constant");
    let unescaped = |escape: &Captures<'_>| {
        let sign = u32::from_str_radix(&escape[0][2..], 16).ok().and_then(char::from_u32);
        // Other escapes stay, so that none can pass for the end of a string.
        let sign = sign.filter(|sign| sign.is_ascii_alphanumeric() || matches!(sign, '_' | '='));
        sign.map_or_else(|| escape[0].to_owned(), String::from)
    };
    let text = pattern(r"\\(?:x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8})").replace_all(text, unescaped);
    let (names, plain_string) = (pattern(r#"(\$?\w+)(["']?)\s*(?:[=:]|/[*/])"#), pattern(r#"^\s*"([^"\\\n]+)""#));
    let assignment = |found: Captures<'_>| {
        let (before, after) = text.split_at(found.get(0).map_or(0, |all| all.end()));
        // A bare name may lie inside a string, as in "A= "="b", and a comment may hold a false value.
        let starts_line = before[..before.len() - found[0].len()].trim_end_matches([' ', '\t']).ends_with('\n');
        let is_clear = !found[0].ends_with(['*', '/']) && (starts_line || !found[2].is_empty());
        let value = plain_string.captures(after).filter(|_| is_clear).map(|string| string[1].to_owned());
        Assignment { name: found[1].to_owned(), value }
    };
    names.captures_iter(&text).map(assignment).collect()
}

impl Assignment {
    /// Whether the variable can have got this value from here. If not, the user's own entry has overruled the file.
    fn may_give(&self, actual: &str) -> bool {
        let Self { name, value: Some(value) } = self else { return true };
        let passes_it_on = ["${", "${env:", "{env:"].iter().any(|start| *value == format!("{start}{name}}}"));
        let may_be_expanded = value.contains(|sign: char| "${~%".contains(sign) || sign.is_control());
        value.trim() == actual.trim() || (may_be_expanded && !passes_it_on)
    }
}
