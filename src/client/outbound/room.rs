//! Waiting for room under a cap. Attempts in flight hold their upper bound, and most of it comes back as they settle.

use std::cell::RefCell;
use std::pin::pin;
use std::rc::{Rc, Weak};

use blake3::Hash;
use futures_util::future::{Either, select};

use crate::client::interruption;
use crate::client::queue::Queue;
use crate::host::Host;
use crate::protocol::error::Result;

/// The mean time between looks at the ledger, which is the only way to learn that another process has settled.
const LOOK_EVERY_MS: f64 = 15.0;
/// A request sent at the last moment would be paid for and never read. So a tenth of a call's time is kept for the
/// answer, and of a short time this much, up to half.
const KEPT_FOR_ANSWER_MS: f64 = 1_000.0;

thread_local! {
    /// One for each `share::group_of`.
    /// Only the first in a queue looks at the ledger, and a newcomer cannot take the room that it waits for.
    static QUEUES: RefCell<Vec<(Hash, Weak<Queue>)>> = RefCell::default();
}

/// Repeats `reserve` for as long as it fails with `may_retry` and there is time. `is_wanted` follows every wait.
pub(super) async fn wait_for<T>(
    host: &dyn Host,
    group: Hash,
    deadline: f64,
    reserve: impl AsyncFn() -> Result<T>,
    is_wanted: impl AsyncFn() -> Result<()>,
) -> Result<T> {
    if find_queue(group).is_none() {
        match reserve().await {
            Err(error) if error.may_retry => {}
            outcome => return outcome,
        }
    }
    let queue = find_queue(group).unwrap_or_else(|| start_queue(group));
    let look = async || {
        is_wanted().await?;
        reserve().await
    };
    let in_turn = async {
        let _place = queue.wait().await;
        loop {
            match look().await {
                Err(error) if error.may_retry => host.sleep(LOOK_EVERY_MS * (0.5 + host.random())).await,
                outcome => return outcome,
            }
        }
    };
    let left_ms = deadline - host.now();
    let out_of_time = host.sleep(left_ms - KEPT_FOR_ANSWER_MS.max(left_ms / 10.0).min(left_ms / 2.0));
    match select(pin!(in_turn), select(out_of_time, pin!(interruption::arrival(host)))).await {
        Either::Left((outcome, _)) => return outcome,
        Either::Right((Either::Right((interrupted, _)), _)) => return Err(interrupted),
        Either::Right((Either::Left(_), _)) => {}
    }
    look().await
}

fn find_queue(group: Hash) -> Option<Rc<Queue>> {
    QUEUES.with_borrow_mut(|queues| {
        queues.retain(|(_, queue)| queue.strong_count() > 0);
        queues.iter().find(|(other, _)| *other == group)?.1.upgrade()
    })
}

fn start_queue(group: Hash) -> Rc<Queue> {
    let queue = Rc::default();
    QUEUES.with_borrow_mut(|queues| queues.push((group, Rc::downgrade(&queue))));
    queue
}
