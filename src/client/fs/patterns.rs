//! Patterns for paths, read as `.gitignore` reads them, with `{a,b}` as well.

use fast_glob::validate;

use super::glob::{matches, spell_out};
use crate::protocol::error::{Error, Result};
use crate::protocol::text::quoted;

#[derive(Clone, Debug, Default)]
pub struct Patterns(Vec<String>);

impl Patterns {
    /// For what to take in. `lib/` also takes a submodule of that name, which a diff shows as a file.
    pub fn new(patterns: &[String]) -> Result<Self> {
        Self::read(patterns, false)
    }

    /// For what to leave out. `build/` does not leave out a script that is named `build`.
    pub fn excluding(patterns: &[String]) -> Result<Self> {
        Self::read(patterns, true)
    }

    /// A pattern that can match nothing would switch its rule off, so the usual mistakes are refused.
    fn read(patterns: &[String], slash_means_folder: bool) -> Result<Self> {
        let mut globs = Vec::new();
        for given in patterns {
            let pattern = given.trim().trim_end_matches('/');
            let is_escape = |rest: &str| rest.starts_with(['[', ']', '{', '}', '!', '?']);
            let mistake = match pattern {
                "" => "is empty",
                _ if pattern.starts_with('!') => "starts with \"!\". List it under exclude instead",
                _ if pattern.split('/').any(|name| name == "..") => "leaves its folder with \"..\"",
                _ if !pattern.split('\\').skip(1).all(is_escape) => "has a backslash. Separate folders with \"/\"",
                _ if validate(pattern).is_err() => "has a bracket that is not closed, or too many",
                _ => "",
            };
            if !mistake.is_empty() {
                return Err(Error::invalid_input(format!("The pattern {} {mistake}.", quoted(given))));
            }
            let glob = match pattern.strip_prefix("./").or(pattern.strip_prefix('/')) {
                _ if pattern == "." => "**".to_owned(),
                Some(anchored) => anchored.to_owned(),
                None if pattern.contains('/') => pattern.to_owned(),
                None => format!("**/{pattern}"),
            };
            globs.extend(spell_out(&format!("{glob}/**"))?);
            if !(slash_means_folder && given.trim().ends_with('/')) {
                globs.extend(spell_out(&glob)?);
            }
        }
        Ok(Self(globs))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a pattern names the path, or a folder that it is in.
    pub fn matches(&self, path: &str) -> bool {
        self.0.iter().any(|glob| matches(glob, path))
    }
}
