//! Asks the model about the tests that are still open, within the budget.

use super::budget::Budget;
use super::outline::outline;
use super::{Options, Reason, Test};
use crate::client::outbound::Call;
use crate::client::pace::Pacer;
use crate::client::store::Tally;
use crate::client::{Client, interruption};
use crate::protocol::error::Result;
use crate::protocol::question::Question;
use crate::workflows::parts::{
    Asked, Document, Estimate, Location, Part, Piece, Price, Room, Spent, ask_all, split, tokens_of,
};

const QUESTION: &str = "The state is a change to a code base. Could it alter the outcome of a test in this file?\n\n";

pub struct Inquiry<'a> {
    pub tests: Vec<Test>,
    client: &'a Client,
    change: Vec<Document>,
    parts: Vec<Part>,
    questions: Vec<Question>,
    /// For each question, the position of its test and its tokens.
    owners: Vec<usize>,
    sizes: Vec<u32>,
    room: Room,
    price: Price,
    budget: Budget,
    threshold: f64,
}

impl<'a> Inquiry<'a> {
    /// `sources` holds the file of each of `tests`.
    pub(super) async fn new(
        client: &'a Client,
        change: Vec<Document>,
        sources: &[Document],
        tests: Vec<Test>,
        options: Options,
    ) -> Result<Self> {
        let room = Room::of(client, options.part_tokens).await?;
        let (mut questions, mut owners) = (Vec::new(), Vec::new());
        for (at, source) in sources.iter().enumerate().filter(|(at, _)| tests[*at].reason == Reason::Pending) {
            // A long test file is cut like the change, and any of its parts can select it.
            let source = [outline(source)];
            for part in split(&source, [Piece::whole(&source, 0)], room.state / 3) {
                let instructions = [QUESTION, &part.text(&source)].concat();
                questions.push(Question::noul(format!("t{}", questions.len() + 1), &instructions));
                owners.push(at);
            }
        }
        let mut inquiry = Self {
            parts: split(&change, (0..change.len()).map(|at| Piece::whole(&change, at)), room.beside(&questions)?),
            sizes: questions.iter().map(tokens_of).collect(),
            price: Price::of(client).await?,
            budget: Budget::new(client, options.budget_usd).await,
            threshold: options.threshold,
            tests,
            client,
            change,
            questions,
            owners,
            room,
        };
        inquiry.fit_to_budget();
        Ok(inquiry)
    }

    /// A test that has met only some of the parts must run anyway. So the budget goes to as many whole tests as it can
    /// pay for, which are the shortest.
    fn fit_to_budget(&mut self) {
        let mut tokens = vec![0; self.tests.len()];
        self.owners.iter().zip(&self.sizes).for_each(|(&test, size)| tokens[test] += size);
        let mut open: Vec<_> = (0..self.tests.len()).filter(|&at| self.tests[at].reason == Reason::Pending).collect();
        let rank = |test: usize| (tokens[test], test);
        open.sort_by_key(|&test| rank(test));
        let cost_up_to = |last: usize| self.cost(&self.parts, |test| rank(test) <= rank(last));
        let fitting = open.partition_point(|&last| self.budget.allows(cost_up_to(last)));
        if let Some(refusal) = open.get(fitting).map(|&first| self.budget.refusal(cost_up_to(first))) {
            open[fitting..].iter().for_each(|&test| self.tests[test].leave_unjudged(refusal.clone()));
        }
    }

    /// Of asking those open tests that are `is_taken` about these parts.
    fn cost(&self, parts: &[Part], is_taken: impl Fn(usize) -> bool) -> Tally {
        let sizes: Vec<_> =
            self.open_questions().filter(|&at| is_taken(self.owners[at])).map(|at| self.sizes[at]).collect();
        self.price.tally(parts.iter().flat_map(|part| self.room.request_sizes(part, &sizes)))
    }

    fn open_questions(&self) -> impl Iterator<Item = usize> {
        (0..self.owners.len()).filter(|&at| self.tests[self.owners[at]].reason == Reason::Pending)
    }

    /// The most that `ask` is expected to take.
    pub fn estimate(&self) -> Estimate {
        self.price.estimate(self.cost(&self.parts, |_| true))
    }

    pub fn budget_usd(&self) -> f64 {
        self.budget.usd()
    }

    /// The tokens and the lines of each part of the change.
    pub fn parts(&self) -> impl Iterator<Item = (u32, Vec<Location>)> {
        self.parts.iter().map(|part| (part.tokens, part.locations(&self.change)))
    }

    /// One part at a time, since a test that a part selects need not meet the rest.
    pub async fn ask(&mut self) -> Result<Spent> {
        let (pacer, call) = (Pacer::new(self.client).await?, Call::of("affected"));
        let (mut spent, mut counted) = (Spent::default(), Tally::default());
        for at in 0..self.parts.len() {
            let (part, open) = (&self.parts[at..=at], self.open_questions().collect::<Vec<_>>());
            // Dense text, or a part that the service has had halved, can cost more than was estimated.
            let wanted = counted + self.cost(part, |_| true);
            if !self.budget.allows(wanted) {
                open.iter().for_each(|&at| self.tests[self.owners[at]].leave_unjudged(self.budget.refusal(wanted)));
                break;
            }
            let jobs = self.room.jobs(part.to_vec(), &self.questions, &open);
            let asked = ask_all(&pacer, &call, &self.change, &self.questions, jobs).await;
            // Every test that was not reached would be selected, and a pipe would go on to run them all.
            interruption::check(&*self.client.host)?;
            let billed = asked.iter().flat_map(|asked| &asked.outcome).filter(|decision| !decision.receipt.cached);
            counted = counted + self.price.tally(billed.map(|decision| decision.usage.input_tokens));
            spent.add(&asked);
            asked.iter().for_each(|asked| self.record(asked));
        }
        for test in self.tests.iter_mut().filter(|test| test.reason == Reason::Pending) {
            if test.probability.is_some() {
                (test.reason, test.selected) = (Reason::Unlikely, false);
            } else {
                test.reason = Reason::Unjudged;
            }
        }
        Ok(spent)
    }

    fn record(&mut self, Asked { job, outcome }: &Asked) {
        for (position, &question) in job.questions.iter().enumerate() {
            let test = &mut self.tests[self.owners[question]];
            match outcome.as_ref().map(|decision| decision.answers[position].noul()) {
                Ok(yes) if yes >= Some(self.threshold) && yes > test.probability => {
                    (test.reason, test.probability, test.error) = (Reason::Likely, yes, None);
                }
                Ok(yes) if test.reason == Reason::Pending && yes > test.probability => test.probability = yes,
                Err(error) if test.reason == Reason::Pending => test.leave_unjudged(error.clone()),
                _ => {}
            }
        }
    }
}
