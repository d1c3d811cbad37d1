//! Everything that the core needs from outside. The shim implements it, and native tests fake it.

mod disk;
mod fault;
mod machine;
mod plugin;

pub use self::disk::{EntryKind, File, OpenMode};
pub use self::fault::Fault;
pub use self::machine::{Database, Exit, FileInfo, Machine, OwnFiles, Terminal, WeightsFile};
pub use self::plugin::{Edit, Entry, Listing};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Work that the host is doing. Dropping it cancels the work.
pub type Task<T> = futures_util::future::LocalBoxFuture<'static, T>;

pub trait Host {
    /// Milliseconds on a clock that never goes back.
    fn now(&self) -> f64;
    /// Milliseconds since 1970, on a clock that may jump.
    fn unix_ms(&self) -> f64;
    /// Minutes by which local time is ahead of UTC.
    fn utc_offset_minutes(&self) -> i32;
    /// Uniform in 0 to 1, for jitter only.
    fn random(&self) -> f64;
    fn sleep(&self, milliseconds: f64) -> Task<()>;
    /// Ends once the code that is running now has made all its calls, and sooner than any timer.
    fn next_turn(&self) -> Task<()>;
    /// Must not follow redirects, and must stop reading once it has more than `limits::RESPONSE_BYTES`.
    fn fetch(&self, request: &HttpRequest<'_>) -> Task<Result<HttpResponse, Fault>>;
    /// A variable of the process's environment, leaving out any that the host knows to come from the project.
    fn variable(&self, name: &str) -> Option<String>;
    /// The whole environment, wherever it came from, so that secrets in it can be redacted.
    fn environment(&self) -> Vec<(String, String)>;
    /// An entry of the host's credential store: by its name in DSH, and by the setting's path in OpenClaw.
    fn credential(&self, name: &str) -> Task<Result<Option<Credential>, Fault>>;
    /// The skills or tools that the calling agent has, or `None` if the host does not show them.
    fn roster(&self, listing: Listing) -> Task<Result<Option<Vec<Entry>>, Fault>>;
    /// Changes DSH's credential store or OpenClaw's configuration. OpenClaw takes all the edits in one step.
    fn edit(&self, edits: &[Edit]) -> Task<Result<(), Fault>>;
    /// Asked just before each send, since a host can withdraw its permission while a call waits.
    fn may_send(&self) -> bool;
    /// Tells a caller who follows the call how many rows are done. `done` rises from one report to the next.
    fn report_progress(&self, _done: u32, _total: u32) {}
    /// Absent in a browser.
    fn machine(&self) -> Option<&dyn Machine>;
    /// Present when a person ran a command, and the process exists for that alone.
    fn terminal(&self) -> Option<&dyn Terminal>;
}

#[derive(Debug)]
pub struct HttpRequest<'a> {
    pub url: &'a str,
    /// Empty for a GET.
    pub body: &'a str,
    pub headers: &'a [(&'a str, &'a str)],
    /// The operator's proxy for this address, if any.
    pub proxy: Option<&'a str>,
}

/// How long the shim keeps an idle connection. Cloudflare, which fronts the hosted services, closes one after 400 seconds.
pub const KEEP_ALIVE_MS: u32 = 240_000;

#[derive(Clone, Debug, Default)]
pub struct HttpResponse {
    /// 0 for a redirect whose status a browser hides.
    pub status: u16,
    /// Names, in lower case, and values.
    pub headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl HttpResponse {
    /// A blank header counts as absent.
    pub fn header(&self, name: &str) -> Option<&str> {
        let (_, value) = self.headers.iter().find(|(given, _)| given == name)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }
}

#[derive(Clone, Deserialize, Serialize, Tsify)]
pub struct Credential {
    pub value: String,
    /// Which of the host's layers held it, if the host says.
    #[serde(default)]
    #[tsify(optional)]
    pub source: Option<String>,
}
