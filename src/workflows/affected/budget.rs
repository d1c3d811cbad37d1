//! What one selection may spend.

use crate::client::Client;
use crate::client::caps::Caps;
use crate::client::store::{Tally, today};
use crate::protocol::error::{Error, ErrorCode};
use crate::protocol::number::rounded;

/// So that a day has room for ten selections at least, and one large change cannot shut the gate.
const RUNS_A_DAY: u32 = 10;

pub(super) struct Budget {
    run: Caps,
    is_default: bool,
    left_today: Caps,
}

impl Budget {
    /// Without `usd` it is a tenth of each daily cap.
    pub async fn new(client: &Client, usd: Option<f64>) -> Self {
        let caps = client.caps;
        let share = |cap: Option<u64>| cap.map(|cap| cap.div_ceil(RUNS_A_DAY.into()));
        let run = match usd {
            Some(usd) => Caps { usd, requests: None, input_tokens: None, ..caps },
            None => Caps {
                usd: rounded(caps.usd / f64::from(RUNS_A_DAY)),
                requests: share(caps.requests),
                input_tokens: share(caps.input_tokens),
                ..caps
            },
        };
        // If the ledger cannot be read, the first request says so.
        let accounts = client.storage.with(|store| store.accounts(today(&*client.host))).await.unwrap_or_default();
        let spent = accounts.into_iter().fold(Tally::default(), |sum, (_, tally)| sum + tally);
        Self { run, is_default: usd.is_none(), left_today: caps.less(spent) }
    }

    pub fn usd(&self) -> f64 {
        self.run.usd
    }

    pub fn allows(&self, wanted: Tally) -> bool {
        [self.run, self.left_today].iter().all(|caps| caps.first_passed(Tally::default(), wanted).is_none())
    }

    /// Why a test that would bring the run to `wanted` is not judged.
    pub fn refusal(&self, wanted: Tally) -> Error {
        let message = match self.run.first_passed(Tally::default(), wanted) {
            Some(cap) => format!(
                "The budget of {}{} has no room to judge every test. Raise it with --budget, or exclude generated files.",
                self.run.describe(cap),
                if self.is_default { ", a tenth of the daily cap," } else { "" }
            ),
            None => "What is left of the daily cap has no room to judge every test.".to_owned(),
        };
        Error::new(ErrorCode::Budget, message)
    }
}
