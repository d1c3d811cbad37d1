//! Keeps the files that nobody will judge out of git's diff, so that their size counts against no limit.

use std::collections::{BTreeSet, HashSet};

/// Leaves room for the rest of a command line within the 32,767 characters that Windows allows.
const MOST_BYTES: usize = 20_000;

/// The changed files, sorted by whether they are to be read. A renamed file is read if either of its names is wanted.
#[derive(Default)]
pub(super) struct Names<'a> {
    wanted: Vec<&'a str>,
    pub unwanted: BTreeSet<&'a str>,
}

impl<'a> Names<'a> {
    /// From the fields of `git diff --name-status -z`.
    pub fn read(fields: &'a [String], is_wanted: &dyn Fn(&str) -> bool) -> Self {
        let (mut names, mut fields) = (Self::default(), fields.iter().map(String::as_str));
        while let Some(status) = fields.next() {
            let paths: Vec<_> = fields.by_ref().take(if status.starts_with(['R', 'C']) { 2 } else { 1 }).collect();
            if paths.iter().any(|path| is_wanted(path)) {
                names.wanted.extend(paths);
            } else {
                names.unwanted.extend(paths);
            }
        }
        names
    }

    /// Pathspecs that leave out unwanted files, by whole folders or endings where that hides no wanted one. Git is
    /// never told what to take, since a name that is not UTF-8 would then be missed.
    pub fn exclusions(&self) -> Vec<String> {
        let needed: HashSet<_> = self.wanted.iter().copied().flat_map(steps).collect();
        // Those of folders too, since git takes `*.lock` also for a folder of that very name.
        let needed_endings: HashSet<_> = needed.iter().copied().filter_map(ending).collect();
        let exclusion = |path: &&str| {
            let widest = steps(path).find(|step| !needed.contains(step))?;
            Some(match ending(path) {
                Some(ending) if widest == *path && !needed_endings.contains(ending) => {
                    format!(":(top,exclude)*.{ending}")
                }
                _ => format!(":(top,exclude,literal){widest}"),
            })
        };
        let distinct: BTreeSet<_> = self.unwanted.iter().filter_map(exclusion).collect();
        let mut exclusions = Vec::from_iter(distinct);
        // What does not fit is read in vain. Lockfiles, the usual large ones, lie near the root.
        exclusions.sort_by_key(|exclusion| exclusion.matches('/').count());
        let mut bytes = 0;
        exclusions.retain(|exclusion| {
            bytes += exclusion.len() + 3;
            bytes <= MOST_BYTES
        });
        exclusions
    }
}

/// Each folder that holds the file, from the outermost, and then the file.
fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..end]).chain([path])
}

fn ending(path: &str) -> Option<&str> {
    Some(path.rsplit_once('.')?.1).filter(|ending| ending.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}
