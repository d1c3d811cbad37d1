mod cli;
mod mcp;
mod openclaw_provider;
mod replies;
mod slash_commands;
mod status;
