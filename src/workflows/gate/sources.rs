//! Where rules come from: a file that lists them, and criteria that are given one by one.

use serde::Deserialize;
use serde_json::Value;

use super::{Draft, Rule, checked_threshold};
use crate::protocol::error::{Error, Result};
use crate::protocol::json::Content;
use crate::protocol::text::{plain, quoted};
use crate::workflows::change::Checkout;
use crate::workflows::policy::Policy;

/// Version 2 adds a rule's `level` and `waiveByComment`, whose defaults are what version 1 did.
const VERSION: u64 = 2;
const MOST_RULES: usize = 500;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
struct File {
    #[serde(rename = "$schema")]
    _schema: Value,
    #[serde(rename = "version")]
    _version: u32,
    threshold: Option<f64>,
    exclude: Vec<String>,
    rules: Vec<Content>,
}

/// Reads `{version, threshold, exclude, rules}`, or a bare list of rules. A rule is an object, or just its criteria.
pub fn parse_rules(text: &str) -> Result<Vec<Draft>> {
    let refuse = |error: serde_json::Error| Error::invalid_input(format!("{}.", plain(&error.to_string())));
    // First, since a newer file may have fields that this release would call mistakes.
    if serde_json::from_str::<Value>(text).is_ok_and(|file| file["version"].as_u64() > Some(VERSION)) {
        return Err(Error::invalid_input("These rules are for a newer jev-decisions. Upgrade this one."));
    }
    let file = match text.trim_start().as_bytes().first() {
        Some(b'[') => File { rules: serde_json::from_str(text).map_err(refuse)?, ..File::default() },
        Some(b'{') => serde_json::from_str(text).map_err(refuse)?,
        _ => return Err(Error::invalid_input("A rules file is JSON, such as {\"rules\": [\"No new eval calls\"]}.")),
    };
    if !(1..=MOST_RULES).contains(&file.rules.len()) {
        return Err(Error::invalid_input(format!("\"rules\" must list 1 to {MOST_RULES} rules.")));
    }
    let read = |(at, rule): (usize, &Content)| {
        let mut draft: Draft = match rule.as_text() {
            Some(criteria) => Draft { criteria: Some(criteria.into_owned()), ..Draft::default() },
            None => serde_json::from_str(rule.json()).map_err(|error| {
                // The position would be counted from the start of the rule.
                let cause = error.to_string();
                let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
                Error::invalid_input(format!("Rule {}: {}.", at + 1, plain(cause)))
            })?,
        };
        draft.inherit(file.threshold, &file.exclude);
        Ok(draft)
    };
    file.rules.iter().enumerate().map(read).collect()
}

/// The rules of `file`, and then one for each of `criteria`, which take their policy and `holds` from `common`. Its
/// threshold and exclusions apply to all. A policy needs no criteria, since it has a question of its own.
pub async fn read_rules(
    checkout: &Checkout<'_>,
    file: Option<&str>,
    criteria: Vec<String>,
    common: &Draft,
) -> Result<Vec<Rule>> {
    let machine = checkout.client.machine()?;
    let mut drafts = Vec::new();
    if let Some(path) = file {
        let absolute = machine.absolute(path);
        drafts = parse_rules(&checkout.read_trusted(&absolute).await?).map_err(|error| error.within(&plain(path)))?;
        let folder = machine.resolve_path(&absolute, "..");
        for policy in drafts.iter_mut().filter_map(|draft| draft.policy.as_mut()) {
            *policy = machine.resolve_path(&folder, policy);
        }
    }
    let policy = common.policy.as_ref().map(|path| machine.absolute(path));
    let draft = |criteria| Draft { criteria, policy: policy.clone(), holds: common.holds, ..Draft::default() };
    if criteria.is_empty() && policy.is_some() {
        drafts.push(draft(None));
    }
    drafts.extend(criteria.into_iter().map(Some).map(draft));

    let is_single = drafts.len() == 1 && file.is_none();
    let threshold = common.threshold.map(checked_threshold).transpose()?;
    let mut rules: Vec<Rule> = Vec::new();
    for (mut draft, number) in drafts.into_iter().zip(1..) {
        let id = match draft.id.take() {
            Some(id) if !id.trim().is_empty() => id,
            _ if is_single => "gate_passed".to_owned(),
            _ => format!("rule-{number}"),
        };
        if rules.iter().any(|earlier| earlier.id == id) {
            return Err(Error::invalid_input(format!("Two rules have the id {}. Rename one.", quoted(&id))));
        }
        let policy = match &draft.policy {
            Some(path) => {
                Some(Policy::parse(&checkout.read_trusted(path).await?).map_err(|error| error.within(&plain(path)))?)
            }
            None => None,
        };
        draft.inherit(threshold, &common.exclude);
        let name = if is_single { "The rule".to_owned() } else { format!("Rule {}", quoted(&id)) };
        rules.push(Rule::new(draft, id, policy).map_err(|error| error.within(&name))?);
    }
    Ok(rules)
}
