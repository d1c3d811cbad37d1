use std::cell::Cell;
use std::pin::pin;
use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::{Either, lazy, select};

use super::{Call, backend};
use crate::client::route::Route;
use crate::client::{Client, interruption};
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::message::{Message, message};

/// The one deadline of a call, which covers every attempt and every wait between them.
pub struct Deadline<'a> {
    client: &'a Client,
    route: Option<&'a Route>,
    allowed_ms: f64,
    /// A longer timeout would give more time. It would not where the guard or a host has a limit of its own.
    is_set_by_timeout: bool,
    /// On the host's clock.
    pub end: f64,
    /// When the call last waited for room under a cap, which is time that the service did not have.
    pub(super) held_until: Rc<Cell<Option<f64>>>,
}

impl<'a> Deadline<'a> {
    /// Starts now. Without a route it is for finding the route, which may wait on the host's credential store.
    pub fn new(client: &'a Client, route: Option<&'a Route>, call: &Call) -> Self {
        let now = client.host.now();
        let timeout_ms = call.timeout_ms.unwrap_or(route.map_or(client.settings.timeout(), |route| route.timeout_ms));
        let allowed_ms = call.latest_end.map_or(timeout_ms, |end| timeout_ms.min(end - now));
        let is_set_by_timeout = allowed_ms == timeout_ms;
        Self { client, route, allowed_ms, is_set_by_timeout, end: now + allowed_ms, held_until: Rc::default() }
    }

    fn remaining_ms(&self) -> f64 {
        self.end - self.client.host.now()
    }

    /// Work that finishes without waiting never starts a timer.
    pub async fn bound<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        if self.allowed_ms > 0.0 {
            let timer = lazy(|_| self.client.host.sleep(self.remaining_ms())).flatten();
            let abandoned = interruption::end_of_grace(&*self.client.host);
            match select(pin!(work), select(pin!(timer), pin!(abandoned))).await {
                Either::Left((outcome, _)) => return outcome,
                Either::Right((Either::Right((interrupted, _)), _)) => return Err(interrupted),
                Either::Right((Either::Left(_), _)) => {}
            }
        }
        let (who, advice) = match self.route {
            Some(route) => backend::when_slow(&route.endpoint),
            None => {
                (message!("slow.credentials", "The host's credential store"), message!("slow.tryAgain", "Try again."))
            }
        };
        let setting = Message::setting("timeoutMs");
        let raise = self.is_set_by_timeout.then(|| message!("slow.raise", "To wait longer, raise {setting}.", setting));
        let advice = raise.into_iter().fold(advice, Message::followed_by);
        let ms = self.allowed_ms.max(0.0).round();
        let problem = match self.held_until.get() {
            Some(at) => message!(
                "slow.afterWait",
                "{who} did not answer within the {left} ms that a wait for room under a daily cap left of {ms} ms.",
                who,
                left = (self.end - at).max(0.0).round(),
                ms
            ),
            None => message!("slow", "{who} did not answer within {ms} ms.", who, ms),
        };
        Err(Error::new(ErrorCode::Timeout, problem.followed_by(advice)))
    }
}
