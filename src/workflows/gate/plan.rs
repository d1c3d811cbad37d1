//! All that comes before the first request: reading the change, masking its secrets and cutting it into parts.

use indexmap::IndexMap;
use serde::Serialize;

use super::waivers::Waivers;
use super::{Holds, Options, Report, Rule, Skipped, Unjudged, Waiver};
use crate::protocol::error::Result;
use crate::protocol::question::Question;
use crate::workflows::change::{Checkout, Origin};
use crate::workflows::parts::{
    Document, Estimate, Job, Location, Masked, Piece, Price, Role, Room, Unread, Version, mask, split,
};

pub(super) struct Plan<'a> {
    pub rules: &'a [Rule],
    /// One for each rule.
    pub questions: Vec<Question>,
    pub documents: Vec<Document>,
    pub secrets: Vec<Masked>,
    pub waivers: Waivers<'a>,
    room: Room,
}

/// Rules that are asked together, each with the waiver that would cover its finding.
type Asking = Vec<(usize, Option<usize>)>;

impl<'a> Plan<'a> {
    /// Also begins the report, with what will not be judged.
    pub async fn new(checkout: &Checkout<'_>, rules: &'a [Rule], options: Options<'a>) -> Result<(Self, Report)> {
        let client = &checkout.client;
        let mut documents = read_change(checkout, rules).await?;
        let has_content = documents.iter().any(|document| document.unread != Some(Unread::Empty));
        let mut report = Report { has_content, fails_open: options.fails_open, ..Report::default() };
        for document in documents.iter().filter(|document| !document.is_repeat) {
            report.account_for(document, rules);
        }
        documents.retain(|document| document.unread.is_none() && rules.iter().any(|rule| is_asked(rule, document)));

        let mut secrets = mask(client, &mut documents).await?;
        secrets.retain(|secret| !documents[secret.document].is_repeat);
        // After masking, since a comment's reason is printed.
        let waivers = Waivers::find(options.grants, rules, &documents);
        report.waivers.clone_from(&waivers.all);
        let is_entailment = client.route().await?.endpoint.service.scores_entailment;
        let questions = rules.iter().map(|rule| rule.question(is_entailment)).collect();
        let room = Room::of(client, options.part_tokens).await?;
        Ok((Self { rules, questions, documents, secrets, waivers, room }, report))
    }

    /// Files of one version under the same rules share parts, and a part goes out once with all of those rules. What is
    /// waived never shares a part with what is not, so a waiver cannot cover another fault that lies beside it.
    pub fn jobs(&self) -> Result<Vec<Job>> {
        let mut groups = IndexMap::<(Option<Version>, Asking), Vec<Piece>>::new();
        for (at, document) in self.documents.iter().enumerate() {
            let mut add = |asking, piece| groups.entry((document.version, asking)).or_default().push(piece);
            let asked = (0..self.rules.len()).filter(|&rule| is_asked(&self.rules[rule], document));
            let (whole, commented): (Asking, Asking) = asked
                .map(|rule| (rule, self.waivers.granted(rule, document)))
                .partition(|&(rule, granted)| granted.is_some() || self.waivers.stretches(rule, at).is_empty());
            if !whole.is_empty() {
                add(whole, Piece::whole(&self.documents, at));
            }
            for (rule, _) in commented {
                self.cut_at_comments(rule, at).for_each(|(piece, waiver)| add(vec![(rule, waiver)], piece));
            }
        }
        let size = self.room.beside(&self.questions)?;
        let jobs = |((_, asking), pieces): ((_, Asking), _)| {
            let rules: Vec<_> = asking.iter().map(|(rule, _)| *rule).collect();
            self.room.jobs(split(&self.documents, pieces, size), &self.questions, &rules)
        };
        Ok(groups.into_iter().flat_map(jobs).collect())
    }

    /// Each waived stretch and what lies between them, unless it holds no changed line.
    fn cut_at_comments(&self, rule: usize, at: usize) -> impl Iterator<Item = (Piece, Option<usize>)> {
        let document = &self.documents[at];
        let (mut spans, mut from) = (Vec::new(), 0);
        for stretch in self.waivers.stretches(rule, at) {
            spans.extend([(from..stretch.span.start, None), (stretch.span.clone(), Some(stretch.waiver))]);
            from = stretch.span.end;
        }
        spans.push((from..document.text.len(), None));
        spans.retain(|(span, _)| {
            !span.is_empty()
                && document.lines_in(span).iter().any(|line| matches!(line.role, Role::Added | Role::Removed))
        });
        spans.into_iter().map(move |(span, waiver)| (Piece::of(at, span), waiver))
    }
}

/// What a run would send and leave out.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    pub parts: Vec<PlannedPart>,
    pub skipped: Vec<Skipped>,
    /// What would leave the gate without a verdict.
    pub unjudged: Vec<Unjudged>,
    pub waivers: Vec<Waiver>,
    pub estimate: Estimate,
    #[serde(skip)]
    pub has_content: bool,
}

#[derive(Debug, Serialize)]
pub struct PlannedPart {
    pub rules: Vec<String>,
    pub tokens: u32,
    pub locations: Vec<Location>,
}

/// Sends nothing, and needs no key.
pub async fn preview(checkout: &Checkout<'_>, rules: &[Rule], options: Options<'_>) -> Result<Preview> {
    let (plan, Report { skipped, unjudged, waivers, has_content, .. }) = Plan::new(checkout, rules, options).await?;
    let planned = |job: &Job| PlannedPart {
        rules: job.questions.iter().map(|&at| rules[at].id.clone()).collect(),
        tokens: job.tokens(&plan.questions),
        locations: job.part.locations(&plan.documents),
    };
    let parts: Vec<_> = plan.jobs()?.iter().map(planned).collect();
    let price = Price::of(&checkout.client).await?;
    let estimate = price.estimate(price.tally(parts.iter().map(|part| part.tokens)));
    Ok(Preview { parts, skipped, unjudged, waivers, estimate, has_content })
}

/// A rename shows no content. So a file that moves under a rule is read again as a new file if git can do that, and
/// is otherwise reported as not judged.
async fn read_change(checkout: &Checkout<'_>, rules: &[Rule]) -> Result<Vec<Document>> {
    let is_covered = |path: &str| rules.iter().any(|rule| rule.covers_path(path));
    let mut documents = checkout.read_change(true, &is_covered).await?;
    for document in documents.iter_mut().filter(|document| rules.iter().any(|rule| rule.newly_covers(document))) {
        match checkout.origin {
            Origin::Git(_) | Origin::Commit(_) => return checkout.read_change(false, &is_covered).await,
            Origin::Files(_) => document.unread = document.unread.or(Some(Unread::Withheld)),
        }
    }
    Ok(documents)
}

/// A file that two versions share is judged once. But a rule that must hold for any part has to see each version whole,
/// since one of them may lack the very file that meets it.
fn is_asked(rule: &Rule, document: &Document) -> bool {
    rule.covers(document) && (!document.is_repeat || rule.holds == Holds::Any)
}
