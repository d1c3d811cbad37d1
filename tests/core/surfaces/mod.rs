mod cli;
mod openclaw_provider;
