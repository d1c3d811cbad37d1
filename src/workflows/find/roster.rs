//! What there is to choose from: a host's own lists, files of entries, and folders of skills.

use std::collections::HashSet;

use serde_json::Value;

use crate::client::Client;
use crate::client::fs::files;
use crate::client::route::openclaw::tools_hidden;
use crate::host::{Entry, Listing, Machine};
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::limits::MIB;
use crate::protocol::text::yaml;

const MOST_ENTRIES: usize = 100_000;
/// Where the hosts look for skills, in a project and in the home folder.
const SKILL_FOLDERS: [&str; 4] = [".agents/skills", ".dsh/skills", ".openclaw/skills", "skills"];

pub async fn of_host(client: &Client, listing: Listing) -> Result<Vec<Entry>> {
    let noun = listing.noun();
    let failed = |fault| Error::new(ErrorCode::Unavailable, format!("The host could not list its {noun}s: {fault}."));
    match client.host.roster(listing).await.map_err(failed)? {
        Some(entries) => distinct(entries),
        None => Err(Error::configuration(match (listing, tools_hidden(&client.setup)) {
            (Listing::Tools, Some(why)) => why,
            _ => format!("This host does not list its {noun}s."),
        })),
    }
}

/// A name becomes an option's label, so the first entry of each name is kept, as the hosts do.
pub fn distinct(mut entries: Vec<Entry>) -> Result<Vec<Entry>> {
    if entries.len() > MOST_ENTRIES {
        return Err(Error::too_large(format!("There are more than {MOST_ENTRIES} entries to choose from.")));
    }
    let mut seen = HashSet::new();
    entries.retain(|entry| !entry.name.trim().is_empty() && seen.insert(entry.name.clone()));
    Ok(entries)
}

/// Reads a JSON list, JSON Lines, or one object from name to description.
pub fn parse(text: &str) -> Result<Vec<Entry>> {
    let unreadable = |error: serde_json::Error| {
        Error::invalid_input(format!("Line {} is not JSON. Give a JSON list or JSON Lines.", error.line()))
    };
    let values = serde_json::Deserializer::from_str(text).into_iter::<Value>().collect::<Result<Vec<_>, _>>();
    let values = values.map_err(unreadable)?;
    let items = match &values[..] {
        [Value::Array(items)] => items,
        [only @ Value::Object(members)] if entry_of(only).is_none() => {
            match (members.values().collect::<Vec<_>>()).as_slice() {
                [Value::Array(items)] => items,
                all if all.iter().all(|value| value.is_string()) => {
                    let entry = |(name, value): (&String, &Value)| Entry::new(name, value.as_str().unwrap_or_default());
                    return Ok(members.iter().map(entry).collect());
                }
                _ => &values,
            }
        }
        _ => &values,
    };
    let mut seen = HashSet::new();
    let mut read = |(at, item): (usize, &Value)| match entry_of(item) {
        Some(entry) if seen.insert(entry.name.clone()) => Ok(entry),
        Some(_) => Err(Error::invalid_input(format!("Entry {} has the name of an earlier one.", at + 1))),
        None => Err(Error::invalid_input(format!("Entry {} needs a \"name\" and a \"description\".", at + 1))),
    };
    items.iter().enumerate().map(&mut read).collect()
}

fn entry_of(item: &Value) -> Option<Entry> {
    let field = |names: [&str; 2]| {
        let members = item.as_object()?;
        names.iter().find_map(|name| Some(members.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?.1))
    };
    let name = field(["name", "id"])?;
    let name = name.as_str().map(str::to_owned).or_else(|| name.as_number().map(ToString::to_string))?;
    let description = field(["description", "text"])?;
    let description = description.as_str().or(description.is_null().then_some(""))?;
    (!name.trim().is_empty()).then(|| Entry::new(&name, description))
}

/// The skills in the usual folders of this project and this user.
pub fn installed_skills(machine: &dyn Machine) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for base in [machine.current_folder(), machine.home_folder()] {
        for folder in SKILL_FOLDERS.map(|folder| machine.resolve_path(&base, folder)) {
            if machine.file_info(&folder).is_ok_and(|info| !info.is_file) {
                entries.extend(skills_in(machine, &folder)?);
            }
        }
    }
    Ok(entries)
}

/// Each `NAME/SKILL.md` in a folder.
pub fn skills_in(machine: &dyn Machine, folder: &str) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for name in files::names_in(machine, folder)? {
        let path = machine.resolve_path(folder, &format!("{name}/SKILL.md"));
        if machine.file_info(&path).is_ok_and(|info| info.is_file) {
            let text = files::read_text(machine, &path, MIB)?;
            let name = front_matter(&text, "name").filter(|name| !name.is_empty()).unwrap_or(name);
            let description = front_matter(&text, "description").unwrap_or_default();
            entries.push(Entry { name, description, location: Some(path) });
        }
    }
    Ok(entries)
}

/// One top-level text of a skill's YAML header, on one line: plain, quoted or a block.
pub fn front_matter(skill: &str, key: &str) -> Option<String> {
    let header = skill.trim_start().strip_prefix("---")?.split(['\r', '\n']).skip(1);
    let entries = yaml::top_level_entries(header.take_while(|line| line.trim_end() != "---"));
    let value = entries
        .iter()
        .find_map(|lines| Some((lines[0].strip_prefix(key)?.trim_start().strip_prefix(':')?, &lines[1..])));
    let (first, rest) = value?;
    let first = if first.trim().starts_with(['>', '|']) { "" } else { first };
    let text = [first].iter().chain(rest).flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ");
    let single_quoted = || Some(text.strip_prefix('\'')?.strip_suffix('\'')?.replace("''", "'"));
    Some(serde_json::from_str(&text).ok().or_else(single_quoted).unwrap_or(text))
}
