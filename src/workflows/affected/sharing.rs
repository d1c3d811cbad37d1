//! Finds the changed file that a test may use without naming it. A model that sees only the two cannot know of that.

use std::collections::HashMap;

use super::layouts::{TEST_FOLDERS, lists, take_apart};

/// Such a folder serves the tests around it.
const SERVING_FOLDERS: &str = "testdata step_definitions";

/// Which tests a file serves, by the folder that they are in.
#[derive(PartialEq, Eq, Hash)]
enum Reach<'a> {
    AllBelow(&'a str),
    /// pytest loads each `conftest.py` above a test.
    PythonBelow(&'a str),
    /// The files of a Go package are compiled into its tests.
    GoPackage(&'a str),
}

pub(super) struct SharedFiles<'a>(HashMap<Reach<'a>, &'a str>);

impl<'a> SharedFiles<'a> {
    /// `paths` are the changed files that may serve a test.
    pub fn new(paths: impl Iterator<Item = &'a str>) -> Self {
        Self(paths.filter_map(|path| Some((reach_of(path)?, path))).collect())
    }

    pub fn serving(&self, test: &'a str) -> Option<&'a str> {
        let (folder, _, ending) = take_apart(test);
        let above = || test.rmatch_indices('/').map(|(at, _)| &test[..at]).chain([""]);
        let by_language = match ending {
            "go" => self.0.get(&Reach::GoPackage(folder)),
            "py" => above().find_map(|folder| self.0.get(&Reach::PythonBelow(folder))),
            _ => None,
        };
        by_language.or_else(|| above().find_map(|folder| self.0.get(&Reach::AllBelow(folder)))).copied()
    }
}

fn reach_of(path: &str) -> Option<Reach<'_>> {
    let (folder, stem, ending) = take_apart(path);
    let outermost = path.match_indices('/').find_map(|(at, _)| {
        let (parent, name) = path[..at].rsplit_once('/').unwrap_or(("", &path[..at]));
        lists(TEST_FOLDERS, name).then_some(&path[..at]).or(lists(SERVING_FOLDERS, name).then_some(parent))
    });
    match (stem, ending) {
        ("conftest", "py") => Some(Reach::PythonBelow(folder)),
        (_, "go") if !path.split('/').any(|name| name == "testdata") => Some(Reach::GoPackage(folder)),
        // It belongs to the one test that it is named after.
        (_, "snap") if folder.ends_with("__snapshots__") => None,
        _ => outermost.map(Reach::AllBelow),
    }
}
