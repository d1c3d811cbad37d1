//! Reads a change, from git or from files.

mod checkout;
mod diff;
mod git;
mod history;
mod marked;
mod unwanted;
mod versions;

pub use self::checkout::{Checkout, DOTENV_NOTE, Origin};
pub use self::diff::{parse_diff, starts_like_diff};
pub use self::git::Git;
pub use self::history::Commit;
pub use self::versions::Scope;

use crate::protocol::limits::MIB;

/// About 20 million tokens, which is most of the default daily cap.
pub const CHANGE_BYTES: usize = 64 * MIB;
