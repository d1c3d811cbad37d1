mod cli;
mod openclaw_provider;
mod replies;
mod slash_commands;
mod status;
