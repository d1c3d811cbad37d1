//! A change as something to ask about: reading it from git or from files, cutting it to a model's size, and sending it.

mod ask;
mod diff;
mod document;
mod git;
mod lines;
mod mask;
mod paths;
mod split;
mod versions;

pub use ask::{Asked, Job, Room, Spent, ask_all};
pub use diff::{parse_diff, starts_like_diff};
pub use document::{Document, Location, Unread, Version};
pub use git::Git;
pub use lines::{Line, Role};
pub use mask::{Masked, PLACEHOLDER_NOTE, mask};
pub use paths::Patterns;
pub use split::{Part, Piece, split};
pub use versions::Scope;

use crate::limits::MIB;

/// About 20 million tokens, which is most of the default daily cap.
pub const CHANGE_BYTES: usize = 64 * MIB;
