//! Findings that someone has accepted: from outside the change, or in a comment where the rule allows that.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

use serde::Serialize;

use super::comments::{Comment, comments_in};
use super::{Holds, Rule};
use crate::client::fs::{Patterns, glob};
use crate::protocol::error::{Error, Result};
use crate::protocol::text::quoted;
use crate::workflows::parts::{Document, Location};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Waiver {
    pub rule: String,
    /// For one from outside the change that is not for the whole rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// Where the comment is, if it is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<Location>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Why a comment waives nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ignored: Option<&'static str>,
}

/// A waiver from outside the change.
#[derive(Debug)]
pub struct Grant {
    rule: usize,
    /// `None` for the whole rule.
    files: Option<Patterns>,
    pub waiver: Waiver,
}

impl Grant {
    /// Reads `RULE` or `RULE:PATH`. An id may itself hold a colon, so the longest that fits is meant.
    pub fn read(text: &str, rules: &[Rule]) -> Result<Self> {
        let reading = |(at, rule): (usize, &Rule)| match text.strip_prefix(&rule.id)? {
            "" => Some((at, None)),
            rest => Some((at, Some(rest.strip_prefix(':')?))),
        };
        let (at, path) =
            rules.iter().enumerate().filter_map(reading).max_by_key(|(at, _)| rules[*at].id.len()).ok_or_else(
                || {
                    let ids: Vec<_> = rules.iter().take(20).map(|rule| quoted(&rule.id)).collect();
                    Error::invalid_input(format!("The waiver {} names no rule. Use {}.", quoted(text), ids.join(", ")))
                },
            )?;
        let rule = &rules[at];
        if path.is_some() && rule.holds == Holds::Any {
            let id = quoted(&rule.id);
            return Err(Error::invalid_input(format!(
                "Rule {id} is about the whole change, so waive it with no path."
            )));
        }
        let files = path.map(|path| Patterns::new(&[as_pattern(path)])).transpose()?;
        let waiver = Waiver { rule: rule.id.clone(), path: path.map(str::to_owned), ..Waiver::default() };
        Ok(Self { rule: at, files, waiver })
    }

    fn covers(&self, rule: usize, document: &Document) -> bool {
        let is_named = |files: &Patterns| document.path.as_deref().is_some_and(|path| files.matches(path));
        self.rule == rule && self.files.as_ref().is_none_or(is_named)
    }
}

/// A path means that one file or folder: not others of its name, and `[id].js` not `i.js`.
fn as_pattern(path: &str) -> String {
    let path = path.replace('[', "\\[").replace(']', "\\]");
    let name = path.trim_end_matches('/');
    let is_plain = !glob::is_pattern(&name.replace("\\[", "")) && !name.contains('/') && !["", "."].contains(&name);
    if is_plain { format!("/{path}") } else { path }
}

/// The part of a document that one comment waives.
pub(super) struct Stretch {
    /// A position in `Waivers::all`.
    pub waiver: usize,
    pub span: Range<usize>,
    lines: RangeInclusive<u32>,
}

/// The waivers of one run.
pub(super) struct Waivers<'a> {
    grants: &'a [Grant],
    /// The grants' come first, in their order.
    pub all: Vec<Waiver>,
    /// For a document and a rule. They are in order, and do not overlap.
    stretches: HashMap<(usize, usize), Vec<Stretch>>,
}

impl<'a> Waivers<'a> {
    pub fn find(grants: &'a [Grant], rules: &[Rule], documents: &[Document]) -> Self {
        let mut all: Vec<_> = grants.iter().map(|grant| grant.waiver.clone()).collect();
        let mut stretches = HashMap::<_, Vec<Stretch>>::new();
        for (at, document) in documents.iter().enumerate().filter(|(_, document)| !document.is_repeat) {
            for Comment { id, reason, location, span, lines } in comments_in(document, rules) {
                let rule = rules.iter().position(|rule| rule.id == id && rule.covers(document));
                let ignored = match rule {
                    None => Some("this file is under no such rule"),
                    Some(rule) if !rules[rule].waive_by_comment => Some("the rule does not set waiveByComment"),
                    Some(_) => reason.is_none().then_some("it gives no reason"),
                };
                if let (Some(rule), None) = (rule, ignored) {
                    let earlier = stretches.entry((at, rule)).or_default();
                    if earlier.last().is_none_or(|last| last.span.end <= span.start) {
                        earlier.push(Stretch { waiver: all.len(), span, lines });
                    }
                }
                all.push(Waiver { rule: id, path: None, comment: Some(location), reason, ignored });
            }
        }
        Self { grants, all, stretches }
    }

    /// The position of the waiver that covers a whole document.
    pub fn granted(&self, rule: usize, document: &Document) -> Option<usize> {
        self.grants.iter().position(|grant| grant.covers(rule, document))
    }

    pub fn stretches(&self, rule: usize, document: usize) -> &[Stretch] {
        self.stretches.get(&(document, rule)).map_or(&[], Vec::as_slice)
    }

    /// The waiver for what starts at this byte of a document.
    pub fn at_byte(&self, rule: usize, documents: &[Document], document: usize, byte: usize) -> Option<&Waiver> {
        self.first_that(rule, documents, document, |stretch| stretch.span.contains(&byte))
    }

    /// The waiver for what starts on this line of the new file.
    pub fn at_line(&self, rule: usize, documents: &[Document], document: usize, line: u32) -> Option<&Waiver> {
        self.first_that(rule, documents, document, |stretch| stretch.lines.contains(&line))
    }

    fn first_that(
        &self,
        rule: usize,
        documents: &[Document],
        document: usize,
        fits: impl Fn(&&Stretch) -> bool,
    ) -> Option<&Waiver> {
        let commented = || Some(self.stretches(rule, document).iter().find(fits)?.waiver);
        self.granted(rule, &documents[document]).or_else(commented).map(|at| &self.all[at])
    }
}
