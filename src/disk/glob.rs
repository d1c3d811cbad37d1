//! The files that a pattern or a folder stands for.

use super::{COMPANION_MARK, Paths};
use crate::error::{Error, Result};
use crate::files::{cannot, outside};
use crate::glob::Glob;
use crate::host::EntryKind;
use crate::pace::Breather;
use crate::render::plain;

const MOST_ENTRIES: usize = 1_000_000;

fn is_pattern(path: &str) -> bool {
    path.contains(['*', '?', '[', '{'])
}

impl Paths<'_> {
    /// The files that `given` matches, in order of name, or `None` if it names a single file. Hidden entries, which
    /// often hold keys, and `node_modules` are passed over unless the pattern spells them.
    pub async fn expand(&self, given: &str, breather: &Breather<'_>) -> Result<Option<Vec<String>>> {
        let named = self.absolute(given);
        let slashed = if named.starts_with('/') { given.to_owned() } else { given.replace('\\', "/") };
        let (base, wild) = match self.machine.file_info(&named) {
            Ok(info) if !info.is_file && self.disk.list_folder(&named).is_ok() => {
                (format!("{}/", slashed.trim_end_matches('/')), "**")
            }
            Err(_) if is_pattern(given) => {
                let literal = slashed.split_inclusive('/').take_while(|part| !is_pattern(part)).collect::<String>();
                let wild = &slashed[literal.len()..];
                (literal, wild)
            }
            _ => return Ok(None),
        };
        let glob = Glob::new(wild)?;
        let spelled = wild.split('/').filter(|part| part.starts_with(['.', 'n'])).map(Glob::new);
        let spelled = spelled.collect::<Result<Vec<_>>>()?;
        let root = self.with_links_resolved(&self.absolute(&format!("{base}.")));
        if self.workspace.as_ref().is_some_and(|workspace| root != workspace.root() && !workspace.contains(&root)) {
            return Err(outside(given));
        }

        let deepest = if wild.contains("**") { usize::MAX } else { wild.matches('/').count() };
        let is_passed_over = |name: &str| {
            name.contains(COMPANION_MARK)
                || (name.starts_with('.') || name == "node_modules") && !spelled.iter().any(|part| part.matches(name))
        };
        let (mut found, mut folders, mut seen) = (Vec::new(), vec![String::new()], 0);
        while let Some(folder) = folders.pop() {
            let entries = self.disk.list_folder(&self.machine.resolve_path(&root, &folder));
            for (name, kind) in entries.map_err(|fault| cannot("read", &format!("{base}{folder}"), &fault))? {
                breather.after(name.len()).await;
                seen += 1;
                let is_folder = kind == EntryKind::Folder;
                let path = format!("{folder}{name}");
                if is_passed_over(&name) {
                    continue;
                } else if is_folder && path.matches('/').count() < deepest {
                    folders.push(path + "/");
                } else if !is_folder && glob.matches(&path) {
                    found.push(format!("{base}{path}"));
                }
            }
            if seen > MOST_ENTRIES {
                return Err(Error::too_large(format!("{} covers over a million files. Narrow it.", plain(given))));
            }
        }
        if found.is_empty() {
            return Err(Error::invalid_input(format!("No file matches {}.", plain(given))));
        }
        found.sort_unstable();
        Ok(Some(found))
    }
}
