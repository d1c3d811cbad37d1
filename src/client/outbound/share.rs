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

use super::deliver::{Obtained, SendOptions, Waiter, deliver};
use super::prepare::Prepared;
use crate::client::Client;
use crate::client::surface::Process;
use crate::host::Task;
use crate::protocol::answer::Usage;
use crate::protocol::catalog::Service;
use crate::protocol::error::{ErrorCode, Result};
use crate::protocol::json;
use crate::protocol::wire::reply::Reply;
use crate::protocol::wire::tokens;

/// A host starts the parallel tool calls of one turn a few milliseconds apart.
const HOST_GATHERING_MS: f64 = 5.0;

thread_local! {
    /// A request is found by its subject while other calls may join it, and by the identity of each call in it.
    static REQUESTS: RefCell<HashMap<Key, Weak<SharedRequest>>> = RefCell::default();
}

/// A group, and a hash of a request or of its subject.
type Key = (Hash, Hash);

/// Calls are in one group if they have the same transport, ledger, caps and options. Only such calls may share.
pub(super) fn group_of(client: &Client, SendOptions { feature, max_retries }: SendOptions) -> Hash {
    // In a host all clients have the same transport. Elsewhere each has its own, and is known by its address.
    let address = (client.surface().process != Process::Hosts).then(|| std::ptr::from_ref(&client.storage).addr());
    blake3::hash(json::to_string(&(address, &client.storage.path, client.caps, feature, max_retries)).as_bytes())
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
    Ended,
}

/// The calls of one request. The task that sends it holds this, and so cannot hold the `SharedRequest` itself.
#[derive(Default)]
struct Batch {
    members: RefCell<Vec<Weak<Member>>>,
    stage: Cell<Stage>,
    /// Estimated, and only once a second call wants to join.
    tokens: Cell<u32>,
    /// The request failed, and perhaps not for free.
    may_be_billed: Cell<bool>,
}

struct SharedRequest {
    batch: Rc<Batch>,
    work: Shared<Task<()>>,
    keys: RefCell<Vec<Key>>,
}

impl Drop for SharedRequest {
    fn drop(&mut self) {
        REQUESTS.with_borrow_mut(|requests| {
            for key in self.keys.get_mut() {
                if requests.get(key).is_some_and(|shared| shared.strong_count() == 0) {
                    requests.remove(key);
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
    options: SendOptions,
) -> Result<Obtained> {
    let group = group_of(&waiter.client, options);
    let [subject, identity] = [prepared.subject(), prepared.identity()].map(|hash| (group, hash));
    let find = |key| REQUESTS.with_borrow(|requests| requests.get(key)?.upgrade());
    // Merging saves nothing where tokens are free, and an image is billed again for each question that shows it.
    let most_tokens = if service.free || prepared.needs_images_header { None } else { prepared.limits.request_tokens };
    let shared = find(&identity)
        .filter(|shared| shared.batch.stage.get() != Stage::Ended)
        .or_else(|| find(&subject).filter(|shared| most_tokens.is_some_and(|most| shared.batch.admit(prepared, most))))
        .unwrap_or_else(|| SharedRequest::begin(&waiter.client, options, most_tokens.is_some()));
    for key in [subject, identity] {
        if key == identity || shared.batch.stage.get() == Stage::Gathering {
            REQUESTS.with_borrow_mut(|requests| requests.insert(key, Rc::downgrade(&shared)));
            shared.keys.borrow_mut().push(key);
        }
    }

    let member = Rc::new(Member { waiter, prepared: prepared.clone(), outcome: Cell::new(None) });
    shared.batch.members.borrow_mut().push(Rc::downgrade(&member));
    shared.work.clone().await;
    if let Some(outcome) = member.outcome.take() {
        return outcome;
    }
    let client = &member.waiter.client;
    client.check_enabled().await?;
    let alone = Box::pin(deliver(client, prepared, options, None, &|| vec![member.waiter.clone()])).await?;
    let is_cost_known = service.free || !shared.batch.may_be_billed.get();
    Ok(if is_cost_known { alone } else { Obtained { cost_usd: None, ..alone } })
}

impl SharedRequest {
    fn begin(client: &Client, options: SendOptions, waits_for_others: bool) -> Rc<Self> {
        let batch = Rc::<Batch>::default();
        let (client, to_send) = (client.clone(), batch.clone());
        let work = async move {
            if waits_for_others {
                match client.surface().process {
                    Process::Hosts => client.host.sleep(HOST_GATHERING_MS).await,
                    Process::Callers | Process::Ours => client.host.next_turn().await,
                }
            }
            to_send.send(&client, options).await;
        };
        Rc::new(Self { batch, work: work.boxed_local().shared(), keys: RefCell::default() })
    }
}

impl Batch {
    fn waiting(&self) -> Vec<Rc<Member>> {
        self.members.borrow().iter().filter_map(Weak::upgrade).collect()
    }

    /// Counts in the questions of one more call, if it is not too late and they fit.
    fn admit(&self, prepared: &Prepared, most_tokens: u32) -> bool {
        if self.tokens.get() == 0 {
            let first = self.members.borrow().iter().find_map(Weak::upgrade);
            let first = first.map_or(0, |first| tokens::estimate(first.prepared.questions_text()));
            self.tokens.set(tokens::REQUEST_OVERHEAD + tokens::estimate(prepared.state()) + first);
        }
        let needed = self.tokens.get() + tokens::estimate(prepared.questions_text());
        let fits = self.stage.get() == Stage::Gathering && needed <= most_tokens;
        if fits {
            self.tokens.set(needed);
        }
        fits
    }

    async fn send(&self, client: &Client, options: SendOptions) {
        self.stage.set(Stage::Sent);
        let parts: IndexMap<_, _> =
            self.waiting().iter().map(|member| (member.prepared.identity(), member.prepared.clone())).collect();
        let Some((_, first)) = parts.first() else { return };
        let merged = (parts.len() > 1).then(|| first.merged(parts.values().map(|part| &**part)));
        let waiters = || self.waiting().iter().map(|member| member.waiter.clone()).collect();
        let outcome = deliver(client, merged.as_ref().unwrap_or(first), options, None, &waiters).await;
        self.stage.set(Stage::Ended);

        let mut members = self.waiting();
        members.retain(|member| parts.contains_key(&member.prepared.identity()));
        match outcome {
            Ok(whole) if members.len() == 1 && merged.is_none() => members[0].outcome.set(Some(Ok(whole))),
            Ok(whole) => divide(&whole, &parts, &members),
            Err(error) => {
                self.may_be_billed.set(error.may_be_billed);
                let concerns_all = match error.code {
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
                if concerns_all {
                    members.iter().for_each(|member| member.outcome.set(Some(Err(error.clone()))));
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
