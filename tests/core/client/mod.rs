mod caps;
mod globs;
mod retries;
mod routing;
mod sharing;
mod simulation;
mod spend;
