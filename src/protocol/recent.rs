//! A program asks the same few sets of questions about one state after another, so work on a set is kept for a while.

use std::cell::RefCell;
use std::collections::VecDeque;

const KEPT: usize = 8;

/// The last few items that were added.
pub struct Recent<T>(RefCell<VecDeque<T>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T> Recent<T> {
    /// Tries the newest first.
    pub fn find_map<U>(&self, read: impl FnMut(&T) -> Option<U>) -> Option<U> {
        self.0.borrow().iter().find_map(read)
    }

    pub fn add(&self, item: T) {
        let mut items = self.0.borrow_mut();
        items.truncate(KEPT - 1);
        items.push_front(item);
    }
}
