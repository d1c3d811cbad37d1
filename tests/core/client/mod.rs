mod caps;
mod globs;
mod ledger;
mod retries;
mod routing;
mod sharing;
mod simulation;
mod spend;
