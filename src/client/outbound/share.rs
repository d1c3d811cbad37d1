//! Calls that share one request. A state is billed once for each request and questions are judged independently, so
//! calls made together about one state are merged, and a call identical to one in flight waits for that.
//!
//! The request belongs to no caller: whoever still waits drives it, and it is cancelled when the last one leaves.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use blake3::Hash;
use futures_util::FutureExt;
use futures_util::future::Shared;
use indexmap::IndexMap;

use super::deliver::{Obtained, Terms, Waiter, deliver};
use super::prepare::Prepared;
use crate::client::Client;
use crate::client::surface::Process;
use crate::host::Task;
use crate::protocol::answer::Usage;
use crate::protocol::catalog::Service;
use crate::protocol::error::{ErrorCode, Result};
use crate::protocol::wire::reply::Reply;
use crate::protocol::wire::tokens;

/// A host starts the parallel tool calls of one turn a few milliseconds apart.
const HOST_GATHERING_MS: f64 = 5.0;

thread_local! {
    /// By the subject of the calls that may join, and by the identity of each that has.
    static FLIGHTS: RefCell<HashMap<Key, Weak<Flight>>> = RefCell::default();
}

/// A lane, and a hash of a request or of its subject.
type Key = (Lane, Hash);

/// Calls can share only if they have the same transport, ledger, caps and terms.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Lane {
    owner: Owner,
    terms: Terms,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owner {
    /// By its address.
    Client(usize),
    /// In a host each call has its own client, so they are told apart by a hash of their ledger and caps.
    Host(Hash),
}

impl Lane {
    pub fn of(client: &Client, terms: Terms) -> Self {
        let owner = if client.surface().process == Process::Hosts {
            Owner::Host(blake3::hash(crate::protocol::json::to_string(&(&client.storage.path, client.caps)).as_bytes()))
        } else {
            Owner::Client(std::ptr::from_ref(&client.storage).addr())
        };
        Self { owner, terms }
    }
}

struct Member {
    waiter: Waiter,
    prepared: Rc<Prepared>,
    /// Left empty if the member must ask by itself after all.
    outcome: Cell<Option<Result<Obtained>>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Gathering,
    Sent,
    Landed,
}

#[derive(Default)]
struct Roster {
    members: RefCell<Vec<Weak<Member>>>,
    stage: Cell<Stage>,
    /// Estimated, and only once a second call wants to join.
    tokens: Cell<u32>,
    /// The request failed, and perhaps not for free.
    may_be_billed: Cell<bool>,
}

struct Flight {
    roster: Rc<Roster>,
    work: Shared<Task<()>>,
    keys: RefCell<Vec<Key>>,
}

impl Drop for Flight {
    fn drop(&mut self) {
        FLIGHTS.with_borrow_mut(|flights| {
            for key in self.keys.get_mut() {
                if flights.get(key).is_some_and(|flight| flight.strong_count() == 0) {
                    flights.remove(key);
                }
            }
        });
    }
}

/// If a shared request fails in a way that may be another caller's fault, each asks again by itself.
pub(super) async fn obtain(
    waiter: Waiter,
    service: &Service,
    prepared: &Rc<Prepared>,
    terms: Terms,
) -> Result<Obtained> {
    let lane = Lane::of(&waiter.client, terms);
    let [subject, identity] = [prepared.subject(), prepared.identity()].map(|hash| (lane, hash));
    let find = |key| FLIGHTS.with_borrow(|flights| flights.get(key)?.upgrade());
    // Merging saves nothing where tokens are free, and an image is billed again for each question that shows it.
    let room = prepared.limits.request_tokens.filter(|_| !service.free && !prepared.needs_images_header);
    let flight = find(&identity)
        .filter(|flight| flight.roster.stage.get() != Stage::Landed)
        .or_else(|| find(&subject).filter(|flight| room.is_some_and(|room| flight.roster.make_room(prepared, room))))
        .unwrap_or_else(|| Flight::begin(&waiter.client, terms, room.is_some()));
    for key in [subject, identity] {
        if key == identity || flight.roster.stage.get() == Stage::Gathering {
            FLIGHTS.with_borrow_mut(|flights| flights.insert(key, Rc::downgrade(&flight)));
            flight.keys.borrow_mut().push(key);
        }
    }

    let member = Rc::new(Member { waiter, prepared: prepared.clone(), outcome: Cell::new(None) });
    flight.roster.members.borrow_mut().push(Rc::downgrade(&member));
    flight.work.clone().await;
    if let Some(outcome) = member.outcome.take() {
        return outcome;
    }
    let client = &member.waiter.client;
    client.check_enabled().await?;
    let alone = Box::pin(deliver(client, prepared, terms, None, &|| vec![member.waiter.clone()])).await?;
    Ok(Obtained { cost_usd: alone.cost_usd.filter(|_| service.free || !flight.roster.may_be_billed.get()), ..alone })
}

impl Flight {
    fn begin(client: &Client, terms: Terms, gathers: bool) -> Rc<Self> {
        let roster = Rc::<Roster>::default();
        let (client, on_board) = (client.clone(), roster.clone());
        let work = async move {
            if gathers {
                match client.surface().process {
                    Process::Hosts => client.host.sleep(HOST_GATHERING_MS).await,
                    Process::Callers | Process::Ours => client.host.next_turn().await,
                }
            }
            on_board.fly(&client, terms).await;
        };
        Rc::new(Self { roster, work: work.boxed_local().shared(), keys: RefCell::default() })
    }
}

impl Roster {
    fn waiting(&self) -> Vec<Rc<Member>> {
        self.members.borrow().iter().filter_map(Weak::upgrade).collect()
    }

    fn make_room(&self, prepared: &Prepared, room: u32) -> bool {
        if self.tokens.get() == 0 {
            let first = self.members.borrow().iter().find_map(Weak::upgrade);
            let first = first.map_or(0, |first| tokens::estimate(first.prepared.questions_text()));
            self.tokens.set(tokens::REQUEST_OVERHEAD + tokens::estimate(prepared.state()) + first);
        }
        let needed = self.tokens.get() + tokens::estimate(prepared.questions_text());
        let fits = self.stage.get() == Stage::Gathering && needed <= room;
        if fits {
            self.tokens.set(needed);
        }
        fits
    }

    async fn fly(&self, client: &Client, terms: Terms) {
        self.stage.set(Stage::Sent);
        let parts: IndexMap<_, _> =
            self.waiting().iter().map(|member| (member.prepared.identity(), member.prepared.clone())).collect();
        let Some((_, first)) = parts.first() else { return };
        let merged = (parts.len() > 1).then(|| first.merged(parts.values().map(|part| &**part)));
        let waiters = || self.waiting().iter().map(|member| member.waiter.clone()).collect();
        let outcome = deliver(client, merged.as_ref().unwrap_or(first), terms, None, &waiters).await;
        self.stage.set(Stage::Landed);

        let mut members = self.waiting();
        members.retain(|member| parts.contains_key(&member.prepared.identity()));
        match outcome {
            Ok(whole) if members.len() == 1 && merged.is_none() => members[0].outcome.set(Some(Ok(whole))),
            Ok(whole) => divide(&whole, &parts, &members),
            Err(error) => {
                self.may_be_billed.set(error.may_be_billed);
                let is_everyones = match error.code {
                    ErrorCode::Cancelled | ErrorCode::Disabled => false,
                    // Only the member with the first deadline has run out of time to wait for room.
                    ErrorCode::Budget if error.may_retry => members.len() == 1 && merged.is_none(),
                    ErrorCode::InvalidInput
                    | ErrorCode::TooLarge
                    | ErrorCode::ContentBlocked
                    | ErrorCode::InvalidResponse
                    | ErrorCode::Budget => merged.is_none(),
                    _ => true,
                };
                for member in members.iter().filter(|_| is_everyones) {
                    member.outcome.set(Some(Err(error.clone())));
                }
            }
        }
    }
}

/// Gives each member its own answers. The state is paid for in equal shares and the questions by their length, in whole
/// tokens that add up to what was billed.
fn divide(whole: &Obtained, parts: &IndexMap<Hash, Rc<Prepared>>, members: &[Rc<Member>]) {
    let mut answers = whole.reply.answers.iter().cloned();
    let by_part: Vec<Vec<_>> = parts.values().map(|part| answers.by_ref().take(part.sent.len()).collect()).collect();
    let weight = |member: &Member| {
        (member.prepared.state().len() / members.len() + member.prepared.questions_text().len()) as f64
    };
    let total: f64 = members.iter().map(|member| weight(member)).sum();
    let Usage { input_tokens, output_tokens, cost } = whole.reply.usage;
    let mut weighed = 0.0;
    for member in members {
        let Some(part) = parts.get_index_of(&member.prepared.identity()) else { continue };
        let before = weighed / total;
        weighed += weight(member);
        let after = weighed / total;
        let tokens = |billed: u32| ((f64::from(billed) * after).round() - (f64::from(billed) * before).round()) as u32;
        let dollars = |billed: f64| billed * (after - before);
        let reply = Reply {
            model: whole.reply.model.clone(),
            answers: by_part[part].clone(),
            usage: Usage {
                input_tokens: tokens(input_tokens),
                output_tokens: tokens(output_tokens),
                cost: cost.map(dollars),
            },
            ..whole.reply
        };
        let (request_id, cost_usd) = (whole.request_id.clone(), whole.cost_usd.map(dollars));
        let callers = members.len() as u32;
        member.outcome.set(Some(Ok(Obtained { reply, request_id, attempts: whole.attempts, cost_usd, callers })));
    }
}
