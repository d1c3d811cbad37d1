//! Judges text that may be too large for one request, in parts that together leave nothing out.

mod ask;
mod document;
mod estimate;
mod lines;
mod mask;
mod split;

pub use self::ask::{Asked, Job, Room, Spent, ask_all, ask_in_rounds, tokens_of};
pub use self::document::{BINARY_ENDINGS, Document, Location, Unread, Version, has_binary_name};
pub use self::estimate::{Estimate, Price};
pub use self::lines::{Line, Lines, Role};
pub use self::mask::{Masked, POSSIBLE, mask};
pub use self::split::{Part, Piece, split};
