//! What there is to choose from: a host's own lists, files of entries, and folders of skills.

use std::collections::HashSet;

use crate::client::Client;
use crate::client::fs::{MemoryFile, files};
use crate::client::route::openclaw::tools_hidden;
use crate::host::{Entry, Listing, Machine};
use crate::protocol::encoding::decode_leniently;
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::limits::MIB;
use crate::protocol::text::yaml;
use crate::workflows::rows::{Field, Format, Row, Source};

const MOST_ENTRIES: usize = 100_000;
const NAMES: [&str; 3] = ["name", "function.name", "id"];
const DESCRIPTIONS: [&str; 3] = ["description", "function.description", "text"];
/// Where the hosts and coding agents look for skills, in a project and in the home folder.
const SKILL_FOLDERS: [&str; 8] = [
    ".agents/skills",
    ".claude/skills",
    ".codex/skills",
    ".opencode/skills",
    ".config/opencode/skills",
    ".dsh/skills",
    ".openclaw/skills",
    "skills",
];

pub async fn of_host(client: &Client, listing: Listing) -> Result<Vec<Entry>> {
    let noun = listing.noun();
    let failed = |fault| Error::new(ErrorCode::Unavailable, format!("The host could not list its {noun}s: {fault}."));
    match client.host.roster(listing).await.map_err(failed)? {
        Some(entries) => distinct(entries),
        None if listing == Listing::Skills && !client.surface().is_plugin => distinct(installed_skills(client)?),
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

/// Reads rows of JSON, such as MCP's and OpenAI's lists of tools, or one object from name to description.
pub fn parse(name: &str, bytes: Vec<u8>) -> Result<Vec<Entry>> {
    let mut source = Source::text(name, MemoryFile::holding(bytes), Some(Format::Json))?;
    (source.is_lenient, source.expected) = (true, DESCRIPTIONS.map(str::to_owned).to_vec());
    let (mut reader, mut entries, mut seen) = (source.read()?, Vec::new(), HashSet::new());
    let is_one_object = !reader.is_list();
    while let Some(row) = reader.next_row()? {
        let is_text = |(_, field): (&str, Field<'_>)| field.json().starts_with('"');
        let problem = match (&row.flaw, entry_of(row)) {
            (Some(flaw), _) => return Err(flaw.clone().within(&row.place()).within(&source.name)),
            (None, Some(entry)) if seen.insert(entry.name.clone()) => {
                entries.push(entry);
                continue;
            }
            (None, Some(_)) => "has the name of an earlier one",
            (None, None) => "needs a \"name\" and a \"description\"",
        };
        let number = row.number;
        if is_one_object && number == 1 && row.fields().all(is_text) {
            let entries = row.fields().map(|(name, field)| Entry::new(name, &field.text())).collect();
            if reader.next_row()?.is_none() {
                return Ok(entries);
            }
        }
        return Err(Error::invalid_input(format!("{}: Entry {number} {problem}.", source.name)));
    }
    Ok(entries)
}

fn entry_of(row: &Row) -> Option<Entry> {
    let first_of = |names: &[&str]| {
        let field = names.iter().find_map(|name| row.field(name))?;
        (!field.json().starts_with(['[', '{'])).then(|| field.text())
    };
    let name = first_of(&NAMES).filter(|name| !name.trim().is_empty())?;
    // A tool's schema shows what it is, and its description is then optional.
    let is_tool = ["inputSchema", "input_schema", "parameters", "function"].iter().any(|key| row.field(key).is_some());
    Some(Entry::new(&name, &first_of(&DESCRIPTIONS).or(is_tool.then_some("".into()))?))
}

/// The skills in the usual folders of this project and this user. A project reaches up to its repository's root.
pub fn installed_skills(client: &Client) -> Result<Vec<Entry>> {
    let machine = client.machine()?;
    let mut bases = machine.ancestors(&client.setup.workspace.clone().unwrap_or_else(|| machine.current_folder()));
    let root = bases.iter().position(|folder| machine.file_info(&machine.resolve_path(folder, ".git")).is_ok());
    bases.truncate(root.unwrap_or(0) + 1);
    bases.push(machine.home_folder());
    let mut entries = Vec::new();
    for base in bases {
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
            let bytes = files::read_bytes(machine, &path, MIB)?;
            let text = decode_leniently(&bytes);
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
    let is_block = first.trim().starts_with(['>', '|']);
    let lines = [if is_block { "" } else { first }].into_iter().chain(rest.iter().copied());
    let lines: Vec<_> = lines.map(str::split_whitespace).collect();
    let all = lines.iter().cloned().flatten().collect::<Vec<_>>().join(" ");
    if is_block {
        return Some(all);
    }
    // Outside quotes and blocks, a word that starts with # begins a comment.
    let words = lines.into_iter().flat_map(|words| words.take_while(|word| !word.starts_with('#')));
    Some(unquoted(&all).unwrap_or_else(|| words.collect::<Vec<_>>().join(" ")))
}

/// What is inside the quotes, if nothing but a comment follows them.
fn unquoted(text: &str) -> Option<String> {
    let quote = text.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    text.match_indices(quote).skip(1).find_map(|(end, _)| {
        let (quoted, after) = text.split_at(end + 1);
        let inside = &quoted[1..end];
        match quote {
            _ if !after.is_empty() && !after.starts_with(" #") => None,
            '"' => serde_json::from_str(quoted).ok(),
            _ => (!inside.replace("''", "").contains('\'')).then(|| inside.replace("''", "'")),
        }
    })
}
