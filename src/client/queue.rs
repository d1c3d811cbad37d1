//! First come, first served.

use std::cell::Cell;

use futures_channel::oneshot;

/// Each who joins waits on a channel that the one before closes on leaving. This holds the last of those channels.
#[derive(Default)]
pub struct Queue(Cell<Option<oneshot::Receiver<()>>>);

impl Queue {
    /// Waits until whoever joined just before has left. Dropping the result lets the next one go.
    pub async fn wait(&self) -> impl Sized + use<> {
        let (place, left) = oneshot::channel();
        if let Some(ahead) = self.0.replace(Some(left)) {
            let _ = ahead.await;
        }
        place
    }
}
