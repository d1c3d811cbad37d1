//! Finds the changed file that a test names, which selects the test with no need to ask.

use std::collections::HashMap;

use super::layouts::{is_import, language_of, lists, subject_of, take_apart};
use crate::workflows::parts::Document;

/// Such a file is imported by the name of its folder.
const FOLDER_MODULES: &str = "index mod __init__";

/// The changed files, by each way to refer to one.
#[derive(Default)]
pub(super) struct ChangedNames<'a> {
    /// Whole paths, and names such as `cart.js`.
    files: HashMap<&'a str, &'a str>,
    /// By language and by the name that code imports, such as `cart`.
    modules: HashMap<(&'a str, &'a str), &'a str>,
    /// By the name of their test's file.
    snapshots: HashMap<&'a str, &'a str>,
}

impl<'a> ChangedNames<'a> {
    pub fn new(paths: impl Iterator<Item = &'a str>) -> Self {
        let mut names = Self::default();
        let last = |path: &'a str| path.rsplit('/').next().unwrap_or(path);
        for path in paths {
            let (folders, stem, ending) = take_apart(path);
            let is_folder_module = lists(FOLDER_MODULES, stem);
            names.files.insert(path, path);
            // A name such as `index.js` or `run` says little without its folder.
            if !is_folder_module && !ending.is_empty() {
                names.files.insert(last(path), path);
            }
            // The snapshots of `cart.test.js` are in `cart.test.js.snap`.
            if ending == "snap" {
                names.snapshots.insert(stem, path);
            }
            names.modules.insert((language_of(path), if is_folder_module { last(folders) } else { stem }), path);
        }
        names.modules.retain(|(_, module), _| !module.is_empty());
        names
    }

    /// A file that the test is named after, imports, or mentions anywhere.
    pub fn named_by(&self, test: &Document) -> Option<&'a str> {
        let language = language_of(test.name());
        let module = |name: &str| self.modules.get(&(language, name)).copied();
        let in_line = |line: &str| {
            // JavaScript imports a project's files by their paths, and other words there name packages or values.
            // Java uses the classes of its own package with no import.
            let imports_by_name = language == "java" || (language != "js" && is_import(line));
            let is_in_path = |mark: char| mark.is_alphanumeric() || "_-./@".contains(mark);
            line.split(|mark| !is_in_path(mark)).find_map(|path| {
                let path = path.trim_end_matches('.');
                let mut tails = path.rmatch_indices('/').take(32).map(|(at, _)| &path[at + 1..]).chain([path]);
                let stem = take_apart(path).1;
                let by_path = || path.rsplit_once('/').and_then(|(_, name)| module(name).or_else(|| module(stem)));
                let by_name = || path.split(['.', '/']).find_map(module);
                let as_module = if imports_by_name { by_name() } else { by_path() };
                tails.find_map(|tail| self.files.get(tail).copied()).or(as_module)
            })
        };
        let snapshot = test.name().rsplit('/').next().and_then(|name| self.snapshots.get(name).copied());
        subject_of(test.name()).and_then(module).or(snapshot).or_else(|| test.text.lines().find_map(in_line))
    }
}
