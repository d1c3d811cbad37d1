mod cli;
mod openclaw_provider;
mod slash_commands;
mod status;
