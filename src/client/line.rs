//! First come, first served.

use std::cell::Cell;

use futures_channel::oneshot;

/// Holds what ends when the last to have joined has had its turn.
#[derive(Default)]
pub struct Line(Cell<Option<oneshot::Receiver<()>>>);

impl Line {
    /// Waits until whoever joined just before has left. Dropping the result lets the next one go.
    pub async fn wait(&self) -> impl Sized + use<> {
        let (place, left) = oneshot::channel();
        if let Some(ahead) = self.0.replace(Some(left)) {
            let _ = ahead.await;
        }
        place
    }
}
